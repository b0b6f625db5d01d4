package python

import (
	"strconv"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

func (x *extractor) expr(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "":
		return facts.Unknown
	case "identifier":
		return x.identifier(n)
	case "attribute":
		return x.attribute(n)
	case "call":
		return x.call(n)
	case "integer", "float", "true", "false":
		return facts.Primitive
	case "none", "ellipsis":
		return facts.Nothing
	case "string", "concatenated_string", "comparison_operator", "not_operator", "unary_operator":
		x.statements(n)
		return facts.Primitive
	case "parenthesized_expression", "type":
		return x.expr(n.Child(0))
	case "keyword_argument":
		return x.expr(n.Field("value"))
	case "await":
		return x.Derive(facts.OpAwait, x.expr(n.Child(0)), 0)
	case "subscript":
		return x.subscript(n)
	case "boolean_operator":
		return x.boolean(n)
	case "binary_operator":
		return x.binary(n)
	case "conditional_expression":
		return x.conditional(n)
	case "named_expression":
		v := x.expr(n.Field("value"))
		x.assign(n.Field("name"), v, x.None())
		return v
	case "assignment":
		return x.assignment(n, x.None())
	case "lambda":
		return x.functionValue(n, decoration{}, nil)
	case "yield":
		x.yield(n)
	case "tuple", "expression_list", "list", "set", "dictionary":
		return x.collection(n)
	case "list_comprehension", "set_comprehension", "generator_expression", "dictionary_comprehension":
		return x.comprehension(n)
	default:
		x.statements(n)
	}
	return facts.Unknown
}

func (x *extractor) attribute(n syntax.Node) facts.ExprID {
	object, name := x.expr(n.Field("object")), n.Field("attribute")
	if name.Text() == "__class__" {
		return x.Derive(facts.OpClassOf, object, 0)
	}
	return x.Select(object, name)
}

func (x *extractor) yield(n syntax.Node) {
	v := x.orNothing(n.Child(0))
	if n.Has("from") {
		v = x.element(v, false)
	}
	x.yielded = append(x.yielded, v)
}

var specialForms = lang.Set(strings.Fields("Optional Union Callable Annotated Type type tuple Tuple Literal"))

func (x *extractor) subscript(n syntax.Node) facts.ExprID {
	head, index := n.Field("value"), n.Field("subscript")
	name := lastName(head)
	if specialForms[name] {
		return x.subscripted(n)
	}
	collection := x.expr(head)
	// Only a type, by its name, takes types. CONSTANTS["key"] holds no forward reference.
	takesTypes := name == "list" || name == "dict" || name == "set" || name != strings.ToUpper(name) && name[0] <= 'Z'
	var arguments []facts.ExprID
	for argument := range n.Children() {
		switch {
		case argument == head:
		case takesTypes && argument.Kind() != "string":
			arguments = append(arguments, x.annotation(argument))
		default:
			x.expr(argument)
		}
	}
	if index.Kind() == "slice" {
		return collection
	}
	if position, err := strconv.ParseUint(index.Text(), 10, 8); index.Kind() == "integer" && err == nil {
		return x.Derive(facts.OpNth, collection, uint32(position))
	}
	return x.With(facts.OpApply, collection, arguments...)
}

func (x *extractor) boolean(n syntax.Node) facts.ExprID {
	left, both := n.Field("left"), n.Field("operator").Kind() == "and"
	first, second := x.expr(left), facts.Unknown
	x.branch(func() {
		x.assume(left, both)
		x.guarded(left.Field("function").Text() == "hasattr", func() { second = x.expr(n.Field("right")) })
	})
	if both {
		return second
	}
	return x.Union(first, second)
}

var operatorMethods = map[string]string{"+": "__add__", "-": "__sub__", "*": "__mul__", "/": "__truediv__", "&": "__and__", "@": "__matmul__"}

func (x *extractor) binary(n syntax.Node) facts.ExprID {
	left, right, operator := x.expr(n.Field("left")), x.expr(n.Field("right")), n.Field("operator").Kind()
	if operator == "|" { // of types, sets or dictionaries
		return x.Union(left, right)
	}
	if method := operatorMethods[operator]; method != "" && left != facts.Primitive && right != facts.Primitive {
		return x.invoke(left, method)
	}
	return facts.External
}

