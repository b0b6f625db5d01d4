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
	"lintel/agents/backend/acp"
	"lintel/agents/permissions"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/internal/config"
	"lintel/internal/finding"
	"lintel/internal/git"
	"lintel/internal/project"
)

// job is what must be settled before a run may begin.
type job struct {
	workflow, subject, role string
	readOnly                bool
	needs                   []trust.Item
	confirm                 string // a question for the user, if there is one
}

// task is one piece of work for one agent.
type task struct {
	prompt  string
	removed []string // files taken away before the agent starts
	// judge returns what is wrong with the agent's own changes.
	judge   func(context.Context, []git.Change) (problems []string, err error)
	verify  string
	records map[string][]byte // files that Lintel adds to an accepted result
}

// engine carries out one run.
type engine struct {
	*runs.Workspace
	view     *project.View
	settings config.Settings
	profile  config.Profile
	opts     Options
	policy   *permissions.Policy
	log      *os.File
	abort    context.CancelCauseFunc

	asking sync.Mutex // held while a question is open

	mu       sync.Mutex
	denied   []string // guarded by mu
	costUSD  float64  // guarded by mu
	finished bool     // guarded by mu; the front end hears nothing more
}

// execute runs a workflow's steps in a worktree of what the user sees, under the run's limits.
func execute(ctx context.Context, view *project.View, j job, opts Options, steps func(context.Context, *engine) error) (*runs.Run, error) {
	if err := admit(ctx, view, j); err != nil {
		return nil, err
	}
	name, profile, err := chooseAgent(ctx, view, j.role, opts)
	if err != nil {
		return nil, err
	}
	if j.confirm != "" {
		if opts.Confirm == nil {
			return nil, errors.New("this needs confirmation: " + j.confirm)
		}
		if err := opts.Confirm(ctx, j.confirm); err != nil {
			return nil, err
		}
	}
	store, err := runs.Open(ctx, view.Repo)
	if err != nil {
		return nil, err
	}
	workspace, err := store.Begin(j.workflow, j.subject, name)
	if err != nil {
		return nil, err
	}
	e := &engine{Workspace: workspace, view: view, settings: view.Config.Merged(), profile: profile, opts: opts}
	failure := e.run(ctx, j, steps)
	e.mu.Lock()
	e.finished, e.Run.Denied, e.Run.CostUSD = true, slices.Clone(e.denied), e.costUSD
	e.mu.Unlock()
	return e.Run, e.Finish(ctx, failure)
}

// admit refuses a job that has nowhere to work, or whose settings are unreadable or not trusted.
func admit(ctx context.Context, view *project.View, j job) error {
	if view.Repo.Outside != "" {
		return fmt.Errorf("agents work on a copy that git makes, and %s is not in a usable repository (%s); run `git init` there, which is enough without a commit",
			view.Repo.Root, view.Repo.Outside)
	}
	findings, err := view.Findings(ctx)
	if err != nil {
		return err
	}
	// A misspelt verify or deny would otherwise be dropped in silence.
	if i := slices.IndexFunc(findings, func(f finding.Finding) bool { return f.At.File == config.ProjectFile }); i >= 0 {
		return fmt.Errorf("mend the settings first: %s", describeFinding(findings[i]))
	}
	pending, err := trust.Pending(view.Repo.Root, j.needs)
	if err != nil {
		return err
	}
	if len(pending) > 0 {
		return &trust.Error{Pending: pending}
	}
	_, err = permissions.New(view.Config.Merged().Permissions, view.Repo.Root, j.readOnly)
	return err
}

func (e *engine) run(ctx context.Context, j job, steps func(context.Context, *engine) error) (err error) {
	minutes := e.settings.Agents.Limits.Minutes
	ctx, cancel := context.WithTimeoutCause(ctx, time.Duration(minutes*float64(time.Minute)),
		fmt.Errorf("out of time after %g minutes (agents.limits.minutes)", minutes))
	defer cancel()
	ctx, e.abort = context.WithCancelCause(ctx)
	defer e.abort(nil)

	if e.policy, err = permissions.New(e.settings.Permissions, e.Worktree.Dir, j.readOnly); err != nil {
		return err
	}
	if e.log, err = os.OpenFile(e.Run.Log, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600); err != nil {
		return err
	}
	defer func() { _ = e.log.Close() }()

	e.progress("Run %s: copying the project", e.Run.ID)
	if err = e.Fill(ctx, e.view.Unsaved()); err == nil {
		err = steps(ctx, e)
	}
	if err != nil && ctx.Err() != nil {
		if err = context.Cause(ctx); errors.Is(err, context.Canceled) {
			return errors.New("cancelled")
		}
	}
	return err
}

// work gives a task to a fresh agent, and sends failures back until the evidence holds or the attempts are spent.
func (e *engine) work(ctx context.Context, t task) error {
	if err := e.HandOver(ctx, t.removed, acp.ProjectSettings); err != nil {
		return err
	}
	e.progress("Starting %s", e.Run.Agent)
	session, err := backends[e.profile.Kind](ctx, backend.Options{
		Profile: e.profile, Dir: e.Worktree.Dir, Env: e.environment(), Log: e.log,
		Permit: e.permit, Spent: e.spent, Unasked: e.unasked,
	})
	if err != nil {
		return err
	}
	defer session.Close()

	prompt, attempts := t.prompt, e.settings.Agents.Limits.Attempts
	for {
		e.Run.Attempts++
		if err := e.Save(); err != nil {
			return err
		}
		e.progress("Attempt %d of %d", e.Run.Attempts, attempts)
		e.note(prompt)
		report, err := session.Prompt(ctx, prompt)
		if err != nil {
			return err
		}
		e.Run.Report = printable(report)
		problems, err := e.examine(ctx, t)
		if err != nil {
			return err
		}
		if len(problems) == 0 {
			e.Run.Verified = t.verify != ""
			return e.Seal(ctx, t.records)
		}
		for _, problem := range problems {
			e.progress("Not accepted: %s", problem)
		}
		if e.Run.Attempts >= attempts {
			e.Run.Problems = problems
			return fmt.Errorf("no attempts are left of %d (agents.limits.attempts)", attempts)
		}
		if prompt, err = render("retry", problems); err != nil {
			return err
		}
	}
}

// examine checkpoints an attempt and returns what is wrong with it. Code that fails the task's own checks is never run.
func (e *engine) examine(ctx context.Context, t task) ([]string, error) {
	changes, err := e.Checkpoint(ctx)
	if err != nil {
		return nil, err
	}
	if problems, err := t.judge(ctx, changes); len(problems) > 0 || err != nil || t.verify == "" {
		return problems, err
	}
	failure := e.shell(ctx, "verify", t.verify)
	if err := e.Rewind(context.WithoutCancel(ctx)); err != nil || failure == nil {
		return nil, err
	}
	return []string{failure.Error()}, ctx.Err()
}

func (e *engine) spent(usd float64) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.costUSD = usd; usd > e.settings.Agents.Limits.CostUSD {
		e.abort(fmt.Errorf("over budget: $%.2f spent of $%.2f (agents.limits.cost_usd)", usd, e.settings.Agents.Limits.CostUSD))
	}
}
