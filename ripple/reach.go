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

// stride is how many steps are visited before what they lead to is looked up, on all cores.
const stride = 2048

// spread visits the given steps and then, breadth first, the uses of whatever
// holds them. It passes over the symbols in seen, and adds to them.
func spread(s *analysis.Snapshot, queue []*step, seen map[resolve.Symbol]bool, w walker) {
	served := map[resolve.Use]bool{}
	leadsOn := func(at use) bool {
		holder := at.From()
		return at.Certain() && holder.ID != 0 && holder.Facts().Kind != facts.TestCase && !seen[holder.Symbol()]
	}
	for len(queue) > 0 {
		batch := queue[:min(len(queue), stride)]
		next, followed := make([][]*step, len(batch)), []int{}
		for i, at := range batch {
			if !w.visit(at) {
				return
			}
			if next[i] = requestsAround(s, at, served); leadsOn(at.use) {
				seen[at.From().Symbol()], followed = true, append(followed, i)
			}
		}
		parallel.Each(len(followed), func(n int) {
			i := followed[n]
			holder := batch[i].From()
			for _, u := range reachers(s, holder) {
				if w.isNews == nil || w.isNews(u) || leadsOn(u) || s.Services().CallsAround(u.Unit, u.Span().Start) != nil {
					next[i] = append(next[i], &step{u, holder, batch[i]})
				}
			}
		})
		queue = queue[len(batch):]
		for _, steps := range next {
			queue = append(queue, steps...)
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
