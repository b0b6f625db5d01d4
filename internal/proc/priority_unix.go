//go:build unix

package proc

// niceness leaves a process about a quarter of a core that another wants too.
const niceness = 5
