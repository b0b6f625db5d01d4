package designdocs

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"lintel/internal/finding"
	"lintel/internal/source"
)

// links holds, by module and then by the module that it depends on, the first import in each file.
type links map[string]map[string][]source.Location

func (l links) add(from, to *Design, imports ...source.Location) {
	if l[from.Module] == nil {
		l[from.Module] = map[string][]source.Location{}
	}
	known := l[from.Module][to.Module]
	if len(known) == 0 || len(imports) > 0 && known[len(known)-1].File != imports[0].File {
		l[from.Module][to.Module] = append(known, imports...)
	}
}

// cycles reports each dependency that lies on a ring, whether a design states it or only an import does.
// Each has a finding of its own, so that a baseline which accepts a ring does not accept a new way round it.
func (c *check) cycles() {
	for _, d := range c.designs {
		for _, name := range d.DependsOn {
			if used := c.byModule[name]; used != nil && name != d.Module {
				c.links.add(d, used)
			}
		}
	}
	next := make(map[string][]string, len(c.links))
	for module, used := range c.links {
		next[module] = slices.Sorted(maps.Keys(used))
	}
	for _, ring := range c.memo.rings(next) {
		d := c.byModule[ring.from]
		stated := fault(finding.DesignCycle, d.Module, ring.to, d.Title, "")
		stated.Message = ring.message
		if i := slices.Index(d.DependsOn, ring.to); i >= 0 {
			stated.At = d.document.DependsOn[i].At
		}
		var imports []finding.Related
		for _, at := range c.links[ring.from][ring.to] {
			imported := stated
			imported.At = at
			c.report(imported, finding.Related{At: stated.At, Message: "the design of " + d.Module})
			imports = append(imports, finding.Related{At: at, Message: "imports " + ring.to})
		}
		c.report(stated, imports...)
	}
}

// ring is a dependency that leads back to where it starts.
type ring struct{ from, to, message string }

// maxRingShown keeps a long ring from being spelled out in full by each of its members.
const maxRingShown = 10

func findRings(next map[string][]string) (rings []ring) {
	for way := range Rings(next) {
		from, to := way[0], way[1]
		if more := len(way) - 1 - maxRingShown; more > 1 {
			way = slices.Replace(way, maxRingShown-1, len(way)-2, fmt.Sprint(more, " more"))
		}
		rings = append(rings, ring{from, to, "modules depend on each other in a ring: " + strings.Join(way, " → ") +
			"; remove one of these dependencies, or move what they share into a module of its own"})
	}
	return rings
}

// Rings takes the modules that each one uses. For each use that lies on a ring, it yields the shortest such ring, with its first module again at the end.
func Rings(next map[string][]string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		reached := map[string]map[string]string{}
		for _, from := range slices.Sorted(maps.Keys(next)) {
			for _, to := range next[from] {
				if reached[to] == nil {
					reached[to] = shortestWays(next, to)
				}
				if reached[to][from] == "" {
					continue
				}
				way := []string{from}
				for at := from; at != to; {
					at = reached[to][at]
					way = append(way, at)
				}
				way = append(way, from)
				if slices.Reverse(way); !yield(way) {
					return
				}
			}
		}
	}
}

// shortestWays maps each module that start reaches to the one before it on the way.
func shortestWays(next map[string][]string, start string) map[string]string {
	before := map[string]string{start: start}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, module := range next[queue[0]] {
			if before[module] == "" {
				before[module], queue = queue[0], append(queue, module)
			}
		}
	}
	return before
}
