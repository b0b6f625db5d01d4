package services

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
)

// decorator finds the one with any of some names on a declaration.
func (r *reader) decorator(d resolve.Decl, names string) (term, bool) {
	for _, s := range d.Unit.Sites {
		if t := (term{d.Unit, s.Term}); s.SubjectName == d.Facts().NameSpan.Start && s.SubjectName != 0 && hasWord(names, t.of().name()) {
			return t, true
		}
	}
	return term{}, false
}

// mappedPaths reads the paths of a decorator, of which there is at least the empty one.
func (r *reader) mappedPaths(decorator term) []string {
	path, given := decorator.argument(mappedPath)
	if inner, isObject := r.value(path).literal.argument(argument{keys: "path"}); isObject {
		path = inner
	}
	if paths := r.each(path); given && len(paths) > 0 {
		return paths
	}
	return []string{""}
}

func (r *reader) readControllers() {
	for i, c := range controllers {
		// The framework as a whole is one router, under which a global prefix mounts it.
		router := value{origin: origin{rooted: true}, node: node{parameter: uint32(i) + 1}}
		for _, s := range r.unit.Sites {
			call := term{r.unit, s.Term}
			name := call.of().name()
			if name != "" && name == c.global {
				r.mounts = append(r.mounts, mount{child: router.node, rooted: true, prefix: r.textOf(call, at(1)), at: call})
			}
			if s.SubjectName == 0 || !imports(r.unit, c.library) {
				continue
			}
			methods := []string{verbOf(strings.TrimSuffix(name, c.suffix))}
			handler, found := declaredAt(r.unit, s.SubjectName)
			if !found || handler.Facts().Kind != facts.Method || methods[0] == "" && name != c.any {
				continue
			}
			if given, found := call.argument(methodKey); found {
				methods = r.methodsOf(given)
			}
			class := resolve.Decl{Unit: r.unit, ID: handler.Facts().Parent}
			prefix, _ := r.decorator(class, c.prefix)
			_, serves := r.decorator(class, c.class)
			client, isClient := r.decorator(class, c.declares)
			for _, outer := range r.mappedPaths(prefix) {
				for _, inner := range r.mappedPaths(call) {
					path := joinPaths(joinPaths("/", outer), inner)
					if isClient {
						base := joinPaths(r.textOf(client, argument{keys: "url"}), r.textOf(client, argument{keys: "path"}))
						r.addCall(call, call, methods[0], sender{client: client, base: base}, path)
						continue
					}
					if !serves { // a base class or interface, whose prefix lies elsewhere
						path = hole + path
					}
					r.addRoute(Route{Path: path, Unit: r.unit, Span: pathSpan(call, mappedPath), Handler: handler}, methods, router)
				}
			}
		}
	}
}
