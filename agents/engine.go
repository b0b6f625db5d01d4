package agents

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"lintel/agents/backend"
	"lintel/agents/guard"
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
	ctx, cancel := context.WithTimeoutCause(ctx, config.Duration(minutes, time.Minute),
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

// spend adds to what the run has used, and stops it once that is over the budget.
func (e *Engine) spend(more backend.Usage) {
	var total backend.Usage
	_ = e.Update(func(run *runs.Run) { run.Usage = run.Plus(more); total = run.Usage }) // the next checkpoint saves it, or fails the run
	if limit := e.Settings.Agents.Limits.CostUSD; total.CostUSD > limit {
		e.abort(fmt.Errorf("over budget: $%.2f spent of $%.2f (agents.limits.cost_usd)", total.CostUSD, limit))
	}
}
