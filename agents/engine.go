package agents

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"lintel/agents/backend"
	"lintel/agents/guard"
	"lintel/agents/recall"
	"lintel/agents/runs"
	"lintel/internal/config"
	"lintel/internal/plain"
	"lintel/internal/project"
)

// Engine carries out one run. Its methods may be called from several goroutines.
type Engine struct {
	*runs.Workspace
	Job      runs.Job
	Base     *project.View   // the project as the run found it
	Settings config.Settings // the user's present ones, whatever the run's commits hold

	views *views
	guard *guard.Guard
	opts  Options
	abort context.CancelCauseFunc
	slots chan struct{} // one for each step that is under way

	asking sync.Mutex // held while a question is open
	always []grant    // guarded by asking

	telling sync.Mutex
	log     *os.File // guarded by telling; nil once the front end is to hear no more
}

// execute runs the workflow under the run's limits, and returns why it failed.
func execute(ctx context.Context, views *views, workspace *runs.Workspace, opts Options) (err error) {
	run, settings := workspace.Record(), views.user.Config.Merged()
	e := &Engine{Workspace: workspace, Job: run.Job, Settings: settings, views: views, opts: opts, slots: make(chan struct{}, settings.Agents.Parallel)}
	minutes := settings.Agents.Limits.Minutes
	ctx, cancel := context.WithTimeoutCause(ctx, time.Duration(minutes*float64(time.Minute)),
		fmt.Errorf("out of time after %g minutes (agents.limits.minutes)", minutes))
	defer cancel()
	ctx, e.abort = context.WithCancelCause(ctx)
	defer e.abort(nil)
	go func() {
		_ = runs.Poll(ctx, func() (bool, error) { return workspace.Cancelled(), nil })
		e.abort(nil)
	}()
	if e.guard, err = guard.Open(ctx, views.user.Repo, views.user.Config); err != nil {
		return err
	}
	if e.log, err = appendTo(run.Log); err != nil {
		return err
	}
	defer e.closeLog()

	e.Progress("Run %s: %s %s", run.ID, run.Workflow, run.Subject)
	e.spend(backend.Usage{}) // a resumed run may have no budget left
	if e.Base, err = views.at(ctx, run.Git.Base); err == nil {
		err = workflows[run.Workflow].Run(ctx, e)
		e.settleMemory(err, ctx.Err() != nil)
	}
	if err != nil && ctx.Err() != nil {
		if err = context.Cause(ctx); errors.Is(err, context.Canceled) {
			return runs.ErrCancelled
		}
	}
	return err
}

// View returns the project with every finished step merged in.
func (e *Engine) View(ctx context.Context) (*project.View, error) { return e.views.at(ctx, e.Head()) }

// Note tells the user something now, and again with the result.
func (e *Engine) Note(format string, args ...any) error {
	note := plain.Text(fmt.Sprintf(format, args...))
	e.Progress("%s", note)
	return e.Update(func(run *runs.Run) { run.Notes = withOnce(run.Notes, note) })
}

func withOnce(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(slices.Clip(list), item)
}

// ErrUnattended says that a question found nobody to answer it.
var ErrUnattended = errors.New("nobody could be asked")

// Ask returns the user's answer to a question of the workflow's own. One that was answered under that name is not asked again.
func (e *Engine) Ask(ctx context.Context, name string, q runs.Question) (answer string, err error) {
	if answer, known := e.Record().Replies[name]; known {
		return answer, nil
	}
	e.asking.Lock()
	defer e.asking.Unlock()
	if answer, err = e.ask(ctx, q); err != nil {
		return "", err
	}
	return answer, e.Update(func(run *runs.Run) {
		replies := map[string]string{name: answer}
		maps.Copy(replies, run.Replies)
		run.Replies = replies
	})
}

// ask waits for the first answer from this run's own front end or any other. It needs e.asking.
func (e *Engine) ask(ctx context.Context, q runs.Question) (string, error) {
	if !e.opts.attended(e.views.user.Config) {
		return "", ErrUnattended
	}
	q.Text = plain.Text(q.Text)
	q, err := e.Pose(q)
	if err != nil {
		return "", err
	}
	var relaying sync.WaitGroup
	defer relaying.Wait()
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	relaying.Go(func() { e.relayToGateway(ctx, q) })
	if e.opts.Ask == nil {
		e.Progress("%s %s`: %s", waitingForCommand, e.ID, q.Text)
	} else {
		relaying.Go(func() {
			if err := relay(ctx, e.views.store, q, e.opts); err != nil {
				giveUp(fmt.Errorf("the question was not answered: %w", err))
			}
		})
	}
	return e.Await(ctx, q)
}

// spend adds to what the run has used, and stops it once that is over the budget.
func (e *Engine) spend(more backend.Usage) {
	var total backend.Usage
	_ = e.Update(func(run *runs.Run) { run.Usage = run.Plus(more); total = run.Usage }) // the next checkpoint saves it, or fails the run
	if limit := e.Settings.Agents.Limits.CostUSD; total.CostUSD > limit {
		e.abort(fmt.Errorf("over budget: $%.2f spent of $%.2f (agents.limits.cost_usd)", total.CostUSD, limit))
	}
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
