package syntax

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/cespare/xxhash/v2"
	treesitter "github.com/tree-sitter/go-tree-sitter"
)

// Layout names the node kinds that a formatter may add, drop or rewrite, so that hashes can ignore them.
type Layout struct {
	Ignored  []string          // comments and optional punctuation
	Wrappers []string          // stand for their child when they have just one, like parentheses
	Atoms    []string          // hashed as their text, because their children do not cover it
	Prose    []string          // hashed without their white space
	Synonyms map[string]string // kinds that differ only in punctuation
	// Docstring is the kind of a statement that is a comment when it holds only a string.
	Docstring string
	// Respell rewrites in place what the grammar is too old to know, in a file that did not parse.
	// Nodes still have the text as it was written.
	Respell func(text []byte)
	// Prepare is like Respell, for what every file needs before it is parsed.
	Prepare func(text []byte)
}

// Grammar is a tree-sitter language.
type Grammar struct {
	language unsafe.Pointer
	respell  func(text []byte)
	prepare  func(text []byte)
	symbols  func() []symbol
	fields   []string // filled by symbols

	parsed atomic.Int64 // bytes
	dense  func() unsafe.Pointer
}

// tablePerText is how many bytes of parse table a byte of text pays for: little beside what its facts and trees take.
const tablePerText = 8

// quickest returns the language to parse some more text with: the dense one, once enough text has come to pay for it.
func (g *Grammar) quickest(size int) unsafe.Pointer {
	if g.parsed.Add(int64(size))*tablePerText < denseSize(g.language) {
		return g.language
	}
	return g.dense()
}

type hashing uint8

const (
	plain hashing = iota
	ignored
	wrapper
	atom
	prose
	docstring
)

type symbol struct {
	kind    string
	hash    uint64
	named   bool
	hashing hashing
}

// ErrorKind is the kind of a node that holds text which could not be parsed.
const ErrorKind = "ERROR"

// NewGrammar wraps the language pointer that a grammar's Go binding returns.
func NewGrammar(language unsafe.Pointer, layout Layout) *Grammar {
	g := &Grammar{language: language, respell: layout.Respell, prepare: layout.Prepare}
	g.dense = sync.OnceValue(func() unsafe.Pointer { return densify(language) })
	g.symbols = sync.OnceValue(func() []symbol {
		described := treesitter.NewLanguage(language)
		g.fields = []string{""}
		for id := range uint16(described.FieldCount()) {
			g.fields = append(g.fields, described.FieldNameForId(id+1))
		}
		symbols := []symbol{{}} // symbol 0 ends the input, so it can stand for the absent node
		for id := uint16(1); id < uint16(described.NodeKindCount()); id++ {
			symbols = append(symbols, layout.describe(described.NodeKindForId(id), described.NodeKindIsNamed(id)))
		}
		return append(symbols, layout.describe(ErrorKind, true))
	})
	return g
}

func (l Layout) describe(kind string, named bool) symbol {
	s := symbol{kind: kind, named: named, hash: xxhash.Sum64String(kind)}
	if synonym, found := l.Synonyms[kind]; found {
		s.hash = xxhash.Sum64String(synonym)
	}
	for how, kinds := range map[hashing][]string{
		ignored: l.Ignored, wrapper: l.Wrappers, atom: l.Atoms, prose: l.Prose, docstring: {l.Docstring},
	} {
		if slices.Contains(kinds, kind) {
			s.hashing = how
		}
	}
	return s
}
