package cfamily

import (
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) scalar(kind facts.Scalar) facts.ExprID {
	return x.Expr(facts.OpLiteral, uint32(kind), 0)
}

func (x *extractor) pointerTo(t facts.ExprID) facts.ExprID {
	switch {
	case t == x.scalar(facts.Character):
		return x.scalar(facts.Text)
	case x.Exprs[t].Op == facts.OpFunc:
		return t
	}
	return x.Builtin(pointerType, t)
}

// typ returns an instance of the type that n names.
func (x *extractor) typ(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "primitive_type":
		switch n.Text() {
		case "void":
			return facts.Primitive
		case "char":
			return x.scalar(facts.Character)
		case "bool":
			return x.scalar(facts.Truth)
		case "float", "double":
			return x.scalar(facts.Real)
		}
		return x.scalar(facts.Integer)
	case "sized_type_specifier":
		if n.Field("type").Text() == "double" {
			return x.scalar(facts.Real)
		}
		return x.scalar(facts.Integer)
	case "type_descriptor":
		return x.declarator(n.Field("declarator"), x.typ(n.Field("type")), false)
	case "struct_specifier", "union_specifier", "class_specifier", "enum_specifier":
		if n.Field("body").Exists() {
			return x.specifier(n, x.None())
		}
		return x.With(facts.OpInstance, x.named(n.Field("name"), facts.OpScopedTag))
	case "type_identifier", "qualified_identifier", "template_type":
		return x.With(facts.OpInstance, x.named(n, facts.OpScopedType))
	case "dependent_type":
		return x.typ(n.Child(0))
	case "placeholder_type_specifier", "":
		return facts.Unknown
	case "macro_type_specifier":
		x.named(n.Field("name"), facts.OpScoped)
		x.typ(n.Field("type"))
		return facts.Unknown
	case "decltype":
		return x.expression(n.Child(0))
	}
	return x.expression(n) // a template's argument may be a value
}

// lastName returns the identifier that ends a::b::c<T>.
func lastName(n syntax.Node) syntax.Node {
	for n.Field("name").Exists() {
		n = n.Field("name")
	}
	if n.Kind() == "dependent_name" {
		return lastName(n.Child(0))
	}
	return n
}

// named returns what a name denotes, with any qualifiers and template arguments. op says what kind of thing is wanted.
func (x *extractor) named(n syntax.Node, op facts.Op) facts.ExprID {
	switch n.Kind() {
	case "qualified_identifier":
		scope := n.Field("scope")
		if !scope.Exists() {
			defer func(scopes facts.ListID) { x.scopes = scopes }(x.scopes)
			x.scopes = 0
			return x.named(n.Field("name"), op)
		}
		return x.member(x.named(scope, facts.OpScopedType), n.Field("name"), memberOp(op))
	case "nested_namespace_specifier":
		return x.member(x.named(n.Child(0), op), n.Child(1), facts.OpTypeMember)
	case "template_type", "template_function":
		return x.applied(x.named(n.Field("name"), op), n)
	case "identifier", "type_identifier", "namespace_identifier", "field_identifier":
	default:
		return facts.Unknown
	}
	name, space := x.Name(n), facts.Types
	if op == facts.OpScoped {
		space = facts.Values
	}
	if local := x.Lookup(space, name); local != nil {
		if local.Refers {
			x.Refer(n, local.Expr, facts.Use)
		}
		return local.Expr
	}
	e := x.Expr(op, uint32(name), uint32(x.scopes))
	x.ReferAt(n.Span().Start, name, e, facts.Use)
	return e
}

func memberOp(op facts.Op) facts.Op {
	if op == facts.OpScoped {
		return facts.OpMember
	}
	return facts.OpTypeMember
}

// member reads what follows a dot, an arrow or ::.
func (x *extractor) member(of facts.ExprID, n syntax.Node, op facts.Op) facts.ExprID {
	switch n.Kind() {
	case "qualified_identifier":
		return x.member(x.member(of, n.Field("scope"), facts.OpTypeMember), n.Field("name"), op)
	case "template_type", "template_function", "template_method":
		return x.applied(x.member(of, n.Field("name"), op), n)
	case "nested_namespace_specifier":
		return x.member(x.member(of, n.Child(0), op), n.Child(1), op)
	case "dependent_name":
		return x.member(of, n.Child(0), op)
	case "identifier", "type_identifier", "namespace_identifier", "field_identifier":
		if of == facts.External || of == facts.Primitive {
			return facts.External
		}
		e := x.Expr(op, uint32(of), uint32(x.Name(n)))
		x.Refer(n, e, facts.Use)
		return e
	}
	return facts.Unknown
}

func (x *extractor) applied(generic facts.ExprID, n syntax.Node) facts.ExprID {
	var arguments []facts.ExprID
	for argument := range n.Field("arguments").Children() {
		arguments = append(arguments, x.typ(argument))
	}
	return x.With(facts.OpApply, generic, arguments...)
}

