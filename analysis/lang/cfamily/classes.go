package cfamily

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// specifier declares a struct, union, class or enum with a body, and returns an
// instance of it. namer is the declarator that may lend it a name.
func (x *extractor) specifier(n, namer syntax.Node) facts.ExprID {
	written, isEnum := n.Field("name"), n.Kind() == "enum_specifier"
	name, kind := lastName(written), facts.Class
	if !name.Exists() && namer.Kind() == "type_identifier" {
		name = namer
	}
	switch {
	case name.Exists():
	case isEnum:
		x.enumerators(n, facts.Variable, x.scalar(facts.Integer))
		return x.scalar(facts.Integer)
	case !namer.Exists() && x.inClass(): // its members are those of the struct around it
		x.declarations(n.Field("body"))
		return facts.Unknown
	default:
		kind = facts.Object
	}
	outer, generics := x.context, x.generics
	id := x.declare(kind, x.Name(name), name, n, facts.TypeOnly)
	x.Decl(id).Generics = x.NewList(generics...)
	self := x.With(facts.OpInstance, x.DeclExpr(id), generics...)
	if x.inFunction && name.Exists() {
		x.Bind(facts.Types, x.Name(name), facts.Binding{Expr: x.DeclExpr(id)})
		x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: x.DeclExpr(id)})
	}
	parent := x.Enter(id)
	x.place(id, written, namer)
	x.generics, x.inFunction = nil, false
	switch {
	case !isEnum:
		x.members(id, n, self)
	case n.Has("class") || n.Has("struct"):
		x.enterScope(self)
		x.enumerators(n, facts.Field, self)
	default:
		x.Decl(id).Flags |= facts.Dynamic
		x.Leave(parent)
		x.restore(outer)
		x.enumerators(n, facts.Variable, self)
	}
	x.Leave(parent)
	x.restore(outer)
	return self
}

// place corrects the key of a type that is nameless, a specialization, or defined outside its class.
func (x *extractor) place(id facts.DeclID, written, namer syntax.Node) {
	d := x.Decl(id)
	if variable, _ := declaredName(namer); d.Kind == facts.Object && variable.Exists() && !d.Has(facts.Local) {
		d.Key = facts.MemberKey(d.Owner, ^variable.Hash())
	}
	owner := facts.Unknown
	for ; written.Kind() == "qualified_identifier"; written = written.Field("name") {
		if scope := written.Field("scope"); owner == facts.Unknown {
			owner = x.named(scope, facts.OpScopedType)
		} else {
			owner = x.member(owner, scope, facts.OpTypeMember)
		}
		d = x.Decl(id)
		d.Owner = facts.MemberKey(d.Owner, lastName(written.Field("scope")).Hash())
		d.Key = facts.MemberKey(d.Owner, x.Names[d.Name].Hash)
		x.enterScope(owner)
	}
	if written.Kind() == "template_type" {
		d.Key = facts.SpecializedKey(d.Key)
	}
}

func (x *extractor) members(id facts.DeclID, n syntax.Node, self facts.ExprID) {
	var bases []facts.ExprID
	for base := range n.Find("base_class_clause").Children() {
		if base.Kind() != "access_specifier" && base.Kind() != "attribute_declaration" {
			first := len(x.Refs)
			bases = append(bases, x.typ(base))
			x.SetKind(x.markSince(first, base), facts.Extends)
		}
	}
	x.Decl(id).Bases = x.NewList(bases...)
	if n.Field("body").Has(syntax.ErrorKind) {
		x.Decl(id).Flags |= facts.Dynamic
	}
	if !x.isC {
		x.self = self
		x.enterScope(self)
	}
	x.declarations(n.Field("body"))
}

func (x *extractor) enumerators(n syntax.Node, kind facts.Kind, t facts.ExprID) {
	for enumerator := range n.Field("body").Children() {
		name := enumerator.Field("name")
		switch {
		case !name.Exists():
		case x.inFunction:
			x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: t})
		default:
			outer := x.Enter(x.declare(kind, x.Name(name), name, enumerator, 0))
			x.SetType(x.Parent, t)
			x.expression(enumerator.Field("value"))
			x.Leave(outer)
		}
	}
}

// markSince finds the reference to the name that n ends with, which its template arguments may have followed.
func (x *extractor) markSince(first int, n syntax.Node) facts.Mark {
	start := lastName(n).Span().Start
	for i := len(x.Refs) - 1; i >= first; i-- {
		if x.Refs[i].Start == start {
			return facts.Mark(i + 1)
		}
	}
	return 0
}

// memberInitializer reads a field, a base or another constructor in a constructor's list.
func (x *extractor) memberInitializer(n syntax.Node) {
	first, name := len(x.Refs), n.Child(0)
	switch name.Kind() {
	case "template_method":
		x.applied(x.named(name.Field("name"), facts.OpScopedType), name)
	case "field_identifier": // a parameter of the same name does not hide it
		x.Refer(name, x.Expr(facts.OpScoped, uint32(x.Name(name)), uint32(x.scopes)), facts.Use)
	default:
		x.named(name, facts.OpScoped)
	}
	mark := x.markSince(first, name)
	x.arguments(mark, n, n.Child(1), true)
	x.SetKind(mark, facts.Use) // a field is not called
}
