package resolve

import "lintel/analysis/facts"

type kind uint8

const (
	unknown kind = iota
	external
	nothing
	primitive
	module
	class // a type or namespace itself, not an instance
	instance
	function
	typeVariable
	super // an instance seen through its bases only
	tuple
	union
	intersection // also a set of overloads
	deferred     // an expression not yet evaluated
)

// value is what is known of an expression. Each belongs to one resolver.
type value struct {
	kind       kind
	applied    bool   // its type arguments are given, so none are inferred
	fieldsOnly bool   // a Go type seen as another's underlying type, without its methods
	stated     bool   // a union that the code states, so that a use of it must suit every alternative
	id         uint32 // a declaration, a function's signature, a deferred expression, or a literal's hash
	unit       *Unit
	env        *env
	module     *located
	// parts are a group's members, a primitive's literals, an instance's ancestors once known, or a deferred value once known.
	parts []*value
}

var (
	unknownValue   = &value{kind: unknown}
	externalValue  = &value{kind: external}
	nothingValue   = &value{kind: nothing}
	primitiveValue = &value{kind: primitive}
)

func (v *value) decl() Decl                  { return Decl{v.unit, facts.DeclID(v.id)} }
func (v *value) signature() *facts.Signature { return &v.unit.Signatures[v.id] }

// opaque reports whether nothing can be learned from looking into v.
func (v *value) opaque() bool { return v.kind <= primitive }

// derived returns what comes of using an opaque value.
func (v *value) derived() *value {
	if v.kind == external || v.kind == primitive {
		return externalValue
	}
	return unknownValue
}

// env binds type parameters and the receiver, innermost first.
type env struct {
	next  *env
	name  uint64
	value *value
	call  *callSite // set in place of name and value, where the arguments of a call decide
}

// selfName binds the receiver. No identifier hashes to it.
const selfName = 1

// arena hands out small objects in blocks, which are reused for each file.
type arena[T any] struct {
	blocks [][]T
	used   int
}

const blockSize = 256

func (a *arena[T]) add(item T) *T {
	if a.used == len(a.blocks)*blockSize {
		a.blocks = append(a.blocks, make([]T, blockSize))
	}
	slot := &a.blocks[a.used/blockSize][a.used%blockSize]
	*slot = item
	a.used++
	return slot
}

func (a *arena[T]) reset() {
	for _, block := range a.blocks[:(a.used+blockSize-1)/blockSize] {
		clear(block)
	}
	a.used = 0
}

func (r *resolver) bind(next *env, name uint64, v *value) *env {
	return r.envs.add(env{next: next, name: name, value: v})
}