func (x *extractor) conditional(n syntax.Node) facts.ExprID {
	condition, results := n.Child(1), [2]facts.ExprID{}
	x.expr(condition)
	for i, arm := range [2]syntax.Node{n.Child(0), n.Child(2)} {
		x.branch(func() {
			x.assume(condition, i == 0)
			x.guarded(condition.Field("function").Text() == "hasattr", func() { results[i] = x.expr(arm) })
		})
	}
	return x.Union(results[:]...)
}

func (x *extractor) collection(n syntax.Node) facts.ExprID {
	var keys, items []facts.ExprID
	positional := n.Kind() == "tuple" || n.Kind() == "expression_list"
	for item := range n.Children() {
		switch item.Kind() {
		case "pair":
			keys, items = append(keys, x.expr(item.Field("key"))), append(items, x.expr(item.Field("value")))
		case "list_splat":
			items, positional = append(items, x.element(x.expr(item.Child(0)), false)), false
		default:
			items = append(items, x.expr(item))
		}
	}
	if positional {
		return x.Group(facts.OpTuple, items...)
	}
	if len(items) == 0 {
		keys, items = []facts.ExprID{facts.Unknown}, []facts.ExprID{facts.Unknown}
	}
	if n.Kind() == "dictionary" {
		return x.Builtin("Mapping", x.Union(keys...), x.Union(items...))
	}
	return x.Builtin("Sequence", x.Union(items...))
}

func (x *extractor) comprehension(n syntax.Node) (result facts.ExprID) {
	defer x.Close(x.Open())
	x.branch(func() {
		for clause := range n.Children() {
			switch clause.Kind() {
			case "for_in_clause":
				item := x.element(x.expr(clause.Field("right")), clause.Has("async"))
				for _, name := range appendTargets(nil, clause.Field("left")) {
					x.bindNew(x.Name(name), facts.Nothing, false)
				}
				x.assign(clause.Field("left"), item, x.None())
			case "if_clause":
				x.expr(clause.Child(0))
				x.assume(clause.Child(0), true)
			}
		}
		if body := n.Field("body"); body.Kind() == "pair" {
			result = x.Builtin("Mapping", x.expr(body.Field("key")), x.expr(body.Field("value")))
		} else {
			result = x.Builtin("Sequence", x.expr(body))
		}
	})
	return result
}

func (x *extractor) call(n syntax.Node) facts.ExprID {
	function, arguments := n.Field("function"), n.Field("arguments")
	switch name := lastName(function); {
	case function.Text() == "super" && x.class != nil:
		x.expr(arguments)
		return x.Expr(facts.OpSuper, uint32(x.class.self), 0)
	case function.Text() == "type" && arguments.Count() == 1:
		return x.Derive(facts.OpClassOf, x.expr(arguments.Child(0)), 0)
	case name == "cast" && arguments.Count() == 2 && len(function.Text()) <= len("typing.cast"):
		x.expr(function)
		t := x.annotation(arguments.Child(0))
		x.expr(arguments.Child(1))
		return t
	}
	callee := x.expr(function)
	mark := x.Mark(function.Field("attribute").Or(function))
	var values, keywords []facts.ExprID
	var shape facts.Call
	if arguments.Kind() == "generator_expression" {
		values, arguments = append(values, x.expr(arguments)), x.None()
	}
	for argument := range arguments.Children() {
		switch v := x.expr(argument); argument.Kind() {
		case "keyword_argument":
			keywords = append(keywords, x.Expr(facts.OpName, uint32(x.Name(argument.Field("name"))), 0))
		case "list_splat", "parenthesized_list_splat":
			shape.Spread = true
		case "dictionary_splat":
			shape.SpreadKeywords = true
		default:
			values = append(values, v)
		}
	}
	shape.Positional, shape.Keywords = uint16(len(values)), x.NewList(keywords...)
	x.SetCall(mark, n, shape)
	return x.With(facts.OpCall, callee, values...)
}
