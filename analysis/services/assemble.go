package services

import (
	"cmp"
	"slices"
	"strings"

	"lintel/analysis/resolve"
)

// unread is a place under which routes may be served that could not be read.
type unread struct {
	file    string
	code    uint32
	pattern []string
}

// placement is one prefix under which a router serves.
type placement struct {
	prefix, replaced string
	loose            bool
}

func (p placement) of(path string) string {
	return joinPaths(p.prefix, strings.TrimPrefix(path, p.replaced))
}

// maxPlacements bounds the prefixes of one router.
const maxPlacements = 32

type assembly struct {
	*Edges
	parents map[node][]mount
	placed  map[node][]placement
}

func assemble(all []*file) *Edges {
	a := assembly{
		&Edges{byHandler: map[resolve.Decl][]Link{}, inPlace: map[*resolve.Unit][]*Route{}, rebased: map[program]bool{}},
		map[node][]mount{}, map[node][]placement{},
	}
	var files, product []*file
	for _, f := range all {
		switch {
		case f.isEmpty():
			continue
		case !f.unit.IsTest:
			product = append(product, f)
		case len(f.routes) > 0:
			a.ofTests = append(a.ofTests, f)
		}
		files = append(files, f)
	}
	unfollowed := a.connect(product)
	for _, m := range unfollowed {
		for _, p := range a.placements(m.parent, m.rooted) {
			a.addUnread(m.at.unit, m.at.facts().Code, p.of(m.prefix))
		}
	}
	for _, f := range product {
		a.Pages, a.Models = append(a.Pages, f.pages...), append(a.Models, f.models...)
		a.rebased[f.partOf] = a.rebased[f.partOf] || f.rebases
		for _, local := range f.routes {
			local.program = f.partOf
			a.place(local)
		}
	}
	for _, f := range files {
		for _, call := range f.calls {
			a.link(&call)
		}
	}
	a.ownBases = basesOfProject(a.Calls)
	for _, c := range a.Calls {
		c.Certain = c.Certain && a.staysInProject(c, c.Routes[0])
	}
	return a.Edges
}

// connect notes each router's parents, and returns the mounts that lead to none.
func (a assembly) connect(files []*file) (unfollowed []mount) {
	for _, f := range files {
		for _, m := range f.mounts {
			if m.module != "" {
				m.child = moduleNamed(files, m.module)
			}
			if m.child == (node{}) {
				unfollowed = append(unfollowed, m)
				continue
			}
			a.parents[m.child] = append(a.parents[m.child], m)
			if m.child.unit != nil && m.child.unit != m.at.unit {
				a.Mounts = append(a.Mounts, Mount{m.at.unit, m.child.unit, m.at.facts().Span})
			}
		}
	}
	return unfollowed
}

// moduleNamed finds the file for a dotted name; of several, the least deep.
func moduleNamed(files []*file, dotted string) (found node) {
	stem := "/" + strings.ReplaceAll(dotted, ".", "/")
	for _, f := range files {
		path := "/" + f.unit.Path
		if (strings.HasSuffix(path, stem+".py") || strings.HasSuffix(path, stem+"/__init__.py")) && (found.unit == nil || len(f.unit.Path) < len(found.unit.Path)) {
			found.unit = f.unit
		}
	}
	return found
}

func (a assembly) placements(router node, rooted bool) []placement {
	if len(a.parents[router]) == 0 {
		return []placement{{loose: !rooted}}
	}
	all, known := a.placed[router]
	if known {
		return all
	}
	a.placed[router] = []placement{{loose: true}} // for a router that is mounted within itself
	for _, m := range a.parents[router] {
		for _, outer := range a.placements(m.parent, m.rooted) {
			if p := (placement{outer.of(m.prefix), m.replaced, outer.loose}); !slices.Contains(all, p) && len(all) < maxPlacements {
				all = append(all, p)
			}
		}
	}
	a.placed[router] = all
	return all
}

func (a assembly) addUnread(u *resolve.Unit, code uint32, path string) {
	known, _, _ := strings.Cut(path, hole)
	a.unread = append(a.unread, unread{u.Path, code, append(patternOf(strings.TrimSuffix(known, "*")), anyRest)})
}

func (a assembly) place(local localRoute) {
	for _, p := range a.placements(local.router, local.rooted) {
		route := local.Route
		route.Path, route.Loose = p.of(local.Path), p.loose
		if cut := strings.LastIndex(route.Path, hole); cut >= 0 {
			a.addUnread(route.Unit, route.Code, route.Path)
			if route.Path, route.Loose = route.Path[cut+1:], true; len(route.Path) < 2 || route.Path[0] != '/' {
				continue
			}
		}
		route.Path = joinPaths("/", route.Path)
		route.pattern = patternOf(route.Path)
		a.Routes = append(a.Routes, &route)
	}
}

