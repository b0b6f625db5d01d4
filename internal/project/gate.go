package project

import (
	"context"
	"io/fs"
	"slices"

	"lintel/designdocs"
	"lintel/internal/finding"
)

func (v *View) gateFindings(ctx context.Context, changes designdocs.Changes) ([]finding.Finding, error) {
	if len(v.Designs.Designs()) > 0 { // on all cores, rather than file by file as the gate asks
		if _, err := v.Graph.LinkAll(ctx); err != nil {
			return nil, err
		}
	}
	return v.Designs.Gate(v.Graph, changes), ctx.Err()
}

// Amend returns a design with a dependency or a symbol added.
func (v *View) Amend(fix designdocs.Fix) (amended designdocs.Write, err error) {
	if unreadable := v.files.read(func(files fs.FS) {
		amended, err = v.Designs.Amend(fix, v.Graph, func(file string) ([]byte, error) { return fs.ReadFile(files, file) })
	}); unreadable != nil {
		return amended, unreadable
	}
	return amended, err
}

// releaseSaved ends the allowance made for a half-typed design once it is saved, so that the editor agrees with `check`.
func (v *View) releaseSaved() error {
	holding := v.Designs.Holding()
	if len(holding) == 0 {
		return nil
	}
	unsaved := v.Unsaved()
	if !slices.ContainsFunc(holding, func(file string) bool { return unsaved[file] == nil }) {
		return nil
	}
	return v.files.read(func(files fs.FS) {
		v.Designs = designdocs.Load(files, v.Config.Merged())
		v.Modules = v.Designs.Modules()
	})
}

// reloadDesigns is loadDocuments, and spares all other reading if only designs changed, as while one is typed.
func (v *View) reloadDesigns(changed []string) error {
	for _, file := range changed {
		if v.Designs.DesignAt(file) == nil {
			return v.loadDocuments()
		}
	}
	return v.files.read(func(files fs.FS) {
		v.Designs = v.Designs.Reload(files, v.Config.Merged(), changed...)
		v.Modules = v.Designs.Modules()
	})
}
