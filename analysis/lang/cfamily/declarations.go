package cfamily

import (
	"bytes"
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

type extractor struct {
	*facts.Builder
	text   []byte
	source *preprocessed
	isC    bool
	// prototypes holds the functions declared without a body so far, by key.
	prototypes map[uint64][]facts.DeclID
	context
}

// context is where in the nesting of namespaces, classes and functions the extractor stands.
type context struct {
	scopes     facts.ListID // the classes and namespaces that a name is looked for in, innermost first
	self       facts.ExprID
	generics   []facts.ExprID // of the template whose declaration comes next
	template   syntax.Node    // all of that template
	block      facts.Scope
	inFunction bool
	internal   bool // inside a nameless namespace
}

func extract(b *facts.Builder, root syntax.Node, isC bool) {
	x := &extractor{Builder: b, text: b.Source(), source: preprocess(bytes.Clone(b.Source()), isC), isC: isC, prototypes: map[uint64][]facts.DeclID{}}
	x.template, b.SketchesMatter = b.None(), true
	recordDirectives(b, x.source.directives)
	b.NoOverloads = isC
	x.declarations(root)
	x.readHidden()
}

func (x *extractor) declarations(list syntax.Node) {
	for n := range list.Children() {
		x.declaration(n)
	}
}

// declaration reports whether n is one.
func (x *extractor) declaration(n syntax.Node) bool {
	switch n.Kind() {
	case "function_definition":
		if !x.macroFunction(n) {
			x.declarators(n)
		}
	case "declaration", "field_declaration", "type_definition":
		x.declarators(n)
	case "struct_specifier", "union_specifier", "class_specifier", "enum_specifier":
		if n.Field("body").Exists() {
			x.specifier(n, x.None())
		}
	case "alias_declaration":
		t := n.Field("type")
		x.spellAlias(x.alias(facts.TypeAlias, n.Field("name"), n, func() facts.ExprID { return x.typ(t) }), t, t.Field("declarator"))
	case "namespace_alias_definition":
		x.alias(facts.Alias, n.Field("name"), n, func() facts.ExprID { return x.named(n.Child(1), facts.OpScopedType) })
	case "using_declaration":
		x.using(n)
	case "namespace_definition":
		x.namespace(n)
	case "template_declaration":
		x.templated(n)
	case "linkage_specification":
		x.declaration(n.Field("body"))
	case "declaration_list":
		x.declarations(n)
	case "friend_declaration":
		if body := n.Child(0); body.Kind() == "function_definition" {
			x.code(body, func() { x.declarator(body.Field("declarator"), x.typ(body.Field("type")), true) })
		}
	case syntax.ErrorKind:
		if x.inFunction {
			return false
		}
		x.declarations(n)
	default:
		return false
	}
	return true
}

func (x *extractor) declare(kind facts.Kind, name facts.NameID, at, whole syntax.Node, flags facts.Flags) facts.DeclID {
	if x.internal {
		flags &^= facts.Exported
	}
	if x.inFunction {
		flags |= facts.Local
	}
	id := x.Declare(kind, name, at, x.template.Or(whole), flags)
	x.template = x.None()
	return id
}

// enterScope makes a class or namespace the first place to look for a name.
func (x *extractor) enterScope(scope facts.ExprID) {
	x.scopes = x.NewList(append([]facts.ExprID{scope}, x.List(x.scopes)...)...)
}

func (x *extractor) restore(outer context) {
	x.context = outer
	x.generics, x.template = nil, x.None()
}

func (x *extractor) namespace(n syntax.Node) {
	defer x.restore(x.context)
	defer x.Leave(x.Parent)
	name := n.Field("name")
	x.internal = x.internal || !name.Exists()
	open := func(part syntax.Node) bool {
		if part.Kind() == "namespace_identifier" && !n.Has("inline") {
			x.Enter(x.declare(facts.Namespace, x.Name(part), part, n, 0))
			x.enterScope(x.DeclExpr(x.Parent))
		}
		return true
	}
	open(name)
	name.Walk(open)
	if !name.Exists() || n.Has("inline") { // its names are those of the namespace around it
		x.Unhashed(n)
	}
	x.declarations(n.Field("body"))
}

func (x *extractor) using(n syntax.Node) {
	target := n.Child(0)
	if n.Has("namespace") {
		x.scopes = x.NewList(append(slices.Clone(x.List(x.scopes)), x.named(target, facts.OpScopedType))...)
		return
	}
	x.alias(facts.Alias, lastName(target), n, func() facts.ExprID { return x.named(target, facts.OpScoped) })
}

// alias declares a name for what meaning reads.
func (x *extractor) alias(kind facts.Kind, name, whole syntax.Node, meaning func() facts.ExprID) facts.DeclID {
	if x.inFunction {
		t := meaning()
		x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: t, Refers: kind == facts.Alias})
		x.Bind(facts.Types, x.Name(name), facts.Binding{Expr: t, Refers: kind == facts.Alias})
		return 0
	}
	generics := x.NewList(x.generics...)
	id := x.declare(kind, x.Name(name), name, whole, 0)
	if kind == facts.TypeAlias {
		defer x.Leave(x.Enter(id))
	}
	t := meaning()
	x.Decl(id).Type, x.Decl(id).Generics = t, generics
	return id
}

