package services

import (
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/config"
	"lintel/internal/source"
)

// file is what one file says, and what that rests on. It never changes.
type file struct {
	unit      *resolve.Unit
	consulted []consulted
	blanks    []resolve.Decl // what it looked at in vain
	abridged  bool           // it builds more routes than are listed
	rebases   bool           // it sets a default base that may be elsewhere
	partOf    program        // worked out only if it matters

	routes []localRoute
	mounts []mount
	calls  []Call
	pages  []Page
	models []Model
}

type consulted struct {
	unit  *resolve.Unit
	links *resolve.Links
}

func (f *file) isEmpty() bool {
	return len(f.routes)+len(f.mounts)+len(f.calls)+len(f.pages)+len(f.models) == 0 && !f.rebases
}

func (f *file) holdsIn(p *resolve.Program) bool {
	return !slices.ContainsFunc(f.consulted, func(c consulted) bool { return !p.HasLinks(c.unit, c.links) }) &&
		!slices.ContainsFunc(f.blanks, func(d resolve.Decl) bool {
			if p.Unit(d.Unit.Path) == d.Unit {
				return false
			}
			now, found := p.Declaration(d.Symbol(), f.unit)
			return !found || !isBlank(now)
		})
}

// localRoute is a route whose path is still relative to its router.
type localRoute struct {
	Route
	router node
	rooted bool
}

// mount puts one router under another. With neither child nor module, what it mounts could not be followed.
type mount struct {
	parent, child node
	rooted        bool   // of the parent
	module        string // the dotted name of the file that is the child
	prefix        string
	replaced      string // the child's own prefix, where this one takes its place
	at            term
}

// reader reads one file at a time.
type reader struct {
	*file
	program   *resolve.Program
	manifests map[string][]byte
	settings  config.Services
	values    memo
	depth     int
	firstRefs map[*resolve.Unit]map[facts.ExprID]uint32 // filled in by denoted
	// aroundPages holds the lists of pages that enclose the site being read, outermost first.
	aroundPages []enclosure
	urlLists    []node // the file, and the lists of routes that it includes
}

type enclosure struct {
	span source.Span
	path string
}

func enclosing(around []enclosure, span source.Span) string {
	for _, e := range slices.Backward(around) {
		if e.span.Start < span.Start && span.End <= e.span.End {
			return e.path
		}
	}
	return ""
}

// maxTestRoutes is how many routes make a file of tests not worth reading on: it tests a router, not the project's routes.
const maxTestRoutes = 12

func hasTests(u *resolve.Unit) bool {
	return slices.ContainsFunc(u.Decls, func(d facts.Decl) bool { return d.Has(facts.IsTest) })
}

// read keeps nothing of the file that it read before, apart from room for values.
func (r *reader) read(p Project, u *resolve.Unit) *file {
	r.values.reset(u)
	*r = reader{file: &file{unit: u}, program: p.Program, manifests: p.Manifests, settings: p.Settings, values: r.values}
	for i := range u.Sites {
		if r.site(&u.Sites[i]); u.IsTest && len(r.routes) > maxTestRoutes && hasTests(u) {
			r.calls, r.abridged = nil, true
			break
		}
	}
	if !u.IsTest {
		r.fileRoutes(p.Manifests)
		r.readModels()
	}
	if !r.abridged {
		r.readControllers()
	}
	if r.rebases = !u.IsTest && r.setsDefaultBase(); r.rebases || !u.IsTest && len(r.routes) > 0 {
		r.partOf = r.ownProgram()
	}
	return r.file
}

func (r *reader) site(s *facts.Site) {
	t := term{r.unit, s.Term}
	if r.page(t) || t.kind() != facts.TermCall || r.routing(t, s) || r.urlList(t) {
		return
	}
	if s.SubjectName == 0 && !r.request(t) {
		r.passing(t)
	}
}

// routing reads a call of a router's method, and reports whether this is one.
func (r *reader) routing(call term, s *facts.Site) bool {
	callee := call.of()
	if callee.kind() != facts.TermMember {
		return false
	}
	router := r.routerOf(call, s)
	if router.framework == nil {
		return false
	}
	a, known := router.actionFor(callee.name())
	if !known {
		return false
	}
	target, _ := call.argument(a.target)
	paths := []string{""}
	// A lone argument is the handler or router, as in route("/a").get(handler).
	if path, given := call.argument(a.path); given && (path != target || s.SubjectName != 0 || r.value(path).isText) {
		if paths = r.each(path); path == target && s.SubjectName == 0 { // app.get("setting")
			return true
		}
	}
	for _, path := range paths {
		switch a.effect {
		case serves:
			r.serve(router, a, call, s, path)
		case mounts:
			r.mount(router, path, call, target, a.replaces)
		case groups:
			if function := r.value(target).literal; function.kind() == facts.TermFunction {
				r.pass(router, call, path, parameterNode(function, 0))
			}
		}
	}
	return true
}

