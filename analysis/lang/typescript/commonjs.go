package typescript

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// declaringAssignment reads a top-level statement that exports a value or adds a
// member by assigning to it, and reports whether it is one.
func (x *extractor) declaringAssignment(statement syntax.Node) bool {
	n := statement.Child(0)
	if n.Kind() != "assignment_expression" || !x.untyped && !strings.HasPrefix(n.Text(), "module.exports") {
		return false
	}
	left, value := n.Field("left"), n.Field("right")
	for isExports(value.Field("left")) && isExports(left) { // exports = module.exports = value
		value = value.Field("right")
	}
	object, name := left.Field("object"), left.Field("property")
	switch {
	case isExports(left) && value.Kind() == "object":
		x.exportMembers(value)
		x.Unhashed(statement)
	case isExports(left):
		x.exportValue(x.NameOf(wholeExport), left, value, statement)
	case isExports(object):
		x.exportValue(x.Name(name), name, value, statement)
	default:
		return name.Exists() && x.addMember(object, name, value, statement)
	}
	x.Decl(0).Flags |= facts.Implicit
	return true
}

func isExports(n syntax.Node) bool { return n.Text() == "exports" || n.Text() == wholeExport }

func (x *extractor) exportMembers(object syntax.Node) {
	for member := range object.Children() {
		key := member.Field("key").Or(member.Field("name")).Or(member)
		switch name, at := x.memberName(key); {
		case member.Kind() == "spread_element" && isRequire(member.Child(0)):
			x.module(member.Child(0).Field("arguments").Child(0), true)
		case name == 0:
			x.expr(member)
			x.Decl(0).Flags |= facts.Dynamic
		case member.Kind() == "shorthand_property_identifier":
			x.exportAlias(name, at, x.exportedName(member))
		case member.Kind() == "pair":
			x.exportValue(name, at, member.Field("value"), member)
		default:
			id := x.Declare(facts.Function, name, at, member, exported)
			outer := x.Enter(id)
			x.SetType(id, x.function(member, facts.Unknown))
			x.Leave(outer)
		}
	}
}

// notePrototypes finds the functions that are classes in all but name.
func (x *extractor) notePrototypes(root syntax.Node) {
	for statement := range root.Children() {
		owner := statement.Child(0).Field("left").Field("object")
		if class := owner.Field("object"); owner.Field("property").Text() == "prototype" && class.Kind() == "identifier" {
			x.expandos[x.Name(class)] = 0
		}
	}
}

func (x *extractor) constructorFunction(n syntax.Node, s site) {
	name := n.Field("name")
	s.flags |= facts.Dynamic // its prototype may be set anywhere
	id := x.declare(facts.Class, name, s)
	x.expandos[x.Name(name)] = id
	defer x.Leave(x.Enter(id))
	x.withinClass(id, func() {
		constructor := x.Declare(facts.Method, x.NameOf("constructor"), name, n, 0)
		defer x.Leave(x.Enter(constructor))
		x.SetType(constructor, x.method(n))
	})
}

// addMember reads object.name = value or Class.prototype.name = value.
func (x *extractor) addMember(object, name, value, statement syntax.Node) bool {
	onPrototype := object.Field("property").Text() == "prototype"
	if onPrototype {
		object = object.Field("object")
	}
	owner := facts.DeclID(0)
	if object.Kind() == "identifier" {
		owner = x.expandos[x.Name(object)]
	}
	if owner == 0 || name.Text() == "prototype" {
		return false
	}
	s := site{whole: statement, name: x.Name(name), at: name}
	if x.Decl(owner).Kind == facts.Class && !onPrototype {
		s.flags = facts.Static
	}
	x.Unhashed(statement)
	defer x.Leave(x.Enter(owner))
	x.withinClass(owner, func() {
		if !isFunction(value) {
			x.namedValue(name, x.None(), value, s, facts.Field)
			return
		}
		id := x.Declare(facts.Method, s.name, name, statement, s.flags)
		defer x.Leave(x.Enter(id))
		x.SetType(id, x.method(value))
	})
	return true
}