// inside returns the declarator that n wraps.
func inside(n syntax.Node) syntax.Node {
	switch n.Kind() {
	case "parenthesized_declarator", "abstract_parenthesized_declarator", "reference_declarator", "abstract_reference_declarator", "variadic_declarator":
		return n.Child(n.Count() - 1)
	case "attributed_declarator":
		return n.Child(0)
	}
	return n.Field("declarator")
}

func isWrapper(n syntax.Node) bool {
	return strings.HasSuffix(n.Kind(), "_declarator") && n.Kind() != "structured_binding_declarator"
}

// declaredName returns the name inside a declarator and, if that names a function, the part with its parameters.
func declaredName(n syntax.Node) (name, function syntax.Node) {
	none := n.None()
	function = none
	for ; isWrapper(n); n = inside(n) {
		switch n.Kind() {
		case "function_declarator":
			function = n
		case "pointer_declarator", "reference_declarator", "array_declarator":
			function = none
		}
	}
	if cast := lastName(n); cast.Kind() == "operator_cast" {
		function = cast.Field("declarator")
	}
	return n, function
}

// declarator wraps the type t as n says. binds brings a function's parameters into scope.
func (x *extractor) declarator(n syntax.Node, t facts.ExprID, binds bool) facts.ExprID {
	for ; isWrapper(n); n = inside(n) {
		switch strings.TrimPrefix(n.Kind(), "abstract_") {
		case "pointer_declarator":
			t = x.pointerTo(t)
		case "array_declarator":
			x.expression(n.Field("size"))
			if t = x.pointerTo(t); x.Exprs[t].Op == facts.OpFunc {
				t = x.Builtin(pointerType, t)
			}
		case "function_declarator":
			t = x.functionType(n, t, binds)
		}
	}
	if cast := lastName(n); cast.Kind() == "operator_cast" {
		return x.functionType(cast.Field("declarator"), x.typ(cast.Field("type")), binds)
	}
	return t
}

func (x *extractor) functionType(n syntax.Node, result facts.ExprID, binds bool) facts.ExprID {
	list := n.Field("parameters")
	signature := facts.Signature{Result: result, Lenient: isUnclear(list)}
	var params []facts.Param
	for p := range list.All() {
		declarator, specifier := p.Field("declarator"), p.Field("type")
		switch kind := p.Kind(); {
		case kind == "..." || kind == "variadic_parameter":
			params = append(params, facts.Param{Kind: facts.Rest})
			continue
		case kind == "identifier": // a definition in the style before prototypes
			signature.Lenient, declarator = true, p
		case !specifier.Exists(), specifier.Text() == "void" && !declarator.Exists():
			continue
		}
		name, _ := declaredName(declarator)
		param := facts.Param{Name: x.Name(name), Type: x.declarator(declarator, x.typ(specifier), false), Optional: p.Has("=")}
		if param.TypeCode, param.Sketch = spell(p, declarator); p.Kind() == "variadic_parameter_declaration" {
			param.Kind = facts.Rest
		}
		signature.Lenient = signature.Lenient || !declarator.Exists() && looksLikeMacro(specifier.Text())
		x.expression(p.Field("default_value"))
		if params = append(params, param); binds && name.Exists() {
			x.Bind(facts.Values, param.Name, facts.Binding{Expr: param.Type})
		}
	}
	if trailing := n.Find("trailing_return_type"); trailing.Exists() {
		signature.Result = x.typ(trailing.Child(0))
	}
	return x.Func(signature, params)
}

// isUnclear reports whether a list may have other items than the grammar saw.
func isUnclear(list syntax.Node) bool {
	return list.Has(syntax.ErrorKind) ||
		strings.Contains(list.Text(), "#") && slices.ContainsFunc(tokenize([]byte(list.Text())), func(t token) bool { return t.text == "#" })
}

// spell hashes the type that a declaration gives a name, or a function's result. The sketch leaves out namespaces.
func spell(declaration, declarator syntax.Node) (code uint64, sketch uint32) {
	_, function := declaredName(declarator)
	var shape uint64
	for n := declarator; isWrapper(n) && n != function; n = inside(n) {
		switch kind := strings.TrimPrefix(n.Kind(), "abstract_"); kind {
		case "pointer_declarator", "array_declarator":
			shape = syntax.Mix(shape, 1)
		case "reference_declarator":
			shape = syntax.Mix(shape, 2+uint64(count(n.Has("&&"))))
		case "function_declarator":
			for p := range n.Field("parameters").Children() {
				_, part := spell(p, p.Field("declarator"))
				shape = syntax.Mix(shape, uint64(part))
			}
		}
	}
	if shape != 0 && hasWord(declaration, "type_qualifier", "const") { // a constant copy is the callee's own affair
		shape++
	}
	specifier := declaration.Field("type")
	if trailing := function.Find("trailing_return_type"); trailing.Exists() {
		specifier = trailing.Child(0)
	}
	bare := specifier
	for bare.Kind() != "template_type" && bare.Field("name").Exists() {
		bare = bare.Field("name")
	}
	return syntax.Mix(specifier.Hash(), shape), uint32(syntax.Mix(bare.Hash(), shape))
}
