package resolve

import (
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
)

// globalScope stands for the names that ambient declarations put in scope everywhere.
const globalScope = 1

func (p *Program) globalsNamed(name uint64) []Decl {
	p.globalsOnce.Do(func() {
		p.globals = map[uint64][]Decl{}
		for _, u := range p.units {
			for d := range u.globals {
				p.globals[d.nameHash()] = append(p.globals[d.nameHash()], d)
			}
		}
	})
	return p.globals[name]
}

func (u *Unit) globals(yield func(Decl) bool) {
	for id := 0; u.HasGlobals && id < len(u.Decls); id++ {
		if u.Decls[id].Has(facts.Global) && !yield(Decl{u, facts.DeclID(id)}) {
			return
		}
	}
}

func (r *resolver) globals(name uint64, accept func(*facts.Decl) bool) []Decl {
	r.dependOn(globalScope, name)
	return slices.DeleteFunc(slices.Clone(r.program.globalsNamed(name)), func(d Decl) bool {
		return d.Unit.Lang != r.unit.Lang || !accept(d.Facts())
	})
}

// global finds the ambient declaration nearest to from. Of an interface it finds the first, which leads to the others.
func (r *resolver) global(from *Unit, n name, space facts.Space) (Decl, bool) {
	all := r.globals(n.hash, func(d *facts.Decl) bool { return inSpace(d, space) })
	if len(all) == 0 {
		return Decl{}, false
	}
	if all[0].Facts().Kind == facts.Interface {
		return all[0], true
	}
	return slices.MaxFunc(all, func(a, b Decl) int {
		return lang.SharedPrefix(a.Unit.Path, from.Path) - lang.SharedPrefix(b.Unit.Path, from.Path)
	}), true
}

// nextPart returns, as a base, the part of a global interface that a later file declares.
func (r *resolver) nextPart(v *value) []*value {
	for _, d := range r.globals(v.decl().nameHash(), func(d *facts.Decl) bool { return d.Kind == facts.Interface }) {
		if d.Unit.Path > v.unit.Path {
			return []*value{r.values.add(value{kind: instance, unit: d.Unit, id: uint32(d.ID), env: v.env})}
		}
	}
	return nil
}
