package agents

import (
	"context"
	"errors"
	"slices"

	"lintel/agents/gateway"
	"lintel/agents/runs"
	"lintel/agents/trust"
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
	cast, err := Cast(ctx, view, workflows[job.Workflow].Roles, opts)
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

// launch has this process execute the run, or with opts.Detach another. Either then calls finish.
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

// finish ends a run, and then sends its result out, unless it has an owner to speak for it.
func finish(ctx context.Context, root string, store *runs.Store, workspace *runs.Workspace, failure error) (*runs.Run, error) {
	err := workspace.Finish(ctx, failure)
	run := workspace.Record()
	if run.Owner != "" {
		return run, err
	}
	if troubles := gateway.Post(gateway.Ended(root, run)); len(troubles) > 0 {
		note := func(run *runs.Run) { run.Notes = slices.Concat(run.Notes, troubles) }
		if store.Amend(run, note) != nil { // it has been resumed or discarded already
			note(run)
		}
	}
	return run, err
}

// summarise shortens a request to the subject of a run.
func summarise(request string) string { return plain.Clip(plain.Text(plain.Squeeze(request)), 60) }
