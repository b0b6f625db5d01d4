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
	native               nativeParser
	asWritten, respelled attempt
}

// attempt is the parse of one spelling of a file.
type attempt struct {
	tree     Tree
	kept     nativeTree // the tree that Reparse builds on
	keptText []byte
}

// NewParser returns a parser, which must be closed.
func NewParser() *Parser { return &Parser{native: newNativeParser()} }

// Close frees the parser's C memory.
func (p *Parser) Close() {
	p.forget()
	p.native.free()
}

func (p *Parser) forget() {
	for _, a := range [...]*attempt{&p.asWritten, &p.respelled} {
		a.kept.free()
		a.kept, a.keptText = nativeTree{}, nil
	}
}

// Parse parses text from scratch.
func (p *Parser) Parse(grammar *Grammar, text []byte) (*Tree, error) {
	p.forget()
	defer p.forget()
	return p.Reparse(grammar, text)
}

// Reparse parses a later version of the text it was last given, reusing what
// did not change. Where the text has syntax errors, the tree may differ from Parse's.
func (p *Parser) Reparse(grammar *Grammar, text []byte) (*Tree, error) {
	tree, err := p.try(&p.asWritten, grammar, text, text)
	if err != nil || !tree.broken || grammar.respell == nil {
		return tree, err
	}
	spelling := bytes.Clone(text)
	if grammar.respell(spelling); bytes.Equal(spelling, text) {
		return tree, nil
	}
	if other, err := p.try(&p.respelled, grammar, spelling, text); err == nil && other.damage() < tree.damage() {
		return other, nil
	}
	return tree, nil
}

// try parses spelling, and returns a tree over text.
func (p *Parser) try(a *attempt, grammar *Grammar, spelling, text []byte) (*Tree, error) {
	if a.kept.handle != nil {
		a.kept.edit(a.keptText, spelling)
	}
	native := p.native.parse(grammar, spelling, a.kept)
	a.kept.free()
	if a.kept, a.keptText = native, spelling; native.handle == nil {
		return nil, errTooSlow
	}
	t := &a.tree
	t.Text, t.grammar, t.symbols, t.broken = text, grammar, grammar.symbols(), native.hasError()
	if t.nodes = native.flatten(t.nodes); len(t.nodes) == 0 {
		return nil, errTooDeep
	}
	t.fingerprint()
	return t, nil
}

// damage measures how much of the text could not be parsed.
func (t *Tree) damage() (size uint32) {
	for _, n := range t.Errors() {
		size += n.Span().End - n.Span().Start + 1
	}
	return size
}

// Discard parses text and drops the result: the floor that benchmarks compare with.
func (p *Parser) Discard(grammar *Grammar, text []byte) {
	p.native.parse(grammar, text, nativeTree{}).free()
}

// rowAndColumn counts as tree-sitter does: only LF ends a row.
func rowAndColumn(prefix []byte) (row, column int) {
	return bytes.Count(prefix, []byte{'\n'}), len(prefix) - bytes.LastIndexByte(prefix, '\n') - 1
}
