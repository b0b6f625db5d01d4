package typescript

import (
	"cmp"
	"path"
	"strings"

	"lintel/analysis/lang"
)

// locator follows relative paths, tsconfig aliases and workspace packages.
type locator struct {
	lang.Flat
	files     map[string]bool
	configs   map[string]compilerConfig // by folder
	packages  map[string]*packageFile   // by folder
	workspace map[string]*packageFile   // by name
}

func newLocator(project lang.Project) lang.Locator {
	l := &locator{
		files: make(map[string]bool, len(project.Sources)), configs: map[string]compilerConfig{},
		packages: map[string]*packageFile{}, workspace: map[string]*packageFile{},
	}
	for _, src := range project.Sources {
		l.files[src.Path] = true
	}
	l.readPackages(project.Manifests)
	l.readConfigs(project.Manifests)
	return l
}

func (l *locator) Locate(from, spec string) lang.Module {
	own, _ := lang.Nearest(l.packages, from)
	own = cmp.Or(own, &packageFile{})
	var file string
	switch {
	case spec == "": // exports.name, which is the file's own
		file = from
	case spec == "." || spec == ".." || strings.HasPrefix(spec, "./") || strings.HasPrefix(spec, "../"):
		file = l.relative(path.Dir(from), spec)
	case strings.HasPrefix(spec, "node:"):
		return lang.Module{}
	default:
		if file = l.aliased(from, spec); file == "" {
			file = l.byPackage(own, spec)
		}
	}
	if file != "" {
		return lang.Module{Place: lang.InProject, Scope: file, File: file}
	}
	if name, _ := splitPackage(spec); own.version(name) != "" && l.workspace[name] == nil {
		return lang.Module{}
	}
	return lang.Module{Place: lang.Absent}
}

func (l *locator) relative(dir, spec string) string {
	target := path.Join(dir, spec)
	if name := path.Base(spec); name != "." && name != ".." && !strings.HasSuffix(spec, "/") {
		if file := l.probeFile(target); file != "" {
			return file
		}
	}
	if p := l.packages[target]; p != nil {
		return l.inPackage(p, "")
	}
	return l.probeFile(path.Join(target, "index"))
}

func (l *locator) aliased(from, spec string) string {
	config, _ := lang.Nearest(l.configs, from)
	targets, star, _ := matchPattern(config.aliases, spec)
	for _, target := range targets {
		if file := l.relative(cmp.Or(config.baseURL, config.aliasesFrom), strings.Replace(target, "*", star, 1)); file != "" {
			return file
		}
	}
	if config.baseURL == "" {
		return ""
	}
	return l.probe(path.Join(config.baseURL, spec))
}

func (l *locator) byPackage(own *packageFile, spec string) string {
	if strings.HasPrefix(spec, "#") {
		imported, star, _ := matchPattern(own.Imports, spec)
		return l.firstSource(own, targetsOf(imported), star)
	}
	name, below := splitPackage(spec)
	p := l.workspace[name]
	if protocol, folder, _ := strings.Cut(own.version(name), ":"); protocol == "file" || protocol == "link" {
		p = l.packages[path.Join(own.dir, folder)]
	}
	if own.Name == name && own.Exports != nil {
		p = own
	}
	if p == nil {
		return ""
	}
	return l.inPackage(p, below)
}

func (l *locator) probe(target string) string {
	if file := l.probeFile(target); file != "" {
		return file
	}
	return l.probeFile(path.Join(target, "index"))
}

// sourceExtensions lists, in the compiler's order, what an import's extension may stand for.
var sourceExtensions = map[string][]string{
	"":     {".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs"},
	".js":  {".ts", ".tsx", ".d.ts", ".js", ".jsx"},
	".jsx": {".tsx", ".jsx"},
	".mjs": {".mts", ".d.mts", ".mjs"},
	".cjs": {".cts", ".d.cts", ".cjs"},
}

func (l *locator) probeFile(target string) string {
	extension := path.Ext(target)
	if sourceExtensions[extension] == nil {
		if l.files[target] {
			return target
		}
		extension = ""
	}
	for _, candidate := range sourceExtensions[extension] {
		if file := strings.TrimSuffix(target, extension) + candidate; l.files[file] {
			return file
		}
	}
	return ""
}
