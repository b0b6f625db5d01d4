package resolve

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"

	"lintel/analysis/facts"
	"lintel/internal/parallel"
)

// Links says what each of a file's references refers to. It never changes, and
// programs share it for as long as it holds.
type Links struct {
	symbols      []Symbol // sorted by hash
	starts       []uint32 // the edges to symbols[i] are edges[starts[i]:starts[i+1]]
	edges        []edge
	scopes       []uint64 // those that symbols lie in, sorted
	guessable    []uint32 // calls of a member of an unknown value
	dependencies []dependency

	referentsOnce sync.Once
	referents     []uint32 // by reference, one more than the position of its certain symbol

	// Missing lists the references whose name is not there.
	Missing []Missing
}

// Missing is a reference that found nothing.
type Missing struct {
	Ref     uint32
	Certain bool // false if a part of the receiver that Lintel cannot see may supply it
}

// Manner qualifies a use.
type Manner uint8

// The manners.
const (
	Possible    Manner = 1 << iota // it may be a use of something else
	Constructor                    // it names the class, and the symbol is the class's constructor
	Unbound                        // a method called through its class
	Chosen                         // its arguments fit one overload best
	Configured                     // it is certain in the usual build, and another build may take the name from elsewhere
)

type edge struct {
	ref      uint32
	manner   Manner
	overload uint16 // which of the symbol's declarations
}

// Links returns a file's links, working them out if need be.
func (p *Program) Links(u *Unit) *Links {
	i, _ := p.Position(u.Path)
	return p.linksAt(i)
}

func (p *Program) linksAt(i int) *Links {
	if p.links[i].Load() == nil {
		p.links[i].CompareAndSwap(nil, p.link(p.units[i]))
	}
	return p.links[i].Load()
}

// Incomplete yields the files that have missing references.
func (p *Program) Incomplete() iter.Seq2[*Unit, *Links] {
	return func(yield func(*Unit, *Links) bool) {
		for i, u := range p.units {
			if links := p.linksAt(i); len(links.Missing) > 0 && !yield(u, links) {
				return
			}
		}
	}
}

// HasLinks reports whether this program shares a file's links with the one they came from.
func (p *Program) HasLinks(u *Unit, links *Links) bool {
	i, found := p.Position(u.Path)
	return found && p.links[i].Load() == links
}

// KnownLinks returns each file's links, or nil where they have yet to be worked out.
func (p *Program) KnownLinks() []*Links {
	known := make([]*Links, len(p.links))
	for i := range known {
		known[i] = p.links[i].Load()
	}
	return known
}

// LinkAll works out every file's links on all cores, and returns how many were not yet known.
func (p *Program) LinkAll(ctx context.Context) (int, error) {
	var pending []int
	total := 0
	for i := range p.links {
		if p.links[i].Load() == nil {
			pending, total = append(pending, i), total+len(p.units[i].Refs)
		}
	}
	// Files with over a hundredth of the work go first, so that no core is left with one at the end.
	hundredths := func(i int) int { return 100 * len(p.units[i].Refs) / (total + 1) }
	slices.SortStableFunc(pending, func(a, b int) int { return hundredths(b) - hundredths(a) })
	return len(pending), parallel.For(ctx, len(pending), func(_, i int) { p.linksAt(pending[i]) })
}

// linker gathers one file's edges.
type linker struct {
	*resolver
	links   *Links
	symbols []Symbol          // as they are first met
	numbers map[uint64]uint32 // by hash, a position in symbols
	found   []numberedEdge
}

var linkers = sync.Pool{New: func() any { return &linker{} }}

type numberedEdge struct {
	edge
	symbol uint32
}

func (p *Program) link(u *Unit) *Links {
	l := linkers.Get().(*linker)
	if l.numbers == nil || len(l.numbers) > 800 { // clearing a large map would tax every small file
		l.numbers = make(map[uint64]uint32, 256)
	}
	clear(l.numbers)
	l.resolver, l.links, l.symbols, l.found = p.newResolver(u), &Links{}, l.symbols[:0], l.found[:0]
	defer linkers.Put(l)
	defer l.release()
	for i := range u.Refs {
		l.steps = 0
		l.linkRef(uint32(i), &u.Refs[i])
	}
	l.groupEdges()
	slices.Sort(l.dependencies)
	l.links.dependencies = slices.Clone(slices.Compact(l.dependencies))
	return l.links
}

