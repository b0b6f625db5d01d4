package python

import (
	"regexp"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// annotation reads a type, and returns an instance of it.
func (x *extractor) annotation(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "":
		return facts.Unknown
	case "type", "parenthesized_expression":
		return x.annotation(n.Child(0))
	case "none", "ellipsis":
		return facts.Nothing
	case "union_type", "binary_operator":
		return x.Union(x.annotations(n)...)
	case "list":
		return x.Group(facts.OpTuple, x.annotations(n)...)
	case "string":
		content := n.Find("string_content")
		return (&quotedType{x: x, text: content.Text(), offset: content.Span().Start}).union()
	case "generic_type", "subscript":
		return x.subscripted(n)
	case "member_type":
		return x.With(facts.OpInstance, x.Select(x.Derive(facts.OpClassOf, x.annotation(n.Child(0)), 0), n.Child(1)))
	}
	return x.namedType(lastName(n), x.expr(n), nil)
}

func (x *extractor) annotations(list syntax.Node) (types []facts.ExprID) {
	for n := range list.Children() {
		types = append(types, x.annotation(n))
	}
	return types
}

func (x *extractor) subscripted(n syntax.Node) facts.ExprID {
	head, list := n.Child(0), n.Find("type_parameter").Or(n)
	generic, name := x.expr(head), lastName(head)
	arguments := []facts.ExprID{}
	for argument := range list.Children() {
		switch {
		case argument == head:
		case name == "Literal" || name == "Annotated" && len(arguments) > 0: // values, not types
			x.expr(argument)
		default:
			arguments = append(arguments, x.annotation(argument))
		}
	}
	return x.namedType(name, generic, arguments)
}

// namedType gives the typing module's special forms their meaning. arguments is nil if there are no brackets.
func (x *extractor) namedType(name string, named facts.ExprID, arguments []facts.ExprID) facts.ExprID {
	first := facts.Unknown
	if len(arguments) > 0 {
		first = arguments[0]
	}
	switch name {
	case "Any", "object", "TypeAlias":
		return facts.Unknown
	case "None", "NoReturn", "Never":
		return facts.Nothing
	case "str", "int", "float", "bool", "bytes", "Literal":
		return facts.Primitive
	case "Self":
		if x.class != nil {
			return x.class.self
		}
	case "Annotated", "ClassVar", "Final", "Required", "NotRequired", "ReadOnly", "InitVar", "Mapped":
		return first
	case "Optional", "Union":
		return x.Union(arguments...)
	case "type", "Type":
		if arguments != nil {
			return x.Derive(facts.OpClassOf, first, 0)
		}
	case "tuple", "Tuple":
		if len(arguments) == 2 && arguments[1] == facts.Nothing {
			return x.Builtin("Sequence", first)
		}
		return x.Group(facts.OpTuple, arguments...)
	case "Callable":
		return x.callableType(arguments)
	}
	if x.Exprs[named].Op == facts.OpTypeParam {
		return named
	}
	return x.With(facts.OpInstance, named, arguments...)
}

func (x *extractor) callableType(arguments []facts.ExprID) facts.ExprID {
	signature, params := facts.Signature{Lenient: true}, []facts.Param(nil)
	if len(arguments) == 2 {
		signature.Result = arguments[1]
		if inputs := x.Exprs[arguments[0]]; inputs.Op == facts.OpTuple {
			for _, input := range x.List(facts.ListID(inputs.B)) {
				params = append(params, facts.Param{Type: input})
			}
		}
	}
	// Behind a slot, so that a variable of this type does not claim to state a whole signature.
	slot := x.NewSlot()
	x.Fill(slot, x.Func(signature, params))
	return slot
}

// quotedType reads a forward reference such as "list[models.User] | None".
type quotedType struct {
	x      *extractor
	text   string // what is left
	offset uint32 // of that
	depth  int
}

const maxQuotedDepth = 32

var leadingName = regexp.MustCompile(`^[\pL_][\pL\pN_]*`)

func (q *quotedType) skip(count int) {
	rest := strings.TrimLeft(q.text[count:], " \t\r\n")
	q.text, q.offset = rest, q.offset+uint32(len(q.text)-len(rest))
}

func (q *quotedType) take(token string) bool {
	found := strings.HasPrefix(q.text, token)
	if found {
		q.skip(len(token))
	}
	return found
}

func (q *quotedType) union() facts.ExprID {
	q.skip(0)
	alternatives := []facts.ExprID{q.term()}
	for q.take("|") {
		alternatives = append(alternatives, q.term())
	}
	return q.x.Union(alternatives...)
}

// list reads up to the closing bracket.
func (q *quotedType) list() []facts.ExprID {
	if q.depth++; q.depth > maxQuotedDepth {
		q.text = ""
	}
	items := []facts.ExprID{q.union()}
	for q.take(",") {
		items = append(items, q.union())
	}
	q.take("]")
	q.depth--
	return items
}

func (q *quotedType) term() facts.ExprID {
	if q.take("...") {
		return facts.Nothing
	}
	if q.take("[") {
		return q.x.Group(facts.OpTuple, q.list()...)
	}
	named, word := facts.Unknown, ""
	for first := true; first || q.take("."); first = false {
		if word = leadingName.FindString(q.text); word == "" {
			return facts.Unknown
		}
		name, refers := q.x.NameOf(word), true
		if first {
			named, refers = q.x.named(name)
		} else {
			named = q.x.Member(named, name)
		}
		if refers && named > facts.Primitive && word != "None" {
			q.x.ReferAt(q.offset, name, named, facts.Use)
		}
		q.skip(len(word))
	}
	if word != "Literal" && q.take("[") {
		return q.x.namedType(word, named, q.list())
	}
	return q.x.namedType(word, named, nil)
}
