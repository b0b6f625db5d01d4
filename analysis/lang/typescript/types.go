package typescript

import (
	"strconv"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// typ reads a type, and returns an instance of it.
func (x *extractor) typ(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "":
		return facts.Unknown
	case "type_annotation", "opting_type_annotation", "omitting_type_annotation", "adding_type_annotation",
		"type_predicate_annotation", "parenthesized_type", "readonly_type", "optional_type":
		return x.typ(n.Child(0))
	case "required_parameter", "optional_parameter": // a tuple's labelled item
		return x.typ(n.Field("type"))
	case "literal_type":
		if literal := x.constant(n.Child(0)); literal != facts.Unknown {
			return literal
		}
		return keywordType(n.Text())
	case "predefined_type":
		return keywordType(n.Text())
	case "type_identifier", "nested_type_identifier":
		return x.namedType(n, x.None())
	case "generic_type":
		return x.namedType(n.Field("name"), n.Field("type_arguments"))
	case "union_type":
		return x.StatedUnion(x.alternatives(n, nil)...)
	case "intersection_type":
		return x.Group(facts.OpIntersection, x.types(n)...)
	case "array_type":
		return x.Builtin("Array", x.typ(n.Child(0)))
	case "tuple_type":
		return x.Group(facts.OpTuple, x.types(n)...)
	case "rest_type":
		return x.Part(x.typ(n.Child(0)), indexMember)
	case "function_type", "constructor_type":
		return x.function(n, facts.Unknown)
	case "object_type":
		return x.objectType(n)
	case "lookup_type":
		return x.indexed(x.typ(n.Child(0)), n.Child(1).Find("string").Or(n.Child(1)), x.typ)
	case "conditional_type":
		return x.conditionalType(n)
	case "infer_type":
		x.inferred = append(x.inferred, x.Expr(facts.OpTypeParam, uint32(x.Name(n.Child(0))), uint32(x.typ(n.Child(1)))))
		return x.inferred[len(x.inferred)-1]
	case "type_query":
		return x.expr(n.Child(0))
	case "member_expression", "call_expression": // import("./x").Name
		return x.With(facts.OpInstance, x.typeName(n))
	case "this_type":
		return x.this
	case "type_predicate":
		return x.Builtin("Guard", x.typ(n.Field("type")))
	}
	x.types(n)
	return facts.Primitive
}

func (x *extractor) types(list syntax.Node) (types []facts.ExprID) {
	for n := range list.Children() {
		types = append(types, x.typ(n))
	}
	return types
}

func (x *extractor) alternatives(union syntax.Node, all []facts.ExprID) []facts.ExprID {
	for n := range union.Children() {
		if n.Kind() == "union_type" {
			all = x.alternatives(n, all)
		} else {
			all = append(all, x.typ(n))
		}
	}
	return all
}

func keywordType(text string) facts.ExprID {
	switch text {
	case "any", "unknown", "object":
		return facts.Unknown
	case "void", "never", "null", "undefined":
		return facts.Nothing
	}
	return facts.Primitive
}

// typeName reads A or A.B.C.
func (x *extractor) typeName(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "identifier", "type_identifier":
		return x.identifier(facts.Types, n)
	case "call_expression":
		return x.module(n.Field("arguments").Child(0), false)
	case "":
		return facts.Unknown
	}
	name := n.Field("name").Or(n.Field("property"))
	member := x.Derive(facts.OpTypeMember, x.typeName(n.Field("module").Or(n.Field("object"))), uint32(x.Name(name)))
	x.Refer(name, member, facts.Use)
	return member
}

func (x *extractor) namedType(name, argumentList syntax.Node) facts.ExprID {
	named, arguments := x.typeName(name), x.types(argumentList)
	if len(arguments) == 1 {
		switch name.Text() {
		case "ReturnType", "InstanceType":
			return x.With(facts.OpCall, arguments[0])
		case "Awaited":
			return x.Derive(facts.OpAwait, arguments[0], 0)
		case "Parameters":
			return x.Group(facts.OpTuple, x.Derive(facts.OpParam, arguments[0], 0), x.Derive(facts.OpParam, arguments[0], 1))
		}
	}
	if named <= facts.Primitive || x.Exprs[named].Op == facts.OpTypeParam {
		return named
	}
	return x.With(facts.OpInstance, named, arguments...)
}

func (x *extractor) objectType(n syntax.Node) facts.ExprID {
	first := n.Child(0)
	if !first.Exists() {
		return facts.Nothing
	}
	if mapped := first.Find("mapped_type_clause"); mapped.Exists() {
		return x.mappedType(mapped, first.Field("type"))
	}
	var flags facts.Flags
	if x.local {
		flags = facts.Local
	}
	id := x.Declare(facts.Object, 0, x.None(), n, flags)
	defer x.Leave(x.Enter(id))
	for member := range n.Children() {
		x.member(member, facts.Abstract)
	}
	return x.DeclExpr(id)
}

// mappedType takes { [K in keyof T]: … } to have the members of T, and any other to be a record.
func (x *extractor) mappedType(clause, value syntax.Node) facts.ExprID {
	defer x.Close(x.Open())
	keys, of := clause.Field("type"), facts.Unknown
	if keys.Kind() == "index_type_query" {
		of = x.typ(keys.Child(0))
	} else {
		x.typ(keys)
	}
	x.Bind(facts.Types, x.Name(clause.Field("name")), facts.Binding{Expr: facts.Primitive})
	x.typ(clause.Field("alias"))
	record := x.Builtin("Record", facts.Primitive, x.typ(value))
	if of == facts.Unknown || clause.Field("alias").Exists() {
		return record
	}
	return x.Group(facts.OpIntersection, of, record)
}

// conditionalType takes either branch to be possible.
func (x *extractor) conditionalType(n syntax.Node) facts.ExprID {
	subject, earlier := x.typ(n.Field("left")), len(x.inferred)
	pair := x.Group(facts.OpTuple, subject, x.typ(n.Field("right")))
	scope := x.Open()
	for _, parameter := range x.inferred[earlier:] {
		name := x.Exprs[parameter].A
		x.Bind(facts.Types, facts.NameID(name), facts.Binding{Expr: x.Expr(facts.OpInferred, uint32(pair), name)})
	}
	x.inferred = x.inferred[:earlier]
	consequence := x.branchType(n.Field("consequence"))
	x.Close(scope)
	return x.Union(consequence, x.branchType(n.Field("alternative")))
}

// branchType leaves out an alias's recursion, which ends in one of its other branches.
func (x *extractor) branchType(n syntax.Node) facts.ExprID {
	t := x.typ(n)
	if alias := x.Decl(x.Parent); alias.Kind == facts.TypeAlias && n.Kind() == "generic_type" && n.Field("name").Text() == x.Text(alias.Name) {
		return facts.Nothing
	}
	return t
}

// indexed reads of[index], in a type or an expression.
func (x *extractor) indexed(of facts.ExprID, index syntax.Node, read func(syntax.Node) facts.ExprID) facts.ExprID {
	if text := index.Child(0); index.Kind() == "string" && index.Count() == 1 {
		member := x.Derive(facts.OpMember, of, uint32(x.NameOf(text.Text())))
		x.Refer(text, member, facts.Use)
		return member
	}
	read(index)
	if position, err := strconv.ParseUint(index.Text()[:min(len(index.Text()), 4)], 10, 8); err == nil {
		return x.Derive(facts.OpNth, of, uint32(position))
	}
	return x.Part(of, indexMember)
}
