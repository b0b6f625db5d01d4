// Package lazy compiles a regular expression when it is first used, since a command needs few
// of them and compiling all would double the time to start. It never takes one from a user.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp has those methods of [regexp.Regexp] that Lintel uses, with the same meanings.
type Regexp struct{ compiled func() *regexp.Regexp }

var declared []*Regexp

// Compile is [regexp.MustCompile] for a package's variables. Nothing else may call it.
func Compile(expression string) *Regexp {
	r := &Regexp{sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })}
	declared = append(declared, r)
	return r
}

// CompileAll panics if any is malformed, and returns how many there are. A test calls it.
func CompileAll() int {
	for _, r := range declared {
		r.compiled()
	}
	return len(declared)
}
