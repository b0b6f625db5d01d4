package project

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing/fstest"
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
