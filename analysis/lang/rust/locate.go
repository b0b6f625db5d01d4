package rust

import (
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

// An import's spec is a path as seen from the top of its file, or "::name" for
// a crate, or "mod a::b" for a declaration, followed by " = file" if it has a path attribute.
const (
	declaresModule = "mod "
	atPath         = " = "
)

func declarations(f *facts.Facts) (specs []string) {
	for _, imp := range f.Imports {
		if spec := f.Text(imp.Spec); strings.HasPrefix(spec, declaresModule) {
			specs = append(specs, spec)
		}
	}
	return specs
}

func layout(f *facts.Facts) uint64 { return syntax.HashText(strings.Join(declarations(f), "\n")) }

// module is a file's place in the tree of its crate.
type module struct {
	root, parent string
	inner        string            // the nested modules of parent that declare it
	folder       string            // where its submodules are
	declared     map[string]string // files, by spec
	below        map[string]string // files, by path from this one
}

type locator struct {
	sources map[string]*facts.Facts
	modules map[string]*module           // by file
	crates  map[string]map[string]string // by package folder and then name, their root files
}

func newLocator(project lang.Project) lang.Locator {
	l := &locator{map[string]*facts.Facts{}, map[string]*module{}, map[string]map[string]string{}}
	for _, src := range project.Sources {
		l.sources[src.Path] = src.Facts
	}
	all := readManifests(project.Manifests)
	for _, dir := range slices.Sorted(maps.Keys(all)) {
		l.crates[dir] = all.crates(dir)
		for _, root := range all.roots(dir) {
			l.place(root, module{root: root, folder: path.Dir(root)})
		}
	}
	files := slices.Sorted(maps.Keys(l.sources))
	slices.SortStableFunc(files, func(a, b string) int { return depth(a) - depth(b) })
	for _, file := range files { // these may claim a file that is less deep than they are
		if all.discovers(file) && slices.ContainsFunc(declarations(l.sources[file]), func(spec string) bool { return strings.Contains(spec, atPath) }) {
			l.place(file, module{root: file, folder: path.Dir(file)})
		}
	}
	for _, file := range files {
		l.placeUndeclared(file)
	}
	l.sources = nil
	return l
}

// depth puts each file after any that may declare it.
func depth(file string) int {
	levels := 3 * strings.Count(file, "/")
	switch path.Base(file) {
	case "lib.rs", "main.rs":
		return levels
	case "mod.rs":
		return levels + 1
	}
	return levels + 2
}

// placeUndeclared places a file that no plain mod declares: a macro may, or it is the root of a test, example or binary.
func (l *locator) placeUndeclared(file string) {
	if l.modules[file] != nil {
		return
	}
	stem := strings.TrimSuffix(strings.TrimSuffix(file, "/mod.rs"), ".rs")
	dir, base := path.Dir(stem), path.Base(file)
	for _, parent := range []string{dir + ".rs", path.Join(dir, "mod.rs"), path.Join(dir, "lib.rs"), path.Join(dir, "main.rs")} {
		if above := l.modules[parent]; above != nil && above.folder == dir && base != "main.rs" && base != "lib.rs" && base != "build.rs" {
			above.below[path.Base(stem)] = file
			l.place(file, module{root: above.root, parent: parent, folder: stem})
			return
		}
	}
	l.place(file, module{root: file, folder: path.Dir(file)})
}

// place puts a file in the tree, and all that it declares. A file that two crates declare belongs to the first.
func (l *locator) place(file string, m module) {
	if l.sources[file] == nil || l.modules[file] != nil {
		return
	}
	m.declared, m.below = map[string]string{}, map[string]string{}
	l.modules[file] = &m
	for _, spec := range declarations(l.sources[file]) {
		name, given, hasPath := strings.Cut(strings.TrimPrefix(spec, declaresModule), atPath)
		segments := strings.Split(name, "::")
		inner := segments[:len(segments)-1]
		folder := path.Join(m.folder, path.Join(segments...))
		child := folder + ".rs"
		switch {
		case hasPath && len(inner) == 0:
			child = path.Join(path.Dir(file), given)
			folder = path.Dir(child)
		case hasPath:
			child = path.Join(path.Dir(folder), given)
			folder = path.Dir(child)
		case l.sources[child] == nil:
			child = path.Join(folder, "mod.rs")
		}
		if l.sources[child] != nil {
			m.declared[spec], m.below[name] = child, child
			l.place(child, module{root: m.root, parent: file, inner: strings.Join(inner, " "), folder: folder})
		}
	}
}

func inProject(file, inner string) lang.Module {
	return lang.Module{Place: lang.InProject, Scope: file, File: file, Inner: inner}
}

// Locate follows a path for as long as it names files.
func (l *locator) Locate(from, spec string) lang.Module {
	m := l.modules[from]
	switch {
	case m == nil:
		return lang.Module{}
	case strings.HasPrefix(spec, "::"):
		return l.crate(from, spec[2:])
	case strings.HasPrefix(spec, declaresModule) && m.declared[spec] == "":
		return lang.Module{Place: lang.Absent}
	case strings.HasPrefix(spec, declaresModule):
		return inProject(m.declared[spec], "")
	}
	file, inner := from, []string(nil)
	for i, segment := range strings.Split(spec, "::") {
		m = l.modules[file]
		switch below := m.below[strings.Join(append(inner, segment), "::")]; {
		case segment == "self":
		case segment == "crate":
			file = m.root
		case segment == "super" && len(inner) > 0:
			inner = inner[:len(inner)-1]
		case segment == "super":
			file, inner = m.parent, strings.Fields(m.inner)
		case below != "":
			file, inner = below, nil
		case i == 0:
			file = l.crate(from, segment).File
		default:
			inner = append(inner, segment)
		}
		if file == "" {
			return lang.Module{}
		}
	}
	return inProject(file, strings.Join(inner, " "))
}

func (l *locator) crate(from, name string) lang.Module {
	own := l.modules[from].root
	crates, _ := lang.Nearest(l.crates, own)
	if root := crates[name]; l.modules[root] != nil && root != own {
		return inProject(root, "")
	}
	return lang.Module{}
}

// Submodule also finds a file that only a macro declares.
func (l *locator) Submodule(parent lang.Module, name string) (lang.Module, bool) {
	if m := l.modules[parent.File]; m != nil && m.below[name] != "" {
		return inProject(m.below[name], ""), true
	}
	return lang.Module{}, false
}
