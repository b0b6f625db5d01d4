package typescript

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) statements(n syntax.Node) {
	for child := range n.Children() {
		x.statement(child)
	}
}

// inBlock reads n with a scope of its own.
func (x *extractor) inBlock(n syntax.Node, read func(syntax.Node)) {
	defer x.Close(x.Open())
	outer := x.local
	x.local = true
	x.hoist(n)
	read(n)
	x.local = outer
}

func (x *extractor) statement(n syntax.Node) {
	if x.declaration(n, site{whole: n}) {
		return
	}
	switch n.Kind() {
	case "import_statement":
		x.importStatement(n)
	case "export_statement":
		x.exportStatement(n)
	case "expression_statement":
		if x.local || !x.declaration(n.Child(0), site{whole: n}) && !x.declaringAssignment(n) {
			x.expr(n.Child(0))
		}
	case "statement_block", "for_statement":
		x.inBlock(n, x.statements)
	case "switch_statement":
		x.expr(n.Field("value"))
		x.inBlock(n.Field("body"), func(body syntax.Node) { x.switchCases(n.Field("value").Child(0), body) })
	case "for_in_statement":
		x.inBlock(n, x.forEach)
	case "catch_clause":
		x.inBlock(n, func(n syntax.Node) {
			x.reserveAll(n.Field("parameter"))
			x.pattern(n.Field("parameter"), x.typ(n.Field("type")), x.fixLocal)
			x.statement(n.Field("body"))
		})
	case "if_statement":
		x.ifStatement(n)
	case "return_statement":
		if n.Child(0).Exists() {
			x.returned = append(x.returned, x.exprAs(n.Child(0), x.returns))
		}
	default:
		x.expr(n)
	}
}

func (x *extractor) ifStatement(n syntax.Node) {
	condition, consequence := n.Field("condition"), n.Field("consequence")
	x.expr(condition)
	x.given(condition, true, func() { x.statement(consequence) })
	x.given(condition, false, func() { x.statements(n.Field("alternative")) })
	if x.local && leaves(consequence) {
		x.assume(condition, false, conditionBudget)
	}
}

// leaves reports whether a statement never reaches the one after it.
func leaves(n syntax.Node) bool {
	switch n.Kind() {
	case "statement_block", "switch_case", "switch_default":
		last := n
		for last = range n.Children() {
			continue
		}
		return last != n && leaves(last)
	case "if_statement":
		return leaves(n.Field("consequence")) && n.Field("alternative").Child(0).Kind() != "if_statement" && leaves(n.Field("alternative").Child(0))
	}
	return n.Kind() == "return_statement" || n.Kind() == "throw_statement" || n.Kind() == "continue_statement" || n.Kind() == "break_statement"
}

func (x *extractor) forEach(n syntax.Node) {
	item, left := x.Part(x.expr(n.Field("right")), iteratedMember), n.Field("left")
	switch {
	case n.Field("operator").Kind() == "in":
		item = facts.Primitive
	case n.Has("await"):
		item = x.Derive(facts.OpAwait, item, 0)
	}
	if n.Field("kind").Exists() {
		x.reserveAll(left)
		x.pattern(left, item, x.fixLocal)
	} else {
		x.pattern(left, item, x.assignTo)
	}
	x.statement(n.Field("body"))
}

func (x *extractor) fixLocal(name syntax.Node, e facts.ExprID) { x.settle(facts.Values, name, e, true) }

// assignTo stores a value in a variable that is declared elsewhere.
func (x *extractor) assignTo(name syntax.Node, e facts.ExprID) {
	if target, refers := x.named(facts.Values, x.Name(name)); refers {
		x.Refer(name, target, facts.Assigned)
	} else {
		x.widen(name)
		x.settle(facts.Values, name, e, false)
	}
}

// pattern takes a value apart, and calls bind with each name and its part.
func (x *extractor) pattern(n syntax.Node, v facts.ExprID, bind func(name syntax.Node, e facts.ExprID)) {
	switch n.Kind() {
	case "":
	case "identifier":
		bind(n, v)
	case "shorthand_property_identifier_pattern":
		bind(n, x.takeMember(v, n))
	case "pair_pattern":
		part := facts.Unknown
		if key := n.Field("key"); key.Kind() == "property_identifier" {
			part = x.takeMember(v, key)
		} else {
			x.expr(key)
		}
		x.pattern(n.Field("value"), part, bind)
	case "assignment_pattern", "object_assignment_pattern":
		if fallback := x.expr(n.Field("right")); v == facts.Unknown && n.Kind() == "assignment_pattern" {
			v = fallback
		}
		x.pattern(n.Field("left"), v, bind)
	case "object_pattern", "rest_pattern":
		for child := range n.Children() {
			x.pattern(child, v, bind)
		}
	case "array_pattern":
		x.arrayPattern(n, v, bind)
	default:
		x.expr(n)
		x.SetKind(x.Mark(n.Field("property")), facts.Assigned)
	}
}

func (x *extractor) takeMember(v facts.ExprID, name syntax.Node) facts.ExprID {
	member := x.Select(v, name)
	if x.Exprs[v].Op == facts.OpImport {
		x.SetKind(x.Mark(name), facts.Imported)
	}
	return member
}

func (x *extractor) arrayPattern(n syntax.Node, v facts.ExprID, bind func(syntax.Node, facts.ExprID)) {
	position := uint32(0)
	for child := range n.All() {
		switch child.Kind() {
		case ",":
			position++
		case "[", "]", "comment":
		case "rest_pattern":
			x.pattern(child, v, bind)
		default:
			x.pattern(child, x.Derive(facts.OpNth, v, position), bind)
		}
	}
}
