package lsp

import (
	"os"
	"path/filepath"

	"lintel/internal/paths"
)

// spelling says how the client names a folder that it reaches through a link.
type spelling struct{ client, resolved string }

// spellingOf extends the client's name for a folder as far towards root as it holds.
func spellingOf(folder, root string) spelling {
	s := spelling{folder, resolveLinks(folder)}
	for s.resolved != root && s.client != filepath.Dir(s.client) && resolveLinks(filepath.Dir(s.client)) == filepath.Dir(s.resolved) {
		s = spelling{filepath.Dir(s.client), filepath.Dir(s.resolved)}
	}
	return s
}

// respell gives a resolved path the name that the client knows best.
func respell(path string, spellings []spelling) string {
	var best spelling
	for _, s := range spellings {
		if paths.Inside(path, s.resolved) && len(s.resolved) > len(best.resolved) {
			best = s
		}
	}
	return filepath.Join(best.client, path[len(best.resolved):])
}

// resolveLinks follows the links in a path whose end may not exist yet.
func resolveLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolveLinks(parent), filepath.Base(path))
	}
	return path
}

// existingFolder returns path or the nearest folder around it that exists.
func existingFolder(path string) string {
	for path != filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			break
		}
		path = filepath.Dir(path)
	}
	return path
}
