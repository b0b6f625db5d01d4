package terms

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// Bounds past which the rest is opaque.
const (
	maxItems    = 24
	maxBindings = 1000
)

func (w *walk) add(t facts.Term, items ...facts.TermID) facts.TermID {
	if len(w.Terms) == 0 {
		w.Terms = append(w.Terms, facts.Term{})
	}
	if len(items) > 0 {
		t.First, t.Count = uint32(len(w.TermItems)), uint32(len(items))
		w.TermItems = append(w.TermItems, items...)
	}
	w.Terms = append(w.Terms, t)
	return facts.TermID(len(w.Terms) - 1)
}

// term converts a node. A call or function is converted once, so that a router is the same term wherever it is used.
func (w *walk) term(n syntax.Node) facts.TermID {
	n = w.unwrap(n)
	s := *w.shapeOf(n)
	t := facts.Term{Span: n.Span(), Code: uint32(n.Hash())}
	switch s.form {
	case name:
		t.Kind, t.Of = facts.TermName, w.lookUp(n.Hash())
		return w.addNamed(t, n)
	case member:
		t.Kind, t.Of = facts.TermMember, w.term(n.Field(s.first))
		return w.addNamed(t, n.Field(s.second))
	case quoted, fragment:
		return w.text(n)
	case template:
		return w.template(n, t)
	case binary:
		return w.binary(n, t)
	case pair:
		return w.pair(n, s, t)
	case call, method, literal, decorator, list, element, function:
		id, known := w.made[n]
		if !known {
			id = w.compound(n, s, t)
			w.made[n] = id
		}
		return id
	}
	return w.opaque()
}

func (w *walk) opaque() facts.TermID {
	if len(w.Terms) == 0 {
		w.Terms = append(w.Terms, facts.Term{})
	}
	return 0
}

func (w *walk) compound(n syntax.Node, s shape, t facts.Term) facts.TermID {
	switch s.form {
	case function:
		if t.Kind = facts.TermFunction; isThunk(n) {
			t.Of = w.term(n.Field("body"))
		}
		return w.add(t)
	case list:
		t.Kind = facts.TermList
		return w.add(t, w.items(n)...)
	case element:
		tag := n.Field("open_tag").Or(n)
		t.Kind, t.Of = facts.TermCall, w.term(tag.Field("name"))
		return w.add(t, w.items(tag)...)
	}
	t.Kind = facts.TermCall
	if object := n.Field("object"); s.form == method && object.Exists() {
		t.Of = w.addNamed(facts.Term{Kind: facts.TermMember, Span: t.Span, Of: w.term(object)}, n.Field(s.first))
	} else {
		t.Of = w.term(n.Field(s.first))
	}
	return w.add(t, w.items(n.Field(s.second))...)
}

// isThunk reports whether a function only puts off a value: it takes nothing, or a parameter that is there to be read out, as in type => User.
func isThunk(function syntax.Node) bool {
	parameters := function.Field("parameter").Or(function.Field("parameters"))
	if !function.Field("parameter").Exists() && parameters.Count() == 0 {
		return true
	}
	name := strings.Trim(parameters.Text(), "()_")
	return name == "" || name == "type"
}

func (w *walk) items(n syntax.Node) (items []facts.TermID) {
	for item := range n.Children() {
		if len(items) == maxItems {
			return append(items, 0)
		}
		if item.Role() != "name" {
			items = append(items, w.term(item))
		}
	}
	return items
}

func (w *walk) addNamed(t facts.Term, at syntax.Node) facts.TermID {
	if known := w.named[at.Span().Start]; known != 0 {
		return known
	}
	t.Name = w.NameOf(at.Text())
	id := w.add(t)
	w.named[at.Span().Start] = id
	return id
}

func (w *walk) text(n syntax.Node) facts.TermID {
	text := n.Text()
	if len(text) > maxConstant {
		return w.opaque()
	}
	if w.shapeOf(n).form == quoted && len(text) >= 2 {
		text = text[1 : len(text)-1]
	}
	return w.add(facts.Term{Kind: facts.TermText, Span: n.Span(), Name: w.NameOf(text)})
}

func (w *walk) template(n syntax.Node, t facts.Term) facts.TermID {
	var parts []facts.TermID
	for part := range n.Children() {
		if part.Hash() != 0 { // not a quote
			parts = append(parts, w.term(part))
		}
	}
	t.Kind = facts.TermJoin
	return w.add(t, parts...)
}

func (w *walk) binary(n syntax.Node, t facts.Term) facts.TermID {
	switch n.Field("operator").Kind() {
	case "+":
		t.Kind = facts.TermJoin
	case "||", "??", "or":
		t.Kind = facts.TermEither
	case "%":
		return w.term(n.Field("left"))
	default:
		return w.opaque()
	}
	return w.add(t, w.term(n.Field("left")), w.term(n.Field("right")))
}

func (w *walk) pair(n syntax.Node, s shape, t facts.Term) facts.TermID {
	key, value := n.Child(0), n.Child(1)
	if s.first != "" {
		key, value = n.Field(s.first), n.Field(s.second)
	}
	if key.Exists() {
		t.Of = w.term(value)
	} else { // {url}, short for {url: url}
		key, t.Of = n, w.addNamed(facts.Term{Kind: facts.TermName, Span: t.Span, Of: w.lookUp(n.Hash())}, n)
	}
	t.Kind, t.Name = facts.TermPair, w.NameOf(strings.Trim(key.Text(), `"'`))
	return w.add(t)
}

// lookUp returns the value that a name was last given, read in the scope of that place.
func (w *walk) lookUp(name uint64) facts.TermID {
	at := w.scope
	for steps := 0; at != 0 && w.bindings[at].name != name; steps++ {
		if at = w.bindings[at].outer; steps == maxBindings {
			return 0
		}
	}
	b := &w.bindings[at]
	if at == 0 || b.term != 0 {
		return b.term
	}
	scope := w.scope
	w.scope = b.outer
	b.term = w.term(b.value)
	switch {
	case b.owner != nil:
		b.owner.consults = true
		b.term = w.add(facts.Term{Kind: facts.TermParameter, Span: b.owner.node.Span(), Of: b.term, Count: b.position})
	case b.appended:
		b.term = w.add(facts.Term{Kind: facts.TermJoin}, w.lookUp(name), b.term)
	}
	w.scope = scope
	return b.term
}
