package project

import (
	"context"
	"maps"
	"path"
	"slices"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/finding"
	"lintel/internal/parallel"
)

// ModuleNode is a module in the tree that their ids form.
type ModuleNode struct {
	ID        string
	Stability analysis.Stability // the highest of its files; empty if it has none
	Design    *designdocs.Design // nil if it has none
	Stale     bool
	Files     []string // the product's first
	Findings  int      // those that fail a check, in its code or design
	Children  []*ModuleNode
}

// ModuleTree returns the outermost modules, by id. One with neither code nor design only groups its children.
func (v *View) ModuleTree(ctx context.Context) ([]*ModuleNode, error) {
	findings, err := v.Findings(ctx)
	if err != nil {
		return nil, err
	}
	byID := map[string]*ModuleNode{}
	node := func(id string) *ModuleNode {
		for around := id; byID[around] == nil && around != "." && around != "/"; around = path.Dir(around) {
			byID[around] = &ModuleNode{ID: around}
		}
		if byID[id] == nil { // as an invalid design may have it
			return &ModuleNode{}
		}
		return byID[id]
	}
	for _, d := range v.Designs.Designs() {
		if n := node(d.Module); len(d.Paths) > 0 {
			n.Design, n.Stability = d, v.Modules.Owner(d.Paths[0]).Stability
		} else {
			n.Design = d
		}
	}
	stabilities := []analysis.Stability{"", analysis.Volatile, analysis.Stable, analysis.Critical}
	files := v.Graph.Sources()
	owners, isProduct := make([]analysis.Module, len(files)), make([]bool, len(files))
	parallel.Each(len(files), func(i int) {
		owners[i], isProduct[i] = v.Modules.Owner(files[i]), v.Graph.Role(files[i]) == analysis.Product
	})
	for _, product := range []bool{true, false} {
		for i, owner := range owners {
			if isProduct[i] != product {
				continue
			}
			n := node(owner.ID)
			if n.Files = append(n.Files, files[i]); slices.Index(stabilities, owner.Stability) > slices.Index(stabilities, n.Stability) {
				n.Stability = owner.Stability
			}
		}
	}
	var last string
	var n *ModuleNode
	for _, f := range findings {
		if f.At.File != last { // they come by file
			last, n = f.At.File, byID[v.Modules.Owner(f.At.File).ID]
			if d := v.Designs.DesignAt(last); d != nil {
				n = byID[d.Module]
			}
		}
		if n != nil && f.Fails() {
			n.Findings++
			n.Stale = n.Stale || f.Code == finding.DesignStale
		}
	}
	var outermost []*ModuleNode
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		if parent := byID[path.Dir(id)]; parent != nil {
			parent.Children = append(parent.Children, byID[id])
		} else {
			outermost = append(outermost, byID[id])
		}
	}
	return outermost, nil
}
