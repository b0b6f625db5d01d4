package agents

import (
	"context"
	"fmt"
	"path/filepath"

	"lintel/agents/runs"
	"lintel/internal/git"
	"lintel/internal/project"
)

// detach returns once another process has the run.
func detach(ctx context.Context, root string, workspace *runs.Workspace) error {
	return workspace.HandOff(ctx, func() error {
		if err := Spawn(root, filepath.Join(workspace.Dir, "errors.txt"), workArgument, root, workspace.ID); err != nil {
			return fmt.Errorf("run %s could not be detached: %w", workspace.ID, err)
		}
		return nil
	})
}

// work is what that process does.
func work(ctx context.Context, root, id string) error {
	repo, err := git.Open(ctx, root)
	if err != nil {
		return err
	}
	store, err := runs.Open(ctx, repo)
	if err != nil {
		return err
	}
	workspace, err := store.Reopen(id)
	if err != nil {
		return err
	}
	ready()
	_, err = finish(ctx, root, store, workspace, takeOver(ctx, root, store, workspace))
	return err
}

func takeOver(ctx context.Context, root string, store *runs.Store, workspace *runs.Workspace) error {
	p, err := project.Open(ctx, root, project.Options{})
	if err != nil {
		return err
	}
	p.Close() // its views stay usable
	views := newViews(p.View(), store, workspace.Objects, "")
	if err := readmit(ctx, views, workspace.Record()); err != nil { // the settings were read anew
		return err
	}
	return execute(ctx, views, workspace, Options{Detach: true})
}
