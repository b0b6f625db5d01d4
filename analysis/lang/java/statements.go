package java

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) statements(n syntax.Node) {
	for child := range n.Children() {
		x.expr(child, facts.Unknown)
	}
}

// statement reads whatever has no value of its own.
func (x *extractor) statement(n syntax.Node, wanted facts.ExprID) {
	switch n.Kind() {
	case "block", "constructor_body", "for_statement", "catch_clause", "try_with_resources_statement":
		defer x.Close(x.Open())
		x.statements(n)
	case "local_variable_declaration":
		x.variables(n)
	case "resource":
		if n.Field("type").Exists() {
			x.variable(n, n.Field("type"), x.declaredType(n.Field("type")))
		} else {
			x.statements(n)
		}
	case "enhanced_for_statement":
		x.forEach(n)
	case "catch_formal_parameter":
		x.bind(n.Field("name"), x.Union(x.types(n.Find("catch_type"))...))
	case "type_pattern", "record_pattern_component":
		x.bind(n.Find("identifier"), x.declaredType(n.Child(0)))
	case "record_pattern":
		x.className(n.Child(0))
		x.statements(n.Find("record_pattern_body"))
	case "return_statement":
		x.returnStatement(n.Child(0))
	case "array_initializer":
		for item := range n.Children() {
			x.expr(item, x.Part(wanted, itemMember))
		}
	case "explicit_constructor_invocation":
		x.constructorInvocation(n)
	case "class_declaration", "interface_declaration", "enum_declaration", "record_declaration":
		x.classDeclaration(n, facts.Local)
	case "annotation", "marker_annotation":
		x.annotation(n)
	case "labeled_statement", "compact_constructor_declaration":
		x.expr(lastChild(n), facts.Unknown)
	case "break_statement", "continue_statement":
	default:
		x.statements(n)
	}
}

func (x *extractor) bind(name syntax.Node, e facts.ExprID) {
	if name.Exists() {
		x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: e})
	}
}

// isInferred reports whether a variable takes its type from its value. val is Lombok's.
func isInferred(declared syntax.Node) bool {
	return declared.Text() == "var" || declared.Text() == "val"
}

func (x *extractor) declaredType(declared syntax.Node) facts.ExprID {
	if isInferred(declared) {
		return facts.Unknown
	}
	return x.typ(declared)
}

func (x *extractor) variables(n syntax.Node) {
	x.annotations(n.Find("modifiers"))
	declared := n.Field("type")
	t := x.declaredType(declared)
	for declarator := range n.Children() {
		if declarator.Role() == "declarator" {
			x.variable(declarator, declared, t)
		}
	}
}

func (x *extractor) variable(n, declared syntax.Node, t facts.ExprID) {
	t = x.arrayOf(t, n.Field("dimensions"))
	x.bind(n.Field("name"), t)
	if value := x.expr(n.Field("value"), t); isInferred(declared) {
		x.bind(n.Field("name"), value)
	}
}

func (x *extractor) forEach(n syntax.Node) {
	defer x.Close(x.Open())
	t := x.arrayOf(x.declaredType(n.Field("type")), n.Field("dimensions"))
	if items := x.expr(n.Field("value"), facts.Unknown); isInferred(n.Field("type")) {
		t = x.Part(items, itemMember)
	}
	x.bind(n.Field("name"), t)
	x.expr(n.Field("body"), facts.Unknown)
}

func (x *extractor) returnStatement(value syntax.Node) {
	method := x.method
	if method == nil {
		method = &returns{}
	}
	if e := x.expr(value, method.wanted); method.first == facts.Unknown && e != facts.Nothing {
		method.first = e
	}
	method.any = method.any || value.Exists()
}

// switchExpression reads a switch, and returns the first value that a rule gives.
func (x *extractor) switchExpression(n syntax.Node, wanted facts.ExprID) (result facts.ExprID) {
	subject := x.expr(n.Field("condition"), facts.Unknown)
	defer x.Close(x.Open())
	for group := range n.Field("body").Children() {
		scope := x.Open()
		for part := range group.Children() {
			switch {
			case part.Kind() == "switch_label":
				x.switchLabel(part, subject)
			case part.Kind() == "expression_statement" && group.Kind() == "switch_rule":
				if e := x.expr(part.Child(0), wanted); result <= facts.Primitive && e > facts.Primitive {
					result = e
				}
			default:
				x.expr(part, facts.Unknown)
			}
		}
		if group.Kind() == "switch_rule" {
			x.Close(scope)
		}
	}
	return result
}

// switchLabel reads a case, where an enum's constant stands without its enum.
func (x *extractor) switchLabel(n syntax.Node, subject facts.ExprID) {
	for label := range n.Children() {
		if label.Kind() == "identifier" && x.Lookup(facts.Values, x.Name(label)) == nil {
			x.Refer(label, x.firstOf(0, x.Member(subject, x.dotted(x.Name(label))), x.lookUp(x.Name(label), aValue)), facts.Use)
		} else {
			x.expr(label, facts.Unknown)
		}
	}
}
