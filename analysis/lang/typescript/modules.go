package typescript

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

const exported = facts.Exported | facts.ExportOnly

// module records an import of the module that a string names.
func (x *extractor) module(literal syntax.Node, star bool) facts.ExprID {
	spec := literal.Child(0)
	if literal.Kind() != "string" || literal.Count() != 1 {
		x.expr(literal)
		return facts.Unknown
	}
	return x.AddImport(facts.Import{Span: spec.Span(), Spec: x.NameOf(spec.Text()), Star: star})
}

func isRequire(n syntax.Node) bool {
	return n.Kind() == "call_expression" && n.Field("function").Text() == "require"
}

func (x *extractor) importStatement(n syntax.Node) {
	x.Unhashed(n)
	alias := func(name syntax.Node, e facts.ExprID) { x.SetType(x.declare(facts.Alias, name, site{whole: name}), e) }
	if required := n.Find("import_require_clause"); required.Exists() {
		alias(required.Child(0), x.module(required.Field("source"), false))
		return
	}
	module := x.module(n.Field("source"), false)
	for clause := range n.Find("import_clause").Children() {
		switch clause.Kind() {
		case "identifier":
			e := x.Member(module, x.NameOf("default"))
			x.Refer(clause, e, facts.Imported)
			alias(clause, e)
		case "namespace_import":
			alias(clause.Child(0), module)
		case "named_imports":
			for specifier := range clause.Children() {
				alias(specifier.Field("alias").Or(specifier.Field("name")), x.takeExport(module, specifier.Field("name")))
			}
		}
	}
}

func (x *extractor) takeExport(module facts.ExprID, written syntax.Node) facts.ExprID {
	name, at := x.memberName(written)
	e := x.Member(module, name)
	x.Refer(at, e, facts.Imported)
	return e
}

func (x *extractor) exportAlias(name facts.NameID, at syntax.Node, e facts.ExprID) {
	x.SetType(x.declare(facts.Alias, at, site{whole: at, flags: exported, name: name, at: at}), e)
}

func (x *extractor) exportStatement(n syntax.Node) {
	for decorator := range n.Children() {
		if decorator.Kind() == "decorator" {
			x.expr(decorator)
		}
	}
	declaration, keyword := n.Field("declaration"), n.Find("default")
	switch {
	case declaration.Exists() && keyword.Exists():
		x.declaration(declaration, site{whole: n})
		x.exportAlias(x.NameOf("default"), keyword, x.Expr(facts.OpName, uint32(x.Name(declaration.Field("name"))), 0))
	case declaration.Exists():
		x.declaration(declaration, site{whole: n, flags: facts.Exported})
	case keyword.Exists():
		x.exportValue(x.NameOf("default"), keyword, n.Field("value"), n)
	case n.Has("="):
		x.exportValue(x.NameOf(wholeExport), n.Find("="), n.Child(0), n)
	default:
		x.Unhashed(n)
		x.exportList(n)
	}
}

func (x *extractor) exportList(n syntax.Node) {
	source, clause, renamed := n.Field("source"), n.Find("export_clause"), n.Find("namespace_export")
	module := facts.Unknown
	if source.Exists() {
		module = x.module(source, !clause.Exists() && !renamed.Exists())
	}
	if renamed.Exists() {
		name, at := x.memberName(renamed.Child(0).Or(renamed.Find("default")))
		x.exportAlias(name, at, module)
	}
	for specifier := range clause.Children() {
		written := specifier.Field("name")
		name, at := x.memberName(specifier.Field("alias").Or(written))
		if source.Exists() {
			x.exportAlias(name, at, x.takeExport(module, written))
		} else if !x.local && x.Parent == 0 {
			x.exportAlias(name, at, x.exportedName(written))
		}
	}
}

// exportedName reads a name that is only being passed on, which is no more a use of it than an import is.
func (x *extractor) exportedName(n syntax.Node) facts.ExprID {
	e := x.expr(n)
	x.SetKind(x.Mark(n), facts.Imported)
	return e
}

// exportValue exports an expression under a name that the file itself cannot use.
func (x *extractor) exportValue(name facts.NameID, at, value, statement syntax.Node) facts.DeclID {
	if value.Kind() == "identifier" || isRequire(value.Field("object").Or(value)) {
		x.Unhashed(statement)
		x.exportAlias(name, at, x.exportedName(value))
		return 0
	}
	own := value.Field("name")
	if (isFunction(value) || value.Kind() == "class") && own.Exists() && name == x.NameOf("default") {
		x.exportAlias(name, at, x.Expr(facts.OpName, uint32(x.Name(own)), 0))
		return x.namedValue(own, x.None(), value, site{whole: statement}, facts.Variable)
	}
	return x.namedValue(at, x.None(), value, site{whole: statement, flags: exported, name: name, at: at}, facts.Variable)
}
