package design

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/plain"
	"lintel/internal/source"
)

// historyLine is the same whatever changed, so that two branches which each
// reach a revision add the same line, and git merges them.
const historyLine = "- r%d: the contract, acceptance or dependencies changed."

// Revise returns the text of a valid design at the given revision, with a line
// for it in History unless the author wrote one. Every other byte stays.
func (d *Document) Revise(revision int) ([]byte, error) {
	number := strconv.Itoa(revision)
	var splices []Splice
	if at := d.revisionAt; at != (source.Location{}) {
		splices = append(splices, Splice{at.Start.Line, at.Start.Byte, at.End.Byte, number})
	} else {
		// Above the module's id, which does not change, the line is next to no other branch's edit.
		line := d.Module.At.Start.Line
		splices = append(splices, Splice{Line: line, Text: plain.Indentation(d.lines[line]) + "revision: " + number + "\n"})
	}
	after, added := d.historyAddition(revision)
	text := d.Amend(append(splices, Splice{after, lineEnd, lineEnd, added})...)

	revised := Parse(d.file, text)
	if len(revised.Problems) > 0 || revised.Revision != revision || !slices.Equal(revised.Parts, d.Parts) {
		return nil, fmt.Errorf("%s is laid out so that its revision cannot be raised; set revision: %d and add a History line for r%[2]d yourself", d.file, revision)
	}
	return text, nil
}

// historyAddition returns what to add at the end of which line.
func (d *Document) historyAddition(revision int) (after int, added string) {
	s := cmp.Or(d.history, &section{lineRange: lineRange{end: len(d.lines)}})
	after = s.end - 1
	for d.lines[after] == "" {
		after--
	}
	added = "\n" + fmt.Sprintf(historyLine, revision)
	if d.history == nil {
		return after, "\n\n" + strings.Repeat("#", d.level) + " " + history + added
	}
	recorded := regexp.MustCompile(fmt.Sprintf(`^\W*r%d\b`, revision))
	if slices.ContainsFunc(d.lines[s.body:s.end], recorded.MatchString) {
		return after, ""
	}
	return after, added
}
