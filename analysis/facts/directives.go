package facts

import (
	"sort"

	"lintel/analysis/syntax"
)

// DirectiveKind says what a line does to the configuration.
type DirectiveKind uint8

// The kinds of directive.
const (
	If DirectiveKind = iota
	ElseIf
	Else
	EndIf
	Once // the rest of the file, or of its guard, is read one time only
	Define
	Undefine
	Include
	IncludeSettings // of a header that the build writes, if the project lacks it
	Refuse          // the build stops here
)

// BranchID is one more than the position of the directive that opens a branch. 0 is the file outside any.
type BranchID uint32

// Directive is a line that bears on which text is compiled.
type Directive struct {
	Condition   Condition // of the text after it
	Start       uint32    // for a Define, that of the macro's name
	Name        NameID    // the macro that it defines or undefines
	Import      uint32    // what it includes
	Branch      BranchID  // where the text after it stands
	Around      BranchID  // where the conditional that it belongs to stands
	Opener      uint32    // that conditional's If
	Next        uint32    // the directive that ends its branch or guard
	First, Last uint32    // its test or value, in Operations
	Kind        DirectiveKind
}

// Operator is a step of a test, which is stored in postfix order.
type Operator uint8

// The operators.
const (
	Number    Operator = iota
	Guess              // a number that stands for what cannot be worked out
	ValueOf            // a macro, by the hash of its name
	IsDefined          // the same
	Not
	Choose
	Or
	And
	BitOr
	BitXor
	BitAnd
	Equal
	Unequal
	Less
	Greater
	AtMost
	AtLeast
	ShiftLeft
	ShiftRight
	Add
	Subtract
	Multiply
	Divide
	Remainder
)

// Origin says who would define a macro that the project does not.
type Origin uint8

// The origins.
const (
	ByChoice   Origin = iota // someone who wants other than the default
	ByProbe                  // the build, from what it finds on the machine
	BySystem                 // the compiler or one of its headers
	ByIncluder               // the one file that compiles a header's definitions, as with CART_IMPLEMENTATION
)

// Operation is an operator, with its operand if it has one.
type Operation struct {
	Operand  uint64
	Operator Operator
	Origin   Origin
}

// BranchAt returns the innermost branch around a position.
func (f *Facts) BranchAt(at uint32) BranchID {
	next := sort.Search(len(f.Directives), func(i int) bool { return f.Directives[i].Start > at })
	if next == 0 {
		return 0
	}
	return f.Directives[next-1].Branch
}

// Opening returns the directive that opens a branch.
func (f *Facts) Opening(b BranchID) *Directive { return &f.Directives[b-1] }

// directivesShape hashes all that a configuration is worked out from, but for positions.
func (f *Facts) directivesShape() (hash uint64) {
	for _, d := range f.Directives {
		hash = syntax.Mix(syntax.Mix(hash, f.Names[d.Name].Hash+uint64(d.Condition)), uint64(d.Last)<<32|uint64(d.Next)<<8|uint64(d.Kind))
	}
	for _, o := range f.Operations {
		hash = syntax.Mix(hash, o.Operand+uint64(o.Operator)<<56)
	}
	return hash
}

// placeShape hashes where a declaration stands among the directives.
func (f *Facts) placeShape(d *Decl) uint64 {
	if len(f.Directives) == 0 {
		return 0
	}
	place := uint64(f.BranchAt(d.NameSpan.Start))
	return syntax.Mix(place, uint64(f.ConditionAt(d.NameSpan.Start)))
}
