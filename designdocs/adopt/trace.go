package adopt

import (
	"context"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/designdocs/contract"
	"lintel/designdocs/layout"
	"lintel/internal/parallel"
)

// reliance is what one file takes from others.
type reliance struct {
	unit   *resolve.Unit
	role   analysis.Role
	needed map[resolve.Decl]int  // for product code: what a contract would have to list, and how often it is used
	tested map[*resolve.Unit]int // for a test: how often it refers to each file
}

// gather reads every file's references once, since modules are drawn twice from them.
func (a *adoption) gather(ctx context.Context) error {
	if _, err := a.Code.LinkAll(ctx); err != nil {
		return err
	}
	units := a.Code.Units()
	a.reliances = make([]reliance, len(units))
	return parallel.For(ctx, len(units), func(_, i int) {
		r := reliance{units[i], a.Code.Role(units[i].Path), map[resolve.Decl]int{}, map[*resolve.Unit]int{}}
		for _, ref := range a.Code.References(r.unit) {
			switch target := ref.Target.Unit; {
			case target == r.unit || !ref.Certain():
			case r.role == analysis.Test && !target.IsTest:
				r.tested[target]++
			case r.role == analysis.Product:
				if decl, needed := contract.Needed(a.Code, ref); needed && !decl.Unit.IsTest { // no test can satisfy a contract
					r.needed[decl]++
				}
			}
		}
		a.reliances[i] = r
	})
}

// A contract of more names than longContract is shortened by making a module of each folder that supplies largePart of them.
const longContract, largePart = 120, 30

// divide proposes modules for the code that needs a design and has none.
func (a *adoption) divide() layout.Layout {
	apart := map[string]bool{}
	for folder := range a.Structure {
		apart[folder] = true
	}
	home := map[string]string{} // the path of each file's module
	for _, m := range layout.Propose(a.Code, apart).Modules {
		for _, file := range m.Files {
			home[file] = m.Paths[0]
		}
	}
	offered, byModule, byPart := map[resolve.Decl]bool{}, map[string]int{}, map[[2]string]int{}
	for _, r := range a.reliances {
		for decl := range r.needed {
			module := home[decl.Unit.Path]
			if module == "" || module == home[r.unit.Path] || offered[decl] {
				continue
			}
			offered[decl] = true
			byModule[module]++
			if part, _, nested := strings.Cut(strings.TrimPrefix(decl.Unit.Path, module+"/"), "/"); nested {
				byPart[[2]string{module, path.Join(module, part)}]++
			}
		}
	}
	for key, names := range byPart {
		if module, part := key[0], key[1]; byModule[module] > longContract && largePart <= names && names < byModule[module] {
			apart[part] = true
		}
	}
	proposed := layout.Propose(a.Code, apart)
	needed := slices.DeleteFunc(proposed.Less(a.Code, a.isDesigned), func(m layout.Module) bool { return m.Aside })
	proposed.Modules = layout.Untangle(a.Code, needed, a.owner)
	return proposed
}

// isDesigned agrees with the gate: the design of a folder that requires designs does not cover a new module in it.
func (a *adoption) isDesigned(m layout.Module, file string) bool {
	claimed, _ := analysis.Nearest(a.owners, file)
	return claimed != "" && (claimed != m.Within || claimed == m.Paths[0] || !slices.Contains(a.Settings.Gate.RequireDesign, claimed) || a.Code.Unit(m.Paths[0]) != nil)
}

// trace finds what each module imports, which of its names others use, and which tests reach it.
func (a *adoption) trace() {
	owners := make(map[*resolve.Unit]string, len(a.reliances))
	for _, r := range a.reliances {
		owners[r.unit] = a.owner(r.unit.Path)
	}
	for _, r := range a.reliances {
		user := owners[r.unit]
		if d := a.byID[user]; d != nil {
			d.files = append(d.files, r.unit.Path)
		}
		if r.role == analysis.Product {
			a.traceImports(r.unit, user)
		}
		for decl, count := range r.needed {
			if d := a.byID[owners[decl.Unit]]; d != nil && d.ID != user {
				d.needed[decl] += count
			}
		}
		for target, count := range r.tested {
			if d := a.byID[owners[target]]; d != nil {
				d.testedFrom[r.unit] += count
			}
		}
	}
}

func (a *adoption) traceImports(u *resolve.Unit, user string) {
	for _, imported := range a.Code.Imports(u.Path) {
		used := a.owner(imported.Target)
		if user == "" || used == "" || used == user {
			continue
		}
		if d := a.byID[used]; d != nil {
			d.usedBy[user] = true
		}
		// A module may always use its own sub-modules. A converted design keeps the list that its author wrote.
		if d := a.byID[user]; d != nil && d.row == nil && !strings.HasPrefix(used, user+"/") {
			d.dependsOn[used] = true
		}
	}
}
