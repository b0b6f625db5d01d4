// Package paths says whether one path lies in another. It goes by their names
// alone: it never looks at the disk, so whoever cares about links resolves them first.
package paths

import (
	"path/filepath"
	"strings"
)

// Within reports whether a clean path with "/" is folder or lies in it; "." holds them all. It serves for module ids too.
func Within(path, folder string) bool {
	rest, found := strings.CutPrefix(path, folder)
	return folder == "." || found && (rest == "" || rest[0] == '/')
}

// Inside is [Within] for the system's own paths.
func Inside(path, folder string) bool {
	_, inside := From(folder, path)
	return inside
}

// From returns the way from a folder to a path that is [Inside] it, with the system's separator.
func From(folder, path string) (rest string, inside bool) {
	rest, err := filepath.Rel(folder, path)
	if err != nil || !filepath.IsLocal(rest) {
		return "", false
	}
	return rest, true
}
