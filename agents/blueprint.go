package agents

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lintel/agents/answers"
	"lintel/designdocs"
	"lintel/internal/config"
	"lintel/internal/finding"
	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/internal/yamlfile"
)

// planBrief is what an architect is told.
type planBrief struct {
	Requirement, Verify, Approach string
	Empty                         bool // the project has no code yet
	Designs                       []*designdocs.Design
	Dialogue                      []exchange
}

type exchange struct{ Architect, User string }

type blueprint struct {
	Modules  []plannedModule `json:"modules" jsonschema:"The new modules, each after those that it depends on"`
	Verify   string          `json:"verify,omitempty" jsonschema:"The shell command that tests the whole project, if it has none yet"`
	Scaffold []struct {
		Path    string `json:"path"`
		Content string `json:"content"`
	} `json:"scaffold,omitempty" jsonschema:"For a project with no code: its manifest, .gitignore and tool settings"`
}

type plannedModule struct {
	ID             string   `json:"id" jsonschema:"Lower-case words joined by -, with / before a sub-module"`
	Paths          []string `json:"paths" jsonschema:"The folders or files that hold its code and tests"`
	DependsOn      []string `json:"depends_on,omitempty" jsonschema:"The ids of the modules that it uses, other than its own sub-modules"`
	Responsibility string   `json:"responsibility" jsonschema:"One sentence"`
	Language       string   `json:"language" jsonschema:"Of the contract: go, java, python, rust, typescript or javascript"`
	Contract       string   `json:"contract" jsonschema:"All that other modules may use, as declarations in that language without bodies or fences"`
	Structure      string   `json:"structure,omitempty" jsonschema:"Its inner parts; for a parent, its sub-modules and how they fit together"`
	Acceptance     []string `json:"acceptance" jsonschema:"Statements that a test can check"`
	Files          int      `json:"files" jsonschema:"How many files of code you expect, tests aside"`
	Lines          int      `json:"lines" jsonschema:"How many lines of code you expect, tests aside"`
	Verify         string   `json:"verify,omitempty" jsonschema:"The shell command that tests this module alone"`
}

var blueprintTool = answers.For[blueprint]("submit_designs", "Give the module tree, with a design for each module.")

// What a module without sub-modules may come to.
const (
	maxLeafFiles     = 5
	maxLeafLines     = 600
	maxContractLines = 60
)

var (
	secondSentence = lazy.Compile(`\pL{3}[.!?]\s+\p{Lu}|[。！？]\s*\S`)
	fenceLabel     = lazy.Compile(`^[\w+#-]+$`)
)

// oversize says why a leaf must be split further.
func (m plannedModule) oversize() (reasons []string) {
	if secondSentence.MatchString(m.Responsibility) {
		reasons = append(reasons, "its responsibility takes more than one sentence")
	}
	if lines := strings.Count(strings.TrimSpace(m.Contract), "\n") + 1; lines > maxContractLines {
		reasons = append(reasons, fmt.Sprintf("its contract has %d lines, and a page holds %d", lines, maxContractLines))
	}
	if m.Files > maxLeafFiles || m.Lines > maxLeafLines {
		reasons = append(reasons, fmt.Sprintf("it would have more than %d files or %d lines", maxLeafFiles, maxLeafLines))
	}
	return reasons
}

func (m plannedModule) text() []byte {
	var d strings.Builder
	fmt.Fprintf(&d, "---\nmodule: %s\npaths: %s\ndepends_on: %s\ncode: generated\n", yamlfile.Line(m.ID), yamlfile.Line(m.Paths), yamlfile.Line(append([]string{}, m.DependsOn...)))
	if m.Verify != "" {
		fmt.Fprintf(&d, "verify: %s\n", yamlfile.Line(m.Verify))
	}
	fmt.Fprintf(&d, "# Lintel raises this when a changed contract is approved.\nrevision: 1\n---\n# %s\n\n## Responsibility\n%s\n\n## Contract\n%s\n",
		m.ID, plain.Squeeze(m.Responsibility), strings.Replace(fence(m.Contract), "\n", m.Language+"\n", 1))
	if structure := strings.TrimSpace(m.Structure); structure != "" {
		fmt.Fprintf(&d, "\n## Structure\n%s\n", structure)
	}
	d.WriteString("\n## Acceptance\n")
	for _, criterion := range m.Acceptance {
		fmt.Fprintf(&d, "- %s\n", plain.Squeeze(criterion))
	}
	return []byte(d.String() + "\n## History\n- r1: planned.\n")
}

