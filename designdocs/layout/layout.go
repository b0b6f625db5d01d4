// Package layout divides a project's code into modules of a sensible size, and
// says what each is for and which others it uses. It never reads a design's
// contract, and never writes a file.
package layout

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/lazy"
)

// Module is a proposed part of the project.
type Module struct {
	ID    string
	Paths []string // one folder, or a few files in the project's root
	Files []string // its source files, tests included
	// Aside marks tests, examples, scripts and the like, which need no design.
	Aside bool
	// Within is the container that it lies directly in; "" if it was split from a larger module.
	Within string
}

// Layout is a division of the code.
type Layout struct {
	Modules    []Module // by path
	Containers []string // the folders in which each new folder is a new module
}

const (
	// A sub-folder becomes a module of its own from this many lines, or this share of the project if that is more.
	splitLines, splitShare = 1000, 60
	// In a container with more folders than this, the small ones stay together.
	crowded = 30
	// This many programs in the root are named one by one, so that their module does not swallow the project.
	fewFiles = 3
)

var (
	containerName = lazy.Compile(`^(src|source|libs?|internal|pkg|packages|apps|cmd|services)$`)
	toolSettings  = lazy.Compile(`(?i)^\.|\.(config|conf|setup)\.|^(setup|noxfile|fabfile|gulpfile|gruntfile|magefile)\.`)
)

// folder is a node of the tree of source files.
type folder struct {
	path     string
	files    []string
	children map[string]*folder
	own, all int // lines of product code, directly in it and in all
}

type proposer struct {
	Layout
	code      *analysis.Snapshot
	apart     map[string]bool
	threshold int
}

// Propose divides the source files by the sizes and names of their
// folders. One that is to be kept apart is a module whatever its size.
func Propose(code *analysis.Snapshot, apart map[string]bool) Layout {
	root, total := &folder{path: ".", children: map[string]*folder{}}, 0
	for _, u := range code.Units() {
		lines, role := 0, code.Role(u.Path)
		if role == analysis.Product {
			lines = len(u.Lines)
		}
		if total += lines; role != analysis.Vendored {
			root.add(u.Path, lines)
		}
	}
	p := &proposer{code: code, apart: apart, threshold: max(splitLines, total/splitShare)}
	p.container(root)
	slices.SortFunc(p.Modules, func(a, b Module) int { return strings.Compare(a.Paths[0], b.Paths[0]) })
	p.name()
	return p.Layout
}

// Less keeps what is left of the modules once some files are taken, and drops those left with no product code.
func (l Layout) Less(code *analysis.Snapshot, taken func(m Module, file string) bool) (left []Module) {
	for _, m := range l.Modules {
		isTaken := func(file string) bool { return taken(m, file) }
		m.Paths, m.Files = slices.DeleteFunc(slices.Clone(m.Paths), isTaken), slices.DeleteFunc(slices.Clone(m.Files), isTaken)
		if len(m.Paths) > 0 && slices.ContainsFunc(m.Files, func(file string) bool { return m.Aside || code.Role(file) == analysis.Product }) {
			left = append(left, m)
		}
	}
	return left
}

func (f *folder) add(file string, lines int) {
	segments := strings.Split(file, "/")
	for _, name := range segments[:len(segments)-1] {
		f.all += lines
		if f.children[name] == nil {
			f.children[name] = &folder{path: path.Join(f.path, name), children: map[string]*folder{}}
		}
		f = f.children[name]
	}
	f.files, f.own, f.all = append(f.files, file), f.own+lines, f.all+lines
}

func (f *folder) sorted() (children []*folder) {
	for _, name := range slices.Sorted(maps.Keys(f.children)) {
		children = append(children, f.children[name])
	}
	return children
}

func (f *folder) allFiles() []string {
	files := slices.Clone(f.files)
	for _, child := range f.sorted() {
		files = append(files, child.allFiles()...)
	}
	return files
}

