package designdocs

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs/design"
	"lintel/internal/yamlfile"
)

var fenceLanguages = map[string]string{
	".go": "go", ".py": "python", ".pyi": "python",
	".ts": "typescript", ".mts": "typescript", ".cts": "typescript", ".tsx": "tsx",
	".js": "javascript", ".mjs": "javascript", ".cjs": "javascript", ".jsx": "jsx",
}

// New returns a template for a module's design, listing the designed modules
// that its code already uses. Without paths, it takes those of the module of that id.
func (s *Set) New(module string, paths []string, code Code) (Write, error) {
	if err := design.CheckID(module); err != nil {
		return Write{}, err
	}
	if d := s.byModule[module]; d != nil {
		return Write{}, fmt.Errorf("%s already has a design: %s", module, d.File)
	}
	file := s.settings.Designs + "/" + module + ".md"
	for inTheWay := file; inTheWay != "."; inTheWay = parent(inTheWay) {
		if s.occupied[strings.ToLower(inTheWay)] {
			return Write{}, fmt.Errorf("%s already exists; move it, or choose another id", inTheWay)
		}
	}
	sources := code.Sources()
	if len(paths) == 0 {
		paths = s.guessPaths(module, sources)
	}
	d := &Design{Module: module}
	with := &Set{byPath: maps.Clone(s.byPath)}
	for _, written := range paths {
		clean, err := yamlfile.CleanPath(written)
		if err != nil {
			return Write{}, err
		}
		if other := s.byPath[clean]; other != nil {
			return Write{}, fmt.Errorf("%s already belongs to %s (%s); choose another path", clean, other.Module, other.File)
		}
		if with.byPath[clean] == nil {
			with.byPath[clean], d.Paths = d, append(d.Paths, clean)
		}
	}
	used := map[string]bool{}
	for _, other := range with.imports(code, sources, d) {
		if !permits(d, s.Allowed(module), other) {
			used[other.Module] = true
		}
	}
	own := slices.Collect(with.ownFiles(code, sources, d))
	if len(own) == 0 {
		own = sources
	}
	return Write{file, design.Template(module, d.Paths, slices.Sorted(maps.Keys(used)), mainLanguage(own))}, nil
}

// guessPaths finds where the module is, or else where the project would put it.
func (s *Set) guessPaths(module string, sources []string) []string {
	found := map[string]bool{}
	for path, id := range s.modules.Owners {
		if id == module {
			found[path] = true
		}
	}
	visited := map[string]bool{}
	for _, file := range sources {
		for folder := parent(file); !visited[folder]; folder = parent(folder) {
			visited[folder] = true
			if analysis.ModuleID(folder) == module && s.byPath[folder] == nil {
				found[folder] = true
			}
		}
	}
	if len(found) > 0 {
		return slices.Sorted(maps.Keys(found))
	}
	if above := s.byModule[parent(module)]; above != nil && len(above.Paths) > 0 {
		return []string{path.Join(above.Paths[0], path.Base(module))}
	}
	if visited["src"] && !strings.HasPrefix(module, "src/") {
		return []string{"src/" + module}
	}
	return []string{module}
}

func mainLanguage(files []string) (main string) {
	counts := map[string]int{}
	for _, file := range files {
		language := fenceLanguages[path.Ext(file)]
		if counts[language]++; counts[language] > counts[main] {
			main = language
		}
	}
	return main
}
