package typescript

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// site is where a declaration stands.
type site struct {
	whole syntax.Node // with any export keyword
	flags facts.Flags
	// name and at are set where the declaration is named from outside, as by export default.
	name facts.NameID
	at   syntax.Node
}

// declare adds a declaration of the current module, namespace or function.
func (x *extractor) declare(kind facts.Kind, name syntax.Node, s site) facts.DeclID {
	if s.name == 0 {
		s.name, s.at = x.Name(name), name
	}
	switch {
	case x.local:
		s.flags |= facts.Local
	case x.Decl(x.Parent).Kind == facts.Namespace:
		s.flags |= facts.Static
	}
	return x.Declare(kind, s.name, s.at, s.whole, s.flags)
}

// declareType also makes a local type known by its name.
func (x *extractor) declareType(kind facts.Kind, name syntax.Node, s site) facts.DeclID {
	id := x.declare(kind, name, s)
	if x.local && name.Exists() {
		x.settle(facts.Types, name, x.DeclExpr(id), true)
		if s.flags&facts.TypeOnly == 0 {
			x.settle(facts.Values, name, x.DeclExpr(id), true)
		}
	}
	return id
}

// declaration reads n and reports true, if it is one.
func (x *extractor) declaration(n syntax.Node, s site) bool {
	switch n.Kind() {
	case "lexical_declaration", "variable_declaration":
		for declarator := range n.Children() {
			if n.Child(1).Exists() {
				s.whole = declarator
			}
			x.declarator(declarator, s, n.Has("const"))
		}
	case "function_declaration", "generator_function_declaration", "function_signature":
		x.functionDeclaration(n, s)
	case "class_declaration", "abstract_class_declaration":
		x.classBody(x.declareType(facts.Class, n.Field("name"), s), n)
	case "interface_declaration":
		s.flags |= facts.TypeOnly
		x.interfaceBody(x.declareType(facts.Interface, n.Field("name"), s), n, n.Field("body"))
	case "type_alias_declaration":
		x.typeAlias(n, s)
	case "enum_declaration":
		x.enum(n, s)
	case "internal_module", "module":
		x.namespace(n, s)
	case "ambient_declaration":
		if n.Has("global") {
			x.globalBlock(n)
		} else if !x.declaration(n.Child(0), s) {
			x.statements(n)
		}
	case "import_alias":
		x.SetType(x.declare(facts.Alias, n.Child(0), s), x.typeName(n.Child(1)))
	default:
		return false
	}
	return true
}

func (x *extractor) functionDeclaration(n syntax.Node, s site) {
	name := n.Field("name")
	if x.local {
		x.settle(facts.Values, name, x.function(n, facts.Unknown), false)
		return
	}
	if _, hasPrototype := x.expandos[x.Name(name)]; hasPrototype {
		x.constructorFunction(n, s)
		return
	}
	s.flags |= x.overloadFlags(x.Name(name), n)
	id := x.declare(facts.Function, name, s)
	defer x.Leave(x.Enter(id))
	x.SetType(id, x.function(n, facts.Unknown))
}

// overloadFlags tells the body behind overloads from an ordinary function.
func (x *extractor) overloadFlags(name facts.NameID, n syntax.Node) (flags facts.Flags) {
	if !n.Field("body").Exists() {
		x.overloaded = name
		return 0
	}
	if x.overloaded == name && name != 0 {
		flags = facts.Implementation
	}
	x.overloaded = 0
	return flags
}

func isFunction(n syntax.Node) bool {
	return n.Kind() == "arrow_function" || n.Kind() == "function_expression" || n.Kind() == "generator_function"
}

func (x *extractor) declarator(n syntax.Node, s site, constant bool) {
	name, annotated, value := n.Field("name"), n.Field("type"), n.Field("value")
	if !x.local && name.Kind() == "identifier" && !isRequire(value.Field("object").Or(value)) {
		x.namedValue(name, annotated, value, s, facts.Variable)
		return
	}
	declared := x.typ(annotated)
	v := facts.Nothing
	if value.Exists() {
		v = x.exprAs(value, declared)
	}
	if annotated.Exists() {
		v = declared
	}
	if !x.local && x.isImported(v) {
		x.Unhashed(s.whole)
	}
	x.pattern(name, v, func(name syntax.Node, e facts.ExprID) {
		switch {
		case x.Lookup(facts.Values, x.Name(name)) != nil && x.local:
			x.settle(facts.Values, name, e, constant || annotated.Exists())
		case x.isImported(e):
			x.SetType(x.declare(facts.Alias, name, s), e)
		default:
			x.SetType(x.declare(facts.Variable, name, s), e)
		}
	})
}

