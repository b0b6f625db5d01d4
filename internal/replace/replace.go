// Package replace writes a project's files so that a full disk changes none of
// them, and a crash leaves each one whole. It never writes outside the project.
package replace

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"time"

	"github.com/gofrs/flock"
)

// Edit is one file as it is to be.
type Edit struct {
	File       string // relative to the project root, with "/"
	Text       []byte // nil removes the file
	Executable *bool  // nil keeps it as it is
}

// stagingSuffix is always the same, so that writing a file again clears what a crash left beside it.
const stagingSuffix = ".lintel-new"

// Files makes the edits in order, once every new text is safely on the disk beside its file.
func Files(folder string, edits ...Edit) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	defer exclude(folder)()
	defer func() {
		for _, edit := range edits {
			_ = root.Remove(edit.File + stagingSuffix)
		}
	}()
	for _, each := range []func(*os.Root, Edit) error{stage, commit} {
		for _, edit := range edits {
			if err := each(root, edit); err != nil {
				if failure, named := errors.AsType[*fs.PathError](err); named {
					err = failure.Err
				}
				return fmt.Errorf("cannot write %s: %w", edit.File, err)
			}
		}
	}
	return nil
}

// exclude keeps two writers from staging the same file, where the system can lock a folder.
func exclude(folder string) (release func()) {
	const patience = time.Minute // another program may hold it for reasons of its own
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(folder, flock.SetFlag(os.O_RDONLY))
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	return func() { _ = lock.Close() }
}

func stage(root *os.Root, edit Edit) error {
	if !fs.ValidPath(edit.File) {
		return fs.ErrInvalid
	}
	if edit.Text == nil {
		return nil
	}
	if err := root.MkdirAll(path.Dir(edit.File), 0o777); err != nil {
		return err
	}
	earlier, err := root.Stat(edit.File)
	if err == nil && earlier.IsDir() {
		return errors.New("it is a folder")
	}
	_ = root.Remove(edit.File + stagingSuffix)
	file, err := root.OpenFile(edit.File+stagingSuffix, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err = setMode(file, earlier, edit.Executable); err == nil { // first, since the file may be private
		_, err = file.Write(edit.Text)
	}
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

func setMode(file *os.File, earlier fs.FileInfo, executable *bool) (err error) {
	if earlier == nil {
		if earlier, err = file.Stat(); err != nil {
			return err
		}
	}
	mode := earlier.Mode().Perm()
	if executable != nil {
		if mode &^= 0o111; *executable {
			mode |= mode & 0o444 >> 2 // for whoever may read it
		}
	}
	return file.Chmod(mode)
}

// commit also removes the folders that a removal leaves empty, as git does.
func commit(root *os.Root, edit Edit) error {
	if edit.Text != nil {
		return root.Rename(edit.File+stagingSuffix, edit.File)
	}
	if err := root.Remove(edit.File); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for folder := path.Dir(edit.File); folder != "." && root.Remove(folder) == nil; {
		folder = path.Dir(folder)
	}
	return nil
}
