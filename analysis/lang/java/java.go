// Package java teaches Lintel Java. It never runs javac, Maven or Gradle, and reads no jar.
package java

import (
	_ "embed"
	"regexp"
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-java/bindings/go"

	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

//go:embed stubs.txtar
var stubs string

// Names that the stubs and the extractor share. A field or member type is keyed
// with a leading dot, since a method may have the same name.
const (
	constructor   = "new"
	callMember    = "()"
	itemMember    = ".$item"
	operandMember = ".$operand"
	arrayType     = "$array"
	rootType      = "Object"
)

// Language is Java.
var Language = &lang.Language{
	Name: "java",
	Dialects: []*lang.Dialect{{
		Name:       "java",
		Extensions: []string{".java"},
		Grammar: syntax.NewGrammar(grammar.Language(), syntax.Layout{
			Ignored:  []string{"line_comment", "block_comment", ",", ";", "(", ")"},
			Wrappers: []string{"parenthesized_expression"},
		}),
		Extract: extract,
	}},
	Stubs:           stubs,
	IsManifest:      isManifest,
	CheckManifest:   checkManifest,
	AbridgeManifest: abridge,
	MaySupply:       maySupply,
	IsTest:          isTest,
	Scope:           scopeOf,
	NewLocator:      newLocator,
	Rules: lang.Rules{
		Constructor: constructor, CallMember: callMember, IndexMember: itemMember, Sequence: arrayType,
		RootType: rootType, BoxMember: ".$box",
		ChoosesOverloads: true, SplitPackages: true, SharedBasesLast: true, CompleteStubs: true,
	},
}

var testPath = regexp.MustCompile(`(^|/)(src/(it|test\w*|\w+Tests?)|tests?|javatests)/|(Tests?|[a-z]IT)\.java$`)

func isTest(file string) bool {
	return !strings.Contains("/"+file, "/src/main/") && testPath.MatchString(file)
}
