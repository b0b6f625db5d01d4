package typescript

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// function reads a function, an arrow, or a signature, where a function of the expected type is wanted.
func (x *extractor) function(n syntax.Node, expected facts.ExprID) facts.ExprID {
	if n.Kind() == "arrow_function" || !n.Field("body").Exists() {
		return x.callable(n, expected, frame{this: x.this, class: x.class})
	}
	return x.callable(n, expected, frame{})
}

// method is function for one whose this is the current class or object.
func (x *extractor) method(n syntax.Node) facts.ExprID {
	return x.callable(n, facts.Unknown, frame{this: x.this, class: x.class})
}

func (x *extractor) callable(n syntax.Node, expected facts.ExprID, inner frame) facts.ExprID {
	scope, outer, body := x.Open(), x.frame, n.Field("body")
	defer x.Close(scope)
	x.frame = inner
	x.local = outer.local || body.Exists()
	defer func() { x.frame = outer }()

	self := facts.Unknown
	if own := n.Field("name"); isFunction(n) && own.Exists() {
		x.reserve(facts.Values, own)
		self = x.Lookup(facts.Values, x.Name(own)).Slot
	}
	async, annotated := n.Has("async"), n.Field("return_type").Or(n.Field("type"))
	signature := facts.Signature{Lenient: x.untyped, ResultCode: annotated.Hash()}
	signature.Generics, _ = x.typeParameters(n.Field("type_parameters"))
	if signature.Modifiers = n.Field("type_parameters").Hash(); async && !annotated.Exists() {
		signature.Modifiers++
	}
	params := x.parameters(n, expected)
	signature.Result = x.typ(annotated)
	if x.returns = signature.Result; !annotated.Exists() {
		x.returns = x.With(facts.OpCall, expected)
	}
	if async {
		x.returns = x.Derive(facts.OpAwait, x.returns, 0)
	}

	if body.Kind() == "statement_block" {
		x.hoistVars(body, scope)
		x.hoist(body)
		x.statements(body)
	} else if body.Exists() {
		x.returned = append(x.returned, x.exprAs(body, x.returns))
	}
	if !annotated.Exists() && body.Exists() {
		signature.Result = x.inferredResult(async, n.Has("*"))
	}
	f := x.Func(signature, params)
	if self != facts.Unknown {
		x.Fill(self, f)
	}
	return f
}

func (x *extractor) inferredResult(async, generator bool) facts.ExprID {
	switch {
	case generator:
		return x.Builtin("Iterator", x.Union(x.yielded...))
	case async:
		return x.Builtin("Promise", x.Union(x.returned...))
	}
	return x.Union(x.returned...)
}

// parameters reads a function's parameters and brings them into scope.
func (x *extractor) parameters(function syntax.Node, expected facts.ExprID) (params []facts.Param) {
	if only := function.Field("parameter"); only.Exists() {
		return append(params, x.parameter(only, x.Derive(facts.OpParam, expected, 0)))
	}
	for n := range function.Field("parameters").Children() {
		if n.Field("pattern").Kind() == "this" {
			x.this = x.typ(n.Field("type"))
			continue
		}
		params = append(params, x.parameter(n, x.Derive(facts.OpParam, expected, uint32(len(params)))))
	}
	return params
}

var keywordFamilies = map[string]facts.Family{"string": facts.Texts, "boolean": facts.Truths, "number": facts.Numbers}

func (x *extractor) parameter(n syntax.Node, contextual facts.ExprID) facts.Param {
	pattern := n.Field("pattern").Or(n.Field("left")).Or(n)
	annotated, fallback := n.Field("type"), n.Field("value").Or(n.Field("right"))
	for decorator := range n.Children() {
		if decorator.Kind() == "decorator" {
			x.expr(decorator)
		}
	}
	p := facts.Param{TypeCode: annotated.Hash(), Type: x.typ(annotated), Family: keywordFamilies[annotated.Child(0).Text()]}
	p.Optional = fallback.Exists() || n.Kind() == "optional_parameter" || annotated.Child(0).Text() == "void"
	given := x.exprAs(fallback, p.Type)
	v := p.Type
	switch {
	case annotated.Exists():
	case contextual != facts.Unknown:
		v = contextual
	case given != facts.Nothing:
		v, p.Type = given, given
	}
	if pattern.Kind() == "rest_pattern" {
		if p.Kind, p.Type = facts.Rest, x.Part(p.Type, indexMember); !annotated.Exists() {
			v = x.Builtin("Array", v)
		}
	}
	if pattern.Kind() == "identifier" {
		p.Name = x.Name(pattern)
	}
	if x.class != nil && (n.Has("accessibility_modifier") || n.Has("readonly")) {
		x.describe(x.ownField(pattern, n), annotated, v)
	}
	x.reserveAll(pattern)
	x.pattern(pattern, v, x.fixLocal)
	return p
}

// typeParameters brings a list of type parameters into scope.
func (x *extractor) typeParameters(list syntax.Node) (parameters, defaults facts.ListID) {
	var generics, fallbacks []facts.ExprID
	for parameter := range list.Children() {
		name := x.Name(parameter.Field("name"))
		generics = append(generics, x.Expr(facts.OpTypeParam, uint32(name), uint32(x.NewSlot()))) // a bound may mention any of them
		x.Bind(facts.Types, name, facts.Binding{Expr: generics[len(generics)-1]})
	}
	rest := generics
	for parameter := range list.Children() {
		bound, fallback := x.typ(parameter.Field("constraint").Child(0)), x.typ(parameter.Field("value").Child(0))
		if bound == facts.Unknown {
			bound = fallback
		}
		x.Fill(facts.ExprID(x.Exprs[rest[0]].B), bound)
		rest, fallbacks = rest[1:], append(fallbacks, fallback)
	}
	return x.NewList(generics...), x.NewList(fallbacks...)
}
