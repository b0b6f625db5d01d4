package agents

import "strings"

// Overstepped reports whether a problem of a step or run is that an agent changed what its role may not.
func Overstepped(problem string) bool {
	return strings.Contains(problem, ", which only a person changes; put it back") || strings.HasSuffix(problem, " in a job that may only read")
}
