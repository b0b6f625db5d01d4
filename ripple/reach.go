package ripple

import (
	"maps"
	"slices"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/parallel"
)

// step is one use that a change reaches.
type step struct {
	use
	of    resolve.Decl // what it uses
	after *step        // the use within of that led here; nil where of itself changed
}

// walker is told what a change reaches.
type walker struct {
	visit func(*step) bool // false ends the walk
	// isNews may spare visit a use that would tell it nothing. It is called from several goroutines, never during a visit.
	isNews func(use) bool
}

// A stride is how many leads are looked up at once, on all cores. It starts short, since a walk may end soon.
const (
	firstStride   = 16
	longestStride = 256
)

// lead is a visited step that the walk has yet to go on from.
type lead struct {
	from    *step
	next    []*step
	follows bool // the uses of what holds it are still to be added to next
}

// spread visits the given steps and then, breadth first, the uses of whatever
// holds them. It passes over the symbols in seen, and adds to them.
func spread(s *analysis.Snapshot, steps []*step, seen map[resolve.Symbol]bool, w walker) {
	served := map[resolve.Use]bool{}
	leadsOn := func(at use) bool {
		holder := at.From()
		return at.Certain() && holder.ID != 0 && holder.Facts().Kind != facts.TestCase && !seen[holder.Symbol()]
	}
	leads := []lead{{next: steps}}
	for stride := firstStride; len(leads) > 0; stride = min(stride+firstStride, longestStride) {
		batch := leads[:min(len(leads), stride)]
		leads = leads[len(batch):]
		parallel.Each(len(batch), func(i int) {
			if l := &batch[i]; l.follows {
				holder := l.from.From()
				for _, u := range reachers(s, holder) {
					if w.isNews == nil || w.isNews(u) || leadsOn(u) || s.Services().CallsAround(u.Unit, u.Span().Start) != nil {
						l.next = append(l.next, &step{u, holder, l.from})
					}
				}
			}
		})
		for _, l := range batch {
			for _, at := range l.next {
				if !w.visit(at) {
					return
				}
				found := lead{at, requestsAround(s, at, served), leadsOn(at.use)}
				if found.follows {
					seen[at.From().Symbol()] = true
				}
				if found.follows || found.next != nil {
					leads = append(leads, found)
				}
			}
		}
	}
}

// criticalSearch finds whether uses lead into a critical module.
type criticalSearch struct {
	snapshot *analysis.Snapshot
	modules  analysis.Modules
	owners   map[*resolve.Unit]analysis.Module
	any      bool
	harmless map[resolve.Symbol]bool // known to lead into none
}

func newCriticalSearch(s *analysis.Snapshot, modules analysis.Modules) *criticalSearch {
	return &criticalSearch{
		snapshot: s, modules: modules, owners: map[*resolve.Unit]analysis.Module{}, harmless: map[resolve.Symbol]bool{},
		any: slices.Contains(slices.Collect(maps.Values(modules.Stabilities)), analysis.Critical),
	}
}

func (c *criticalSearch) owner(u *resolve.Unit) analysis.Module {
	module, known := c.owners[u]
	if !known {
		module = c.modules.Owner(u.Path)
		c.owners[u] = module
	}
	return module
}

// from returns the nearest critical module that the uses reach, or "".
func (c *criticalSearch) from(uses []use) (critical string) {
	if !c.any {
		return ""
	}
	queue, seen := make([]*step, len(uses)), maps.Clone(c.harmless)
	for i, u := range uses {
		queue[i] = &step{use: u}
	}
	spread(c.snapshot, queue, seen, walker{visit: func(at *step) bool {
		if module := c.owner(at.Unit); module.Stability == analysis.Critical && at.Certain() {
			critical = module.ID
		}
		return critical == ""
	}})
	if critical == "" {
		c.harmless = seen
	}
	return critical
}
