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
	// MaxOpenBrackets is counted before the parse, which takes about 260 bytes for each, and so in strings and comments too.
	MaxOpenBrackets = 100_000
)

var (
	errTooSlow = fmt.Errorf("takes over %v to parse", MaxParseTime)
	errTooDeep = fmt.Errorf("nested more than %d levels deep", MaxDepth)
	errTooOpen = fmt.Errorf("has more than %d brackets open at once", MaxOpenBrackets)
)

// Parser parses one file at a time. Each tree is valid until the next parse.
type Parser struct {
	scratch              arena
	asWritten, respelled attempt
}

// attempt is the parse of one spelling of a file.
type attempt struct {
	tree     Tree
	kept     nativeTree // the tree that Reparse builds on
	keptText []byte
}

// NewParser returns a parser, which must be closed.
func NewParser() *Parser { return &Parser{} }

// Close frees the parser's C memory.
func (p *Parser) Close() {
	p.asWritten.kept.free()
	p.respelled.kept.free()
	p.scratch.free()
}

// Parse parses text from scratch.
func (p *Parser) Parse(grammar *Grammar, text []byte) (*Tree, error) {
	if p.scratch == (arena{}) {
		p.scratch = newArena()
	}
	return p.best(grammar, text, func(a *attempt, spelling []byte) error {
		native := p.scratch.parse(grammar.quickest(len(spelling)), spelling, nativeTree{})
		defer native.free()
		return a.tree.copyFrom(native, grammar, text)
	})
}

// Reparse parses a later version of the text it was last given, reusing what
// did not change. Where the text has syntax errors, the tree may differ from Parse's.
func (p *Parser) Reparse(grammar *Grammar, text []byte) (*Tree, error) {
	return p.best(grammar, text, func(a *attempt, spelling []byte) error {
		if a.kept.handle != nil {
			a.kept.edit(a.keptText, spelling)
		}
		native := arena{}.parse(grammar.language, spelling, a.kept)
		a.kept.free()
		a.kept, a.keptText = native, spelling
		return a.tree.copyFrom(native, grammar, text)
	})
}

// best parses text as it is written and, if that fails, as the grammar would rather have it.
func (p *Parser) best(grammar *Grammar, text []byte, parse func(a *attempt, spelling []byte) error) (*Tree, error) {
	if opensTooMany(text) {
		return nil, errTooOpen
	}
	if grammar.prepare != nil {
		text = bytes.Clone(text)
		grammar.prepare(text)
	}
	if err := parse(&p.asWritten, text); err != nil {
		return nil, err
	}
	tree := &p.asWritten.tree
	if !tree.broken || grammar.respell == nil {
		return tree, nil
	}
	spelling := bytes.Clone(text)
	grammar.respell(spelling)
	if !bytes.Equal(spelling, text) && parse(&p.respelled, spelling) == nil && p.respelled.tree.damage() < tree.damage() {
		return &p.respelled.tree, nil
	}
	return tree, nil
}

func opensTooMany(text []byte) bool {
	if len(text) <= MaxOpenBrackets {
		return false
	}
	open := 0
	for _, b := range text {
		if open = max(open+int(opening[b]), 0); open > MaxOpenBrackets {
			return true
		}
	}
	return false
}

var opening = [256]int8{'(': 1, '[': 1, '{': 1, ')': -1, ']': -1, '}': -1}

func (t *Tree) copyFrom(native nativeTree, grammar *Grammar, text []byte) error {
	if native.handle == nil {
		return errTooSlow
	}
	t.Text, t.grammar, t.symbols, t.broken = text, grammar, grammar.symbols(), native.hasError()
	if t.nodes = native.flatten(t.nodes); len(t.nodes) == 0 {
		return errTooDeep
	}
	t.fingerprint()
	return nil
}

// damage measures how much of the text could not be parsed.
func (t *Tree) damage() (size uint32) {
	for _, n := range t.Errors() {
		size += n.Span().End - n.Span().Start + 1
	}
	return size
}

// Discard parses text with the C library's allocator and drops the result: the floor that benchmarks compare with.
func (p *Parser) Discard(grammar *Grammar, text []byte) {
	arena{}.parse(grammar.language, text, nativeTree{}).free()
}

// rowAndColumn counts as tree-sitter does: only LF ends a row.
func rowAndColumn(prefix []byte) (row, column int) {
	return bytes.Count(prefix, []byte{'\n'}), len(prefix) - bytes.LastIndexByte(prefix, '\n') - 1
}
