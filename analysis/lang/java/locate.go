package java

import (
	"path"
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
)

// locator finds a class among the folders of its package: in the importer's
// module first, and then in the modules that it depends on, nearest first.
type locator struct {
	modules  map[string][]string // by folder: that folder, and those of the modules it depends on
	packages map[string][]*folder
}

// folder holds a part of a package.
type folder struct {
	root, module string // the source root, and the module's folder
	isTest       bool
	scope, first string
	files        map[string]string // by the name of the class that each is named for
}

func newLocator(project lang.Project) lang.Locator {
	l := &locator{modules: classPaths(project.Manifests), packages: map[string][]*folder{}}
	byScope := map[string]*folder{}
	for _, src := range project.Sources {
		name, scope := src.Facts.Text(src.Facts.Package), scopeOf(src.Path, src.Facts)
		f := byScope[scope]
		if f == nil {
			f = &folder{
				root: strings.TrimSuffix("/"+path.Dir(src.Path), "/"+strings.ReplaceAll(name, ".", "/")), module: l.classPath(src.Path)[0],
				isTest: isTest(path.Dir(src.Path) + "/"), scope: scope, first: src.Path, files: map[string]string{},
			}
			byScope[scope], l.packages[name] = f, append(l.packages[name], f)
		}
		f.files[strings.TrimSuffix(path.Base(src.Path), path.Ext(src.Path))] = src.Path
	}
	return l
}

func (l *locator) classPath(file string) []string {
	if modules, found := lang.Nearest(l.modules, file); found {
		return modules
	}
	return []string{"."}
}

// Locate finds a package. It takes any but the platform's to be the project's, so
// that a class is missed when its whole package goes. Name says who asks for which.
func (l *locator) Locate(from, spec string) lang.Module {
	if l.packages[spec] == nil && strings.HasPrefix(spec, "java.") {
		return lang.Module{}
	}
	module := lang.Module{Place: lang.InProject, Name: spec + " " + from}
	if f := l.nearest(from, spec, func(*folder) bool { return true }); f != nil {
		module.Scope, module.File = f.scope, f.first
	}
	return module
}

// Submodule finds the file of a class.
func (l *locator) Submodule(parent lang.Module, name string) (lang.Module, bool) {
	spec, from, _ := strings.Cut(parent.Name, " ")
	if f := l.nearest(from, spec, func(f *folder) bool { return f.files[name] != "" }); f != nil {
		return lang.Module{Place: lang.InProject, Scope: f.scope, File: f.files[name]}, true
	}
	return lang.Module{}, false
}

// nearest picks among the acceptable folders of a package. One in a module
// that from is not seen to depend on will do only if there is no other.
func (l *locator) nearest(from, spec string, accept func(*folder) bool) (best *folder) {
	var undeclared []*folder
	var bestRank int
	for _, f := range l.packages[spec] {
		if !accept(f) {
			continue
		}
		if path.Dir(f.first) == path.Dir(from) {
			return f
		}
		if spec == "" && !isTest(from) || f.isTest && strings.Contains("/"+from, "/src/main/") {
			continue
		}
		distance := slices.Index(l.classPath(from), f.module)
		if distance < 0 {
			undeclared = append(undeclared, f)
			continue
		}
		if rank := distance<<16 - lang.SharedFolders("/"+from, f.root+"/")*2 + boolRank(f.isTest); best == nil || rank < bestRank {
			best, bestRank = f, rank
		}
	}
	if best == nil && len(undeclared) == 1 && spec != "" {
		return undeclared[0]
	}
	return best
}

func boolRank(set bool) int {
	if set {
		return 1
	}
	return 0
}

func scopeOf(file string, f *facts.Facts) string { return path.Dir(file) + " " + f.Text(f.Package) }
