package agents

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"lintel/agents/answers"
	"lintel/agents/backend/acp"
	"lintel/agents/runs"
	"lintel/internal/git"
	"lintel/internal/plain"
	"lintel/internal/project"
)

// Task is one change to the code, for one agent.
type Task struct {
	Name   string // unique in the run, and the subject of the commit
	Role   string // Developer if empty
	Prompt string // self-contained; the reviewer is shown it too
	// Own are the changes that Lintel makes first, which are no part of the evidence; nil removes a file.
	Own map[string][]byte
	// Scope says which files may change, and in which a new failing finding counts. Nil is the whole
	// project. Designs, approvals and settings are in no scope.
	Scope     func(file string) bool
	ScopeName string // as in "is outside the module tax"
	Shared    bool   // the files in agents.shared_files may change too
	// Check returns what else is wrong with the work, if the rest of the evidence holds.
	Check func(context.Context, Evidence) (problems []string, err error)
	// Verify is a command that must pass, unless Premature says that it cannot yet.
	Verify    string
	Premature func(Evidence) bool
	// Draft is earlier work for the agent to go on from.
	Draft Draft
	// MayAsk lets the agent give up with a question, which Do returns as a *Doubt.
	MayAsk bool
}

// Draft is the changes between two commits.
type Draft struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Doubt is a question without whose answer an agent cannot go on. Its work so far stays with the step.
type Doubt struct {
	Question string   `json:"question" jsonschema:"What you need to know, with enough context for someone who has not seen your work"`
	Choices  []string `json:"choices,omitempty" jsonschema:"Likely answers, the one you recommend first"`
}

func (d *Doubt) Error() string { return "the agent asks: " + d.Question }

var doubtTool = answers.For[Doubt]("ask_person", "Stop work on the task until a person has answered a question. End your turn after calling this.")

// doubt returns the *Doubt with which the turn ended, if it did.
func (c *session) doubt(message string) error {
	r := reply{message: message}
	if problems, err := c.collect(&r); err != nil || len(problems) > 0 || r.answer == nil {
		return err
	}
	var d Doubt
	if err := json.Unmarshal(r.answer, &d); err != nil || strings.TrimSpace(d.Question) == "" {
		return err
	}
	return &d
}

// Evidence is an agent's work, as git and the graph see it.
type Evidence struct {
	Changes       []git.Change  // the agent's own
	Before, After *project.View // Before is without the task's Own changes
	Elsewhere     []string      // what newly fails outside the scope
}

// Do gives a task to a fresh agent in a worktree of the run's result so far. It sends failures back until
// the evidence holds and a reviewer approves, and then merges the work into the run's ref. If the attempts
// run out, the error is a *StepError and the work stays with the step. A task that is done is not done again.
func (e *Engine) Do(ctx context.Context, task Task) (*runs.Step, error) {
	run := e.Record()
	if done := run.Step(task.Name); done != nil && done.Status == runs.Succeeded {
		return done, nil
	}
	task.Role = cmp.Or(task.Role, Developer)
	return e.onBench(ctx, task.Name, run.Agents[task.Role], func(s *step) error {
		if err := s.remember(ctx, task, true); err != nil {
			return err
		}
		defer s.memory.End()
		if draft := task.Draft; draft.To != "" && s.Step.Git.From == "" {
			to, err := e.withoutLessons(ctx, draft)
			if err != nil {
				return err
			}
			if err := s.Update(func(step *runs.Step) { step.Git.Prepared, step.Git.Result = draft.From, to }); err != nil {
				return err
			}
		}
		for {
			if err := s.setUp(ctx, task.Own, true); err != nil {
				return err
			}
			if err := s.develop(ctx, task); err != nil {
				return err
			}
			conflicts, err := s.Merge(ctx, task.Name)
			if err != nil || len(conflicts) == 0 {
				return err
			}
			// This ends, since each conflict is with another step that has finished.
			s.progress("Another step has changed %s; going on from there", strings.Join(conflicts, ", "))
		}
	})
}

// setUp makes the worktree, with any work that the step has saved.
func (s *step) setUp(ctx context.Context, own map[string][]byte, runsCode bool) error {
	dropped, err := s.Fill(ctx, own)
	if err == nil && len(dropped) > 0 {
		err = s.Update(func(step *runs.Step) {
			step.Turn, step.Problems = "", withOnce(step.Problems, plain.Text(strings.Join(dropped, ", "))+
				" changed in other work meanwhile, so your edits there were undone; make them again on the present text")
		})
	}
	if err == nil && runsCode {
		err = s.prepare(ctx)
	}
	if err != nil {
		return err
	}
	s.commandsEnded = time.Now()
	err = s.HandOver(ctx, acp.ProjectSettings)
	s.nested = s.Worktree.Nested
	return err
}

// develop returns once the last checkpoint is acceptable.
func (s *step) develop(ctx context.Context, task Task) (err error) {
	var author *session
	var tool *answers.Tool
	if task.MayAsk {
		tool = doubtTool
	}
	defer func() {
		if author != nil {
			author.close()
		}
	}()
	for n := 1; ; n++ {
		report := s.Step.Report
		if s.Step.Turn != runs.Submitted { // or else only the verdict was lost
			prompt := render("retry", s.Step.Problems) + render("repeated", s.reminders)
			if author == nil {
				if prompt = task.Prompt; s.Step.Git.Result != "" {
					prompt += render("resume", s.Step.Problems) + render("repeated", s.reminders)
				}
				if author, err = s.startSession(ctx, task.Role, false, tool); err != nil {
					return err
				}
			}
			if err := s.attempt(n, runs.Writing); err != nil {
				return err
			}
			if report, err = author.turn(ctx, prompt); err != nil {
				return err
			}
			if err := author.doubt(report); err != nil {
				return err
			}
		}
		changes, err := s.Checkpoint(ctx, func(step *runs.Step) { step.Turn, step.Report = runs.Submitted, report })
		if err != nil {
			return err
		}
		problems := editsOfMemory(changes)
		if problems == nil {
			problems, err = s.examine(ctx, task, changes)
		}
		if err != nil || len(problems) == 0 {
			return err
		}
		if err := s.refuse(n, problems); err != nil {
			return err
		}
	}
}

func (s *step) attempt(n int, turn runs.Turn) error {
	s.progress("Attempt %d of %d", n, s.e.Settings.Agents.Limits.Attempts)
	return s.Update(func(step *runs.Step) { step.Turn = turn; step.Attempts++ })
}

// Refusal says that every attempt at a task was refused, and why the last one was.
type Refusal struct {
	Attempts int
	Problems []string
}

func (r *Refusal) Error() string {
	return fmt.Sprintf("no attempts are left of %d (agents.limits.attempts)\n%s", r.Attempts, strings.Join(r.Problems, "\n"))
}

// tell shows what is wrong with attempt n, and fails if that was the last.
func (s *step) tell(n int, problems []string) error {
	for _, problem := range problems {
		s.progress("Not accepted: %s", problem)
	}
	if n >= s.e.Settings.Agents.Limits.Attempts {
		return &Refusal{n, problems}
	}
	return nil
}

// refuse is tell for an author's work, which then no longer awaits a verdict.
func (s *step) refuse(n int, problems []string) error {
	if err := s.Update(func(step *runs.Step) {
		step.Turn, step.Problems, step.Refusals = "", problems, slices.Concat(step.Refusals, problems)
	}); err != nil {
		return err
	}
	s.recallFailure(problems, n >= s.e.Settings.Agents.Limits.Attempts)
	return s.tell(n, problems)
}
