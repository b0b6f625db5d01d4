package project

import (
	"io/fs"

	"lintel/designdocs"
	"lintel/designdocs/layout"
	"lintel/designdocs/projectgraph"
	"lintel/internal/yamlfile"
)

// Sync works out the project graph as it should now be. With prune, hand-written paths that are gone go too.
func (v *View) Sync(prune bool) (synced projectgraph.Synced, err error) {
	err = v.reading(func(files fs.FS) (err error) {
		synced, err = layout.Sync(files, v.Graph, v.Designs, prune)
		return err
	})
	return synced, err
}

// SyncOnSave returns what a server should write after a file is saved: nothing, unless the settings
// ask for it and the project has a graph that is out of date and not being edited.
func (v *View) SyncOnSave() ([]designdocs.Write, error) {
	if !v.Config.Merged().Sync.OnSave || v.Unsaved()[projectgraph.File] != nil {
		return nil, nil
	}
	if v.reading(func(files fs.FS) error { _, err := fs.Stat(files, projectgraph.File); return err }) != nil {
		return nil, nil
	}
	synced, err := v.Sync(false)
	if err != nil || !synced.Changed {
		return nil, err
	}
	return []designdocs.Write{{File: projectgraph.File, Text: synced.Text}}, nil
}

// reading calls use with the project's files, unless its settings are broken and so may hide its designs.
func (v *View) reading(use func(fs.FS) error) (err error) {
	if len(v.configFindings) > 0 {
		return yamlfile.Failure(v.configFindings[0])
	}
	if unreadable := v.files.read(func(files fs.FS) { err = use(files) }); unreadable != nil {
		return unreadable
	}
	return err
}
