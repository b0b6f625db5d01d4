package audit

import (
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/designdocs"
	"lintel/internal/paths"
	"lintel/internal/plain"
)

func (c *checker) modulesOf(files []string, keep func(file string, owner analysis.Module) bool) []string {
	var ids []string
	for _, file := range files {
		if owner := c.Designs.Modules().Owner(file); keep(file, owner) {
			ids = append(ids, owner.ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (c *checker) enoughModules() Item {
	modules := c.modulesOf(c.productCode(), func(string, analysis.Module) bool { return true })
	return measured("The code has at least 3 modules", len(modules) >= 3, plain.Count(len(modules), "module"))
}

// onCode leaves a point to a person where the project has no code in a language that Lintel reads.
func (c *checker) onCode(item Item) Item {
	if len(c.productCode()) == 0 {
		return Item{item.Text, Manual, "there is no code that Lintel can read"}
	}
	return item
}

func (c *checker) noCycles() Item {
	modules, uses := c.Designs.Modules(), map[string][]string{}
	for _, file := range c.productCode() {
		from := modules.Owner(file).ID
		for _, imported := range c.Code.Imports(file) {
			// A module and its sub-modules are one unit, whichever way they refer to each other.
			if to := modules.Owner(imported.Target).ID; !nested(from, to) && !nested(path.Dir(file), path.Dir(imported.Target)) {
				if at, known := slices.BinarySearch(uses[from], to); !known {
					uses[from] = slices.Insert(uses[from], at, to)
				}
			}
		}
	}
	var ring []string
	for ring = range designdocs.Rings(uses) {
		break
	}
	return c.onCode(measured("No modules import each other in a ring", ring == nil, strings.Join(ring, " → ")))
}

func nested(a, b string) bool { return paths.Within(a, b) || paths.Within(b, a) }

func (c *checker) graphedModules() Item {
	return c.onCode(noneOf("Every module is in the project graph or has a design",
		c.modulesOf(c.productCode(), func(_ string, owner analysis.Module) bool { return !owner.Declared })))
}

func (c *checker) criticalModules(changed []string) Item {
	unapproved := c.modulesOf(changed, func(file string, owner analysis.Module) bool {
		d := c.Designs.Covering(file)
		return c.Code.Role(file) == analysis.Product && owner.Stability == analysis.Critical && (d == nil || d.State != designdocs.Approved)
	})
	return measured("This branch changes at most one critical module that has no approved design", len(unapproved) < 2, some(unapproved))
}

func (c *checker) typedFunctions() Item {
	var untyped []string
	for _, file := range c.productCode() {
		// Go has no choice in the matter, and JavaScript no syntax for it.
		if extension := path.Ext(file); !slices.Contains([]string{".py", ".ts", ".tsx", ".mts", ".cts"}, extension) {
			continue
		}
		u := c.Code.Unit(file)
		for i := range u.Decls {
			if d := &u.Decls[i]; isPublicFunction(u, d) && lacksTypes(u, d) {
				untyped = append(untyped, file+":"+u.Text(d.Name))
			}
		}
	}
	return c.onCode(noneOf("Public functions declare their parameters' types", untyped))
}

func isPublicFunction(u *resolve.Unit, d *facts.Decl) bool {
	if d.Kind != facts.Function && d.Kind != facts.Method || d.Has(facts.Local|facts.Implicit|facts.Implementation) {
		return false
	}
	outermost := d
	if d.Parent != 0 {
		outermost = &u.Decls[d.Parent]
	}
	isPrivate := func(d *facts.Decl) bool {
		return strings.HasPrefix(u.Text(d.Name), "_") || strings.HasPrefix(u.Text(d.Name), "#")
	}
	return (outermost == d || outermost.Kind == facts.Class) && !isPrivate(d) && !isPrivate(outermost) &&
		(path.Ext(u.Path) == ".py" || outermost.Has(facts.Exported)) // Python has no export statement
}

// lacksTypes lets a default value stand for a type, as checkers infer one from it.
func lacksTypes(u *resolve.Unit, d *facts.Decl) bool {
	signature := u.SignatureOf(d)
	return signature != nil && slices.ContainsFunc(u.Parameters(signature), func(p facts.Param) bool { return p.TypeCode == 0 && !p.Optional })
}

// linkedTests takes a reference in the code for a tests relation, since ripple does.
func (c *checker) linkedTests() Item {
	const text = "Every test file is linked to the code that it tests"
	edges, err := c.Code.Edges(c.ctx)
	if c.note(err); err != nil {
		return manual(text)
	}
	linked := map[string]bool{}
	for edge := range edges {
		if !linked[edge.File] && edge.Target.File != edge.File && c.Code.Role(edge.Target.File) != analysis.Test {
			linked[edge.File] = true
		}
	}
	if c.graph != nil {
		for _, relation := range c.graph.Relations {
			if from, _, _ := strings.Cut(relation.From, ":"); relation.Type == "tests" {
				linked[path.Clean(from)] = true
			}
		}
	}
	var tests, unlinked []string
	for _, u := range c.Code.Units() {
		if c.Code.Role(u.Path) == analysis.Test && !c.ignores(u.Path) && slices.ContainsFunc(u.Decls, func(d facts.Decl) bool { return d.Has(facts.IsTest) }) {
			if tests = append(tests, u.Path); !linked[u.Path] && !linked[path.Dir(u.Path)] {
				unlinked = append(unlinked, u.Path)
			}
		}
	}
	if len(tests) == 0 {
		return c.onCode(Item{text, Unmet, "there are no tests"})
	}
	slices.Sort(unlinked)
	return noneOf(text, unlinked)
}
