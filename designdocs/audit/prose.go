package audit

import (
	"path"
	"slices"
	"strings"

	"lintel/designdocs/design"
	"lintel/designdocs/page"
	"lintel/internal/lazy"
)

var historyName = lazy.Compile(`(?i)^(change(s|log)|history|news|release.?notes|releases|L4_[MO]\d\d)([_.-]|$)`)

// isHistory reports whether a document records the past, so that it only grows and may be out of date.
func isHistory(file string) bool {
	return historyName.MatchString(path.Base(file)) || strings.HasPrefix(file, "docs/changes/")
}

var reminder = lazy.Compile(`(?m)\b((?:TODO|FIXME|TBD)\b) *(?:[:：(]|[ \r]*$)|^[ |]*((?:TODO|FIXME|TBD)\b)|` +
	`(?:^|[|\[(]) *((?i:placeholder))[ \r.]*(?:$|[|\])])|(?:状态|[Ss]tatus)[:： ]+(⏳)|(\{\{[A-Z_]+\}\})`)

// reminderWords spare most lines the expression, which costs more than parsing does.
var reminderWords = []string{"TODO", "FIXME", "TBD", "laceholder", "PLACEHOLDER", "⏳", "{{"}

// remindersIn finds the marks of unfinished writing. A sentence that merely mentions one is not such a mark.
func remindersIn(p *page.Page) (marks []page.Mark) {
	offset := 0
	for line := range strings.Lines(string(p.Prose)) {
		if slices.ContainsFunc(reminderWords, func(word string) bool { return strings.Contains(line, word) }) {
			for _, match := range reminder.FindAllStringSubmatchIndex(line, -1) {
				for group := range slices.Chunk(match[2:], 2) {
					if start, end := group[0], group[1]; start >= 0 {
						marks = append(marks, page.Mark{Text: line[start:end], Span: span(offset+start, offset+end)})
					}
				}
			}
		}
		offset += len(line)
	}
	return marks
}

func (c *checker) skeletons() {
	if len(c.pages) == 0 {
		c.skip(noDocuments)
	}
	for _, p := range c.pages {
		if isHistory(p.File) || c.Designs.DesignAt(p.File) != nil { // the gate judges designs
			continue
		}
		for _, mark := range p.reminders() {
			c.report(Warn, p.Locate(mark.Span), "%s marks this as unfinished", mark.Text)
		}
		// Only a short page can be empty, and this runs as one is typed.
		if len(p.reminders()) == 0 && len(p.Text) < 2<<10 && !design.SaysSomething(string(p.Text)) {
			c.report(Warn, whole(p.File), "this document says nothing yet")
		}
	}
}

const maxLines = 300

func (c *checker) experience() {
	if len(c.pages) == 0 {
		c.skip(noDocuments)
	}
	for _, p := range c.pages {
		if isHistory(p.File) {
			continue
		}
		// A design is one file, however large its contract.
		if length := p.LastText(len(p.Lines)); length > maxLines && c.Designs.DesignAt(p.File) == nil {
			c.report(Warn, whole(p.File), "this document has %d lines; split it into pages of at most %d", length, maxLines)
		}
		for _, line := range p.BareFences {
			c.report(Warn, p.LocateLine(line), "name the language of this code block, or call it text")
		}
	}
}
