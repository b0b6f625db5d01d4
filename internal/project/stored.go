package project

import (
	"bytes"
	"context"
	"io/fs"
	"path"
	"slices"

	"lintel/designdocs/loosening"
	"lintel/designdocs/projectgraph"
	"lintel/internal/config"
	"lintel/internal/git"
	"lintel/internal/paths"
)

// loadStored reads the settings and designs from a commit or the index.
func (v *View) loadStored(ctx context.Context, entries []git.Entry) error {
	v.files = overlay{texts: map[string][]byte{}}
	// These two come first, since they say what else is needed.
	err := v.fetch(ctx, entries, func(file string) bool { return file == config.ProjectFile || file == projectgraph.File })
	if err != nil {
		return err
	}
	v.Config, err = fromFiles(v, func(files fs.FS) (config.Config, error) {
		settings, _, err := config.Load(files)
		return settings, err
	})
	if err != nil {
		return err
	}
	designs, namesDocs := v.Config.Merged().Designs, bytes.Contains(v.files.texts[projectgraph.File], []byte("design_docs"))
	err = v.fetch(ctx, entries, func(file string) bool {
		// Below docs there may be a whole website, which only design_docs could reach into.
		if projectgraph.MayName(file) && !namesDocs && path.Dir(file) != path.Dir(projectgraph.File) && !paths.Within(file, designs) {
			return false
		}
		return v.concerns(file) || loosening.Guards(file)
	})
	if err != nil {
		return err
	}
	return v.loadDocuments()
}

func (v *View) fetch(ctx context.Context, entries []git.Entry, wanted func(file string) bool) error {
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry git.Entry) bool { return !wanted(entry.Path) })
	ids := make([]string, len(entries))
	for i, entry := range entries {
		ids[i] = entry.Blob
	}
	blobs, err := v.Repo.Blobs(ctx, ids)
	for _, entry := range entries {
		if text, read := blobs[entry.Blob]; read {
			v.files.texts[entry.Path] = text
		}
	}
	return err
}
