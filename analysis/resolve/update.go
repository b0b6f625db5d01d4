package resolve

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
	"lintel/internal/parallel"
)

// Update returns the program with some files replaced, where a nil source
// deletes one, and with these manifests. It keeps the links of every file that
// looked up nothing which changed.
func (p *Program) Update(sources map[string]*Source, manifests map[string][]byte) *Program {
	u := update{
		old:      p,
		next:     &Program{manifests: manifests, locators: map[*lang.Language]lang.Locator{}},
		replaced: map[string]*Unit{},
		moved:    map[*lang.Language]bool{},
	}
	paths, units := slices.Collect(maps.Keys(sources)), make([]*Unit, len(sources))
	parallel.Each(len(paths), func(i int) {
		if src := sources[paths[i]]; src != nil {
			units[i] = newUnit(*src)
		}
	})
	for i, path := range paths {
		u.replace(path, units[i])
	}
	u.mergeUnits()
	u.locateImports()
	u.rebuildScopes()
	u.carryHosts()
	u.carryLinks()
	u.carryMethods()
	u.carryHolders()
	u.carryUsers()
	return u.next
}

type update struct {
	old, next *Program
	replaced  map[string]*Unit        // nil for a deleted file
	moved     map[*lang.Language]bool // whose imports may now lead elsewhere
	changed   []dependency
}

func (u *update) replace(path string, after *Unit) {
	before := u.old.Unit(path)
	if after == nil && before == nil || after != nil && before != nil && after.Facts == before.Facts {
		return
	}
	u.replaced[path] = after
	for _, unit := range [...]*Unit{before, after} {
		if unit != nil {
			for d := range unit.globals {
				u.changed = append(u.changed, onName(globalScope, d.nameHash()))
			}
		}
	}
	u.compareExtensions(before, after)
	inPlace := before != nil && after != nil && before.scope == after.scope && before.builds == after.builds
	if inPlace {
		u.compareDeclarations(before, after)
		if layout := after.Lang.Layout; layout != nil && layout(before.Facts) != layout(after.Facts) {
			u.moved[after.Lang] = true
		}
		return
	}
	for _, unit := range []*Unit{before, after} {
		if unit == nil {
			continue
		}
		u.moved[unit.Lang] = true
		for i := 0; i < len(unit.Decls) && len(u.old.units) > 0; i++ {
			u.changeName(unit, unit.Decls[i].Key)
		}
	}
}

func newUnit(src Source) *Unit {
	u := &Unit{Source: src, builds: ^uint64(0)}
	u.scope = scopeKey(src.Lang, src.Lang.Scope(src.Path, src.Facts))
	if src.Lang.Builds != nil {
		u.builds = src.Lang.Builds(src.Path, src.Facts)
	}
	u.methods = u.listOnce(func(d *facts.Decl) bool { return d.Kind == facts.Method && !d.Has(facts.Local) })
	u.Aliases = u.listOnce(func(d *facts.Decl) bool { return d.Kind == facts.Alias })
	return u
}

func (u *Unit) listOnce(wanted func(*facts.Decl) bool) func() []facts.DeclID {
	decls := u.Decls
	return sync.OnceValue(func() (ids []facts.DeclID) {
		for id := range decls {
			if wanted(&decls[id]) {
				ids = append(ids, facts.DeclID(id))
			}
		}
		return ids
	})
}

func (u *update) compareDeclarations(before, after *Unit) {
	if slices.EqualFunc(before.Decls, after.Decls, func(a, b facts.Decl) bool { return a.Key == b.Key && a.Shape == b.Shape }) {
		return
	}
	shapes := make(map[uint64][2]uint64, len(after.Decls))
	for side, unit := range []*Unit{before, after} {
		for i := range unit.Decls {
			d := &unit.Decls[i]
			pair := shapes[d.Key]
			pair[side] = syntax.Mix(pair[side], d.Shape)
			shapes[d.Key] = pair
		}
	}
	for key, pair := range shapes {
		if pair[0] != pair[1] {
			u.changeName(after, key)
		}
	}
}

func (u *update) mergeUnits() {
	units := slices.Clone(u.old.units)
	for path, unit := range u.replaced {
		if i, found := u.old.Position(path); found {
			units[i] = unit
		} else {
			units = append(units, unit)
		}
	}
	units = slices.DeleteFunc(units, func(unit *Unit) bool { return unit == nil })
	u.next.units, u.next.positions = units, u.old.positions
	if len(u.moved) > 0 { // as whenever a file comes or goes
		slices.SortFunc(units, byPath)
		u.next.positions = make(map[string]int, len(units))
		for i, unit := range units {
			u.next.positions[unit.Path] = i
		}
	}
}

func byPath(a, b *Unit) int { return strings.Compare(a.Path, b.Path) }

