package services

import "lintel/analysis/facts"

// urlList reads an entry of a file that is itself the router.
func (r *reader) urlList(call term) bool {
	if !hasWord("path re_path url", call.of().name()) {
		return false
	}
	isExpression, known := urlLists[r.value(call.of()).library]
	if !known {
		return false
	}
	path := r.textOf(call, argument{1, "route"})
	if isExpression {
		path = fromExpression(path)
	}
	path = joinPaths(enclosing(r.aroundURLs, call.facts().Span), path)
	router := value{origin: origin{rooted: true}, node: node{unit: r.unit}}
	view, _ := call.argument(argument{2, "view"})
	if view.kind() != facts.TermCall || !urlIncludes[r.value(view.of()).library] {
		route := Route{Path: path, Unit: r.unit, Span: pathSpan(call, at(1))}
		r.handledBy(&route, view)
		r.addRoute(route, []string{""}, router)
		return true
	}
	included, _ := view.argument(at(1))
	if first, _ := included.argument(at(1)); included.kind() == facts.TermList && first.kind() != facts.TermCall {
		included = first // a module and its namespace
	}
	m := mount{parent: router.node, rooted: true, prefix: path, at: call}
	if v := r.value(included); v.literal.kind() == facts.TermList {
		r.aroundURLs = append(r.aroundURLs, enclosure{call.facts().Span, path})
		return true
	} else if v.isText {
		m.module = v.text
	}
	r.mounts = append(r.mounts, m)
	return true
}
