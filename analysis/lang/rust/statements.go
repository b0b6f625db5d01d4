package rust

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// control reads the expressions that bind names, and the parts of any other.
func (x *extractor) control(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "block":
		return x.block(n)
	case "let_condition":
		x.pattern(n.Field("pattern"), x.expr(n.Field("value")))
	case "if_expression":
		scope := x.Open()
		x.expr(n.Field("condition"))
		v := x.expr(n.Field("consequence"))
		x.Close(scope)
		return x.either(v, x.expr(n.Field("alternative")))
	case "match_expression":
		return x.match(n)
	case "for_expression":
		defer x.Close(x.Open())
		x.pattern(n.Field("pattern"), x.associated(x.expr(n.Field("value")), "Item"))
		x.expr(n.Field("body"))
	case "while_expression":
		defer x.Close(x.Open())
		x.values(n)
	default:
		x.values(n)
	}
	return facts.Unknown
}

// either is the value of two branches, which have one type, so that whichever is known will do.
func (x *extractor) either(a, b facts.ExprID) facts.ExprID {
	switch {
	case a == facts.Nothing || a == facts.Unknown && b != facts.Nothing || x.isNone(a) && b > facts.Primitive:
		return b
	case a <= facts.Primitive || b <= facts.Primitive || a == b:
		return a
	}
	return x.Group(facts.OpFirst, x.known(a), b)
}

// known makes a value of e, which unlike a name counts as there only if its type is known.
func (x *extractor) known(e facts.ExprID) facts.ExprID {
	return x.Expr(facts.OpWanted, uint32(e), uint32(facts.Unknown))
}

func (x *extractor) isNone(id facts.ExprID) bool {
	e := x.Exprs[id]
	return e.Op == facts.OpItem && x.Text(facts.NameID(e.A)) == "None"
}

func (x *extractor) match(n syntax.Node) facts.ExprID {
	subject, v, known := x.expr(n.Field("value")), facts.Nothing, 0
	for arm := range n.Field("body").Children() {
		scope := x.Open()
		if first := arm.Field("pattern").Child(0); first.Role() != "condition" {
			x.pattern(first, subject)
		}
		x.expr(arm.Field("pattern").Field("condition"))
		if result := x.expr(arm.Field("value")); known < 3 && result != facts.Nothing {
			v = x.either(v, result)
			known++
		}
		x.Close(scope)
	}
	return v
}

func (x *extractor) block(n syntax.Node) facts.ExprID {
	defer x.Close(x.Open())
	stars := x.blockStars
	defer func() { x.blockStars = stars }()
	x.hoist(n)
	v, above := facts.Primitive, attributes{}
	for statement := range n.Children() {
		v = facts.Primitive
		switch statement.Kind() {
		case "attribute_item":
			above.add(statement)
			continue
		case "use_declaration":
		case "let_declaration":
			x.let(statement)
		case "expression_statement":
			if last := x.expr(statement); last == facts.Nothing || !statement.Has(";") {
				v = last
			}
		default:
			if !x.item(statement, above) {
				v = x.expr(statement)
			}
		}
		above = attributes{}
	}
	return v
}

// hoist brings a block's items into scope, since they can be used above where they stand.
func (x *extractor) hoist(block syntax.Node) {
	outer, scope := x.inFunction, x.Open()
	x.inFunction = true
	for n := range block.Children() {
		if kind, isItem := itemKinds[n.Kind()]; isItem {
			x.hoisted[n] = x.declareItem(n)
			binding := facts.Binding{Expr: x.DeclExpr(x.hoisted[n]), Refers: true}
			if twin := x.LookupSince(scope, facts.Values, x.Name(n.Field("name"))); twin != nil { // for another build
				binding.Expr = x.Derive(facts.OpPerhaps, twin.Expr, 0)
			}
			if x.Bind(facts.Values, x.Name(n.Field("name")), binding); kind.IsType() {
				x.Bind(facts.Types, x.Name(n.Field("name")), binding)
			}
		}
	}
	for n := range block.Children() {
		if n.Kind() == "use_declaration" {
			x.item(n, attributes{})
		}
	}
	x.inFunction = outer
}

func (x *extractor) let(n syntax.Node) {
	v := x.expr(n.Field("value"))
	x.expr(n.Field("alternative"))
	if declared := n.Field("type"); declared.Exists() && declared.Text() != "_" {
		v = x.completed(x.typ(declared), v)
	}
	x.pattern(n.Field("pattern"), v)
}

// completed fills in the item of a type like Vec<_> from the value that it is given.
func (x *extractor) completed(t, v facts.ExprID) facts.ExprID {
	e := x.Exprs[t]
	if e.Op != facts.OpInstance {
		return t
	}
	if arguments := x.List(facts.ListID(e.B)); len(arguments) == 1 && arguments[0] == facts.Unknown {
		return x.With(facts.OpInstance, facts.ExprID(e.A), x.associated(v, "Item"))
	}
	return t
}

// pattern binds the names in a pattern to the parts of v.
func (x *extractor) pattern(n syntax.Node, v facts.ExprID) {
	switch n.Kind() {
	case "identifier":
		if isCapitalized(n.Text()) {
			x.path(n, facts.Values)
		} else {
			x.Bind(facts.Values, x.Name(n), facts.Binding{Expr: v})
		}
	case "scoped_identifier":
		x.path(n, facts.Values)
	case "tuple_pattern":
		x.positions(n, v)
	case "tuple_struct_pattern":
		x.positions(n, x.Derive(facts.OpMatched, x.path(n.Field("type"), facts.Values), uint32(v)))
	case "struct_pattern":
		holder := x.Derive(facts.OpMatched, x.path(n.Field("type"), facts.Values), uint32(v))
		for field := range n.Children() {
			if name := field.Field("name"); field.Kind() != "field_pattern" {
				continue
			} else if inner := field.Field("pattern"); name.Kind() == "shorthand_field_identifier" {
				x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: x.field(holder, name)})
			} else {
				x.pattern(inner, x.field(holder, name))
			}
		}
	case "slice_pattern":
		for item := range n.Children() {
			if item.Kind() == "captured_pattern" && item.Has("remaining_field_pattern") {
				x.pattern(item, v)
			} else {
				x.pattern(item, x.associated(v, "Item"))
			}
		}
	case "captured_pattern", "mut_pattern", "ref_pattern", "reference_pattern", "or_pattern", "range_pattern":
		for inner := range n.Children() {
			x.pattern(inner, v)
		}
	}
}

func (x *extractor) positions(n syntax.Node, v facts.ExprID) {
	position := uint32(0)
	for item := range n.All() {
		switch kind := item.Kind(); {
		case kind == ",":
			position++
		case kind == "remaining_field_pattern":
			v = facts.Unknown
		case kind == "(" || kind == ")" || item.Role() == "type":
		case n.Kind() == "tuple_pattern" && !n.Has(","):
			x.pattern(item, v)
		default:
			x.pattern(item, x.Derive(facts.OpNth, v, position))
		}
	}
}
