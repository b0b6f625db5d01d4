package project

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs/records"
	"lintel/internal/source"
)

// Brief is what someone should know before working on a module.
type Brief struct {
	Module     string             `json:"module"`
	Stability  analysis.Stability `json:"stability"`
	Files      []string           `json:"files"`
	Design     *BriefDesign       `json:"design"`  // nil if it has none
	MayUse     []BriefContract    `json:"may_use"` // by its design
	Uses       []Neighbour        `json:"uses"`    // by its code
	Dependents []Neighbour        `json:"dependents"`
	Decisions  []records.Decision `json:"decisions"`
	Skipped    []analysis.Skip    `json:"skipped,omitempty"`
}

// BriefDesign is a module's own design.
type BriefDesign struct {
	File     string `json:"file"`
	State    string `json:"state"`
	Obstacle string `json:"obstacle,omitempty"`
	Text     string `json:"text"`
}

// BriefContract is what another module offers.
type BriefContract struct {
	Module   string `json:"module"`
	State    string `json:"state"`
	Contract string `json:"contract,omitempty"`
}

// Neighbour is a module at the other end of some imports.
type Neighbour struct {
	Module    string             `json:"module"`
	Stability analysis.Stability `json:"stability"`
	Files     int                `json:"importing_files"`
}

// Brief describes a module, named by its id or by a path within it.
func (v *View) Brief(ctx context.Context, name string) (*Brief, error) {
	module, err := v.moduleNamed(name)
	if err != nil {
		return nil, err
	}
	if _, err := v.Graph.LinkAll(ctx); err != nil {
		return nil, err
	}
	log, err := v.DecisionLog()
	if err != nil {
		return nil, err
	}
	b := &Brief{
		Module: module.ID, Stability: module.Stability, MayUse: v.contractsFor(module.ID), Skipped: v.Graph.Skipped(),
		Files:     v.sourcesWhere(func(file string) bool { return v.Modules.Owner(file).ID == module.ID }),
		Decisions: append([]records.Decision{}, v.Governing(log, module.ID)...),
	}
	for i := range b.Decisions {
		b.Decisions[i].Row = "" // it repeats the other fields
	}
	if d := v.Designs.Design(module.ID); d != nil {
		b.Design = &BriefDesign{d.File, d.State.String(), d.Obstacle(), strings.ReplaceAll(string(source.TrimBOM(d.Text)), "\r\n", "\n")}
	}
	b.Uses, b.Dependents = v.neighbours(module.ID)
	return b, nil
}

func (v *View) moduleNamed(written string) (analysis.Module, error) {
	name, err := v.ModuleOrPath(written)
	if err != nil {
		return analysis.Module{}, err
	}
	if d := v.Designs.Design(name); d != nil && len(d.Paths) > 0 {
		return analysis.Module{ID: name, Stability: v.Modules.Owner(d.Paths[0]).Stability}, nil
	}
	sources := v.Graph.Sources()
	for _, matches := range []func(file string) bool{
		func(file string) bool { return v.Modules.Owner(file).ID == name },
		func(file string) bool { return file == name || path.Dir(file) == name },
	} {
		if i := slices.IndexFunc(sources, matches); i >= 0 {
			return v.Modules.Owner(sources[i]), nil
		}
	}
	if module := v.Modules.Owner(name); module.Declared {
		return module, nil
	}
	return analysis.Module{}, fmt.Errorf("%s is in no one module; name a module, or a file of its code", written)
}

// contractsFor lists the modules that a design allows, and then its own sub-modules.
func (v *View) contractsFor(module string) []BriefContract {
	ids, contracts := v.Designs.Allowed(module), []BriefContract{}
	for _, d := range v.Designs.Designs() {
		if strings.HasPrefix(d.Module, module+"/") && !slices.Contains(ids, d.Module) {
			ids = append(ids, d.Module)
		}
	}
	for _, id := range ids {
		if d := v.Designs.Design(id); d != nil {
			contracts = append(contracts, BriefContract{id, d.State.String(), d.Contract})
		} else {
			contracts = append(contracts, BriefContract{Module: id, State: "no design"})
		}
	}
	return contracts
}

// neighbours follows the imports of product code out of a module and into it, the busiest first.
func (v *View) neighbours(module string) (uses, dependents []Neighbour) {
	out, in := map[string]Neighbour{}, map[string]Neighbour{}
	count := func(into map[string]Neighbour, m analysis.Module) {
		into[m.ID] = Neighbour{m.ID, m.Stability, into[m.ID].Files + 1}
	}
	for _, file := range v.sourcesWhere(func(string) bool { return true }) {
		from := v.Modules.Owner(file)
		seen := map[string]bool{from.ID: true}
		for _, imported := range v.Graph.Imports(file) {
			to := v.Modules.Owner(imported.Target)
			switch {
			case seen[to.ID]:
			case from.ID == module:
				count(out, to)
			case to.ID == module:
				count(in, from)
			}
			seen[to.ID] = true
		}
	}
	sorted := func(byID map[string]Neighbour) []Neighbour {
		list := slices.AppendSeq([]Neighbour{}, maps.Values(byID))
		slices.SortFunc(list, func(a, b Neighbour) int { return cmp.Or(b.Files-a.Files, cmp.Compare(a.Module, b.Module)) })
		return list
	}
	return sorted(out), sorted(in)
}
