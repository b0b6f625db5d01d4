package agents

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/designdocs"
	"lintel/designdocs/contract"
	"lintel/designdocs/design"
	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/ripple"
)

// owns reports whether file is a module's own, and not one of its sub-modules'.
func owns(view *project.View, module, file string) bool {
	owner := view.Modules.Owner(file)
	return owner.Declared && owner.ID == module
}

func filesOf(view *project.View, module string, role analysis.Role) []string {
	return slices.DeleteFunc(slices.Clone(view.Graph.Sources()), func(file string) bool { return !owns(view, module, file) || view.Graph.Role(file) != role })
}

func isWithin(module, parent string) bool { return strings.HasPrefix(module, parent+"/") }

func moduleDesigns(view *project.View) []*designdocs.Design {
	return slices.DeleteFunc(slices.Clone(view.Designs.Designs()), func(d *designdocs.Design) bool { return d.Kind != design.Module })
}

func designsOf(view *project.View, modules []string) (designs []*designdocs.Design) {
	for _, module := range modules {
		if d := view.Designs.Design(module); d != nil {
			designs = append(designs, d)
		}
	}
	return designs
}

func subModules(view *project.View, module string) (ids []string) {
	for _, d := range moduleDesigns(view) {
		if isWithin(d.Module, module) {
			ids = append(ids, d.Module)
		}
	}
	return ids
}

// prerequisites lists the modules that are built before one: those that it may use, its sub-modules, and theirs.
func prerequisites(view *project.View, module string) map[string]bool {
	found := map[string]bool{}
	for next := []string{module}; len(next) > 0; next = next[1:] {
		for _, other := range slices.Concat(view.Designs.Allowed(next[0]), subModules(view, next[0])) {
			if !found[other] {
				found[other], next = true, append(next, other)
			}
		}
	}
	return found
}

// inOrder sorts modules so that each follows its prerequisites, and drops repeats.
func inOrder(view *project.View, modules []string) []string {
	depth := map[string]int{} // what a module needs includes all that those need
	for _, module := range modules {
		depth[module] = len(prerequisites(view, module))
	}
	return slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(depth))), func(a, b string) int { return depth[a] - depth[b] })
}

// contractMatches holds a module's code against its contract, whatever the baseline accepts.
func contractMatches(view *project.View, module string) []contract.Match {
	d := view.Designs.Design(module)
	if d == nil {
		return nil
	}
	var units []*resolve.Unit
	for _, file := range slices.Concat(filesOf(view, module, analysis.Product), filesOf(view, module, analysis.Generated)) {
		units = append(units, view.Graph.Unit(file))
	}
	document := design.Parse(d.File, d.Text)
	return contract.Parse(d.File, document.Blocks, document.Contract).Check(view.Graph, units).Matches
}

// reachedBy finds the other modules whose code uses what a module's contract now gives in another form,
// or no longer gives, and says for each what that is. It compares the contract with the module's present code.
func reachedBy(ctx context.Context, view *project.View, module string) (map[string]string, error) {
	reached := map[string]string{}
	reach := func(file, name string) {
		if user := view.Modules.Owner(file).ID; user != module && reached[user] == "" && view.Designs.DesignAt(file) == nil {
			reached[user] = fmt.Sprintf("uses %s, which changes in the contract of %s", name, module)
		}
	}
	findings, err := view.Findings(ctx)
	for _, f := range findings {
		if f.Code == finding.DesignContract && f.Module == module {
			name, _, _ := strings.Cut(f.Subject, " ")
			reach(f.At.File, name)
		}
	}
	eachUnsettledUse(view, module, reach)
	return reached, err
}

// eachUnsettledUse visits the files that use or implement a declaration which has yet to follow its entry in the module's contract.
func eachUnsettledUse(view *project.View, module string, visit func(file, entry string)) {
	decls := map[*contract.Entry]resolve.Decl{}
	for _, m := range contractMatches(view, module) {
		decls[m.Entry] = m.Decl
		changed := m.Decl
		if parent := decls[m.Entry.Parent]; changed.Unit == nil && parent.Unit != nil && parent.Facts().Kind == facts.Interface {
			changed = parent // a new method is no concern of a class's users, but is of an interface's
		}
		if !m.Holds() && changed.Unit != nil {
			for _, use := range ripple.UsesOf(view.Graph, changed) {
				visit(use.File, m.Entry.Name)
			}
			for _, implementation := range view.Graph.Implementations(changed) {
				visit(implementation.Unit.Path, m.Entry.Name)
			}
		}
	}
}

// unmetContract objects to each entry of a module's contract that its code lacks, contradicts or only pretends to provide.
func (e *Engine) unmetContract(ctx context.Context, module string, evidence Evidence) (problems []string, err error) {
	texts := map[string][]byte{}
	for _, change := range evidence.Changes {
		if texts[change.Path], err = e.Objects.Text(ctx, change.Path, change.To); err != nil {
			return nil, err
		}
	}
	for _, m := range contractMatches(evidence.After, module) {
		switch {
		case !m.Holds():
			problems = append(problems, plain.Text(m.Entry.Name)+" is not as the contract gives it")
		case m.Decl.Unit != nil:
			for _, decl := range append(evidence.After.Graph.Definitions(m.Decl), m.Decl) {
				if isStub(evidence.After.Graph, decl, texts[decl.Unit.Path]) {
					problems = append(problems, plain.Text(fmt.Sprintf("%s in %s is a stub; write its body", m.Entry.Name, decl.Unit.Path)))
				}
			}
		}
	}
	return problems, nil
}
