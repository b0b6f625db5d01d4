package resolve

import (
	"iter"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// userIndex finds the files that use a symbol. For a few symbols, searching each likely file is
// quickest. A walk through the whole graph is worth a table, which later programs then patch.
type userIndex struct {
	byScope  sync.Map     // scope key → []int, the units that refer into that scope
	searched atomic.Int64 // files, so far

	patched, rebuilt func() *userTables
	latest           *atomic.Pointer[userTable] // a whole one, shared by related programs
}

// userTables serve one program. The patch has the files whose links are no longer those in whole.
type userTables struct{ whole, patch *userTable }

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
	filesPerPatched  = 8  // a patch covers at most one file in this many
)

// edgesTo yields the files that use a symbol, by path, each with its edges to it.
func (p *Program) edgesTo(s Symbol) iter.Seq2[*Unit, []edge] {
	return func(yield func(*Unit, []edge) bool) {
		if tables := p.userTables(); tables != nil {
			for at := range tables.candidates(s.hash()) {
				if links := p.linksAt(int(at.unit)); links.symbols[at.symbol] == s && !yield(p.units[at.unit], links.edgesAt(int(at.symbol))) {
					return
				}
			}
			return
		}
		for _, i := range p.usersOf(s.scope) {
			if edges := p.linksAt(i).edgesTo(s); len(edges) > 0 && !yield(p.units[i], edges) {
				return
			}
		}
	}
}

// userTables returns nil while searching is quicker.
func (p *Program) userTables() *userTables {
	if len(p.units) == 0 {
		return nil
	}
	if tables := p.users.patched(); tables != nil || p.users.searched.Load() <= searchesPerTable*int64(len(p.units)) {
		return tables
	}
	return p.users.rebuilt()
}

// candidates yields, by unit, the users of every symbol with this hash.
func (t *userTables) candidates(hash uint64) iter.Seq[user] {
	return func(yield func(user) bool) {
		whole, patch := t.whole.bucket(hash), t.patch.bucket(hash)
		for len(whole)+len(patch) > 0 {
			var at user
			current := true
			if len(whole) == 0 || len(patch) > 0 && patch[0].unit < whole[0].unit {
				at, patch = patch[0], patch[1:]
			} else {
				at, whole = whole[0], whole[1:]
				current = t.patch.links[at.unit] == nil
			}
			if current && at.hash == uint32(hash) && !yield(at) {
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
	index := &u.next.users
	index.patched, index.rebuilt = sync.OnceValue(u.next.patchUsers), sync.OnceValue(u.next.tabulateUsers)
	if index.latest = u.old.users.latest; index.latest == nil {
		index.latest = new(atomic.Pointer[userTable])
	}
}

func (p *Program) tabulateUsers() *userTables {
	all := make([]*Links, len(p.units))
	for i := range all {
		all[i] = p.linksAt(i)
	}
	whole := newUserTable(all)
	p.users.latest.Store(whole)
	return &userTables{whole, newUserTable(make([]*Links, len(all)))}
}

// patchUsers returns nil unless the latest table lacks only a few files' links.
func (p *Program) patchUsers() *userTables {
	whole := p.users.latest.Load()
	if whole == nil || len(whole.links) != len(p.units) {
		return nil
	}
	patch, count := make([]*Links, len(p.units)), 0
	for i, known := range whole.links {
		if links := p.linksAt(i); links != known {
			patch[i], count = links, count+1
		}
	}
	if count > max(len(patch)/filesPerPatched, 1) {
		return nil
	}
	return &userTables{whole, newUserTable(patch)}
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