// container makes a module of each folder in f, and one of the files that lie loose in it.
func (p *proposer) container(f *folder) {
	p.Containers = append(p.Containers, f.path)
	loose := p.looseModule(f)
	var main, asides []*folder
	for _, child := range f.sorted() {
		if p.isAside(child) {
			asides = append(asides, child)
		} else {
			main = append(main, child)
		}
	}
	sole := len(main) == 1 && (loose == nil || loose.Paths[0] != f.path) // the project's one package
	for _, child := range main {
		switch {
		case len(child.children) > 0 && (sole || containerName.MatchString(path.Base(child.path)) || strings.HasSuffix(child.path, "src/main/java")):
			p.container(child)
		case f.path != "." && len(main) > crowded && child.all < p.threshold/4 && !p.apart[child.path]:
			if loose == nil {
				loose = &Module{Paths: []string{f.path}, Within: f.path, Files: slices.Clone(f.files)}
			}
			loose.Files = append(loose.Files, child.allFiles()...)
		default:
			if files, lines := p.split(child); lines > 0 {
				p.Modules = append(p.Modules, Module{Paths: []string{child.path}, Files: files, Within: f.path})
			}
		}
	}
	// Without a design of their own, these would count as part of the module around them.
	enclosed := loose != nil && loose.Paths[0] == f.path
	for _, child := range asides {
		aside := child.all == 0 || !enclosed && (len(main) > 0 || loose != nil || strings.HasPrefix(child.path, "."))
		if child.all > 0 || !enclosed || f.path == "." {
			p.Modules = append(p.Modules, Module{Paths: []string{child.path}, Files: child.allFiles(), Aside: aside, Within: f.path})
		} else {
			loose.Files = append(loose.Files, child.allFiles()...)
		}
	}
	if loose != nil {
		p.Modules = append(p.Modules, *loose)
	}
}

func (p *proposer) looseModule(f *folder) *Module {
	var product []string
	for _, file := range f.files {
		if p.code.Role(file) == analysis.Product && !toolSettings.MatchString(path.Base(file)) {
			product = append(product, file)
		}
	}
	switch {
	case len(product) == 0:
		return nil
	case f.path == "." && len(product) <= fewFiles && len(f.children) > 0 && !p.isImported(f.files):
		return &Module{Paths: product, Files: product, Within: f.path}
	}
	return &Module{Paths: []string{f.path}, Files: slices.Clone(f.files), Within: f.path}
}

func (p *proposer) isAside(f *folder) bool {
	return f.all == 0 || designdocs.IsNamedAside(f.path) && !p.isImported(f.allFiles())
}

// isImported reports whether the product's main code, beyond these files, imports any of them.
func (p *proposer) isImported(files []string) bool {
	within := map[string]bool{}
	for _, file := range files {
		within[file] = true
	}
	for _, u := range p.code.Units() {
		for i := range u.Imports {
			if !within[u.ImportedFile(i)] || within[u.Path] || p.code.Role(u.Path) != analysis.Product {
				continue
			}
			if top, _, nested := strings.Cut(u.Path, "/"); nested && !designdocs.IsNamedAside(top) || !nested && !toolSettings.MatchString(top) {
				return true
			}
		}
	}
	return false
}

// split makes modules of the large folders below f, and returns what is left of it.
func (p *proposer) split(f *folder) (files []string, lines int) {
	files, lines = slices.Clone(f.files), f.own
	for _, child := range f.sorted() {
		name := path.Base(child.path)
		if designdocs.IsNamedAside(child.path) {
			files, lines = append(files, child.allFiles()...), lines+child.all
			continue
		}
		childFiles, childLines := p.split(child)
		large := childLines >= p.threshold && child.all < f.all && !containerName.MatchString(name)
		if large || childLines > 0 && p.apart[child.path] {
			p.Modules = append(p.Modules, Module{Paths: []string{child.path}, Files: childFiles})
		} else {
			files, lines = append(files, childFiles...), lines+childLines
		}
	}
	return files, lines
}

// name gives each module the id of its folder, numbered where two folders spell alike.
func (p *proposer) name() {
	used := map[string]bool{}
	for i := range p.Modules {
		m := &p.Modules[i]
		folder := m.Paths[0]
		if p.code.Unit(folder) != nil {
			folder = "."
		}
		m.ID = FreeID(analysis.ModuleID(folder), func(id string) bool { return used[id] })
		used[m.ID] = true
	}
}

// FreeID returns id, with a number added if it is taken.
func FreeID(id string, taken func(string) bool) string {
	free := id
	for n := 2; taken(free); n++ {
		free = fmt.Sprintf("%s-%d", id, n)
	}
	return free
}