// spellAlias makes the type that an alias stands for its signature, unless that is written out in place.
func (x *extractor) spellAlias(id facts.DeclID, declaration, declarator syntax.Node) {
	if specifier := declaration.Field("type"); id != 0 && (specifier.Field("name").Exists() || !specifier.Field("body").Exists()) {
		_, sketch := spell(declaration, declarator)
		x.Decl(id).Signature = uint64(sketch)
	}
}

func (x *extractor) templated(n syntax.Node) {
	defer x.restore(x.context)
	defer x.Close(x.Open())
	x.generics, x.template = nil, x.template.Or(n)
	for p := range n.Field("parameters").Children() {
		name := p.Field("name").Or(p.Find("type_identifier"))
		if declarator := p.Field("declarator"); declarator.Exists() {
			name, _ = declaredName(declarator)
		}
		parameter := x.Expr(facts.OpTypeParam, uint32(x.Name(name)), uint32(facts.Unknown))
		x.generics = append(x.generics, parameter)
		x.Bind(facts.Types, x.Name(name), facts.Binding{Expr: parameter})
		x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: parameter})
	}
	x.declarations(n)
}

// declarators reads a declaration of any number of names, which share the type that it starts with.
func (x *extractor) declarators(n syntax.Node) {
	specifier, first := n.Field("type"), n.Field("declarator")
	base, known := facts.Unknown, false
	if specifier.Field("body").Exists() {
		namer := x.None()
		if n.Kind() == "type_definition" && first.Kind() == "type_identifier" || !specifier.Field("name").Exists() {
			namer = first
		}
		base, known = x.specifier(specifier, namer), true
	}
	baseType := func() facts.ExprID {
		if !known {
			base, known = x.typ(specifier), true
		}
		return base
	}
	for d := range n.Children() {
		if d.Role() != "declarator" {
			continue
		}
		switch name, function := declaredName(d); {
		case n.Kind() == "type_definition":
			if tag := specifier.Field("name").Or(name); d != name || d != first || !specifier.Field("body").Exists() || tag.Hash() != name.Hash() {
				whole := n
				if specifier.Field("body").Exists() {
					whole = d
				}
				x.spellAlias(x.alias(facts.TypeAlias, name, whole, func() facts.ExprID { return x.declarator(d, baseType(), false) }), n, d)
			}
		case x.inFunction && n.Kind() != "function_definition":
			x.local(n, d, baseType())
		case function.Exists():
			x.function(n, d, baseType)
		case name.Exists():
			x.variable(n, d, baseType)
		}
	}
}

func hasWord(n syntax.Node, kind, word string) bool {
	for child := range n.All() {
		if child.Kind() == kind && child.Text() == word {
			return true
		}
	}
	return false
}

func (x *extractor) inClass() bool {
	kind := x.Decl(x.Parent).Kind
	return kind == facts.Class || kind == facts.Object
}

func (x *extractor) linkage(n syntax.Node) facts.Flags {
	if x.inClass() || hasWord(n, "storage_class_specifier", "static") {
		return 0
	}
	return facts.Exported
}

func (x *extractor) variable(n, declarator syntax.Node, base func() facts.ExprID) {
	defer x.restore(x.context)
	name, _ := declaredName(declarator)
	kind, flags := facts.Variable, x.linkage(n)
	if x.inClass() {
		kind = facts.Field
	} else if hasWord(n, "storage_class_specifier", "extern") && declarator.Kind() != "init_declarator" {
		flags |= facts.Prototype
	}
	id := x.declare(kind, x.Name(lastName(name)), lastName(name), n, flags)
	defer x.Leave(x.Enter(id))
	t := base()
	x.qualify(id, name)
	t = x.initialized(n, declarator, t)
	x.initializer(n.Field("default_value"), t)
	if x.SetType(id, t); x.Exprs[t].Op != facts.OpFunc && !n.Field("type").Field("body").Exists() && !isInferred(n) {
		x.Decl(id).Signature, _ = spell(n, declarator)
	}
}

// qualify gives a definition like Cart::total the key and scope of its declaration, and refers to that.
func (x *extractor) qualify(id facts.DeclID, name syntax.Node) {
	d, owner := x.Decl(id), facts.Unknown
	if name.Kind() != "qualified_identifier" {
		if d.Has(facts.Exported) && !d.Has(facts.Prototype) {
			x.Refer(name, x.DeclExpr(id), facts.Implements)
		}
		return
	}
	key, last := d.Owner, uint64(0)
	for ; name.Kind() == "qualified_identifier"; name = name.Field("name") {
		scope := name.Field("scope")
		if !scope.Exists() {
			key = 0
			continue
		}
		if owner == facts.Unknown {
			owner = x.named(scope, facts.OpScopedType)
		} else {
			owner = x.member(owner, scope, facts.OpTypeMember)
		}
		last = lastName(scope).Hash()
		key, x.self = facts.MemberKey(key, last), x.With(facts.OpInstance, owner)
		x.enterScope(x.self)
	}
	member := d.Name
	if lastName(name).Hash() == last {
		member = x.NameOf(constructor)
	}
	d.Owner, d.Key, d.Flags = key, facts.MemberKey(key, x.Names[member].Hash), d.Flags&^facts.Exported|facts.Implementation
	if d.Kind == facts.Function {
		d.Kind = facts.Method
	}
	declared := x.Member(owner, member)
	d.Promises = x.NewList(declared)
	x.ReferAt(d.NameSpan.Start, d.Name, declared, facts.Implements)
}
