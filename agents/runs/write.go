package runs

import (
	"errors"
	"io/fs"
	"os"
	"path"
)

const stagingSuffix = ".lintel-new"

// Write stores edits in the project, never outside it. Every new text is staged
// beside its file first, so that a full disk or a read-only folder changes nothing.
func (s *Store) Write(edits []Edit) error {
	root, err := os.OpenRoot(s.repo.Root)
	if err != nil {
		return err
	}
	defer func() {
		for _, edit := range edits {
			_ = root.Remove(edit.File + stagingSuffix)
		}
		_ = root.Close()
	}()
	for _, edit := range edits {
		if edit.Text != nil {
			if err := stage(root, edit); err != nil {
				return err
			}
		}
	}
	for _, edit := range edits {
		if edit.Text != nil {
			err = root.Rename(edit.File+stagingSuffix, edit.File)
		} else {
			err = remove(root, edit.File)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func stage(root *os.Root, edit Edit) error {
	if err := root.MkdirAll(path.Dir(edit.File), 0o777); err != nil {
		return err
	}
	staged := edit.File + stagingSuffix
	if err := root.WriteFile(staged, edit.Text, 0o666); err != nil {
		return err
	}
	info, err := root.Stat(edit.File)
	if err != nil {
		if info, err = root.Stat(staged); err != nil {
			return err
		}
	}
	mode := info.Mode().Perm() &^ 0o111
	if edit.Executable {
		mode |= mode & 0o444 >> 2 // for whoever may read it
	}
	return root.Chmod(staged, mode)
}

// remove also removes the folders that the file leaves empty, as git does.
func remove(root *os.Root, file string) error {
	if err := root.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for folder := path.Dir(file); folder != "." && root.Remove(folder) == nil; {
		folder = path.Dir(folder)
	}
	return nil
}
