// Package cfamily teaches Lintel C and C++, as one language, since they share
// headers. It never expands a macro, and reads every branch of a conditional.
package cfamily

import (
	_ "embed"
	"path"
	"regexp"

	c "github.com/tree-sitter/tree-sitter-c/bindings/go"
	cpp "github.com/tree-sitter/tree-sitter-cpp/bindings/go"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

//go:embed stubs.txtar
var stubs string

const (
	database    = "compile_commands.json"
	constructor = "(constructor)" // no identifier can be spelled so
	pointerType = "__pointer"     // the stub that stands for pointers, arrays and iterators
)

var layout = syntax.Layout{
	Ignored:  []string{"comment", ",", ";", "(", ")"},
	Wrappers: []string{"parenthesized_expression", "parenthesized_declarator"},
	Prepare:  func(text []byte) { preprocess(text, false) }, // the dialect bears on conditions, not on the text
}

var sourceFile = regexp.MustCompile(`(?i)\.c(?:c|pp|xx|\+\+)?$`)

var testFile = regexp.MustCompile(`(?:^|/)(?:(?:unit_?)?tests?/|test[-_][^/]*$)|(?:[-_.](?:unit)?test|[a-z]Test)s?\.\w+$`)

// Language is C and C++. A .h file is read as C++, whose grammar takes nearly all of C.
var Language = &lang.Language{
	Name: "c/c++",
	Dialects: []*lang.Dialect{{
		Name:       "cpp",
		Extensions: []string{".cc", ".cpp", ".cxx", ".c++", ".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tpp"},
		Grammar:    syntax.NewGrammar(cpp.Language(), layout),
		Extract:    func(b *facts.Builder, root syntax.Node) { extract(b, root, false) },
	}, {
		Name:       "c",
		Extensions: []string{".c"},
		Grammar:    syntax.NewGrammar(c.Language(), layout),
		Extract:    func(b *facts.Builder, root syntax.Node) { extract(b, root, true) },
	}},
	Stubs:         stubs,
	IsManifest:    func(file string) bool { return path.Base(file) == database },
	CheckManifest: checkDatabase,
	IgnoredManifests: []string{
		database, "build*/" + database, "build/*/" + database, "cmake-build-*/" + database, "out/" + database, "out/build/*/" + database,
	},
	IsHeader:   func(file string) bool { return !sourceFile.MatchString(file) },
	IsTest:     testFile.MatchString,
	Scope:      func(file string, _ *facts.Facts) string { return file },
	NewLocator: newLocator,
	Rules: lang.Rules{
		Constructor: constructor, CallMember: "operator()", IndexMember: "operator[]",
		DerefMember: "operator*", ArrowMember: "operator->", Pointer: pointerType,
		Includes: true, OpenClasses: true,
	},
}
