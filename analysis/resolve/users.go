package resolve

import (
	"iter"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// userIndex finds the files that use a symbol. A keystroke asks about a few symbols, for which
// searching each likely file is quickest; a walk through the whole graph is worth a table.
type userIndex struct {
	byScope  sync.Map     // scope key → []int, the units that refer into that scope
	searched atomic.Int64 // files, so far

	tableOnce sync.Once
	shift     int      // from a symbol's hash to its bucket
	starts    []uint32 // bucket i is users[starts[i]:starts[i+1]], by unit
	users     []user
}

// user is a position among a program's units, and among the symbols of that unit's links.
type user struct{ unit, symbol, hash uint32 }

// searchesPerTable is about how many searches of every file cost as much as the table.
const searchesPerTable = 16

// edgesTo yields the files that use a symbol, by path, each with its edges to it.
func (p *Program) edgesTo(s Symbol) iter.Seq2[*Unit, []edge] {
	return func(yield func(*Unit, []edge) bool) {
		index, hash := &p.users, s.hash()
		if index.searched.Load() <= searchesPerTable*int64(len(p.units)) {
			for _, i := range p.usersOf(s.scope) {
				if edges := p.linksAt(i).edgesTo(s); len(edges) > 0 && !yield(p.units[i], edges) {
					return
				}
			}
			return
		}
		index.tableOnce.Do(p.tabulateUsers)
		bucket := hash >> index.shift
		for _, at := range index.users[index.starts[bucket]:index.starts[bucket+1]] {
			if at.hash != uint32(hash) {
				continue
			}
			if links := p.linksAt(int(at.unit)); links.symbols[at.symbol] == s && !yield(p.units[at.unit], links.edgesAt(int(at.symbol))) {
				return
			}
		}
	}
}

func (p *Program) usersOf(scope uint64) (users []int) {
	defer func() { p.users.searched.Add(int64(len(users))) }()
	if known, found := p.users.byScope.Load(scope); found {
		return known.([]int)
	}
	for i := range p.units {
		if _, found := slices.BinarySearch(p.linksAt(i).scopes, scope); found {
			users = append(users, i)
		}
	}
	p.users.searched.Add(int64(len(p.units)))
	p.users.byScope.Store(scope, users)
	return users
}

func (p *Program) tabulateUsers() {
	index, total := &p.users, 0
	for i := range p.units {
		total += len(p.linksAt(i).symbols)
	}
	width := bits.Len(uint(total / 8))
	index.shift, index.starts, index.users = 64-width, make([]uint32, 1<<width+1), make([]user, total)
	for i := range p.units {
		for _, s := range p.linksAt(i).symbols {
			index.starts[s.hash()>>index.shift+1]++
		}
	}
	for bucket := range 1 << width {
		index.starts[bucket+1] += index.starts[bucket]
	}
	next := slices.Clone(index.starts)
	for i := range p.units {
		for j, s := range p.linksAt(i).symbols {
			hash := s.hash()
			index.users[next[hash>>index.shift]] = user{uint32(i), uint32(j), uint32(hash)}
			next[hash>>index.shift]++
		}
	}
}
