package resolve

import (
	"iter"
	"slices"
	"sync"

	"lintel/analysis/facts"
)

// methodIndex finds methods by name. Programs whose files list the same methods share one.
type methodIndex struct {
	once             sync.Once
	byName, abstract map[uint64][]methodPlace
}

// methodPlace is a position among a program's units, and among that unit's methods.
type methodPlace struct{ unit, method int32 }

func (p *Program) indexedMethods() *methodIndex {
	index := p.methods
	if index == nil {
		return &methodIndex{}
	}
	index.once.Do(func() {
		index.byName, index.abstract = map[uint64][]methodPlace{}, map[uint64][]methodPlace{}
		for i, u := range p.units {
			for j, id := range u.methods() {
				name, place := Decl{u, id}.nameHash(), methodPlace{int32(i), int32(j)}
				if index.byName[name] = append(index.byName[name], place); u.Decls[id].Has(facts.Abstract) {
					index.abstract[name] = append(index.abstract[name], place)
				}
			}
		}
	})
	return index
}

func (p *Program) methodPlaces(name uint64) []methodPlace { return p.indexedMethods().byName[name] }

func (p *Program) methodsNamed(name uint64) iter.Seq[Decl] { return p.methodsAt(p.methodPlaces(name)) }

func (p *Program) methodsAt(places []methodPlace) iter.Seq[Decl] {
	return func(yield func(Decl) bool) {
		for _, at := range places {
			if u := p.units[at.unit]; !yield(Decl{u, u.methods()[at.method]}) {
				return
			}
		}
	}
}

func (u *update) carryMethods() {
	u.next.methods = &methodIndex{}
	if len(u.moved) > 0 {
		return
	}
	for path, after := range u.replaced {
		if !slices.Equal(u.old.Unit(path).methodNames(), after.methodNames()) {
			return
		}
	}
	u.next.methods = u.old.methods
}

// methodNames also tells which are abstract.
func (u *Unit) methodNames() (names []uint64) {
	for _, id := range u.methods() {
		names = append(names, Decl{u, id}.nameHash()+uint64(u.Decls[id].Flags&facts.Abstract))
	}
	return names
}
