package contract

import (
	"fmt"
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
)

// differs says how a declaration contradicts the entry, as "the code …" would
// go on, or "" if it does not. What either side leaves unsaid contradicts nothing.
func (e *Entry) differs(code resolve.Decl) string {
	want, have := e.facts(), code.Facts()
	switch {
	case e.opaque, code.Unit.Lang != e.block.Lang, isDamaged(code):
		return ""
	case want.Has(facts.Exported) && !isExported(code):
		return "does not export it"
	case want.Has(facts.Static) != have.Has(facts.Static):
		return either(have.Has(facts.Static), "makes it static", "does not make it static")
	case want.Has(facts.PointerReceiver) != have.Has(facts.PointerReceiver) && want.Kind == have.Kind && !have.Has(facts.Abstract):
		return either(have.Has(facts.PointerReceiver), "gives it a pointer receiver", "gives it a value receiver")
	case want.Has(facts.Optional) != have.Has(facts.Optional):
		return either(have.Has(facts.Optional), "makes it optional", "makes it required")
	case want.Kind.IsType() || want.Kind == facts.Namespace:
		return e.typeDiffers(code)
	}
	wanted, had := e.block.SignatureOf(want), code.Unit.SignatureOf(have)
	switch {
	case wanted != nil && isCallable(want) && (have.Kind.IsType() || isData(code)):
		return declares(code)
	case wanted != nil && had != nil && want.Has(facts.Getter) != have.Has(facts.Getter):
		return declares(code)
	case wanted != nil && had != nil:
		return e.signatureDiffers(wanted, code.Unit, had)
	case wanted != nil && have.StatesType() && code.Unit.Exprs[have.Type].Op == facts.OpPrimitive:
		return "gives it another type"
	case wanted != nil || !want.StatesType():
		return ""
	case have.Kind.IsType() || had != nil && isCallable(have) && e.block.Exprs[want.Type].Op == facts.OpPrimitive:
		return declares(code)
	case had == nil && have.StatesType() && want.Signature != have.Signature:
		return "gives it another type"
	}
	return ""
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func isCallable(d *facts.Decl) bool {
	return (d.Kind == facts.Function || d.Kind == facts.Method) && !d.Has(facts.Getter)
}

// isData reports whether a declaration is certainly nothing to call.
func isData(d resolve.Decl) bool {
	e := d.Unit.Exprs[d.Facts().Type]
	if e.Op == facts.OpSlot {
		e = d.Unit.Exprs[e.A]
	}
	return e.Op == facts.OpPrimitive
}

func isDamaged(d resolve.Decl) bool {
	span := d.Facts().Span
	return slices.ContainsFunc(d.Unit.Errors, func(e facts.SyntaxError) bool { return e.Span.Start <= span.End && span.Start <= e.Span.End })
}

// isExported allows for an export list, under whatever name.
func isExported(d resolve.Decl) bool {
	own := d.Facts()
	if own.Has(facts.Exported) || own.Owner != 0 {
		return true
	}
	return slices.ContainsFunc(d.Unit.Decls, func(alias facts.Decl) bool {
		e := d.Unit.Exprs[alias.Type]
		return alias.Kind == facts.Alias && alias.Has(facts.Exported) && (alias.Key == own.Key || e.Op == facts.OpName && facts.NameID(e.A) == own.Name)
	})
}

func declares(d resolve.Decl) string {
	kinds := map[facts.Kind]string{
		facts.Function: "a function", facts.Method: "a method", facts.Field: "a field", facts.Interface: "an interface",
		facts.Class: "a class", facts.TypeAlias: "an alias", facts.Namespace: "an enum or namespace",
	}
	kind, known := kinds[d.Facts().Kind]
	switch {
	case d.Facts().Has(facts.Getter):
		kind = "a property"
	case d.Facts().Kind == facts.Class && d.Unit.Lang.DefinedTypes:
		kind = either(d.Facts().Type == facts.Unknown, "a struct", "a defined type")
	case !known:
		kind = "a variable"
	}
	return "declares it as " + kind
}

func (e *Entry) typeDiffers(code resolve.Decl) string {
	want, have, language := e.facts(), code.Facts(), code.Unit.Lang
	switch {
	case have.Kind == facts.Variable && !language.DefinedTypes && !isData(code):
		return "" // it may hold a class
	case language.Includes && (want.Kind == facts.TypeAlias || have.Kind == facts.TypeAlias) && have.Kind.IsType(): // a typedef may name the struct
		return either(want.Kind == have.Kind && want.StatesType() && have.StatesType() && want.Signature != have.Signature, "defines it as another type", "")
	case want.Kind == facts.Class && have.Kind == facts.Interface && language.OpenClasses:
	case want.Kind != have.Kind, language.DefinedTypes && (want.Type == facts.Unknown) != (have.Type == facts.Unknown):
		return declares(code)
	}
	wanted, had := len(e.block.List(want.Generics)), len(code.Unit.List(have.Generics))
	if (wanted > 0 || language.DefinedTypes) && wanted != had {
		return fmt.Sprintf("gives it %s, not %d", count(had, "type parameter"), wanted)
	}
	switch wantedCall, hadCall := e.block.SignatureOf(want), code.Unit.SignatureOf(have); {
	case wantedCall != nil && hadCall != nil:
		return e.signatureDiffers(wantedCall, code.Unit, hadCall)
	case want.Kind == facts.TypeAlias && !slices.Contains(e.bodies, have.Body),
		want.Kind == facts.Class && language.DefinedTypes && want.Type != facts.Unknown && want.Body != have.Body:
		return "defines it as another type"
	case wanted > 0 && want.Signature != have.Signature:
		return "gives it other type parameters"
	}
	if bases := baseNames(e.block.Facts, e.id); len(bases) > 0 {
		present := baseNames(code.Unit.Facts, code.ID)
		for _, base := range bases {
			if !slices.Contains(present, base) {
				return "does not derive it from " + base
			}
		}
	}
	return ""
}

func baseNames(f *facts.Facts, id facts.DeclID) (names []string) {
	if d := &f.Decls[id]; d.Bases == 0 && d.Promises == 0 {
		return nil
	}
	for i := range f.Refs {
		if ref := &f.Refs[i]; ref.From == id && (ref.Kind == facts.Extends || ref.Kind == facts.Implements) {
			names = append(names, f.Text(ref.Name))
		}
	}
	return names
}

func count(n int, noun string) string {
	return fmt.Sprintf("%d %s%s", n, noun, either(n == 1, "", "s"))
}

func (e *Entry) signatureDiffers(want *facts.Signature, code *resolve.Unit, have *facts.Signature) string {
	wanted, had := e.block.Parameters(want), code.Parameters(have)
	if code.Lang.ChoosesOverloads && have.Lenient { // a generated constructor, whose parameters are not known
		return ""
	}
	if (code.Lang.OpenClasses || code.Lang.ChoosesOverloads) && want.Receiver != have.Receiver && e.Parent != nil {
		return either(have.Receiver == facts.NoReceiver, "does not make it an instance method", "makes it an instance method")
	}
	if len(wanted) != len(had) {
		return fmt.Sprintf("takes %s, not %d", count(len(had), "parameter"), len(wanted))
	}
	for i, p := range wanted {
		if how := e.parameterDiffers(p, code, had[i]); how != "" {
			name := e.block.Text(p.Name)
			return fmt.Sprintf(how, "parameter "+either(name != "", name, fmt.Sprint(i+1)))
		}
	}
	switch {
	case want.Results != have.Results:
		return fmt.Sprintf("returns %s, not %d", count(int(have.Results), "value"), want.Results)
	case !e.sameType(spelling{want.ResultCode, want.ResultSketch, want.Result}, code, spelling{have.ResultCode, have.ResultSketch, have.Result}):
		return "returns another type"
	case code.Lang.Extensions && want.Receiver != have.Receiver:
		return either(have.Receiver == facts.NoReceiver, "does not take self", "takes self")
	case want.Modifiers == have.Modifiers, have.Lenient:
	case code.Lang.Extensions:
		return "gives it another receiver, qualifier or bound"
	case code.Lang.ChoosesOverloads:
		return "gives it other type parameters or exceptions, or another visibility"
	case code.Lang.OpenClasses:
		return either(have.Modifiers == 0, "does not make it async", "makes it async")
	case want.Modifiers+1 != have.Modifiers && want.Modifiers != have.Modifiers+1: // one more means async with the result left unsaid
		return "gives it other type parameters"
	}
	return ""
}

// parameterDiffers returns a format for the parameter's name.
func (e *Entry) parameterDiffers(want facts.Param, code *resolve.Unit, have facts.Param) string {
	byName := want.Kind == facts.PositionalOrKeyword || want.Kind == facts.KeywordOnly
	switch {
	case want.Kind != have.Kind:
		return "takes %s " + [...]string{"by position", "by position or keyword", "by keyword only", "as a variadic list", "as keyword arguments"}[have.Kind]
	case byName && e.block.Text(want.Name) != code.Text(have.Name):
		return "calls %s " + code.Text(have.Name)
	case want.Optional != have.Optional:
		return either(have.Optional, "makes %s optional", "requires %s")
	case !e.sameType(spelling{want.TypeCode, want.Sketch, want.Type}, code, spelling{have.TypeCode, have.Sketch, have.Type}):
		return "gives %s another type"
	}
	return ""
}

// spelling is a type as written: its hash, its hash without qualifiers, and its meaning.
type spelling struct {
	code   uint64
	sketch uint32
	expr   facts.ExprID
}

func (e *Entry) sameType(want spelling, code *resolve.Unit, have spelling) bool {
	if want.code == 0 || have.code == 0 || want.code == have.code {
		return true
	}
	if want.sketch == 0 || want.sketch != have.sketch {
		return false
	}
	wanted, had := qualifiers(e.block.Facts, want.expr), qualifiers(code.Facts, have.expr)
	return len(wanted) != len(had) || slices.EqualFunc(wanted, had, func(a, b string) bool { return a == b || a == "" || b == "" })
}

// qualifiers lists the packages named in a Go type, with "" for one that its import renames.
func qualifiers(f *facts.Facts, id facts.ExprID) (names []string) {
	switch e := f.Exprs[id]; e.Op {
	case facts.OpMember:
		if qualifier := f.Exprs[e.A]; qualifier.Op == facts.OpName {
			return []string{f.Text(facts.NameID(qualifier.A))}
		}
		return []string{""}
	case facts.OpInstance:
		names = qualifiers(f, facts.ExprID(e.A))
		fallthrough
	case facts.OpTuple:
		for _, part := range f.List(facts.ListID(e.B)) {
			names = append(names, qualifiers(f, part)...)
		}
	}
	return names
}
