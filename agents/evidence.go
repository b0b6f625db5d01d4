package agents

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"lintel/agents/backend/acp"
	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/finding"
	"lintel/internal/git"
	"lintel/internal/project"
)

// maxProblems keeps a thousand stray files from drowning the prompt and the user.
const maxProblems = 20

// owns reports whether file is a module's own, and not one of its sub-modules'.
func owns(view *project.View, module, file string) bool {
	owner := view.Modules.Owner(file)
	return owner.Declared && owner.ID == module
}

// judgeModule returns what is wrong with an agent's changes as the code of a module, from which removed was taken.
func (e *engine) judgeModule(ctx context.Context, module string, removed []string, changes []git.Change) (problems []string, err error) {
	e.Run.Warnings = nil
	for _, change := range changes {
		if objection := e.objection(module, change); objection != "" {
			problems = append(problems, printable(change.Path)+" "+objection)
		}
	}
	if len(problems) > 0 {
		return abridge(problems), nil
	}
	files := map[string][]byte{}
	for _, file := range removed {
		files[file] = nil
	}
	for _, change := range changes {
		if files[change.Path], err = e.Objects.Text(ctx, change.Path, change.To); err != nil {
			return nil, err
		}
	}
	after := e.view.WithFiles(files)
	if !slices.ContainsFunc(changes, func(c git.Change) bool {
		return owns(after, module, c.Path) && len(files[c.Path]) > 0 && after.Graph.Role(c.Path) != analysis.Test
	}) {
		return []string{"no code was written for the module " + module}, nil
	}
	findings, err := newFailures(ctx, e.view, after, removed)
	for _, f := range findings {
		if owns(after, module, f.At.File) {
			problems = append(problems, describeFinding(f))
		} else {
			e.Run.Warnings = append(e.Run.Warnings, describeFinding(f))
		}
	}
	e.Run.Warnings = abridge(e.Run.Warnings)
	return abridge(problems), err
}

// objection says why a module's agent may not make a change, or nothing if it may.
func (e *engine) objection(module string, change git.Change) string {
	file := change.Path
	top, _, _ := strings.Cut(strings.ToLower(file), "/")
	shared := slices.ContainsFunc(e.settings.Agents.SharedFiles, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, file) })
	switch {
	case top == ".lintel" || designdocs.Concerns(file, e.settings) || slices.Contains(acp.ProjectSettings, top):
		return "is a design, an approval or a setting, which only a person changes; put it back as it was"
	case !shared && !owns(e.view, module, file):
		return "is outside the module " + module + "; put it back as it was"
	case change.To.Mode == git.ModeAbsent && e.view.Graph.Role(file) == analysis.Test:
		return "is a test, and was removed; put it back"
	case !isPlain(change.From) || !isPlain(change.To):
		return "is a link or a submodule; only plain files may change"
	}
	return ""
}

func isPlain(v git.Version) bool {
	return v.Mode == git.ModeAbsent || v.Mode == git.ModeFile || v.Mode == git.ModeExecutable
}

// newFailures returns the failing findings that after has and before had not. The faults of removed code excuse nothing.
func newFailures(ctx context.Context, before, after *project.View, removed []string) ([]finding.Finding, error) {
	old, err := before.Findings(ctx)
	if err != nil {
		return nil, err
	}
	current, err := after.Findings(ctx)
	if err != nil {
		return nil, err
	}
	key := func(f finding.Finding) [3]string { return [3]string{string(f.Code), f.At.File, f.Message} } // lines move
	known := map[[3]string]int{}
	for _, f := range old {
		if f.Fails() && !slices.Contains(removed, f.At.File) {
			known[key(f)]++
		}
	}
	var fresh []finding.Finding
	for _, f := range current {
		if f.Fails() {
			if known[key(f)]--; known[key(f)] < 0 {
				fresh = append(fresh, f)
			}
		}
	}
	return fresh, nil
}

func describeFinding(f finding.Finding) string {
	return printable(fmt.Sprintf("%s:%d: %s (%s)", f.At.File, f.At.Start.Line+1, f.Message, f.Code))
}

func abridge(problems []string) []string {
	if extra := len(problems) - maxProblems; extra > 0 {
		return append(slices.Clip(problems[:maxProblems]), fmt.Sprintf("and %d more", extra))
	}
	return problems
}
