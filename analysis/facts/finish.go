package facts

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/cespare/xxhash/v2"

	"lintel/analysis/syntax"
	"lintel/internal/source"
)

// Finish works out the hashes and returns the facts, with the stored form whose memory they share.
func (b *Builder) Finish() (*Facts, []byte) {
	root := b.tree.Root()
	b.Index = source.NewIndex(b.tree.Text)
	b.Errors = SyntaxErrors(b.tree)
	first := root.Child(0).Span()
	b.Anchor = source.Span{Start: first.Start, End: min(first.End, b.LineSpan(b.tree.Text, b.Line(first.Start)).End)}
	b.Generated = markedGenerated(root)
	b.hashBodies()
	b.hashShapes()
	b.hashLines()
	stored := b.encode()
	finished, _ := Decode(stored)
	return finished, stored
}

var generatedMark = regexp.MustCompile(`(?i)@generated\b|\b(auto-?)?generated\b.*\bdo not (edit|modify)\b`)

func markedGenerated(root syntax.Node) bool {
	for n := range root.All() {
		if n.Hash() != 0 {
			break
		}
		if text := n.Text(); containsGenerated(text) && generatedMark.MatchString(text) {
			return true
		}
	}
	return false
}

// containsGenerated spares licence headers the regular expression.
func containsGenerated(text string) bool {
	return bytes.Contains(bytes.ToLower([]byte(text)), []byte("generated"))
}

// hashBodies leaves each tracked declaration out of the one around it, so that
// an edit changes the innermost only and reordering changes none.
func (b *Builder) hashBodies() {
	holes := make([][]syntax.Node, len(b.Decls))
	for _, h := range b.unhashed {
		holes[h.in] = append(holes[h.in], h.node)
	}
	for id := len(b.Decls) - 1; id >= 0; id-- {
		d, at := &b.Decls[id], b.extents[id]
		if d.Has(Local) {
			continue
		}
		d.Signature = b.signatureHash(d)
		if d.Kind == Object {
			holes[d.Parent] = append(holes[d.Parent], holes[id]...)
			continue
		}
		if holes[id] == nil {
			d.Body += at.whole.HashWithout(at.name)
		} else {
			holes[id] = append(holes[id], at.name)
			syntax.SortNodes(holes[id])
			d.Body += at.whole.HashWithout(holes[id]...)
		}
		if id > 0 && !d.Has(Implicit) {
			holes[d.Parent] = append(holes[d.Parent], at.whole)
		}
	}
}

// signatureHash adds to what the extractor hashed. A parameter's name counts only if callers can use it.
func (b *Builder) signatureHash(d *Decl) uint64 {
	hash := syntax.Mix(d.Signature, uint64(d.Flags&(Getter|Optional|PointerReceiver)))
	signature := b.SignatureOf(d)
	if signature == nil {
		return hash
	}
	hash = syntax.Mix(hash, syntax.Mix(signature.Modifiers, signature.ResultCode+uint64(signature.Receiver)))
	for _, p := range b.Parameters(signature) {
		hash = syntax.Mix(syntax.Mix(hash, p.TypeCode), uint64(p.Kind)<<1|bit(p.Optional))
		if p.Kind == PositionalOrKeyword || p.Kind == KeywordOnly {
			hash = syntax.Mix(hash, b.Names[p.Name].Hash)
		}
	}
	return hash
}

