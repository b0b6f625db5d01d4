package python

import (
	"maps"
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

type extractor struct {
	*facts.Builder
	*frame
	module        *namespace
	typeVariables map[facts.NameID]bool
}

// frame is the module, class or function whose statements are being read.
type frame struct {
	namespace *namespace  // where assignments declare; nil in a function
	scope     facts.Scope // where the function's own names start
	class     *namespace  // the class being defined, or whose method this is
	receiver  facts.NameID

	returned, yielded []facts.ExprID
	// trail holds what each local was before the current branch assigned it.
	trail map[facts.NameID]facts.ExprID
}

// namespace is the members of a module or class.
type namespace struct {
	decl       facts.DeclID
	self       facts.ExprID // for a class
	hasBases   bool
	variables  map[facts.NameID]variable
	defined    map[facts.NameID]bool // by def, class or import, anywhere in the body
	visible    map[facts.NameID]bool // so far, to the class's own body
	overloaded map[facts.NameID]bool
}

type variable struct {
	decl     facts.DeclID
	slot     facts.ExprID
	declared bool
}

func newNamespace(decl facts.DeclID) *namespace {
	return &namespace{
		decl: decl, variables: map[facts.NameID]variable{},
		defined: map[facts.NameID]bool{}, visible: map[facts.NameID]bool{}, overloaded: map[facts.NameID]bool{},
	}
}

func extract(b *facts.Builder, root syntax.Node) {
	b.NamedTypeVariables = true
	x := &extractor{Builder: b, module: newNamespace(0), typeVariables: map[facts.NameID]bool{}}
	x.frame = &frame{namespace: x.module, scope: b.Open()}
	x.statements(root)
	x.excuseSuppressed(root)
}

// named returns what a name stands for here, and whether using it is a reference.
func (x *extractor) named(name facts.NameID) (e facts.ExprID, refers bool) {
	if own := x.LookupSince(x.scope, facts.Values, name); own != nil {
		return own.Expr, own.Refers
	}
	if x.namespace != nil && x.namespace.visible[name] && x.namespace != x.module {
		return x.Member(x.DeclExpr(x.namespace.decl), name), true
	}
	if outer := x.Lookup(facts.Values, name); outer != nil {
		if outer.Slot == facts.Unknown || outer.Declared || outer.Refers {
			return outer.Expr, outer.Refers
		}
		return outer.Slot, false // a closure may run after any of the assignments
	}
	return x.Expr(facts.OpName, uint32(name), 0), true
}

func (x *extractor) identifier(n syntax.Node) facts.ExprID {
	e, refers := x.named(x.Name(n))
	if refers {
		x.Refer(n, e, facts.Use)
	}
	return e
}

// declareLocals binds every name that a function assigns, since each is local from the function's first line.
func (x *extractor) declareLocals(body syntax.Node) {
	var assigned []syntax.Node
	elsewhere := map[facts.NameID]bool{}
	collect := func(target syntax.Node) { assigned = appendTargets(assigned, target) }
	body.Walk(func(n syntax.Node) bool {
		switch n.Kind() {
		case "assignment", "augmented_assignment", "for_statement":
			collect(n.Field("left"))
		case "as_pattern_target":
			collect(n.Child(0))
		case "named_expression":
			collect(n.Field("name"))
		case "function_definition", "class_definition":
			collect(n.Field("name"))
			return false
		case "import_statement", "import_from_statement":
			for imported := range n.Children() {
				if imported.Role() == "name" {
					collect(imported.Field("alias").Or(imported.Child(0)))
				}
			}
			return false
		case "case_pattern":
			assigned = appendCaptures(assigned, n)
			return false
		case "global_statement", "nonlocal_statement":
			for name := range n.Children() {
				if elsewhere[x.Name(name)] = true; n.Kind() == "global_statement" {
					x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: x.Expr(facts.OpName, uint32(x.Name(name)), 0), Refers: true})
				}
			}
		case "lambda", "string", "attribute":
			return false
		}
		return true
	})
	for _, n := range assigned {
		if name := x.Name(n); !elsewhere[name] && x.LookupSince(x.scope, facts.Values, name) == nil {
			slot := x.NewSlot()
			x.Bind(facts.Values, name, facts.Binding{Expr: slot, Slot: slot})
		}
	}
}

func appendTargets(names []syntax.Node, target syntax.Node) []syntax.Node {
	switch target.Kind() {
	case "identifier":
		return append(names, target)
	case "attribute", "subscript":
		return names
	}
	for child := range target.Children() {
		names = appendTargets(names, child)
	}
	return names
}

// appendCaptures collects the names that a match statement's pattern binds.
func appendCaptures(names []syntax.Node, pattern syntax.Node) []syntax.Node {
	for child := range pattern.Children() {
		switch {
		case child.Kind() == "identifier" && pattern.Kind() != "keyword_pattern":
			names = append(names, child)
		case child.Kind() != "dotted_name":
			names = appendCaptures(names, child)
		case child.Count() == 1 && pattern.Kind() != "class_pattern":
			names = append(names, child.Child(0))
		}
	}
	return names
}

// bindNew gives the innermost scope a name of its own, as for a parameter or a comprehension's variable.
func (x *extractor) bindNew(name facts.NameID, e facts.ExprID, declared bool) {
	slot := x.NewSlot()
	x.Fill(slot, e)
	x.Bind(facts.Values, name, facts.Binding{Expr: e, Slot: slot, Declared: declared})
}

// setLocal records an assignment to a local name.
func (x *extractor) setLocal(name facts.NameID, e facts.ExprID, declared bool) {
	local := x.Lookup(facts.Values, name)
	if local == nil || local.Slot == facts.Unknown {
		return
	}
	x.Fill(local.Slot, e)
	if local.Declared && !declared {
		e = x.Expr(facts.OpNarrow, uint32(local.Expr), uint32(e))
	}
	local.Declared, local.Refers = local.Declared || declared, false
	x.narrow(name, e)
}

// narrow changes what a local is known to be, until the current branch ends.
func (x *extractor) narrow(name facts.NameID, e facts.ExprID) {
	if local := x.Lookup(facts.Values, name); local != nil {
		if _, noted := x.trail[name]; !noted && x.trail != nil {
			x.trail[name] = local.Expr
		}
		local.Expr = e
	}
}

// outcome is what the locals that a branch changed are at its end.
type outcome map[facts.NameID]facts.ExprID

// branch reads code that may not run, and then restores the locals.
func (x *extractor) branch(read func()) outcome {
	outer := x.trail
	x.trail = map[facts.NameID]facts.ExprID{}
	read()
	changed := outcome(x.trail)
	for name, before := range changed {
		if local := x.Lookup(facts.Values, name); local != nil {
			changed[name], local.Expr = local.Expr, before
		}
	}
	x.trail = outer
	return changed
}

// join continues after branches, of which exactly one ran.
func (x *extractor) join(outcomes ...outcome) {
	changes := map[facts.NameID][]facts.ExprID{}
	for _, o := range outcomes {
		for name, e := range o {
			changes[name] = append(changes[name], e)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		switch local, alternatives := x.Lookup(facts.Values, name), changes[name]; {
		case local == nil:
		case local.Refers: // imported in one branch, so that is what it refers to
			x.narrow(name, alternatives[0])
		case len(alternatives) < len(outcomes):
			x.narrow(name, x.Union(append(alternatives, local.Expr)...))
		default:
			x.narrow(name, x.Union(alternatives...))
		}
	}
}
