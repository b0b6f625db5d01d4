package facts

import (
	"slices"

	"lintel/analysis/syntax"
)

// maxAlternatives bounds a union, beyond which a value is as good as unknown.
const maxAlternatives = 12

// Expr returns the one expression with this operation and operands.
func (b *Builder) Expr(op Op, x, y uint32) ExprID {
	key := uint64(op)<<56 | uint64(x)<<28 | uint64(y) // a file of 4 MB has far fewer than 2^28 of anything
	id, known := b.exprs[key]
	if !known {
		id = ExprID(len(b.Exprs))
		b.exprs[key] = id
		b.Exprs = append(b.Exprs, Expr{Op: op, A: x, B: y})
	}
	return id
}

// Derive applies op to e. Whatever derives from an unknown or external value is as unknown or external.
func (b *Builder) Derive(op Op, e ExprID, y uint32) ExprID {
	switch e {
	case Unknown, Nothing:
		return Unknown
	case External, Primitive:
		return External
	}
	return b.Expr(op, uint32(e), y)
}

// NewList interns a list.
func (b *Builder) NewList(items ...ExprID) ListID {
	if len(items) == 0 {
		return 0
	}
	var hash uint64
	for _, item := range items {
		hash = syntax.Mix(hash, uint64(item))
	}
	id, known := b.lists[hash]
	if !known {
		id = ListID(len(b.Lists))
		b.lists[hash] = id
		b.Lists = append(append(b.Lists, ExprID(len(items))), items...)
	}
	return id
}

// Member is a named member of e. It is kept for an unknown e, whose member may still be project code.
func (b *Builder) Member(e ExprID, name NameID) ExprID {
	if e == External || e == Primitive {
		return External
	}
	return b.Expr(OpMember, uint32(e), uint32(name))
}

// Select is Member for a name in the text, which it records as a reference.
func (b *Builder) Select(e ExprID, identifier syntax.Node) ExprID {
	member := b.Member(e, b.Name(identifier))
	b.Refer(identifier, member, Use)
	return member
}

// Part is a member that the language reads unbidden, such as a collection's element.
func (b *Builder) Part(e ExprID, name string) ExprID {
	return b.Derive(OpMember, e, uint32(b.NameOf(name)))
}

// With applies an operation that takes a list to e.
func (b *Builder) With(op Op, e ExprID, items ...ExprID) ExprID {
	if e <= Primitive {
		return b.Derive(op, e, 0)
	}
	return b.Expr(op, uint32(e), uint32(b.NewList(items...)))
}

// Builtin is an instance of a type from the language's stubs.
func (b *Builder) Builtin(name string, arguments ...ExprID) ExprID {
	return b.With(OpInstance, b.Expr(OpBuiltin, uint32(b.NameOf(name)), 0), arguments...)
}

// DeclExpr denotes a declaration of this file.
func (b *Builder) DeclExpr(id DeclID) ExprID { return b.Expr(OpDecl, uint32(id), 0) }

// Group makes a tuple or intersection.
func (b *Builder) Group(op Op, items ...ExprID) ExprID {
	return b.Expr(op, 0, uint32(b.NewList(items...)))
}

// Union is a value that may be any of the alternatives.
func (b *Builder) Union(alternatives ...ExprID) ExprID {
	distinct := make([]ExprID, 0, maxAlternatives+1)
	for _, e := range alternatives {
		parts := []ExprID{e}
		if b.Exprs[e].Op == OpUnion && b.Exprs[e].A == 0 {
			parts = b.List(ListID(b.Exprs[e].B))
		}
		for _, part := range parts {
			if part != Nothing && !slices.Contains(distinct, part) {
				if distinct = append(distinct, part); len(distinct) > maxAlternatives {
					return Unknown
				}
			}
		}
	}
	switch len(distinct) {
	case 0:
		return Nothing
	case 1:
		return distinct[0]
	}
	return b.Group(OpUnion, distinct...)
}

// StatedUnion is Union for a type that the language checks uses against.
func (b *Builder) StatedUnion(alternatives ...ExprID) ExprID {
	if len(alternatives) > maxStatedAlternatives && !slices.ContainsFunc(alternatives, func(e ExprID) bool { return b.Exprs[e].Op > OpLiteral }) {
		return Primitive
	}
	switch alternatives = slices.DeleteFunc(alternatives, func(e ExprID) bool { return e == Nothing }); len(alternatives) {
	case 0:
		return Nothing
	case 1:
		return alternatives[0]
	}
	return b.Expr(OpUnion, 1, uint32(b.NewList(alternatives...)))
}

// maxStatedAlternatives is how many literals are still told apart.
const maxStatedAlternatives = 32

// NewSlot returns an expression that can be used before Fill says what it is.
func (b *Builder) NewSlot() ExprID {
	b.Exprs = append(b.Exprs, Expr{Op: OpSlot, A: uint32(Nothing)})
	return ExprID(len(b.Exprs) - 1)
}

// Fill adds e to what a slot may be.
func (b *Builder) Fill(slot, e ExprID) {
	if e != slot {
		union := b.Union(ExprID(b.Exprs[slot].A), e)
		b.Exprs[slot].A = uint32(union)
	}
}

// Func is a function with this signature and these parameters.
func (b *Builder) Func(signature Signature, params []Param) ExprID {
	signature.First = uint32(len(b.Params))
	b.Params = append(b.Params, params...)
	signature.Last = uint32(len(b.Params))
	b.Signatures = append(b.Signatures, signature)
	b.Exprs = append(b.Exprs, Expr{Op: OpFunc, A: uint32(len(b.Signatures) - 1)})
	return ExprID(len(b.Exprs) - 1)
}