func (a assembly) link(c *Call) {
	c.Routes, c.Certain = a.suited(c)
	a.Calls = append(a.Calls, c)
	for _, route := range c.Routes {
		if len(route.Calls) == 0 {
			a.inPlace[route.Unit] = append(a.inPlace[route.Unit], route)
		}
		if route.Calls = append(route.Calls, Link{c, route}); route.Handler.Unit != nil {
			a.byHandler[route.Handler] = append(a.byHandler[route.Handler], Link{c, route})
		}
	}
}

// Match returns the routes that suit a call best, which may come from another state of the project.
func (e *Edges) Match(c *Call) (best []*Route, certain bool) {
	best, certain = e.suited(c)
	return best, certain && e.staysInProject(c, best[0])
}

// suited goes by the method and path alone.
func (e *Edges) suited(c *Call) (best []*Route, certain bool) {
	if c.Host != "" {
		return nil, false
	}
	const byItsEnd = 1 << 12 // worse than any whole match that guesses nothing
	rank := 0
	for _, route := range e.Routes {
		if !accepts(route.Method, c.Method) {
			continue
		}
		f, ok := match(route.pattern, c.address.segments)
		own := f.rank()
		if !ok && (c.address.based && len(route.pattern) > len(c.address.segments) || route.Loose && len(route.pattern) < len(c.address.segments)) {
			f, ok = matchEnd(route.pattern, c.address.segments)
			own = f.rank() + byItsEnd + max(len(route.pattern)-len(c.address.segments), len(c.address.segments)-len(route.pattern))<<4
		}
		if f.rest > 0 && len(route.pattern) == 1 { // it serves everything, which says nothing of this call
			continue
		}
		switch {
		case !ok || best != nil && own > rank:
		case best == nil || own < rank:
			best, rank = []*Route{route}, own
		case !slices.ContainsFunc(best, route.isTwinOf):
			best = append(best, route)
		}
	}
	if best == nil || c.Unit.IsTest && e.isServedByTest(c) {
		return nil, false
	}
	return best, len(best) == 1 && rank < byItsEnd && !c.guessed && !c.address.vague
}

func (r *Route) isTwinOf(other *Route) bool {
	return r.Unit == other.Unit && r.Method == other.Method && r.Handler == other.Handler && (r.Handler.Unit != nil || r.Body == other.Body)
}

func accepts(served, sent string) bool {
	return served == sent || served == "" || sent == "" || served == "GET" && sent == "HEAD"
}

// isServedByTest reports whether a test's call may be meant for routes that it, or a helper of the tests, builds.
func (e *Edges) isServedByTest(c *Call) bool {
	if slices.ContainsFunc(e.ofTests, func(f *file) bool { return f.unit.Path == c.Unit.Path || f.abridged && f.unit.SharesScope(c.Unit) }) {
		return true
	}
	return slices.ContainsFunc(e.ofTests, func(f *file) bool {
		return f.unit.Lang == c.Unit.Lang && slices.ContainsFunc(f.routes, func(r localRoute) bool {
			_, whole := match(r.pattern, c.address.segments)
			_, byEnd := matchEnd(r.pattern, c.address.segments)
			return accepts(r.Method, c.Method) && (whole || byEnd)
		})
	})
}

// MayServe reports whether a call that no route suits might be served all the same: by a wildcard,
// by a route whose prefix is unknown, or by code that cannot be read and is not in the earlier edges.
func (e *Edges) MayServe(c *Call, earlier *Edges) bool {
	suits := func(pattern []string) bool { _, ok := match(pattern, c.address.segments); return ok }
	return c.Unit.IsTest && e.isServedByTest(c) ||
		slices.ContainsFunc(e.Routes, func(r *Route) bool {
			return accepts(r.Method, c.Method) && (suits(r.pattern) || r.Loose && len(r.pattern) <= 1 && !earlier.hasLoose(r))
		}) ||
		slices.ContainsFunc(e.unread, func(u unread) bool {
			return suits(u.pattern) && !slices.ContainsFunc(earlier.unread, func(old unread) bool {
				return old.file == u.file && old.code == u.code && slices.Equal(old.pattern, u.pattern)
			})
		})
}

func (e *Edges) hasLoose(r *Route) bool {
	return slices.ContainsFunc(e.Routes, func(old *Route) bool { return old.Loose && old.Unit.Path == r.Unit.Path && old.Path == r.Path })
}

// Serves reports whether a route is the one that an operation names, however that spells its parameters.
func (r *Route) Serves(o Operation) bool {
	method, pattern := o.method, o.pattern
	if r.Loose && len(r.pattern) > 0 && len(pattern) > len(r.pattern) {
		pattern = pattern[len(pattern)-len(r.pattern):]
	}
	return (r.Method == "" || cmp.Or(method, r.Method) == r.Method) && slices.Equal(pattern, r.pattern)
}
