package project

import (
	"os"
	"path"
	"path/filepath"

	"lintel/designdocs/projectgraph"
	"lintel/internal/config"
	"lintel/internal/paths"
)

// nestedProject names the settings or graph of a folder between dir and root, which someone working there may expect to apply.
func nestedProject(root, dir string) string {
	dir, _ = filepath.Abs(dir)
	dir, _ = filepath.EvalSymlinks(dir)
	inside, local := paths.From(root, dir)
	if !local {
		return ""
	}
	for folder := filepath.ToSlash(inside); folder != "."; folder = path.Dir(folder) {
		for _, file := range []string{config.ProjectFile, projectgraph.File} {
			if _, err := os.Stat(filepath.Join(root, folder, file)); err == nil {
				return path.Join(folder, file)
			}
		}
	}
	return ""
}
