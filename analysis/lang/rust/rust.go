// Package rust teaches Lintel Rust. It never runs cargo or a build script, and never expands a macro.
package rust

import (
	_ "embed"
	"path"
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-rust/bindings/go"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

//go:embed stubs.txtar
var stubs string

// Names that the extractor shares with the stubs and the resolver.
const (
	slice           = "Slice"
	constructor     = "constructor"
	primitivePrefix = "Primitive_"
	wrapped         = "Target"
)

// Language is Rust.
var Language = &lang.Language{
	Name: "rust",
	Dialects: []*lang.Dialect{{
		Name:       "rust",
		Extensions: []string{".rs"},
		Grammar: syntax.NewGrammar(grammar.Language(), syntax.Layout{
			Ignored:  []string{"line_comment", "block_comment", ","},
			Wrappers: []string{"parenthesized_expression"},
			Atoms:    []string{"raw_string_literal"},
		}),
		Extract:    extract,
		Unfinished: unfinished,
	}},
	Stubs:         stubs,
	IsManifest:    isManifest,
	CheckManifest: checkManifest,
	MaySupply:     maySupply,
	IsTest:        isTest,
	Scope:         func(file string, _ *facts.Facts) string { return file },
	Layout:        layout,
	NewLocator:    newLocator,
	Rules:         lang.Rules{Constructor: constructor, WrapsMember: wrapped, Extensions: true, InlineTests: true},
}

func isTest(file string) bool {
	base := path.Base(file)
	return base == "tests.rs" || strings.HasSuffix(base, "_tests.rs") || strings.Contains("/"+file, "/tests/") || strings.Contains("/"+file, "/benches/")
}
