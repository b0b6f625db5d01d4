package java

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// returns is what is known of the result of the method or lambda being read.
type returns struct {
	wanted facts.ExprID
	first  facts.ExprID // the first value returned that is not null
	any    bool
}

func (x *extractor) methodDeclaration(n syntax.Node) {
	at, modifiers, body, declared := n.Field("name"), n.Find("modifiers"), n.Field("body"), n.Field("type")
	name, flags, signature := x.Name(at), visibility(modifiers), facts.Signature{Receiver: facts.InstanceReceiver}
	switch {
	case n.Kind() == "constructor_declaration":
		name, signature.Receiver = x.NameOf(constructor), facts.NoReceiver
	case modifiers.Has("static"):
		signature.Receiver = facts.NoReceiver
	case modifiers.Has("abstract"), n.Kind() == "method_declaration" && x.class != nil && x.class.isInterface && !body.Exists():
		flags |= facts.Abstract
	}
	if isTestMethod(n, modifiers) {
		flags |= facts.IsTest
	}
	id := x.declareMethod(name, at, n, flags)
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	signature.Generics = x.typeParameters(n.Field("type_parameters"))
	x.annotations(modifiers)
	signature.Result = x.arrayOf(x.typ(declared), n.Field("dimensions"))
	if n.Kind() == "constructor_declaration" && x.class != nil {
		signature.Result = x.class.this
	}
	signature.ResultCode = typeCode(declared, n.Field("dimensions"))
	signature.Modifiers = modifiersCode(n, signature.Receiver, flags)
	x.SetType(id, x.Func(signature, x.parameters(n.Field("parameters"))))
	x.types(n.Find("throws"))
	outer := x.method
	x.method = &returns{wanted: signature.Result}
	x.expr(body.Or(n.Field("value")), facts.Unknown)
	x.method = outer
}

// modifiersCode hashes what a caller depends on, other than parameters and result. It is 0 for a plain instance method or constructor.
func modifiersCode(n syntax.Node, receiver facts.Receiver, flags facts.Flags) uint64 {
	code := n.Field("type_parameters").Hash() + n.Find("throws").Hash()
	if receiver == facts.NoReceiver && n.Kind() != "constructor_declaration" {
		code += syntax.HashText("static")
	}
	if flags&facts.Private != 0 {
		code += syntax.HashText("private")
	}
	return code
}

// declareMethod keeps overloads under one key, even in a local class.
func (x *extractor) declareMethod(name facts.NameID, at, whole syntax.Node, flags facts.Flags) facts.DeclID {
	id := x.Declare(facts.Method, name, at, whole, flags)
	x.Decl(id).Key = facts.MemberKey(x.Decl(id).Owner, x.Names[name].Hash)
	return id
}

// isTestMethod knows the annotations of JUnit and TestNG, and the names of JUnit 3.
func isTestMethod(n, modifiers syntax.Node) bool {
	return hasAnnotation(modifiers, "Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate") ||
		strings.HasPrefix(n.Field("name").Text(), "test") && modifiers.Has("public") && !modifiers.Has("static") &&
			n.Field("type").Kind() == "void_type" && n.Field("parameters").Count() == 0
}

// parameters reads a list of formal parameters, and brings them into scope.
func (x *extractor) parameters(list syntax.Node) (params []facts.Param) {
	for n := range list.Children() {
		if n.Kind() == "formal_parameter" || n.Kind() == "spread_parameter" {
			p, _ := x.parameter(n)
			x.Bind(facts.Values, p.Name, facts.Binding{Expr: x.heldBy(p)})
			params = append(params, p)
		}
	}
	return params
}

func (x *extractor) parameter(n syntax.Node) (p facts.Param, name syntax.Node) {
	declared, named := n.Field("type"), n
	if n.Kind() == "spread_parameter" {
		p.Kind, named, declared = facts.Rest, n.Find("variable_declarator"), n.Child(0)
		if declared.Kind() == "modifiers" {
			declared = n.Child(1)
		}
	}
	x.annotations(n.Find("modifiers"))
	name, dimensions := named.Field("name"), named.Field("dimensions")
	p.Name, p.Type, p.TypeCode = x.Name(name), x.arrayOf(x.typ(declared), dimensions), typeCode(declared, dimensions)
	if !dimensions.Exists() {
		p.Family = familyOf(declared)
	}
	return p, name
}

// heldBy is the type of a parameter as a variable.
func (x *extractor) heldBy(p facts.Param) facts.ExprID {
	if p.Kind == facts.Rest {
		return x.Builtin(arrayType, p.Type)
	}
	return p.Type
}

// lambda types its parameters by the interface that is wanted of it.
func (x *extractor) lambda(n syntax.Node, wanted facts.ExprID) facts.ExprID {
	defer x.Close(x.Open())
	var params []facts.Param
	infer := func(name syntax.Node) {
		x.bind(name, x.Derive(facts.OpParam, wanted, uint32(len(params))))
		params = append(params, facts.Param{})
	}
	switch list := n.Field("parameters"); {
	case list.Kind() == "identifier":
		infer(list)
	case list.Kind() == "inferred_parameters" || list.Child(0).Field("type").Text() == "var":
		for name := range list.Children() {
			infer(name.Field("name").Or(name))
		}
	default:
		params = x.parameters(list)
	}
	outer, body := x.method, n.Field("body")
	x.method = &returns{wanted: x.With(facts.OpCall, wanted)}
	defer func() { x.method = outer }()
	// Results is 1 for a lambda that must return a value, and Result is Nothing for one that cannot.
	signature := facts.Signature{Result: x.expr(body, x.method.wanted)}
	switch body.Kind() {
	case "block":
		signature.Result = x.method.first
		if x.method.any {
			signature.Results = 1
		} else if last := lastChild(body).Kind(); last != "throw_statement" && last != "while_statement" {
			signature.Result = facts.Nothing
		}
	case "method_invocation", "object_creation_expression", "assignment_expression", "update_expression":
	default:
		if signature.Results = 1; signature.Result == facts.Nothing {
			signature.Result = facts.Unknown
		}
	}
	return x.Func(signature, params)
}

func (x *extractor) methodReference(n syntax.Node, wanted facts.ExprID) facts.ExprID {
	qualifier, result := n.Child(0), facts.Unknown
	first := len(x.Refs)
	receiver := x.expr(qualifier, facts.Unknown)
	if n.Has("new") {
		result = x.With(facts.OpInstance, receiver)
		x.setKind(first, qualifier, facts.Called) // it reaches the constructor, with arguments that are not counted
	} else if member := x.Member(receiver, x.Name(lastChild(n))); member > facts.Primitive {
		chosen := x.Expr(facts.OpChosenAs, uint32(member), uint32(wanted))
		x.Refer(lastChild(n), chosen, facts.Use)
		result = x.With(facts.OpCall, chosen)
	}
	return x.Func(facts.Signature{Result: result, Lenient: true}, nil)
}
