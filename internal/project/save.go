package project

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/projectgraph"
	"lintel/internal/confined"
	"lintel/internal/userdirs"
)

// Save takes a turn to store what was worked out from this view. It stores nothing
// if that would overwrite a change to the project graph that the view has not seen.
func (v *View) Save(ctx context.Context, writes ...designdocs.Write) error {
	return TakeTurn(ctx, v.Repo.Root, func() error {
		if slices.ContainsFunc(writes, func(w designdocs.Write) bool { return w.File == projectgraph.File }) {
			onDisk, _ := fs.ReadFile(confined.FS(v.Repo.Root), projectgraph.File) // one that has gone differs too
			if !analysis.SameText(onDisk, v.Designs.GraphText()) {
				return fmt.Errorf("nothing was written, because %s changed in the meantime; try again", projectgraph.File)
			}
		}
		return designdocs.Save(v.Repo.Root, writes...)
	})
}

// TakeTurn runs change while no other process is changing a checkout's records. Where the
// state folder cannot be written, as in some agents' sandboxes, it runs without waiting.
func TakeTurn(ctx context.Context, root string, change func() error) error {
	if state, err := userdirs.State(); err == nil && os.MkdirAll(filepath.Join(state, "locks"), 0o700) == nil {
		lock := flock.New(filepath.Join(state, "locks", "records-"+userdirs.Key(root)))
		if locked, _ := lock.TryLockContext(ctx, 20*time.Millisecond); locked {
			defer func() { _ = lock.Unlock() }()
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return change()
}
