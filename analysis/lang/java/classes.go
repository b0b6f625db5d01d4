package java

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// class is a class whose members are being read.
type class struct {
	outer       *class
	decl        facts.DeclID
	this, super facts.ExprID
	isInterface bool
	fields      []field
}

// field is one that the language or Lombok may give accessors.
type field struct {
	name, modifiers syntax.Node
	typ             facts.ExprID
	code            uint64
}

// member reads one declaration of a file or a class.
func (x *extractor) member(n syntax.Node) {
	switch n.Kind() {
	case "class_declaration", "interface_declaration", "enum_declaration", "record_declaration", "annotation_type_declaration":
		x.classDeclaration(n, 0)
	case "method_declaration", "constructor_declaration", "annotation_type_element_declaration":
		x.methodDeclaration(n)
	case "field_declaration", "constant_declaration":
		x.fieldDeclaration(n)
	case "enum_constant":
		x.enumConstant(n)
	case "enum_body_declarations", syntax.ErrorKind:
		for child := range n.Children() {
			x.member(child)
		}
	case "package_declaration", "import_declaration", "module_declaration":
	default:
		x.expr(n, facts.Unknown)
	}
}

func visibility(modifiers syntax.Node) facts.Flags {
	switch {
	case modifiers.Has("private"):
		return facts.Private
	case modifiers.Has("public"):
		return facts.Exported
	}
	return 0
}

// declareApart declares a field or type, under a key that no method has.
func (x *extractor) declareApart(kind facts.Kind, name facts.NameID, at, whole syntax.Node, flags facts.Flags) facts.DeclID {
	id := x.Declare(kind, name, at, whole, flags)
	if x.Parent != 0 && flags&facts.Local == 0 {
		dotted := x.dotted(name)
		x.Decl(id).Key = facts.MemberKey(x.Decl(id).Owner, x.Names[dotted].Hash)
	}
	return id
}

func (x *extractor) classDeclaration(n syntax.Node, flags facts.Flags) {
	name, modifiers, kind := n.Field("name"), n.Find("modifiers"), facts.Class
	if n.Kind() == "interface_declaration" || n.Kind() == "annotation_type_declaration" {
		kind = facts.Interface
	}
	if modifiers.Has("abstract") || hasConstantBodies(n.Field("body")) {
		flags |= facts.Abstract
	}
	if modifiers.Has("final") {
		flags |= facts.Final
	}
	if hasAnnotation(modifiers, "$Partial") { // a stub that lists only some members
		flags |= facts.Dynamic
	}
	if x.Parent != 0 { // a field may have the same name
		flags |= facts.TypeOnly
	}
	id := x.declareApart(kind, x.Name(name), name, n, flags|visibility(modifiers))
	if flags&facts.Local != 0 {
		x.Bind(facts.Types, x.Name(name), facts.Binding{Expr: x.DeclExpr(id)})
	}
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	x.annotations(modifiers)
	generics := x.typeParameters(n.Field("type_parameters"))
	x.Decl(id).Generics, x.Decl(id).Signature = generics, n.Field("type_parameters").Hash()
	x.types(n.Field("permits").Child(0))
	x.classBody(id, n, n.Field("body"), x.supertypes(id, n))
}

func hasConstantBodies(body syntax.Node) bool {
	for constant := range body.Children() {
		if constant.Kind() == "enum_constant" && constant.Field("body").Exists() {
			return true
		}
	}
	return false
}

// supertypes lists the superclass first.
func (x *extractor) supertypes(id facts.DeclID, n syntax.Node) (bases []facts.ExprID) {
	read := func(list syntax.Node, kind facts.RefKind) {
		for written := range list.Children() {
			first := len(x.Refs)
			bases = append(bases, x.typ(written))
			x.setKind(first, written, kind)
		}
	}
	read(n.Field("superclass"), facts.Extends)
	read(n.Find("extends_interfaces").Child(0), facts.Extends)
	switch name := n.Field("name").Text(); {
	case n.Kind() == "enum_declaration":
		bases = append(bases, x.Builtin("Enum", x.With(facts.OpInstance, x.DeclExpr(id))))
	case bases == nil && !hasAnnotation(n.Find("modifiers"), "$Root") && name != "":
		bases = append(bases, x.Builtin(rootType))
	}
	read(n.Field("interfaces").Child(0), facts.Implements)
	return bases
}

