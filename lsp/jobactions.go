package lsp

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"lintel/agents/runs"
	"lintel/internal/finding"
	"lintel/internal/source"
	"lintel/lsp/wire"
)

// fixActions offers an agent for what is broken here, and for the uses that a declaration here has broken.
func (s *state) fixActions(doc *document, here, all []finding.Finding) (actions []action) {
	offer := func(title string, at source.Location, answered finding.Finding) {
		if i := slices.IndexFunc(actions, func(a action) bool { return a.Title == title }); i >= 0 {
			actions[i].answers = append(actions[i].answers, answered)
			return
		}
		args := wire.Arguments{URI: doc.uri, Target: fmt.Sprintf("%s:%d", at.File, at.Start.Line+1)}
		actions = append(actions, action{newCommand(title, wire.Fix, args), []finding.Finding{answered}})
	}
	const uses = "Fix the broken uses with an agent"
	for _, f := range here {
		switch {
		case f.Code == finding.RippleBroken && len(f.Related) > 0:
			offer(uses, f.Related[0].At, f)
		case f.Code == finding.RippleBroken:
			offer(uses, f.At, f)
		case f.Code == finding.RippleImpact && slices.ContainsFunc(all, func(use finding.Finding) bool { return isBrokenBy(use, f.At) }):
			offer(uses, f.At, f)
		case f.Code == finding.DesignContract && isCode(doc.file):
			offer("Make the code keep to the contract, with an agent", f.At, f)
		}
	}
	return actions
}

func isBrokenBy(use finding.Finding, declaration source.Location) bool {
	return use.Code == finding.RippleBroken && slices.ContainsFunc(use.Related, func(r finding.Related) bool {
		return r.At.File == declaration.File && r.At.Start.Line == declaration.Start.Line
	})
}

// runActions stands in for an extension's list of runs: every run that is going, and the newest one if it awaits the user.
func (s *state) runActions(ctx context.Context) (actions []action) {
	if s.workspace.editor.can.extension {
		return nil
	}
	for i, run := range s.allRuns(ctx) {
		if i == 0 || run.Status == runs.Running {
			for _, step := range s.runSteps(run) {
				actions = append(actions, action{Command: step})
			}
		}
	}
	return actions
}

// selectionActions stands in for an input box, which LSP lacks: a few words selected in a note are the request.
func (s *state) selectionActions(doc *document, selection protocol.Range) []action {
	const fewestWords = 3
	if !strings.EqualFold(path.Ext(doc.file), ".md") || s.Designs.DesignAt(doc.file) != nil {
		return nil
	}
	args := wire.Arguments{URI: doc.uri, Text: strings.TrimSpace(string(s.workspace.editor.encoding.Slice(doc.text, selection)))}
	if len(strings.Fields(args.Text)) < fewestWords && len(args.Text) == len([]rune(args.Text)) || len([]rune(args.Text)) < fewestWords {
		return nil // Chinese has no spaces to count
	}
	actions := []action{{Command: newCommand("Plan modules for the selected requirement", wire.Plan, args)}}
	if len(s.Designs.Designs()) > 0 {
		actions = append(actions, action{Command: newCommand("Request the selected change", wire.RequestChange, args)})
	}
	return actions
}
