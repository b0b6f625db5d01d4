package agents

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"lintel/agents/runs"
	"lintel/internal/project"
)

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
		if cast, err = Cast(ctx, view, workflows[run.Workflow].Roles, opts); err != nil {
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
