package golang

import (
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"lintel/analysis/lang"
)

// locator finds packages through go.mod and go.work.
type locator struct {
	lang.Flat
	packages map[string]lang.Module // by folder
	// providers maps the folder of each go.mod to the modules it can import
	// from, and those to their folder, or to "" if they are not in the project.
	providers map[string]map[string]string
}

func newLocator(project lang.Project) lang.Locator {
	l := &locator{packages: importablePackages(project.Sources), providers: map[string]map[string]string{}}
	names := map[string]string{} // module paths by folder
	files := slices.Sorted(maps.Keys(project.Manifests))
	for _, file := range files {
		if path.Base(file) == "go.mod" {
			names[path.Dir(file)] = l.readModule(file, project.Manifests[file])
		}
	}
	for _, file := range files {
		if path.Base(file) == "go.work" {
			l.readWorkspace(file, project.Manifests[file], names)
		}
	}
	return l
}

// importablePackages picks each folder's package, passing over external tests and scripts that are never built.
func importablePackages(sources []lang.Source) map[string]lang.Module {
	packages, ranks := map[string]lang.Module{}, map[string]int{}
	for _, src := range sources {
		dir, name, rank := path.Dir(src.Path), src.Facts.Text(src.Facts.Package), 4
		switch {
		case name == "":
			rank = 1
		case name == "main", strings.HasSuffix(src.Path, "_test.go"):
			rank = 2
		case ranks[dir] < rank && builds(src.Path, src.Facts) == 0:
			rank = 3
		}
		if rank > ranks[dir] {
			ranks[dir] = rank
			packages[dir] = lang.Module{Place: lang.InProject, Scope: packageScope(dir, name), File: src.Path, Name: name}
		}
	}
	return packages
}

func (l *locator) readModule(file string, text []byte) (name string) {
	dir, providers := path.Dir(file), map[string]string{}
	if parsed, err := modfile.Parse(file, text, keepVersion); err == nil {
		for _, required := range parsed.Require {
			providers[required.Mod.Path] = ""
		}
		applyReplacements(providers, dir, parsed.Replace)
	}
	name = modfile.ModulePath(text)
	providers[name] = dir
	l.providers[dir] = providers
	return name
}

func checkManifest(file string, text []byte) error {
	_, err := modfile.ParseLax(path.Base(file), text, keepVersion) // lax, since a newer Go may have more directives
	return err
}

func keepVersion(_, version string) (string, error) { return version, nil }

func (l *locator) readWorkspace(file string, text []byte, names map[string]string) {
	parsed, err := modfile.ParseWork(file, text, keepVersion)
	if err != nil {
		return
	}
	shared := map[string]string{}
	applyReplacements(shared, path.Dir(file), parsed.Replace)
	for _, use := range parsed.Use {
		if dir := path.Join(path.Dir(file), use.Path); names[dir] != "" {
			shared[names[dir]] = dir
		}
	}
	for _, use := range parsed.Use {
		if providers := l.providers[path.Join(path.Dir(file), use.Path)]; providers != nil {
			maps.Copy(providers, shared)
		}
	}
}

func applyReplacements(providers map[string]string, dir string, replacements []*modfile.Replace) {
	for _, replacement := range replacements {
		if target := path.Join(dir, replacement.New.Path); strings.HasPrefix(replacement.New.Path, ".") && !strings.HasPrefix(target, "..") {
			providers[replacement.Old.Path] = target
		}
	}
}

func (l *locator) Locate(from, spec string) lang.Module {
	if strings.HasPrefix(spec, ".") {
		return l.packageIn(path.Join(path.Dir(from), spec))
	}
	providers, _ := lang.Nearest(l.providers, from)
	for prefix := spec; ; {
		if dir, provided := providers[prefix]; provided && dir == "" {
			return lang.Module{}
		} else if provided {
			return l.packageIn(path.Join(dir, spec[len(prefix):]))
		}
		cut := strings.LastIndexByte(prefix, '/')
		if cut < 0 {
			break
		}
		prefix = prefix[:cut]
	}
	// The standard library, where that is the project, is imported without its module's name.
	for dir, providers := range l.providers {
		if providers["std"] == dir && (dir == "." || strings.HasPrefix(from, dir+"/")) && spec != "unsafe" {
			return l.packages[path.Join(dir, spec)]
		}
	}
	return lang.Module{}
}

func (l *locator) packageIn(dir string) lang.Module {
	if found, exists := l.packages[dir]; exists {
		return found
	}
	return lang.Module{Place: lang.Absent}
}
