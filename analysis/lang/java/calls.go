package java

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) methodInvocation(n syntax.Node, wanted facts.ExprID) facts.ExprID {
	name := n.Field("name")
	var member facts.ExprID
	if n.Field("object").Exists() {
		member = x.Member(x.object(n), x.Name(name))
	} else {
		member = x.lookUp(x.Name(name), aMethod)
	}
	return x.invoke(member, name, n, n.Field("arguments"), wanted)
}

// invoke reads a call of one of member's overloads, and refers to it at name.
func (x *extractor) invoke(member facts.ExprID, name, whole, arguments syntax.Node, wanted facts.ExprID) facts.ExprID {
	given := x.types(whole.Field("type_arguments"))
	values, shape, slot := x.arguments(arguments)
	chosen := x.With(facts.OpChosen, member, values...)
	x.Refer(name, chosen, facts.Called)
	x.SetCall(x.Mark(name), whole, shape)
	if given != nil {
		chosen = x.With(facts.OpApply, chosen, given...)
	}
	return x.called(chosen, values, slot, wanted)
}

// called is a call's result. It tells the call's lambdas, through slot, what they are arguments of.
func (x *extractor) called(callee facts.ExprID, values []facts.ExprID, slot, wanted facts.ExprID) facts.ExprID {
	call := x.With(facts.OpCall, callee, values...)
	switch {
	case slot == facts.Unknown:
	case wanted > facts.Primitive && call > facts.Primitive:
		x.Fill(slot, x.Expr(facts.OpWanted, uint32(call), uint32(wanted)))
	default:
		x.Fill(slot, call)
	}
	return call
}

// arguments returns a slot for the call too, if an argument's type depends on what the call expects.
func (x *extractor) arguments(list syntax.Node) (values []facts.ExprID, shape facts.Call, slot facts.ExprID) {
	for argument := range list.Children() {
		wanted := facts.Unknown
		if kind := argument.Kind(); kind == "lambda_expression" || kind == "method_reference" {
			if slot == facts.Unknown {
				slot = x.NewSlot()
			}
			wanted = x.Expr(facts.OpArgument, uint32(slot), uint32(len(values)))
		}
		if len(values) < len(shape.Literals) {
			shape.Literals[len(values)] = familyOf(argument)
		}
		values = append(values, x.expr(argument, wanted))
	}
	shape.Positional = uint16(len(values))
	return values, shape, slot
}

func (x *extractor) creation(n syntax.Node) facts.ExprID {
	written, first := n.Field("type"), len(x.Refs)
	var made facts.ExprID
	if outer := n.Child(0); n.Has(".") { // outer.new Inner()
		class := x.memberType(x.expr(outer, facts.Unknown), x.Name(simpleName(written)))
		x.Refer(simpleName(written), class, facts.Use)
		made = x.With(facts.OpInstance, class)
	} else {
		made = x.typ(written)
	}
	mark := x.setKind(first, written, facts.Called)
	values, shape, slot := x.arguments(n.Field("arguments"))
	x.SetCall(mark, n, shape)
	if slot != facts.Unknown {
		x.called(x.With(facts.OpChosen, x.Member(made, x.NameOf(constructor)), values...), values, slot, facts.Unknown)
	}
	if body := n.Find("class_body"); body.Exists() {
		return x.anonymousClass(body, made)
	}
	return made
}

// constructorInvocation reads this(…) or super(…).
func (x *extractor) constructorInvocation(n syntax.Node) {
	if x.class == nil {
		return
	}
	x.expr(n.Field("object"), facts.Unknown)
	keyword, of := n.Field("constructor"), x.class.this
	if keyword.Kind() == "super" {
		of = x.class.super
	}
	x.invoke(x.Member(of, x.NameOf(constructor)), keyword, n, n.Field("arguments"), facts.Unknown)
}