// namedValue declares a variable or field, or else the function or class that it holds.
func (x *extractor) namedValue(name, annotated, value syntax.Node, s site, kind facts.Kind) facts.DeclID {
	member := kind == facts.Field
	declare := func(kind facts.Kind) facts.DeclID {
		if member {
			return x.Declare(kind, s.name, s.at, s.whole, s.flags)
		}
		return x.declare(kind, name, s)
	}
	switch {
	case annotated.Exists():
	case value.Kind() == "class":
		id := declare(facts.Class)
		x.classBody(id, value)
		return id
	case isFunction(value) && member:
		kind = facts.Method
	case isFunction(value):
		kind = facts.Function
	}
	id := declare(kind)
	defer x.Leave(x.Enter(id))
	switch literal := unwrap(value); {
	case annotated.Exists():
		declared := x.typ(annotated)
		x.exprAs(value, declared)
		x.describe(id, annotated, declared)
	case literal.Kind() == "object":
		x.SetType(id, x.ownObject(value, literal))
		if object := facts.DeclID(x.Exprs[x.Decl(id).Type].A); x.untyped && !member && x.Exprs[x.Decl(id).Type].Op == facts.OpDecl {
			x.expandos[x.Decl(id).Name] = object
		}
	default:
		x.SetType(id, x.expr(value))
	}
	return id
}

// describe gives a field or variable its declared type.
func (x *extractor) describe(id facts.DeclID, annotated syntax.Node, t facts.ExprID) {
	x.SetType(id, t)
	if op := x.Exprs[t].Op; op != facts.OpFunc && op != facts.OpDecl { // those are compared part by part
		x.Decl(id).Signature = annotated.Hash()
	}
}

// unwrap looks through what does not change a value's type.
func unwrap(n syntax.Node) syntax.Node {
	for n.Kind() == "parenthesized_expression" || n.Kind() == "satisfies_expression" || n.Kind() == "as_expression" && n.Count() == 1 {
		n = n.Child(0)
	}
	return n
}

func (x *extractor) typeAlias(n syntax.Node, s site) {
	s.flags |= facts.TypeOnly
	value := n.Field("value")
	if value.Kind() == "object_type" && !value.Child(0).Has("mapped_type_clause") {
		x.interfaceBody(x.declareType(facts.Interface, n.Field("name"), s), n, value)
		return
	}
	id := x.declareType(facts.TypeAlias, n.Field("name"), s)
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	x.generics(id, n)
	x.SetType(id, x.typ(value))
}

// generics brings a type's parameters into scope. Only those without a default concern its users.
func (x *extractor) generics(id facts.DeclID, n syntax.Node) {
	list := n.Field("type_parameters")
	generics, defaults := x.typeParameters(list)
	if x.Decl(id).Generics = generics; x.Decl(id).Kind != facts.Class { // a class's may yet be inferred from its constructor
		x.Decl(id).Defaults = defaults
	}
	for parameter := range list.Children() {
		if !parameter.Field("value").Exists() {
			x.Decl(id).Signature = syntax.Mix(x.Decl(id).Signature, parameter.Field("constraint").Hash())
		}
	}
}

func (x *extractor) enum(n syntax.Node, s site) {
	id := x.declareType(facts.Namespace, n.Field("name"), s)
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	for member := range n.Field("body").Children() {
		name, at := x.memberName(member.Field("name").Or(member))
		field := x.Declare(facts.Field, name, at, member, facts.Static)
		x.SetType(field, x.literal(x.Decl(field).Key))
		x.expr(member.Field("value"))
		x.Bind(facts.Values, name, facts.Binding{Expr: x.Member(x.DeclExpr(id), name), Refers: true})
	}
}

func (x *extractor) namespace(n syntax.Node, s site) {
	name, body := n.Field("name"), n.Field("body")
	if name.Kind() != "identifier" { // declare module "x" adds to a module that Lintel leaves as it is
		x.statement(body)
		return
	}
	id := x.declareType(facts.Namespace, name, s)
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	for statement := range body.Children() {
		eachDeclared(statement, func(space facts.Space, member syntax.Node) {
			op := map[facts.Space]facts.Op{facts.Values: facts.OpMember, facts.Types: facts.OpTypeMember}[space]
			x.Bind(space, x.Name(member), facts.Binding{Expr: x.Expr(op, uint32(x.DeclExpr(id)), uint32(x.Name(member))), Refers: true})
		})
	}
	outer := x.local
	x.local = false
	x.statements(body)
	x.local = outer
}
