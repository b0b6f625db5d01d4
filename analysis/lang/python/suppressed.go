package python

import (
	"regexp"
	"slices"
	"strings"

	"lintel/analysis/syntax"
)

var suppression = regexp.MustCompile(`# *type: *ignore\[[^]\n]*\b(?:call-arg|attr-defined)\b`)

// excuseSuppressed marks the references on lines that tell the type checker to accept a misfit or a missing name.
func (x *extractor) excuseSuppressed(root syntax.Node) {
	text, offset := root.Text(), int(root.Span().Start)
	if !strings.Contains(text, "ignore[") {
		return
	}
	type line struct{ start, end int }
	var lines []line
	for _, comment := range suppression.FindAllStringIndex(text, -1) {
		lines = append(lines, line{offset + strings.LastIndexByte(text[:comment[0]], '\n') + 1, offset + comment[0]})
	}
	for i := range x.Refs {
		at := int(x.Refs[i].Start)
		next, _ := slices.BinarySearchFunc(lines, at, func(l line, at int) int { return l.end - at })
		x.Refs[i].Guarded = x.Refs[i].Guarded || next < len(lines) && lines[next].start <= at
	}
}
