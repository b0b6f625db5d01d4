package agents

import (
	"context"
	"errors"
	"io"
	"time"

	"lintel/agents/guard"
	"lintel/agents/recall"
	"lintel/agents/runs"
)

// step is a bench with its run and its transcript.
type step struct {
	*runs.Bench
	e    *Engine
	log  io.Writer // masks keys
	cell *guard.Cell

	memory    *recall.Step // nil in a step that has no agent
	reminders []string     // what it knew of the last refusal

	commandsEnded time.Time // ignored files written since then are the agent's
	nested        []string  // the repositories that commands, and not the agent, made in the worktree
}

// onBench does a step in a folder of its own, once fewer than agents.parallel others are under way.
func (e *Engine) onBench(ctx context.Context, name, agent string, do func(*step) error) (_ *runs.Step, err error) {
	select {
	case e.slots <- struct{}{}:
		defer func() { <-e.slots }()
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	bench, err := e.Bench(ctx, name, agent)
	if err != nil {
		return nil, err
	}
	s := &step{Bench: bench, e: e}
	if err = s.guarded(do); err != nil {
		err = &StepError{name, err}
	}
	err = errors.Join(err, bench.Close(ctx))
	return new(*bench.Step), err
}

// guarded opens the step's transcript and its cell for as long as do takes.
func (s *step) guarded(do func(*step) error) error {
	transcript, err := appendTo(s.Step.Log)
	if err != nil {
		return err
	}
	masked := s.e.guard.Secrets.Writer(transcript)
	defer func() { _, _ = masked.Close(), transcript.Close() }()
	s.log = masked
	if s.cell, err = s.e.guard.Enter(s.e.ID, s.Worktree.Dir); err != nil {
		return err
	}
	defer s.cell.Close()
	return s.e.guard.Secrets.RedactError(do(s))
}

// StepError is the failure of one step, which need not end the run.
type StepError struct {
	Step string
	Err  error
}

func (e *StepError) Error() string { return e.Step + ": " + e.Err.Error() }

func (e *StepError) Unwrap() error { return e.Err }
