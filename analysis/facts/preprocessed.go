package facts

import (
	"slices"

	"lintel/analysis/syntax"
)

// Scalar is the operand of an OpLiteral that stands for a whole built-in type, so that overloads can be told apart.
type Scalar uint32

// The scalars.
const (
	Integer Scalar = iota + 1
	Real
	Truth
	Character
	Text // a pointer to characters
)

// The ways in which OpPointee reaches through a value.
const (
	ByStar uint32 = iota
	ByIndex
	ByArrow
)

// Condition is a set of tests that the configuration must pass, as a few hashed bits for each.
type Condition uint64

// Implies reports whether every configuration that passes c passes other.
func (c Condition) Implies(other Condition) bool { return c&other == other }

// ConditionAt says which configurations compile the text at a position.
func (f *Facts) ConditionAt(at uint32) Condition {
	if branch := f.BranchAt(at); branch != 0 {
		return f.Opening(branch).Condition
	}
	return 0
}

// IsConditional reports whether only some configurations compile the text at a position.
func (f *Facts) IsConditional(at uint32) bool { return f.ConditionAt(at) != 0 }

// SpecializedKey is the key of all the specializations of a template.
func SpecializedKey(template uint64) uint64 { return MemberKey(template, syntax.HashText("<>")) }

// SameParameters reports whether two functions, each in its file, spell their parameters' types alike.
func SameParameters(f *Facts, a *Decl, g *Facts, b *Decl) bool {
	x, y := f.SignatureOf(a), g.SignatureOf(b)
	return x != nil && y != nil && slices.EqualFunc(f.Parameters(x), g.Parameters(y), func(p, q Param) bool { return p.Sketch == q.Sketch })
}

// Source returns the file as it is written.
func (b *Builder) Source() []byte { return b.tree.Text }

// AddToBody counts text that the grammar did not see as part of a declaration.
func (b *Builder) AddToBody(id DeclID, hash uint64) { b.Decls[id].Body += hash }
