package facts

import "lintel/internal/source"

// Wiring is the code that may join one service to another, as it is written.
// Expressions say what type a value has; terms say what text it spells.
type Wiring struct {
	Terms     []Term // Terms[0], if there are any, is opaque
	TermItems []TermID
	Sites     []Site // in the order of the text, outer before inner
	Constants []Constant
}

// TermID is an index into Terms.
type TermID uint32

// TermKind says what a term is.
type TermKind uint8

// The kinds of term, each with the fields that it uses.
const (
	TermOpaque    TermKind = iota
	TermText               // the literal Name
	TermJoin               // its items, one after another
	TermEither             // its first item, or failing that its second
	TermName               // the identifier Name, last given the value Of
	TermMember             // member Name of Of
	TermCall               // Of, called with its items
	TermPair               // the key or keyword Name, with the value Of
	TermList               // an array, object or dictionary of its items
	TermFunction           // a function that returns Of
	TermParameter          // parameter number Count of the function at Span, of the type Of
)

// Term is one node of an expression.
type Term struct {
	Span         source.Span
	Name         NameID
	Of           TermID
	First, Count uint32 // in TermItems
	Ref          uint32 // one more than the index of its name's reference, or 0
	Code         uint32 // hash of its code
	Kind         TermKind
}

// Items returns a term's arguments, members or parts.
func (w *Wiring) Items(t *Term) []TermID {
	if t.Kind == TermParameter {
		return nil
	}
	return w.TermItems[t.First:][:t.Count]
}

// Site is a call, decorator or literal that may name a path or a table.
type Site struct {
	Term TermID
	// Subject is what a decorator, tag or list of bases belongs to, and SubjectName where its name starts.
	Subject     source.Span
	SubjectName uint32
	SubjectCode uint32
}

// Constant is the value given to a name that other code can see.
type Constant struct {
	At       uint32 // where the name starts
	Term     TermID
	Assigned NameID // the name, if it is assigned as a member and so may be declared elsewhere
}
