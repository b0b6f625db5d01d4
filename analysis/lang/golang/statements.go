package golang

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) statements(n syntax.Node) {
	for child := range n.Children() {
		x.statement(child)
	}
}

// inBlock reads with a scope of its own.
func (x *extractor) inBlock(n syntax.Node, read func(syntax.Node)) {
	outer := x.block
	x.block = x.Open()
	read(n)
	x.Close(x.block)
	x.block = outer
}

func (x *extractor) statement(n syntax.Node) {
	switch n.Kind() {
	case "block", "if_statement", "for_statement", "expression_switch_statement", "select_statement",
		"expression_case", "default_case", "communication_case":
		x.inBlock(n, x.statements)
	case "for_clause", "labeled_statement", "expression_statement", "go_statement", "defer_statement", syntax.ErrorKind:
		x.statements(n)
	case "type_switch_statement":
		x.inBlock(n, x.typeSwitch)
	case "short_var_declaration", "assignment_statement", "receive_statement":
		x.assignment(n)
	case "range_clause":
		x.rangeClause(n)
	case "return_statement":
		x.assigned(n.Child(0), len(x.results), x.results)
	case "var_declaration", "const_declaration":
		x.values(n)
	case "type_declaration":
		for spec := range n.Children() {
			x.typeSpec(spec)
		}
	default:
		x.expr(n)
	}
}

// assigned reads the right side of an assignment to count variables, whose types are into if those are known.
func (x *extractor) assigned(right syntax.Node, count int, into []facts.ExprID) []facts.ExprID {
	values, first := make([]facts.ExprID, count), right
	if right.Kind() == "expression_list" {
		first = right.Child(0)
	}
	if right.Kind() == "expression_list" && right.Child(1).Exists() {
		i := 0
		for n := range right.Children() {
			if v := x.expr(n); i < count {
				values[i] = v
				if into != nil {
					x.flow(n, v, into[i])
				}
			}
			i++
		}
		return values
	}
	isCall := first.Kind() == "call_expression"
	var v facts.ExprID
	if isCall {
		v = x.call(first, count)
	} else {
		v = x.expr(first)
		isCall = first.Kind() == "type_conversion_expression" // f[T](v), since a conversion gives one value
	}
	for i := range values {
		switch {
		case isCall && count > 1:
			values[i] = x.Derive(facts.OpNth, v, uint32(i))
		case i == 0:
			values[i] = v
		default:
			values[i] = facts.Primitive // the ok of a look-up, assertion or receive
		}
	}
	if count == 1 && into != nil {
		x.flow(first, v, into[0])
	}
	return values
}

// flow records a value being stored as some type, where the value is plainly of a named type itself or may be a function.
func (x *extractor) flow(n syntax.Node, v, into facts.ExprID) {
	if x.isNamed(v) || x.isLatestReference(n, v) {
		x.AddFlow(n, v, into)
	}
}

func (x *extractor) isLatestReference(n syntax.Node, v facts.ExprID) bool {
	last := len(x.Refs) - 1
	return last >= 0 && x.Refs[last].Expr == v && x.Refs[last].Start >= n.Span().Start
}

func (x *extractor) isNamed(v facts.ExprID) bool {
	e := x.Exprs[v]
	return e.Op == facts.OpInstance && x.Exprs[e.A].Op != facts.OpBuiltin
}

func (x *extractor) assignment(n syntax.Node) {
	left, right := n.Field("left"), n.Field("right")
	if !n.Has(":=") {
		var targets []facts.ExprID
		for target := range left.Children() {
			targets = append(targets, x.expr(target))
		}
		x.assigned(right, len(targets), targets)
		return
	}
	values := x.assigned(right, left.Count(), nil)
	for name := range left.Children() {
		if x.LookupSince(x.block, facts.Values, x.Name(name)) == nil {
			x.bind(name, values[0])
		}
		values = values[1:]
	}
}

func (x *extractor) rangeClause(n syntax.Node) {
	over := x.expr(n.Field("right"))
	if !n.Has(":=") {
		x.expr(n.Field("left"))
		return
	}
	position := uint32(0)
	for name := range n.Field("left").Children() {
		x.bind(name, x.Derive(facts.OpRange, over, position))
		position++
	}
}

func (x *extractor) typeSwitch(n syntax.Node) {
	x.statement(n.Field("initializer"))
	subject, alias := x.expr(n.Field("value")), n.Field("alias").Child(0)
	for clause := range n.Children() {
		if clause.Kind() != "type_case" && clause.Kind() != "default_case" {
			continue
		}
		x.inBlock(clause, func(clause syntax.Node) {
			narrowed, types := subject, 0
			for child := range clause.Children() {
				if child.Role() == "type" {
					narrowed = x.typ(child)
					types++
				}
			}
			if types > 1 || clause.Field("type").Text() == "nil" {
				narrowed = subject
			}
			x.bind(alias, narrowed)
			for child := range clause.Children() {
				if child.Role() != "type" {
					x.statement(child)
				}
			}
		})
	}
}