func (l *linker) linkRef(i uint32, ref *facts.Ref) {
	t := l.denote(l.unit, ref.Expr, facts.Values, nil)
	if l.unit.Lang.Includes && t.status >= ambiguous && ref.Kind != facts.Imported {
		l.linkIncluded(i, ref, t)
		return
	}
	switch t.status {
	case found:
		if ref.Kind == facts.Filled && t.decl.Unit != nil && !t.decl.Facts().Has(facts.Abstract) {
			return // the expected type was inferred from a literal, perhaps this very one
		}
		l.add(i, t, 0)
		if ref.Kind == facts.Called && l.unit.Lang.Constructor != "" && t.decl.Unit != nil && t.decl.Facts().Kind == facts.Class {
			made := l.instantiate(l.valueOf(t), arguments{})
			if constructor := l.member(made, name{hash: l.constructor}, facts.Values); constructor.status == found {
				l.add(i, constructor, Constructor)
			}
		}
	case ambiguous:
		if ref.Kind == facts.Filled {
			return
		}
		manner := Possible
		if t.allOf {
			manner = 0
		}
		for at, other := range t.others {
			if !slices.ContainsFunc(t.others[:at], func(earlier *target) bool { return earlier.decl == other.decl }) {
				l.add(i, other, manner)
			}
		}
	case missing, doubtful:
		certain := t.status == missing && (ref.Kind != facts.Filled || l.refusesExtraKeys(l.unit, ref.Expr))
		l.links.Missing = append(l.links.Missing, Missing{i, certain})
	case guessable:
		if ref.Kind == facts.Called && !l.members[l.unit.Names[ref.Name].Hash] {
			l.links.guessable = append(l.links.guessable, i)
		}
	}
}

func (l *linker) add(ref uint32, t *target, manner Manner) {
	var symbol Symbol
	switch {
	case t.decl.Unit != nil && t.decl.Unit.stub == nil:
		symbol = t.decl.Symbol()
	case t.decl.Unit == nil && t.value.module.File != "" && l.unit.Refs[ref].Kind == facts.Imported:
		symbol = Symbol{scope: t.value.module.key}
	default:
		return
	}
	if t.unbound {
		manner |= Unbound
	}
	var overload uint16
	if t.chosen {
		manner, overload = manner|Chosen, l.program.overloadIndex(t.decl)
	}
	number, known := l.numbers[symbol.hash()]
	if !known {
		number = uint32(len(l.symbols))
		l.numbers[symbol.hash()] = number
		l.symbols = append(l.symbols, symbol)
	}
	l.found = append(l.found, numberedEdge{edge{ref, manner, overload}, number})
}

// groupEdges sorts the symbols, and the edges by symbol, so that the uses of one can be found by search.
func (l *linker) groupEdges() {
	type ranked struct {
		hash   uint64
		number uint32
	}
	links, order := l.links, make([]ranked, len(l.symbols))
	for i, s := range l.symbols {
		order[i] = ranked{s.hash(), uint32(i)}
	}
	slices.SortFunc(order, func(a, b ranked) int { return cmp.Compare(a.hash, b.hash) })

	next := make([]uint32, len(order)) // by number: first how many edges, then where the next goes
	for _, e := range l.found {
		next[e.symbol]++
	}
	sorted := make([]Symbol, len(order))
	links.starts = make([]uint32, len(order)+1)
	for i, at := range order {
		sorted[i] = l.symbols[at.number]
		links.starts[i+1] = links.starts[i] + next[at.number]
		next[at.number] = links.starts[i]
		if !slices.Contains(links.scopes, sorted[i].scope) {
			links.scopes = append(links.scopes, sorted[i].scope)
		}
	}
	slices.Sort(links.scopes)
	links.symbols, links.edges = sorted, make([]edge, len(l.found))
	for _, e := range l.found {
		links.edges[next[e.symbol]] = e.edge
		next[e.symbol]++
	}
}

func (l *Links) edgesTo(s Symbol) []edge {
	i, found := slices.BinarySearchFunc(l.symbols, s.hash(), func(s Symbol, hash uint64) int { return cmp.Compare(s.hash(), hash) })
	if !found {
		return nil
	}
	return l.edgesAt(i)
}

func (l *Links) edgesAt(symbol int) []edge { return l.edges[l.starts[symbol]:l.starts[symbol+1]] }
