package terms

import (
	"slices"
	"strings"

	"lintel/analysis/syntax"
)

// isSite reports whether a call has a known name, or is passed a path or a router.
func (w *walk) isSite(n syntax.Node, s *shape) bool {
	arguments := n.Field(s.second)
	if !arguments.Child(0).Exists() {
		return false
	}
	if w.Words[w.lastName(n.Field(s.first))] {
		return true
	}
	position := 0
	for argument := range arguments.Children() {
		if position++; position <= 2 && w.holdsPath(argument) || len(w.routers) > 0 && w.isRouter(argument) {
			return true
		}
	}
	return false
}

func (w *walk) holdsPath(argument syntax.Node) bool {
	switch w.shapeOf(argument).form {
	case list:
		for item := range argument.Children() {
			if w.shapeOf(item).form == pair && w.holdsPath(item) {
				return true
			}
		}
		return false
	case pair:
		return w.Words[argument.Child(0).Text()] && w.isPathLike(argument.Child(1))
	case name, member: // a constant, by its capitals
		text := argument.Text()
		return len(text) > 2 && isCapital(text[0]) && isCapital(text[1]) && isCapital(text[2])
	}
	return w.isPathLike(argument)
}

func isCapital(letter byte) bool { return 'A' <= letter && letter <= 'Z' }

func (w *walk) isPathLike(n syntax.Node) bool {
	switch w.shapeOf(n).form {
	case quoted, template:
		text := strings.TrimLeft(n.Text(), "f\"'`")
		if len(text) > maxConstant || strings.Contains(text, "\n") {
			return false
		}
		return strings.HasPrefix(text, "/") || strings.HasPrefix(text, "http") && strings.Contains(text, "://") || strings.Contains(text, "}/")
	case binary:
		return w.isPathLike(n.Field("right")) || len(n.Text()) <= maxConstant && w.isPathLike(n.Field("left"))
	}
	return false
}

// isRouter reports whether a value looks like a router, or a group of its routes.
func (w *walk) isRouter(n syntax.Node) bool {
	switch w.shapeOf(n).form {
	case name:
		return slices.Contains(w.routers, n.Hash())
	case call:
		callee := w.callee(n)
		if w.isRouterName(callee) {
			return true
		}
		s := w.shapeOf(callee)
		return s.form == member && w.Words[callee.Field(s.second).Text()] && w.isRouter(callee.Field(s.first))
	}
	return false
}

func (w *walk) isRouterName(n syntax.Node) bool {
	return len(n.Text()) < 40 && w.Routers[n.Text()] || w.shapeOf(n).form == member && w.Routers[w.lastName(n)]
}

// isRouteRecord spots {path: "…", component: …} and its like.
func (w *walk) isRouteRecord(n syntax.Node) bool {
	placed, shown := false, false
	for item := range n.Children() {
		if w.shapeOf(item).form != pair {
			return false
		}
		switch item.Child(0).Text() {
		case "path", "index":
			placed = true
		case "component", "Component", "element", "lazy", "children":
			shown = true
		}
	}
	return placed && shown
}

func (w *walk) callee(n syntax.Node) syntax.Node {
	if s := w.shapeOf(n); s.form == call {
		return w.unwrap(n.Field(s.first))
	}
	return w.None()
}

// lastName returns the b of b or a.b.
func (w *walk) lastName(n syntax.Node) string {
	switch n = w.unwrap(n); w.shapeOf(n).form {
	case name:
		return n.Text()
	case member:
		return n.Field(w.shapeOf(n).second).Text()
	}
	return ""
}

func (w *walk) unwrap(n syntax.Node) syntax.Node {
	for w.shapeOf(n).form == wrapper {
		n = n.Child(0)
	}
	return n
}
