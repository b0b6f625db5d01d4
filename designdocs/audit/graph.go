package audit

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"lintel/designdocs/projectgraph"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// graph is a project graph, with the faults that its reader forgives.
type graph struct {
	*projectgraph.Graph
	faults []Finding // a Severity of "" is as grave as the project is strict
}

var relationTypes = strings.Fields(`depends_on references indexes extends demonstrates tests maps_to exposes calls routes mounts
	validates import reference read write config reads writes uses validates_against implements`)

func loadGraph(files fs.FS) *graph {
	g := &graph{Graph: projectgraph.Load(files)}
	if g.Graph == nil {
		return nil
	}
	for _, problem := range g.Problems {
		g.fault(Fail, problem.At, "%s", problem.Message)
	}
	if len(g.Problems) == 0 {
		g.checkKeys(yamlfile.Parse(projectgraph.File, g.Text).Root)
		g.checkEntries()
	}
	slices.SortStableFunc(g.faults, func(a, b Finding) int { return cmp.Compare(a.At.Start.Line, b.At.Start.Line) })
	return g
}

func (g *graph) fault(severity Status, at source.Location, format string, args ...any) {
	g.faults = append(g.faults, Finding{at, severity, fmt.Sprintf(format, args...)})
}

func (g *graph) checkKeys(root yamlfile.Value) {
	hasStructure := false
	for _, top := range root.Entries() {
		switch top.Name {
		case "structure":
			hasStructure = !top.Value.Empty()
		case "relations":
			if top.Value.Empty() {
				g.fault(Warn, top.Key.At(), "relations is null; write [] if there are none")
			}
			for _, relation := range top.Value.List() {
				g.checkFields(relation)
			}
		case "evolution":
		default:
			g.fault(Warn, top.Key.At(), "%s is not structure, relations or evolution, so nothing reads it", top.Name)
		}
	}
	if !hasStructure {
		g.fault(Fail, whole(projectgraph.File), "the graph has no structure; run `lintel sync`")
	}
}

// checkFields goes by keys, since an end may be written as empty text.
func (g *graph) checkFields(relation yamlfile.Value) {
	fields := relation.Entries()
	for _, name := range []string{"from", "to", "type"} {
		if !slices.ContainsFunc(fields, func(field yamlfile.Entry) bool { return field.Name == name }) {
			g.fault(Fail, relation.At(), "this relation has no %s", name)
		}
	}
}

func (g *graph) checkEntries() {
	for _, path := range g.paths() {
		entry := g.Structure[path]
		if entry.Type == "" {
			g.fault("", entry.At, "%s has no type, such as package", path)
		}
		if entry.Description == "" && len(entry.Children) == 0 {
			g.fault(Warn, entry.At, "%s has neither a description nor children", path)
		}
	}
	for _, relation := range g.Relations {
		if relation.Type != "" && !slices.Contains(relationTypes, relation.Type) {
			g.fault(Warn, relation.At, "%s is not a known type of relation, such as depends_on, calls or tests", relation.Type)
		}
	}
}

// paths lists the keys of the structure, sorted; a nil graph has none.
func (g *graph) paths() []string {
	if g == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(g.Structure))
}

func (c *checker) graphSchema() {
	if c.graph == nil {
		c.lacks(projectgraph.File, "run `lintel sync`")
		return
	}
	for _, f := range c.graph.faults {
		c.report(cmp.Or(f.Severity, c.strictness()), f.At, "%s", f.Issue)
	}
}
