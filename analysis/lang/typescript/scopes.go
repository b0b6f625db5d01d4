package typescript

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

type extractor struct {
	*facts.Builder
	frame
	untyped bool // JavaScript, where nothing checks a call
	// expandos are the top-level objects and constructor functions that later statements add members to.
	expandos map[facts.NameID]facts.DeclID
	inferred []facts.ExprID // the type parameters that the conditional types being read declare with infer
	// testedMembers are those that a condition has narrowed, with the name that each is bound to.
	testedMembers map[facts.ExprID]facts.NameID
}

// frame is the function, class or module whose code is being read.
type frame struct {
	// local says that declarations here bind variables, and are not members of a module or namespace.
	local    bool
	this     facts.ExprID
	class    *class
	returns  facts.ExprID // the type that a return statement should give
	returned []facts.ExprID
	yielded  []facts.ExprID
	// overloaded is the name of the signature just declared without a body.
	overloaded facts.NameID
}

func extract(b *facts.Builder, root syntax.Node, untyped bool) {
	x := &extractor{Builder: b, untyped: untyped, expandos: map[facts.NameID]facts.DeclID{}, testedMembers: map[facts.ExprID]facts.NameID{}}
	if untyped {
		x.notePrototypes(root)
	}
	x.statements(root)
	if isAmbientScript(root) {
		x.globalize(0, 1)
	}
	x.excuseSuppressed(root)
}

// excuseSuppressed marks the references whose errors a @ts- comment silences.
func (x *extractor) excuseSuppressed(root syntax.Node) {
	text, offset := root.Text(), root.Span().Start
	if !strings.Contains(text, "@ts-") {
		return
	}
	all := strings.Contains(text, "@ts-nocheck")
	for i := range x.Refs {
		before := text[:x.Refs[i].Start-offset]
		before = before[max(0, len(before)-maxLookBack):]
		above := before[:max(0, strings.LastIndexByte(before, '\n'))]
		above = above[strings.LastIndexByte(above, '\n')+1:]
		x.Refs[i].Guarded = x.Refs[i].Guarded || all || strings.Contains(above, "@ts-expect-error") || strings.Contains(above, "@ts-ignore")
	}
}

// maxLookBack keeps a file of one long line linear.
const maxLookBack = 400

// named returns what a name stands for here, and whether using it is a reference.
func (x *extractor) named(space facts.Space, name facts.NameID) (e facts.ExprID, refers bool) {
	if local := x.Lookup(space, name); local != nil {
		return local.Expr, local.Refers
	}
	if space == facts.Types {
		return x.Expr(facts.OpTypeName, uint32(name), 0), true
	}
	return x.Expr(facts.OpName, uint32(name), 0), true
}

func (x *extractor) identifier(space facts.Space, n syntax.Node) facts.ExprID {
	e, refers := x.named(space, x.Name(n))
	if refers {
		x.Refer(n, e, facts.Use)
	}
	return e
}

// eachDeclared calls visit with every name that a statement declares.
func eachDeclared(statement syntax.Node, visit func(space facts.Space, name syntax.Node)) {
	switch statement.Kind() {
	case "export_statement", "ambient_declaration", "expression_statement":
		eachDeclared(statement.Field("declaration").Or(statement.Child(0)), visit)
	case "lexical_declaration", "variable_declaration":
		for declarator := range statement.Children() {
			eachBound(declarator.Field("name"), func(name syntax.Node) { visit(facts.Values, name) })
		}
	case "class_declaration", "abstract_class_declaration", "enum_declaration", "internal_module":
		visit(facts.Values, statement.Field("name"))
		fallthrough
	case "interface_declaration", "type_alias_declaration":
		visit(facts.Types, statement.Field("name"))
	case "function_declaration", "generator_function_declaration", "function_signature":
		visit(facts.Values, statement.Field("name"))
	case "switch_case", "switch_default":
		for inner := range statement.Children() {
			eachDeclared(inner, visit)
		}
	}
}

// eachBound calls visit with every name that a pattern binds.
func eachBound(pattern syntax.Node, visit func(name syntax.Node)) {
	switch pattern.Kind() {
	case "identifier", "shorthand_property_identifier_pattern":
		visit(pattern)
	case "pair_pattern":
		eachBound(pattern.Field("value"), visit)
	case "assignment_pattern", "object_assignment_pattern":
		eachBound(pattern.Field("left"), visit)
	case "object_pattern", "array_pattern", "rest_pattern":
		for child := range pattern.Children() {
			eachBound(child, visit)
		}
	}
}

// reserve binds a name before its declaration is read, since closures above it may use it.
func (x *extractor) reserve(space facts.Space, name syntax.Node) {
	slot := x.NewSlot()
	x.Bind(space, x.Name(name), facts.Binding{Expr: slot, Slot: slot})
}

func (x *extractor) reserveAll(pattern syntax.Node) {
	eachBound(pattern, func(name syntax.Node) { x.reserve(facts.Values, name) })
}

// hoist reserves what a block declares. A var belongs to its function.
func (x *extractor) hoist(block syntax.Node) {
	for statement := range block.Children() {
		if statement.Kind() != "variable_declaration" {
			eachDeclared(statement, x.reserve)
		}
	}
}

func (x *extractor) hoistVars(body syntax.Node, function facts.Scope) {
	body.Walk(func(n syntax.Node) bool {
		kind := n.Kind()
		if kind == "variable_declaration" {
			eachDeclared(n, func(space facts.Space, name syntax.Node) {
				if x.LookupSince(function, space, x.Name(name)) == nil {
					x.reserve(space, name)
				}
			})
		}
		return kind != "expression_statement" && strings.HasSuffix(kind, "_statement") ||
			kind == "statement_block" || strings.HasSuffix(kind, "_clause") || strings.HasPrefix(kind, "switch_")
	})
}

// settle gives a reserved name its value. A fixed one keeps that type whatever is assigned later.
func (x *extractor) settle(space facts.Space, name syntax.Node, e facts.ExprID, fixed bool) {
	local := x.Lookup(space, x.Name(name))
	if local == nil || local.Slot == facts.Unknown || local.Declared {
		return
	}
	x.Fill(local.Slot, e)
	if fixed {
		local.Expr, local.Declared = e, true
		local.Refers = x.Exprs[e].Op == facts.OpMember && x.isImported(e)
	}
}

// isImported reports whether e is a module or one of its exports.
func (x *extractor) isImported(e facts.ExprID) bool {
	if x.Exprs[e].Op == facts.OpMember {
		e = facts.ExprID(x.Exprs[e].A)
	}
	return x.Exprs[e].Op == facts.OpImport
}
