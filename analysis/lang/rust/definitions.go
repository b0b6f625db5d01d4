package rust

import (
	"strconv"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) typeItem(id facts.DeclID, n syntax.Node) {
	generics := x.declareParameters(n)
	list := x.NewList(generics...)
	x.Decl(id).Generics, x.Decl(id).Signature = list, n.Field("type_parameters").Hash()
	own := x.With(facts.OpInstance, x.DeclExpr(id), generics...)
	if n.Kind() == "trait_item" {
		x.self = x.Expr(facts.OpSelf, uint32(own), 0)
	} else if x.Decl(id).Kind == facts.Class {
		x.self = own
	}
	x.boundParameters(n, generics)
	x.defaults(id, n)
	switch body := n.Field("body"); n.Kind() {
	case "type_item":
		x.SetType(id, x.typ(n.Field("type")))
	case "associated_type":
		x.SetType(id, x.allOf(x.bounds(n.Field("bounds"), facts.Use)))
	case "trait_item":
		x.self = own // a bound that mentions Self has no receiver
		bases := x.NewList(x.bounds(n.Field("bounds"), facts.Extends)...)
		x.Decl(id).Bases, x.self = bases, x.Expr(facts.OpSelf, uint32(own), 0)
		x.items(body)
	case "enum_item":
		x.variants(body)
	default:
		if body.Kind() != "ordered_field_declaration_list" {
			x.fields(body)
			return
		}
		made := x.Declare(facts.Method, x.NameOf(constructor), n.Field("name"), body, facts.Implicit|visibility(n))
		x.SetType(made, x.positionalFields(body))
	}
}

func (x *extractor) fields(list syntax.Node) {
	for n := range list.Children() {
		if n.Kind() == "field_declaration" {
			id := x.Declare(facts.Field, x.Name(n.Field("name")), n.Field("name"), n, facts.TypeOnly|visibility(n))
			outer := x.Enter(id)
			x.describe(id, n.Field("type"))
			x.Leave(outer)
		}
	}
}

// positionalFields returns the function that makes a tuple struct or variant.
func (x *extractor) positionalFields(list syntax.Node) facts.ExprID {
	var params []facts.Param
	for n := range list.Children() {
		if n.Role() == "type" {
			params = append(params, facts.Param{Name: x.NameOf(strconv.Itoa(len(params))), Type: x.typ(n), TypeCode: n.Hash()})
		}
	}
	return x.Func(facts.Signature{Result: x.self, Lenient: list.Has("attribute_item")}, params)
}

func (x *extractor) variants(list syntax.Node) {
	for n := range list.Children() {
		if n.Kind() != "enum_variant" {
			continue
		}
		id := x.Declare(facts.Field, x.Name(n.Field("name")), n.Field("name"), n, x.Decl(x.Parent).Flags&facts.Exported)
		outer := x.Enter(id)
		if body := n.Field("body"); body.Kind() == "ordered_field_declaration_list" {
			x.SetType(id, x.positionalFields(body))
		} else {
			x.SetType(id, x.self)
			x.fields(body)
		}
		x.expr(n.Field("value"))
		x.Leave(outer)
	}
}

func (x *extractor) impl(n syntax.Node, above attributes) {
	outer, of, trait := x.surroundings, n.Field("type"), n.Field("trait")
	defer func() { x.surroundings = outer }()
	around := x.Decl(x.Parent).Key
	id := x.Declare(facts.Object, 0, x.None(), n, facts.Extension)
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	generics := x.declareParameters(n)
	x.self = x.typ(of)
	x.boundParameters(n, generics)

	x.selfKey, x.selfSalt = facts.MemberKey(around, lastName(of).Hash()), 0
	if e := x.Exprs[x.self]; e.Op == facts.OpInstance && x.Exprs[e.A].Op == facts.OpDecl {
		x.selfKey = x.Decl(facts.DeclID(x.Exprs[e.A].A)).Key
	}
	if trait.Exists() || x.isSpecific(x.self) {
		x.selfSalt = syntax.Mix(x.sketch(0, trait), x.sketch(0, of))
	}
	var promises facts.ListID
	if trait.Exists() {
		promises = x.NewList(x.bound(trait, facts.Implements))
	}
	list := x.NewList(generics...)
	d := x.Decl(id)
	d.Key, d.Generics, d.Promises = ^(x.selfKey + x.selfSalt), list, promises
	if of.Kind() != "reference_type" || x.Exprs[x.self].Op != facts.OpTypeParam { // one for &T only forwards to T
		d.Type = x.self
	}
	if above.rewrites {
		d.Flags |= facts.Dynamic
	}
	x.items(n.Field("body"))
}

// isSpecific reports whether a generic type is given an argument that is no type parameter.
func (x *extractor) isSpecific(t facts.ExprID) bool {
	if e := x.Exprs[t]; e.Op == facts.OpInstance {
		for _, argument := range x.List(facts.ListID(e.B)) {
			if x.Exprs[argument].Op != facts.OpTypeParam {
				return true
			}
		}
	}
	return false
}
