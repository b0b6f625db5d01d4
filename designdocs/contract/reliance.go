package contract

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/internal/source"
)

// Reliance is a name that a contract uses and does not declare.
type Reliance struct {
	From  []string // the package or import path that it is taken from, in segments; none for a bare name
	Name  string
	At    source.Location
	Entry *Entry // nil in an import
}

func (b *block) reliances(entries []*Entry) (all []Reliance) {
	own := map[string]*facts.Decl{}
	for id := range b.Decls {
		if d := &b.Decls[id]; id > 0 && d.Owner == 0 {
			own[b.Text(d.Name)] = d
		}
	}
	for i := range b.Refs {
		ref := &b.Refs[i]
		r := Reliance{Name: b.Text(ref.Name), At: b.locate(b.RefSpan(ref)), Entry: entries[ref.From]}
		switch e := b.Exprs[ref.Expr]; e.Op {
		case facts.OpMember, facts.OpTypeMember:
			if r.From = b.origin(facts.ExprID(e.A), own); r.From != nil && b.Text(facts.NameID(e.B)) != "default" {
				all = append(all, r)
			}
		case facts.OpName, facts.OpTypeName:
			if own[r.Name] == nil && !b.Lang.CapitalsExport && !b.Lang.Predeclared[r.Name] {
				all = append(all, r)
			}
		}
	}
	return all
}

// origin spells out the module that an expression names, or returns nil.
func (b *block) origin(id facts.ExprID, own map[string]*facts.Decl) []string {
	switch e := b.Exprs[id]; e.Op {
	case facts.OpImport:
		return strings.FieldsFunc(b.Text(b.Imports[e.A].Spec), func(r rune) bool { return r == '/' || r == '.' })
	case facts.OpName, facts.OpTypeName:
		name := b.Text(facts.NameID(e.A))
		if d := own[name]; d == nil || d.Kind == facts.Alias && b.Exprs[d.Type].Op != facts.OpImport {
			return []string{name}
		} else if d.Kind == facts.Alias {
			return b.origin(d.Type, nil)
		}
	}
	return nil
}
