package lsp

import (
	"maps"
	"slices"
)

// Offered lists every request that the server answers, and then every command that it executes.
func Offered() (names []string) {
	for method, route := range new(server).newRoutes() {
		if route.isCall {
			names = append(names, method)
		}
	}
	slices.Sort(names)
	return append(names, slices.Sorted(maps.Keys(commands))...)
}