// classBody reads the members of the current parent. declaration is absent for an anonymous class.
func (x *extractor) classBody(id facts.DeclID, declaration, body syntax.Node, bases []facts.ExprID) {
	list := x.NewList(bases...)
	x.Decl(id).Bases = list
	c := &class{outer: x.class, decl: id, this: x.With(facts.OpInstance, x.DeclExpr(id)), isInterface: x.Decl(id).Kind == facts.Interface}
	if len(bases) > 0 {
		c.super = bases[0]
	}
	method := x.method
	x.class, x.method = c, nil
	defer func() { x.class, x.method = c.outer, method }()
	if x.Decl(id).Has(facts.Local) {
		x.hideLocals(body)
	}
	first := facts.DeclID(len(x.Decls))
	if declaration.Kind() == "record_declaration" {
		x.components(declaration)
	}
	for n := range body.Children() {
		x.member(n)
	}
	if declaration.Exists() {
		x.implicitMembers(declaration, first)
	}
}

// hideLocals lets a local class's fields shadow the variables around it.
func (x *extractor) hideLocals(body syntax.Node) {
	for n := range body.Children() {
		for declarator := range n.Children() {
			if declarator.Role() == "declarator" {
				name := x.Name(declarator.Field("name"))
				x.Bind(facts.Values, name, facts.Binding{Expr: x.Member(x.class.this, x.dotted(name))})
			}
		}
	}
}

func (x *extractor) anonymousClass(body syntax.Node, base facts.ExprID) facts.ExprID {
	id := x.Declare(facts.Class, 0, x.None(), body, facts.Local)
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	x.classBody(id, x.None(), body, []facts.ExprID{base})
	return x.With(facts.OpInstance, x.DeclExpr(id))
}

func (x *extractor) fieldDeclaration(n syntax.Node) {
	declared, modifiers := n.Field("type"), n.Find("modifiers")
	t, first := facts.Unknown, true
	x.Unhashed(n)
	for declarator := range n.Children() {
		if declarator.Role() != "declarator" {
			continue
		}
		name, dimensions, whole := declarator.Field("name"), declarator.Field("dimensions"), declarator
		if first && declarator == lastChild(n) {
			whole = n
		}
		id := x.declareApart(facts.Field, x.Name(name), name, whole, visibility(modifiers))
		outer := x.Enter(id)
		if first {
			x.annotations(modifiers)
			t, first = x.typ(declared), false
		}
		own := field{name, modifiers, x.arrayOf(t, dimensions), typeCode(declared, dimensions)}
		x.describe(id, own)
		x.expr(declarator.Field("value"), own.typ)
		x.Leave(outer)
	}
}

func (x *extractor) describe(id facts.DeclID, f field) {
	x.Decl(id).Type, x.Decl(id).Signature = f.typ, f.code
	if x.class != nil {
		x.class.fields = append(x.class.fields, f)
	}
}

func (x *extractor) enumConstant(n syntax.Node) {
	if x.class == nil {
		return
	}
	name := n.Field("name")
	id := x.declareApart(facts.Field, x.Name(name), name, n, 0)
	defer x.Leave(x.Enter(id))
	x.SetType(id, x.class.this)
	x.annotations(n.Find("modifiers"))
	x.invoke(x.Member(x.class.this, x.NameOf(constructor)), name, n.Field("arguments"), n.Field("arguments"), facts.Unknown)
	if body := n.Field("body"); body.Exists() {
		x.anonymousClass(body, x.class.this)
	}
}

func (x *extractor) annotations(modifiers syntax.Node) {
	for n := range modifiers.Children() {
		if strings.HasSuffix(n.Kind(), "annotation") {
			x.annotation(n)
		}
	}
}

func (x *extractor) annotation(n syntax.Node) {
	annotation := x.className(n.Field("name"))
	for argument := range n.Field("arguments").Children() {
		if argument.Kind() == "element_value_pair" {
			x.Select(annotation, argument.Field("key"))
			argument = argument.Field("value")
		}
		x.expr(argument, facts.Unknown)
	}
}

// hasAnnotation looks for any of some simple names.
func hasAnnotation(modifiers syntax.Node, names ...string) bool {
	for n := range modifiers.Children() {
		for _, name := range names {
			if simpleName(n.Field("name")).Text() == name {
				return true
			}
		}
	}
	return false
}
