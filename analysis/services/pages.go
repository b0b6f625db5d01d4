package services

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/lazy"
)

var (
	pageRouters  = []string{"react-router", "vue-router"}
	componentKey = argument{keys: "component Component element lazy"}
)

// page reads <Route path=… element=…> or {path: …, component: …}, and reports whether this is one.
func (r *reader) page(t term) bool {
	if t.kind() != facts.TermList && (t.kind() != facts.TermCall || t.of().name() != "Route") || r.unit.IsTest ||
		!slices.ContainsFunc(pageRouters, func(library string) bool { return imports(r.unit, library) }) {
		return false
	}
	place, span := r.textOf(t, argument{keys: "path"}), t.facts().Span
	if !strings.HasPrefix(place, "/") {
		place = joinPaths(joinPaths("/", enclosing(r.aroundPages, span)), place)
	}
	r.aroundPages = append(r.aroundPages, enclosure{span, place})
	shown, given := t.argument(componentKey)
	written, placed := t.argument(argument{keys: "path index"})
	if !given || !placed || strings.Contains(place, hole) {
		return true
	}
	p := Page{Path: place, Unit: r.unit, Span: written.facts().Span}
	if inner, _ := shown.argument(at(1)); inner.kind() == facts.TermCall && r.importedIn(shown) == nil {
		shown = inner // guarded(<Page />)
	}
	if shown.kind() == facts.TermCall && r.importedIn(shown) == nil {
		shown = shown.of()
	}
	if u := r.importedIn(shown); u != nil {
		p.Component = resolve.Decl{Unit: u}
	} else {
		p.Component, _ = r.declaration(shown)
	}
	if p.Component.ID != 0 && p.Component.Name() == "default" { // it has no name but its file's
		p.Component.ID = 0
	}
	r.pages = append(r.pages, p)
	return true
}

// fileRouters are the frameworks that take routes from the names of files. The first that matches counts.
var fileRouters = []struct {
	dependency string
	pattern    *lazy.Regexp // from the package's folder; its group is the path
	serves     bool
	byVerb     bool // each method is an export of that name
}{
	{`"next"`, lazy.Compile(`^(?:src/)?app(/.*)?/route\.[jt]sx?$`), true, true},
	{`"next"`, lazy.Compile(`^(?:src/)?app(/.*)?/page\.[jt]sx?$`), false, false},
	{`"next"`, lazy.Compile(`^(?:src/)?pages(/api(?:/.*?)??)(?:/index)?\.[jt]sx?$`), true, false},
	{`"next"`, lazy.Compile(`^(?:src/)?pages((?:/[^_].*?)??)(?:/index)?\.[jt]sx?$`), false, false},
	{`"@sveltejs/kit"`, lazy.Compile(`^src/routes(/.*)?/\+server\.[jt]s$`), true, true},
	{`"@sveltejs/kit"`, lazy.Compile(`^src/routes(/.*)?/\+page\.svelte$`), false, false},
}

// silentFolder is one that groups files without adding to their path.
var silentFolder = lazy.Compile(`/(\([^/]*\)|@[\w-]+\b)`)

func (r *reader) fileRoutes(manifests map[string][]byte) {
	u := r.unit
	if !strings.Contains(u.Path, "app/") && !strings.Contains(u.Path, "pages/") && !strings.Contains(u.Path, "routes/") {
		return
	}
	folder := path.Dir(u.Path)
	for folder != "." && manifests[folder+"/package.json"] == nil {
		folder = path.Dir(folder)
	}
	manifest := manifests[path.Join(folder, "package.json")]
	for _, f := range fileRouters {
		if !bytes.Contains(manifest, []byte(f.dependency)) {
			continue
		}
		found := f.pattern.FindStringSubmatch(strings.TrimPrefix(u.Path, folder+"/"))
		if found == nil {
			continue
		}
		at := joinPaths("/", silentFolder.ReplaceAllString(found[1], ""))
		for id := range u.Decls {
			d := resolve.Decl{Unit: u, ID: facts.DeclID(id)}
			if !d.Facts().Has(facts.Exported) || d.Facts().Owner != 0 || f.byVerb && !verbs[d.Name()] || !f.byVerb && d.Name() != "default" {
				continue
			}
			if target := r.behind(d); f.serves {
				r.addRoute(Route{Path: at, Unit: u, Span: d.NameSpan(), Handler: target}, []string{verbOf(d.Name())}, value{origin: origin{rooted: true}})
			} else if target.Name() == "default" { // it has no name but its file's
				r.pages = append(r.pages, Page{Path: at, Unit: u, Span: d.NameSpan(), Component: resolve.Decl{Unit: target.Unit}})
			} else {
				r.pages = append(r.pages, Page{Path: at, Unit: u, Span: d.NameSpan(), Component: target})
			}
		}
		return
	}
}

// behind returns what an export passes on, or else the export itself.
func (r *reader) behind(d resolve.Decl) resolve.Decl {
	if d.Facts().Kind != facts.Alias {
		return d
	}
	if target, found := r.denoted(d.Unit, d.Facts().Type); found {
		return target
	}
	e := d.Unit.Exprs[d.Facts().Type]
	id := slices.IndexFunc(d.Unit.Decls, func(own facts.Decl) bool {
		return e.Op == facts.OpName && own.Name == facts.NameID(e.A) && own.Owner == 0 && own.Kind != facts.Alias
	})
	return resolve.Decl{Unit: d.Unit, ID: facts.DeclID(max(id, 0))}
}

// denoted finds the declaration that an expression names, or is an instance of.
func (r *reader) denoted(u *resolve.Unit, id facts.ExprID) (resolve.Decl, bool) {
	for u.Exprs[id].Op == facts.OpInstance {
		id = facts.ExprID(u.Exprs[id].A)
	}
	ref, found := r.firstRef(u, id)
	if !found {
		return resolve.Decl{}, false
	}
	return r.referent(u, ref)
}

// firstRef indexes only a large file, where a search for each of its classes would take quadratic time.
func (r *reader) firstRef(u *resolve.Unit, id facts.ExprID) (ref uint32, found bool) {
	if len(u.Refs) < 1000 {
		i := slices.IndexFunc(u.Refs, func(ref facts.Ref) bool { return ref.Expr == id })
		return uint32(i), i >= 0
	}
	if r.firstRefs == nil {
		r.firstRefs = map[*resolve.Unit]map[facts.ExprID]uint32{}
	}
	if r.firstRefs[u] == nil {
		r.firstRefs[u] = map[facts.ExprID]uint32{}
		for i, each := range slices.Backward(u.Refs) {
			r.firstRefs[u][each.Expr] = uint32(i)
		}
	}
	ref, found = r.firstRefs[u][id]
	return ref, found
}
