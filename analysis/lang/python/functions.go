package python

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// decoration is what a definition's decorators make of it.
type decoration struct {
	flags                     facts.Flags
	static, onClass           bool
	manager, overload         bool
	dataclass, plainDataclass bool
}

// decorators reads those of whole, in the scope around it.
func (x *extractor) decorators(whole syntax.Node) (d decoration) {
	for decorator := range whole.Children() {
		if decorator.Kind() != "decorator" {
			continue
		}
		applied := decorator.Child(0)
		x.expr(applied)
		named := applied.Field("function").Or(applied)
		switch lastName(named) {
		case "staticmethod":
			d.static = true
		case "classmethod":
			d.onClass = true
		case "property", "cached_property", "classproperty", "hybrid_property":
			d.flags |= facts.Getter
		case "setter", "deleter":
			d.flags |= facts.Implementation
		case "abstractmethod":
			d.flags |= facts.Abstract
		case "overload":
			d.overload = true
		case "contextmanager", "asynccontextmanager":
			d.manager = true
		case "fixture":
			d.flags |= facts.IsFixture | facts.Wrapped
		case "dataclass":
			d.dataclass, d.plainDataclass = true, !strings.Contains(applied.Text(), "init") && !strings.Contains(applied.Text(), "kw_only")
		case "override", "final", "cache", "lru_cache", "wraps", "deprecated", "no_type_check", "total_ordering", "runtime_checkable", "unique":
		default:
			if !strings.Contains(named.Text(), "mark.") {
				d.flags |= facts.Wrapped
			}
		}
	}
	return d
}

// lastName returns the b of b or a.b.
func lastName(n syntax.Node) string {
	if n = n.Field("attribute").Or(n); n.Kind() == "identifier" {
		return n.Text()
	}
	return ""
}

func (x *extractor) function(n, whole syntax.Node) {
	name, in := n.Field("name"), x.namespace
	if in == nil {
		x.define(name, x.functionValue(n, x.decorators(whole), nil), nil)
		return
	}
	kind, class := facts.Function, (*namespace)(nil)
	if in != x.module {
		kind, class = facts.Method, in
	}
	id := x.Declare(kind, x.Name(name), name, whole, 0)
	defer x.Leave(x.Enter(id))
	d := x.decorators(whole)
	if strings.HasPrefix(name.Text(), "test") {
		d.flags |= facts.IsTest
	}
	if in.overloaded[x.Name(name)] && !d.overload {
		d.flags |= facts.Implementation
	}
	in.overloaded[x.Name(name)] = d.overload
	if text := name.Text(); text == "__getattr__" || text == "__getattribute__" {
		x.Decl(in.decl).Flags |= facts.Dynamic
	}
	x.Decl(id).Flags |= d.flags
	x.SetType(id, x.functionValue(n, d, class))
	in.visible[x.Name(name)] = true
}

// functionValue reads a function or lambda. class is set for a method.
func (x *extractor) functionValue(n syntax.Node, d decoration, class *namespace) facts.ExprID {
	defer x.Close(x.Open())
	signature := facts.Signature{Generics: x.typeParameters(n.Field("type_parameters")), Modifiers: n.Find("async").Hash()}
	inputs := x.parameters(n.Field("parameters"))
	returns := n.Field("return_type")
	signature.Result, signature.ResultCode = x.annotation(returns), returns.Hash()

	outer := x.frame
	x.frame = &frame{scope: x.Open(), class: outer.class, receiver: outer.receiver}
	defer func() { x.frame = outer }()
	if class != nil {
		inputs, signature.Receiver = x.takeReceiver(inputs, n.Field("name").Text(), d, class)
	}
	params := make([]facts.Param, len(inputs))
	for i, p := range inputs {
		params[i] = p.Param
		x.bindParameter(p, n.Field("name"), d)
	}

	body := n.Field("body")
	x.declareLocals(body)
	if n.Kind() == "lambda" {
		x.returned = append(x.returned, x.expr(body))
	} else {
		x.statements(body)
	}
	signature.Result = x.result(signature.Result, returns.Exists(), n.Has("async"), d)
	return x.Func(signature, params)
}

