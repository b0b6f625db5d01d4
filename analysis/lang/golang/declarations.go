package golang

import (
	"go/build/constraint"
	"regexp"
	"strconv"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

type extractor struct {
	*facts.Builder
	// likelyImports maps a name to one more than the import that probably goes by it.
	likelyImports map[facts.NameID]uint32
	results       []facts.ExprID // of the function being read
	inFunction    bool
	block         facts.Scope
}

func extract(b *facts.Builder, root syntax.Node) {
	x := &extractor{Builder: b, likelyImports: map[facts.NameID]uint32{}}
	for n := range root.All() {
		b.Unhashed(n) // a Go file has no code of its own
		switch n.Kind() {
		case "comment":
			if b.Package == 0 && constraint.IsGoBuild(n.Text()) {
				b.Constraint = b.NameOf(strings.TrimSpace(n.Text()))
			}
		case "package_clause":
			b.Package = b.Name(n.Child(0))
		case "import_declaration":
			n.Walk(x.importSpec)
		case "function_declaration":
			x.function(n)
		case "method_declaration":
			x.method(n)
		case "type_declaration", "var_declaration", "const_declaration":
			x.statement(n)
		}
	}
}

var majorVersion = regexp.MustCompile(`^v\d+$`)

func (x *extractor) importSpec(n syntax.Node) (descend bool) {
	if n.Kind() != "import_spec" {
		return true
	}
	spec, name := n.Field("path").Child(0), n.Field("name")
	module := x.AddImport(facts.Import{Span: spec.Span(), Spec: x.NameOf(spec.Text()), Star: name.Kind() == "dot", Named: name.Exists()})
	if name.Kind() == "package_identifier" {
		x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: module})
	}
	if name.Exists() {
		return false
	}
	segments := strings.Split(spec.Text(), "/")
	last := segments[len(segments)-1]
	if len(segments) > 1 && majorVersion.MatchString(last) {
		x.likelyImports[x.NameOf(last)] = uint32(len(x.Imports))
		last = segments[len(segments)-2]
	}
	last, _, _ = strings.Cut(strings.TrimSuffix(strings.TrimPrefix(last, "go-"), "-go"), ".")
	x.likelyImports[x.NameOf(strings.ReplaceAll(last, "-", ""))] = uint32(len(x.Imports))
	return false
}

var testName = regexp.MustCompile(`^(Test|Benchmark|Fuzz|Example)($|[^\p{Ll}])`)

func (x *extractor) declare(kind facts.Kind, name, whole syntax.Node, flags facts.Flags) facts.DeclID {
	if kind == facts.Function || kind == facts.Method {
		if text := name.Text(); text != "" && text[0] <= 'T' && testName.MatchString(text) {
			flags |= facts.IsTest
		}
	}
	return x.Declare(kind, x.Name(name), name, whole, flags)
}

func (x *extractor) function(n syntax.Node) {
	id := x.declare(facts.Function, n.Field("name"), n, 0)
	defer x.Leave(x.Enter(id))
	x.SetType(id, x.functionType(n, facts.NoReceiver))
}

func (x *extractor) method(n syntax.Node) {
	receiver := n.Field("receiver").Child(0)
	named, flags := receiver.Field("type"), facts.Flags(0)
	for named.Kind() == "pointer_type" || named.Kind() == "parenthesized_type" {
		if named.Kind() == "pointer_type" {
			flags = facts.PointerReceiver
		}
		named = named.Child(0)
	}
	parameters := named.Field("type_arguments")
	named = named.Field("type").Or(named)

	id := x.declare(facts.Method, n.Field("name"), n, flags)
	d := x.Decl(id)
	d.Owner = facts.MemberKey(0, named.Hash())
	d.Key = facts.MemberKey(d.Owner, n.Field("name").Hash())
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())

	owner := x.identifier(named)
	var generics []facts.ExprID
	for parameter := range parameters.Children() {
		position := len(generics)
		generics = append(generics, x.Expr(facts.OpTypeParam, x.positionName(position), uint32(x.Derive(facts.OpNth, owner, uint32(position)))))
		x.bind(parameter.Child(0), generics[position])
	}
	x.bind(receiver.Field("name"), x.With(facts.OpInstance, owner, generics...))
	x.SetType(id, x.functionType(n, facts.InstanceReceiver))
}

// positionName names a type's parameter by position, since each method may call it something else.
func (x *extractor) positionName(position int) uint32 {
	return uint32(x.NameOf("$" + strconv.Itoa(position)))
}

func (x *extractor) bind(name syntax.Node, e facts.ExprID) {
	if name.Exists() && name.Text() != "_" {
		x.Bind(facts.Values, x.Name(name), facts.Binding{Expr: e})
	}
}

// typeParameters brings a list of type parameters into scope.
func (x *extractor) typeParameters(list syntax.Node, byPosition bool) facts.ListID {
	var generics, bounds []facts.ExprID
	for group := range list.Children() {
		bound := x.NewSlot() // it may mention any of the parameters
		bounds = append(bounds, bound)
		for name := range group.Children() {
			if name.Role() != "name" {
				continue
			}
			id := uint32(x.Name(name))
			if byPosition {
				id = x.positionName(len(generics))
			}
			generics = append(generics, x.Expr(facts.OpTypeParam, id, uint32(bound)))
			x.bind(name, generics[len(generics)-1])
		}
	}
	for group := range list.Children() {
		x.Fill(bounds[0], x.typ(group.Field("type")))
		bounds = bounds[1:]
	}
	return x.NewList(generics...)
}

