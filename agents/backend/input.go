package backend

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Input holds a tool call's arguments, under the names that its agent uses.
type Input map[string]any

// Texts returns the arguments of those names that hold text.
func (in Input) Texts(names ...string) []string {
	var values []string
	for _, name := range names {
		if value, _ := in[name].(string); value != "" {
			values = append(values, value)
		}
	}
	return values
}

// Paths returns the files and folders that the arguments name.
func (in Input) Paths() []string {
	return in.Texts("file_path", "filePath", "notebook_path", "path", "dir_path")
}

// GlobRoots returns the folder that a file pattern starts in, if the pattern itself leads out of where the search starts.
func (in Input) GlobRoots() []string {
	var roots []string
	for _, pattern := range in.Texts("pattern") {
		base, _ := doublestar.SplitPattern(filepath.ToSlash(pattern))
		if filepath.IsAbs(base) || strings.HasPrefix(base, "~") {
			roots = append(roots, base)
		} else if slices.Contains(strings.Split(base, "/"), "..") {
			roots = append(roots, strings.Join(append(in.Paths(), base), "/"))
		}
	}
	return roots
}
