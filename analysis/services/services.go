// Package services finds where a project's parts meet outside any compiler's
// sight: HTTP routes and the calls of them, front-end pages, tables, and hosts
// elsewhere. Frameworks are tables of data over one matcher. It never reads a
// file or reaches the network.
package services

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"

	"lintel/analysis/resolve"
	"lintel/internal/config"
	"lintel/internal/parallel"
	"lintel/internal/source"
)

// Route is one method and path that the project serves.
type Route struct {
	Method  string // "" for any
	Path    string // with every prefix, in its framework's spelling
	Unit    *resolve.Unit
	Span    source.Span
	Handler resolve.Decl // none for one that is written in place
	Body    source.Span  // the handler as it is written here
	Code    uint32       // hash of that
	// Loose says that something which could not be followed may come before Path.
	Loose bool
	Calls []Link

	pattern []string
	program program
}

// String returns a name such as GET /users/{id}.
func (r *Route) String() string { return cmp.Or(r.Method, "ANY") + " " + r.Path }

// Call is a request that the project's code sends.
type Call struct {
	Method  string // "" if it is not known
	Path    string
	Host    string // set if it leaves the project
	Unit    *resolve.Unit
	Span    source.Span
	Routes  []*Route // those that suit it best
	Certain bool     // there is one, and nothing was guessed

	address address
	base    base
	guessed bool // it may never reach a router, or only its name says that the receiver is a client
	ref     uint32
}

// String returns a name such as GET /users/{}.
func (c *Call) String() string { return cmp.Or(c.Method, "ANY") + " " + c.Host + c.Path }

// Link is a call of a route.
type Link struct {
	*Call
	Route *Route
}

// Use returns the call as a use of its route's handler, if it is made through a name.
func (c *Call) Use() (resolve.Use, bool) {
	use := resolve.Use{Unit: c.Unit, Index: c.ref - 1}
	if !c.Certain {
		use.Manner = resolve.Possible
	}
	return use, c.ref != 0
}

// Page is a front-end route.
type Page struct {
	Path      string
	Unit      *resolve.Unit
	Span      source.Span
	Component resolve.Decl // none if it is not the project's
}

// Model is a class that is kept in a table.
type Model struct {
	Class      resolve.Decl
	Table      string
	References []string // the tables that its foreign keys lead to
}

// Mount says that one file serves another's routes.
type Mount struct {
	Parent, Child *resolve.Unit
	Span          source.Span
}

// Edges is all that was found. Tests add only calls. It never changes, and indexes share it while it holds.
type Edges struct {
	Routes []*Route
	Calls  []*Call
	Pages  []Page
	Models []Model
	Mounts []Mount

	unread    []unread
	ofTests   []*file // those that build routes for themselves
	ownBases  map[base]bool
	rebased   map[program]bool // those that give their clients a default base, which may be elsewhere
	byHandler map[resolve.Decl][]Link
	inPlace   map[*resolve.Unit][]*Route // the called routes of each file
}

// Index is the edges of one state of a project, with what is needed to find those of the next.
type Index struct {
	*Edges
	project Project
	files   []*file // by unit
	footing footing
}

// Project is what an index is made from.
type Project struct {
	Program   *resolve.Program
	Manifests map[string][]byte
	Settings  config.Services
}

// Index finds the project's edges. It reads again only the files of which earlier, if given, no longer holds.
func (p Project) Index(earlier *Index) *Index {
	var old []*file
	var stood footing
	if earlier != nil && reflect.DeepEqual(earlier.project.Settings, p.Settings) && maps.EqualFunc(earlier.project.Manifests, p.Manifests, bytes.Equal) {
		old, stood = earlier.files, earlier.footing
	}
	next := &Index{project: Project{Manifests: p.Manifests, Settings: p.Settings}, files: make([]*file, len(p.Program.Units()))}
	changed, rests := old == nil, stood.untouched(p.Program)
	var stale []int
	for i, u := range p.Program.Units() {
		for len(old) > 0 && old[0].unit != u && old[0].unit.Path <= u.Path {
			changed, old = changed || !old[0].isEmpty(), old[1:]
		}
		if len(old) > 0 && old[0].unit == u && (rests[i] != nil || old[0].holdsIn(p.Program)) {
			next.files[i], old = old[0], old[1:]
			continue
		}
		stale = append(stale, i)
	}
	readers := make([]reader, parallel.Workers())
	_ = parallel.For(context.Background(), len(stale), func(worker, i int) { // it fails only when cancelled
		next.files[stale[i]] = readers[worker].read(p, p.Program.Units()[stale[i]])
	})
	for i, f := range next.files {
		if rests[i] == nil {
			rests[i] = f.restsOn(p.Program)
		}
	}
	next.footing = footing{p.Program.Units(), p.Program.KnownLinks(), rests}
	changed = changed || slices.ContainsFunc(stale, func(i int) bool { return !next.files[i].isEmpty() })
	if changed || slices.ContainsFunc(old, func(f *file) bool { return !f.isEmpty() }) {
		next.Edges = assemble(next.files)
	} else {
		next.Edges = earlier.Edges
	}
	return next
}

// CallsOf returns the calls of the routes that a declaration handles.
func (e *Edges) CallsOf(handler resolve.Decl) []Link { return e.byHandler[handler] }

// CallsAround returns the calls of the routes whose handler, written in place, holds an offset.
func (e *Edges) CallsAround(u *resolve.Unit, offset uint32) (links []Link) {
	for _, route := range e.inPlace[u] {
		if route.Body.Contains(offset) {
			links = append(links, route.Calls...)
		}
	}
	return links
}
