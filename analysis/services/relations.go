package services

import (
	"lintel/analysis/resolve"
	"lintel/internal/source"
)

// Relation is an edge in the terms of the project graph.
type Relation struct {
	Unit *resolve.Unit
	Span source.Span
	From resolve.Decl // none where the file as a whole is meant
	Type string       // exposes, calls, maps_to, routes or mounts
	To   string       // a route, host, table, page or file
}

// Relations lists the edges of the code outside tests. A call that has no one route and no host makes none.
func (e *Edges) Relations() (all []Relation) {
	for _, r := range e.Routes {
		all = append(all, Relation{r.Unit, r.Span, r.Handler, "exposes", r.String()})
	}
	for _, c := range e.Calls {
		switch {
		case c.Unit.IsTest:
		case c.Host != "":
			all = append(all, Relation{Unit: c.Unit, Span: c.Span, Type: "calls", To: c.Host})
		case len(c.Routes) == 1:
			all = append(all, Relation{Unit: c.Unit, Span: c.Span, Type: "calls", To: c.Routes[0].String()})
		}
	}
	for _, m := range e.Models {
		for _, table := range append([]string{m.Table}, m.References...) {
			all = append(all, Relation{m.Class.Unit, m.Class.NameSpan(), m.Class, "maps_to", table})
		}
	}
	for _, p := range e.Pages {
		all = append(all, Relation{p.Unit, p.Span, p.Component, "routes", p.Path})
	}
	for _, m := range e.Mounts {
		all = append(all, Relation{Unit: m.Parent, Span: m.Span, Type: "mounts", To: m.Child.Path})
	}
	return all
}

// Operation is a method and path as a document names them.
type Operation struct {
	method  string
	pattern []string
}

// OperationOf reads a path in any framework's spelling. The method "" is any.
func OperationOf(method, path string) Operation { return Operation{method, patternOf(path)} }
