package layout

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
)

// Untangle makes a module of each folder that would put the module around it in a ring that the folders
// themselves are not in. designed names the design that holds a file of no module; those stay as they are.
func Untangle(code *analysis.Snapshot, modules []Module, designed func(file string) string) []Module {
	home := map[string]string{} // the path of each file's module
	for _, m := range modules {
		for _, file := range m.Files {
			home[file] = m.Paths[0]
		}
	}
	whole := func(file string) part {
		if home[file] == "" {
			return part{design: designed(file)}
		}
		return part{module: home[file], folder: home[file]}
	}
	grouped := importsAmong(code, whole)
	tangled := map[part]bool{}
	for p := range grouped.uses {
		tangled[p] = reach(grouped.uses, p)[p]
	}
	folders := importsAmong(code, func(file string) part {
		p := whole(file)
		if !tangled[p] {
			return part{}
		}
		if p.module != "" && code.Unit(p.module) == nil {
			p.folder = path.Dir(file)
		}
		return p
	})
	return Layout{Modules: carve(modules, folders.regroup())}.Less(code, func(Module, string) bool { return false })
}

// part is a folder of a proposed module, with the folders that have joined it, or else a design. The zero part is left out.
type part struct{ module, folder, design string }

// parts are joined by the imports of their product code.
type parts struct{ uses, usedBy map[part]map[part]bool }

func importsAmong(code *analysis.Snapshot, partOf func(file string) part) parts {
	g := parts{map[part]map[part]bool{}, map[part]map[part]bool{}}
	for _, file := range code.Sources() {
		if from := partOf(file); from != (part{}) && code.Role(file) == analysis.Product {
			for _, imported := range code.Imports(file) {
				g.link(from, partOf(imported.Target))
			}
		}
	}
	return g
}

func (g parts) link(from, to part) {
	if from == to || to == (part{}) {
		return
	}
	for _, p := range []part{from, to} {
		if g.uses[p] == nil {
			g.uses[p], g.usedBy[p] = map[part]bool{}, map[part]bool{}
		}
	}
	g.uses[from][to], g.usedBy[to][from] = true, true
}

// reach returns the parts that one or more steps lead to.
func reach(next map[part]map[part]bool, start part) map[part]bool {
	reached := map[part]bool{}
	for queue := []part{start}; len(queue) > 0; queue = queue[1:] {
		for p := range next[queue[0]] {
			if !reached[p] {
				reached[p], queue = true, append(queue, p)
			}
		}
	}
	return reached
}

// regroup joins each folder to the one above it, deepest first, and returns those that have to stay apart.
func (g parts) regroup() map[part]bool {
	var folders []part
	listed := map[part]bool{}
	for p := range g.uses {
		for ; p.folder != p.module && !listed[p]; p.folder = path.Dir(p.folder) {
			listed[p], folders = true, append(folders, p)
		}
	}
	slices.SortFunc(folders, func(a, b part) int {
		return cmp.Or(strings.Count(b.folder, "/")-strings.Count(a.folder, "/"), cmp.Compare(a.folder, b.folder))
	})
	apart := map[part]bool{}
	for _, p := range folders {
		if above := (part{module: p.module, folder: path.Dir(p.folder)}); g.wouldRing(p, above) {
			apart[p] = true
		} else {
			g.join(p, above)
		}
	}
	return apart
}

// wouldRing reports whether a part lies on a way between two others without being in a ring with either.
func (g parts) wouldRing(a, b part) bool {
	belowA, aboveA, belowB, aboveB := reach(g.uses, a), reach(g.usedBy, a), reach(g.uses, b), reach(g.usedBy, b)
	for p := range g.uses {
		between := belowA[p] && aboveB[p] || belowB[p] && aboveA[p]
		inRing := belowA[p] && aboveA[p] || belowB[p] && aboveB[p]
		if between && !inRing && p != a && p != b {
			return true
		}
	}
	return false
}

func (g parts) join(p, into part) {
	for used := range g.uses[p] {
		delete(g.usedBy[used], p)
		g.link(into, used)
	}
	for user := range g.usedBy[p] {
		delete(g.uses[user], p)
		g.link(user, into)
	}
	delete(g.uses, p)
	delete(g.usedBy, p)
}

// carve takes the folders that stay apart out of their modules.
func carve(modules []Module, apart map[part]bool) (carved []Module) {
	for _, m := range modules {
		files := map[string][]string{}
		for _, file := range m.Files {
			p := part{module: m.Paths[0], folder: file}
			for p.folder != p.module && p.folder != "." && !apart[p] {
				p.folder = path.Dir(p.folder)
			}
			if !apart[p] {
				p.folder = p.module
			}
			files[p.folder] = append(files[p.folder], file)
		}
		for _, folder := range slices.Sorted(maps.Keys(files)) {
			piece := m
			if piece.Files = files[folder]; folder != m.Paths[0] {
				piece.ID, piece.Paths, piece.Within = analysis.ModuleID(folder), []string{folder}, ""
			}
			carved = append(carved, piece)
		}
	}
	return carved
}
