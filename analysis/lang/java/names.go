package java

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

type extractor struct {
	*facts.Builder
	class  *class
	method *returns

	ownPackage  facts.ExprID
	topLevel    map[facts.NameID]bool
	imported    map[facts.NameID]facts.ExprID   // types
	static      map[facts.NameID][]facts.ExprID // the classes that a name is imported from
	stars       []facts.ExprID                  // packages
	typeStars   []facts.ExprID                  // classes whose member types are imported
	staticStars []facts.ExprID
	packages    map[string]facts.ExprID // those named outside the imports
	dottedNames map[facts.NameID]facts.NameID
	bare        map[bareName]facts.ExprID
	usesLombok  bool
}

// bareName is a name with nothing before it, in one class.
type bareName struct {
	in   *class
	name facts.NameID
	as   meaning
}

type meaning uint8

const (
	aType meaning = iota
	aValue
	aMethod
)

func extract(b *facts.Builder, root syntax.Node) {
	x := &extractor{
		Builder: b, topLevel: map[facts.NameID]bool{}, imported: map[facts.NameID]facts.ExprID{}, static: map[facts.NameID][]facts.ExprID{},
		packages: map[string]facts.ExprID{}, dottedNames: map[facts.NameID]facts.NameID{}, bare: map[bareName]facts.ExprID{},
	}
	for n := range root.Children() {
		b.Unhashed(n) // a Java file has no code of its own
		switch n.Kind() {
		case "package_declaration":
			b.Package = b.NameOf(spelled(segments(n.Find("scoped_identifier").Or(n.Find("identifier")))))
		case "import_declaration":
			x.importDeclaration(n)
		default:
			x.topLevel[b.Name(n.Field("name"))] = true
		}
	}
	x.ownPackage = x.packageNamed(b.Text(b.Package))
	for n := range root.Children() {
		x.member(n)
	}
}

// segments lists the identifiers of a dotted name, or nothing if n is not one.
func segments(n syntax.Node) []syntax.Node {
	switch n.Kind() {
	case "identifier", "type_identifier":
		return []syntax.Node{n}
	case "scoped_identifier", "scoped_type_identifier", "field_access":
		if before := segments(n.Child(0)); before != nil {
			return append(before, lastChild(n))
		}
	}
	return nil
}

func lastChild(n syntax.Node) syntax.Node { return n.Child(n.Count() - 1) }

func spelled(names []syntax.Node) string {
	var text strings.Builder
	for i, name := range names {
		if i > 0 {
			text.WriteByte('.')
		}
		text.WriteString(name.Text())
	}
	return text.String()
}

// packageLength says how many of a dotted name's segments are a package's: by custom, those before the first capital.
func packageLength(names []syntax.Node) int {
	for i, name := range names {
		if first, _ := utf8.DecodeRuneInString(name.Text()); unicode.IsUpper(first) {
			return i
		}
	}
	return len(names)
}

func (x *extractor) importDeclaration(n syntax.Node) {
	written := n.Child(0)
	names, star, static := segments(written), n.Has("asterisk"), n.Has("static")
	types := len(names) // how many segments name the package and its types
	if static && !star {
		types--
	}
	length := packageLength(names)
	if static || !star {
		length = min(length, types-1)
	}
	if length <= 0 {
		return
	}
	x.usesLombok = x.usesLombok || names[0].Text() == "lombok"
	imp := facts.Import{Span: written.Span(), Spec: x.NameOf(spelled(names[:length])), Star: length == len(names)}
	if imp.Star {
		x.stars = append(x.stars, x.AddImport(imp))
		return
	}
	imp.Member = x.Name(names[length])
	refs := len(x.Refs)
	inPackage := x.Expr(facts.OpTypeMember, uint32(x.AddImport(imp)), uint32(imp.Member))
	x.Refs = x.Refs[:refs] // the class is what is imported, not its package
	class := x.firstOf(imp.Member, inPackage)
	x.ReferAt(names[length].Span().Start, imp.Member, class, facts.Imported)
	for _, name := range names[length+1 : types] {
		class = x.memberType(class, x.Name(name))
		x.Refer(name, class, facts.Imported)
	}
	switch last := names[len(names)-1]; {
	case star && static:
		x.staticStars = append(x.staticStars, class)
	case star:
		x.typeStars = append(x.typeStars, class)
	case static:
		name := x.Name(last)
		x.static[name] = append(x.static[name], class)
		x.Refer(last, x.firstOf(0, x.Member(class, name), x.Member(class, x.dotted(name))), facts.Imported)
	default:
		x.imported[x.Name(last)] = class
	}
}