// StatesType reports whether a variable or field is written with a type, other than one that is compared part by part.
func (d *Decl) StatesType() bool {
	return d.Signature != syntax.Mix(0, uint64(d.Flags&(Getter|Optional|PointerReceiver)))
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

func (b *Builder) hashShapes() {
	b.shapes = slices.Grow(b.shapes[:0], len(b.Exprs))[:len(b.Exprs)]
	clear(b.shapes)
	for id := range b.Decls {
		d := &b.Decls[id]
		hash := syntax.Mix(uint64(d.Kind)<<32|uint64(d.Flags), b.shape(d.Type))
		for _, list := range [...]ListID{d.Bases, d.Promises, d.Generics, d.Defaults} {
			part, _ := b.listShape(list)
			hash = syntax.Mix(hash, part)
		}
		d.Shape = hash + b.placeShape(d)
	}
	b.Decls[0].Shape += b.directivesShape()
	for i, imp := range b.Imports {
		b.Decls[0].Shape = syntax.Mix(b.Decls[0].Shape, b.importShape(uint32(i))+bit(imp.Star)+bit(imp.Named)<<1+uint64(b.ConditionAt(imp.Span.Start)))
	}
	for id := range b.Exprs {
		b.shape(ExprID(id)) // for its Open flag
	}
}

// shape hashes an expression without its position or table indexes, and sets its Open flag.
func (b *Builder) shape(id ExprID) uint64 {
	if b.shapes[id] != 0 {
		return b.shapes[id]
	}
	e := &b.Exprs[id]
	b.shapes[id], e.Open = 1, true // what a ring through a slot sees
	hash := uint64(e.Op)
	open := e.Op == OpTypeParam || e.Op == OpSelf || e.Op == OpInstance && b.NamedTypeVariables
	for i, value := range [2]uint32{e.A, e.B} {
		part, partOpen := b.operandShape(operands[e.Op][i], value)
		hash, open = syntax.Mix(hash, part), open || partOpen
	}
	b.shapes[id], e.Open = hash|1, open
	return b.shapes[id]
}

func (b *Builder) operandShape(kind operand, value uint32) (hash uint64, open bool) {
	switch kind {
	case anExpr:
		hash = b.shape(ExprID(value))
		return hash, b.Exprs[value].Open
	case aName:
		return b.Names[value].Hash, false
	case aList:
		return b.listShape(ListID(value))
	case aDecl: // its members may use the type parameters around it
		return b.Decls[value].Key, b.Decls[value].Kind == Object || b.Decls[value].Has(Local)
	case anImport:
		return b.importShape(value), false
	case maybeImport:
		if value > 0 {
			return b.importShape(value - 1), false
		}
	case aSignature:
		return b.signatureShape(&b.Signatures[value])
	}
	return uint64(value), false
}

func (b *Builder) importShape(index uint32) uint64 {
	return syntax.Mix(b.Names[b.Imports[index].Spec].Hash, b.Names[b.Imports[index].Member].Hash)
}

func (b *Builder) listShape(list ListID) (hash uint64, open bool) {
	for _, item := range b.List(list) {
		hash = syntax.Mix(hash, b.shape(item))
		open = open || b.Exprs[item].Open
	}
	return hash, open
}

func (b *Builder) signatureShape(s *Signature) (hash uint64, open bool) {
	hash, open = b.listShape(s.Generics)
	hash = syntax.Mix(hash, b.shape(s.Result)+uint64(s.Receiver))
	open = open || b.Exprs[s.Result].Open
	for _, p := range b.Parameters(s) {
		hash = syntax.Mix(hash, b.shape(p.Type)+uint64(p.Kind)<<1+bit(p.Optional)+bit(b.SketchesMatter)*uint64(p.Sketch)<<8)
		open = open || b.Exprs[p.Type].Open
	}
	return hash, open
}

func (b *Builder) hashLines() {
	b.lineCodes = slices.Grow(b.lineCodes[:0], len(b.Lines))[:len(b.Lines)]
	for line, start := range b.Lines {
		end := len(b.tree.Text)
		if line+1 < len(b.Lines) {
			end = int(b.Lines[line+1])
		}
		b.lineCodes[line] = uint32(xxhash.Sum64(bytes.TrimSpace(b.tree.Text[start:end])))
	}
	line := 0
	for i := range b.Refs {
		ref := &b.Refs[i]
		if ref.Start < b.Lines[line] || line+1 < len(b.Lines) && ref.Start >= b.Lines[line+1] {
			line = b.Line(ref.Start)
		}
		ref.Code += b.lineCodes[line]
	}
}
