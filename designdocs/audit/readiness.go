package audit

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"lintel/designdocs/design"
	"lintel/designdocs/page"
	"lintel/designdocs/projectgraph"
	"lintel/designdocs/records"
	"lintel/internal/lazy"
	"lintel/internal/plain"
)

// Readiness lists what stands between a project and production.
type Readiness struct {
	Stages  []Stage         `json:"stages"`
	Summary map[Verdict]int `json:"summary"` // counts items
}

// Stage is one of the eight. It is met only if all its items are.
type Stage struct {
	Number  int     `json:"number"`
	Name    string  `json:"stage"`
	Verdict Verdict `json:"verdict"`
	Items   []Item  `json:"items"`
}

// Changes is what the gate and ripple say of the current branch.
type Changes struct {
	Files    []string // the source files changed on it
	Problems int      // the findings that fail a check
	Tests    int      // the tests that its uncommitted changes reach
}

// Assess goes through the eight stages.
func Assess(ctx context.Context, project Project, changes Changes) (*Readiness, error) {
	c, err := survey(ctx, project)
	if err != nil {
		return nil, err
	}
	r := &Readiness{Summary: map[Verdict]int{Met: 0, Unmet: 0, Manual: 0}}
	r.add("Requirements", c.stories(), manual("Each story has acceptance criteria"),
		manual("The requirements use the glossary's terms"), manual("No requirement goes against a recorded decision"))
	r.add("Architecture", c.enoughModules(), c.hasRationale(), manual("An alternative was compared"), c.noCycles(),
		manual("Each critical module says why it is critical"))
	r.add("Documentation", c.indexIsFull(), manual("The naming conventions are this project's own"),
		c.handoffIs("The handoff has a status", func(h records.Handoff) bool { return h.Status != "" }),
		measured("The project graph has a structure", len(c.graph.paths()) > 0, fmt.Sprintf("%s has %d entries", projectgraph.File, len(c.graph.paths()))))
	r.add("Development", c.typedFunctions(), c.graphedModules(), c.criticalModules(changes.Files), manual("The decisions taken are in the log"),
		manual("No secret is in the code"), manual("SQL takes its values as parameters"), manual("Every endpoint authenticates its caller"),
		manual("A user can reach only their own data"), manual("Input is validated"), manual("Dependencies were scanned for known flaws"))
	r.add("Testing", c.coverage(), manual("Each endpoint has a test of success and one of failure"), c.linkedTests())
	r.add("Audit", c.auditPasses(), measured("lintel check passes", changes.Problems == 0, plain.Count(changes.Problems, "problem")),
		manual("No finding that is left blocks a release"), c.hasFile("An audit report is kept", auditReport, "run `lintel audit --gate --format markdown > docs/"+reportName+"`"))
	r.add("Fixes", Item{"The affected tests pass", Manual, "run them; `lintel ripple` lists " + plain.Count(changes.Tests, "test")},
		manual("Each fix is logged as local or systemic"), manual("The root cause of each systemic fault is logged"))
	version := c.version()
	r.add("Release", c.hasFile("There is a way to deploy or publish", deployment, "found no Dockerfile, deploy script or release workflow"),
		c.hasFile("There is a .gitignore", gitignore, ""), manual("If this is a service, its health check answers 200"),
		measured("A tag names a semantic version", version != "", version), c.changelog(version),
		c.handoffIs("The handoff is IN_PROGRESS", func(h records.Handoff) bool { return h.State == records.InProgress }))
	return r, c.err
}

func (r *Readiness) add(name string, items ...Item) {
	stage := Stage{len(r.Stages) + 1, name, Met, items}
	for _, item := range items {
		if r.Summary[item.Verdict]++; item.Verdict != Met && stage.Verdict != Unmet {
			stage.Verdict = item.Verdict
		}
	}
	r.Stages = append(r.Stages, stage)
}

var (
	story       = lazy.Compile(`(?i)\bas an? [^.\n]{2,80}\bI (want|need|can|would like)\b|作为[^。\n]{1,40}我(想|希望|要|需要)`)
	auditReport = lazy.Compile(`(?i)^(docs?/)?AUDIT_REPORT\.md$`)
	gitignore   = lazy.Compile(`^\.gitignore$`)
	changelog   = lazy.Compile(`(?i)^(docs/)?(change(s|log)|history|news|release.?notes|releases|L4_M\d\d[^/]*)(\.(md|rst|txt))?$`)
	deployment  = lazy.Compile(`(?i)^((docker|deploy)/)?(dockerfile|containerfile)[^/]*$|^((scripts|bin|tools)/)?(deploy|release|publish)[\w-]*(\.(sh|ps1|py))?$|` +
		`^(deploy|k8s|helm|charts)/|^\.github/workflows/[^/]*(deploy|release|publish)|^(\.goreleaser\.ya?ml|fly\.toml|procfile|(docker-)?compose\.ya?ml)$`)
)