// packageNamed stands for a package that no import names.
func (x *extractor) packageNamed(name string) facts.ExprID {
	if _, known := x.packages[name]; !known {
		x.packages[name] = x.AddImport(facts.Import{Spec: x.NameOf(name)})
	}
	return x.packages[name]
}

func (x *extractor) dotted(name facts.NameID) facts.NameID {
	if _, known := x.dottedNames[name]; !known {
		x.dottedNames[name] = x.NameOf("." + x.Text(name))
	}
	return x.dottedNames[name]
}

// firstOf is whichever of the places has the name. typeName is 0 unless a type is wanted.
func (x *extractor) firstOf(typeName facts.NameID, places ...facts.ExprID) facts.ExprID {
	return x.Expr(facts.OpLexical, uint32(typeName), uint32(x.NewList(places...)))
}

func (x *extractor) innerType(of facts.ExprID, name facts.NameID) facts.ExprID {
	return x.Derive(facts.OpTypeMember, of, uint32(x.dotted(name)))
}

func (x *extractor) memberType(of facts.ExprID, name facts.NameID) facts.ExprID {
	return x.firstOf(name, x.innerType(of, name))
}

// qualifiedType is a top-level type that is named with its package.
func (x *extractor) qualifiedType(names []syntax.Node) facts.ExprID {
	last := len(names) - 1
	return x.Expr(facts.OpTypeMember, uint32(x.packageNamed(spelled(names[:last]))), uint32(x.Name(names[last])))
}

// lookUp lists where a bare name may be declared: the classes around it, the file, its imports, its package and java.lang.
func (x *extractor) lookUp(name facts.NameID, as meaning) facts.ExprID {
	key := bareName{x.class, name, as}
	if e, known := x.bare[key]; known {
		return e
	}
	places := make([]facts.ExprID, 0, 8)
	within := func(owners ...facts.ExprID) {
		for _, owner := range owners {
			switch as {
			case aType:
				places = append(places, x.innerType(owner, name))
			case aValue:
				places = append(places, x.Member(owner, x.dotted(name)))
			default:
				places = append(places, x.Member(owner, name))
			}
		}
	}
	for c := x.class; c != nil; c = c.outer {
		within(c.this)
	}
	within(x.static[name]...)
	switch imported, isImported := x.imported[name]; {
	case as != aMethod && x.topLevel[name]:
		places = append(places, x.Expr(facts.OpTypeName, uint32(name), 0))
	case as != aMethod && isImported:
		places = append(places, x.List(facts.ListID(x.Exprs[imported].B))...)
	case x.static[name] != nil: // it hides what the stars bring
	case as == aMethod:
		within(x.staticStars...)
	default:
		places = append(places, x.Expr(facts.OpTypeMember, uint32(x.ownPackage), uint32(name)))
		for _, star := range x.stars {
			places = append(places, x.Expr(facts.OpTypeMember, uint32(star), uint32(name)))
		}
		within(x.typeStars...)
		within(x.staticStars...)
		places = append(places, x.Expr(facts.OpBuiltin, uint32(name), 0))
	}
	var typeName facts.NameID
	if _, isImported := x.imported[name]; as == aType && (!x.usesLombok || !isBuilder(x.Text(name))) || as == aValue && isImported {
		typeName = name
	}
	x.bare[key] = x.firstOf(typeName, places...)
	return x.bare[key]
}
