package facts

import (
	"math"

	"lintel/analysis/syntax"
)

// Builder collects one file's facts as an extractor walks its tree. It can be
// reused, but not shared between goroutines.
type Builder struct {
	Facts
	Scopes
	// Parent is the declaration whose text is being read.
	Parent DeclID
	// Guarded marks the references being made as ones whose failure is expected.
	Guarded bool
	// NamedTypeVariables says that any type's name may turn out to be a type variable.
	NamedTypeVariables bool
	// SketchesMatter says that the spelling of a parameter's type can decide what a name means.
	SketchesMatter bool

	tree      *syntax.Tree
	names     map[uint64]NameID
	exprs     map[uint64]ExprID
	lists     map[uint64]ListID
	calls     map[Call]uint16
	extents   []extent // by declaration
	unhashed  []hole
	nameless  map[uint64]uint64 // how many nameless declarations each key has had
	lineCodes []uint32
	shapes    []uint64 // by expression
}

// extent is the syntax behind a declaration.
type extent struct{ whole, name syntax.Node }

// hole is syntax that the body of a declaration leaves out.
type hole struct {
	in   DeclID
	node syntax.Node
}

// Start begins the facts of a new file.
func (b *Builder) Start(tree *syntax.Tree) {
	old := b.Facts
	*b = Builder{
		Facts: Facts{
			Strings: old.Strings[:0], Signatures: old.Signatures[:0], Params: old.Params[:0],
			Refs: old.Refs[:0], Flows: old.Flows[:0], Imports: old.Imports[:0],
			Wiring: Wiring{old.Terms[:0], old.TermItems[:0], old.Sites[:0], old.Constants[:0]},
			Names:  append(old.Names[:0], Name{}),
			Lists:  append(old.Lists[:0], 0),
			Calls:  append(old.Calls[:0], Call{}),
			Decls:  append(old.Decls[:0], Decl{Span: tree.Root().Span()}),
			Exprs:  append(old.Exprs[:0], Expr{Op: OpUnknown}, Expr{Op: OpExternal}, Expr{Op: OpNothing}, Expr{Op: OpPrimitive}),
		},
		Scopes:  Scopes{bindings: append(b.bindings[:0], Binding{}), latest: b.latest[:0]},
		tree:    tree,
		names:   emptied(b.names),
		exprs:   emptied(b.exprs),
		lists:   emptied(b.lists),
		calls:   emptied(b.calls),
		extents: append(b.extents[:0], extent{tree.Root(), tree.None()}),

		unhashed: b.unhashed[:0], nameless: emptied(b.nameless), lineCodes: b.lineCodes, shapes: b.shapes,
	}
}

// emptied drops a map that one large file has grown, since clearing it would tax every small one.
func emptied[K comparable, V any](m map[K]V) map[K]V {
	if m == nil || len(m) > 4096 {
		return make(map[K]V, 256)
	}
	clear(m)
	return m
}

// None returns the absent node.
func (b *Builder) None() syntax.Node { return b.tree.None() }

// Name interns an identifier.
func (b *Builder) Name(identifier syntax.Node) NameID {
	return b.intern(identifier.Text(), identifier.Hash())
}

// NameOf interns any text.
func (b *Builder) NameOf(text string) NameID { return b.intern(text, syntax.HashText(text)) }

func (b *Builder) intern(text string, hash uint64) NameID {
	id, known := b.names[hash]
	if !known && text != "" {
		id = NameID(len(b.Names))
		b.names[hash] = id
		b.Names = append(b.Names, Name{hash, uint32(len(b.Strings)), uint32(len(b.Strings) + len(text))})
		b.Strings = append(b.Strings, text...)
	}
	return id
}

