package project

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/design"
	"lintel/internal/finding"
	"lintel/internal/project/projectmap"
)

// Map returns the project's modules and their dependencies, with the current ripple.
func (v *View) Map(ctx context.Context) (*projectmap.Map, error) {
	if _, err := v.Graph.LinkAll(ctx); err != nil {
		return nil, err
	}
	tree, err := v.ModuleTree(ctx)
	if err != nil {
		return nil, err
	}
	findings, err := v.Findings(ctx)
	if err != nil {
		return nil, err
	}
	standing, err := v.Standing(ctx)
	if err != nil {
		return nil, err
	}
	report, err := v.Ripple(ctx)
	if err != nil {
		return nil, err
	}
	modules := v.mapModules([]projectmap.Module{}, tree, v.problemsByModule(findings))
	slices.SortFunc(modules, func(a, b projectmap.Module) int { return cmp.Compare(a.ID, b.ID) })
	return &projectmap.Map{
		Name: filepath.Base(v.Repo.Root), Modules: modules, Skipped: report.Skipped,
		Dependencies: v.mapDependencies(modules, standing, findings),
		Ripple:       projectmap.Ripple{Summary: report.Summary(), Changes: report.Changes, Direct: report.Direct, Indirect: report.Indirect},
	}, nil
}

func (v *View) problemsByModule(findings []finding.Finding) map[string][]projectmap.Problem {
	problems := map[string][]projectmap.Problem{}
	for _, f := range findings {
		id := v.Modules.Owner(f.At.File).ID
		if d := v.Designs.DesignAt(f.At.File); d != nil {
			id = d.Module
		}
		if f.Fails() {
			problems[id] = append(problems[id], projectmap.Problem{File: f.At.File, Line: f.At.Start.Line + 1, Message: f.Message})
		}
	}
	return problems
}

// mapModules appends the nodes of a tree, less those that only group others and the designs of the whole project.
func (v *View) mapModules(modules []projectmap.Module, tree []*ModuleNode, problems map[string][]projectmap.Problem) []projectmap.Module {
	for _, node := range tree {
		modules = v.mapModules(modules, node.Children, problems)
		m := projectmap.Module{
			ID: node.ID, Stability: cmp.Or(node.Stability, analysis.Stable), State: projectmap.NoDesign,
			Files: []projectmap.File{}, Problems: problems[node.ID],
		}
		if d := node.Design; d != nil && d.Kind == design.Module {
			if m.State, m.Design = d.State.String(), d.File; node.Stale && d.State == designdocs.Approved {
				m.State = "stale"
			}
		}
		for _, file := range node.Files {
			m.Files = append(m.Files, v.mapFile(file, node.ID))
		}
		if m.Design != "" || len(m.Files) > 0 {
			modules = append(modules, m)
		}
	}
	return modules
}

var roleNames = map[analysis.Role]string{analysis.Test: "test", analysis.Vendored: "vendored", analysis.Generated: "generated"}

func (v *View) mapFile(path, module string) projectmap.File {
	file := projectmap.File{Path: path, Role: roleNames[v.Graph.Role(path)], Imports: map[string]int{}}
	if file.Role != "" {
		return file
	}
	for _, imported := range v.Graph.Imports(path) {
		if to := v.Modules.Owner(imported.Target).ID; to != module && file.Imports[to] == 0 {
			file.Imports[to] = imported.At.Start.Line + 1
		}
	}
	return file
}

// mapDependencies takes its verdicts from the gate: standing is all that it objects to, findings what the baseline lets through.
func (v *View) mapDependencies(modules []projectmap.Module, standing, findings []finding.Finding) []projectmap.Dependency {
	type pair struct{ from, to string }
	known, files := map[string]bool{}, map[pair]int{}
	for _, m := range modules {
		known[m.ID] = true
		if d := v.Designs.Design(m.ID); d != nil {
			for _, to := range d.DependsOn {
				files[pair{m.ID, to}] = 0
			}
		}
		for _, file := range m.Files {
			for to := range file.Imports {
				files[pair{m.ID, to}]++
			}
		}
	}
	requests := v.mapServices(modules)
	for p := range requests {
		if known[p[0]] {
			files[pair{p[0], p[1]}] += 0 // drawn, though no file imports it
		}
	}
	byPair := map[pair]projectmap.Dependency{}
	for p, count := range files {
		if known[p.to] && p.from != p.to {
			byPair[p] = projectmap.Dependency{From: p.from, To: p.to, Files: count, Requests: requests[[2]string{p.from, p.to}], Verdict: projectmap.Allowed}
		}
	}
	judge := func(findings []finding.Finding, code finding.Code, verdict projectmap.Verdict) {
		for _, f := range findings {
			if d, drawn := byPair[pair{f.Module, f.Subject}]; drawn && f.Code == code {
				d.Verdict, d.Reason = verdict, f.Message
				byPair[pair{d.From, d.To}] = d
			}
		}
	}
	// The gravest verdict comes last, and stays.
	judge(standing, finding.DesignCycle, projectmap.Accepted)
	judge(standing, finding.DesignDependency, projectmap.Accepted)
	judge(findings, finding.DesignCycle, projectmap.InRing)
	judge(findings, finding.DesignDependency, projectmap.Forbidden)
	dependencies := slices.AppendSeq([]projectmap.Dependency{}, maps.Values(byPair))
	slices.SortFunc(dependencies, func(a, b projectmap.Dependency) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	return dependencies
}