func (x *extractor) typeSpec(n syntax.Node) {
	name, underlying := n.Field("name"), n.Field("type")
	kind, flags := facts.Class, facts.Flags(0)
	switch {
	case isAlias(n) && underlying.Kind() != "struct_type" && underlying.Kind() != "interface_type":
		kind = facts.TypeAlias
	case underlying.Kind() == "interface_type":
		kind = facts.Interface
	}
	if x.inFunction {
		flags = facts.Local
	}
	id := x.declare(kind, name, n, flags)
	if x.inFunction {
		x.bind(name, x.DeclExpr(id))
	}
	defer x.Leave(x.Enter(id))
	defer x.Close(x.Open())
	generics := x.typeParameters(n.Field("type_parameters"), true)
	x.Decl(id).Generics, x.Decl(id).Signature = generics, n.Field("type_parameters").Hash()
	if !x.members(id, underlying) {
		x.SetType(id, x.typ(underlying))
	}
}

// isAlias looks at the text, since the = of a generic alias is hidden from the grammar.
func isAlias(spec syntax.Node) bool {
	before := spec.Text()[:max(spec.Field("type").Span().Start, spec.Span().Start)-spec.Span().Start]
	return strings.HasSuffix(strings.TrimSpace(before), "=")
}

// members declares those of a struct or interface in the current parent, and reports whether n is one.
func (x *extractor) members(owner facts.DeclID, n syntax.Node) bool {
	var bases []facts.ExprID
	switch n.Kind() {
	case "struct_type":
		for field := range n.Child(0).Children() {
			if field.Field("name").Exists() {
				x.fields(field)
			} else if field.Kind() == "field_declaration" {
				bases = append(bases, x.embedded(field))
			}
		}
	case "interface_type":
		for element := range n.Children() {
			if element.Kind() != "method_elem" {
				bases = append(bases, x.typ(element))
				x.SetKind(x.Mark(typeName(element.Child(0))), facts.Extends)
				continue
			}
			id := x.declare(facts.Method, element.Field("name"), element, facts.Abstract)
			outer := x.Enter(id)
			x.SetType(id, x.functionType(element, facts.InstanceReceiver))
			x.Leave(outer)
		}
	default:
		return false
	}
	list := x.NewList(bases...)
	x.Decl(owner).Bases = list
	return true
}

func (x *extractor) fields(n syntax.Node) {
	x.Unhashed(n)
	declared, t, first := n.Field("type"), facts.Unknown, true
	for name := range n.Children() {
		if name.Role() != "name" {
			continue
		}
		whole := name
		if first && n.Child(1).Role() != "name" {
			whole = n
		}
		id := x.declare(facts.Field, name, whole, 0)
		if first {
			outer := x.Enter(id)
			t, first = x.typ(declared), false
			x.Leave(outer)
		}
		x.describe(id, declared, t)
	}
}

// describe gives a field or variable its declared type.
func (x *extractor) describe(id facts.DeclID, declared syntax.Node, t facts.ExprID) {
	x.SetType(id, t)
	if declared.Kind() != "struct_type" && declared.Kind() != "function_type" { // those are compared part by part
		x.Decl(id).Signature = declared.Hash()
	}
}

func (x *extractor) embedded(n syntax.Node) facts.ExprID {
	declared := n.Field("type")
	id := x.declare(facts.Field, typeName(declared), n, 0)
	defer x.Leave(x.Enter(id))
	first := len(x.Refs)
	t := x.typ(declared)
	if first < len(x.Refs) {
		x.Refs[first].Kind = facts.Extends
	}
	x.describe(id, declared, t)
	return t
}

// typeName returns the identifier in T, pkg.T or T[A].
func typeName(n syntax.Node) syntax.Node {
	n = n.Field("type").Or(n)
	return n.Field("name").Or(n)
}

// values reads a var or const declaration. A constant with no value repeats the one before.
func (x *extractor) values(n syntax.Node) {
	previous := facts.Primitive
	n.Walk(func(spec syntax.Node) bool {
		if spec.Kind() != "var_spec" && spec.Kind() != "const_spec" {
			return true
		}
		previous = x.valueSpec(spec, previous)
		return false
	})
}

// maxSharers is how many names of one declaration take all of it as their own text, which each must hash.
const maxSharers = 32

func (x *extractor) valueSpec(spec syntax.Node, previous facts.ExprID) facts.ExprID {
	var names []syntax.Node
	for name := range spec.Children() {
		if name.Role() == "name" {
			names = append(names, name)
		}
	}
	first := facts.DeclID(len(x.Decls))
	if !x.inFunction && len(names) > 0 {
		for i, name := range names {
			whole := spec
			if i >= maxSharers {
				whole = name
			}
			x.declare(facts.Variable, name, whole, 0)
		}
		defer x.Leave(x.Enter(first))
	}
	declared, given := spec.Field("type"), spec.Field("value")
	t := x.typ(declared)
	values := x.assigned(given, len(names), nil)
	for i, name := range names {
		switch {
		case declared.Exists():
			x.AddFlow(given.Child(i).Or(given), values[i], t)
			previous = t
		case given.Exists():
			previous = values[i]
		}
		if x.inFunction {
			x.bind(name, previous)
		} else {
			x.describe(first+facts.DeclID(i), declared, previous)
		}
	}
	return previous
}
