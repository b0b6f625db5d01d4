package designdocs

import (
	"maps"
	"slices"
)

// Holding lists the broken designs whose paths come from an earlier version, and are not those that a fresh start would give them.
func (s *Set) Holding() (files []string) {
	held := map[*Design][]string{}
	for _, path := range slices.Sorted(maps.Keys(s.byPath)) {
		if d := s.byPath[path]; len(d.Paths) == 0 {
			held[d] = append(held[d], path)
		}
	}
	for d, paths := range held {
		if !slices.Equal(paths, slices.Sorted(slices.Values(s.likelyPaths(d, nil)))) {
			files = append(files, d.File)
		}
	}
	return files
}
