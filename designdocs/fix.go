package designdocs

import (
	"fmt"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/designdocs/contract"
	"lintel/designdocs/design"
	"lintel/internal/finding"
)

// Fix is an addition to a design that would clear a finding. It names a dependency or a symbol.
type Fix struct{ Module, Dependency, Symbol string }

// FixFor returns the addition that would clear a finding, if one would.
func (s *Set) FixFor(f finding.Finding) (Fix, bool) {
	if d := s.byModule[f.Module]; d == nil || d.State == Invalid {
		return Fix{}, false
	}
	if symbol, _, isUse := strings.Cut(f.Subject, usedBy); isUse && f.Code == finding.DesignContract {
		return Fix{Module: f.Module, Symbol: symbol}, true
	}
	return Fix{Module: f.Module, Dependency: f.Subject}, f.Code == finding.DesignDependency
}

// Amend returns a design with a fix made, and every other byte kept. read returns the text of a file of code.
func (s *Set) Amend(fix Fix, graph *analysis.Snapshot, read func(file string) ([]byte, error)) (Write, error) {
	d, err := s.designed(fix.Module)
	switch {
	case err != nil:
		return Write{}, err
	case d.State == Invalid, fix.Dependency == "" && d.contract == nil:
		return Write{}, fmt.Errorf("the design of %s cannot be added to until its contract can be read", d.Module)
	case fix.Dependency != "":
		text, err := d.document.AddDependency(fix.Dependency)
		return Write{d.File, text}, err
	}
	decls := s.declarations(graph, d, fix.Symbol)
	fences, err := contract.Render(graph, decls, read)
	if err != nil {
		return Write{}, err
	}
	if len(fences) == 0 {
		return Write{}, fmt.Errorf("the code of %s has no %s to copy; write it in %s yourself", d.Module, fix.Symbol, d.File)
	}
	fence := fences[0]
	// Where a member does not fit into its type as that is written, the type is written a second time.
	for _, splices := range [][]design.Splice{
		d.contract.Extend(d.document, fence),
		{contract.Append(d.document, fence.Label, strings.Join(fence.Entries, "\n\n"))},
	} {
		text := d.document.Amend(splices...)
		if amended := parseDesign(d.File, text, nil); amended.contract != nil && amended.contract.Offers(decls[0].Facts().Key, decls[0].Name()) {
			return Write{d.File, text}, nil
		}
	}
	return Write{}, fmt.Errorf("%s is laid out so that Lintel cannot add %s; add it yourself", d.File, fix.Symbol)
}

// declarations finds a name, like Cart.Total, in a module's own code.
func (s *Set) declarations(graph *analysis.Snapshot, d *Design, name string) (decls []resolve.Decl) {
	for file := range s.ownFiles(graph, graph.Sources(), d) {
		u := graph.Unit(file)
		for id := 1; id < len(u.Decls); id++ {
			decl := resolve.Decl{Unit: u, ID: facts.DeclID(id)}
			if own := decl.Facts(); own.Kind != facts.Alias && !own.Has(facts.Local) && strings.HasSuffix(name, decl.Name()) && graph.QualifiedName(decl) == name {
				decls = append(decls, decl)
			}
		}
	}
	return decls
}
