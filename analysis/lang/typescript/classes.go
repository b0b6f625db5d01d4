package typescript

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// class is the class, interface or object whose members are being read.
type class struct {
	decl facts.DeclID
	self facts.ExprID
	// assigned holds, in JavaScript, what this.name may be; Unknown for a member that is declared outright.
	assigned map[facts.NameID]facts.ExprID
}

func (x *extractor) withinClass(id facts.DeclID, read func()) {
	self := x.DeclExpr(id)
	if x.Decl(id).Kind != facts.Object {
		self = x.Expr(facts.OpSelf, uint32(x.With(facts.OpInstance, self)), 0)
	}
	outer := x.frame
	x.frame = frame{local: outer.local, this: self, class: &class{decl: id, self: self}}
	read()
	x.frame = outer
}

// memberName reads a key. A computed one has no name.
func (x *extractor) memberName(n syntax.Node) (name facts.NameID, at syntax.Node) {
	switch n.Kind() {
	case "computed_property_name":
		x.expr(n)
		return 0, n
	case "string":
		return x.NameOf(n.Child(0).Text()), n.Child(0).Or(n)
	case "spread_element", "":
		return 0, n
	}
	return x.NameOf(n.Text()), n
}

func (x *extractor) classBody(id facts.DeclID, n syntax.Node) {
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	if own := n.Field("name"); n.Kind() == "class" && own.Exists() {
		x.Bind(facts.Values, x.Name(own), facts.Binding{Expr: x.DeclExpr(id)})
		x.Bind(facts.Types, x.Name(own), facts.Binding{Expr: x.DeclExpr(id)})
	}
	if n.Has("abstract") {
		x.Decl(id).Flags |= facts.Abstract
	}
	x.decorators(n)
	x.generics(id, n)
	x.heritage(id, n.Find("class_heritage"))
	body := n.Field("body")
	x.withinClass(id, func() {
		if x.untyped {
			x.class.assigned = map[facts.NameID]facts.ExprID{}
			for member := range body.Children() {
				x.class.assigned[x.NameOf(member.Field("name").Or(member.Field("property")).Text())] = facts.Unknown
			}
		}
		for member := range body.Children() {
			x.member(member, 0)
		}
	})
}

func (x *extractor) decorators(n syntax.Node) {
	for child := range n.Children() {
		if child.Kind() == "decorator" {
			x.expr(child)
		}
	}
}

func (x *extractor) heritage(id facts.DeclID, n syntax.Node) {
	var bases, promises []facts.ExprID
	for clause := range n.Children() {
		if clause.Kind() == "implements_clause" {
			promises = x.supertypes(clause, facts.Implements)
			continue
		}
		written := clause.Field("value").Or(clause)
		base := x.expr(written)
		x.SetKind(x.Mark(written.Field("property").Or(written)), facts.Extends)
		bases = append(bases, x.With(facts.OpInstance, base, x.types(clause.Field("type_arguments"))...))
	}
	basesList, promisesList := x.NewList(bases...), x.NewList(promises...)
	x.Decl(id).Bases, x.Decl(id).Promises = basesList, promisesList
}

func (x *extractor) supertypes(clause syntax.Node, kind facts.RefKind) (types []facts.ExprID) {
	for written := range clause.Children() {
		named := written
		if written.Kind() == "generic_type" {
			named = written.Field("name")
		}
		first := len(x.Refs)
		types = append(types, x.typ(written))
		for i := first; i < len(x.Refs); i++ {
			if x.Refs[i].Start == named.Field("name").Or(named).Span().Start {
				x.Refs[i].Kind = kind
			}
		}
	}
	return types
}

// interfaceBody reads the members of an interface, or of the object type that an alias names.
func (x *extractor) interfaceBody(id facts.DeclID, n, body syntax.Node) {
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	x.generics(id, n)
	bases := x.NewList(x.supertypes(n.Find("extends_type_clause"), facts.Extends)...)
	x.Decl(id).Bases = bases
	x.withinClass(id, func() {
		for member := range body.Children() {
			x.member(member, facts.Abstract)
		}
	})
}

// member reads one member of the current parent.
func (x *extractor) member(n syntax.Node, flags facts.Flags) {
	for token := range n.All() {
		switch token.Kind() {
		case "static":
			flags |= facts.Static
		case "abstract":
			flags |= facts.Abstract
		case "?":
			flags |= facts.Optional
		}
	}
	if flags&facts.Static != 0 || n.Kind() == "class_static_block" {
		instance := x.this
		x.this = x.Derive(facts.OpClassOf, instance, 0)
		defer func() { x.this = instance }()
	}
	switch n.Kind() {
	case "method_definition", "method_signature", "abstract_method_signature":
		name, at := x.memberName(n.Field("name"))
		x.methodMember(n, name, at, flags)
	case "call_signature", "construct_signature":
		x.methodMember(n, x.NameOf(callMember), n.Field("parameters"), flags|facts.Optional)
	case "index_signature":
		x.typ(n.Field("index_type"))
		id := x.Declare(facts.Field, x.NameOf(indexMember), n.Field("name"), n, flags|facts.Optional)
		x.SetType(id, x.typ(n.Field("type")))
	case "public_field_definition", "field_definition", "property_signature":
		x.decorators(n)
		name, at := x.memberName(n.Field("name").Or(n.Field("property")))
		x.namedValue(at, n.Field("type"), n.Field("value"), site{whole: n, flags: flags, name: name, at: at}, facts.Field)
	default:
		x.statements(n)
	}
}

func (x *extractor) methodMember(n syntax.Node, name facts.NameID, at syntax.Node, flags facts.Flags) {
	getter, setter := n.Has("get"), n.Has("set")
	kind := facts.Method
	if getter || setter {
		kind = facts.Field
	} else {
		flags |= x.overloadFlags(name, n)
	}
	id := x.Declare(kind, name, at, n, flags)
	defer x.Leave(x.Enter(id))
	x.decorators(n)
	switch f := x.method(n); {
	case getter:
		x.describe(id, n.Field("return_type"), x.Signatures[x.Exprs[f].A].Result)
	case setter:
		x.describe(id, n.Field("parameters").Child(0).Field("type"), x.Expr(facts.OpParam, uint32(f), 0))
	default:
		x.SetType(id, f)
	}
}

// ownField declares a field of the current class from within one of its methods.
func (x *extractor) ownField(name, whole syntax.Node) facts.DeclID {
	defer x.Leave(x.Enter(x.class.decl))
	return x.Declare(facts.Field, x.Name(name), name, whole, 0)
}

// assignField lets this.name = v declare a field, as it does in JavaScript.
func (x *extractor) assignField(name syntax.Node, v facts.ExprID) {
	if !x.untyped || x.class == nil || x.this != x.class.self {
		return
	}
	if x.class.assigned == nil {
		if x.Decl(x.class.decl).Kind != facts.Class || x.Text(x.Decl(x.Parent).Name) != "constructor" {
			return
		}
		x.class.assigned = map[facts.NameID]facts.ExprID{}
	}
	slot, known := x.class.assigned[x.Name(name)]
	if !known {
		slot = x.NewSlot()
		x.class.assigned[x.Name(name)] = slot
		x.SetType(x.ownField(name, name), slot)
	}
	if slot != facts.Unknown {
		x.Fill(slot, v)
	}
}
