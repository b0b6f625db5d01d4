package typescript

import (
	"regexp"
	"slices"

	typed "github.com/tree-sitter/tree-sitter-typescript/bindings/go"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

// componentDialect reads the script blocks of Vue and Svelte files, and nothing of their markup.
func componentDialect() *lang.Dialect {
	scripts := layout
	scripts.Prepare = keepScripts
	return &lang.Dialect{
		Name: "component", Extensions: []string{".vue", ".svelte"},
		Grammar: syntax.NewGrammar(typed.LanguageTypescript(), scripts), Extract: extractComponent,
	}
}

// A block starts its line, which one in a string or within markup does not. An attribute may hold a >, as a generic's does.
var (
	scriptBlock = regexp.MustCompile(`(?ims)<!--.*?-->|^[ \t]*<script((?:\s(?:"[^"]*"|'[^']*'|[^'">])*)?)>(.*?)(?:</script\s*>|\z)`)
	notScript   = regexp.MustCompile(`\btype=["'][^"']*(json|template)|/$`)
	typedBlock  = regexp.MustCompile(`<script[^>]*\blang=["']?ts`)
)

// keepScripts blanks all else, so that every position stays. What remains of a typed block's tag is the mark typedMark.
func keepScripts(text []byte) {
	blank := func(part []byte) {
		for i, b := range part {
			if b != '\n' && b != '\r' {
				part[i] = ' '
			}
		}
	}
	done := 0
	for _, found := range scriptBlock.FindAllSubmatchIndex(text, -1) {
		if start, end := found[4], found[5]; start >= 0 && !notScript.Match(text[found[2]:found[3]]) {
			isTyped := typedBlock.Match(text[found[0]:start])
			if blank(text[done:start]); isTyped {
				text[found[2]-1] = typedMark
			}
			done = end
		}
	}
	blank(text[done:])
}

// typedMark is an empty statement.
const typedMark = ';'

func extractComponent(b *facts.Builder, root syntax.Node) {
	extract(b, root, !root.Has("empty_statement"))
	// The compiler makes the component the default export, whatever the script says.
	name := b.NameOf("default")
	if !slices.ContainsFunc(b.Decls, func(d facts.Decl) bool { return d.Name == name && d.Owner == 0 }) {
		b.SetType(b.Declare(facts.Variable, name, b.None(), b.None(), exported|facts.Implicit), facts.Unknown)
	}
}
