package design

import (
	"cmp"
	"strings"

	"lintel/internal/lazy"
	"lintel/internal/plain"
)

// entry is one top-level declaration of a contract, with the comments and decorators above it.
type entry struct {
	name  string
	lines []string
}

var (
	leadsIn   = lazy.Compile(`^(//|/\*|#|@)`)
	continues = lazy.Compile(`^[\s)\]{}|&>=.*]`)
	// The words before the first punctuation, with a Go method's receiver.
	declared = lazy.Compile(`^(func\s*\([^)]*\)\s*)?[^({\[<=:;]*`)
)

// splitEntries cuts code by its layout alone, so that it works in any language
// and on half-typed text. Every line lands in exactly one entry.
func splitEntries(code []string) []entry {
	var (
		entries   []entry
		open      entry
		inComment bool
	)
	margin := plain.Indentation(code[max(0, firstText(code))])
	for _, line := range code {
		text := strings.TrimPrefix(line, margin)
		if text != "" && !inComment && !continues.MatchString(text) {
			if open.name != "" {
				entries, open = append(entries, open), entry{}
			}
			if !leadsIn.MatchString(text) {
				open.name = cmp.Or(plain.Squeeze(declared.FindString(text)), "entry")
			}
		}
		inComment = (inComment || strings.HasPrefix(text, "/*")) && !strings.Contains(text, "*/")
		open.lines = append(open.lines, line)
	}
	open.name = cmp.Or(open.name, "comment")
	return append(entries, open)
}
