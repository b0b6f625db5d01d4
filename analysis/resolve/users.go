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

	tablesOnce   sync.Once
	whole, patch *userTable // patch has the files whose links are no longer those in whole

	latest *atomic.Pointer[userTable] // a whole one, shared by related programs
}

// userTable lists, by symbol, the users among some links.
type userTable struct {
	links  []*Links // by unit; nil for one that is left out
	shift  int      // from a symbol's hash to its bucket
	starts []uint32 // bucket i is users[starts[i]:starts[i+1]], by unit
	users  []user
}

// user is a position among a program's units, and among the symbols of that unit's links.
type user struct{ unit, symbol, hash uint32 }

const (
	searchesPerTable = 16 // about how many searches of every file cost as much as a table
	wholePerPatch    = 4  // a patch covers at most this fraction of the files
)

// edgesTo yields the files that use a symbol, by path, each with its edges to it.
func (p *Program) edgesTo(s Symbol) iter.Seq2[*Unit, []edge] {
	return func(yield func(*Unit, []edge) bool) {
		index := &p.users
		if index.searched.Load() <= searchesPerTable*int64(len(p.units)) {
			for _, i := range p.usersOf(s.scope) {
				if edges := p.linksAt(i).edgesTo(s); len(edges) > 0 && !yield(p.units[i], edges) {
					return
				}
			}
			return
		}
		index.tablesOnce.Do(p.tabulateUsers)
		hash := s.hash()
		whole, patch := index.whole.bucket(hash), index.patch.bucket(hash)
		for len(whole)+len(patch) > 0 {
			var at user
			if len(whole) == 0 || len(patch) > 0 && patch[0].unit < whole[0].unit {
				at, patch = patch[0], patch[1:]
			} else if at, whole = whole[0], whole[1:]; at.hash == uint32(hash) && index.patch.links[at.unit] != nil {
				continue
			}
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

func (u *update) carryUsers() {
	if u.next.users.latest = u.old.users.latest; u.next.users.latest == nil {
		u.next.users.latest = new(atomic.Pointer[userTable])
	}
}

func (p *Program) tabulateUsers() {
	index, all := &p.users, make([]*Links, len(p.units))
	for i := range all {
		all[i] = p.linksAt(i)
	}
	index.whole = index.latest.Load()
	patch, fits := index.whole.patchFor(all)
	if !fits {
		index.whole, patch = newUserTable(all), make([]*Links, len(all))
		index.latest.Store(index.whole)
	}
	index.patch = newUserTable(patch)
}

// patchFor returns those of all the files' links that the table lacks, if they are few.
func (t *userTable) patchFor(all []*Links) (patch []*Links, fits bool) {
	if t == nil || len(t.links) != len(all) {
		return nil, false
	}
	patch, count := make([]*Links, len(all)), 0
	for i, links := range all {
		if links != t.links[i] {
			patch[i], count = links, count+1
		}
	}
	return patch, count*wholePerPatch <= len(all)
}

func newUserTable(all []*Links) *userTable {
	symbolsOf := func(links *Links) []Symbol {
		if links == nil {
			return nil
		}
		return links.symbols
	}
	total := 0
	for _, links := range all {
		total += len(symbolsOf(links))
	}
	width := bits.Len(uint(total / 8))
	t := &userTable{all, 64 - width, make([]uint32, 1<<width+1), make([]user, total)}
	for _, links := range all {
		for _, s := range symbolsOf(links) {
			t.starts[s.hash()>>t.shift+1]++
		}
	}
	for bucket := range 1 << width {
		t.starts[bucket+1] += t.starts[bucket]
	}
	next := slices.Clone(t.starts)
	for i, links := range all {
		for j, s := range symbolsOf(links) {
			hash := s.hash()
			t.users[next[hash>>t.shift]] = user{uint32(i), uint32(j), uint32(hash)}
			next[hash>>t.shift]++
		}
	}
	return t
}

func (t *userTable) bucket(hash uint64) []user {
	return t.users[t.starts[hash>>t.shift]:t.starts[hash>>t.shift+1]]
}
