package agents

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lintel/agents/answers"
	"lintel/internal/plain"
)

type verdict struct {
	Approve  bool `json:"approve" jsonschema:"True if the work does the task"`
	Findings []struct {
		File    string `json:"file" jsonschema:"The file that shows the defect, from the project's root"`
		Line    int    `json:"line,omitempty"`
		Problem string `json:"problem" jsonschema:"What is wrong, and what in the task it fails"`
	} `json:"findings,omitempty" jsonschema:"The defects for which you withhold approval"`
}

var verdictTool = answers.For[verdict]("submit_review", "Give your verdict on the work.")

// review shows the task and the last checkpoint to a fresh agent that may only read, and returns its objections.
// It hears nothing that the author said, but for what that proposed for the memory.
func (s *step) review(ctx context.Context, task Task, verified bool) (problems []string, err error) {
	patch, err := s.e.Objects.Patch(ctx, s.Step.Git.Prepared, s.Step.Git.Result)
	if err != nil {
		return nil, err
	}
	reviewer, err := s.startSession(ctx, Reviewer, true, verdictTool)
	if err != nil {
		return nil, fmt.Errorf("the review: %w", err)
	}
	defer reviewer.close()
	prompt := render("review", map[string]any{"Task": task.Prompt, "Patch": abridgePatch(patch), "Files": s.Step.Files, "Verified": verified})
	r, err := reviewer.consult(ctx, prompt, func(int) error { return nil }, checkAs(func(v verdict) ([]string, error) { return s.unfounded(ctx, v) }))
	if err != nil {
		return nil, fmt.Errorf("the review: %w", err)
	}
	var v verdict
	if err := json.Unmarshal(r.answer, &v); err != nil {
		return nil, err
	}
	if v.Approve {
		s.progress("The reviewer approves")
		return nil, nil
	}
	for _, f := range v.Findings {
		s.learnFromObjection(ctx, f.File, f.Line, f.Problem)
		place := strings.TrimSuffix(fmt.Sprintf("%s:%d", f.File, f.Line), ":0")
		problems = append(problems, plain.Text(fmt.Sprintf("the reviewer objects at %s: %s", place, f.Problem)))
	}
	return abridge(problems), nil
}

// unfounded objects to a refusal that points at nothing.
func (s *step) unfounded(ctx context.Context, v verdict) (problems []string, err error) {
	if v.Approve {
		return nil, nil
	}
	if len(v.Findings) == 0 {
		return []string{"approval was withheld without a finding; give the defect and its file, or approve"}, nil
	}
	for _, f := range v.Findings {
		// git refuses a path that leaves the project, and that is no file either.
		found, _ := s.e.Objects.Versions(ctx, s.Step.Git.Result, f.File)
		if _, exists := found[f.File]; !exists && !slices.Contains(s.Step.Files, f.File) {
			problems = append(problems, fmt.Sprintf("a finding names %q, which is no file of the project; give its path from the root", f.File))
		}
		if strings.TrimSpace(f.Problem) == "" {
			problems = append(problems, "a finding does not say what is wrong")
		}
	}
	return problems, ctx.Err()
}
