package resolve

import (
	"math/bits"
	"slices"
	"sync"

	"lintel/analysis/facts"
)

// includedScope stands for the names that a file sees by including others.
const includedScope = 2

// holderIndex finds the files that declare a key. Programs whose files list the same keys share one.
type holderIndex struct {
	once  sync.Once
	byKey map[uint64][]int32 // positions among the units
}

// sharedKeys yields the keys that other files can look for without a class in hand.
func (u *Unit) sharedKeys(yield func(uint64) bool) {
	for id := 1; u.Lang.Includes && id < len(u.Decls); id++ {
		d := &u.Decls[id]
		if in := u.Decls[d.Parent].Kind; (in == facts.Module || in == facts.Namespace || d.Kind == facts.Class) && !yield(d.Key) {
			return
		}
	}
}

func (u *update) carryHolders() {
	u.next.holders = &holderIndex{}
	if len(u.moved) > 0 {
		return
	}
	for path, after := range u.replaced {
		if !slices.Equal(slices.Collect(u.old.Unit(path).sharedKeys), slices.Collect(after.sharedKeys)) {
			return
		}
	}
	u.next.holders = u.old.holders
}

// changeName notes that a file's declarations with a key came, went or changed.
func (u *update) changeName(in *Unit, key uint64) {
	if u.changed = append(u.changed, onName(in.scope, key)); in.Lang.Includes {
		u.changed = append(u.changed, onName(includedScope, key))
	}
}

// holdersOf yields the files that declare a key, by path.
func (p *Program) holdersOf(key uint64, yield func(*Unit) bool) {
	index := p.holders
	if index == nil {
		return
	}
	index.once.Do(func() {
		index.byKey = map[uint64][]int32{}
		for i, u := range p.units {
			for key := range u.sharedKeys {
				if known := index.byKey[key]; len(known) == 0 || known[len(known)-1] != int32(i) {
					index.byKey[key] = append(known, int32(i))
				}
			}
		}
	})
	for _, i := range index.byKey[key] {
		if !yield(p.units[i]) {
			return
		}
	}
}

// DeclaredAnywhere returns the declarations with a key in all the files of a language that includes.
func (p *Program) DeclaredAnywhere(key uint64) (all []Decl) {
	p.holdersOf(key, func(u *Unit) bool {
		all = slices.AppendSeq(all, p.scopeOf(u).declared(key))
		return true
	})
	return all
}

// Included maps the path of u, and of each file that it includes at any remove, to the condition on which it does.
func (p *Program) Included(u *Unit) map[string]facts.Condition {
	return p.included(u, func(*Unit) {})
}

func (p *Program) included(u *Unit, visit func(*Unit)) map[string]facts.Condition {
	seen := map[string]facts.Condition{u.Path: 0}
	for pending := []*Unit{u}; len(pending) > 0; pending = pending[1:] {
		from := pending[0]
		visit(from)
		for i, at := range from.imports {
			condition := seen[from.Path] | from.ConditionAt(from.Imports[i].Span.Start)
			if was, known := seen[at.file]; at.file == "" || known && bits.OnesCount64(uint64(was)) <= bits.OnesCount64(uint64(condition)) {
				continue
			}
			if next := p.Unit(at.file); next != nil {
				seen[at.file], pending = condition, append(pending, next)
			}
		}
	}
	return seen
}

func (r *resolver) dependOnIncludes(u *Unit) {
	r.dependencies = append(r.dependencies, onName(u.scope, 0), onImports(u))
}

// sees reports whether the resolver's file includes another, and on what condition.
func (r *resolver) sees(other *Unit) (seen bool, on facts.Condition) {
	if r.sight == nil {
		r.sight = r.program.included(r.unit, r.dependOnIncludes)
	}
	on, seen = r.sight[other.Path]
	return seen, on
}

// condition says in which configurations the resolver's file has a declaration.
func (r *resolver) condition(d Decl) facts.Condition {
	return d.Unit.ConditionAt(d.Facts().NameSpan.Start) | r.includedOn(d)
}

// conditionOf is condition, were the declaration to stand in a branch of its file.
func (r *resolver) conditionOf(d Decl, branch facts.BranchID) facts.Condition {
	if branch == 0 {
		return r.includedOn(d)
	}
	return d.Unit.Opening(branch).Condition | r.includedOn(d)
}

func (r *resolver) includedOn(d Decl) facts.Condition {
	if in := d.Unit.Decls[d.Facts().Parent].Kind; in != facts.Module && in != facts.Namespace {
		return 0 // whoever has the class in hand has its file
	}
	_, included := r.sees(d.Unit)
	return included
}

// visible returns the declarations with a key that code in from can name.
// beyond asks instead for those in files that are not included, where something Lintel cannot see may bring them in.
func (r *resolver) visible(key uint64, from *Unit, beyond bool) (all []Decl) {
	if from.stub == nil {
		r.dependOn(includedScope, key)
		r.program.holdersOf(key, func(u *Unit) bool {
			if seen, _ := r.sees(u); (seen || u == from) == beyond {
				return true
			}
			for d := range r.program.scopeOf(u).declared(key) {
				if own := d.Facts(); !own.Has(facts.Implementation) && (!beyond || own.Has(facts.Exported) || own.Kind == facts.Class || r.unit.Lang.IsHeader(u.Path)) {
					all = append(all, d)
				}
			}
			return len(all) == 0 || all[0].Facts().Kind != facts.Namespace // all its parts are one
		})
	}
	if all == nil && !beyond {
		return slices.Collect(r.builtins.declared(key))
	}
	return all
}
