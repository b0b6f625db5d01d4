package java

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// typ reads a type, which evaluates to an instance of itself.
func (x *extractor) typ(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "void_type":
		return facts.Nothing
	case "integral_type", "floating_point_type", "boolean_type":
		return x.Builtin("$" + n.Text())
	case "array_type":
		return x.arrayOf(x.typ(n.Field("element")), n.Field("dimensions"))
	case "annotated_type", "wildcard":
		x.annotations(n)
		return x.typ(lastChild(n))
	case "type_identifier", "identifier":
		if local := x.Lookup(facts.Types, x.Name(n)); local != nil && local.Declared {
			return local.Expr
		}
		return x.With(facts.OpInstance, x.className(n))
	case "scoped_type_identifier":
		return x.With(facts.OpInstance, x.className(n))
	case "generic_type":
		return x.With(facts.OpInstance, x.className(n.Child(0)), x.types(n.Find("type_arguments"))...)
	}
	return facts.Unknown
}

func (x *extractor) types(list syntax.Node) (types []facts.ExprID) {
	for n := range list.Children() {
		types = append(types, x.typ(n))
	}
	return types
}

func (x *extractor) arrayOf(item facts.ExprID, dimensions syntax.Node) facts.ExprID {
	for token := range dimensions.All() {
		if token.Kind() == "[" {
			item = x.Builtin(arrayType, item)
		}
	}
	return item
}

// className reads the name of a class, which evaluates to the class itself.
func (x *extractor) className(n syntax.Node) facts.ExprID {
	var class facts.ExprID
	switch n.Kind() {
	case "generic_type":
		x.types(n.Find("type_arguments"))
		return x.className(n.Child(0))
	case "type_identifier", "identifier":
		if local := x.Lookup(facts.Types, x.Name(n)); local != nil {
			return local.Expr
		}
		class = x.lookUp(x.Name(n), aType)
	case "scoped_type_identifier", "scoped_identifier":
		name := x.Name(lastChild(n))
		if names := segments(n); names != nil && packageLength(names) >= len(names)-1 {
			class = x.firstOf(name, x.qualifiedType(names))
		} else {
			class = x.memberType(x.className(n.Child(0)), name)
		}
	}
	x.Refer(simpleName(n), class, facts.Use)
	return class
}

// simpleName returns the identifier in T, p.T or T<A>.
func simpleName(n syntax.Node) syntax.Node {
	switch n.Kind() {
	case "generic_type":
		return simpleName(n.Child(0))
	case "scoped_type_identifier", "scoped_identifier", "annotated_type":
		return simpleName(lastChild(n))
	}
	return n
}

// setKind says how the class that a type names is used. Its reference is among those made since first.
func (x *extractor) setKind(first int, written syntax.Node, kind facts.RefKind) facts.Mark {
	for i := first; i < len(x.Refs); i++ {
		if x.Refs[i].Start == simpleName(written).Span().Start {
			x.Refs[i].Kind = kind
			return facts.Mark(i + 1)
		}
	}
	return 0
}

// typeParameters brings a list of type parameters into scope.
func (x *extractor) typeParameters(list syntax.Node) facts.ListID {
	var generics, bounds []facts.ExprID
	for parameter := range list.Children() {
		name, bound := x.Name(parameter.Find("type_identifier")), x.Builtin(rootType)
		if parameter.Has("type_bound") {
			bound = x.NewSlot() // it may mention any of the parameters
		}
		generics, bounds = append(generics, x.Expr(facts.OpTypeParam, uint32(name), uint32(bound))), append(bounds, bound)
		x.Bind(facts.Types, name, facts.Binding{Expr: generics[len(generics)-1], Declared: true})
	}
	for parameter := range list.Children() {
		switch all := x.types(parameter.Find("type_bound")); {
		case len(all) == 1:
			x.Fill(bounds[0], all[0])
		case len(all) > 1:
			x.Fill(bounds[0], x.Group(facts.OpIntersection, all...))
		}
		bounds = bounds[1:]
	}
	return x.NewList(generics...)
}

// typeCode hashes a type together with the brackets that follow a name.
func typeCode(declared, dimensions syntax.Node) uint64 { return declared.Hash() + dimensions.Hash() }

// familyOf returns the family of a type or a literal, where no value of another can be assigned to it.
func familyOf(n syntax.Node) facts.Family {
	switch n.Kind() {
	case "boolean_type", "true", "false":
		return facts.Truths
	case "integral_type", "floating_point_type", "decimal_integer_literal", "decimal_floating_point_literal":
		return facts.Numbers
	case "string_literal":
		return facts.Texts
	case "type_identifier":
		if n.Text() == "String" {
			return facts.Texts
		}
	}
	return facts.AnyFamily
}
