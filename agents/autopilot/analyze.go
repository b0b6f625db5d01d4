package autopilot

import (
	"context"
	"slices"

	"lintel/designdocs/plan"
	"lintel/internal/git"
)

// Analysis is what the log says of the work so far.
type Analysis struct {
	Tasks      []History   `json:"tasks"` // those that were worked on
	Compliance *Compliance `json:"compliance"`
	Cycles     []Entry     `json:"cycles"`
}

// History is what happened to one task.
type History struct {
	Task
	Path     []plan.Status `json:"path"` // the statuses that it has had
	Runs     []string      `json:"runs"`
	Feedback []string      `json:"feedback"` // what Lintel, reviewers and testers found wrong
}

// Analyze reads a project's log.
func Analyze(ctx context.Context, repo *git.Repo) (*Analysis, error) {
	h, err := openHome(ctx, repo)
	if err != nil {
		return nil, err
	}
	b, err := h.board(ctx)
	if err != nil {
		return nil, err
	}
	cycles, err := h.history()
	histories := map[string]*History{}
	for _, task := range b.Tasks {
		histories[task.ID] = &History{Task: task, Path: []plan.Status{}, Runs: []string{}, Feedback: []string{}}
	}
	for _, entry := range cycles {
		for _, move := range entry.Moves {
			if t := histories[move.Task]; t != nil && len(t.Path) == 0 {
				t.Path = append(t.Path, move.From, move.To)
			} else if t != nil {
				t.Path = append(t.Path, move.To)
			}
		}
		if t := histories[entry.Task]; t != nil {
			if t.Feedback = append(t.Feedback, entry.Refusals...); entry.Run != "" && !slices.Contains(t.Runs, entry.Run) {
				t.Runs = append(t.Runs, entry.Run)
			}
		}
	}
	a := &Analysis{Tasks: []History{}, Compliance: complianceOf(cycles), Cycles: cycles}
	for _, task := range b.Tasks {
		if t := histories[task.ID]; len(t.Path) > 0 || len(t.Runs) > 0 {
			a.Tasks = append(a.Tasks, *t)
		}
	}
	return a, err
}