// routerOf returns the router whose method is called, if it is one.
func (r *reader) routerOf(call term, s *facts.Site) value {
	receiver := call.of().of()
	v := r.value(receiver)
	if v.framework != nil || v.isClient {
		return v
	}
	if o := origins[ownerOf(r.value(call.of()).library)]; o.framework == standardMux {
		return value{origin: o}
	}
	// With no type to go by: app.get("/path", handler), or @app.get("/path").
	handler, _ := call.argument(at(last))
	if v.library != "" || !endsIn(receiver.name(), routerNames) || !strings.HasPrefix(r.textOf(call, at(1)), "/") {
		return value{}
	}
	guess := value{origin: origin{framework: express}, node: node{unit: r.unit, start: uint32(receiver.facts().Name)}}
	if from := receiver.of(); from.kind() == facts.TermParameter {
		guess.node = parameterNode(from, int(from.facts().Count))
	}
	if s.SubjectName != 0 {
		guess.framework = ownRouter
	} else if handler.kind() != facts.TermFunction && !isFunction(r.handlerOf(handler)) && r.value(handler).framework == nil {
		return value{}
	}
	return guess
}

func isFunction(d resolve.Decl) bool {
	return d.Unit != nil && (d.Facts().Kind == facts.Function || d.Facts().Kind == facts.Method)
}

func (r *reader) serve(router value, a action, call term, s *facts.Site, path string) {
	methods := []string{a.method}
	if given, found := call.argument(a.methods); found {
		methods = r.methodsOf(given)
	}
	target, _ := call.argument(a.target)
	if router.subtrees {
		if method, rest, found := strings.Cut(path, " "); found {
			methods, path = []string{verbOf(method)}, strings.TrimSpace(rest)
		}
		if r.mountWhole(router, target) {
			return
		}
		if strings.HasSuffix(path, "/") {
			path += "*"
		}
		path = strings.TrimSuffix(path[max(0, strings.Index(path, "/")):], "{$}")
	}
	route := Route{Path: joinPaths(router.text, path), Unit: r.unit, Span: pathSpan(call, a.path)}
	if s.SubjectName != 0 {
		route.Handler, _ = declaredAt(r.unit, s.SubjectName)
		route.Body, route.Code = source.Span{Start: call.facts().Span.Start, End: s.Subject.End}, s.SubjectCode
	} else {
		r.handledBy(&route, target)
	}
	r.addRoute(route, methods, router)
}

func pathSpan(call term, a argument) source.Span {
	if path, _ := call.argument(a); path.facts().Span.End > 0 {
		return path.facts().Span
	}
	return call.of().facts().Span
}

func (r *reader) addRoute(route Route, methods []string, router value) {
	if r.unit.IsTest { // it is never placed, so this is all of its path
		route.pattern = patternOf(route.Path)
	}
	for _, route.Method = range methods {
		r.routes = append(r.routes, localRoute{route, router.node, router.rooted})
	}
}

func (r *reader) handledBy(route *Route, target term) {
	if route.Body, route.Code = target.facts().Span, target.facts().Code; !r.unit.IsTest {
		route.Handler = r.handlerOf(target)
	}
}

// handlerOf looks through wrappers, such as logged(handler) and View.as_view(), for a declaration.
func (r *reader) handlerOf(t term) resolve.Decl {
	if t.kind() != facts.TermCall {
		d, _ := r.declaration(t)
		return d
	}
	for _, inner := range slices.Backward(t.items()) {
		if d := r.handlerOf(inner); isFunction(d) || inner.kind() == facts.TermFunction {
			return d
		}
	}
	if hasWord("as_view bind", t.of().name()) {
		return r.handlerOf(t.of().of())
	}
	return r.handlerOf(t.of())
}

// mountWhole reads a router given as a handler, which sees the whole path unless a prefix is stripped.
func (r *reader) mountWhole(parent value, handler term) bool {
	prefix := ""
	if handler.kind() == facts.TermCall && r.value(handler.of()).library == "net/http.StripPrefix" {
		prefix = r.textOf(handler, at(1))
		handler, _ = handler.argument(at(2))
	}
	if r.value(handler).framework == nil {
		return false
	}
	r.mount(parent, prefix, handler, handler, false)
	return true
}

func (r *reader) mount(parent value, path string, call, target term, replaces bool) {
	child := r.value(target)
	if first, _ := call.argument(at(1)); path == hole && parent.framework == express && first.kind() == facts.TermCall {
		path = "" // use(middleware(), router)
	}
	m := mount{parent: parent.node, rooted: parent.rooted, prefix: joinPaths(parent.text, path), at: call}
	m.child = child.node
	if replaces && path != "" {
		m.replaced = child.text
	}
	r.mounts = append(r.mounts, m)
}

// passing follows routers into the function that a call gives them to.
func (r *reader) passing(call term) {
	for position, item := range call.items() {
		if item.kind() == facts.TermText || item.kind() == facts.TermJoin {
			continue
		}
		if router := r.value(item); router.framework != nil {
			if function := r.value(call.of()).literal; function.kind() == facts.TermFunction {
				r.pass(router, call, "", parameterNode(function, position))
			} else {
				r.mounts = append(r.mounts, mount{parent: router.node, rooted: router.rooted, prefix: router.text, at: call})
			}
		}
	}
}

func (r *reader) pass(router value, call term, path string, to node) {
	r.mounts = append(r.mounts, mount{parent: router.node, rooted: router.rooted, child: to, prefix: joinPaths(router.text, path), at: call})
}