func (x *extractor) takeReceiver(inputs []parameter, name string, d decoration, class *namespace) ([]parameter, facts.Receiver) {
	x.class, x.receiver = class, 0
	if d.static || len(inputs) == 0 || inputs[0].Kind > facts.PositionalOrKeyword {
		return inputs, facts.NoReceiver
	}
	first := inputs[0].Name
	if d.onClass || name == "__new__" || name == "__init_subclass__" || name == "__class_getitem__" {
		x.receiver = first
		x.bindNew(first, x.Expr(facts.OpClassOf, uint32(class.self), 0), true)
		if name == "__new__" { // its callers name the class themselves
			return inputs[1:], facts.InstanceReceiver
		}
		return inputs[1:], facts.NoReceiver
	}
	x.receiver = first
	x.bindNew(first, class.self, true)
	return inputs[1:], facts.InstanceReceiver
}

func (x *extractor) bindParameter(p parameter, function syntax.Node, d decoration) {
	if p.Name == x.receiver {
		x.receiver = 0
	}
	v := p.Type
	switch {
	case p.Kind == facts.Rest:
		v = x.Builtin("Sequence", v)
	case p.Kind == facts.RestKeywords:
		v = x.Builtin("Mapping", facts.Primitive, v)
	case d.flags&(facts.IsTest|facts.IsFixture) != 0 && !p.Optional:
		overrides := uint32(0)
		if x.Name(function) == p.Name {
			overrides = 1
		}
		fixture := x.Expr(facts.OpFixture, uint32(p.Name), overrides)
		if x.Refer(p.at, fixture, facts.Use); v == facts.Unknown {
			v = fixture
		}
	case v == facts.Unknown && p.fallback > facts.Primitive:
		v = x.Union(p.fallback, facts.Unknown)
	}
	x.bindNew(p.Name, v, p.Type != facts.Unknown)
}

// result works out what calling the function just read gives.
func (x *extractor) result(declared facts.ExprID, annotated, async bool, d decoration) facts.ExprID {
	result, generator := declared, len(x.yielded) > 0
	switch {
	case annotated:
	case generator && async:
		result = x.Builtin("AsyncGenerator", x.Union(x.yielded...))
	case generator:
		result = x.Builtin("Generator", x.Union(x.yielded...))
	case len(x.returned) > 0:
		result = x.Union(x.returned...)
	}
	switch {
	case d.manager && async:
		return x.Builtin("AsyncContextManager", x.element(result, true))
	case d.manager:
		return x.Builtin("ContextManager", x.element(result, false))
	case d.flags&facts.IsFixture != 0 && generator:
		return x.element(result, async)
	case async && !generator && d.flags&facts.IsFixture == 0:
		return x.Builtin("Awaitable", result)
	}
	return result
}

type parameter struct {
	facts.Param
	at       syntax.Node
	fallback facts.ExprID
}

func (x *extractor) parameters(list syntax.Node) (all []parameter) {
	kind := facts.PositionalOrKeyword
	for n := range list.Children() {
		name, annotated, fallback := n.Field("name").Or(n), n.Field("type"), n.Field("value")
		if n.Kind() == "typed_parameter" {
			name = n.Child(0)
		}
		p := parameter{Param: facts.Param{Kind: kind, Optional: fallback.Exists(), TypeCode: annotated.Hash()}}
		switch name.Kind() {
		case "positional_separator":
			for i := range all {
				all[i].Kind = facts.Positional
			}
			continue
		case "keyword_separator":
			kind = facts.KeywordOnly
			continue
		case "list_splat_pattern":
			name, p.Kind, kind = name.Child(0), facts.Rest, facts.KeywordOnly
		case "dictionary_splat_pattern":
			name, p.Kind = name.Child(0), facts.RestKeywords
		}
		p.at, p.Name, p.Type, p.fallback = name, x.Name(name), x.annotation(annotated), x.expr(fallback)
		all = append(all, p)
	}
	return all
}

// typeParameters brings the [T, U: Bound] of a definition into scope.
func (x *extractor) typeParameters(list syntax.Node) facts.ListID {
	var generics []facts.ExprID
	for item := range list.Children() {
		name, bound := item.Child(0), facts.Unknown
		if name.Kind() == "constrained_type" {
			name, bound = name.Child(0).Child(0), x.annotation(name.Child(1))
		}
		generic := x.Expr(facts.OpTypeParam, uint32(x.Name(name)), uint32(bound))
		x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: generic})
		generics = append(generics, generic)
	}
	return x.NewList(generics...)
}
