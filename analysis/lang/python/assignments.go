package python

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// assignment reads `left: type = right`, which is all of statement.
func (x *extractor) assignment(n, statement syntax.Node) facts.ExprID {
	left, annotated, right := n.Field("left"), n.Field("type"), n.Field("right")
	if x.namespace != nil && left.Kind() == "identifier" {
		if x.typeVariable(left, right, statement) {
			return facts.Unknown
		}
		if _, known := x.namespace.variables[x.Name(left)]; !known && statement.Exists() {
			// Declared first, so that the references in its value are its own.
			defer x.Leave(x.Enter(x.variableIn(x.namespace, left, statement).decl))
		}
	}
	declared := x.annotation(annotated)
	v := facts.Nothing
	switch {
	case right.Kind() == "assignment":
		v = x.assignment(right, x.None())
	case lastName(annotated.Child(0)) == "TypeAlias":
		v = x.annotation(right)
	case right.Exists():
		v = x.expr(right)
	}
	if declared == facts.Unknown {
		x.assign(left, v, x.None())
	} else {
		x.assign(left, declared, annotated)
	}
	return v
}

// typeVariable declares T = TypeVar("T", bound=B), and reports whether that is what this is.
func (x *extractor) typeVariable(name, value, statement syntax.Node) bool {
	if value.Kind() != "call" || lastName(value.Field("function")) != "TypeVar" {
		return false
	}
	x.typeVariables[x.Name(name)] = true
	id := x.Declare(facts.TypeVariable, x.Name(name), name, statement, 0)
	defer x.Leave(x.Enter(id))
	for argument := range value.Field("arguments").Children() {
		if argument.Field("name").Text() == "bound" {
			x.SetType(id, x.annotation(argument.Field("value")))
		} else {
			x.expr(argument)
		}
	}
	return true
}

func (x *extractor) typeAlias(n syntax.Node) {
	left := n.Field("left").Child(0)
	name := left.Find("identifier").Or(left)
	id := x.Declare(facts.TypeAlias, x.Name(name), name, n, 0)
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	generics := x.typeParameters(left.Find("type_parameter"))
	x.Decl(id).Generics = generics
	x.SetType(id, x.annotation(n.Field("right")))
}

// assign stores v in a target. annotated is the target's declared type, if v is that.
func (x *extractor) assign(target syntax.Node, v facts.ExprID, annotated syntax.Node) {
	switch target.Kind() {
	case "":
	case "identifier":
		x.assignName(target, v, annotated)
	case "attribute":
		object, name := target.Field("object"), target.Field("attribute")
		x.Select(x.expr(object), name)
		x.SetKind(x.Mark(name), facts.Assigned)
		if x.receiver != 0 && object.Kind() == "identifier" && x.Name(object) == x.receiver && !x.class.defined[x.Name(name)] {
			if v == facts.Unknown && x.class.hasBases { // a base class may know better
				v = x.Member(x.Expr(facts.OpSuper, uint32(x.class.self), 0), x.Name(name))
			}
			x.store(x.class, name, v, annotated)
		}
	case "pattern_list", "tuple_pattern", "list_pattern", "tuple", "list", "expression_list":
		position := uint32(0)
		for item := range target.Children() {
			if item.Kind() == "list_splat_pattern" {
				x.assign(item.Child(0), facts.Unknown, x.None())
				v = facts.Unknown
			} else {
				x.assign(item, x.Derive(facts.OpNth, v, position), x.None())
			}
			position++
		}
	case "parenthesized_expression":
		x.assign(target.Child(0), v, annotated)
	default:
		x.expr(target)
	}
}

func (x *extractor) assignName(name syntax.Node, v facts.ExprID, annotated syntax.Node) {
	switch local := x.LookupSince(x.scope, facts.Values, x.Name(name)); {
	case local == nil && x.namespace != nil:
		x.namespace.visible[x.Name(name)] = true
		x.store(x.namespace, name, v, annotated)
	case local != nil && local.Refers && local.Slot == facts.Unknown: // a global
		x.Refer(name, local.Expr, facts.Assigned)
		x.store(x.module, name, v, annotated)
	default:
		x.setLocal(x.Name(name), v, annotated.Exists())
	}
}

// variableIn returns a module's or class's variable, declaring it at its first assignment.
func (x *extractor) variableIn(in *namespace, name, whole syntax.Node) variable {
	v, known := in.variables[x.Name(name)]
	if !known {
		kind := facts.Field
		if in == x.module {
			kind = facts.Variable
		}
		outer := x.Enter(in.decl)
		v = variable{decl: x.Declare(kind, x.Name(name), name, whole, 0), slot: x.NewSlot()}
		x.Leave(outer)
		x.SetType(v.decl, v.slot)
		in.variables[x.Name(name)] = v
	}
	return v
}

func (x *extractor) store(in *namespace, name syntax.Node, e facts.ExprID, annotated syntax.Node) {
	switch v := x.variableIn(in, name, name); {
	case v.declared:
	case annotated.Exists():
		v.declared = true
		in.variables[x.Name(name)] = v
		x.SetType(v.decl, e)
		x.Decl(v.decl).Signature = annotated.Hash()
	default:
		x.Fill(v.slot, e)
	}
}
