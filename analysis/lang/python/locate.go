package python

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/analysis/lang"
	"lintel/internal/shallow"
)

// locator finds modules by looking where sys.path is likely to point.
type locator struct {
	modules  map[string]string   // files by stem; "" for a folder with no __init__.py
	packages map[string]bool     // folders with an __init__.py
	homes    map[string][]string // for each top-level name, the source roots that have it
}

func newLocator(project lang.Project) lang.Locator {
	l := &locator{modules: map[string]string{".": ""}, packages: map[string]bool{}, homes: map[string][]string{}}
	roots := map[string]bool{".": true, "src": true}
	for _, src := range project.Sources {
		name := stem(src.Path)
		if l.modules[name] == "" {
			l.modules[name] = src.Path
		}
		if name == path.Dir(src.Path) {
			l.packages[name] = true
		}
		for dir := path.Dir(src.Path); dir != "."; dir = path.Dir(dir) {
			if _, known := l.modules[dir]; !known {
				l.modules[dir] = ""
			}
		}
	}
	for file, text := range project.Manifests {
		if isManifest(file) {
			for _, root := range append(declaredRoots(text), ".", "src") {
				roots[path.Join(path.Dir(file), root)] = true
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.modules)) {
		if parent := path.Dir(name); name != "." && (roots[parent] || l.packages[name] && !l.isInPackage(parent)) {
			l.homes[path.Base(name)] = append(l.homes[path.Base(name)], parent)
		}
	}
	return l
}

func checkManifest(file string, text []byte) error {
	if path.Ext(file) != ".toml" { // only where it lies matters
		return nil
	}
	_, err := shallow.TOML(text, new(any))
	return err
}

// declaredRoots reads the source folders that a pyproject.toml names.
func declaredRoots(text []byte) []string {
	var project struct {
		Tool struct {
			Setuptools struct {
				PackageDir map[string]string `toml:"package-dir"`
			}
			Poetry struct{ Packages []struct{ From string } }
			Pytest struct {
				Options struct{ Pythonpath any } `toml:"ini_options"`
			}
		}
	}
	_, _ = shallow.TOML(text, &project) // a file that cannot be read names none
	roots := []string{project.Tool.Setuptools.PackageDir[""]}
	for _, p := range project.Tool.Poetry.Packages {
		roots = append(roots, p.From)
	}
	switch paths := project.Tool.Pytest.Options.Pythonpath.(type) {
	case string:
		roots = append(roots, strings.Fields(paths)...)
	case []any:
		for _, item := range paths {
			root, _ := item.(string)
			roots = append(roots, root)
		}
	}
	return roots
}

func (l *locator) isInPackage(dir string) bool {
	for ; dir != "."; dir = path.Dir(dir) {
		if l.packages[dir] {
			return true
		}
	}
	return false
}

func (l *locator) Locate(from, spec string) lang.Module {
	name := strings.TrimLeft(spec, ".")
	below := strings.ReplaceAll(name, ".", "/")
	if dots := len(spec) - len(name); dots > 0 {
		return l.module(path.Join(from, strings.Repeat("../", dots), below))
	}
	top, _, _ := strings.Cut(name, ".")
	if standardModules[top] {
		return lang.Module{}
	}
	// A folder without __init__.py counts only where no module or package has the name, as in Python.
	fallback := lang.Module{Place: lang.Absent}
	for _, root := range l.rootsFor(from, top) {
		found := l.module(path.Join(root, below))
		if l.modules[path.Join(root, top)] != "" && (found.Place == lang.InProject || l.packages[path.Join(root, top)]) {
			return found
		}
		if fallback.Place == lang.Absent {
			fallback = found
		}
	}
	return fallback
}

// rootsFor lists where a file may find a top-level name: the folders around it, and then other source roots, nearest first.
func (l *locator) rootsFor(from, top string) (roots []string) {
	for dir := from; dir != "."; {
		if dir = path.Dir(dir); !l.packages[dir] || dir == "." {
			roots = append(roots, dir)
		}
	}
	around := len(roots)
	for _, home := range l.homes[top] {
		if !inTests(home+"/") || inTests(from) {
			roots = append(roots, home)
		}
	}
	slices.SortStableFunc(roots[around:], func(a, b string) int {
		return cmp.Compare(lang.SharedFolders(b+"/", from), lang.SharedFolders(a+"/", from))
	})
	return roots
}

func (l *locator) module(name string) lang.Module {
	if file, exists := l.modules[name]; exists {
		return lang.Module{Place: lang.InProject, Scope: name, File: file}
	}
	return lang.Module{Place: lang.Absent}
}

func (l *locator) Submodule(parent lang.Module, name string) (lang.Module, bool) {
	below := l.module(path.Join(parent.Scope, name))
	return below, name != "" && below.Place == lang.InProject
}
