package resolve

import (
	"iter"
	"slices"
	"sync"
)

// methodIndex finds methods by name. Programs whose files list the same methods share one.
type methodIndex struct {
	once   sync.Once
	byName map[uint64][]methodPlace
}

// methodPlace is a position among a program's units, and among that unit's methods.
type methodPlace struct{ unit, method int32 }

func (p *Program) methodPlaces(name uint64) []methodPlace {
	index := p.methods
	if index == nil {
		return nil
	}
	index.once.Do(func() {
		index.byName = map[uint64][]methodPlace{}
		for i, u := range p.units {
			for j, id := range u.methods() {
				name := Decl{u, id}.nameHash()
				index.byName[name] = append(index.byName[name], methodPlace{int32(i), int32(j)})
			}
		}
	})
	return index.byName[name]
}

func (p *Program) methodsNamed(name uint64) iter.Seq[Decl] {
	return func(yield func(Decl) bool) {
		for _, at := range p.methodPlaces(name) {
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

func (u *Unit) methodNames() (names []uint64) {
	for _, id := range u.methods() {
		names = append(names, Decl{u, id}.nameHash())
	}
	return names
}
