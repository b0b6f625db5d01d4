package services

import (
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/lazy"
)

// term is one in a particular file.
type term struct {
	unit *resolve.Unit
	id   facts.TermID
}

var opaque facts.Term

func (t term) facts() *facts.Term {
	if t.id == 0 {
		return &opaque
	}
	return &t.unit.Terms[t.id]
}

func (t term) kind() facts.TermKind { return t.facts().Kind }
func (t term) of() term             { return term{t.unit, t.facts().Of} }

func (t term) name() string {
	if t.id == 0 {
		return ""
	}
	return t.unit.Text(t.facts().Name)
}

func (t term) items() []term {
	if t.id == 0 {
		return nil
	}
	items := make([]term, 0, 4)
	for _, id := range t.unit.Items(t.facts()) {
		items = append(items, term{t.unit, id})
	}
	return items
}

// argument finds one of a call's arguments, or one of an object's members.
func (t term) argument(a argument) (found term, given bool) {
	position := 0
	for _, item := range t.items() {
		if item.kind() != facts.TermPair {
			if position++; position == a.position || a.position == last {
				found, given = item, true
			}
		} else if a.keys != "" && hasWord(a.keys, item.name()) {
			return item.of(), true
		}
	}
	return found, given
}

func hasWord(words, word string) bool {
	for each := range strings.FieldsSeq(words) {
		if each == word {
			return true
		}
	}
	return false
}

// node identifies a router by the call, parameter or declaration that it comes from.
type node struct {
	unit       *resolve.Unit
	start, end uint32
	parameter  uint32 // from 1
}

func parameterNode(function term, position int) node {
	return node{function.unit, function.facts().Span.Start, 0, uint32(position) + 1}
}

// value is what is known of a term. The zero value is nothing.
type value struct {
	isText, isClient bool
	destination      destination // of a client
	text             string      // or the prefix of a router, or the base of a client
	library          string      // a name from outside the project, qualified by its import
	origin                       // set for a router
	node             node
	literal          term // a list or function
}

func textValue(text string) value { return value{isText: true, text: text} }

// Bounds on what is followed.
const (
	maxDepth = 300
	maxText  = 1000
)

// text spells a term, with a hole for each part that is not known.
func (r *reader) text(t term) string {
	if v := r.value(t); v.isText {
		return v.text
	}
	return hole
}

// textOf spells an argument, which is empty if it is not given.
func (r *reader) textOf(call term, a argument) string {
	if t, given := call.argument(a); given {
		return r.text(t)
	}
	return ""
}

func (r *reader) value(t term) value {
	if t.kind() == facts.TermText {
		return textValue(t.name())
	}
	if t.id == 0 {
		return value{}
	}
	v, known := r.values.get(t)
	if known || r.depth > maxDepth {
		return v
	}
	at := r.values.add(t) // nothing so far, for one that is defined by itself
	r.depth++
	v = r.evaluate(t)
	r.depth--
	r.values.list[at] = v
	return v
}

func (r *reader) evaluate(t term) value {
	switch t.kind() {
	case facts.TermJoin:
		joined := ""
		for _, part := range t.items() {
			if joined += r.text(part); len(joined) > maxText {
				return value{}
			}
		}
		return textValue(joined)
	case facts.TermEither:
		for _, part := range t.items() {
			if v := r.value(part); v != (value{}) && v != textValue("") && (v.library == "" || clients[v.library]) {
				return v
			}
		}
	case facts.TermList, facts.TermFunction:
		return value{literal: t}
	case facts.TermParameter:
		return r.instance(r.value(t.of()).library, parameterNode(t, int(t.facts().Count)))
	case facts.TermName, facts.TermMember:
		return r.named(t)
	case facts.TermCall:
		return r.result(t)
	}
	return value{}
}

func (r *reader) named(t term) value {
	if w, found := wrapperNamed(r.settings.Clients, t); found {
		return value{isClient: true, destination: toProject, text: w.Prefix}
	}
	v := r.meaning(t)
	if w, found := wrapperNamed(r.settings.Routers, t); found && v.framework == nil {
		return value{origin: origin{ownRouter, true}, text: w.Prefix, node: node{unit: t.unit, start: uint32(t.facts().Name)}}
	}
	return v
}

