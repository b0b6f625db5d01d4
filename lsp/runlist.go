package lsp

import (
	"context"
	"slices"

	"lintel/agents/runs"
	"lintel/lsp/wire"
)

func (in *invocation) listRuns(ctx context.Context) (*wire.Runs, error) {
	var answer wire.Runs
	for _, run := range in.allRuns(ctx) {
		answer.Runs = append(answer.Runs, in.describeRun(run))
	}
	return &answer, nil
}

func (s *state) allRuns(ctx context.Context) []*runs.Run {
	store, err := s.runStore(ctx)
	if err != nil {
		return nil // as outside git, where there are no runs
	}
	list, _ := store.List(ctx) // `lintel runs list` says why not
	return list
}

func (s *state) describeRun(run *runs.Run) wire.Run {
	described := wire.Run{
		ID: run.ID, Title: run.Workflow + " " + run.Subject, Description: run.Outcome(), State: string(run.Status), Workflow: run.Workflow, Agent: run.Agent,
		Started: run.Started, Ended: run.Ended, CostUSD: run.CostUSD, Verified: run.Verified, Files: run.Files, Notes: slices.Concat(run.Problems, run.Warnings, run.Denied),
	}
	args := wire.Arguments{URI: s.workspace.uri(), Run: run.ID}
	if run.Ready() {
		described.State = "ready"
		described.Actions = s.workspace.editor.allowed(newCommand("Show diff", wire.ShowRunDiff, args), newCommand("Apply", wire.ApplyRun, args), newCommand("Discard", wire.DiscardRun, args))
	} else if run.Status == runs.Succeeded {
		described.State = "done"
	}
	return described
}

func (w *workspace) countRuns(ctx context.Context, p *wire.ProjectStatus) {
	for _, run := range (&state{View: w.project.View(), workspace: w}).allRuns(ctx) {
		if run.Status == runs.Running {
			p.Running++
		} else if run.Ready() {
			p.Ready++
		}
	}
}
