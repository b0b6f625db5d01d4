package project

import (
	"fmt"
	"strings"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/analysis/services"
	"lintel/internal/plain"
	"lintel/internal/project/projectmap"
	"lintel/internal/source"
)

// Note is a sentence about a route, request or page, with the places that it concerns.
type Note struct {
	Text   string
	Places []string
}

// ServicesAt describes the routes, requests and pages whose path is written at a line and byte column, both from 0.
func (v *View) ServicesAt(file string, line, column int) (notes []Note, at source.Location) {
	u := v.Graph.Unit(file)
	if u == nil {
		return nil, at
	}
	offset, edges := v.Graph.Offset(u, line, column), v.Graph.Services()
	here := func(in *resolve.Unit, span source.Span) bool {
		if in != u || !span.Contains(offset) {
			return false
		}
		at = v.Graph.Locate(u, span)
		return true
	}
	for _, route := range edges.Routes {
		if here(route.Unit, route.Span) {
			note := Note{Text: fmt.Sprintf("%s has %s in the project.", route, plain.Count(len(route.Calls), "caller"))}
			for _, call := range route.Calls {
				note.Places = append(note.Places, v.place(call.Unit, call.Span)+map[bool]string{false: " (possible)"}[call.Certain])
			}
			notes = append(notes, note)
		}
	}
	for _, call := range edges.Calls {
		if here(call.Unit, call.Span) {
			notes = append(notes, v.describeCall(call))
		}
	}
	for _, page := range edges.Pages {
		if here(page.Unit, page.Span) && page.Component.Unit != nil {
			notes = append(notes, Note{"The page " + page.Path + " shows:", []string{v.placeOf(page.Component)}})
		}
	}
	return notes, at
}

func (v *View) place(u *resolve.Unit, span source.Span) string {
	return fmt.Sprintf("%s:%d", u.Path, v.Graph.Locate(u, span).Start.Line+1)
}

func (v *View) placeOf(d resolve.Decl) string {
	if d.ID == 0 {
		return d.Unit.Path
	}
	return v.place(d.Unit, d.NameSpan()) + " " + v.Graph.QualifiedName(d)
}

func (v *View) describeCall(call *services.Call) Note {
	note := Note{Text: call.String() + " may be served by:"}
	switch {
	case call.Host != "":
		note.Text = call.String() + " goes to an external service."
	case len(call.Routes) == 0:
		note.Text = call.String() + " suits no route that Lintel found."
	case call.Certain:
		note.Text = call.String() + " is served by:"
	}
	for _, route := range call.Routes {
		where := v.place(route.Unit, route.Span)
		if route.Handler.Unit != nil {
			where = v.placeOf(route.Handler)
		}
		note.Places = append(note.Places, where+", as "+route.String())
	}
	return note
}

// RolesOf says which routes a symbol serves, which pages it shows and which table it is kept in.
func (v *View) RolesOf(symbol *Symbol) (roles []string) {
	edges := v.Graph.Services()
	is := func(d resolve.Decl) bool {
		return d.Unit != nil && d.Unit.Path == symbol.At.File && v.Graph.Locate(d.Unit, d.NameSpan()) == symbol.At
	}
	for _, route := range edges.Routes {
		if is(route.Handler) {
			roles = append(roles, "Serves "+route.String()+".")
		}
	}
	for _, page := range edges.Pages {
		if is(page.Component) {
			roles = append(roles, "Shows the page "+page.Path+".")
		}
	}
	for _, model := range edges.Models {
		if is(model.Class) && len(model.References) > 0 {
			roles = append(roles, "Kept in the table "+model.Table+", which refers to "+strings.Join(model.References, ", ")+".")
		} else if is(model.Class) {
			roles = append(roles, "Kept in the table "+model.Table+".")
		}
	}
	return roles
}

// mapServices gives the map's files their service edges, and returns how many requests join each pair of modules.
func (v *View) mapServices(modules []projectmap.Module) map[[2]string]int {
	edges, byFile := v.Graph.Services(), map[string][]projectmap.Service{}
	for _, r := range edges.Relations() {
		byFile[r.Unit.Path] = append(byFile[r.Unit.Path], projectmap.Service{Type: r.Type, To: r.To, Line: v.Graph.Locate(r.Unit, r.Span).Start.Line + 1})
	}
	for _, m := range modules {
		for i := range m.Files {
			m.Files[i].Services = byFile[m.Files[i].Path]
		}
	}
	requests := map[[2]string]int{}
	for _, call := range edges.Calls {
		if len(call.Routes) == 1 && !call.Unit.IsTest && v.Graph.Role(call.Unit.Path) != analysis.Vendored {
			requests[[2]string{v.Modules.Owner(call.Unit.Path).ID, v.Modules.Owner(call.Routes[0].Unit.Path).ID}]++
		}
	}
	return requests
}