// draft returns the files that a blueprint adds to the project, or else its defects.
func (e *Engine) draft(ctx context.Context, b blueprint, empty bool) (files map[string][]byte, defects []string, err error) {
	if len(b.Modules) == 0 {
		return nil, []string{"there are no modules"}, nil
	}
	files = map[string][]byte{}
	var earlier []string
	for _, m := range b.Modules {
		object := func(format string, args ...any) { defects = append(defects, m.ID+": "+fmt.Sprintf(format, args...)) }
		if slices.Contains(earlier, m.ID) {
			object("it is listed twice")
		}
		if len(m.Paths) == 0 || !fenceLabel.MatchString(m.Language) {
			object("give its paths, and its language in one word")
		}
		for _, upstream := range m.DependsOn {
			if !slices.Contains(earlier, upstream) && !slices.Contains(e.Base.Designs.ModuleIDs(), upstream) {
				object("it depends on %s, which is not designed before it; list upstream modules first, and in no ring", upstream)
			}
		}
		if leaf := !slices.ContainsFunc(b.Modules, func(other plannedModule) bool { return isWithin(other.ID, m.ID) }); leaf {
			for _, reason := range m.oversize() {
				object("%s; split it into sub-modules", reason)
			}
		}
		if template, err := e.Base.Designs.New(m.ID, m.Paths, e.Base.Graph); err != nil {
			object("%v", err)
		} else {
			files[template.File] = m.text()
		}
		earlier = append(earlier, m.ID)
	}
	if len(defects) > 0 {
		return nil, defects, nil
	}
	drafted := e.Base.WithFiles(files)
	if defects, err = designDefects(ctx, e.Base, drafted, earlier); err != nil {
		return nil, nil, err
	}
	scaffold, more, err := e.scaffold(ctx, b, drafted, empty)
	maps.Copy(files, scaffold)
	return files, append(defects, more...), err
}

// designDefects returns what is wrong with new or revised designs in themselves, whatever the code does.
func designDefects(ctx context.Context, before, after *project.View, modules []string) (defects []string, err error) {
	for _, module := range modules {
		switch d := after.Designs.Design(module); {
		case d == nil:
			defects = append(defects, "the design no longer names the module "+module)
		case d.State == designdocs.Invalid || d.State == designdocs.Incomplete:
			defects = append(defects, d.Obstacle())
		case prerequisites(after, module)[module]:
			defects = append(defects, module+" is in a ring of dependencies; a parent is built after its sub-modules, so they cannot depend on it")
		}
	}
	failures, err := newFailures(ctx, before, after, nil)
	for _, f := range failures {
		// Of the findings about contracts, only a name taken from one that lacks it stands without code.
		d := after.Designs.DesignAt(f.At.File)
		reliance := f.Code == finding.DesignContract && d != nil && d.Module != f.Module && slices.Contains(modules, d.Module)
		if reliance || f.Code == finding.DesignInvalid {
			defects = append(defects, describeFinding(f))
		}
	}
	return defects, err
}

// scaffold returns the files that a new project needs beside its modules, and the setting for its verify command.
func (e *Engine) scaffold(ctx context.Context, b blueprint, drafted *project.View, empty bool) (files map[string][]byte, defects []string, err error) {
	base := e.Record().Git.Base
	existing, err := e.Objects.Versions(ctx, base, ".")
	if err != nil {
		return nil, nil, err
	}
	files = map[string][]byte{}
	for _, file := range b.Scaffold {
		name, err := yamlfile.CleanPath(file.Path)
		_, exists := existing[name]
		switch {
		case !empty:
			return nil, []string{"this project has code already, so give no scaffold"}, nil
		case err != nil || name == "." || e.isProtected(name) || slices.Contains(strings.Split(strings.ToLower(name), "/"), ".git"):
			defects = append(defects, fmt.Sprintf("the scaffold may not write %q", file.Path))
		case exists:
			defects = append(defects, name+" exists already; leave it out of the scaffold")
		case drafted.Modules.Owner(name).Declared && !e.isShared(name) && strings.Contains(name, "/"):
			defects = append(defects, name+" belongs to a module, whose developer writes it; leave it out of the scaffold")
		default:
			files[name] = []byte(file.Content)
		}
	}
	switch {
	case e.Settings.Verify != "":
	case b.Verify != "":
		var text []byte
		if version, found := existing[config.ProjectFile]; found {
			if text, err = e.Objects.Text(ctx, config.ProjectFile, version); err != nil {
				return nil, nil, err
			}
		}
		root, editor := yamlfile.Edit(config.ProjectFile, text)
		editor.Set(root, "verify", b.Verify)
		files[config.ProjectFile], err = editor.Text()
	case empty:
		defects = append(defects, "give the command that verifies the whole project")
	}
	return files, defects, err
}
