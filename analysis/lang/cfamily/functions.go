package cfamily

import (
	"bytes"
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) function(n, declarator syntax.Node, base func() facts.ExprID) {
	defer x.restore(x.context)
	name, call := declaredName(declarator)
	if name.Kind() == "identifier" && !x.inClass() && !n.Field("type").Exists() && !n.Field("body").Exists() {
		return // a call, in a body whose head the grammar could not read
	}
	kind, flags, at := facts.Function, x.linkage(n), lastName(name)
	if x.inClass() {
		kind = facts.Method
	}
	if n.Has("virtual") || call.Has("virtual_specifier") {
		flags |= facts.Virtual
	}
	if n.Has("pure_virtual_clause") || n.Field("default_value").Text() == "0" {
		flags |= facts.Abstract
	}
	if n.Kind() != "function_definition" {
		flags |= facts.Prototype
	} else if kind == facts.Function && strings.HasPrefix(at.Text(), "test_") {
		flags |= facts.IsTest
	}
	owner := *x.Decl(x.Parent)
	id := x.declare(kind, x.functionName(at), at, n, flags)
	if d := x.Decl(id); kind == facts.Method && d.Name == owner.Name {
		d.Key = facts.MemberKey(owner.Key, syntax.HashText(constructor))
	}
	defer x.Leave(x.Enter(id))
	x.code(n, func() {
		result := base()
		x.qualify(id, name)
		t := x.declarator(declarator, result, true)
		x.SetType(id, t)
		if s := x.SignatureOf(x.Decl(id)); s != nil {
			s.Generics = x.NewList(x.generics...)
			s.ResultCode, s.ResultSketch = spell(n, declarator)
			// Empty brackets in C say nothing of the parameters.
			s.Lenient = s.Lenient || owner.Kind == facts.Module && call.Field("parameters").Count() == 0
		}
	})
	x.joinPrototype(id)
}

// joinPrototype marks a definition whose callers go by a declaration earlier in the file.
func (x *extractor) joinPrototype(id facts.DeclID) {
	d := x.Decl(id)
	if d.Has(facts.Prototype) {
		x.prototypes[d.Key] = append(x.prototypes[d.Key], id)
		return
	}
	for _, earlier := range x.prototypes[d.Key] {
		if facts.SameParameters(&x.Facts, x.Decl(earlier), &x.Facts, d) && x.ConditionAt(d.NameSpan.Start).Implies(x.ConditionAt(x.Decl(earlier).NameSpan.Start)) {
			d.Flags |= facts.Implementation
		}
	}
}

func (x *extractor) functionName(at syntax.Node) facts.NameID {
	switch at.Kind() {
	case "operator_name", "destructor_name":
		return x.NameOf(strings.Join(strings.Fields(at.Text()), ""))
	case "operator_cast":
		return x.NameOf("operator " + at.Field("type").Text())
	}
	return x.Name(at)
}

// code reads a function's body, after head has bound its parameters.
func (x *extractor) code(n syntax.Node, head func()) {
	defer x.restore(x.context)
	defer x.Close(x.Open())
	head()
	x.inFunction, x.generics, x.template = true, nil, x.None()
	for initializer := range n.Find("field_initializer_list").Children() {
		x.memberInitializer(initializer)
	}
	x.expression(n.Field("body").Or(n.Find("try_statement")))
}

// macroFunction reads a body whose head is a macro, as test frameworks write them, and reports whether n is one.
func (x *extractor) macroFunction(n syntax.Node) bool {
	body := n.Field("body")
	if !body.Exists() || x.inClass() || x.inFunction {
		return false
	}
	head := x.text[n.Span().Start:body.Span().Start]
	macro, _, _ := bytes.Cut(head, []byte("("))
	if !looksLikeMacro(string(bytes.TrimSpace(macro))) && !x.source.heads[n.Span().Start] {
		return false
	}
	tokens := tokenize(head)
	if len(tokens) < 3 || slices.IndexFunc(tokens, func(t token) bool { return t.text == ")" }) != len(tokens)-1 {
		return false
	}
	var words []string
	for i := range tokens {
		tokens[i].start += n.Span().Start
		if t := tokens[i]; i > 0 && (t.isWord || t.text[0] == '"' && !strings.HasPrefix(t.text, `"[`)) {
			words = append(words, strings.Trim(t.text, `"`))
		}
	}
	kind, title := facts.TestCase, strings.Join(words, ".")
	if name := tokens[0].text; !strings.Contains(name, "TEST") && name != "SCENARIO" || title == "" {
		kind, title = facts.Function, name+"("+strings.Join(words, ", ")+")"
		x.Unread += hashTokens(tokens)
	}
	id := x.declare(kind, x.NameOf(title), x.None(), n, facts.Wrapped)
	x.Decl(id).NameSpan = spanOf(tokens)
	x.invoke(id, tokens[0])
	defer x.Leave(x.Enter(id))
	x.code(n, func() {
		if name := tokens[0].text; kind == facts.TestCase && (strings.HasSuffix(name, "_F") || strings.HasSuffix(name, "_P") || strings.Contains(name, "FIXTURE") || strings.HasSuffix(name, "_METHOD")) {
			name := x.NameOf(tokens[2].text)
			fixture := x.Expr(facts.OpScopedType, uint32(name), uint32(x.scopes))
			x.ReferAt(tokens[2].start, name, fixture, facts.Use)
			x.self = x.With(facts.OpInstance, fixture)
			x.enterScope(x.self)
		}
	})
	return true
}
