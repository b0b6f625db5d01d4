// Package scaffold works out the few files that a project needs to start with
// Lintel. It never replaces what a person wrote, and never writes a file itself.
package scaffold

import (
	_ "embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"lintel/designdocs/page"
	"lintel/designdocs/projectgraph"
	"lintel/designdocs/records"
	"lintel/internal/config"
	"lintel/internal/yamlfile"
)

// WorkflowFile runs the gate on pull requests.
const WorkflowFile = ".github/workflows/lintel.yml"

var (
	//go:embed agents.md
	agentRules string
	//go:embed workflow.yml
	workflow []byte
)

// Action is what happens to a file.
type Action string

// The actions.
const (
	Create Action = "create"
	Update Action = "update"
	Keep   Action = "keep"
)

// Step is one file of the scaffold.
type Step struct {
	File   string `json:"file"`
	Action Action `json:"action"`
	Note   string `json:"note,omitempty"`
	Text   []byte `json:"-"` // nil if it is kept
}

// Options say what is wanted.
type Options struct {
	CI     bool // add the workflow
	Update bool // bring the block in AGENTS.md up to date
	Now    time.Time
}

// Project is what the scaffold needs to know.
type Project struct {
	Files         fs.FS
	Designs       string   // the folder of designs
	RequireDesign []string // for settings that name none
	Graph         []byte   // for a project that has none
}

// Plan returns a step for each file.
func Plan(p Project, options Options) ([]Step, error) {
	settings, err := Settings(p.Files, p.RequireDesign)
	if err != nil {
		return nil, err
	}
	rules, err := agentsFile(p.Files, fmt.Sprintf(agentRules, path.Clean(p.Designs)+"/"), options.Update)
	if err != nil {
		return nil, err
	}
	handoff := Step{File: records.Find(p.Files, records.Folder, "HANDOFF"), Action: Keep}
	if handoff.File == "" {
		write, err := records.EditHandoff(p.Files, records.Note{
			Done: []string{"Set up Lintel."}, Next: []string{"Run `lintel adopt` if there is code, or `lintel design new MODULE` if not."}, Now: options.Now,
		})
		if err != nil {
			return nil, err
		}
		handoff = Step{File: write.File, Action: Create, Text: write.Text}
	}
	log, err := decisionLog(p.Files)
	if err != nil {
		return nil, err
	}
	steps := []Step{settings, ifAbsent(p.Files, projectgraph.File, p.Graph), handoff, log, rules}
	if options.CI {
		step := ifAbsent(p.Files, WorkflowFile, workflow)
		if step.Action == Create {
			step.Note = "set the repository variable LINTEL_SOURCE to the git address of Lintel"
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func decisionLog(files fs.FS) (Step, error) {
	if file := records.Find(files, records.Folder, records.LogPrefix); file != "" {
		return Step{File: file, Action: Keep}, nil
	}
	writes, err := new(records.Log).Add(files)
	if err != nil {
		return Step{}, err
	}
	return Step{File: writes[0].File, Action: Create, Text: writes[0].Text}, nil
}

func ifAbsent(files fs.FS, file string, text []byte) Step {
	if _, err := fs.Lstat(files, file); !yamlfile.Absent(err) {
		return Step{File: file, Action: Keep}
	}
	return Step{File: file, Action: Create, Text: text}
}

const newSettings = `# Lintel's settings for this project.
gate:
  # A new module in one of these folders needs a design.
  require_design:
`

// Settings fills in gate.require_design, unless the project's settings already give it.
func Settings(files fs.FS, folders []string) (Step, error) {
	step := Step{File: config.ProjectFile, Action: Update, Note: "adds gate.require_design"}
	text, found, problems := yamlfile.Read(files, step.File, page.MaxSize)
	if len(problems) > 0 {
		return step, yamlfile.Failure(problems[0])
	}
	if !found {
		text, step.Action, step.Note = []byte(newSettings), Create, ""
	}
	root, editor := yamlfile.Edit(step.File, text)
	switch gate := root.Get("gate"); {
	case !gate.Get("require_design").Empty():
		return Step{File: step.File, Action: Keep}, nil
	case gate.Empty():
		editor.Insert(root, "gate", yamlfile.Pair{Key: "require_design", Value: yamlfile.Inline(folders)})
	default:
		editor.Set(gate, "require_design", yamlfile.Inline(folders))
	}
	var err error
	step.Text, err = editor.Text()
	return step, err
}

const (
	blockStart = "<!-- lintel:start -->"
	blockEnd   = "<!-- lintel:end -->"
)

func agentsFile(files fs.FS, rules string, update bool) (Step, error) {
	step := Step{File: "AGENTS.md", Action: Update, Note: "adds Lintel's block"}
	entries, _ := fs.ReadDir(files, ".") // one that cannot be listed fails below
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), step.File) {
			step.File = entry.Name()
			break
		}
	}
	block := slices.Concat([]string{blockStart}, strings.Split(strings.TrimSpace(rules), "\n"), []string{blockEnd})
	text, found, problems := yamlfile.Read(files, step.File, page.MaxSize)
	if len(problems) > 0 {
		return step, yamlfile.Failure(problems[0])
	} else if !found {
		return Step{File: step.File, Action: Create, Text: []byte(strings.Join(block, "\n") + "\n")}, nil
	}
	p := page.Parse(step.File, text)
	find := func(mark string) int {
		return slices.IndexFunc(p.Lines, func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), mark) })
	}
	switch start, end := find(blockStart), find(blockEnd); {
	case start < 0 && end < 0:
		last := p.LastText(len(p.Lines))
		if last > 0 {
			block = slices.Insert(block, 0, "")
		}
		step.Text = p.Replace(last, last, block...)
	case start < 0 || end < start:
		return step, fmt.Errorf("%s:%d: Lintel's block must lie between %s and %s; restore the missing mark", step.File, max(start, end)+1, blockStart, blockEnd)
	case slices.Equal(p.Lines[start:end+1], block):
		step.Action, step.Note = Keep, ""
	case update:
		step.Text, step.Note = p.Replace(start, end+1, block...), "replaces Lintel's block"
	default:
		step.Action, step.Note = Keep, "its block differs from this version's; --update replaces it"
	}
	return step, nil
}