// Declare adds a member of the current parent. whole is all of its syntax.
func (b *Builder) Declare(kind Kind, name NameID, at, whole syntax.Node, flags Flags) DeclID {
	if kind.holdsNames() {
		b.checkNesting()
	}
	parent := &b.Decls[b.Parent]
	nameHash := b.Names[name].Hash
	inCode := flags&Local != 0 || parent.Kind == Function || parent.Kind == Method || parent.Kind == TestCase
	inCode = inCode && (kind != TestCase || parent.Kind != TestCase)
	if inCode || parent.Has(Local) {
		flags |= Local
	}
	if kind == TestCase { // a title is no name
		nameHash = ^nameHash
	}
	if name == 0 || inCode && kind != TestCase { // one function can declare a name many times
		b.nameless[parent.Key]++
		nameHash += b.nameless[parent.Key]
	}
	b.Decls = append(b.Decls, Decl{
		Key: MemberKey(parent.Key, nameHash), Owner: parent.Key, Name: name, Parent: b.Parent,
		Span: whole.Span(), NameSpan: at.Span(), Kind: kind, Flags: flags,
	})
	b.extents = append(b.extents, extent{whole, at})
	return DeclID(len(b.Decls) - 1)
}

// Decl returns a declaration to fill in. The pointer is good until the next Declare.
func (b *Builder) Decl(id DeclID) *Decl { return &b.Decls[id] }

// SetType records what a declaration is or stands for.
func (b *Builder) SetType(id DeclID, t ExprID) { b.Decls[id].Type = t }

// Enter makes id the parent, and returns the previous one for Leave.
func (b *Builder) Enter(id DeclID) (outer DeclID) {
	outer, b.Parent = b.Parent, id
	return outer
}

// Leave undoes Enter.
func (b *Builder) Leave(outer DeclID) { b.Parent = outer }

// Unhashed leaves n, such as an import statement, out of the parent's body.
func (b *Builder) Unhashed(n syntax.Node) { b.unhashed = append(b.unhashed, hole{b.Parent, n}) }

// AddImport records an import and returns the expression for its module.
func (b *Builder) AddImport(imp Import) ExprID {
	module := b.Expr(OpImport, uint32(len(b.Imports)), 0)
	if imp.IsWritten() && (len(b.Imports) == 0 || b.Imports[len(b.Imports)-1].Span != imp.Span) {
		b.ReferAt(imp.Span.Start, imp.Spec, module, Imported)
	}
	b.Imports = append(b.Imports, imp)
	return module
}

// Refer records that an identifier denotes e.
func (b *Builder) Refer(identifier syntax.Node, e ExprID, kind RefKind) {
	if e > Primitive {
		b.ReferAt(identifier.Span().Start, b.Name(identifier), e, kind)
	}
}

// ReferAt is Refer for a name that has no node of its own.
func (b *Builder) ReferAt(start uint32, name NameID, e ExprID, kind RefKind) {
	if name == 0 {
		return
	}
	from := b.Parent
	for d := &b.Decls[from]; d.Has(Local) && d.Kind != TestCase || d.Kind == Object; d = &b.Decls[from] {
		from = d.Parent
	}
	b.Refs = append(b.Refs, Ref{Start: start, Name: name, Expr: e, From: from, Kind: kind, Guarded: b.Guarded})
}

// Mark names the reference at identifier, if that is the latest one, so that
// its kind can be set once the syntax around it is read.
func (b *Builder) Mark(identifier syntax.Node) Mark {
	if last := len(b.Refs) - 1; last >= 0 && identifier.Exists() && b.Refs[last].Start == identifier.Span().Start {
		return Mark(last + 1)
	}
	return 0
}

// Mark is a reference, or 0 for none.
type Mark int

// SetKind says how a marked reference is used.
func (b *Builder) SetKind(m Mark, kind RefKind) {
	if m != 0 {
		b.Refs[m-1].Kind = kind
	}
}

// SetCall makes a marked reference the callee of a call.
func (b *Builder) SetCall(m Mark, whole syntax.Node, call Call) {
	if m == 0 {
		return
	}
	id, known := b.calls[call]
	if !known && len(b.Calls) < math.MaxUint16 {
		id = uint16(len(b.Calls))
		b.calls[call] = id
		b.Calls = append(b.Calls, call)
	}
	ref := &b.Refs[m-1]
	ref.Kind, ref.Call, ref.Code = Called, id, uint32(whole.Hash())
}

// AddFlow records that the value at n must be an instance of into.
func (b *Builder) AddFlow(n syntax.Node, value, into ExprID) {
	if value > Primitive && into > Primitive && value != into {
		b.Flows = append(b.Flows, Flow{n.Span(), value, into})
	}
}
