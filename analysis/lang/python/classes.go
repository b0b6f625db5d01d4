package python

import (
	"regexp"
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) classDefinition(n, whole syntax.Node) {
	name, body := n.Field("name"), n.Field("body")
	var flags facts.Flags
	if x.namespace == nil {
		flags = facts.Local
	}
	if text := body.Text(); strings.Contains(text, "setattr(") || strings.Contains(text, "__dict__") || strings.Contains(text, "__slots__") {
		flags |= facts.Dynamic
	}
	id := x.Declare(facts.Class, x.Name(name), name, whole, flags)
	x.define(name, x.DeclExpr(id), func() {})
	defer x.Leave(x.Enter(id))
	d := x.decorators(whole)
	if d.flags&facts.Wrapped != 0 {
		x.Decl(id).Flags |= facts.Dynamic
	}
	defer x.Close(x.Open())
	isRecord := x.heritage(id, n)

	class := newNamespace(id)
	class.hasBases = x.Decl(id).Bases != 0
	class.self = x.Expr(facts.OpSelf, uint32(x.With(facts.OpInstance, x.DeclExpr(id))), 0)
	outer := x.frame
	x.frame = &frame{namespace: class, class: class, scope: x.Open()}
	x.surveyClass(class, body)
	x.statements(body)
	x.frame = outer

	if (d.dataclass || isRecord) && !class.defined[x.NameOf("__init__")] {
		constructor := x.Declare(facts.Method, x.NameOf("__init__"), name, x.None(), facts.Implicit)
		if isRecord || d.plainDataclass && !class.hasBases { // with bases, the parameters lie in other files too
			x.SetType(constructor, x.constructorFromFields(body))
		}
	}
}

// surveyClass notes the methods, so that assigning to a property does not declare an attribute.
func (x *extractor) surveyClass(class *namespace, body syntax.Node) {
	for statement := range body.Children() {
		if definition := statement.Field("definition").Or(statement); definition.Kind() == "function_definition" {
			class.defined[x.Name(definition.Field("name"))] = true
		}
	}
}

var looksLikeTypeVariable = regexp.MustCompile(`^_?([A-Z]{1,2}|T[A-Z_]\w*|\w+[a-z_]T|\w+Type(Var)?)(_co|_contra)?$`)

// heritage reads a class's bases and type parameters, and reports whether it is a NamedTuple.
func (x *extractor) heritage(id facts.DeclID, n syntax.Node) (isRecord bool) {
	generics := slices.Clone(x.List(x.typeParameters(n.Field("type_parameters"))))
	var bases, implied []facts.ExprID
	for base := range n.Field("superclasses").Children() {
		if base.Kind() == "keyword_argument" {
			x.expr(base)
			if lastName(base.Field("value")) == "ABCMeta" {
				x.Decl(id).Flags |= facts.Enforced
			} else if base.Field("name").Text() == "metaclass" {
				x.Decl(id).Flags |= facts.Dynamic
			}
			continue
		}
		head := base.Field("value").Or(base)
		switch lastName(head) {
		case "Protocol":
			x.Decl(id).Kind, x.Decl(id).Flags = facts.Interface, x.Decl(id).Flags|facts.Enforced
			fallthrough
		case "Generic":
			generics = x.appendTypeVariables(generics, base, true)
		case "ABC":
			x.Decl(id).Flags |= facts.Enforced
		case "object":
		default:
			isRecord = isRecord || lastName(head) == "NamedTuple"
			first := len(x.Refs)
			bases, implied = append(bases, x.annotation(base)), x.appendTypeVariables(implied, base, false)
			for i := first; i < len(x.Refs); i++ {
				if x.Refs[i].Start == head.Field("attribute").Or(head).Span().Start {
					x.Refs[i].Kind = facts.Extends
				}
			}
		}
	}
	if len(generics) == 0 {
		generics = implied
	}
	basesList, genericsList := x.NewList(bases...), x.NewList(generics...)
	x.Decl(id).Bases, x.Decl(id).Generics = basesList, genericsList
	return isRecord
}

// appendTypeVariables collects those among a base's arguments. Unless all are, an imported one is known only by its name.
func (x *extractor) appendTypeVariables(generics []facts.ExprID, base syntax.Node, all bool) []facts.ExprID {
	for argument := range base.Children() {
		if argument.Role() != "subscript" || argument.Kind() != "identifier" {
			continue
		}
		if name := x.Name(argument); all || x.typeVariables[name] || looksLikeTypeVariable.MatchString(argument.Text()) {
			if generic := x.Expr(facts.OpTypeParam, uint32(name), 0); !slices.Contains(generics, generic) {
				generics = append(generics, generic)
			}
		}
	}
	return generics
}

// constructorFromFields builds the __init__ of a dataclass or NamedTuple, or gives up on an unusual one.
func (x *extractor) constructorFromFields(body syntax.Node) facts.ExprID {
	var params []facts.Param
	for statement := range body.Children() {
		field := statement.Child(0)
		annotated, value := field.Field("type"), field.Field("right")
		if field.Kind() != "assignment" || !annotated.Exists() || strings.Contains(annotated.Text(), "ClassVar") {
			continue
		}
		optional := value.Exists()
		if options := value.Field("arguments").Text(); strings.EqualFold(lastName(value.Field("function")), "field") {
			if optional = strings.Contains(options, "default"); strings.Contains(options, "init") || strings.Contains(options, "kw_only") {
				return facts.Unknown
			}
		}
		if strings.Contains(annotated.Text(), "KW_ONLY") {
			return facts.Unknown
		}
		params = append(params, facts.Param{
			Name: x.Name(field.Field("left")), Kind: facts.PositionalOrKeyword, Optional: optional,
			Type: x.quietly(annotated, x.annotation), TypeCode: annotated.Hash(),
		})
	}
	return x.Func(facts.Signature{Result: facts.Nothing, Receiver: facts.InstanceReceiver}, params)
}
