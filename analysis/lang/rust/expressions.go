package rust

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) expr(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "", "label", "attribute_item", "inner_attribute_item":
		return facts.Unknown
	case "identifier", "scoped_identifier":
		return x.path(n, facts.Values)
	case "self":
		return x.receiver()
	case "integer_literal", "float_literal", "boolean_literal", "char_literal", "unit_expression":
		return facts.Primitive
	case "string_literal", "raw_string_literal":
		if strings.HasPrefix(n.Text(), "b") {
			return x.Builtin(slice, x.Builtin(primitivePrefix+"u8"))
		}
		return x.Builtin(primitivePrefix + "str")
	case "field_expression":
		return x.field(x.expr(n.Field("value")), n.Field("field"))
	case "call_expression":
		return x.call(n)
	case "generic_function":
		return x.callee(n)
	case "macro_invocation":
		return x.macro(n.Field("macro"), n.Find("token_tree"))
	case "reference_expression":
		return x.expr(n.Field("value"))
	case "parenthesized_expression", "await_expression", "expression_statement", "else_clause", "unsafe_block", "const_block", "async_block":
		return x.expr(n.Child(0))
	case "unary_expression":
		return x.unary(n)
	case "try_expression":
		return x.invoke(x.expr(n.Child(0)), "unwrap")
	case "index_expression":
		indexed := x.expr(n.Child(0))
		if x.expr(n.Child(1)); n.Child(1).Kind() == "range_expression" {
			return indexed
		}
		return x.invoke(indexed, "index")
	case "binary_expression":
		left, right := x.expr(n.Field("left")), x.expr(n.Field("right"))
		if method, isArithmetic := operators[n.Field("operator").Kind()]; isArithmetic {
			return x.invoke(left, method, right)
		}
		return facts.External
	case "type_cast_expression":
		x.expr(n.Field("value"))
		return x.typ(n.Field("type"))
	case "tuple_expression":
		return x.Group(facts.OpTuple, x.values(n)...)
	case "array_expression":
		return x.Builtin(slice, append(x.values(n), facts.Unknown)[0])
	case "range_expression":
		return x.Builtin("Iter", append(x.values(n), facts.Unknown)[0])
	case "struct_expression":
		return x.literal(n)
	case "closure_expression":
		return x.closure(n, facts.Unknown)
	case "return_expression", "break_expression", "continue_expression":
		x.values(n)
		return facts.Nothing
	}
	return x.control(n)
}

func (x *extractor) receiver() facts.ExprID {
	if self := x.Lookup(facts.Values, x.NameOf("self")); self != nil {
		return self.Expr
	}
	return facts.Unknown
}

func (x *extractor) values(list syntax.Node) (values []facts.ExprID) {
	for n := range list.Children() {
		if n.Kind() != "attribute_item" {
			values = append(values, x.expr(n))
		}
	}
	return values
}

// invoke calls a method that the language calls unbidden.
func (x *extractor) invoke(receiver facts.ExprID, method string, arguments ...facts.ExprID) facts.ExprID {
	return x.With(facts.OpCall, x.Part(receiver, method), arguments...)
}

// associated is an instance of one of a value's associated types.
func (x *extractor) associated(of facts.ExprID, name string) facts.ExprID {
	return x.With(facts.OpInstance, x.Derive(facts.OpTypeMember, of, uint32(x.NameOf(name))))
}

func (x *extractor) field(of facts.ExprID, name syntax.Node) facts.ExprID {
	if text := name.Text(); name.Kind() == "integer_literal" && len(text) == 1 {
		return x.Derive(facts.OpNth, of, uint32(text[0]-'0'))
	} else if name.Kind() == "integer_literal" {
		return facts.Unknown
	}
	return x.member(of, name, facts.Types)
}

// unary takes one star to undo a reference, and a second to open a box.
func (x *extractor) unary(n syntax.Node) facts.ExprID {
	operand := x.expr(n.Child(0))
	if operand <= facts.Primitive || !n.Has("*") {
		return operand
	}
	inner := x.associated(operand, "Pointee")
	if n.Child(0).Kind() == "unary_expression" {
		inner = x.associated(operand, wrapped)
	}
	return x.Group(facts.OpFirst, inner, operand)
}

func (x *extractor) callee(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "field_expression":
		if name := n.Field("field"); name.Kind() == "field_identifier" {
			return x.member(x.expr(n.Field("value")), name, facts.Values)
		}
	case "generic_function":
		arguments, _ := x.typeArguments(n.Field("type_arguments"))
		return x.With(facts.OpApply, x.callee(n.Field("function")), arguments...)
	}
	return x.expr(n)
}

func (x *extractor) call(n syntax.Node) facts.ExprID {
	function, arguments := n.Field("function"), n.Field("arguments")
	callee, mark := x.callee(function), facts.Mark(0)
	if function.Kind() != "call_expression" {
		mark = x.Mark(lastName(function))
	}
	values, shape, slot := make([]facts.ExprID, 0, 8), facts.Call{}, facts.Unknown
	for argument := range arguments.Children() {
		switch argument.Kind() {
		case "attribute_item": // the next argument may be left out of some builds
			shape.Lenient = true
		case "closure_expression":
			if slot == facts.Unknown {
				slot = x.NewSlot()
			}
			values = append(values, x.closure(argument, x.Expr(facts.OpArgument, uint32(slot), uint32(len(values)))))
		default:
			values = append(values, x.expr(argument))
		}
	}
	shape.Positional = uint16(len(values))
	x.SetCall(mark, n, shape)
	called := x.With(facts.OpCall, callee, values...)
	if slot != facts.Unknown {
		x.Fill(slot, called)
	}
	return called
}

// closure reads one that stands where a function of the wanted type is expected.
func (x *extractor) closure(n syntax.Node, wanted facts.ExprID) facts.ExprID {
	defer x.Close(x.Open())
	var params []facts.Param
	for p := range n.Field("parameters").All() {
		if kind := p.Kind(); kind == "|" || p.Hash() == 0 {
			continue
		}
		t := x.Derive(facts.OpParam, wanted, uint32(len(params)))
		if p.Kind() == "parameter" {
			p, t = p.Field("pattern"), x.typ(p.Field("type"))
		}
		x.pattern(p, t)
		params = append(params, facts.Param{Type: t})
	}
	result := x.expr(n.Field("body"))
	if declared := n.Field("return_type"); declared.Exists() {
		result = x.typ(declared)
	}
	return x.Func(facts.Signature{Result: result, Lenient: true}, params)
}

func (x *extractor) literal(n syntax.Node) facts.ExprID {
	made := x.path(n.Field("name"), facts.Values)
	holder := x.Derive(facts.OpMatched, made, uint32(facts.Unknown))
	for initializer := range n.Field("body").Children() {
		switch initializer.Kind() {
		case "field_initializer":
			x.field(holder, initializer.Field("field"))
			x.expr(initializer.Field("value"))
		case "shorthand_field_initializer":
			x.field(holder, initializer.Find("identifier"))
		default:
			x.values(initializer)
		}
	}
	return x.With(facts.OpInstance, made)
}
