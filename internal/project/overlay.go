package project

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing/fstest"

	"lintel/designdocs/loosening"
	"lintel/internal/config"
	"lintel/internal/git"
)

// overlay is the project's files with some texts laid over them.
type overlay struct {
	root  string            // "" where the texts are all there is
	texts map[string][]byte // nil for a deleted file; replaced, never changed
}

// read calls use with a file system that reaches nothing outside the project.
func (o overlay) read(use func(fs.FS)) error {
	files := layered{upper: fstest.MapFS{}, lower: fstest.MapFS{}, texts: o.texts}
	for name, text := range o.texts {
		if text != nil {
			files.upper[name] = &fstest.MapFile{Data: text}
		}
	}
	if o.root != "" {
		root, err := os.OpenRoot(o.root)
		if err != nil {
			return err
		}
		defer func() { _ = root.Close() }()
		files.lower = root.FS()
	}
	use(files)
	return nil
}

type layered struct {
	upper fstest.MapFS
	lower fs.FS
	texts map[string][]byte
}

// layerOf returns the layer that answers for a name.
func (l layered) layerOf(name string) fs.FS {
	if _, laidOver := l.texts[name]; laidOver {
		return l.upper
	}
	if _, err := fs.Lstat(l.lower, name); errors.Is(err, fs.ErrNotExist) {
		return l.upper // which may have a new folder
	}
	return l.lower
}

func (l layered) Open(name string) (fs.File, error)     { return l.layerOf(name).Open(name) }
func (l layered) Stat(name string) (fs.FileInfo, error) { return fs.Stat(l.layerOf(name), name) }

func (l layered) ReadDir(name string) ([]fs.DirEntry, error) {
	below, err := fs.ReadDir(l.lower, name)
	above, _ := l.upper.ReadDir(name)
	if err != nil && (above == nil || !errors.Is(err, fs.ErrNotExist)) {
		return nil, err
	}
	byName := map[string]fs.DirEntry{}
	for _, entry := range slices.Concat(below, above) {
		if text, laidOver := l.texts[strings.TrimPrefix(name+"/", "./")+entry.Name()]; !laidOver || text != nil {
			byName[entry.Name()] = entry
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) }), nil
}

// stage makes a view show the index in place of the working tree.
func (p *Project) stage(ctx context.Context, view *View) error {
	entries, err := p.repo.Staged(ctx)
	if err != nil {
		return err
	}
	if view.Graph, err = p.workspace.Stored(ctx, view.Graph, entries); err != nil {
		return err
	}
	return view.loadStored(ctx, entries)
}

// loadStored reads the settings and designs from a commit or the index.
func (v *View) loadStored(ctx context.Context, entries []git.Entry) error {
	v.files = overlay{texts: map[string][]byte{}}
	isSettings := func(file string) bool { return file == config.ProjectFile }
	isDocument := func(file string) bool { return v.concerns(file) || loosening.Guards(file) }
	// The settings come first, since they say where the designs are.
	for _, wanted := range []func(string) bool{isSettings, isDocument} {
		var ids []string
		for _, entry := range entries {
			if wanted(entry.Path) {
				ids = append(ids, entry.Blob)
			}
		}
		blobs, err := v.Repo.Blobs(ctx, ids)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if text, read := blobs[entry.Blob]; read && wanted(entry.Path) {
				v.files.texts[entry.Path] = text
			}
		}
		if err := v.loadDocuments(); err != nil {
			return err
		}
	}
	return nil
}
