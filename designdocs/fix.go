package designdocs

import (
	"fmt"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/designdocs/contract"
	"lintel/designdocs/design"
	"lintel/internal/finding"
)

// Fix is a change to a design that would clear a finding. It names a dependency to add,
// or a symbol on which the contract is to follow the code.
type Fix struct {
	Module, Dependency, Symbol string
	How                        How // only describes it
}

// How is what a fix does to a contract.
type How uint8

// The ways.
const (
	Adds How = iota
	Rewrites
	Removes
)

// Title says what a fix does.
func (f Fix) Title() string {
	if f.Dependency != "" {
		return fmt.Sprintf("Add %s to the dependencies of %s", f.Dependency, f.Module)
	}
	return fmt.Sprintf([...]string{
		Adds: "Add %s to the contract of %s", Rewrites: "Update %s in the contract of %s", Removes: "Remove %s from the contract of %s",
	}[f.How], f.Symbol, f.Module)
}

// FixFor returns the change that would clear a finding, if one would. Generated code follows its contract, and never the reverse.
func (s *Set) FixFor(f finding.Finding) (Fix, bool) {
	d := s.byModule[f.Module]
	switch symbol, _, isUse := strings.Cut(f.Subject, usedBy); {
	case d == nil || d.State == Invalid:
		return Fix{}, false
	case f.Code != finding.DesignContract:
		return Fix{Module: f.Module, Dependency: f.Subject}, f.Code == finding.DesignDependency
	case isUse:
		return Fix{Module: f.Module, Symbol: symbol}, true
	case d.Generated || d.contract == nil || d.contract.Entry(symbol) == nil:
		return Fix{}, false
	case strings.Contains(f.Message, lacking):
		return Fix{Module: f.Module, Symbol: symbol, How: Removes}, true
	default:
		return Fix{Module: f.Module, Symbol: symbol, How: Rewrites}, true
	}
}

// Fixes returns each fix that the findings ask for, once.
func (s *Set) Fixes(findings []finding.Finding) (fixes []Fix) {
	seen := map[Fix]bool{}
	for _, f := range findings {
		if fix, fixable := s.FixFor(f); fixable && !seen[fix] {
			seen[fix], fixes = true, append(fixes, fix)
		}
	}
	return fixes
}

// Amend returns a design with a fix made, and every other byte kept. read returns the text of a file of code.
func (s *Set) Amend(fix Fix, graph *analysis.Snapshot, read func(file string) ([]byte, error)) (Write, error) {
	d, err := s.designed(fix.Module)
	switch {
	case err != nil:
		return Write{}, err
	case d.State == Invalid, fix.Dependency == "" && d.contract == nil:
		return Write{}, fmt.Errorf("the design of %s cannot be changed until its contract can be read", d.Module)
	case fix.Dependency != "":
		text, err := d.document.AddDependency(fix.Dependency)
		return Write{d.File, text}, err
	}
	if d.contract.Entry(fix.Symbol) != nil {
		return s.revise(d, fix.Symbol, graph, read)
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
		if amended := parseDesign(d.File, text, nil, nil); amended.contract != nil && amended.contract.Offers(decls[0].Facts().Key, decls[0].Name()) {
			return Write{d.File, text}, nil
		}
	}
	return Write{}, fmt.Errorf("%s is laid out so that Lintel cannot add %s; add it yourself", d.File, fix.Symbol)
}

// revise takes the first way of changing an entry that mends it and spoils no other. One that holds is left as it is.
func (s *Set) revise(d *Design, name string, graph *analysis.Snapshot, read func(file string) ([]byte, error)) (Write, error) {
	own := slices.DeleteFunc(slices.Clone(graph.Units()), func(u *resolve.Unit) bool { return u.IsTest || s.Covering(u.Path) != d })
	verdict := d.contract.Check(graph, own)
	unmet, found := verdict.Unmet(name)
	if !found {
		return Write{d.File, d.Text}, nil
	}
	ways, err := d.contract.Revisions(d.document, verdict, unmet, graph, read)
	if err != nil {
		return Write{}, err
	}
	holding, failing := tally(verdict)
	for _, splices := range ways {
		text := d.document.Amend(splices...)
		if !design.SaysSomething(design.Parse(d.File, text).Contract) {
			text = d.document.Amend(d.document.Emptied()...)
		}
		amended := parseDesign(d.File, text, nil, nil)
		if amended.contract == nil {
			continue
		}
		if holds, fails := tally(amended.contract.Check(graph, own)); holds >= holding && fails < failing {
			return Write{d.File, text}, nil
		}
	}
	return Write{}, fmt.Errorf("%s is laid out so that Lintel cannot change %s; change it yourself", d.File, name)
}

func tally(v *contract.Verdict) (holding, failing int) {
	for _, m := range v.Matches {
		if !m.Holds() {
			failing++
		} else if !m.Entry.IsIncidental() {
			holding++
		}
	}
	return holding, failing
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
