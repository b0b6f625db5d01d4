package recall

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/agents/memory"
	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/designdocs/page"
	"lintel/internal/lazy"
	"lintel/internal/paths"
	"lintel/internal/project"
	"lintel/ripple"
)

// How much an entry counts, by where it stands to the work.
const (
	own       = 1.0
	general   = 0.8
	neighbour = 0.6
	unplaced  = 0.5 // nothing says where the work is
)

// graph answers what the memory asks of the code, and works nothing out before it is asked.
type graph struct {
	view    *project.View
	modules map[string][]string        // each one's source files
	imports map[string]map[string]bool // the modules that each one uses
}

func (g *graph) files() map[string][]string {
	if g.modules == nil {
		g.modules, g.imports = map[string][]string{}, map[string]map[string]bool{}
		for _, module := range g.view.Modules.Owners {
			g.modules[module] = nil
		}
		for _, file := range g.view.Graph.Sources() {
			module := g.view.Modules.Owner(file).ID
			g.modules[module] = append(g.modules[module], file)
		}
	}
	return g.modules
}

func (g *graph) hasModule(id string) bool {
	_, has := g.files()[id]
	return has || slices.ContainsFunc(slices.Collect(maps.Keys(g.modules)), func(module string) bool { return paths.Within(module, id) })
}

func (g *graph) uses(module, other string) bool {
	files := g.files()[module]
	if g.imports[module] == nil {
		used := map[string]bool{}
		for _, allowed := range g.view.Designs.Allowed(module) {
			used[allowed] = true
		}
		for _, file := range files {
			for _, imported := range g.view.Graph.Imports(file) {
				used[g.view.Modules.Owner(imported.Target).ID] = true
			}
		}
		g.imports[module] = used
	}
	return g.imports[module][other]
}

// around returns how near each entry is to work on some modules. Zero leaves it out.
func (g *graph) around(modules []string) func(memory.Entry) float64 {
	return func(e memory.Entry) (nearness float64) {
		about := e.Module
		if file, _, _ := strings.Cut(e.Symbol, ":"); about == "" && file != "" {
			about = g.view.Modules.Owner(file).ID
		}
		switch {
		case about == "":
			return general
		case len(modules) == 0:
			return unplaced
		}
		for _, module := range modules {
			switch {
			case paths.Within(module, about):
				return own
			case paths.Within(about, module), g.uses(module, about) && g.mayNeed(module, e), e.Symbol == "" && g.uses(about, module):
				nearness = neighbour
			}
		}
		return nearness
	}
}

// mayNeed reports whether a module refers to an entry's symbol, or has no code yet by which to tell.
func (g *graph) mayNeed(module string, e memory.Entry) bool {
	decls, files := g.declarations(e.Symbol), g.files()[module]
	return len(decls) == 0 || len(files) == 0 || slices.ContainsFunc(files, func(file string) bool {
		return slices.ContainsFunc(g.view.Graph.References(g.view.Graph.Unit(file)), func(ref resolve.Reference) bool { return slices.Contains(decls, ref.Target) })
	})
}

// declarations finds FILE:NAME, also if it has moved to another file of its module.
func (g *graph) declarations(symbol string) (decls []resolve.Decl) {
	file, name, named := strings.Cut(symbol, ":")
	if !named {
		return nil
	}
	for _, file := range append([]string{file}, g.files()[g.view.Modules.Owner(file).ID]...) {
		if u := g.view.Graph.Unit(file); u != nil && decls == nil {
			for _, decl := range ripple.Symbols(u) {
				if strings.HasSuffix(name, decl.Name()) && (decl.Name() == name || g.view.Graph.QualifiedName(decl) == name) {
					decls = append(decls, decl)
				}
			}
		}
	}
	return decls
}

func (g *graph) hasSymbol(symbol string) bool {
	file, _, named := strings.Cut(symbol, ":")
	if language, _ := analysis.DialectOf(file); named && language != nil && !g.view.Graph.IsSkipped(file) {
		return len(g.declarations(symbol)) > 0
	}
	_, err := project.Read(g.view, func(files fs.FS) (fs.FileInfo, error) { return fs.Stat(files, file) })
	return err == nil
}

var symbolInText = lazy.Compile(`^[^\s:]+\.\w+:[\pL_$][\pL\pN_$.]*$`)

// gone returns the module or symbol that an entry names and the project lacks, or "".
func (g *graph) gone(e memory.Entry) string {
	if e.Symbol != "" && !g.hasSymbol(e.Symbol) {
		return e.Symbol
	}
	if e.Module != "" && e.Symbol == "" && !g.hasModule(e.Module) {
		return "the module " + e.Module
	}
	for _, name := range page.CodeIn(e.Text) {
		file, _, _ := strings.Cut(name, ":")
		if language, _ := analysis.DialectOf(file); language != nil && symbolInText.MatchString(name) && !g.hasSymbol(name) {
			return name
		}
	}
	return ""
}

// place checks an entry's module and symbol against the project, and fills in the module from the symbol.
func (g *graph) place(e *memory.Entry) (err error) {
	if e.Symbol != "" {
		file, name, named := strings.Cut(e.Symbol, ":")
		if e.Symbol = path.Clean(file); named {
			e.Symbol += ":" + name
		}
		if !g.hasSymbol(e.Symbol) {
			return fmt.Errorf("the project has no %s; name a FILE or FILE:SYMBOL from its root", e.Symbol)
		}
		if e.Module == "" {
			e.Module = path.Clean(file)
		}
	}
	if e.Module != "" {
		e.Module, err = g.view.ModuleNamed(e.Module)
	}
	return err
}

var pathInText = lazy.Compile(`[\pL\pN_.\-/]*[/.][\pL\pN_\-]+`)

// ModulesOf says where a task's work is: in the modules of its scope, or else in those that its job names, or else
// in those whose files its prompt names. It returns none if that is too much of the project to tell anything.
func ModulesOf(view *project.View, scope func(file string) bool, named []string, prompt string) []string {
	const most = 20
	g, found := &graph{view: view}, map[string]bool{}
	add := func(file string) {
		if module := view.Modules.Owner(file).ID; g.hasModule(module) {
			found[module] = true
		}
	}
	if scope != nil {
		for _, file := range slices.Concat(view.Graph.Sources(), slices.Collect(maps.Keys(view.Modules.Owners))) {
			if scope(file) {
				add(file)
			}
		}
	}
	if len(found) == 0 || len(found) > most {
		clear(found)
		for _, name := range named {
			if file, _, _ := strings.Cut(name, ":"); g.hasModule(name) {
				found[name] = true
			} else {
				add(file)
			}
		}
	}
	if len(found) == 0 {
		for _, file := range pathInText.FindAllString(prompt, -1) {
			if view.Graph.Unit(file) != nil {
				add(file)
			}
		}
	}
	if len(found) > most {
		return nil
	}
	return slices.Sorted(maps.Keys(found))
}
