package typescript

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"lintel/internal/shallow"
	"lintel/internal/yamlfile"
)

// packageFile is a package.json.
type packageFile struct {
	dir string

	Name                                            string
	Source, Types, Typings, Module, Main            string
	Exports, Workspaces                             any
	Imports                                         map[string]any
	Dependencies, DevDependencies, PeerDependencies map[string]string
}

func checkManifest(file string, text []byte) (err error) {
	switch name := path.Base(file); {
	case name == "pnpm-workspace.yaml":
		if problems := yamlfile.Parse(name, text).Problems; len(problems) > 0 {
			err = yamlfile.Failure(problems[0])
		}
	case len(bytes.TrimSpace(text)) > 0 && (name == "package.json" || strings.Contains(name, "sconfig")):
		_, err = shallow.JSON(append(bytes.Clone(text), '\n'))
	}
	return err
}

// version returns how the package asks for a dependency, or "".
func (p *packageFile) version(name string) string {
	return p.Dependencies[name] + p.DevDependencies[name] + p.PeerDependencies[name]
}

// readPackages reads every package.json, and notes the packages that can be imported by name.
func (l *locator) readPackages(manifests map[string][]byte) {
	var members []string // patterns for the folders of workspace packages
	addMembers := func(dir string, patterns []string) {
		for _, pattern := range patterns {
			members = append(members, path.Join(dir, pattern))
		}
	}
	files := slices.Sorted(maps.Keys(manifests))
	for _, file := range files {
		switch path.Base(file) {
		case "package.json":
			p := &packageFile{dir: path.Dir(file)}
			decode(manifests[file], p)
			l.packages[p.dir] = p
			if grouped, isGrouped := p.Workspaces.(map[string]any); isGrouped {
				p.Workspaces = grouped["packages"]
			}
			addMembers(p.dir, targetsOf(p.Workspaces))
		case "pnpm-workspace.yaml":
			packages := yamlfile.Parse(file, manifests[file]).Root.Get("packages") // a file that cannot be read names none
			addMembers(path.Dir(file), append(packages.Texts(), "."))
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(l.packages)) {
		p := l.packages[dir]
		isMember := slices.ContainsFunc(members, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, dir) })
		if isMember && p.Name != "" && l.workspace[p.Name] == nil {
			l.workspace[p.Name] = p
		}
	}
}

// splitPackage parts @scope/name/sub/path into the package's name and the rest.
func splitPackage(spec string) (name, below string) {
	name, below, _ = strings.Cut(spec, "/")
	if strings.HasPrefix(name, "@") {
		scoped, rest, _ := strings.Cut(below, "/")
		return name + "/" + scoped, rest
	}
	return name, below
}

// targetsOf flattens a string, a list, or the conditions of an exports map.
func targetsOf(value any) (targets []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case []any:
		for _, item := range value {
			targets = append(targets, targetsOf(item)...)
		}
	case map[string]any:
		for _, condition := range slices.Sorted(maps.Keys(value)) {
			if usual := condition == "source" || condition == "types" || condition == "import"; usual {
				targets = append(targetsOf(value[condition]), targets...)
			} else {
				targets = append(targets, targetsOf(value[condition])...)
			}
		}
	}
	return targets
}

// inPackage finds the source behind one of a package's entry points; below is "" for the main one.
func (l *locator) inPackage(p *packageFile, below string) string {
	subpath := strings.TrimSuffix("./"+below, "/")
	exports, _ := p.Exports.(map[string]any)
	exported, star, listed := matchPattern(exports, subpath)
	targets := targetsOf(exported)
	if !listed && below == "" {
		targets = append(targetsOf(p.Exports), p.Source, p.Types, p.Typings, p.Module, p.Main)
	}
	return l.firstSource(p, append(targets, path.Join("src", below), path.Join(".", below)), star)
}

var outputFolders = []string{"dist", "lib", "build", "out", "esm", "cjs", "es", "types", "umd"}

// firstSource returns the first target that exists, preferring the source of one that is build output.
func (l *locator) firstSource(p *packageFile, targets []string, star string) string {
	config := l.configs[p.dir]
	for _, target := range targets {
		if target == "" {
			continue
		}
		target = path.Clean(strings.ReplaceAll(target, "*", star))
		var candidates []string
		if rest, built := strings.CutPrefix(path.Join(p.dir, target), config.outDir+"/"); built && config.rootDir != "" {
			candidates = append(candidates, path.Join(config.rootDir, rest))
		}
		for rest := target; ; {
			folder, below, nested := strings.Cut(rest, "/")
			if !nested || !slices.Contains(outputFolders, folder) {
				break
			}
			rest, candidates = below, append(candidates, path.Join(p.dir, "src", below))
		}
		for _, candidate := range candidates {
			if file := l.probe(withoutExtension(candidate)); file != "" {
				return file
			}
		}
		if file := l.probe(path.Join(p.dir, target)); file != "" {
			return file
		}
	}
	return ""
}

func withoutExtension(file string) string {
	return strings.TrimSuffix(strings.TrimSuffix(file, path.Ext(file)), ".d")
}
