package agents

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lintel/agents/executor"
	"lintel/agents/guard"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/internal/config"
	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/internal/project"
)

// Workflow is a kind of job.
type Workflow struct {
	Roles []string // those it uses, the main one first
	// Admit refuses a job that cannot be done on the project as the run sees it, or says what must be settled
	// first. It may complete the job. It is called again when a run is resumed, and then confirms nothing.
	Admit func(ctx context.Context, view *project.View, job *runs.Job) (Terms, error)
	// Run does the job. Resuming calls it again from the top, and finished steps then return at once, so
	// it must decide by the job, Engine.Base and what steps return, and give each step the same name again.
	Run func(ctx context.Context, e *Engine) error
}

// Terms are what the user must agree to before a run begins.
type Terms struct {
	Trust   []trust.Item
	Confirm string // a question, if there is one
}

var workflows = map[string]Workflow{}

// Register makes a workflow known under the name that its jobs give. Call it from init, so that any process can resume them.
func Register(name string, workflow Workflow) { workflows[name] = workflow }

// Start begins a job of any registered workflow.
func Start(ctx context.Context, view *project.View, job runs.Job, opts Options) (*runs.Run, error) {
	job.Yes = job.Yes || opts.Yes
	terms, err := admit(ctx, view, view, &job)
	if err != nil {
		return nil, err
	}
	cast, err := castRoles(ctx, view, workflows[job.Workflow].Roles, opts)
	if err != nil {
		return nil, err
	}
	if err := opts.confirm(ctx, terms.Confirm); err != nil {
		return nil, err
	}
	store, err := runs.Open(ctx, view.Repo)
	if err != nil {
		return nil, err
	}
	workspace, err := store.Begin(ctx, job, view.Unsaved())
	if err != nil {
		return nil, err
	}
	seen := opts.Seen
	if job.From == "" {
		seen = workspace.Head()
	}
	return launch(ctx, newViews(view, store, workspace.Objects, seen), workspace, cast, opts)
}

// Resume goes on with a run, named as for [runs.Store.Find]. One that failed continues from its last
// checkpoint, with fresh time and attempts. For one with a Then, a new run is started and returned.
func Resume(ctx context.Context, view *project.View, id string, opts Options) (*runs.Run, error) {
	store, err := runs.Open(ctx, view.Repo)
	if err != nil {
		return nil, err
	}
	run, err := store.Find(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := checkResumable(run); err != nil {
		return nil, err
	}
	if run.Then != nil {
		next, err := Start(ctx, view, *run.Then, opts)
		if err != nil {
			return nil, err
		}
		return next, store.Amend(run, func(run *runs.Run) { run.Next = next.ID })
	}
	objects, err := view.Repo.Objects(ctx)
	if err != nil {
		return nil, err
	}
	views := newViews(view, store, objects, opts.Seen)
	if err := readmit(ctx, views, run); err != nil {
		return nil, err
	}
	cast := run.Agents
	if opts.Agent != "" || len(cast) == 0 {
		if cast, err = castRoles(ctx, view, workflows[run.Workflow].Roles, opts); err != nil {
			return nil, err
		}
	}
	workspace, err := store.Reopen(run.ID)
	if err != nil {
		return nil, err
	}
	return launch(ctx, views, workspace, cast, opts)
}

func checkResumable(run *runs.Run) error {
	switch {
	case run.Resumable():
		return nil
	case run.Next != "":
		return fmt.Errorf("run %s has gone on as run %s", run.ID, run.Next)
	case run.Status == runs.Running:
		return fmt.Errorf("run %s is still running; `lintel runs log --follow %[1]s` shows how it goes", run.ID)
	case run.Status == runs.Failed:
		return errors.New(strings.Join(run.Problems, "; "))
	case run.Then != nil:
		return fmt.Errorf("the designs of run %s come first: `lintel runs apply %[1]s`, approve them, and resume it then", run.ID)
	}
	return fmt.Errorf("run %s has nothing left to do", run.ID)
}

func launch(ctx context.Context, views *views, workspace *runs.Workspace, cast map[string]string, opts Options) (*runs.Run, error) {
	if err := workspace.Update(func(run *runs.Run) { run.Agents, run.Agent = cast, cast[workflows[run.Workflow].Roles[0]] }); err != nil {
		return nil, errors.Join(err, workspace.Finish(ctx, err))
	}
	if !opts.Detach {
		return finish(ctx, views.user.Repo.Root, views.store, workspace, execute(ctx, views, workspace, opts))
	}
	err := detach(ctx, views.user.Repo.Root, workspace)
	return workspace.Record(), err
}

// readmit checks that a run which has begun is still allowed under the user's present settings.
func readmit(ctx context.Context, views *views, run *runs.Run) error {
	base, err := views.at(ctx, run.Git.Base)
	if err == nil {
		job := run.Job
		job.Yes = true // what needed confirming was confirmed when it began
		_, err = admit(ctx, views.user, base, &job)
	}
	return err
}

// admit refuses a job that has nowhere to work, or whose settings are unreadable or not trusted. Settings are the user's; all else is base's.
func admit(ctx context.Context, user, base *project.View, job *runs.Job) (terms Terms, err error) {
	workflow, known := workflows[job.Workflow]
	if !known {
		return terms, fmt.Errorf("this version of Lintel has no workflow %q", job.Workflow)
	}
	if user.Repo.Outside != "" {
		return terms, fmt.Errorf("agents work on a copy that git makes, and %s is not in a usable repository (%s); run `git init` there, which is enough without a commit",
			user.Repo.Root, user.Repo.Outside)
	}
	findings, err := user.Findings(ctx)
	if err != nil {
		return terms, err
	}
	// A misspelt verify or deny would otherwise be dropped in silence.
	if i := slices.IndexFunc(findings, func(f finding.Finding) bool { return f.At.File == config.ProjectFile }); i >= 0 {
		return terms, fmt.Errorf("mend the settings first: %s", describeFinding(findings[i]))
	}
	settings := user.Config.Merged()
	if _, err := executor.Find(settings, settings.Executor); err != nil {
		return terms, err
	}
	settled := *base
	settled.Config = user.Config
	if terms, err = workflow.Admit(ctx, &settled, job); err != nil {
		return terms, err
	}
	g, err := guard.Open(ctx, user.Repo, user.Config)
	if err != nil {
		return terms, err
	}
	return terms, g.Admit(terms.Trust)
}

// Cast names the agent that would play each role, the main one first, or says why there is none.
func Cast(ctx context.Context, view *project.View, roles []string, opts Options) (map[string]string, error) {
	return castRoles(ctx, view, roles, opts)
}

// castRoles names an agent for each role, asking the user at most once.
func castRoles(ctx context.Context, view *project.View, roles []string, opts Options) (map[string]string, error) {
	settings, cast := view.Config.Merged().Agents, map[string]string{}
	for _, role := range roles {
		choice := opts
		if role != roles[0] {
			choice.Agent = cmp.Or(settings.Roles[role], opts.Agent, settings.Default, cast[roles[0]])
		}
		name, _, err := chooseAgent(ctx, view, role, choice)
		if err != nil {
			return nil, err
		}
		cast[role] = name
	}
	return cast, nil
}

// summarise shortens a request to the subject of a run.
func summarise(request string) string {
	const most = 60
	subject := []rune(plain.Text(strings.Join(strings.Fields(request), " ")))
	if len(subject) > most {
		return string(subject[:most-1]) + "…"
	}
	return string(subject)
}
