// Package terms records, as part of a file's facts, the calls, decorators and
// constants that may name a route, an address or a table. One walk serves every
// language, through a table of its node kinds. It never decides what they mean.
package terms

import (
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// Vocabulary says which names are worth recording even with no path beside them.
type Vocabulary struct {
	Words   map[string]bool // functions, methods, decorators, keywords and tags
	Routers map[string]bool // what makes a router or is the type of one, so that it is followed from call to call
	Setting string          // how a member ends whose value matters, whatever it is
}

// Recorder records one file at a time. The zero value is ready.
type Recorder struct {
	byDialect map[string]*[]shape
	walk
}

// walk is the state of one file.
type walk struct {
	*facts.Builder
	Vocabulary
	notation notation
	shapes   *[]shape // by kind, as each is first met

	bindings []binding // bindings[0] is none
	scope    int32     // the latest binding in sight
	routers  []uint64  // the names that have been bound to a router
	function *frame
	pending  []facts.TermID // decorators that await their subject
	made     map[syntax.Node]facts.TermID
	named    map[uint32]facts.TermID // by where the name starts
}

// binding gives a name a value, which becomes a term only if a site needs it.
type binding struct {
	name     uint64
	value    syntax.Node // for a parameter, its type
	outer    int32
	term     facts.TermID
	owner    *frame // set for a parameter
	position uint32
	appended bool
}

// frame is a function that is being read.
type frame struct {
	node     syntax.Node
	returned facts.TermID
	returns  int
	consults bool // a site uses one of its parameters
}

// Record adds to the facts of a file whose references have been extracted.
func (r *Recorder) Record(b *facts.Builder, dialect string, root syntax.Node, vocabulary Vocabulary) {
	if notations[dialect] == nil {
		return
	}
	if r.byDialect == nil {
		r.byDialect = map[string]*[]shape{}
	}
	if r.byDialect[dialect] == nil {
		r.byDialect[dialect] = new([]shape)
	}
	r.walk = walk{
		Builder: b, Vocabulary: vocabulary, notation: notations[dialect], shapes: r.byDialect[dialect],
		bindings: append(r.bindings[:0], binding{}), made: map[syntax.Node]facts.TermID{}, named: map[uint32]facts.TermID{},
	}
	r.within(root)
	r.attachReferences()
}

func (w *walk) attachReferences() {
	if len(w.named) == 0 {
		return
	}
	var sieve [1 << 12]bool // spares most references the map
	for start := range w.named {
		sieve[start%uint32(len(sieve))] = true
	}
	for i := range w.Refs {
		if ref := &w.Refs[i]; sieve[ref.Start%uint32(len(sieve))] && ref.Kind != facts.Filled && w.named[ref.Start] != 0 {
			w.Terms[w.named[ref.Start]].Ref = uint32(i) + 1
		}
	}
}

func (w *walk) shapeOf(n syntax.Node) *shape {
	id := n.KindID()
	if id >= len(*w.shapes) {
		*w.shapes = append(*w.shapes, make([]shape, id+1-len(*w.shapes))...)
	}
	s := &(*w.shapes)[id]
	if s.form == unseen {
		*s = w.notation[n.Kind()]
		s.form = max(s.form, other)
	}
	return s
}

func (w *walk) within(n syntax.Node) { n.Walk(w.visit) }

// visit reports whether the walk should go on into n.
func (w *walk) visit(n syntax.Node) bool {
	s := w.shapeOf(n)
	if len(w.pending) > 0 && s.form != decorator && n.Role() == "name" {
		w.decorate(n)
	}
	switch s.form {
	case call, method:
		if w.isSite(n, s) {
			w.Sites = append(w.Sites, facts.Site{Term: w.term(n)})
		}
	case element:
		if tag := n.Field("open_tag").Or(n); w.Words[tag.Field("name").Text()] {
			w.Sites = append(w.Sites, facts.Site{Term: w.term(n)})
		}
	case list:
		if w.isRouteRecord(n) {
			w.Sites = append(w.Sites, facts.Site{Term: w.term(n)})
		}
	case pair:
		if w.function == nil && s.second != "" && w.isPathLike(n.Field(s.second)) {
			w.Constants = append(w.Constants, facts.Constant{At: n.Span().Start, Term: w.term(n.Field(s.second))})
		}
	case tagged:
		w.tag(n)
	case decorator:
		w.decorator(n, s)
		return false
	case function:
		w.enter(n)
		return false
	case class:
		w.class(n, s)
		return false
	case assign:
		target, value := n.Field(s.first), n.Child(0)
		if s.second != "" {
			value = n.Field(s.second)
		}
		w.within(n)
		w.assign(w.unwrap(target), w.unwrap(value), n.Field("operator").Kind() == "+=")
		return false
	case export:
		w.within(n)
		w.constant(n.Find("default"), w.unwrap(n.Field("value")), 0)
		return false
	case result:
		w.returning(w.unwrap(n.Child(0)))
	}
	return true
}

func (w *walk) decorator(n syntax.Node, s *shape) {
	applied := n
	if s.first == "" {
		applied = n.Child(0)
		s = w.shapeOf(applied)
	}
	if s.second != "" && s.form != member && w.isSite(applied, s) || w.Words[w.lastName(applied.Field(s.first))] {
		w.pending = append(w.pending, w.term(applied))
	}
}

// decorate gives the waiting decorators to the declaration whose name this is.
func (w *walk) decorate(at syntax.Node) {
	for _, term := range w.pending {
		w.Sites = append(w.Sites, facts.Site{Term: term, Subject: at.Span(), SubjectName: at.Span().Start})
	}
	w.pending = nil
}

func (w *walk) tag(field syntax.Node) {
	for part := range strings.FieldsSeq(strings.Trim(field.Field("tag").Text(), "`")) {
		if key, _, _ := strings.Cut(part, ":"); w.Words[key] {
			text := w.add(facts.Term{Kind: facts.TermText, Name: w.NameOf(part), Span: field.Span()})
			w.Sites = append(w.Sites, facts.Site{Term: text, Subject: field.Span(), SubjectName: field.Span().Start})
		}
	}
}

func (w *walk) class(n syntax.Node, s *shape) {
	if s.first != "" {
		for base := range n.Field(s.first).Children() {
			if w.shapeOf(base).form == pair && w.Words[base.Child(0).Text()] {
				w.pending = append(w.pending, w.term(base))
			}
		}
	}
	scope, function := w.scope, w.function
	w.function = nil
	w.within(n)
	w.scope, w.function = scope, function
}

func (w *walk) enter(n syntax.Node) {
	scope, outer, inner, firstSite := w.scope, w.function, &frame{node: n}, len(w.Sites)
	w.function = inner
	position := uint32(0)
	declare := func(at, stated syntax.Node) {
		w.bind(binding{name: at.Hash(), value: stated, owner: inner, position: position}, stated.Exists() && w.isRouterName(w.unwrap(stated)))
		position++
	}
	if only := n.Field("parameter"); only.Exists() {
		declare(only, w.None())
	}
	for p := range n.Field("parameters").Children() {
		before, stated := position, p.Field("type")
		for at := range p.Children() {
			if at.Role() == "name" {
				declare(at, stated)
			}
		}
		if position == before {
			declare(p.Field("pattern").Or(p.Child(0)).Or(p), stated)
		}
	}
	w.within(n)
	if body := n.Field("body"); w.shapeOf(body).form != other {
		w.returning(w.unwrap(body))
	}
	own := n.Field("name")
	for i := firstSite; i < len(w.Sites) && own.Exists(); i++ {
		if site := &w.Sites[i]; site.SubjectName == own.Span().Start {
			site.Subject, site.SubjectCode = n.Span(), uint32(n.Hash())
		}
	}
	w.scope, w.function = scope, outer
	if inner.consults || inner.returned != 0 {
		term := w.term(n)
		if inner.returns == 1 || w.Terms[inner.returned].Kind == facts.TermName {
			w.Terms[term].Of = inner.returned
		}
		if own.Exists() {
			w.Constants = append(w.Constants, facts.Constant{At: own.Span().Start, Term: term})
			w.bind(binding{name: own.Hash(), term: term}, false)
		}
	}
}

func (w *walk) returning(value syntax.Node) {
	f := w.function
	if f == nil {
		return
	}
	f.returns++
	if w.isRouter(value) || w.isPathLike(value) || w.shapeOf(value).form == quoted && w.Words[f.node.Field("name").Text()] {
		f.returned = w.term(value)
	}
}

func (w *walk) bind(b binding, isRouter bool) {
	b.outer, w.scope = w.scope, int32(len(w.bindings))
	if w.bindings = append(w.bindings, b); isRouter && !slices.Contains(w.routers, b.name) {
		w.routers = append(w.routers, b.name)
	}
}

func (w *walk) assign(target, value syntax.Node, appended bool) {
	switch s := w.shapeOf(target); {
	case !value.Exists():
	case s.form == member:
		at := target.Field(s.second)
		if w.Setting != "" && strings.HasSuffix(target.Text(), w.Setting) {
			w.Constants = append(w.Constants, facts.Constant{At: at.Span().Start, Term: w.term(value), Assigned: w.Name(at)})
		} else if w.isPathLike(value) || w.isRouter(value) || w.Words[w.lastName(w.callee(value))] {
			w.constant(at, value, w.Name(at))
		}
	default:
		if w.function == nil && !appended {
			w.constant(target, value, 0)
		}
		w.bind(binding{name: target.Hash(), value: value, appended: appended}, w.isRouter(value))
	}
}

// maxConstant is the most text that a constant's value may take up.
const maxConstant = 400

func (w *walk) constant(at, value syntax.Node, assigned facts.NameID) {
	switch f := w.shapeOf(value).form; {
	case f == other || f == list || f == literal || f == element || !at.Exists():
	case f == function && w.made[value] == 0:
	case f != function && f != call && len(value.Text()) > maxConstant:
	case f == call && len(value.Text()) > maxConstant && !w.Words[w.lastName(w.callee(value))] && !w.isRouter(value):
	default:
		w.Constants = append(w.Constants, facts.Constant{At: at.Span().Start, Term: w.term(value), Assigned: assigned})
	}
}
