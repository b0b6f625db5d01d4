package rust

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// stars are a module's star imports: all of them, and those that are pub.
type stars struct{ all, passed []facts.ExprID }

// usePath is the part of a use tree that lies before a brace.
type usePath struct {
	expr facts.ExprID
	text string
	last syntax.Node
}

func (p usePath) then(text string) string { return strings.TrimPrefix(p.text+"::"+text, "::") }

func (x *extractor) useTree(n syntax.Node, before usePath, flags facts.Flags) {
	switch n.Kind() {
	case "":
	case "use_list":
		for tree := range n.Children() {
			x.useTree(tree, before, flags)
		}
	case "scoped_use_list":
		x.useTree(n.Field("list"), x.usePrefix(n.Field("path"), before), flags)
	case "use_wildcard":
		from := x.usePrefix(n.Child(0), before)
		x.dependOn(n, from.text)
		x.star(from.expr, flags)
	default:
		path := n
		if n.Kind() == "use_as_clause" {
			path = n.Field("path")
		}
		leaf := x.useLeaf(path, before)
		x.dependOn(path, leaf.text)
		x.alias(n.Field("alias").Or(leaf.last), n, leaf.expr, flags)
	}
}

func (x *extractor) usePrefix(n syntax.Node, before usePath) usePath {
	switch {
	case !n.Exists():
		return before
	case n.Kind() == "scoped_identifier":
		return x.usePrefix(n.Field("name"), x.usePrefix(n.Field("path"), before))
	}
	next := usePath{text: before.then(n.Text()), last: n}
	if before.text == "" || n.Kind() == "super" {
		next.expr = x.firstSegment(n, next.text, facts.Types)
	} else {
		next.expr = x.member(before.expr, n, facts.Types)
	}
	return next
}

func (x *extractor) useLeaf(n syntax.Node, before usePath) usePath {
	if n.Kind() == "scoped_identifier" {
		n, before = n.Field("name"), x.usePrefix(n.Field("path"), before)
	}
	if n.Kind() == "self" && before.text != "" {
		return before
	}
	if before.text == "" || n.Kind() == "super" {
		return x.usePrefix(n, before)
	}
	leaf := usePath{x.member(before.expr, n, facts.Values), before.then(n.Text()), n}
	x.SetKind(x.Mark(n), facts.Imported)
	return leaf
}

func (x *extractor) star(from facts.ExprID, flags facts.Flags) {
	if x.inFunction {
		x.blockStars = append(slices.Clip(x.blockStars), from)
		return
	}
	at := len(x.stars.all)
	if op := x.Exprs[from].Op; op == facts.OpImport || op == facts.OpDecl {
		at = 0 // the others may start with a name that it supplies
	}
	x.stars.all = slices.Insert(x.stars.all, at, from)
	if flags&facts.Exported != 0 {
		x.stars.passed = append(x.stars.passed, from)
	}
}

func (x *extractor) alias(name, whole syntax.Node, target facts.ExprID, flags facts.Flags) {
	if !x.inFunction {
		x.SetType(x.Declare(facts.Alias, x.Name(name), name, whole, flags), target)
		return
	}
	asType := target
	if e := x.Exprs[target]; e.Op == facts.OpMember {
		asType = x.Expr(facts.OpTypeMember, e.A, e.B)
	}
	x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: target, Refers: true})
	x.Bind(facts.Types, x.Name(name), facts.Binding{Expr: asType, Refers: true})
}

func (x *extractor) externCrate(n syntax.Node) {
	name := n.Field("name")
	switch name.Text() {
	case "self":
		x.alias(n.Field("alias").Or(name), n, x.anchor("crate"), facts.Exported)
	case "std", "core", "alloc":
		x.alias(n.Field("alias").Or(name), n, x.Expr(facts.OpBuiltin, uint32(x.Name(name)), 0), visibility(n))
	default:
		x.alias(n.Field("alias").Or(name), n, x.importAt(name, "::"+name.Text()), visibility(n))
	}
}

func (x *extractor) moduleItem(n syntax.Node, above attributes) {
	name := n.Field("name")
	if body := n.Field("body"); body.Exists() {
		id := x.Declare(facts.Namespace, x.Name(name), name, n, visibility(n)|facts.TypeOnly)
		defer x.Leave(x.Enter(id))
		x.moduleBody(id, body, !above.exported)
		return
	}
	spec := declaresModule + strings.Join(append(x.modulePath(), strings.TrimPrefix(name.Text(), "r#")), "::")
	if above.path != "" {
		spec += atPath + above.path
	}
	x.alias(name, n, x.importAt(name, spec), visibility(n))
}

func (x *extractor) importAt(name syntax.Node, spec string) facts.ExprID {
	module := x.Expr(facts.OpImport, uint32(len(x.Imports)), 0)
	imp := facts.Import{Spec: x.NameOf(spec)}
	if !strings.HasPrefix(spec, declaresModule) { // to hold a module is not to depend on it
		imp.Span = name.Span()
	}
	x.Imports = append(x.Imports, imp)
	x.Refer(name, module, facts.Imported)
	return module
}

