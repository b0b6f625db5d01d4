// Package lang is the contract between a language and the shared resolver. It
// never names a particular language.
package lang

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// Language is all that is particular to one language.
type Language struct {
	Name     string
	Dialects []*Dialect
	// Stubs describes, as a txtar archive in the first dialect, the built-in
	// and library types that project values pass through. Each file is named
	// for the imports it answers, separated by spaces; "builtin" is always in scope.
	Stubs string
	// Predeclared are the names in scope everywhere that the stubs leave out.
	Predeclared map[string]bool

	IsManifest func(path string) bool
	// IgnoredManifests are patterns, from the root, for manifests that count even where git ignores them.
	IgnoredManifests []string
	// IsHeader says which files are written to be included, where the rule Includes holds.
	IsHeader func(path string) bool
	// CheckManifest says why a manifest cannot be read. What can be read of it still counts.
	CheckManifest func(path string, text []byte) error
	// AbridgeManifest returns all that need be kept of a manifest. Nil keeps it whole.
	AbridgeManifest func(path string, text []byte) []byte
	// MaySupply reports whether a change of the manifests may bring a package's class, or the module of a file, from outside this language's sources.
	MaySupply func(before, after map[string][]byte, pkg, class string) bool
	IsTest    func(path string) bool
	// Scope names the set of files whose top-level names are one namespace.
	Scope func(path string, f *facts.Facts) string
	// Builds says in which configurations a file is compiled, one bit each, the
	// most likely lowest. Nil means that every file always is.
	Builds func(path string, f *facts.Facts) uint64
	// NewLocator prepares to resolve imports in one state of the project.
	NewLocator func(Project) Locator
	// Layout hashes what the locator reads in a file's facts. Nil means that Scope says it all.
	Layout func(f *facts.Facts) uint64
	// FixtureScopes lists where a file's fixtures come from, nearest first.
	FixtureScopes func(path string) []string

	Rules
}

// Dialect is a grammar and the files written in it.
type Dialect struct {
	Name       string
	Extensions []string
	Grammar    *syntax.Grammar
	Extract    func(*facts.Builder, syntax.Node)
	// Unfinished, if set, reports whether code that parses is still half typed. It is given the nodes from the root to the token before the cursor.
	Unfinished func(around []syntax.Node) bool
}

// Rules are a language's answers to the questions that the resolver asks.
type Rules struct {
	Constructor string // the member that runs when a class is called
	CallMember  string // the member that runs when an instance is called
	IndexMember string // the member that gives a collection's element
	DerefMember string // the member that gives what a class points at
	ArrowMember string // the member that gives the pointer whose members a class lends
	Pointer     string // the built-in type of a pointer
	KeyMember   string // the member that gives the first variable of a range
	GetMember   string // the member that gives the value of a field which holds its type
	AwaitMember string // the member that gives an awaited value
	WrapsMember string // the associated type whose members a value has too
	Sequence    string // the built-in type whose members a tuple has
	WholeExport string // the export that stands for the module itself

	RootType  string // the built-in type that all but primitives inherit from
	BoxMember string // the member that gives a primitive's class, and that class's primitive

	ChoosesOverloads bool // the types of a call's arguments choose among own and inherited methods
	SplitPackages    bool // a package spans folders, and Submodule finds the one that declares a name

	ExportsOnly      bool // other modules see only what is marked exported
	StarsAreLocal    bool // a star import brings names into the importing file
	StarsAreExported bool // a star import passes names on to the file's importers
	Includes         bool // a file sees all that it includes, a definition may stand apart from its prototype, and arguments convert
	Submodules       bool // a module's members include the modules below it
	StaticsApart     bool // a class and its instances have separate members
	ShallowestWins   bool // inherited members are found breadth first
	SharedBasesLast  bool // a base is searched only after all that inherit from it
	Ambient          bool // a file can declare names for every other
	Structural       bool // a type implements every interface whose methods it has
	Embedding        bool // a struct gains members only by embedding a field, and its own hide them and override nothing
	DefinedTypes     bool // a named type is a struct or is defined as another, always states its type parameters, and is never held in a variable
	ExactTypes       bool // no type is computed, and a value of one, even a function's, passes for no other that is written differently
	SpreadsLast      bool // a slice spreads only into the variadic parameter, after all the others
	TwinsAreBuilds   bool // declarations of one name are for different builds, and never overloads
	AnyIndexIsMember bool // x.name falls back to IndexMember
	CompleteStubs    bool // a stub lists every member of its type
	CapitalsExport   bool // a name that starts in lower case is private to its package
	Extensions       bool // modules form a tree, and a type gets its methods from blocks anywhere in it
	InlineTests      bool // tests stand in the files that they test
	OpenClasses      bool // a value may well be of a subclass that has more members
}

// Project is what a locator may know.
type Project struct {
	Sources   []Source          // this language's, sorted by path
	Manifests map[string][]byte // by path
}

// Source is one file of a Project.
type Source struct {
	Path  string
	Facts *facts.Facts
}

// Locator finds what an import names. It must be safe for concurrent use.
type Locator interface {
	// Locate resolves spec, written in the file from.
	Locate(from, spec string) Module
	// Submodule finds a module directly below a located one.
	Submodule(parent Module, name string) (Module, bool)
}

// Flat supplies Submodule for languages that have none.
type Flat struct{}

// Submodule finds nothing.
func (Flat) Submodule(Module, string) (Module, bool) { return Module{}, false }

// Module is where an import leads.
type Module struct {
	Place Place
	Scope string // for InProject
	File  string // the file that stands for it, if it has one
	Name  string // what the module calls itself, where it does
	Inner string // the nested modules of File that lead to it, separated by spaces
}

// Place says whether a module is project code.
type Place uint8

// The places.
const (
	Outside   Place = iota
	InProject       // it may have no file, like a Python namespace package
	Absent          // it could only be project code, and is not there
)

// Set makes a set of the words in a list.
func Set(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

// Facts extracts a tree's facts, and returns their stored form too. Any further passes run after the dialect's own.
func (d *Dialect) Facts(b *facts.Builder, tree *syntax.Tree, further ...func()) (*facts.Facts, []byte) {
	b.Start(tree)
	d.Extract(b, tree.Root())
	for _, pass := range further {
		pass()
	}
	return b.Finish()
}

// SharedPrefix measures what two paths have in common at their start, as far as a part of a name: cart.test.js is nearer to cart.js than to tax.js.
func SharedPrefix(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

// SharedFolders counts the leading folders that two paths have in common.
func SharedFolders(a, b string) int { return strings.Count(a[:SharedPrefix(a, b)], "/") }

// Nearest returns the entry for the innermost folder that holds file. The root folder is ".".
func Nearest[V any](byFolder map[string]V, file string) (value V, found bool) {
	for cut := strings.LastIndexByte(file, '/'); cut >= 0; cut = strings.LastIndexByte(file, '/') {
		file = file[:cut]
		if value, found = byFolder[file]; found {
			return value, true
		}
	}
	value, found = byFolder["."]
	return value, found
}