func (c *checker) stories() Item {
	stories, designs := 0, 0
	for _, p := range c.pages {
		stories += len(story.FindAllIndex(p.Prose, -1))
	}
	for _, d := range c.Designs.Designs() {
		if design.SaysSomething(d.Acceptance) {
			designs++
		}
	}
	return measured("There are at least 3 user stories, or designs with acceptance criteria", stories+designs >= 3,
		fmt.Sprintf("stories %d, designs %d", stories, designs))
}

func (c *checker) hasRationale() Item {
	const text = "At least one decision is recorded"
	log, err := c.decisionLog()
	if err != nil {
		return Item{text, Unmet, err.Error()}
	}
	logged := slices.DeleteFunc(log.Decisions, func(d records.Decision) bool { return d.File == projectgraph.File })
	return measured(text, len(logged) > 0, plain.Count(len(logged), "decision")+" in the log")
}

func (c *checker) indexIsFull() Item {
	const text = "The index lists at least 5 documents"
	file := c.find("INDEX.md", "README.md")
	if file == "" {
		file = c.readme()
	}
	index, err := c.page(file)
	if err != nil {
		return Item{text, Unmet, "there is no index or README that can be read"}
	}
	listed := map[string]bool{}
	for _, mark := range slices.Concat(index.Links, index.Code) {
		name, _, _ := strings.Cut(mark.Text, "#")
		for _, p := range c.pages {
			if p.File != file && strings.HasSuffix("/"+p.File, "/"+strings.TrimLeft(name, "./")) {
				listed[p.File] = true
				break
			}
		}
	}
	return measured(text, len(listed) >= 5, fmt.Sprintf("%s lists %d", file, len(listed)))
}

func (c *checker) handoffIs(text string, holds func(records.Handoff) bool) Item {
	switch handoff, err := c.handoff(); {
	case err != nil:
		return Item{text, Unmet, err.Error()}
	case !handoff.Exists:
		return Item{text, Unmet, "there is no " + handoff.File}
	default:
		return measured(text, holds(handoff), handoff.Status)
	}
}

func (c *checker) hasFile(text string, name *lazy.Regexp, otherwise string) Item {
	if files := c.matching(name); len(files) > 0 {
		return Item{text, Met, files[0]}
	}
	return Item{text, Unmet, otherwise}
}

func (c *checker) auditPasses() Item {
	var failed []string
	for _, result := range c.run(Scopes).Results {
		if result.Status == Fail {
			failed = append(failed, result.Dimension)
		}
	}
	return noneOf("No dimension of the audit fails", failed)
}

// version returns the highest tag behind HEAD that is a full semantic version, or "".
func (c *checker) version() string {
	tags, err := c.Repo.TagsBehind(c.ctx)
	c.note(err)
	byVersion := map[string]string{}
	for _, tag := range tags {
		if version := "v" + strings.TrimPrefix(tag, "v"); semver.IsValid(version) && strings.Count(version, ".") >= 2 {
			byVersion[version] = tag
		}
	}
	if len(byVersion) == 0 {
		return ""
	}
	return byVersion[slices.MaxFunc(slices.Collect(maps.Keys(byVersion)), semver.Compare)]
}

func (c *checker) changelog(version string) Item {
	const text = "The changelog has an entry for that version"
	files := c.matching(changelog)
	switch {
	case len(files) == 0:
		return Item{text, Unmet, "there is no changelog"}
	case version == "":
		return Item{text, Unmet, "there is no version"}
	}
	entry := regexp.MustCompile(`(^|[^\d.])` + regexp.QuoteMeta(strings.TrimPrefix(version, "v")) + `($|[^\w-])`)
	for _, file := range files {
		if content, _ := page.Read(c.Files, file); slices.ContainsFunc(bytes.Split(content, []byte("\n")), entry.Match) {
			return Item{text, Met, file}
		}
	}
	return Item{text, Unmet, version + " is not in " + some(files)}
}
