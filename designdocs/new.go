package designdocs

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs/design"
	"lintel/internal/config"
	"lintel/internal/yamlfile"
)

var fenceLanguages = map[string]string{
	".rs": "rust",
	".go": "go", ".py": "python", ".pyi": "python",
	".c": "c", ".h": "c", ".cc": "cpp", ".cpp": "cpp", ".cxx": "cpp", ".hh": "cpp", ".hpp": "cpp", ".hxx": "cpp",
	".java": "java",
	".ts":   "typescript", ".mts": "typescript", ".cts": "typescript", ".tsx": "tsx",
	".js": "javascript", ".mjs": "javascript", ".cjs": "javascript", ".jsx": "jsx",
}

// New returns a template for a module's design, listing the designed modules
// that its code already uses. Without paths, it takes those of the module of that id.
func (s *Set) New(module string, paths []string, code Code) (Write, error) {
	file, err := s.newFile(module)
	if err != nil {
		return Write{}, err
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
		if !s.permits(d, other) {
			used[other.Module] = true
		}
	}
	own := slices.Collect(with.ownFiles(code, sources, d))
	if len(own) == 0 {
		own = sources
	}
	return Write{file, design.Template(design.Draft{
		Kind: design.Module, Module: module, Paths: d.Paths, DependsOn: slices.Sorted(maps.Keys(used)),
		Language: mainLanguage(own), Sketch: s.settings.Gate.Mode == config.Explore,
	})}, nil
}

// NewWide returns a template for an architecture, data or API design. Without paths, it covers the whole project.
func (s *Set) NewWide(kind design.Kind, id string, paths []string) (Write, error) {
	file, err := s.newFile(id)
	if err != nil {
		return Write{}, err
	}
	draft := design.Draft{Kind: kind, Module: id}
	for _, written := range paths {
		clean, err := yamlfile.CleanPath(written)
		if err != nil {
			return Write{}, err
		}
		draft.Paths = append(draft.Paths, clean)
	}
	return Write{file, design.Template(draft)}, nil
}

// newFile says where a new design goes, if it can.
func (s *Set) newFile(id string) (string, error) {
	if err := design.CheckID(id); err != nil {
		return "", err
	}
	if d := s.byModule[id]; d != nil {
		return "", fmt.Errorf("%s already has a design: %s", id, d.File)
	}
	file := s.settings.Designs + "/" + id + ".md"
	for inTheWay := file; inTheWay != "."; inTheWay = parent(inTheWay) {
		if s.stored.occupied[strings.ToLower(inTheWay)] {
			return "", fmt.Errorf("%s already exists; move it, or choose another id", inTheWay)
		}
	}
	return file, nil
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