// modulePath lists the modules of this file that lie around the code being read.
func (x *extractor) modulePath() (names []string) {
	for id := x.module; id != 0; id = x.Decls[id].Parent {
		names = slices.Insert(names, 0, strings.Clone(x.Text(x.Decls[id].Name)))
	}
	return names
}

// dependOn records, once, that the file relies on whatever file a path leads into.
func (x *extractor) dependOn(at syntax.Node, path string) {
	if x.module != 0 && (strings.HasPrefix(path+"::", "self::") || strings.HasPrefix(path+"::", "super::")) {
		path = "self::" + strings.Join(x.modulePath(), "::") + "::" + path
	}
	first, _, _ := strings.Cut(path, "::")
	if !x.paths[path] && first != "" && first != "std" && first != "core" && !isCapitalized(first) {
		x.paths[path] = true
		x.Imports = append(x.Imports, facts.Import{Span: at.Span(), Spec: x.NameOf(path)})
	}
}

func isCapitalized(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(first)
}

// anchor returns the module that a path of self, super and crate names.
func (x *extractor) anchor(path string) facts.ExprID {
	if path != "crate" {
		in, above := x.module, strings.Count(path, "super")
		for ; above > 0 && in != 0; above-- {
			in = x.Decls[in].Parent
		}
		if in != 0 {
			return x.DeclExpr(in)
		}
		path = "self" + strings.Repeat("::super", above)
	}
	if x.anchors[path] == 0 {
		x.anchors[path] = x.AddImport(facts.Import{Spec: x.NameOf(path)})
	}
	return x.anchors[path]
}

// firstSegment reads the start of a path. text is all of it so far, which may be several supers.
func (x *extractor) firstSegment(n syntax.Node, text string, space facts.Space) facts.ExprID {
	switch n.Kind() {
	case "self", "super", "crate":
		return x.anchor(text)
	case "metavariable":
		return facts.Unknown
	}
	if text == "Self" {
		return x.Derive(facts.OpClassOf, x.self, 0)
	}
	name := x.Name(n)
	if local := x.Lookup(space, name); local != nil {
		if local.Refers {
			x.refer(n, local.Expr)
		} else if space == facts.Types {
			return x.Derive(facts.OpClassOf, local.Expr, 0)
		}
		return local.Expr
	}
	op, memberOp := facts.OpItem, facts.OpMember
	if space == facts.Types {
		op, memberOp = facts.OpTypeItem, facts.OpTypeMember
	}
	e := x.Expr(op, uint32(name), uint32(x.module))
	if len(x.blockStars) > 0 {
		var choices []facts.ExprID
		for _, star := range x.blockStars {
			choices = append(choices, x.Expr(memberOp, uint32(star), uint32(name)))
		}
		e = x.Group(facts.OpFirst, append(choices, e)...)
	}
	x.refer(n, e)
	return e
}

func (x *extractor) refer(name syntax.Node, e facts.ExprID) {
	for _, macro := range x.macros {
		e = x.Derive(facts.OpPerhaps, e, uint32(macro))
	}
	x.Refer(name, e, facts.Use)
}

// member reads a name after a dot or two colons. Fields are in the space of types, apart from methods.
func (x *extractor) member(of facts.ExprID, name syntax.Node, space facts.Space) facts.ExprID {
	e := x.Member(of, x.Name(name))
	if space == facts.Types {
		e = x.Derive(facts.OpTypeMember, of, uint32(x.Name(name)))
	}
	x.refer(name, e)
	return e
}

// path reads a name with whatever qualifies it. A type evaluates to its class.
func (x *extractor) path(n syntax.Node, space facts.Space) facts.ExprID {
	switch n.Kind() {
	case "scoped_identifier", "scoped_type_identifier":
		before, name := n.Field("path"), n.Field("name")
		if !before.Exists() || name.Kind() == "super" {
			return x.firstSegment(name, strings.TrimPrefix(n.Text(), "::"), space)
		}
		if len(x.Imports) == 0 || x.Imports[len(x.Imports)-1].Span.Start != n.Span().Start {
			x.dependOn(before, before.Text())
		}
		return x.member(x.path(before, facts.Types), name, space)
	case "generic_type", "generic_type_with_turbofish":
		generic := x.path(n.Field("type"), space)
		arguments, _ := x.typeArguments(n.Field("type_arguments"))
		return x.With(facts.OpApply, generic, arguments...)
	case "bracketed_type":
		inner := n.Child(0)
		if inner.Kind() == "qualified_type" {
			x.typ(inner.Field("alias"))
			inner = inner.Field("type")
		}
		return x.Derive(facts.OpClassOf, x.typ(inner), 0)
	case "":
		return facts.Unknown
	}
	return x.firstSegment(n, n.Text(), space)
}

// lastName returns the identifier that a path, type or callee ends in.
func lastName(n syntax.Node) syntax.Node {
	for {
		next := n.Field("name").Or(n.Field("field")).Or(n.Field("function")).Or(n.Field("type")).Or(n.Field("trait"))
		if !next.Exists() {
			return n
		}
		n = next
	}
}