// meaning is what the code alone says of a name.
func (r *reader) meaning(t term) value {
	library, imported := r.libraryOf(t)
	if imported {
		return value{library: library}
	}
	v := r.value(t.of())
	switch {
	case t.kind() == facts.TermName && t.of().id != 0:
	case t.kind() == facts.TermMember && v.library != "":
		v = value{library: v.library + "." + t.name()}
	case t.kind() == facts.TermMember && v.literal.kind() == facts.TermList:
		member, _ := v.literal.argument(argument{keys: t.name()})
		v = r.value(member)
	default:
		if v = (value{}); t.facts().Ref == 0 {
			break
		}
		r.consult(t.unit)
		if decl, found := r.program.Referent(t.unit, t.facts().Ref-1); found && !isPlatformFunction(decl) {
			v = r.declared(decl)
		} else if t.kind() == facts.TermName {
			v.library = library
		}
	}
	return v
}

// isPlatformFunction reports whether a file of the project only describes a function that sends requests.
func isPlatformFunction(d resolve.Decl) bool {
	_, sends := requestFunctions[d.Name()]
	return sends && strings.HasSuffix(d.Unit.Path, ".d.ts")
}

// instance is a value of a library's type.
func (r *reader) instance(library string, at node) value {
	if o, found := origins[library]; found {
		return value{origin: o, node: at}
	}
	if clients[library] {
		return value{isClient: true, destination: destinations[library], text: hole}
	}
	return value{}
}

// isBlank reports whether a declaration has no value that matters here, as most have not.
func isBlank(d resolve.Decl) bool {
	library, _ := qualify(d.Unit, d.Facts().Type, 0)
	return constantOf(d).id == 0 && origins[library].framework == nil && !clients[library]
}

func (r *reader) declared(d resolve.Decl) value {
	if slices.Contains(r.blanks, d) {
		return value{}
	}
	if isBlank(d) { // so that other edits of its file leave this one as it is
		r.blanks = append(r.blanks, d)
		return value{}
	}
	r.consult(d.Unit)
	if v := r.value(constantOf(d)); v != (value{}) {
		return v
	}
	if own := d.Facts(); own.Kind == facts.Field || own.Kind == facts.Variable {
		library, _ := qualify(d.Unit, own.Type, 0)
		return r.instance(library, node{d.Unit, own.NameSpan.Start, own.NameSpan.End, 0})
	}
	return value{}
}

func constantOf(d resolve.Decl) term {
	own, found := d.Facts(), term{unit: d.Unit}
	for _, c := range d.Unit.Constants {
		if c.At == own.NameSpan.Start && d.ID != 0 {
			return term{d.Unit, c.Term}
		}
		if c.Assigned == own.Name && own.Kind == facts.Field {
			found.id = c.Term
		}
	}
	return found
}

var formatVerb = lazy.Compile(`%[sdvq]|\{\}`)

// result is what a call gives.
func (r *reader) result(call term) value {
	if call.of().name() == "require" {
		return r.required(call)
	}
	callee, span := r.value(call.of()), call.facts().Span
	first, _ := call.argument(at(1))
	if o, found := origins[callee.library]; found {
		return value{origin: o, node: node{call.unit, span.Start, span.End, 0}, text: r.textOf(call, o.prefix)}
	}
	if callee.framework == ownRouter {
		callee.node, callee.text = node{call.unit, span.Start, span.End, 0}, joinPaths(callee.text, r.textOf(call, ownRouter.prefix))
		return callee
	}
	if clients[callee.library] {
		return r.client(call, callee.library)
	}
	switch callee.library {
	case "fmt.Sprintf":
		return r.formatted(r.text(first), call.items()[min(1, len(call.items())):])
	case "os.getenv", "os.environ.get":
		if fallback := r.textOf(call, argument{2, "default"}); fallback != "" {
			return textValue(fallback)
		}
	case "URL":
		return r.value(first)
	case "urllib.parse.urljoin", "net/url.JoinPath", "path.Join":
		joined := r.text(first)
		for _, part := range call.items()[min(1, len(call.items())):] {
			joined = joinPaths(joined, r.text(part))
		}
		return textValue(joined)
	}
	if callee.literal.kind() == facts.TermFunction {
		return r.value(callee.literal.of())
	}
	if call.of().kind() != facts.TermMember {
		return value{}
	}
	return r.methodResult(call, r.value(call.of().of()))
}

