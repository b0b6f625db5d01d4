package agents

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"lintel/agents/executor"
	"lintel/agents/runs"
	"lintel/internal/plain"
	"lintel/internal/proc"
)

// shell runs a configured command in the worktree. It may run the agent's code, so it gets no agent's keys.
func (s *step) shell(ctx context.Context, setting, command string) error {
	s.progress("Running %s: %s", setting, command)
	var tail proc.Tail
	run := s.runWhereConfigured
	if setting == "prepare" { // the agent works here, wherever its work is judged
		run = s.cell.Shell
	}
	if err := run(ctx, command, io.MultiWriter(&tail, s.log)); err != nil {
		return fmt.Errorf("%s failed (%w): %s", setting, err, plain.Text(strings.TrimSpace(command+"\n"+tail.String())))
	}
	return nil
}

// prepare gives a fresh worktree the ignored dependencies that it lacks.
func (s *step) prepare(ctx context.Context) error {
	if err := s.cell.Provide(ctx, s.progress); err != nil || s.e.Settings.Prepare == "" {
		return err
	}
	if _, err := s.Worktree.Baseline(ctx); err != nil { // installers often expect a repository
		return err
	}
	return s.shell(ctx, "prepare", s.e.Settings.Prepare)
}

// Verify runs a command on the run's result so far, as a step of that name, and returns its output if it fails.
// When a run is resumed, a failure is tried again unless later steps have built on it.
func (e *Engine) Verify(ctx context.Context, name, command string) (failure string, err error) {
	done := e.Record().Step(name)
	if done == nil || done.Status != runs.Succeeded && (len(done.Problems) == 0 || done.Git.From == e.Head()) {
		if done, err = e.onBench(ctx, name, "", func(s *step) error { return s.verifyAlone(ctx, command) }); err != nil {
			return "", err
		}
	}
	return strings.Join(done.Problems, "\n"), nil
}

func (s *step) verifyAlone(ctx context.Context, command string) error {
	if err := s.Update(func(step *runs.Step) { step.Problems = nil }); err != nil {
		return err
	}
	if err := s.setUp(ctx, nil, true); err != nil {
		return err
	}
	failure := s.shell(ctx, "verify", command)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return s.Update(func(step *runs.Step) {
		if step.Status, step.Verified = runs.Succeeded, failure == nil; failure != nil {
			step.Status, step.Problems = runs.Failed, []string{failure.Error()}
		}
	})
}

// Try runs commands one after another on the run's result so far, with own laid over it, as a step of
// that name. It returns the output of each one that fails, by command. A finished step is not done again.
func (e *Engine) Try(ctx context.Context, name string, own map[string][]byte, commands []string) (failures map[string]string, err error) {
	done := e.Record().Step(name)
	if len(commands) == 0 {
		return nil, nil
	}
	if done == nil || done.Status != runs.Succeeded {
		if done, err = e.onBench(ctx, name, "", func(s *step) error { return s.try(ctx, own, commands) }); err != nil {
			return nil, err
		}
	}
	err = json.Unmarshal(done.Answer, &failures)
	return failures, err
}

func (s *step) try(ctx context.Context, own map[string][]byte, commands []string) error {
	if err := s.setUp(ctx, own, true); err != nil {
		return err
	}
	failures := map[string]string{}
	for _, command := range commands {
		if failure := s.shell(ctx, "a check", command); ctx.Err() != nil {
			return context.Cause(ctx)
		} else if failure != nil {
			failures[command] = failure.Error()
		}
	}
	answer, _ := json.Marshal(failures) // strings always can be
	return s.Update(func(step *runs.Step) {
		step.Status, step.Verified, step.Answer = runs.Succeeded, len(failures) == 0, answer
	})
}

// runWhereConfigured runs a command that judges the worktree, on the executor that the settings name.
// An executor that fails ends the run, since no agent could mend that.
func (s *step) runWhereConfigured(ctx context.Context, command string, output io.Writer) error {
	place, err := executor.Find(s.e.Settings, s.e.Settings.Executor)
	if err != nil {
		return err
	}
	if place.IsLocal() {
		return s.cell.Shell(ctx, command, output)
	}
	s.progress("On executor %s: %s", place.Name, place.Target())
	files, err := s.Worktree.Files(ctx)
	if err != nil {
		s.e.abort(err)
		return err
	}
	if err = s.cell.Send(ctx, place, files, executor.After(s.e.Settings.Prepare, command), output); errors.Is(err, executor.ErrUnavailable) {
		s.e.abort(s.e.guard.Secrets.RedactError(err))
	}
	return err
}
