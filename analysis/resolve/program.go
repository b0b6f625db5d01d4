// Package resolve works out what each reference in a project refers to, by
// evaluating the expressions in its facts. It is written once for every
// language. It never reads a file or parses one, stubs aside, and a Program
// never changes its answers.
package resolve

import (
	"sync"
	"sync/atomic"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
	"lintel/internal/source"
)

// Source is a parsed file.
type Source struct {
	Path   string
	Lang   *lang.Language
	IsTest bool
	*facts.Facts
}

// Unit is a source file placed in a program. Programs share the units that did not change.
type Unit struct {
	Source

	scope   uint64
	builds  uint64
	imports []located // by facts.Import
	stub    *scope    // set only for a language's stubs

	methods func() []facts.DeclID
	// Aliases lists the names that it imports or passes on.
	Aliases func() []facts.DeclID
}

// located is where an import leads.
type located struct {
	lang.Module
	key  uint64 // of its scope
	stub *scope
	file string // what the import depends on: the module's file, or that of the submodule it takes
}

// ImportedFile returns the project file that the unit's ith import depends on, or "".
func (u *Unit) ImportedFile(i int) string { return u.imports[i].file }

// BuiltWith reports whether some configuration compiles both files.
func (u *Unit) BuiltWith(other *Unit) bool {
	return u.builds&other.builds != 0 || u.builds == other.builds
}

// UsuallyBuiltWith reports whether other is compiled in the likeliest configuration that compiles u.
func (u *Unit) UsuallyBuiltWith(other *Unit) bool { return u.builds&-u.builds&other.builds != 0 }

// SharesScope reports whether the top-level names of both files are one namespace.
func (u *Unit) SharesScope(other *Unit) bool { return u.scope == other.scope }

// Program is one state of a project's code. The zero value is an empty one.
type Program struct {
	units     []*Unit                 // sorted by path
	positions map[string]int          // in units, by path
	links     []atomic.Pointer[Links] // by unit, filled in on demand
	scopes    map[uint64]*scope
	locators  map[*lang.Language]lang.Locator
	manifests map[string][]byte
	methods   *methodIndex
	holders   *holderIndex
	hosts     *hostIndex

	users       userIndex
	subtypes    sync.Map // Decl → []Decl
	globalsOnce sync.Once
	globals     map[uint64][]Decl // by name
	extensions  extensionIndex
	guessesOnce sync.Once
	guesses     map[uint64][]Use // by name
}

// Units returns the files, sorted by path.
func (p *Program) Units() []*Unit { return p.units }

// Unit returns the file at path, or nil.
func (p *Program) Unit(path string) *Unit {
	if i, found := p.Position(path); found {
		return p.units[i]
	}
	return nil
}

// Position returns where a file stands among Units.
func (p *Program) Position(path string) (i int, found bool) {
	i, found = p.positions[path]
	return i, found
}

func (p *Program) scopeOf(u *Unit) *scope {
	if u.stub != nil {
		return u.stub
	}
	return p.scopes[u.scope]
}

// Symbol identifies a declaration from one version of a project to the next.
// Overloads share one, as do twins built for different platforms.
type Symbol struct {
	scope, key uint64
	variant    facts.Flags
}

func (s Symbol) hash() uint64 { return syntax.Mix(s.scope, s.key) + uint64(s.variant) }

// Decl is a declaration in a unit. The zero value is none.
type Decl struct {
	Unit *Unit
	ID   facts.DeclID
}

// Facts returns what the file says of the declaration.
func (d Decl) Facts() *facts.Decl { return &d.Unit.Decls[d.ID] }

// Symbol returns the declaration's lasting identity.
func (d Decl) Symbol() Symbol {
	return Symbol{d.Unit.scope, d.Facts().Key, d.Facts().Flags & (facts.Static | facts.TypeOnly)}
}

// Name returns the declared name; for a file, its path.
func (d Decl) Name() string {
	if d.ID == 0 {
		return d.Unit.Path
	}
	return d.Unit.Text(d.Facts().Name)
}

func (d Decl) nameHash() uint64 { return d.Unit.Names[d.Facts().Name].Hash }

// NameSpan returns where the name stands; for a file, its first line of code.
func (d Decl) NameSpan() source.Span {
	if d.ID == 0 {
		return d.Unit.Anchor
	}
	return d.Facts().NameSpan
}

// Declarations returns every declaration of a symbol, by path and then position.
func (p *Program) Declarations(s Symbol) []Decl {
	var all []Decl
	for d := range p.scopes[s.scope].declared(s.key) {
		if d.Symbol() == s && d.Facts().Kind != facts.Alias {
			all = append(all, d)
		}
	}
	return all
}

// IsPassedOn reports whether the symbol's module has an import or re-export of that name.
func (p *Program) IsPassedOn(s Symbol) bool {
	_, found := p.scopes[s.scope].pick(s.key, nil, 0, func(d Decl) bool { return d.Facts().Kind == facts.Alias })
	return found
}

// Declaration returns the declaration of a symbol that a file would be built with.
func (p *Program) Declaration(s Symbol, from *Unit) (Decl, bool) {
	return p.scopes[s.scope].pick(s.key, from, from.builds, func(d Decl) bool { return d.Symbol() == s && d.Facts().Kind != facts.Alias })
}

// Owner returns the declaration that d is a member of, which in Go may be in another file.
func (p *Program) Owner(d Decl) (Decl, bool) {
	own := d.Facts()
	if own.Owner == 0 {
		return Decl{}, false
	}
	if block := (Decl{d.Unit, own.Parent}); block.Facts().Has(facts.Extension) {
		return p.extended(block)
	}
	if parent := (Decl{d.Unit, own.Parent}); parent.Facts().Key == own.Owner {
		return parent, true
	}
	if d.Unit.Lang.Includes {
		return p.includedOwner(d)
	}
	return p.scopeOf(d.Unit).pick(own.Owner, d.Unit, d.Unit.builds, func(Decl) bool { return true })
}

// QualifiedName returns a name with those of its owners, like Cart.Total.
func (p *Program) QualifiedName(d Decl) string {
	name := d.Name()
	for owner, found := p.Owner(d); found; owner, found = p.Owner(owner) {
		if owner.Facts().Kind == facts.TestCase {
			name = owner.Name() + " > " + name
		} else if owner.Name() != "" && !d.Facts().Has(facts.Global) {
			name = owner.Name() + "." + name
		}
		d = owner
	}
	return name
}

// Members returns what is declared directly in a type.
func (p *Program) Members(d Decl) []Decl {
	if d.Unit.Lang.Extensions && d.Facts().Kind.IsType() {
		return p.extendedMembers(d)
	}
	return p.scopeOf(d.Unit).membersOf(d.Facts().Key)
}
