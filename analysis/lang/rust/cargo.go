package rust

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/internal/shallow"
)

// manifest is what matters of a Cargo.toml.
type manifest struct {
	Package   *struct{ Name string }
	Workspace *struct{ Dependencies map[string]any }
	Lib       target
	Bin       []target
	Test      []target
	Example   []target
	Bench     []target
	Target    map[string]dependencies
	Patch     map[string]map[string]any
	dependencies
}

type target struct{ Name, Path string }

type dependencies struct {
	Usual map[string]any `toml:"dependencies"`
	Dev   map[string]any `toml:"dev-dependencies"`
	Build map[string]any `toml:"build-dependencies"`
}

func isManifest(file string) bool { return path.Base(file) == "Cargo.toml" }

func checkManifest(_ string, text []byte) error {
	_, err := shallow.TOML(text, new(manifest))
	return err
}

// manifests are a project's, by folder.
type manifests map[string]*manifest

func readManifests(files map[string][]byte) manifests {
	all := manifests{}
	for file, text := range files {
		if isManifest(file) {
			m := &manifest{}
			_, _ = shallow.TOML(text, m) // checkManifest reports it
			all[path.Dir(file)] = m
		}
	}
	return all
}

func (all manifests) library(dir string) string {
	return path.Join(dir, cmp.Or(all[dir].Lib.Path, "src/lib.rs"))
}

// roots lists the crate roots that a manifest names, and the two that it implies.
func (all manifests) roots(dir string) []string {
	m := all[dir]
	roots := []string{all.library(dir), path.Join(dir, "src/main.rs")}
	for _, t := range slices.Concat(m.Bin, m.Test, m.Example, m.Bench) {
		roots = append(roots, path.Join(dir, t.Path))
	}
	return roots
}

// discovers reports whether Cargo takes a file for a crate's root by its folder alone.
func (all manifests) discovers(file string) bool {
	dir := path.Dir(file)
	return slices.ContainsFunc([]string{"tests", "examples", "benches", "src/bin"}, func(folder string) bool {
		home, found := strings.CutSuffix("./"+dir, "/"+folder)
		return found && all[path.Clean(home)] != nil
	})
}

// maySupply reports whether a package has come to take from outside the project the crate that had some root.
func maySupply(before, after map[string][]byte, _, root string) bool {
	if path.Ext(root) != ".rs" || maps.EqualFunc(before, after, bytes.Equal) {
		return false
	}
	then, now := readManifests(before), readManifests(after)
	for dir := range then {
		for crate, file := range then.crates(dir) {
			if file == root && now.takesFromOutside(dir, crate) {
				return true
			}
		}
	}
	return false
}

func (all manifests) takesFromOutside(dir, crate string) bool {
	for key, entry := range all[dir].eachDependency {
		if home, _ := all.home(dir, key, entry); crateName(key) == crate && all[home] == nil {
			return true
		}
	}
	return false
}

// eachDependency yields those of every platform and table, the usual ones last.
func (m *manifest) eachDependency(yield func(key string, entry any) bool) {
	if m == nil {
		return
	}
	for _, platform := range append(slices.Sorted(maps.Keys(m.Target)), "") {
		tables := m.Target[platform]
		if platform == "" {
			tables = m.dependencies
		}
		for _, table := range []map[string]any{tables.Build, tables.Dev, tables.Usual} {
			for _, key := range slices.Sorted(maps.Keys(table)) {
				if !yield(key, table[key]) {
					return
				}
			}
		}
	}
}

// workspace returns the folder of the workspace around a package, or else the package's own.
func (all manifests) workspace(dir string) string {
	for above := dir; ; above = path.Dir(above) {
		if m := all[above]; m != nil && m.Workspace != nil {
			return above
		}
		if above == path.Dir(above) {
			return dir
		}
	}
}

// crates returns the root files of the project's libraries that a package can name, its own among them.
func (all manifests) crates(dir string) map[string]string {
	m, crates := all[dir], map[string]string{}
	if m.Package != nil {
		crates[crateName(cmp.Or(m.Lib.Name, m.Package.Name))] = all.library(dir)
	}
	for key, entry := range m.eachDependency {
		if home, renamed := all.home(dir, key, entry); all[home] != nil && renamed {
			crates[crateName(key)] = all.library(home)
		} else if all[home] != nil {
			crates[crateName(cmp.Or(all[home].Lib.Name, key))] = all.library(home)
		}
	}
	return crates
}

// home returns the folder of a dependency, or "" if it comes from elsewhere, and whether key is a new name for it.
func (all manifests) home(dir, key string, entry any) (home string, renamed bool) {
	workspace := all.workspace(dir)
	details, _ := entry.(map[string]any)
	if inherited, _ := details["workspace"].(bool); inherited && all[workspace].Workspace != nil {
		details, _ = all[workspace].Workspace.Dependencies[key].(map[string]any)
		dir = workspace
	}
	original, renamed := details["package"].(string)
	if relative, isLocal := details["path"].(string); isLocal {
		return path.Join(dir, relative), renamed
	}
	patch, _ := all[workspace].Patch["crates-io"][cmp.Or(original, key)].(map[string]any)
	if relative, isLocal := patch["path"].(string); isLocal {
		return path.Join(workspace, relative), renamed
	}
	return "", false
}

func crateName(name string) string { return strings.ReplaceAll(name, "-", "_") }
