package layout

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/projectgraph"
	"lintel/internal/yamlfile"
)

// Sync returns the project graph, new or not, brought up to date with the code and the designs.
func Sync(project fs.FS, code *analysis.Snapshot, designs *designdocs.Set, prune bool) (projectgraph.Synced, error) {
	graph := cmp.Or(projectgraph.Load(project), &projectgraph.Graph{})
	if len(graph.Problems) > 0 {
		return projectgraph.Synced{}, yamlfile.Failure(graph.Problems[0])
	}
	s := &surveyor{code: code, designs: designs, structure: graph.Structure, nodes: map[string]string{}}
	s.Survey = projectgraph.Survey{Holds: s.holds, Children: func(folder string) []string { return Children(code, folder) }, Exists: func(name string) bool {
		_, err := fs.Stat(project, name)
		return !yamlfile.Absent(err)
	}}
	for key := range s.structure {
		if designs.Covering(key) == nil {
			s.nodes[key] = key
		}
	}
	for _, d := range designs.Designs() {
		for _, claimed := range d.Paths {
			s.nodes[claimed] = d.Paths[0]
			s.add(claimed, func() string { return Summary(d.Responsibility) })
		}
	}
	for _, m := range Propose(code, nil).Less(code, func(_ Module, file string) bool { return designs.Covering(file) != nil }) {
		// What the graph already treats as one module is not divided further.
		if around, _ := analysis.Nearest(s.structure, m.Paths[0]); around == "" || m.Within != "" && len(around) <= len(m.Within) {
			for _, claimed := range m.Paths {
				if s.add(claimed, func() string { return Documented(project, code, m) }) {
					s.nodes[claimed] = claimed
				}
			}
		}
	}
	s.relate()
	return projectgraph.Sync(graph.Text, s.Survey, prune)
}

type surveyor struct {
	projectgraph.Survey
	code      *analysis.Snapshot
	designs   *designdocs.Set
	structure map[string]*projectgraph.Entry
	nodes     map[string]string // from each path of a module to the one that stands for it
}

// add lists a module's path, unless an entry for it would free it from the design_docs of the entry around it.
func (s *surveyor) add(claimed string, summary func() string) bool {
	m := projectgraph.Module{Path: claimed, Folder: s.code.Unit(claimed) == nil, Stability: s.designs.Modules().Owner(claimed).Stability}
	switch key, around := analysis.Nearest(s.structure, claimed); {
	case key == claimed:
		return true
	case around != nil && len(around.DesignDocs) > 0:
		return false
	}
	m.Description = cmp.Or(FirstSentence(summary()), s.contents(claimed))
	s.Modules = append(s.Modules, m)
	return true
}

// contents describes a folder that nobody has described.
func (s *surveyor) contents(folder string) string {
	if children := Children(s.code, folder); len(children) > 0 {
		return "Holds " + Enumerate(children, 3) + "."
	}
	return "The code in " + folder + "."
}

func within(code *analysis.Snapshot, folder string) []string {
	var inside []string
	for _, u := range code.Units() {
		if folder == "." {
			inside = append(inside, u.Path)
		} else if rest, found := strings.CutPrefix(u.Path, folder); found && strings.HasPrefix(rest, "/") {
			inside = append(inside, rest[1:])
		}
	}
	return inside
}

func (s *surveyor) holds(key string) bool {
	return s.code.Unit(key) != nil || s.code.IsSkipped(key) || len(within(s.code, key)) > 0 ||
		slices.ContainsFunc(s.designs.Designs(), func(d *designdocs.Design) bool { return slices.Contains(d.Paths, key) })
}

// Children lists the source files directly in a folder, and the folders that hold more. Tests count only where there is nothing else.
func Children(code *analysis.Snapshot, folder string) []string {
	var all, product []string
	for _, file := range within(code, folder) {
		name := file
		if inner, _, nested := strings.Cut(file, "/"); nested {
			name = inner + "/"
		}
		if strings.HasPrefix(name, "__") {
			continue
		}
		if all = append(all, name); code.Role(path.Join(folder, file)) != analysis.Test {
			product = append(product, name)
		}
	}
	if product == nil {
		return slices.Compact(all)
	}
	return slices.Compact(product)
}

// relate finds which modules import which. Tests count only in a module that is all tests.
func (s *surveyor) relate() {
	type pair struct{ from, to string }
	uses, tests, hasProduct := map[pair]bool{}, map[pair]bool{}, map[string]bool{}
	for _, u := range s.code.Units() {
		_, from := analysis.Nearest(s.nodes, u.Path)
		role := s.code.Role(u.Path)
		hasProduct[from] = hasProduct[from] || role == analysis.Product
		for i := range u.Imports {
			target := u.ImportedFile(i)
			if target == "" || from == "" || !u.Imports[i].IsWritten() {
				continue
			}
			if _, to := analysis.Nearest(s.nodes, target); to != "" && to != from && role == analysis.Test {
				tests[pair{from, to}] = true
			} else if to != "" && to != from {
				uses[pair{from, to}] = true
			}
		}
	}
	for p := range uses {
		s.Relations = append(s.Relations, projectgraph.Relation{From: p.from, To: p.to, Type: "depends_on"})
	}
	for p := range tests {
		if !hasProduct[p.from] {
			s.Relations = append(s.Relations, projectgraph.Relation{From: p.from, To: p.to, Type: "tests"})
		}
	}
	s.relateServices()
	slices.SortFunc(s.Relations, projectgraph.CompareRelations)
	slices.SortFunc(s.Modules, func(a, b projectgraph.Module) int { return cmp.Compare(a.Path, b.Path) })
}

// Enumerate joins names as a sentence would, giving at most limit of them.
func Enumerate(names []string, limit int) string {
	if len(names) > limit+1 {
		return strings.Join(names[:limit], ", ") + " and more"
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
