package designdocs

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write is a file to store, on disk with Save or in an editor's buffer.
type Write struct {
	File string // relative to the project root, with "/"
	Text []byte
}

// Save stores each file atomically. It follows no path or link out of root.
func Save(root string, writes ...Write) error {
	project, err := os.OpenRoot(root)
	if err != nil {
		return err
	}
	defer func() { _ = project.Close() }()
	for _, write := range writes {
		if err := save(project, write); err != nil {
			return fmt.Errorf("cannot write %s: %w", write.File, err)
		}
	}
	return nil
}

func save(project *os.Root, write Write) error {
	name, err := filepath.Localize(write.File)
	if err != nil {
		return err
	}
	if err := project.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	mode := fs.FileMode(0o644)
	if info, err := project.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	if err := atomic.WriteFile(filepath.Join(project.Name(), name), bytes.NewReader(write.Text)); err != nil {
		return err
	}
	return project.Chmod(name, mode) // a new file starts out private
}
