// Package golang teaches Lintel Go. It never runs the go command.
package golang

import (
	_ "embed"
	"path"
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-go/bindings/go"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

//go:embed stubs.txtar
var stubs string

// The members of the stub that stands for slices, arrays, maps and channels.
const (
	collection    = "collection"
	keyMember     = "__key__"
	elementMember = "__element__"
)

// Language is Go.
var Language = &lang.Language{
	Name: "go",
	Dialects: []*lang.Dialect{{
		Name:       "go",
		Extensions: []string{".go"},
		Grammar: syntax.NewGrammar(grammar.Language(), syntax.Layout{
			Ignored:  []string{"comment", ",", ";", "(", ")", "\n", "\x00", ""},
			Wrappers: []string{"parenthesized_expression", "parenthesized_type"},
			Respell:  respell,
		}),
		Extract:    extract,
		Unfinished: unfinished,
	}},
	Stubs: stubs,
	Predeclared: lang.Set(strings.Fields(`any comparable append cap clear close complex copy delete imag len make
		max min new panic print println real recover`)),
	IsManifest:    func(file string) bool { return path.Base(file) == "go.mod" || path.Base(file) == "go.work" },
	CheckManifest: checkManifest,
	IsTest: func(file string) bool {
		return strings.HasSuffix(file, "_test.go") || strings.Contains("/"+file, "/testdata/")
	},
	Scope:      func(file string, f *facts.Facts) string { return packageScope(path.Dir(file), f.Text(f.Package)) },
	Builds:     builds,
	NewLocator: newLocator,
	Rules: lang.Rules{
		IndexMember: elementMember, KeyMember: keyMember, Sequence: collection,
		StarsAreLocal: true, ShallowestWins: true, Structural: true, CompleteStubs: true, CapitalsExport: true,
		Embedding: true, DefinedTypes: true, ExactTypes: true, SpreadsLast: true, TwinsAreBuilds: true,
	},
}

func packageScope(dir, name string) string { return dir + " " + name }
