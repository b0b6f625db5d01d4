package typescript

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// call reads a call or a new expression.
func (x *extractor) call(n syntax.Node, wanted facts.ExprID) facts.ExprID {
	function, arguments := n.Field("function").Or(n.Field("constructor")), n.Field("arguments")
	awaited := function.Kind() == "await_expression" // the grammar reads await f<T>(x) as (await f)<T>(x)
	if awaited {
		function = function.Child(0)
	}
	switch {
	case function.Kind() == "import":
		return x.Builtin("Promise", x.module(arguments.Child(0), false))
	case isRequire(n):
		return x.module(arguments.Child(0), false)
	case isTestCase(function, arguments):
		title := arguments.Child(0)
		defer x.Leave(x.Enter(x.Declare(facts.TestCase, x.NameOf(title.Text()[1:len(title.Text())-1]), title, n, facts.IsTest)))
	}
	callee, mark := x.callee(function)
	if given := n.Field("type_arguments"); given.Exists() {
		callee = x.With(facts.OpApply, callee, x.types(given)...)
	}
	if arguments.Kind() == "template_string" {
		x.expr(arguments)
		return x.With(facts.OpCall, callee)
	}

	// Arguments take their expected types from the call that they are part of.
	pending, shape := facts.Unknown, facts.Call{Lenient: x.untyped}
	var values []facts.ExprID
	for argument := range arguments.Children() {
		if argument.Kind() == "spread_element" {
			shape.Spread = true
			x.expr(argument.Child(0))
			continue
		}
		expected := facts.Unknown
		if callee <= facts.Primitive {
			expected = x.Derive(facts.OpArgument, callee, 0)
		} else if usesExpectedType(argument) {
			if pending == facts.Unknown {
				pending = x.NewSlot()
			}
			expected = x.Expr(facts.OpArgument, uint32(pending), uint32(len(values)))
		}
		if len(values) < len(shape.Literals) && !shape.Spread {
			shape.Literals[len(values)] = familyOf(argument)
		}
		values = append(values, x.exprAs(argument, expected))
	}
	shape.Positional = uint16(len(values))
	x.SetCall(mark, n, shape)
	result := x.With(facts.OpCall, callee, values...)
	if pending != facts.Unknown && wanted > facts.Primitive {
		x.Fill(pending, x.Expr(facts.OpWanted, uint32(result), uint32(wanted)))
	} else if pending != facts.Unknown {
		x.Fill(pending, result)
	}
	if awaited {
		return x.Derive(facts.OpAwait, result, 0)
	}
	return result
}

func (x *extractor) callee(n syntax.Node) (facts.ExprID, facts.Mark) {
	switch name := n.Field("property"); {
	case n.Kind() == "super":
		constructor := x.Part(x.expr(n), "constructor")
		x.Refer(n, constructor, facts.Use)
		return constructor, x.Mark(n)
	case name.Text() == "bind": // gives the same function back
		return x.Func(facts.Signature{Result: x.bound(n), Lenient: true}, nil), 0
	default:
		return x.expr(n), x.Mark(name.Or(n))
	}
}

func (x *extractor) bound(n syntax.Node) facts.ExprID {
	function := x.expr(n.Field("object"))
	x.Select(function, n.Field("property"))
	return function
}

func familyOf(argument syntax.Node) facts.Family {
	switch kind := argument.Kind(); {
	case kind == "string" || kind == "template_string":
		return facts.Texts
	case kind == "true" || kind == "false":
		return facts.Truths
	case kind == "number":
		return facts.Numbers
	case kind == "array" || kind == "object" && !argument.Has("spread_element") || isFunction(argument): // spreading an any gives an any
		return facts.Composites
	}
	return facts.AnyFamily
}

func usesExpectedType(argument syntax.Node) bool {
	switch argument.Kind() {
	case "object", "array", "ternary_expression", "parenthesized_expression", "binary_expression":
		return true
	}
	return isFunction(argument)
}

// isTestCase spots it("title", …), describe.each(rows)("title", …) and their like.
func isTestCase(function, arguments syntax.Node) bool {
	if title := arguments.Child(0).Kind(); title != "string" && title != "template_string" || !isFunction(arguments.Child(1)) && !isFunction(arguments.Child(2)) {
		return false
	}
	for depth := 0; function.Kind() != "identifier" && depth < 4; depth++ {
		function = function.Field("object").Or(function.Field("function"))
	}
	switch function.Text() {
	case "it", "test", "describe", "suite":
		return len(arguments.Child(0).Text()) > 2
	}
	return false
}
