package adopt

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/designdocs/contract"
	"lintel/designdocs/design"
	"lintel/designdocs/layout"
	"lintel/designdocs/page"
	"lintel/internal/plain"
)

// section writes the body of a required section from the code.
func (a *adoption) section(d *draft, title string) (string, error) {
	switch title {
	case "Responsibility":
		return a.responsibility(d), nil
	case "Contract":
		return a.contract(d)
	}
	return a.acceptance(d), nil
}

// responsibility prefers what people wrote, and otherwise says what the code offers.
func (a *adoption) responsibility(d *draft) string {
	written := ""
	if entry := a.Structure[d.Paths[0]]; entry != nil && !entry.Synced {
		written = entry.Description
	}
	if d.row != nil {
		written = d.row.responsibility
	}
	if written == "" && len(d.files) > 0 {
		written = layout.Documented(a.Files, a.Code, layout.Module{Paths: d.Paths, Files: d.files})
	}
	if written = page.Escape(written); design.SaysSomething(written) {
		return written
	}
	names, parts := a.mostUsed(d), layout.Children(a.Code, d.Paths[0])
	onlyFolders := len(parts) > 1 && !slices.ContainsFunc(parts, func(part string) bool { return !strings.HasSuffix(part, "/") })
	switch {
	case len(names) > 0 && !onlyFolders:
		return "Provides " + layout.Enumerate(quoted(names), 4) + "."
	case len(parts) > 0:
		return "Holds " + layout.Enumerate(quoted(parts), 4) + "."
	}
	return "The code in " + layout.Enumerate(quoted(d.Paths), 4) + "."
}

// mostUsed names the top-level declarations that other modules use, the busiest first.
func (a *adoption) mostUsed(d *draft) []string {
	uses := map[string]int{}
	for decl, count := range d.needed {
		if decl.Facts().Owner == 0 {
			uses[decl.Name()] += count
		}
	}
	return slices.SortedFunc(maps.Keys(uses), func(x, y string) int { return cmp.Or(uses[y]-uses[x], cmp.Compare(x, y)) })
}

func quoted(names []string) []string {
	all := make([]string, len(names))
	for i, name := range names {
		if all[i] = "`" + plain.Line(name) + "`"; strings.Contains(name, "`") {
			all[i] = plain.Markdown(name)
		}
	}
	return all
}

func (a *adoption) contract(d *draft) (string, error) {
	fences, err := contract.Render(a.Code, slices.Collect(maps.Keys(d.needed)), func(file string) ([]byte, error) { return fs.ReadFile(a.Files, file) })
	if len(fences) == 0 {
		return design.Nothing, err
	}
	for i := range fences {
		fences[i].Entries = closeUp(fences[i].Entries)
	}
	return contract.Markdown(fences), err
}

// closeUp joins runs of one-line entries, so that no blank line is put between them.
func closeUp(entries []string) (runs []string) {
	for i, entry := range entries {
		if i > 0 && !strings.Contains(entries[i-1]+entry, "\n") {
			runs[len(runs)-1] += "\n" + entry
		} else {
			runs = append(runs, entry)
		}
	}
	return runs
}

const (
	maxTestFiles = 5
	maxTestNames = 2
)

// acceptance names the module's own tests, or else those elsewhere that use it most.
func (a *adoption) acceptance(d *draft) string {
	var own, others []*resolve.Unit
	for _, file := range d.files {
		if u := a.Code.Unit(file); a.Code.Role(file) == analysis.Test && len(testsIn(u)) > 0 {
			own = append(own, u)
		}
	}
	for u := range d.testedFrom {
		if a.owner(u.Path) != d.ID && len(testsIn(u)) > 0 {
			others = append(others, u)
		}
	}
	files := own
	if len(own) == 0 {
		files = others
	}
	slices.SortFunc(files, func(x, y *resolve.Unit) int {
		return cmp.Or(d.testedFrom[y]-d.testedFrom[x], cmp.Compare(x.Path, y.Path))
	})
	var lines []string
	for _, u := range files[:min(len(files), maxTestFiles)] {
		lines = append(lines, fmt.Sprintf("- The tests in %s pass: %s.", quoted([]string{u.Path})[0], layout.Enumerate(quoted(testsIn(u)), maxTestNames)))
	}
	if len(own) > maxTestFiles {
		lines = append(lines, "- The module's other tests pass.")
	}
	if len(lines) == 0 {
		return "- No test named this module when it was adopted. What uses it must keep working."
	}
	return strings.Join(lines, "\n")
}

func testsIn(u *resolve.Unit) (names []string) {
	for id := range u.Decls {
		decl := resolve.Decl{Unit: u, ID: facts.DeclID(id)}
		if id > 0 && decl.Facts().Has(facts.IsTest) && decl.Name() != "" && !slices.Contains(names, decl.Name()) {
			if names = append(names, decl.Name()); len(names) > maxTestNames+1 {
				break
			}
		}
	}
	return names
}
