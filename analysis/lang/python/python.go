// Package python teaches Lintel Python. It never runs an interpreter or looks into an environment.
package python

import (
	_ "embed"
	"path"
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-python/bindings/go"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

//go:embed stubs.txtar
var stubs string

// Language is Python.
var Language = &lang.Language{
	Name: "python",
	Dialects: []*lang.Dialect{{
		Name:       "py",
		Extensions: []string{".py", ".pyi"},
		Grammar: syntax.NewGrammar(grammar.Language(), syntax.Layout{
			Ignored:   []string{"comment", "line_continuation", ",", ";", "(", ")", "string_start", "string_end"},
			Wrappers:  []string{"parenthesized_expression", "type"},
			Atoms:     []string{"string_content"},
			Synonyms:  map[string]string{"expression_list": "tuple", "pattern_list": "tuple_pattern"},
			Docstring: "expression_statement",
		}),
		Extract:    extract,
		Unfinished: unfinished,
	}},
	Stubs:         stubs,
	Predeclared:   predeclared,
	IsManifest:    isManifest,
	CheckManifest: checkManifest,
	IsTest:        isTest,
	Scope:         func(file string, _ *facts.Facts) string { return stem(file) },
	NewLocator:    newLocator,
	FixtureScopes: fixtureScopes,
	Rules: lang.Rules{
		Constructor: "__init__", CallMember: "__call__", IndexMember: "__getitem__", GetMember: "__get__",
		AwaitMember: "__awaited__", Sequence: "Sequence",
		StarsAreLocal: true, StarsAreExported: true, Submodules: true, OpenClasses: true, SharedBasesLast: true,
	},
}

func isManifest(file string) bool {
	return path.Base(file) == "pyproject.toml" || path.Base(file) == "setup.cfg"
}

func isTest(file string) bool {
	name := path.Base(stem(file))
	return strings.HasPrefix(name, "test_") || strings.HasSuffix(name, "_test") || name == "conftest" || name == "tests" || inTests(file)
}

func inTests(file string) bool {
	for _, mark := range []string{"/tests/", "/test/", "_tests/", "/e2e/"} {
		if strings.Contains("/"+file, mark) {
			return true
		}
	}
	return strings.Contains("/"+file[:strings.LastIndexByte(file, '/')+1], "/tests_")
}

// stem names a module by its path: a/b.py, a/b.pyi and a/b/__init__.py are all a/b.
func stem(file string) string {
	name := strings.TrimSuffix(file, path.Ext(file))
	if path.Base(name) == "__init__" {
		return path.Dir(name)
	}
	return name
}

func fixtureScopes(file string) []string {
	scopes := []string{stem(file)}
	for dir := file; dir != "."; {
		dir = path.Dir(dir)
		if conftest := path.Join(dir, "conftest"); conftest != scopes[0] {
			scopes = append(scopes, conftest)
		}
	}
	return scopes
}
