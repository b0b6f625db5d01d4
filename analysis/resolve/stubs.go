package resolve

import (
	"fmt"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/txtar"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

// dialect is a language made ready for the resolver.
type dialect struct {
	stubs    map[string]*scope // by import
	builtins *scope
	// extensions are those of the stubs.
	extensions extensionIndex
	// members are the names that the stubs give to members, which are too common to guess from.
	members map[uint64]bool

	constructor, dereference, call, index, key, get, await, sequence, wholeExport, defaultExport uint64
}

var dialects sync.Map // *lang.Language → func() *dialect

func dialectOf(language *lang.Language) *dialect {
	prepare, known := dialects.Load(language)
	if !known {
		prepare, _ = dialects.LoadOrStore(language, sync.OnceValue(func() *dialect { return newDialect(language) }))
	}
	return prepare.(func() *dialect)()
}

func newDialect(language *lang.Language) *dialect {
	hash := syntax.HashText
	d := &dialect{
		stubs: map[string]*scope{}, members: map[uint64]bool{},
		constructor: hash(language.Constructor), call: hash(language.CallMember), index: hash(language.IndexMember),
		key: hash(language.KeyMember), get: hash(language.GetMember), await: hash(language.AwaitMember), sequence: hash(language.Sequence),
		dereference: hash(language.WrapsMember),
		wholeExport: hash(language.WholeExport), defaultExport: hash("default"),
	}
	parser := syntax.NewParser()
	defer parser.Close()
	var units []*Unit
	for _, file := range txtar.Parse([]byte(language.Stubs)).Files {
		u := &Unit{Source: Source{Path: file.Name, Lang: language, Facts: mustExtract(parser, language, file)}, scope: hash(file.Name), builds: ^uint64(0)}
		u.stub = &scope{key: u.scope, units: []*Unit{u}}
		for spec := range strings.FieldsSeq(file.Name) {
			d.stubs[spec] = u.stub
		}
		for _, decl := range u.Decls {
			if decl.Owner != 0 {
				d.members[u.Names[decl.Name].Hash] = true
			}
		}
		units = append(units, u)
	}
	for _, u := range units {
		for _, imp := range u.Imports {
			u.imports = append(u.imports, located{stub: d.stubs[u.Text(imp.Spec)]})
		}
	}
	d.builtins = d.stubs["builtin"]
	return d
}

// mustExtract panics because stubs are part of this program, not input to it.
func mustExtract(parser *syntax.Parser, language *lang.Language, file txtar.File) *facts.Facts {
	tree, err := parser.Parse(language.Dialects[0].Grammar, file.Data)
	if err != nil || len(tree.Errors()) > 0 {
		panic(fmt.Sprintf("the %s stub %q does not parse", language.Name, file.Name))
	}
	extracted, _ := language.Dialects[0].Facts(&facts.Builder{}, tree)
	return extracted
}
