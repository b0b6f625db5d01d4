package golang

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

// basicTypes are taken to mean themselves, which spares a look-up for a fifth of all names.
var basicTypes = lang.Set(strings.Fields(`bool byte complex64 complex128 float32 float64 int int8 int16 int32 int64 rune string
	uint uint8 uint16 uint32 uint64 uintptr`))

// typ reads a type, and returns an instance of it. Pointers are not told from what they point to.
func (x *extractor) typ(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "":
		return facts.Unknown
	case "pointer_type", "parenthesized_type", "negated_type", "parenthesized_expression":
		return x.typ(n.Child(0))
	case "slice_type", "array_type", "implicit_length_array_type":
		x.expr(n.Field("length"))
		return x.Builtin(collection, facts.Primitive, x.typ(n.Field("element")))
	case "map_type":
		return x.Builtin(collection, x.typ(n.Field("key")), x.typ(n.Field("value")))
	case "channel_type":
		element := x.typ(n.Field("value"))
		return x.Builtin(collection, element, element)
	case "function_type":
		return x.functionType(n, facts.NoReceiver)
	case "struct_type", "interface_type":
		return x.literalType(n)
	case "generic_type":
		return x.With(facts.OpInstance, x.expr(n.Field("type")), x.types(n.Field("type_arguments"))...)
	case "type_elem", "type_constraint":
		return x.Union(x.types(n)...)
	}
	named := x.expr(n)
	if named == facts.Primitive || x.Exprs[named].Op == facts.OpTypeParam {
		return named
	}
	return x.With(facts.OpInstance, named)
}

func (x *extractor) types(list syntax.Node) (types []facts.ExprID) {
	for n := range list.Children() {
		types = append(types, x.typ(n))
	}
	return types
}

func (x *extractor) literalType(n syntax.Node) facts.ExprID {
	if !n.Child(0).Exists() || n.Kind() == "struct_type" && !n.Child(0).Child(0).Exists() {
		return facts.External
	}
	var flags facts.Flags
	if x.inFunction {
		flags = facts.Local
	}
	id := x.Declare(facts.Object, 0, x.None(), n, flags)
	defer x.Leave(x.Enter(id))
	x.members(id, n)
	return x.DeclExpr(id)
}

type parameter struct {
	name, declared syntax.Node
	t              facts.ExprID
	variadic       bool
}

func (x *extractor) parameters(list syntax.Node) (all []parameter) {
	if list.Exists() && list.Kind() != "parameter_list" {
		return []parameter{{x.None(), list, x.typ(list), false}}
	}
	for group := range list.Children() {
		p := parameter{x.None(), group.Field("type"), facts.Unknown, group.Kind() == "variadic_parameter_declaration"}
		p.t = x.typ(p.declared)
		for name := range group.Children() {
			if name.Role() == "name" {
				p.name = name
				all = append(all, p)
			}
		}
		if !p.name.Exists() {
			all = append(all, p)
		}
	}
	return all
}

// functionType reads a function, method, literal or type, with its body if it has one.
func (x *extractor) functionType(n syntax.Node, receiver facts.Receiver) facts.ExprID {
	scope := x.Open()
	defer x.Close(scope)
	signature := facts.Signature{Receiver: receiver, Generics: x.typeParameters(n.Field("type_parameters"), false)}
	signature.Modifiers = n.Field("type_parameters").Hash()
	inputs, outputs := x.parameters(n.Field("parameters")), x.parameters(n.Field("result"))

	params := make([]facts.Param, len(inputs))
	for i, p := range inputs {
		params[i] = facts.Param{Type: p.t, TypeCode: p.declared.Hash(), Sketch: sketch(0, p.declared)}
		if p.name.Exists() {
			params[i].Name = x.Name(p.name)
		}
		if p.variadic {
			params[i].Kind, p.t = facts.Rest, x.Builtin(collection, facts.Primitive, p.t)
		}
		x.bind(p.name, p.t)
	}
	results := make([]facts.ExprID, len(outputs))
	for i, p := range outputs {
		results[i] = p.t
		signature.ResultCode = syntax.Mix(signature.ResultCode, p.declared.Hash())
		signature.ResultSketch = sketch(signature.ResultSketch, p.declared)
		x.bind(p.name, p.t)
	}
	signature.Result, signature.Results = facts.Nothing, uint8(len(results))
	if len(results) == 1 {
		signature.Result = results[0]
	} else if len(results) > 1 {
		signature.Result = x.Group(facts.OpTuple, results...)
	}

	if body := n.Field("body"); body.Exists() {
		outer := *x
		x.results, x.inFunction, x.block = results, true, scope
		x.statements(body)
		x.results, x.inFunction, x.block = outer.results, outer.inFunction, outer.block
	}
	return x.Func(signature, params)
}

var sameTypes = map[string]string{"byte": "uint8", "rune": "int32", "interface{}": "any"}

// sketch folds a type into hash as any package would spell it: without qualifiers or parameter names.
func sketch(hash uint32, n syntax.Node) uint32 {
	switch n.Kind() {
	case "qualified_type":
		return sketch(hash, n.Field("name"))
	case "parameter_declaration":
		return sketch(hash, n.Field("type"))
	case "type_identifier", "interface_type":
		text := n.Text()
		if usual, differs := sameTypes[text]; differs {
			text = usual
		}
		return uint32(syntax.Mix(uint64(hash), syntax.HashText(text)))
	case "parameter_list", "parenthesized_type":
	default:
		hash = uint32(syntax.Mix(uint64(hash), syntax.HashText(n.Kind())))
	}
	for child := range n.Children() {
		hash = sketch(hash, child)
	}
	return hash
}
