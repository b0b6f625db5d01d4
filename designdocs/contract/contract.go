// Package contract reads the declarations in a design's contract with the
// extractors that read code, compares them with a module's code, and writes
// code's declarations as a contract. It never decides which module owns a
// file, and never reads or writes one.
package contract

import (
	"fmt"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/analysis/syntax"
	"lintel/designdocs/design"
	"lintel/internal/finding"
	"lintel/internal/lazy"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// Contract is what a design offers to other modules. It never changes.
type Contract struct {
	Entries   []*Entry   // in the order of the text, members after their type
	Reliances []Reliance // the names that it takes from elsewhere
	Problems  []finding.Finding

	offered map[uint64]bool // by facts.Decl.Key
	words   map[string]bool // of a contract that is only prose
}

// Entry is one declaration in a contract.
type Entry struct {
	Name      string // with its owner, like Cart.Total
	At, Whole source.Location
	Parent    *Entry // the type that it is written in, or nil

	block  *block
	id     facts.DeclID
	opaque bool     // only its name is stated
	inline bool     // it is a member of a nameless type or object
	bodies []uint64 // for an alias: the hashes of its text, with and without export
}

func (e *Entry) facts() *facts.Decl { return &e.block.Decls[e.id] }

// block is one fence, parsed.
type block struct {
	resolve.Source
	file    string
	line    int
	text    string
	guessed bool // the fence names no language
}

func (b *block) locate(span source.Span) source.Location {
	at := b.Locate(b.file, span)
	at.Start.Line, at.End.Line = at.Start.Line+b.line, at.End.Line+b.line
	return at
}

// extensions lists the dialects to try for a fence's label. JavaScript has no
// way to leave a body out, so it falls back to TypeScript.
var extensions = map[string][]string{
	"":  {".go", ".py", ".ts"},
	"c": {".h", ".c"}, "h": {".h", ".c"}, "cpp": {".h"}, "c++": {".h"}, "cc": {".h"}, "cxx": {".h"}, "hpp": {".h"},
	"go": {".go"}, "golang": {".go"},
	"rust": {".rs"}, "rs": {".rs"},
	"java":   {".java"},
	"python": {".py"}, "py": {".py"}, "python3": {".py"}, "pyi": {".py"},
	"typescript": {".ts", ".tsx"}, "ts": {".ts", ".tsx"}, "tsx": {".tsx", ".ts"},
	"javascript": {".js", ".ts"}, "js": {".js", ".ts"}, "jsx": {".js", ".tsx"}, "mjs": {".js", ".ts"}, "cjs": {".js", ".ts"},
}

var word = lazy.Compile(`[\pL_$][\pL\d_$]*`)

// Parse reads the fenced code of the contract in a design's file. A fence in
// another language is prose, and a contract of prose alone offers the names that it mentions.
func Parse(file string, fences []design.Block, prose string) *Contract {
	c := &Contract{offered: map[uint64]bool{}}
	r := newReader()
	defer r.parser.Close()
	hasCode := false
	for _, fence := range fences {
		hasCode = c.read(r, file, fence) || hasCode
	}
	if !hasCode {
		c.words = map[string]bool{}
		for _, name := range word.FindAllString(prose, -1) {
			c.words[name] = true
		}
	}
	return c
}

// read adds a fence's entries, and reports whether it is code.
func (c *Contract) read(r *reader, file string, fence design.Block) bool {
	var problem *finding.Finding
	for _, extension := range extensions[fence.Label] {
		text, opaque := complete(extension, fence.Lines)
		parsed, err := r.extract(extension, text)
		b := &block{Source: parsed, file: file, line: fence.Line, text: text, guessed: fence.Label == ""}
		if err == nil && len(b.Errors) == 0 && (!b.guessed || len(b.Decls) > 1) {
			c.add(r, b, opaque)
			return true
		}
		// The dialect that reads furthest knows best where the mistake is.
		if next := b.problem(fence, err); problem == nil || next.At.Start.Line > problem.At.Start.Line {
			problem = &next
		}
	}
	if problem == nil || fence.Label == "" {
		return false
	}
	c.Problems = append(c.Problems, *problem)
	return true
}

func (b *block) problem(fence design.Block, err error) finding.Finding {
	line := 0
	if err == nil && len(b.Errors) > 0 {
		line = min(b.Line(b.Errors[0].Span.Start), len(fence.Lines)-1)
	}
	text := []byte(fence.Lines[line])
	at := source.NewIndex(text).Locate(b.file, source.Span{End: uint32(len(text))})
	at.Start.Line, at.End.Line = fence.Line+line, fence.Line+line
	if err != nil {
		return yamlfile.Invalid(at, "this contract cannot be read: %v", err)
	}
	return yamlfile.Invalid(at, "the contract is not valid %s from this line on; write declarations as in the code, with or without bodies", fence.Label)
}

func (c *Contract) add(r *reader, b *block, opaqueLines []int) {
	entries := make([]*Entry, len(b.Decls))
	for id := 1; id < len(b.Decls); id++ {
		d := &b.Decls[id]
		if d.Kind == facts.Object {
			entries[id] = entries[d.Parent]
		}
		if d.Has(facts.Extension) {
			c.offered[d.Key] = true
		}
		imported := d.Kind == facts.Alias && !d.Has(facts.Exported)
		if d.Name == 0 || d.Has(facts.Local|facts.Implicit) || d.Kind == facts.TestCase || imported || b.Text(d.Name) == "_" {
			continue
		}
		e := &Entry{
			Name: b.Text(d.Name), At: b.locate(d.NameSpan), Whole: b.locate(d.Span), Parent: entries[d.Parent],
			block: b, id: facts.DeclID(id), inline: b.Decls[d.Parent].Kind == facts.Object && !b.Decls[d.Parent].Has(facts.Extension),
			opaque: d.Kind == facts.Alias || slices.Contains(opaqueLines, b.Line(d.NameSpan.Start)),
		}
		if e.Parent != nil {
			e.Name = e.Parent.Name + "." + e.Name
		} else if d.Owner != 0 {
			e.Name = b.ownerName(d) + "." + e.Name
		}
		if d.Kind == facts.TypeAlias {
			e.bodies = append(r.otherSpelling(b, d), d.Body)
		}
		entries[id], c.Entries = e, append(c.Entries, e)
		c.offered[d.Key], c.offered[d.Owner] = true, true // a Go method offers its type
	}
	c.Reliances = append(c.Reliances, b.reliances(entries)...)
}

// ownerName names the type of a method that is declared outside it.
func (b *block) ownerName(method *facts.Decl) string {
	for id, name := range b.Names {
		if facts.MemberKey(0, name.Hash) == method.Owner {
			return b.Text(facts.NameID(id))
		}
	}
	return "?"
}

// Offers reports whether the contract lists the declaration with this key and name.
func (c *Contract) Offers(key uint64, name string) bool { return c.offered[key] || c.words[name] }

// OffersName is Offers for a top-level name.
func (c *Contract) OffersName(name string) bool { return c.Offers(topLevel(name), name) }

func topLevel(name string) uint64 { return facts.MemberKey(0, syntax.HashText(name)) }

// reader parses texts, one at a time.
type reader struct {
	parser  *syntax.Parser
	builder facts.Builder
}

func newReader() *reader { return &reader{parser: syntax.NewParser()} }

func (r *reader) extract(extension, text string) (parsed resolve.Source, err error) {
	defer func() {
		if cause := recover(); cause != nil { // as with code, our own fault costs one file, visibly
			err = fmt.Errorf("%v", cause)
		}
	}()
	language, dialect := analysis.DialectOf(extension)
	tree, err := r.parser.Parse(dialect.Grammar, []byte(text))
	if err != nil {
		return parsed, err
	}
	extracted, _ := dialect.Facts(&r.builder, tree)
	return resolve.Source{Path: extension, Lang: language, Facts: extracted}, nil
}

// otherSpelling hashes a TypeScript alias as if it had, or lacked, the word export.
func (r *reader) otherSpelling(b *block, alias *facts.Decl) []uint64 {
	if !b.Lang.ExportsOnly {
		return nil
	}
	text, exported := strings.CutPrefix(b.text[alias.Span.Start:alias.Span.End], "export")
	if !exported {
		text = "export " + text
	}
	if other, err := r.extract(b.Path, text); err == nil && len(other.Decls) > 1 {
		return []uint64{other.Decls[1].Body}
	}
	return nil
}
