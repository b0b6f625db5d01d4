package python

import (
	"regexp"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) statements(n syntax.Node) {
	for child := range n.Children() {
		x.statement(child)
	}
}

func (x *extractor) statement(n syntax.Node) {
	switch n.Kind() {
	case "expression_statement":
		if assignment := n.Child(0); assignment.Kind() == "assignment" {
			x.assignment(assignment, n)
		} else {
			x.statements(n)
		}
	case "function_definition":
		x.function(n, n)
	case "class_definition":
		x.classDefinition(n, n)
	case "decorated_definition":
		if definition := n.Field("definition"); definition.Kind() == "class_definition" {
			x.classDefinition(definition, n)
		} else {
			x.function(definition, n)
		}
	case "import_statement", "import_from_statement", "future_import_statement":
		x.imports(n)
	case "return_statement":
		x.returned = append(x.returned, x.orNothing(n.Child(0)))
	case "if_statement":
		x.ifStatement(n)
	case "for_statement", "while_statement":
		x.loop(n)
	case "try_statement":
		x.tryStatement(n)
	case "with_statement":
		x.withStatement(n)
	case "match_statement":
		x.matchStatement(n)
	case "assert_statement":
		x.statements(n)
		x.assume(n.Child(0), true)
	case "type_alias_statement":
		x.typeAlias(n)
	case "global_statement", "nonlocal_statement":
	case "block", "else_clause", "finally_clause", syntax.ErrorKind:
		x.statements(n)
	default:
		x.expr(n)
	}
}

func (x *extractor) orNothing(n syntax.Node) facts.ExprID {
	if !n.Exists() {
		return facts.Nothing
	}
	return x.expr(n)
}

// guarded reads code whose references are allowed to fail, if when holds.
func (x *extractor) guarded(when bool, read func()) {
	outer := x.Guarded
	x.Guarded = outer || when
	read()
	x.Guarded = outer
}

func (x *extractor) ifStatement(n syntax.Node) {
	var outcomes []outcome
	var refuted []syntax.Node
	exhaustive, probing := false, false
	arm := func(condition, body syntax.Node) {
		probing = probing || strings.Contains(condition.Text(), "hasattr(")
		result := x.branch(func() {
			for _, earlier := range refuted {
				x.assume(earlier, false)
			}
			x.guarded(probing, func() {
				x.expr(condition)
				x.assume(condition, true)
				x.statements(body)
			})
		})
		if refuted = append(refuted[max(0, len(refuted)-maxRefuted):], condition); !leaves(body) {
			outcomes = append(outcomes, result)
		}
	}
	if first := n.Field("condition"); strings.Contains(first.Text(), ":=") { // it runs whichever way it goes
		x.expr(first)
		arm(x.None(), n.Field("consequence"))
	} else {
		arm(first, n.Field("consequence"))
	}
	for clause := range n.Children() {
		if clause.Role() == "alternative" {
			arm(clause.Field("condition"), clause.Field("consequence").Or(clause.Field("body")))
			exhaustive = clause.Kind() == "else_clause"
		}
	}
	if !exhaustive {
		arm(x.None(), x.None())
	}
	x.join(outcomes...)
}

// maxRefuted keeps a long elif chain linear.
const maxRefuted = 3

// leaves reports whether a block never reaches the statement after it.
func leaves(block syntax.Node) bool {
	last := ""
	for statement := range block.Children() {
		last = statement.Kind()
	}
	return last == "return_statement" || last == "raise_statement" || last == "continue_statement"
}

// assume narrows the locals that a condition tests with isinstance, given how it came out.
func (x *extractor) assume(condition syntax.Node, holds bool) {
	switch condition.Kind() {
	case "parenthesized_expression":
		x.assume(condition.Child(0), holds)
	case "not_operator":
		x.assume(condition.Field("argument"), !holds)
	case "boolean_operator":
		if (condition.Field("operator").Kind() == "and") == holds {
			if left := condition.Field("left"); left.Field("left").Field("left").Field("left").Kind() != "boolean_operator" {
				x.assume(left, holds) // only so far back, to keep a long chain linear
			}
			x.assume(condition.Field("right"), holds)
		}
	case "call":
		subject, class := condition.Field("arguments").Child(0), condition.Field("arguments").Child(1)
		if holds && condition.Field("function").Text() == "isinstance" && subject.Kind() == "identifier" {
			if wide, refers := x.named(x.Name(subject)); !refers {
				x.narrow(x.Name(subject), x.Expr(facts.OpNarrow, uint32(wide), uint32(x.quietly(class, x.instanceOfAny))))
			}
		}
	}
}

// quietly reads n again without repeating its references.
func (x *extractor) quietly(n syntax.Node, read func(syntax.Node) facts.ExprID) facts.ExprID {
	made := len(x.Refs)
	e := read(n)
	x.Refs = x.Refs[:made]
	return e
}

// instanceOfAny reads a class or a tuple of them, as isinstance and except take.
func (x *extractor) instanceOfAny(n syntax.Node) facts.ExprID {
	if n.Kind() != "tuple" {
		return x.annotation(n)
	}
	return x.Union(x.annotations(n)...)
}

func (x *extractor) loop(n syntax.Node) {
	x.expr(n.Field("condition"))
	item := x.element(x.expr(n.Field("right")), n.Has("async"))
	x.join(x.branch(func() {
		x.assign(n.Field("left"), item, x.None())
		x.statements(n.Field("body"))
	}), nil)
	x.statement(n.Field("alternative"))
}

