package cfamily

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// initializer reads a value that is given to a t, whose fields it may name.
func (x *extractor) initializer(n syntax.Node, t facts.ExprID) facts.ExprID {
	if n.Kind() != "initializer_list" {
		return x.expression(n)
	}
	element := facts.Unknown
	if e := x.Exprs[t]; e.Op == facts.OpInstance && x.Exprs[e.A].Op == facts.OpBuiltin {
		element = x.List(facts.ListID(e.B))[0]
	}
	for item := range n.Children() {
		if item.Kind() != "initializer_pair" {
			x.initializer(item, element)
			continue
		}
		part := t
		for designator := range item.Children() {
			switch designator.Kind() {
			case "field_designator":
				part = x.member(part, designator.Child(0), facts.OpMember)
			case "subscript_designator":
				x.parts(designator)
				part = x.Derive(facts.OpPointee, part, facts.ByIndex)
			}
		}
		x.initializer(item.Field("value"), part)
	}
	return t
}

// initialized returns the type of a variable, having read the value in its declarator.
func (x *extractor) initialized(declaration, declarator syntax.Node, base facts.ExprID) facts.ExprID {
	t, value := x.declarator(declarator, base, false), declarator.Field("value").Or(declaration.Field("value"))
	if value.Kind() == "argument_list" {
		x.arguments(x.constructorMark(declaration, inside(declarator)), declarator, value, true)
	} else if given := x.initializer(value, t); isInferred(declaration) {
		return given
	}
	return t
}

// constructorMark finds the reference to the class of a variable that is no pointer, and the first of its declaration.
func (x *extractor) constructorMark(declaration, declarator syntax.Node) facts.Mark {
	const reach = 16 // template arguments come after it
	if isWrapper(declarator) || !declaration.Field("declarator").Holds(declarator) {
		return 0
	}
	return x.markSince(max(len(x.Refs)-reach, 0), declaration.Field("type"))
}

func (x *extractor) local(declaration, declarator syntax.Node, base facts.ExprID) {
	name, function := declaredName(declarator)
	if !function.Exists() {
		x.bind(name, x.initialized(declaration, declarator, base))
		return
	}
	// The grammar takes Lock lock(mutex) for a prototype.
	list := function.Field("parameters")
	if x.isC || list.Count() == 0 || declaration.Field("type").Text() == "void" || hasWord(declaration, "storage_class_specifier", "extern") {
		return
	}
	mark := x.constructorMark(declaration, inside(declarator))
	var values []facts.ExprID
	for p := range list.Children() {
		first := len(x.Refs)
		value := x.named(p.Field("type"), facts.OpScoped)
		if inner := p.Field("declarator"); inner.Kind() == "abstract_function_declarator" {
			x.SetKind(x.markSince(first, p.Field("type")), facts.Called)
			value = facts.Unknown
		} else if inner.Exists() {
			value = facts.Unknown
		}
		values = append(values, value)
	}
	x.SetCall(mark, declarator, facts.Call{Positional: uint16(len(values)), Arguments: x.NewList(values...), Lenient: isUnclear(list) || x.IsConditional(list.Span().Start)})
	for n := declarator; n.Kind() == "pointer_declarator"; n = inside(n) {
		base = x.pointerTo(base)
	}
	x.bind(name, base)
}

// bind declares a local. One that two branches of a conditional declare may be either.
func (x *extractor) bind(name syntax.Node, t facts.ExprID) {
	if name.Kind() == "structured_binding_declarator" {
		for i, field := range []string{"first", "second"} {
			x.bind(name.Child(i), x.Part(t, field))
		}
		for i := 2; i < name.Count(); i++ {
			x.bind(name.Child(i), facts.Unknown)
		}
		return
	}
	if twin := x.LookupSince(max(x.block, 1), facts.Values, x.Name(name)); twin != nil && x.IsConditional(name.Span().Start) {
		t = x.Union(twin.Expr, t)
	}
	x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: t})
}
