package lsp

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/lsp/wire"
)

// tally counts what a status bar shows of the code.
type tally struct {
	broken, gate, plan, skipped int
	failure                     string // why the code could not be checked
}

func tallyOf(findings []finding.Finding, skipped int) *tally {
	t := &tally{skipped: skipped}
	for _, f := range findings {
		switch {
		case !f.Fails():
		case f.Code == finding.RippleBroken:
			t.broken++
		case f.Code == finding.PlanInvalid:
			t.plan++
		default:
			t.gate++
		}
	}
	return t
}

// status never waits for an index.
func (s *server) status(*protocol.LSPAny) (answer, error) {
	workspaces := maps.Clone(s.workspaces)
	return func(ctx context.Context) (any, error) {
		status := wire.Status{Restricted: s.editor.restricted}
		var lines []string
		for _, root := range slices.Sorted(maps.Keys(workspaces)) {
			p := workspaces[root].status(ctx)
			status.Projects, lines = append(status.Projects, p), append(lines, describeProject(p))
		}
		if status.Restricted {
			lines = append(lines, "Restricted mode: nothing can be run")
		}
		status.Tooltip = strings.Join(lines, "\n")
		status.Text, status.Level = summariseProjects(status.Projects...)
		return status, nil
	}, nil
}

func (w *workspace) status(ctx context.Context) wire.ProjectStatus {
	p := wire.ProjectStatus{URI: w.uri(), Name: plain.Line(filepath.Base(w.root)), State: "indexing"}
	if w.isIndexing() {
		return p
	}
	if w.failure != nil {
		p.State, p.Message = "off", inert(w.failure.Error())
		return p
	}
	if t := w.tally.Load(); t != nil {
		p.Broken, p.Gate, p.Plan, p.Skipped, p.Message = t.broken, t.gate, t.plan, t.skipped, t.failure
		if p.State = "ready"; t.failure != "" {
			p.State = "off"
		}
	}
	w.countRuns(ctx, &p)
	return p
}

func describeProject(p wire.ProjectStatus) string {
	text, _ := summariseProjects(p)
	switch {
	case p.Message != "":
		text += ": " + p.Message
	case text == "":
		text = "nothing is broken"
	}
	if p.Skipped > 0 {
		text += "; " + plain.Count(p.Skipped, "file") + " skipped"
	}
	return p.Name + ": " + text
}

// summariseProjects puts first what is most urgent, which also sets the level.
func summariseProjects(projects ...wire.ProjectStatus) (text, level string) {
	var sum wire.ProjectStatus
	inState := map[string]int{}
	for _, p := range projects {
		inState[p.State]++
		sum.Broken, sum.Gate, sum.Questions = sum.Broken+p.Broken, sum.Gate+p.Gate, sum.Questions+p.Questions
		sum.Plan, sum.Running, sum.Ready = sum.Plan+p.Plan, sum.Running+p.Running, sum.Ready+p.Ready
	}
	var parts []string
	level = "ok"
	for _, part := range []struct {
		count        int
		words, level string
	}{
		{inState["off"], "off", "error"},
		{sum.Questions, plain.Count(sum.Questions, "question"), "warning"},
		{sum.Broken, fmt.Sprint(sum.Broken, " broken"), "warning"},
		{sum.Gate, plain.Count(sum.Gate, "design finding"), "warning"},
		{sum.Plan, plain.Count(sum.Plan, "plan fault"), "warning"},
		{inState["indexing"], "indexing", "busy"},
		{sum.Running, fmt.Sprint(sum.Running, " running"), "busy"},
		{sum.Ready, fmt.Sprint(sum.Ready, " to apply"), "ok"},
	} {
		if part.count > 0 {
			if parts = append(parts, part.words); len(parts) == 1 {
				level = part.level
			}
		}
	}
	return strings.Join(parts, ", "), level
}
