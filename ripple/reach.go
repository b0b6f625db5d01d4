package ripple

import (
	"maps"
	"slices"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
)

// step is one use that a change reaches.
type step struct {
	use
	of    resolve.Decl // what it uses
	after *step        // the use within of that led here; nil where of itself changed
}

// spread visits the given steps and then, breadth first, the uses of whatever
// holds them, until visit returns false. It passes over the symbols in seen,
// and adds to them.
func spread(s *analysis.Snapshot, queue []*step, seen map[resolve.Symbol]bool, visit func(*step) bool) {
	served := map[resolve.Use]bool{}
	for i := 0; i < len(queue); i++ {
		if !visit(queue[i]) {
			return
		}
		holder := queue[i].From()
		queue = append(queue, requestsAround(s, queue[i], served)...)
		if holder.ID == 0 || holder.Facts().Kind == facts.TestCase || seen[holder.Symbol()] || !queue[i].Certain() {
			continue
		}
		seen[holder.Symbol()] = true
		uses := reachers(s, holder)
		steps := make([]step, len(uses))
		for at, u := range uses {
			steps[at] = step{u, holder, queue[i]}
			queue = append(queue, &steps[at])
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
	spread(c.snapshot, queue, seen, func(at *step) bool {
		if module := c.owner(at.Unit); module.Stability == analysis.Critical && at.Certain() {
			critical = module.ID
		}
		return critical == ""
	})
	if critical == "" {
		c.harmless = seen
	}
	return critical
}
