package java

import (
	"slices"
	"strings"
	"unicode/utf8"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// components declares a record's fields.
func (x *extractor) components(record syntax.Node) {
	for n := range record.Field("parameters").Children() {
		p, name := x.parameter(n)
		x.describe(x.declareApart(facts.Field, p.Name, name, n, 0), field{name, x.None(), x.heldBy(p), p.TypeCode})
	}
}

// supplier declares the members that a class has without writing them.
type supplier struct {
	*extractor
	written []facts.Decl // the class's own methods
}

// implicitMembers follows the written ones, which start at first.
func (x *extractor) implicitMembers(n syntax.Node, first facts.DeclID) {
	s, name := supplier{extractor: x}, n.Field("name")
	for _, d := range x.Decls[first:] {
		if d.Parent == x.class.decl && d.Kind == facts.Method {
			s.written = append(s.written, d)
		}
	}
	switch n.Kind() {
	case "interface_declaration", "annotation_type_declaration":
		s.function(name)
		return
	case "record_declaration":
		s.record(n)
		s.lombok(n)
		return
	case "enum_declaration":
		s.supply("values", name, facts.Signature{Result: x.Builtin(arrayType, x.class.this)})
		s.supply("valueOf", name, facts.Signature{Result: x.class.this}, facts.Param{Type: x.Builtin("String")})
	}
	if !s.lombok(n) && !s.declares(constructor, -1) {
		s.supply(constructor, name, facts.Signature{Result: x.class.this})
	}
}

// declares looks for a method with so many parameters, or with any number for -1.
func (s supplier) declares(name string, count int) bool {
	for i := range s.written {
		if d := &s.written[i]; s.Text(d.Name) == name && (count < 0 || len(s.Parameters(s.SignatureOf(d))) == count) {
			return true
		}
	}
	return false
}

func (s supplier) supply(name string, at syntax.Node, signature facts.Signature, params ...facts.Param) {
	s.SetType(s.declareMethod(s.NameOf(name), at, at, facts.Implicit), s.Func(signature, params))
}

func (s supplier) getter(name string, f field) {
	if !s.declares(name, 0) {
		s.supply(name, f.name, facts.Signature{Result: f.typ, ResultCode: f.code, Receiver: facts.InstanceReceiver})
	}
}

// function lets a lambda stand for an interface with one abstract method.
func (s supplier) function(at syntax.Node) {
	var abstract []facts.ExprID
	for _, d := range s.written {
		if name := s.Text(d.Name); d.Has(facts.Abstract) && name != "equals" && name != "toString" && name != "hashCode" {
			abstract = append(abstract, d.Type)
		}
	}
	if len(abstract) == 1 {
		name := s.NameOf(callMember)
		id := s.Declare(facts.Field, name, at, at, facts.Implicit|facts.Local)
		s.Decl(id).Key, s.Decl(id).Type = facts.MemberKey(s.Decl(id).Owner, s.Names[name].Hash), abstract[0]
	}
}

func (s supplier) record(n syntax.Node) {
	var params []facts.Param
	for component := range n.Field("parameters").Children() {
		refs := len(s.Refs)
		p, name := s.parameter(component)
		s.Refs, params = s.Refs[:refs], append(params, p)
		s.getter(name.Text(), field{name: name, typ: s.heldBy(p), code: p.TypeCode})
	}
	for i := range s.written {
		if d := &s.written[i]; s.Text(d.Name) == constructor && sameTypes(s.Parameters(s.SignatureOf(d)), params) {
			return
		}
	}
	s.supply(constructor, n.Field("name"), facts.Signature{Result: s.class.this}, params...)
}

func sameTypes(a, b []facts.Param) bool {
	return slices.EqualFunc(a, b, func(p, q facts.Param) bool { return p.TypeCode == q.TypeCode })
}

// Lombok's annotations, by what they add.
var (
	addsConstructor = strings.Fields("Data Value Builder SuperBuilder NoArgsConstructor AllArgsConstructor RequiredArgsConstructor StandardException")
	addsLogger      = strings.Fields("Slf4j XSlf4j Log Log4j Log4j2 CommonsLog JBossLog Flogger CustomLog")
	// What these add depends on their arguments and on lombok.config, so the class may have members that Lintel does not list.
	addsMethods = strings.Fields("Data Value Getter Setter With WithBy Builder SuperBuilder Delegate FieldNameConstants EqualsAndHashCode")
)

// lombok declares what Lombok generates, and reports whether that includes a constructor.
func (s supplier) lombok(n syntax.Node) (constructs bool) {
	modifiers, name, body := n.Find("modifiers"), n.Field("name"), n.Field("body")
	if !s.usesLombok && !strings.Contains(n.Text(), "@lombok.") {
		return false
	}
	open := hasAnnotation(modifiers, addsMethods...) || strings.Contains(modifiers.Text(), "staticName") ||
		isBuilder(name.Text()) // Lombok completes a builder that is written in part
	for _, members := range []syntax.Node{body, body.Find("enum_body_declarations")} {
		for member := range members.Children() {
			open = open || !strings.HasPrefix(member.Kind(), "class") && hasAnnotation(member.Find("modifiers"), addsMethods...)
		}
	}
	if open {
		s.Decl(s.class.decl).Flags |= facts.Dynamic
	}
	for _, f := range s.class.fields {
		s.accessors(modifiers, f)
	}
	if hasAnnotation(modifiers, addsLogger...) {
		s.SetType(s.declareApart(facts.Field, s.NameOf("log"), name, name, facts.Implicit), facts.External)
	}
	if constructs = hasAnnotation(modifiers, addsConstructor...) && n.Kind() != "record_declaration"; constructs {
		s.supply(constructor, name, facts.Signature{Result: s.class.this, Lenient: true}, facts.Param{Kind: facts.Rest})
	}
	return constructs
}

func isBuilder(class string) bool { return strings.HasSuffix(class, "Builder") }

func (s supplier) accessors(class syntax.Node, f field) {
	name := f.name.Text()
	if name == "" {
		return
	}
	asks := func(annotations ...string) bool {
		return hasAnnotation(f.modifiers, annotations...) || hasAnnotation(class, annotations...) && !f.modifiers.Has("static")
	}
	_, size := utf8.DecodeRuneInString(name)
	property, prefix := strings.ToUpper(name[:size])+name[size:], "get"
	if f.typ == s.Builtin("$boolean") {
		if prefix = "is"; len(name) > 2 && strings.HasPrefix(name, "is") && 'A' <= name[2] && name[2] <= 'Z' {
			property = name[2:]
		}
	}
	if asks("Getter", "Data", "Value") && (!hasAnnotation(f.modifiers, "Value") || asks("Getter", "Data")) { // on a field, @Value is Spring's
		s.getter(prefix+property, f)
	}
	if asks("Setter", "Data") && !f.modifiers.Has("final") && !s.declares("set"+property, 1) {
		// A setter that is set to chain returns its receiver.
		s.supply("set"+property, f.name, facts.Signature{Result: s.class.this, Receiver: facts.InstanceReceiver}, facts.Param{Type: f.typ, TypeCode: f.code})
	}
}
