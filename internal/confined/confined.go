// Package confined reads a folder that someone else may have filled. It never
// follows a link out of that folder, as os.DirFS would.
package confined

import (
	"io/fs"
	"os"
)

// FS is the files under a folder. It holds nothing open.
type FS string

// Open implements fs.FS.
func (dir FS) Open(name string) (fs.File, error) { return in(dir, name, fs.FS.Open) }

// Stat implements fs.StatFS. It does not open the file, which could be a pipe.
func (dir FS) Stat(name string) (fs.FileInfo, error) { return in(dir, name, fs.Stat) }

func in[T any](dir FS, name string, use func(fs.FS, string) (T, error)) (none T, err error) {
	root, err := os.OpenRoot(string(dir))
	if err != nil {
		return none, err
	}
	defer func() { _ = root.Close() }()
	return use(root.FS(), name)
}
