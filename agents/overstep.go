package agents

import "strings"

// Problems are kept as text, so these words are how an overstep is known.
const (
	// PersonsOwn follows what a file is, in the problem that an agent changed it.
	PersonsOwn   = ", which only a person changes; put it back as it was"
	inReadingJob = " in a job that may only read"
)

// Overstepped reports whether a problem of a step or run is that an agent changed what its role may not.
func Overstepped(problem string) bool {
	return strings.Contains(problem, PersonsOwn) || strings.HasSuffix(problem, inReadingJob)
}