// client is what a library's call makes.
func (r *reader) client(call term, library string) value {
	made := value{isClient: true, destination: destinations[library], text: hole}
	options, hasOptions := call.argument(at(1))
	base, given := r.option(call, 1, clientBase)
	switch {
	case given:
		made.text = r.text(base)
	case library == "supertest" && r.value(options).isText:
		made.text = r.text(options)
	case library == "axios.create" || library == "ky.create":
		if !hasOptions || isSpelledInFull(r.value(options).literal) {
			made.destination = toItsPage
		}
	}
	return made
}

// isSpelledInFull reports whether a term is an object of which every key is known.
func isSpelledInFull(object term) bool {
	return object.kind() == facts.TermList && !slices.ContainsFunc(object.items(), func(t term) bool { return t.kind() != facts.TermPair })
}

func (r *reader) methodResult(call term, receiver value) value {
	switch name := call.of().name(); {
	case receiver.isText && name == "format":
		return r.formatted(receiver.text, call.items())
	case receiver.isText && hasWord("replace toString rstrip", name):
		return receiver
	case name == "test_client":
		return value{isClient: true, destination: toProject}
	case receiver.framework != nil:
		a, known := receiver.actionFor(name)
		if !known {
			return value{}
		}
		if a.effect == groups {
			receiver.text = joinPaths(receiver.text, r.textOf(call, a.path))
		}
		return receiver
	}
	return value{}
}

func (f *framework) actionFor(name string) (action, bool) {
	if verb := verbOf(name); verb != "" && f.verb.effect != 0 {
		a := f.verb
		a.method = verb
		return a, true
	}
	a, known := f.actions[name]
	return a, known
}

func (r *reader) formatted(format string, arguments []term) value {
	return textValue(formatVerb.ReplaceAllStringFunc(format, func(string) string {
		if len(arguments) == 0 {
			return hole
		}
		next := arguments[0]
		arguments = arguments[1:]
		return r.text(next)
	}))
}

// option finds a keyword argument, or a member of the object at a position.
func (r *reader) option(call term, position int, key argument) (term, bool) {
	if found, given := call.argument(key); given {
		return found, true
	}
	object, _ := call.argument(at(position))
	return r.value(object).literal.argument(key)
}

// each spells a text, or each of a list of them.
func (r *reader) each(t term) (texts []string) {
	if list := r.value(t).literal; list.kind() == facts.TermList {
		t = list
	} else if t.kind() != facts.TermCall || t.of().id != 0 { // a Go slice is a call of no name
		return []string{r.text(t)}
	}
	for _, item := range t.items() {
		texts = append(texts, r.text(item))
	}
	return texts
}

// methodsOf reads "post", http.MethodPost, RequestMethod.POST or a list of such. One that is not known is "".
func (r *reader) methodsOf(t term) (methods []string) {
	items := []term{t}
	if list := r.value(t).literal; list.kind() == facts.TermList {
		items = list.items()
	} else if t.kind() == facts.TermCall && t.of().id == 0 {
		items = t.items()
	}
	for _, item := range items {
		text := r.text(item)
		if text == hole && item.kind() != facts.TermCall && (item.kind() == facts.TermMember || verbs[item.name()]) {
			text = strings.TrimPrefix(item.name(), "Method")
		}
		methods = append(methods, verbOf(text))
	}
	if len(methods) == 0 || slices.Contains(methods, "") {
		return []string{""}
	}
	return methods
}