func (u *update) locateImports() {
	if !maps.EqualFunc(u.old.manifests, u.next.manifests, bytes.Equal) {
		for language := range u.old.locators {
			u.moved[language] = true
		}
	}
	maps.Copy(u.next.locators, u.old.locators)
	for language := range u.moved {
		project := lang.Project{Manifests: u.next.manifests}
		for _, unit := range u.next.units {
			if unit.Lang == language {
				project.Sources = append(project.Sources, lang.Source{Path: unit.Path, Facts: unit.Facts})
			}
		}
		u.next.locators[language] = language.NewLocator(project)
		u.changed = append(u.changed, onLayout(language))
	}
	replaced := slices.Collect(maps.Values(u.replaced))
	parallel.Each(len(replaced), func(i int) {
		if unit := replaced[i]; unit != nil {
			unit.imports = u.next.locateAll(unit)
		}
	})
	if len(u.moved) == 0 {
		return
	}
	imports := make([][]located, len(u.old.units))
	parallel.Each(len(imports), func(i int) {
		if before := u.old.units[i]; u.moved[before.Lang] {
			imports[i] = u.next.locateAll(before)
		}
	})
	for i, before := range u.old.units {
		if u.moved[before.Lang] {
			u.relocate(before, imports[i])
		}
	}
}

// relocate notices that a file's imports lead elsewhere now, though the file may not have changed.
func (u *update) relocate(before *Unit, imports []located) {
	if slices.Equal(imports, before.imports) {
		return
	}
	u.changed = append(u.changed, onImports(before))
	if _, isReplaced := u.replaced[before.Path]; !isReplaced {
		after := *before
		after.imports = imports
		i, _ := u.next.Position(before.Path)
		u.next.units[i], u.replaced[before.Path] = &after, &after
	}
}

func (p *Program) locateAll(u *Unit) []located {
	imports := make([]located, len(u.Imports))
	for i, imp := range u.Imports {
		imports[i] = p.locate(u, imp)
	}
	return imports
}

func (p *Program) locate(u *Unit, imp facts.Import) located {
	locator := p.locators[u.Lang]
	if locator == nil {
		return located{}
	}
	spec := u.Text(imp.Spec)
	module := locator.Locate(u.Path, spec)
	if module.Place != lang.InProject {
		return located{Module: module, stub: dialectOf(u.Lang).stubs[spec]}
	}
	at := located{Module: module, key: scopeKey(u.Lang, module.Scope), file: module.File}
	if imp.Member != 0 {
		if below, found := locator.Submodule(module, u.Text(imp.Member)); found {
			at.file = below.File
		}
	}
	return at
}

func (u *update) rebuildScopes() {
	touched := map[uint64][]*Unit{}
	for path, after := range u.replaced {
		if before := u.old.Unit(path); before != nil && touched[before.scope] == nil {
			touched[before.scope] = nil
		}
		if after != nil {
			touched[after.scope] = append(touched[after.scope], after)
		}
	}
	u.next.scopes = maps.Clone(u.old.scopes)
	if u.next.scopes == nil {
		u.next.scopes = make(map[uint64]*scope, len(touched))
	}
	for key, units := range touched {
		if before := u.old.scopes[key]; before != nil {
			for _, unit := range before.units {
				if _, isReplaced := u.replaced[unit.Path]; !isReplaced {
					units = append(units, unit)
				}
			}
		}
		if len(units) == 0 {
			delete(u.next.scopes, key)
			continue
		}
		slices.SortFunc(units, byPath)
		u.next.scopes[key] = &scope{key: key, units: units}
	}
}

func (u *update) carryLinks() {
	slices.Sort(u.changed)
	u.changed = slices.Compact(u.changed)
	u.next.links = make([]atomic.Pointer[Links], len(u.next.units))
	at := 0
	for i, unit := range u.next.units {
		for at < len(u.old.units) && u.old.units[at] != unit && u.old.units[at].Path < unit.Path {
			at++
		}
		if at == len(u.old.units) || u.old.units[at] != unit {
			continue
		}
		if links := u.old.links[at].Load(); links != nil && !intersect(links.dependencies, u.changed) {
			u.next.links[i].Store(links)
		}
		at++
	}
}

// dependency is something that a file's links rest on. Two may collide, which only relinks a file for nothing.
type dependency uint32

func onName(scope, key uint64) dependency  { return dependency(syntax.Mix(scope, key)) }
func onImports(u *Unit) dependency         { return dependency(syntax.HashText(u.Path)) }
func onLayout(l *lang.Language) dependency { return dependency(syntax.HashText(l.Name)) }

func intersect(a, b []dependency) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return slices.ContainsFunc(a, func(d dependency) bool {
		_, found := slices.BinarySearch(b, d)
		return found
	})
}
