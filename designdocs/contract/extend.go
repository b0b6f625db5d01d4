package contract

import (
	"slices"
	"strings"

	"lintel/designdocs/design"
	"lintel/internal/lazy"
	"lintel/internal/plain"
)

// Extend returns the splices that add to a design what a rendered fence has and
// its contract lacks: a member inside its type, and the rest at the end.
func (c *Contract) Extend(document *design.Document, fence Fence) (splices []design.Splice) {
	lines := strings.Split(strings.Join(fence.Entries, "\n"), "\n")
	var outside []string
	var owners []*Entry
	inside := map[*Entry][]string{}
	for _, e := range Parse("", []design.Block{{Label: fence.Label, Lines: lines}}, "").Entries {
		text := e.within(strings.Join(lines[e.Whole.Start.Line:e.Whole.End.Line+1], "\n"))
		switch owner := c.twin(e.Parent); {
		case c.twin(e) != nil, e.inline, e.Parent != nil && (owner == nil || e.Parent.At.Start.Line == e.At.Start.Line):
		case e.Parent == nil:
			if !slices.Contains(outside, text) {
				outside = append(outside, text)
			}
		case !slices.ContainsFunc(inside[owner], func(other string) bool { return strings.Contains(other, text) }):
			if inside[owner] = append(inside[owner], text); len(inside[owner]) == 1 {
				owners = append(owners, owner)
			}
		}
	}
	for _, owner := range owners {
		splices = append(splices, c.addMembers(document, owner, strings.Join(inside[owner], "\n")))
	}
	if len(outside) > 0 {
		splices = append(splices, Append(document, fence.Label, strings.Join(outside, "\n\n")))
	}
	return splices
}

// Append returns the splice that adds code to the last fence in its language, or else in a new one.
func Append(document *design.Document, label, code string) design.Splice {
	for _, fence := range slices.Backward(document.Blocks) {
		if slices.Equal(extensions[fence.Label], extensions[label]) {
			return document.After(fence.Line+len(fence.Lines)-1, "\n"+code)
		}
	}
	return document.NewFence(label, code)
}

// twin finds the entry that declares what one from another contract does.
func (c *Contract) twin(other *Entry) *Entry {
	for _, e := range c.Entries {
		if other != nil && e.facts().Key == other.facts().Key {
			return e
		}
	}
	return nil
}

// Entry returns the first entry of that name, like Cart.Total, or nil.
func (c *Contract) Entry(name string) *Entry {
	if i := slices.IndexFunc(c.Entries, func(e *Entry) bool { return e.Name == name }); i >= 0 {
		return c.Entries[i]
	}
	return nil
}

var emptyBody = lazy.Compile(`(:\s*(\.\.\.|pass)?)?$`)

func (c *Contract) addMembers(document *design.Document, owner *Entry, members string) design.Splice {
	if i := slices.IndexFunc(c.Entries, func(e *Entry) bool { return e.Parent == owner }); i >= 0 && c.Entries[i].At.Start.Line > owner.At.Start.Line {
		margin := plain.Indentation(document.Line(c.Entries[i].At.Start.Line))
		members = strings.ReplaceAll("\n"+members, "\n"+plain.Indentation(members), "\n"+margin)[1:]
	}
	last := owner.Whole.End.Line
	line := document.Line(last)
	switch brace := strings.LastIndexByte(line[:min(len(line), owner.Whole.End.Byte)], '}'); {
	case owner.block.Lang.OpenClasses && last == owner.At.Start.Line:
		return design.Splice{Line: last, Start: emptyBody.FindStringIndex(line)[0], End: len(line), Text: ":\n" + members}
	case owner.block.Lang.OpenClasses, brace < 0:
		return document.After(last, members)
	case strings.TrimSpace(line[:brace]) == "":
		return document.After(last-1, members)
	default:
		return design.Splice{Line: last, Start: brace, End: brace, Text: "\n" + members + "\n" + plain.Indentation(line)}
	}
}
