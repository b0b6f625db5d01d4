package services

import "lintel/analysis/facts"

// urlList reads an entry of a list of routes. The file is the router, unless it includes that list itself.
func (r *reader) urlList(call term) bool {
	isExpression, known := r.urlEntry(call)
	if !known {
		return r.resource(call)
	}
	path := r.textOf(call, argument{1, "route"})
	if isExpression {
		path = fromExpression(path)
	}
	router := value{origin: origin{rooted: true}, node: r.listAround(call)}
	included, includes := r.includedBy(call)
	if !includes {
		view, _ := call.argument(urlView)
		route := Route{Path: path, Unit: r.unit, Span: pathSpan(call, at(1))}
		r.handledBy(&route, view)
		r.addRoute(route, []string{""}, router)
		return true
	}
	m := mount{parent: router.node, rooted: true, prefix: path, at: call}
	switch v := r.value(included); {
	case v.literal.kind() == facts.TermList:
		m.child = listNode(v.literal)
	case v.isText:
		m.module = v.text
	case included.name() == "urls":
		m.child = r.value(included.of()).node
	}
	r.mounts = append(r.mounts, m)
	return true
}

var urlView = argument{2, "view"}

func (r *reader) urlEntry(call term) (isExpression, known bool) {
	if call.kind() == facts.TermCall && hasWord("path re_path url", call.of().name()) {
		isExpression, known = urlLists[r.value(call.of()).library]
	}
	return isExpression, known
}

// includedBy returns what an entry passes its requests on to, if it does.
func (r *reader) includedBy(entry term) (included term, includes bool) {
	view, _ := entry.argument(urlView)
	if view.kind() != facts.TermCall || !urlIncludes[r.value(view.of()).library] {
		return term{}, false
	}
	included, _ = view.argument(at(1))
	if first, _ := included.argument(at(1)); included.kind() == facts.TermList && first.kind() != facts.TermCall {
		included = first // with its namespace
	}
	return included, true
}

func listNode(list term) node {
	return node{unit: list.unit, start: list.facts().Span.Start, end: list.facts().Span.End}
}

// listAround returns the innermost included list that holds an entry, or else the file.
func (r *reader) listAround(entry term) node {
	if r.urlLists == nil {
		r.urlLists = []node{{unit: r.unit}}
		for _, s := range r.unit.Sites {
			if _, known := r.urlEntry(term{r.unit, s.Term}); !known {
				continue
			}
			included, _ := r.includedBy(term{r.unit, s.Term})
			if list := r.value(included).literal; list.kind() == facts.TermList && list.unit == r.unit {
				r.urlLists = append(r.urlLists, listNode(list))
			}
		}
	}
	around, at := r.urlLists[0], entry.facts().Span.Start
	for _, list := range r.urlLists {
		if list.start <= at && at < list.end && list.start >= around.start {
			around = list
		}
	}
	return around
}

// resource reads a call that gives one class the routes of a collection and of its members.
func (r *reader) resource(call term) bool {
	if call.of().kind() != facts.TermMember {
		return false
	}
	router := r.value(call.of().of())
	if router.framework == nil || router.resources != call.of().name() {
		return false
	}
	view, _ := call.argument(argument{2, "viewset"})
	for _, below := range []string{"/", "/{pk}/"} {
		route := Route{Path: joinPaths(fromExpression(r.textOf(call, argument{1, "prefix"})), below), Unit: r.unit, Span: pathSpan(call, at(1))}
		r.handledBy(&route, view)
		r.addRoute(route, []string{""}, router)
	}
	return true
}
