package project

import (
	"context"
	"fmt"
	"io/fs"
	"slices"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/projectgraph"
	"lintel/internal/confined"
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
