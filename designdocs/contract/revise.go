package contract

import (
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/designdocs/design"
	"lintel/internal/plain"
)

// Unmet returns the first entry of that name that the code lacks or contradicts.
func (v *Verdict) Unmet(name string) (Match, bool) {
	if i := slices.IndexFunc(v.Matches, func(m Match) bool { return m.Entry.Name == name && !m.Holds() }); i >= 0 {
		return v.Matches[i], true
	}
	return Match{}, false
}

// Revisions returns the ways to bring an unmet entry in line with the code, the smallest first: to take out
// or write anew its own lines, and then to write anew each type around it. The caller checks the result.
func (c *Contract) Revisions(document *design.Document, v *Verdict, unmet Match, graph *analysis.Snapshot, read func(file string) ([]byte, error)) (ways [][]design.Splice, err error) {
	for e := c.exported(unmet.Entry); e != nil; e = e.Parent {
		if c.sharesLines(e) {
			continue
		}
		var decls []resolve.Decl
		for _, m := range v.Matches {
			if m.Decl.Unit != nil && m.Entry.isWithin(e) {
				decls = append(decls, m.Decl)
			}
		}
		fences, err := Render(graph, decls, read)
		if err != nil {
			return nil, err
		}
		first, last := e.Whole.Start.Line, e.Whole.End.Line
		if len(decls) == 0 {
			ways = append(ways, document.Remove(first, last))
		}
		for _, text := range rendered(fences, e) {
			margin := plain.Indentation(document.Line(first))
			ways = append(ways, document.Replace(first, last, strings.ReplaceAll("\n"+text, "\n"+plain.Indentation(text), "\n"+margin)[1:]))
		}
	}
	return ways, nil
}

func (e *Entry) isWithin(outer *Entry) bool {
	return e != nil && (e == outer || e.Parent.isWithin(outer))
}

// sharesLines reports whether an entry's lines hold the name of another that is no part of it.
func (c *Contract) sharesLines(e *Entry) bool {
	return slices.ContainsFunc(c.Entries, func(other *Entry) bool {
		return !other.isWithin(e) && !other.isDefault() && e.Whole.Start.Line <= other.At.Start.Line && other.At.Start.Line <= e.Whole.End.Line
	})
}

// rendered returns the lines of each declaration in the fences that an entry stands for.
func rendered(fences []Fence, e *Entry) (texts []string) {
	for _, fence := range fences {
		lines := strings.Split(strings.Join(fence.Entries, "\n"), "\n")
		c := Parse("", []design.Block{{Label: fence.Label, Lines: lines}}, "")
		for _, twin := range c.Entries {
			if twin.facts().Key == e.facts().Key && !c.sharesLines(twin) {
				texts = append(texts, strings.Join(lines[twin.Whole.Start.Line:twin.Whole.End.Line+1], "\n"))
			}
		}
	}
	return texts
}

// IsIncidental reports whether an entry comes and goes with another: a key of a nameless type, or the "default" in a default export.
func (e *Entry) IsIncidental() bool { return e.inline || e.isDefault() }

func (e *Entry) isDefault() bool { return e.Name == "default" && e.facts().Kind == facts.Alias }

// exported returns the declaration that a default export is written in front of, or else e.
func (c *Contract) exported(e *Entry) *Entry {
	for _, other := range c.Entries {
		if e.isDefault() && other != e && other.Parent == nil && other.At.Start.Line == e.At.Start.Line {
			return other
		}
	}
	return e
}
