package ripple

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/internal/source"
)

// maxRelated bounds the uses that one diagnostic lists.
const maxRelated = 50

func (d *Diff) impacts(ctx context.Context, modules analysis.Modules) ([]finding.Finding, error) {
	var findings []finding.Finding
	search, links := newCriticalSearch(d.after, modules), d.links(modules.Relations)
	for _, c := range d.changes {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if c.kind == Added || c.inner || c.decl().ID == 0 || c.decl().Facts().Has(facts.Implicit) && c.kind != Signature {
			continue
		}
		f, raised := d.impact(c, search)
		if f, raised = d.withLinks(f, raised, c, links, modules); raised {
			findings = append(findings, f)
		}
	}
	return findings, nil
}

func (d *Diff) impact(c *change, search *criticalSearch) (f finding.Finding, raised bool) {
	f = finding.Finding{Code: finding.RippleImpact, Severity: finding.Information}
	uses := slices.DeleteFunc(slices.Clone(d.usesOf(c)), func(at use) bool { return at.From() == c.decl() })
	if c.kind == Body {
		home := search.owner(c.decl().Unit).ID
		f.Severity, uses = finding.Hint, slices.DeleteFunc(uses, func(at use) bool { return search.owner(at.Unit).ID == home })
	}
	if len(uses) == 0 {
		return f, false
	}
	if c.kind != Removed {
		f.At = d.placeOf(c.new[0])
	} else if f.At, raised = d.whereItStood(c.old[0]); !raised {
		return f, false
	}
	f.Message = d.headline(c) + "; " + describeUses(uses, c.gone())
	if c.kind == Body {
		f.Message += " outside its module"
	} else if critical := search.from(uses); critical != "" {
		f.Severity, f.Message = finding.Warning, f.Message+", reaching the critical module "+critical
	}
	if len(uses) > maxRelated {
		uses, f.Message = uses[:maxRelated], f.Message+fmt.Sprintf(" (the first %d are listed)", maxRelated)
	}
	for _, at := range uses {
		f.Related = append(f.Related, finding.Related{At: d.place(at.Use), Message: describeUse(d.after, at)})
	}
	return f, true
}

func (d *Diff) headline(c *change) string {
	if !c.gone() {
		part := "body"
		if c.kind == Signature {
			part = aspect(c.new[0])
		} else if kind := c.new[0].Facts().Kind; kind != facts.Function && kind != facts.Method {
			part = "definition"
		}
		return fmt.Sprintf("The %s of %s changed", part, d.after.QualifiedName(c.new[0]))
	}
	switch name := d.before.QualifiedName(c.old[0]); {
	case c.kind == Renamed:
		return fmt.Sprintf("%s was renamed to %s", name, c.new[0].Name())
	case c.movedTo.Unit != nil:
		return fmt.Sprintf("%s moved to %s", name, c.movedTo.Unit.Path)
	default:
		return name + " was removed"
	}
}

func describeUses(uses []use, remaining bool) string {
	verb := "it has"
	if remaining {
		verb = "it still has"
	}
	return fmt.Sprintf("%s %s in %s", verb, plain.Count(len(uses), "use"), plain.Count(usageIn(uses).Files, "file"))
}

func describeUse(s *analysis.Snapshot, at use) string {
	words := []string{map[facts.RefKind]string{
		facts.Use: "used", facts.Called: "called", facts.Imported: "imported",
		facts.Extends: "extended", facts.Implements: "implemented", facts.Assigned: "assigned", facts.Filled: "given a value",
	}[at.Ref().Kind]}
	if !at.Certain() {
		words = slices.Insert(words, 0, "possibly")
	}
	if from := at.From(); from.ID != 0 {
		words = append(words, "in", s.QualifiedName(from))
	}
	if at.through.Unit != nil {
		words = append(words, "through", throughWhat(s, at.through))
	}
	if at.route != "" {
		words = append(words, "through", at.route)
	}
	return strings.Join(words, " ")
}

func throughWhat(s *analysis.Snapshot, owner resolve.Decl) string {
	if owner.Facts().Has(facts.Prototype) {
		return "its declaration in " + owner.Unit.Path
	}
	if owner.Facts().Kind == facts.Class {
		return "base class " + s.QualifiedName(owner)
	}
	return strings.TrimSpace("interface " + s.QualifiedName(owner))
}

// whereItStood finds the place of a removed declaration in today's file, if that is still there.
func (d *Diff) whereItStood(old resolve.Decl) (source.Location, bool) {
	u := d.after.Unit(old.Unit.Path)
	if u == nil {
		return source.Location{}, false
	}
	line := old.Unit.Line(old.NameSpan().Start)
	for id := old.ID - 1; id > 0; id-- { // keep its distance from the last declaration before it that is still there
		above := resolve.Decl{Unit: old.Unit, ID: id}
		now, found := d.after.Declaration(above.Symbol(), u)
		if !found || now.Unit != u || above.Facts().Has(facts.Local) {
			continue
		}
		if end := above.Facts().Span.End; end <= old.Facts().Span.Start {
			line = u.Line(now.Facts().Span.End) + min(line-old.Unit.Line(end), 2)
			break
		}
		if id == old.Facts().Parent { // it was the first member
			line = min(u.Line(now.NameSpan().Start)+line-old.Unit.Line(above.NameSpan().Start), u.Line(now.Facts().Span.End))
			break
		}
	}
	start := u.Lines[min(line, len(u.Lines)-1)]
	return d.after.Locate(u, source.Span{Start: start, End: start}), true
}
