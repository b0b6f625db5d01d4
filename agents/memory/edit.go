package memory

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"lintel/internal/lazy"
)

func (x *Index) replace(start, end int, lines ...string) {
	namesake := x.Namesake
	*x = *Parse(x.page.Replace(start, end, lines...))
	x.Namesake = namesake
}

// Add puts an entry at the end of its section, unless its text is there already.
func (x *Index) Add(e Entry) error {
	if _, present := x.Find(e.ID); present {
		return nil
	}
	if len(x.Entries) >= MaxEntries {
		return ErrFull
	}
	return x.insert(e, e.bullet())
}

func (x *Index) insert(e Entry, lines ...string) error {
	if len(bytes.TrimSpace(x.text)) == 0 {
		x.replace(0, len(x.page.Lines), strings.Split(strings.TrimSpace(newFile), "\n")...)
	}
	before := *x
	at, found := x.endOfSection(e.Kind)
	switch {
	case !found:
		lines = slices.Concat([]string{"", "## " + headingOf(e.Kind), ""}, lines)
	case !slices.ContainsFunc(x.Entries, func(other Entry) bool { return other.end == at }) && !bulletMark.MatchString(x.page.Lines[at-1]):
		lines = append([]string{""}, lines...)
	}
	x.replace(at, at, lines...)
	if _, readable := x.Find(e.ID); !readable {
		*x = before
		return fmt.Errorf("%s:%d: an entry added here would not be read; close the comment or fence that is open above", File, at)
	}
	return nil
}

func headingOf(kind Kind) (heading string) {
	for _, section := range sections {
		if heading = section.heading; section.kind == kind {
			break
		}
	}
	return heading
}

// endOfSection returns the line after the last entry under a kind's own heading, or after its last text, or else the file's.
func (x *Index) endOfSection(kind Kind) (line int, found bool) {
	headings := x.page.Headings
	for i, h := range headings {
		if named, is := kindOf(h.Title); !is || named != kind || x.isTitle(h) {
			continue
		}
		end := h.End
		if i+1 < len(headings) {
			end = headings[i+1].Line
		}
		line = x.page.LastText(end)
		for _, e := range x.Entries {
			if h.Line < e.Line && e.Line <= end {
				line = e.end
			}
		}
		return line, true
	}
	return x.page.LastText(len(x.page.Lines)), false
}

// Remove takes out entries of this index.
func (x *Index) Remove(entries ...Entry) {
	entries = slices.SortedFunc(slices.Values(entries), func(a, b Entry) int { return b.Line - a.Line })
	for _, e := range slices.CompactFunc(entries, func(a, b Entry) bool { return a.Line == b.Line }) {
		x.replace(e.Line-1, e.end)
	}
}

var demotedTag = lazy.Compile(`(?i)\s+demoted\b`)

// SetDemoted marks or unmarks an entry. Its words and other tags stay as they are written.
func (x *Index) SetDemoted(id string, demoted bool) {
	e, present := x.Find(id)
	if !present || e.Demoted == demoted {
		return
	}
	lines := slices.Clone(x.page.Lines[e.Line-1 : e.end])
	last := &lines[len(lines)-1]
	text, tags := *last, ""
	if found := tagComment.FindStringSubmatchIndex(text); found != nil {
		text, tags = text[:found[0]], strings.TrimRight(demotedTag.ReplaceAllString(text[found[2]:found[3]], ""), " ")
	}
	if demoted {
		tags += " demoted"
	}
	*last = text + " <!-- lintel:" + tags + " -->"
	x.replace(e.Line-1, e.end, lines...)
	if e, _ = x.Find(id); e.Demoted != demoted { // it is struck out
		e.Demoted = false
		x.replace(e.Line-1, e.end, e.bullet())
	}
}

// Merge makes in ours the changes to entries between base and theirs; nil is an absent file. Where both changed an entry,
// ours stands. It is not clean only if ours ends inside a comment or fence.
func Merge(base, ours, theirs []byte) (merged []byte, clean bool) {
	was, result, wanted := Parse(base), Parse(ours), Parse(theirs)
	for _, old := range was.Entries {
		_, kept := wanted.Find(old.ID)
		if e, present := result.Find(old.ID); present && !kept {
			result.Remove(e)
		}
	}
	for _, e := range wanted.Entries {
		old, known := was.Find(e.ID)
		switch _, present := result.Find(e.ID); {
		case known && old.Demoted != e.Demoted:
			result.SetDemoted(e.ID, e.Demoted)
		case !known && !present && result.insert(e, wanted.page.Lines[e.Line-1:e.end]...) != nil:
			return nil, false
		}
	}
	return result.text, true
}
