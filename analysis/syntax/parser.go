// Package syntax parses text with tree-sitter and copies each tree into one
// flat array that Go can walk without calling C. It never interprets a node.
package syntax

import (
	"bytes"
	"fmt"
	"time"
)

// Limits past which a file is refused.
const (
	MaxParseTime = 2 * time.Second
	MaxDepth     = 10_000
)

var (
	errTooSlow = fmt.Errorf("takes over %v to parse", MaxParseTime)
	errTooDeep = fmt.Errorf("nested more than %d levels deep", MaxDepth)
)

// Parser parses one file at a time. Each tree is valid until the next parse.
type Parser struct {
	native nativeParser
	tree   Tree

	kept     nativeTree // the tree that Reparse builds on
	keptText []byte
}

// NewParser returns a parser, which must be closed.
func NewParser() *Parser { return &Parser{native: newNativeParser()} }

// Close frees the parser's C memory.
func (p *Parser) Close() {
	p.kept.free()
	p.native.free()
}

// Parse parses text from scratch.
func (p *Parser) Parse(grammar *Grammar, text []byte) (*Tree, error) {
	native := p.native.parse(grammar, text, nativeTree{})
	defer native.free()
	return p.copyOut(grammar, text, native)
}

// Reparse parses a later version of the text it was last given, reusing what
// did not change. Where the text has syntax errors, the tree may differ from Parse's.
func (p *Parser) Reparse(grammar *Grammar, text []byte) (*Tree, error) {
	if p.kept.handle != nil {
		p.kept.edit(p.keptText, text)
	}
	native := p.native.parse(grammar, text, p.kept)
	p.kept.free()
	p.kept, p.keptText = native, text
	return p.copyOut(grammar, text, native)
}

// Discard parses text and drops the result: the floor that benchmarks compare with.
func (p *Parser) Discard(grammar *Grammar, text []byte) {
	p.native.parse(grammar, text, nativeTree{}).free()
}

func (p *Parser) copyOut(grammar *Grammar, text []byte, native nativeTree) (*Tree, error) {
	if native.handle == nil {
		return nil, errTooSlow
	}
	t := &p.tree
	t.Text, t.grammar, t.symbols, t.broken = text, grammar, grammar.symbols(), native.hasError()
	if t.nodes = native.flatten(t.nodes); len(t.nodes) == 0 {
		return nil, errTooDeep
	}
	t.fingerprint()
	return t, nil
}

// rowAndColumn counts as tree-sitter does: only LF ends a row.
func rowAndColumn(prefix []byte) (row, column int) {
	return bytes.Count(prefix, []byte{'\n'}), len(prefix) - bytes.LastIndexByte(prefix, '\n') - 1
}
