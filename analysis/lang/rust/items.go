package rust

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

type extractor struct {
	*facts.Builder
	surroundings
	anchors map[string]facts.ExprID // self, super and crate, by spec
	paths   map[string]bool         // those already recorded as imports
	hoisted map[syntax.Node]facts.DeclID
}

// surroundings are what the code being read stands in.
type surroundings struct {
	module      facts.DeclID
	stars       *stars         // of the module
	blockStars  []facts.ExprID // star imports in the function
	inFunction  bool
	keepsMacros bool           // the module's macros end with it
	self        facts.ExprID   // an instance of Self
	selfKey     uint64         // the key of Self, if a block extends it
	selfSalt    uint64         // tells the block's members from others of the same name
	macros      []facts.ExprID // the invocations around it, other than those known to be plain
}

func extract(b *facts.Builder, root syntax.Node) {
	x := &extractor{Builder: b, anchors: map[string]facts.ExprID{}, paths: map[string]bool{}, hoisted: map[syntax.Node]facts.DeclID{}}
	x.moduleBody(0, root, false)
}

func (x *extractor) moduleBody(id facts.DeclID, body syntax.Node, keepsMacros bool) {
	defer x.Close(x.Open())
	outer := x.surroundings
	x.surroundings = surroundings{module: id, stars: &stars{}, keepsMacros: keepsMacros}
	x.items(body)
	all, passed := x.NewList(x.stars.all...), x.NewList(x.stars.passed...)
	x.Decl(id).Bases, x.Decl(id).Promises = all, passed
	x.surroundings = outer
}

// items reads the body of a module, trait or impl.
func (x *extractor) items(list syntax.Node) {
	var above attributes
	for n := range list.Children() {
		switch n.Kind() {
		case "attribute_item":
			above.add(n)
			x.Unhashed(n)
			continue
		case "expression_statement", "macro_invocation":
			x.Decl(x.Parent).Flags |= facts.Dynamic
			x.expr(n)
		case "inner_attribute_item":
		default:
			if n.Kind() != "impl_item" || n.Field("body").Child(0).Exists() {
				x.Unhashed(n)
			}
			x.item(n, above)
		}
		above = attributes{}
	}
}

var itemKinds = map[string]facts.Kind{
	"function_item": facts.Function, "function_signature_item": facts.Function, "const_item": facts.Variable, "static_item": facts.Variable,
	"struct_item": facts.Class, "union_item": facts.Class, "enum_item": facts.Class, "trait_item": facts.Interface,
	"type_item": facts.TypeAlias, "associated_type": facts.TypeAlias,
}

// item reports whether n is one.
func (x *extractor) item(n syntax.Node, above attributes) bool {
	switch n.Kind() {
	case "use_declaration":
		x.useTree(n.Field("argument"), usePath{}, visibility(n))
	case "extern_crate_declaration":
		x.externCrate(n)
	case "mod_item":
		x.moduleItem(n, above)
	case "foreign_mod_item":
		x.items(n.Field("body"))
	case "impl_item":
		x.impl(n, above)
	case "macro_definition":
		x.macroDefinition(n, above)
	default:
		if _, isNamed := itemKinds[n.Kind()]; !isNamed {
			return false
		}
		x.namedItem(n, above)
	}
	return true
}

func visibility(n syntax.Node) facts.Flags {
	if n.Child(0).Kind() == "visibility_modifier" {
		return facts.Exported
	}
	return 0
}

func (x *extractor) declareItem(n syntax.Node) facts.DeclID {
	kind, name, flags, parent := itemKinds[n.Kind()], n.Field("name"), visibility(n), *x.Decl(x.Parent)
	if parent.Kind == facts.Interface || parent.Has(facts.Extension) {
		switch kind {
		case facts.Function:
			kind = facts.Method
		case facts.Variable:
			kind = facts.Field
		}
	}
	if parent.Kind == facts.Interface {
		flags |= parent.Flags & facts.Exported
		if n.Kind() == "associated_type" || !n.Field("body").Exists() && !n.Field("value").Exists() {
			flags |= facts.Abstract
		}
	}
	id := x.Declare(kind, x.Name(name), name, n, flags)
	if d := x.Decl(id); parent.Has(facts.Extension) {
		d.Owner, d.Key = x.selfKey, facts.MemberKey(x.selfKey+x.selfSalt, name.Hash())
	}
	return id
}

func (x *extractor) namedItem(n syntax.Node, above attributes) {
	id, isHoisted := x.hoisted[n]
	if !isHoisted {
		id = x.declareItem(n)
	}
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	outer := x.surroundings
	defer func() { x.surroundings = outer }()
	d := x.Decl(id)
	if d.Kind == facts.TypeAlias { // a contract compares its text
		x.Unhashed(n.Find("visibility_modifier"))
	} else {
		d.Body = above.hash
	}
	switch d.Kind {
	case facts.Function, facts.Method:
		if above.isTest {
			d.Flags |= facts.IsTest
		} else if above.rewrites {
			d.Flags |= facts.Wrapped
		}
		x.SetType(id, x.function(n))
	case facts.Variable, facts.Field:
		x.describe(id, n.Field("type"))
		x.inFunction = true
		x.expr(n.Field("value"))
	default:
		if above.derives || above.rewrites && d.Kind == facts.Class {
			d.Flags |= facts.Dynamic
		}
		x.typeItem(id, n)
	}
}

func (x *extractor) describe(id facts.DeclID, declared syntax.Node) {
	x.SetType(id, x.typ(declared))
	x.Decl(id).Signature = declared.Hash()
}

func (x *extractor) function(n syntax.Node) facts.ExprID {
	generics := x.declareParameters(n)
	x.boundParameters(n, generics)
	result := n.Field("return_type")
	signature := facts.Signature{Generics: x.NewList(generics...), Result: x.result(result), ResultCode: result.Hash() + 1}
	signature.Modifiers = syntax.Mix(n.Field("type_parameters").Hash(), n.Find("where_clause").Hash())
	for modifier := range n.Find("function_modifiers").All() {
		if modifier.Kind() != "const" {
			signature.Modifiers += modifier.Hash()
		}
	}
	var params []facts.Param
	for p := range n.Field("parameters").Children() {
		pattern, declared := p.Field("pattern"), p.Field("type")
		switch {
		case p.Kind() == "attribute_item": // it may be left out of some builds
			signature.Lenient = true
		case p.Kind() == "self_parameter", pattern.Kind() == "self":
			self := x.self
			if declared.Exists() {
				self = x.typ(declared)
			}
			signature.Receiver = facts.InstanceReceiver
			signature.Modifiers += receiverCode(p)
			x.Bind(facts.Values, x.NameOf("self"), facts.Binding{Expr: self})
		case p.Kind() == "variadic_parameter":
			params = append(params, facts.Param{Kind: facts.Rest})
		default:
			param := facts.Param{Type: x.typ(declared.Or(p)), TypeCode: declared.Or(p).Hash()}
			if pattern.Kind() == "identifier" {
				param.Name = x.Name(pattern)
			}
			x.pattern(pattern, param.Type)
			params = append(params, param)
		}
	}
	x.inFunction = true
	x.expr(n.Field("body"))
	return x.Func(signature, params)
}

// receiverCode is the same for self and mut self, which callers cannot tell apart.
func receiverCode(p syntax.Node) uint64 {
	if p.Has("&") {
		return p.Hash()
	}
	return p.Field("type").Hash()
}
