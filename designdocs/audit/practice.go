package audit

import (
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"lintel/designdocs"
	"lintel/designdocs/loosening"
	"lintel/designdocs/page"
	"lintel/designdocs/projectgraph"
	"lintel/designdocs/records"
	"lintel/internal/lazy"
)

const (
	minLogLines = 5
	logRemedy   = "start one with `lintel decision add`"
	notAdopted  = "the project has no designs and no project graph"
)

// hasLog reports whether decisions are kept anywhere but in the graph, which also lists approvals.
func hasLog(log *records.Log) bool {
	return log.File != "" || slices.ContainsFunc(log.Decisions, func(d records.Decision) bool { return d.File != projectgraph.File })
}

// logLength counts the lines of the log that are not blank.
func (c *checker) logLength(log *records.Log) (lines int) {
	if p, err := c.page(log.File); err == nil {
		lines = len(slices.DeleteFunc(slices.Clone(p.Lines), func(line string) bool { return strings.TrimSpace(line) == "" }))
	}
	return lines
}

func (c *checker) designTrace() {
	switch log, err := c.decisionLog(); {
	case err != nil:
		c.report(c.strictness(), whole(""), "%v", err)
	case !hasLog(log):
		c.lacks("decision log", logRemedy)
	case log.File == "":
		c.result.Note = "decisions are kept one to a file"
	case !slices.ContainsFunc(log.Decisions, func(d records.Decision) bool { return d.File == log.File }):
		c.report(Warn, whole(log.File), "the log has no table row with a decision")
	case c.logLength(log) < minLogLines:
		c.report(Warn, whole(log.File), "the log has fewer than %d lines", minLogLines)
	}
}

const maxUngraphed = 3

func (c *checker) dogfood() {
	if !c.adopted && !c.numbered {
		c.skip(notAdopted)
		return
	}
	if c.graph == nil {
		c.lacks(projectgraph.File, "run `lintel sync`")
	} else if missing := c.ungraphedRoots(); len(missing) > maxUngraphed {
		c.report(Fail, whole(projectgraph.File), "nothing in the structure covers the code in %s; run `lintel sync`", some(missing))
	} else if len(missing) > 0 {
		c.report(Warn, whole(projectgraph.File), "nothing in the structure covers the code in %s; run `lintel sync`", some(missing))
	}
	if c.numbered && c.find("INDEX.md") == "" {
		c.lacks(path.Join(c.docs, "INDEX.md"), "list the documents there")
	}
	if handoff, err := c.handoff(); err != nil {
		c.report(Fail, whole(""), "%v", err)
	} else if !handoff.Exists {
		c.lacks(handoff.File, "start one with `lintel handoff write`")
	}
	if log, err := c.decisionLog(); err == nil && !hasLog(log) {
		c.lacks("decision log", logRemedy)
	}
	if c.Repo.Outside == "" && !runsGate.Match(c.hookScript()) && !c.anyRunsGate(hookSettings.MatchString) {
		c.report(Warn, whole(""), "no pre-commit hook runs the gate; run `lintel hooks install`")
	}
	if !c.anyRunsGate(loosening.IsPipeline) {
		c.report(Warn, whole(""), "no CI workflow runs the gate; `lintel init --ci` writes one")
	}
}

// ungraphedRoots lists the root's folders that hold code and that no module claims any of.
// Loose files there are mostly tools' settings.
func (c *checker) ungraphedRoots() (missing []string) {
	claimed := map[string]bool{}
	for owned := range c.Designs.Modules().Owners {
		root, _, _ := strings.Cut(owned, "/")
		claimed[root] = true
	}
	for _, file := range c.productCode() {
		root, _, inFolder := strings.Cut(file, "/")
		if inFolder && !claimed[root] && !claimed["."] && !strings.HasPrefix(root, ".") && root != c.docs {
			claimed[root], missing = true, append(missing, root)
		}
	}
	return missing
}

var (
	hookSettings = lazy.Compile(`^(\.pre-commit-config\.ya?ml|\.?lefthook\.ya?ml|\.husky/pre-commit)$`)
	runsGate     = lazy.Compile(`(?im)^[^#\n]*\b(lintel|agentprecept)\b`)
)

func (c *checker) anyRunsGate(among func(file string) bool) bool {
	return slices.ContainsFunc(c.files, func(file string) bool {
		if !among(file) {
			return false
		}
		content, _ := page.Read(c.Files, file)
		return runsGate.Match(content)
	})
}

// hookScript returns the text of the pre-commit hook, if there is one.
func (c *checker) hookScript() []byte {
	if c.Repo.Outside != "" {
		return nil
	}
	folder, _, err := c.Repo.HooksFolder(c.ctx)
	c.note(err)
	script, _ := page.Read(os.DirFS(folder), "pre-commit")
	return script
}

func (c *checker) designCoverage() {
	declared := len(c.Designs.Designs())
	for _, owner := range c.graph.paths() {
		for _, doc := range c.graph.Structure[owner].DesignDocs {
			if declared++; !doc.Found {
				c.report(Fail, doc.At, "%s names the design %s, which does not exist", owner, doc.Pattern)
			}
			for _, at := range doc.Skeletons {
				c.report(Warn, at, "this design of %s is still a template", owner)
			}
		}
	}
	for _, d := range c.Designs.Designs() {
		if d.State == designdocs.Invalid {
			c.report(Fail, d.Title, "%s", d.Obstacle())
		} else if d.State != designdocs.Approved {
			c.report(Warn, d.Title, "%s", d.Obstacle())
		}
	}
	if declared == 0 {
		c.skip("the project has no designs")
		return
	}
	// Old code may go without: the gate asks for a design only when a module is new.
	code := c.productCode()
	undesigned := slices.DeleteFunc(slices.Clone(code), c.isDesigned)
	c.result.Note = fmt.Sprintf("designs cover %d of %d source files", len(code)-len(undesigned), len(code))
}

func (c *checker) isDesigned(file string) bool {
	for owner := file; c.graph != nil && owner != "."; owner = path.Dir(owner) {
		if entry := c.graph.Structure[owner]; entry != nil && len(entry.DesignDocs) > 0 {
			return true
		}
	}
	return c.Designs.Covering(file) != nil
}