// element returns what iterating over e yields.
func (x *extractor) element(e facts.ExprID, async bool) facts.ExprID {
	if async {
		return x.Derive(facts.OpAwait, x.invoke(x.invoke(e, "__aiter__"), "__anext__"), 0)
	}
	return x.invoke(x.invoke(e, "__iter__"), "__next__")
}

func (x *extractor) invoke(e facts.ExprID, method string) facts.ExprID {
	return x.With(facts.OpCall, x.Part(e, method))
}

var expectedFailure = regexp.MustCompile(`\b(Import|ModuleNotFound|Attribute|Type|Name)Error\b`)

func (x *extractor) tryStatement(n syntax.Node) {
	expects := false
	for clause := range n.Children() {
		expects = expects || clause.Kind() == "except_clause" && expectedFailure.MatchString(clause.Field("value").Text())
	}
	outcomes := []outcome{x.branch(func() {
		x.guarded(expects, func() { x.statements(n.Field("body")) })
		x.statement(n.Find("else_clause"))
	})}
	for clause := range n.Children() {
		if clause.Kind() != "except_clause" {
			continue
		}
		result := x.branch(func() {
			caught := clause.Field("value")
			if caught.Kind() == "as_pattern" {
				x.assign(caught.Field("alias").Child(0), x.instanceOfAny(caught.Child(0)), x.None())
			} else {
				x.expr(caught)
			}
			x.guarded(expects, func() { x.statements(clause.Find("block")) })
		})
		if !leaves(clause.Find("block")) {
			outcomes = append(outcomes, result)
		}
	}
	x.join(outcomes...)
	x.statement(n.Find("finally_clause"))
}

func (x *extractor) withStatement(n syntax.Node) {
	items := n.Find("with_clause")
	for item := range items.Children() {
		value := item.Field("value")
		if value.Kind() == "parenthesized_expression" {
			value = value.Child(0)
		}
		if value.Kind() != "as_pattern" {
			x.expr(value)
			continue
		}
		manager := x.expr(value.Child(0))
		entered := x.invoke(manager, "__enter__")
		if n.Has("async") {
			entered = x.Derive(facts.OpAwait, x.invoke(manager, "__aenter__"), 0)
		}
		x.assign(value.Field("alias").Child(0), entered, x.None())
	}
	x.guarded(expectedFailure.MatchString(items.Text()), func() { x.statements(n.Field("body")) })
}

func (x *extractor) matchStatement(n syntax.Node) {
	subject := n.Field("subject")
	for child := range n.Children() {
		if child.Role() == "subject" {
			x.expr(child)
		}
	}
	outcomes := []outcome{nil}
	for clause := range n.Field("body").Children() {
		outcomes = append(outcomes, x.branch(func() {
			for part := range clause.Children() {
				if part.Kind() != "case_pattern" {
					x.statement(part)
					continue
				}
				if matched := x.pattern(part); matched != facts.Unknown && subject.Kind() == "identifier" {
					x.narrow(x.Name(subject), matched)
				}
				for _, capture := range appendCaptures(nil, part) {
					x.assign(capture, facts.Unknown, x.None())
				}
			}
		}))
	}
	x.join(outcomes...)
}

// pattern records the classes and constants that a pattern names, and returns the class that it requires.
func (x *extractor) pattern(n syntax.Node) (matched facts.ExprID) {
	for child := range n.Children() {
		switch {
		case child.Kind() != "dotted_name":
			if inner := x.pattern(child); n.Kind() == "case_pattern" {
				matched = inner
			}
		case n.Kind() == "class_pattern":
			matched = x.With(facts.OpInstance, x.dotted(child))
		case child.Count() > 1:
			x.dotted(child)
		}
	}
	return matched
}

func (x *extractor) dotted(n syntax.Node) (e facts.ExprID) {
	for part := range n.Children() {
		if part == n.Child(0) {
			e = x.identifier(part)
		} else {
			e = x.Select(e, part)
		}
	}
	return e
}

func (x *extractor) imports(n syntax.Node) {
	x.Unhashed(n)
	if n.Kind() == "future_import_statement" {
		return
	}
	from := n.Field("module_name")
	spec := func(name syntax.Node) facts.NameID { return x.NameOf(strings.Join(strings.Fields(name.Text()), "")) }
	if n.Has("wildcard_import") {
		x.AddImport(facts.Import{Span: from.Span(), Spec: spec(from), Star: true})
	}
	for item := range n.Children() {
		if item.Role() != "name" {
			continue
		}
		path, alias := item.Field("name").Or(item), item.Field("alias")
		first := path.Child(0)
		var e facts.ExprID
		if from.Exists() {
			e = x.Member(x.AddImport(facts.Import{Span: from.Span(), Spec: spec(from), Member: x.Name(first)}), x.Name(first))
			x.Refer(first, e, facts.Imported)
		} else if e = x.AddImport(facts.Import{Span: path.Span(), Spec: spec(path)}); !alias.Exists() && path.Count() > 1 {
			e = x.AddImport(facts.Import{Spec: x.Name(first)}) // import a.b binds a
		}
		x.define(alias.Or(first), e, func() { x.SetType(x.Declare(facts.Alias, x.Name(alias.Or(first)), alias.Or(first), item, 0), e) })
	}
}

// define binds the name of an import, function or class: by calling declare in a module or class, and else as a local.
func (x *extractor) define(name syntax.Node, e facts.ExprID, declare func()) {
	if x.namespace != nil {
		x.namespace.visible[x.Name(name)] = true
		declare()
		return
	}
	x.setLocal(x.Name(name), e, false)
	if local := x.Lookup(facts.Values, x.Name(name)); local != nil && local.Slot != facts.Unknown {
		local.Refers = x.Exprs[local.Expr].Op == facts.OpMember
	}
}
