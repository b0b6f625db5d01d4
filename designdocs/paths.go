package designdocs

import (
	"iter"
	"slices"
	"strings"

	"lintel/internal/paths"
)

// parent is path.Dir for paths that are already clean, at a fraction of its cost.
func parent(path string) string {
	if slash := strings.LastIndexByte(path, '/'); slash >= 0 {
		return path[:slash]
	}
	return "."
}

// longestMatch finds path, or else the nearest folder around it.
func longestMatch[V any](byPath map[string]*V, path string) (string, *V) {
	for ; ; path = parent(path) {
		if found := byPath[path]; found != nil || path == "." {
			return path, found
		}
	}
}

// filesWithin yields the sorted files that are path or lie in it, without visiting the others.
func filesWithin(sorted []string, path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := 0
		if path != "." {
			if _, isFile := slices.BinarySearch(sorted, path); isFile && !yield(path) {
				return
			}
			start, _ = slices.BinarySearch(sorted, path+"/")
		}
		for _, file := range sorted[start:] {
			if !paths.Within(file, path) || !yield(file) {
				return
			}
		}
	}
}
