package rust

import (
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// typ reads a type, and returns an instance of it. A reference is not told from what it refers to.
func (x *extractor) typ(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "reference_type":
		return x.typ(n.Field("type"))
	case "pointer_type":
		return x.Builtin("Pointer", x.typ(n.Field("type")))
	case "primitive_type":
		return x.Builtin(primitivePrefix + n.Text())
	case "unit_type":
		return facts.Primitive
	case "never_type":
		return facts.Nothing
	case "array_type":
		x.expr(n.Field("length"))
		return x.Builtin(slice, x.typ(n.Field("element")))
	case "tuple_type":
		var items []facts.ExprID
		for item := range n.Children() {
			items = append(items, x.typ(item))
		}
		if len(items) == 1 && !n.Has(",") {
			return items[0]
		}
		return x.Group(facts.OpTuple, items...)
	case "function_type":
		var params []facts.Param
		for p := range n.Field("parameters").Children() {
			if p.Kind() == "parameter" {
				p = p.Field("type")
			}
			params = append(params, facts.Param{Type: x.typ(p)})
		}
		return x.Func(facts.Signature{Result: x.result(n.Field("return_type")), Lenient: true}, params)
	case "abstract_type", "dynamic_type":
		return x.typ(n.Field("trait"))
	case "higher_ranked_trait_bound":
		return x.typ(n.Field("type"))
	case "bounded_type":
		return x.allOf(x.bounds(n, facts.Use))
	case "type_identifier", "scoped_type_identifier", "generic_type":
		return x.bound(n, facts.Use)
	}
	return facts.Unknown
}

func (x *extractor) result(n syntax.Node) facts.ExprID {
	if !n.Exists() {
		return facts.Primitive
	}
	return x.typ(n)
}

// bound reads a named type or trait, whose name is used in the given way.
func (x *extractor) bound(n syntax.Node, kind facts.RefKind) facts.ExprID {
	name := n
	if n.Kind() == "generic_type" {
		name = n.Field("type")
	} else if n.Kind() != "type_identifier" && n.Kind() != "scoped_type_identifier" {
		return x.typ(n)
	}
	if name.Text() == "_" {
		return facts.Unknown
	}
	class := x.path(name, facts.Types)
	x.SetKind(x.Mark(lastName(name)), kind)
	if e := x.Exprs[class]; e.Op == facts.OpClassOf {
		return facts.ExprID(e.A)
	}
	arguments, bindings := x.typeArguments(n.Field("type_arguments"))
	t := x.With(facts.OpInstance, class, arguments...)
	switch {
	case len(bindings) == 0:
		return t
	case lastName(name).Text() == "Future": // as with an async function, only what it yields is followed
		return facts.ExprID(x.Exprs[bindings[0]].B)
	}
	return x.With(facts.OpBinding, t, bindings...)
}

func (x *extractor) typeArguments(list syntax.Node) (arguments, bindings []facts.ExprID) {
	for n := range list.Children() {
		switch n.Kind() {
		case "lifetime", "trait_bounds":
		case "type_binding":
			bindings = append(bindings, x.Expr(facts.OpTypeParam, uint32(x.Name(n.Field("name"))), uint32(x.typ(n.Field("type")))))
		default:
			arguments = append(arguments, x.typ(n))
		}
	}
	return arguments, bindings
}

func (x *extractor) bounds(list syntax.Node, kind facts.RefKind) (all []facts.ExprID) {
	for n := range list.Children() {
		if t := x.bound(n, kind); t != facts.Unknown && !markers[lastName(n).Text()] {
			all = append(all, t)
		}
	}
	return all
}

func (x *extractor) allOf(bounds []facts.ExprID) facts.ExprID {
	switch len(bounds) {
	case 0:
		return facts.Unknown
	case 1:
		return bounds[0]
	}
	return x.Group(facts.OpIntersection, bounds...)
}

// declareParameters brings an item's type parameters into scope, with bounds that boundParameters fills in.
func (x *extractor) declareParameters(item syntax.Node) (generics []facts.ExprID) {
	for n := range item.Field("type_parameters").Children() {
		if n.Kind() != "type_parameter" && n.Kind() != "const_parameter" {
			continue
		}
		name := x.Name(n.Field("name"))
		generics = append(generics, x.Expr(facts.OpTypeParam, uint32(name), uint32(x.NewSlot())))
		x.Bind(facts.Types, name, facts.Binding{Expr: generics[len(generics)-1]})
		if n.Kind() == "const_parameter" {
			x.Bind(facts.Values, name, facts.Binding{Expr: facts.Primitive})
		}
	}
	return generics
}

func (x *extractor) boundParameters(item syntax.Node, generics []facts.ExprID) {
	where := item.Find("where_clause")
	if len(generics) == 0 && !where.Exists() {
		return
	}
	bounds := map[facts.NameID][]facts.ExprID{}
	for n := range item.Field("type_parameters").Children() {
		if n.Kind() == "type_parameter" {
			bounds[x.Name(n.Field("name"))] = x.bounds(n.Field("bounds"), facts.Use)
		}
	}
	for predicate := range where.Children() {
		left, more := predicate.Field("left"), x.bounds(predicate.Field("bounds"), facts.Use)
		bounded := x.typ(left)
		switch e := x.Exprs[bounded]; {
		case e.Op != facts.OpTypeParam || left.Text() == "Self":
		case slices.Contains(generics, bounded):
			bounds[facts.NameID(e.A)] = append(bounds[facts.NameID(e.A)], more...)
		default: // a method asks more of a parameter of its impl
			slot := x.NewSlot()
			x.Fill(slot, x.allOf(append(more, facts.ExprID(e.B))))
			x.Bind(facts.Types, facts.NameID(e.A), facts.Binding{Expr: x.Expr(facts.OpTypeParam, e.A, uint32(slot))})
		}
	}
	for _, parameter := range generics {
		e := x.Exprs[parameter]
		x.Fill(facts.ExprID(e.B), x.allOf(bounds[facts.NameID(e.A)]))
	}
}

func (x *extractor) defaults(id facts.DeclID, item syntax.Node) {
	var defaults []facts.ExprID
	for n := range item.Field("type_parameters").Children() {
		if n.Kind() == "type_parameter" || n.Kind() == "const_parameter" {
			defaults = append(defaults, x.typ(n.Field("default_type")))
		}
	}
	if slices.ContainsFunc(defaults, func(t facts.ExprID) bool { return t != facts.Unknown }) {
		list := x.NewList(defaults...)
		x.Decl(id).Defaults = list
	}
}

// sketch folds a type into hash without its lifetimes, qualifiers and the names of type parameters.
func (x *extractor) sketch(hash uint64, n syntax.Node) uint64 {
	switch n.Kind() {
	case "lifetime":
		return hash
	case "scoped_type_identifier":
		if last := n.Field("name").Text(); last != "Write" && last != "Error" { // fmt and io both have these
			return x.sketch(hash, n.Field("name"))
		}
	case "type_identifier":
		if local := x.Lookup(facts.Types, x.Name(n)); local != nil && !local.Refers {
			return hash
		}
	case "reference_type", "array_type", "tuple_type":
		hash = syntax.Mix(hash, syntax.HashText(n.Kind()))
	}
	if !n.Child(0).Exists() {
		return syntax.Mix(hash, n.Hash())
	}
	for child := range n.Children() {
		hash = x.sketch(hash, child)
	}
	return hash
}
