// Package facts holds what one source file declares, imports and refers to,
// in flat tables that depend on the file's bytes alone. It never looks at
// another file or at the file's own path.
package facts

import (
	"unsafe"

	"lintel/analysis/syntax"
	"lintel/internal/source"
)

// Indexes into a file's tables.
type (
	NameID uint32
	DeclID uint32
	ExprID uint32
	ListID uint32
)

// Facts is everything that Lintel keeps of a file. No table holds a pointer, so
// the collector skips them and the cache stores them as they are.
type Facts struct {
	Header
	source.Index
	Wiring
	Strings    []byte
	Names      []Name
	Decls      []Decl // Decls[0] is the file itself
	Exprs      []Expr
	Lists      []ExprID // each list is its length, then its items
	Signatures []Signature
	Params     []Param
	Calls      []Call // Calls[0] stands for "not a call"
	Refs       []Ref
	Flows      []Flow
	Imports    []Import
	Errors     []SyntaxError
	Directives []Directive // in order
	Operations []Operation
}

// Header is what is known of the file as a whole.
type Header struct {
	Unread      uint64      // hash of the text that may declare what Lintel cannot see, such as a macro's call
	NoOverloads bool        // a function is known by its name alone
	Anchor      source.Span // its first line of code
	Package     NameID      // the package clause, where the language has one
	Constraint  NameID      // the condition under which it is built
	Generated   bool
	HasGlobals  bool
}

// Name is an identifier or other short text. Names[0] is the empty name.
type Name struct {
	Hash       uint64
	Start, End uint32 // in Strings
}

// Text returns a name's text.
func (f *Facts) Text(name NameID) string {
	text := f.Strings[f.Names[name].Start:f.Names[name].End]
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// List returns a list's items.
func (f *Facts) List(list ListID) []ExprID { return f.Lists[list+1:][:f.Lists[list]] }

// Kind says what a declaration declares.
type Kind uint8

// The kinds of declaration.
const (
	Module Kind = iota
	Function
	Method
	Variable
	Field
	Class // also a Go defined type
	Interface
	TypeAlias
	TypeVariable // Python's T = TypeVar("T")
	Namespace    // also an enum
	Object       // a nameless struct, type or object literal
	Alias        // an imported or re-exported name; references pass through it
	TestCase     // a test that is a call, not a function
)

// IsType reports whether declarations of this kind can have instances.
func (k Kind) IsType() bool { return k == Class || k == Interface || k == TypeAlias }

// Flags qualify a declaration.
type Flags uint32

// The flags of a declaration.
const (
	Exported       Flags = 1 << iota
	ExportOnly           // names an export, but nothing inside the file
	Local                // inside a function or an expression, so not tracked from one version to the next
	Static               // belongs to the class, apart from any instance member of the same name
	TypeOnly             // apart from any value of the same name
	Getter               // read without being called
	Optional             // an implementation may leave it out
	Enforced             // a class that refuses instances while an abstract member is unsupplied
	Abstract             // a subclass must supply it
	Wrapped              // a decorator may have changed how it is called
	Implementation       // the body behind overloads, whose own signature callers cannot use
	Dynamic              // may have members that it does not declare
	Prototype            // its body or storage is elsewhere
	Virtual              // a call of it may reach an override
	Macro
	Renames // a macro that stands for one other name
	Spreads // a macro that may stand for several arguments, or none
	Private // only its own file can use it
	Final   // nothing inherits from it
	IsTest
	IsFixture
	Implicit // supplied by the language, not written
	PointerReceiver
	Global    // in scope in every file
	Extension // a block that gives members to its Type, and may implement its Promises
)

// Decl is one declaration.
type Decl struct {
	Key       uint64 // MemberKey(Owner, name)
	Owner     uint64 // the key of the declaration it is a member of; 0 at the top level
	Signature uint64 // hash of what users depend on
	Body      uint64 // hash of everything but its name and members
	Shape     uint64 // hash of all that resolving a name through it can read
	Span      source.Span
	NameSpan  source.Span
	Name      NameID
	Parent    DeclID // what encloses it in the text
	Type      ExprID // the value of a variable or function; what a type or alias stands for
	Bases     ListID // inherited or embedded types, in order
	Promises  ListID // types that it says it implements
	Generics  ListID
	Defaults  ListID // by type parameter; Unknown where it has none
	Flags     Flags
	Kind      Kind
}

// MemberKey identifies a name within its owner.
func MemberKey(owner, name uint64) uint64 { return syntax.Mix(owner, name) }

// Has reports whether any of flags is set.
func (d *Decl) Has(flags Flags) bool { return d.Flags&flags != 0 }

// RefKind says how a name is used.
type RefKind uint8

// The kinds of reference.
const (
	Use RefKind = iota
	Called
	Imported
	Extends
	Implements
	Assigned
	Filled // a key of an object literal, or an attribute, that gives a member of the expected type its value
)

func (k RefKind) String() string {
	return [...]string{"use", "call", "import", "extends", "implements", "use", "use"}[k]
}

// Ref is one use of a name that is not a local variable.
type Ref struct {
	Start uint32
	Name  NameID // as written
	Expr  ExprID // what it denotes
	From  DeclID // the tracked declaration that holds it
	Code  uint32 // hash of its line and call, which tells whether it was edited
	Call  uint16
	Kind  RefKind
	// Guarded marks a use whose failure the code expects, as in try: import … except ImportError.
	Guarded bool
}

// RefSpan returns the bytes of a reference's name.
func (f *Facts) RefSpan(ref *Ref) source.Span {
	name := f.Names[ref.Name]
	return source.Span{Start: ref.Start, End: ref.Start + name.End - name.Start}
}

// Flow is a place where a value must be of a stated type.
type Flow struct {
	Span        source.Span
	Value, Into ExprID
}

// Import is one module or package that the file names.
type Import struct {
	Span source.Span
	Spec NameID
	// Member is the name taken from the module, where that may be a module too.
	Member NameID
	Star   bool // all of its names are brought in or passed on
	Named  bool // the file chose its own name for it
}

// IsWritten is false for an import that another one implies.
func (i Import) IsWritten() bool { return i.Span.End > 0 }

// SyntaxError is text that could not be parsed.
type SyntaxError struct {
	Hash uint64
	Span source.Span
}

// NewErrors returns the syntax errors that an earlier version lacks. One that
// both have is old news, often valid code that the grammar does not know.
func NewErrors(errors, earlier []SyntaxError) (fresh []SyntaxError) {
	if len(errors) == 0 {
		return nil
	}
	known := make(map[uint64]int, len(earlier))
	for _, e := range earlier {
		known[e.Hash]++
	}
	for _, e := range errors {
		if known[e.Hash]--; known[e.Hash] < 0 {
			fresh = append(fresh, e)
		}
	}
	return fresh
}

// SyntaxErrors lists a tree's errors.
func SyntaxErrors(tree *syntax.Tree) []SyntaxError {
	var errors []SyntaxError
	for _, node := range tree.Errors() {
		errors = append(errors, SyntaxError{syntax.Mix(node.Hash(), syntax.HashText(node.Kind())), node.Span()})
	}
	return errors
}
