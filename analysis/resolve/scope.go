package resolve

import (
	"iter"
	"math/bits"
	"sync"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

// scope indexes the declarations of the files that form one namespace: a Go
// package, or a module elsewhere. A nil scope is an empty one.
type scope struct {
	key   uint64
	units []*Unit // sorted by path

	indexOnce sync.Once
	first     map[uint64]uint32 // by key, one more than a position in entries
	entries   []entry

	membersOnce sync.Once
	members     map[uint64][]Decl // by owner
}

type entry struct {
	unit uint32
	decl facts.DeclID
	next uint32 // like scope.first
}

func scopeKey(language *lang.Language, name string) uint64 {
	return syntax.Mix(syntax.HashText(language.Name), syntax.HashText(name))
}

func (s *scope) index() {
	count := 0
	for _, u := range s.units {
		count += len(u.Decls)
	}
	s.first, s.entries = make(map[uint64]uint32, count), make([]entry, 0, count)
	for i := len(s.units) - 1; i >= 0; i-- {
		decls := s.units[i].Decls
		for id := len(decls) - 1; id >= 0; id-- {
			s.entries = append(s.entries, entry{uint32(i), facts.DeclID(id), s.first[decls[id].Key]})
			s.first[decls[id].Key] = uint32(len(s.entries))
		}
	}
}

// declared yields the declarations with a key, by path and then position.
func (s *scope) declared(key uint64) iter.Seq[Decl] {
	return func(yield func(Decl) bool) {
		if s == nil {
			return
		}
		s.indexOnce.Do(s.index)
		for at := s.first[key]; at != 0; at = s.entries[at-1].next {
			if e := s.entries[at-1]; !yield(Decl{s.units[e.unit], e.decl}) {
				return
			}
		}
	}
}

// pick chooses among the acceptable declarations with a key: the first in the
// file near, or else the one in the likeliest of the given builds.
func (s *scope) pick(key uint64, near *Unit, builds uint64, accept func(Decl) bool) (Decl, bool) {
	best, bestRank := Decl{}, 0
	for d := range s.declared(key) {
		if !accept(d) {
			continue
		}
		if d.Unit == near {
			return d, true
		}
		rank := bits.TrailingZeros64(d.Unit.builds&builds)<<8 | bits.TrailingZeros64(d.Unit.builds)
		if best.Unit == nil || rank < bestRank {
			best, bestRank = d, rank
		}
	}
	return best, best.Unit != nil
}

func (s *scope) membersOf(owner uint64) []Decl {
	if s == nil {
		return nil
	}
	s.membersOnce.Do(func() {
		s.members = map[uint64][]Decl{}
		for _, u := range s.units {
			for id := range u.Decls {
				if d := &u.Decls[id]; d.Owner != 0 && d.Name != 0 {
					s.members[d.Owner] = append(s.members[d.Owner], Decl{u, facts.DeclID(id)})
				}
			}
		}
	})
	return s.members[owner]
}
