package designdocs

import (
	"maps"
	"path"
	"slices"

	"lintel/analysis"
	"lintel/designdocs/design"
	"lintel/internal/lazy"
	"lintel/internal/paths"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// claimModules faults both of two designs of one module: nothing says which is the copy.
func (s *Set) claimModules() {
	const message = "%s is also designed in %s; keep one design, or rename one module"
	for _, d := range s.designs {
		first := s.byModule[d.Module]
		if first == nil {
			s.byModule[d.Module] = d
			continue
		}
		first.reject(first.moduleAt(), message, d.Module, d.File)
		d.reject(d.moduleAt(), message, d.Module, first.File)
	}
}

func (d *Design) moduleAt() source.Location {
	if d.document.Module.Name == "" {
		return d.Title
	}
	return d.document.Module.At
}

func (s *Set) claimPaths() {
	const message = "%s is also in the paths of %s (%s); a path belongs to one module, so remove it from one"
	claimedAt := map[string]source.Location{}
	for _, d := range s.designs {
		for _, claim := range d.document.Paths[:len(d.Paths)] {
			switch first := s.byPath[claim.Name]; {
			case first == nil:
				s.byPath[claim.Name], claimedAt[claim.Name] = d, claim.At
			case first.Module != d.Module:
				first.reject(claimedAt[claim.Name], message, claim.Name, d.Module, d.File)
				d.reject(claim.At, message, claim.Name, first.Module, first.File)
			}
		}
	}
}

// holdPaths lets a design whose paths cannot be read keep its files. It fails the check
// anyway, and the module around it would otherwise be faulted for all that they do.
func (s *Set) holdPaths(earlier *Set) {
	for _, d := range s.designs {
		if len(d.Paths) > 0 || len(d.Findings) == 0 || d.Kind != design.Module {
			continue
		}
		for _, path := range s.likelyPaths(d, earlier) {
			if s.byPath[path] == nil {
				s.byPath[path] = d
			}
		}
	}
}

// likelyPaths are those that a broken design had a moment ago, or still shows, or that its id suggests.
func (s *Set) likelyPaths(d *Design, earlier *Set) (paths []string) {
	if earlier != nil {
		for path, before := range earlier.byPath {
			if before.File == d.File {
				paths = append(paths, path)
			}
		}
	}
	if len(paths) == 0 {
		paths = d.document.LikelyPaths
	}
	if len(paths) > 0 {
		return paths
	}
	if s.graph != nil {
		for key := range s.graph.Structure {
			if analysis.ModuleID(key) == d.Module {
				paths = append(paths, key)
			}
		}
	}
	for id := parent(d.Module); id != "." && len(paths) == 0; id = parent(id) {
		if above := s.byModule[id]; above != nil && len(above.Paths) > 0 {
			paths = []string{path.Join(above.Paths[0], d.Module[len(id):])}
		}
	}
	return paths
}

func (d *Design) reject(at source.Location, format string, args ...any) {
	d.Findings = append(d.Findings, yamlfile.Invalid(at, format, args...))
}

// mapModules lets the graph name only the modules that no design covers. Its stabilities apply everywhere.
func (s *Set) mapModules() {
	s.modules = analysis.Modules{Owners: map[string]string{}, Stabilities: map[string]analysis.Stability{}}
	for path, d := range s.byPath {
		s.modules.Owners[path] = d.Module
	}
	if s.graph == nil {
		return
	}
	s.modules.Relations = s.graph.Handwritten()
	for path, entry := range s.graph.Structure {
		s.modules.Stabilities[path] = entry.Stability
		if s.Covering(path) == nil {
			s.modules.Owners[path] = s.structureID(path, entry.Folder)
		}
	}
}

const undesigned = "-undesigned"

var extension = lazy.Compile(`([^./])\.[A-Za-z]+$`)

func (s *Set) structureID(key string, folder bool) string {
	if !folder {
		key = extension.ReplaceAllString(key, "$1")
	}
	id := analysis.ModuleID(key)
	// Sharing a design's id would add these files to its module without anyone's approval.
	for s.byModule[id] != nil {
		id += undesigned
	}
	return id
}

func (s *Set) checkDependsOn(d *Design) {
	for _, dependency := range d.document.DependsOn {
		switch name := dependency.Name; {
		case name == d.Module:
			d.reject(dependency.At, "%s lists itself in depends_on; remove it", name)
		case s.byModule[name] != nil && s.byModule[name].Kind != design.Module:
			d.reject(dependency.At, "%s is a design of kind %s, not a module; remove it from depends_on", name, s.byModule[name].Kind)
		case s.byModule[name] == nil && !slices.Contains(slices.Collect(maps.Values(s.modules.Owners)), name):
			s.rejectUnknown(d, dependency)
		}
	}
}

// likeliest guesses which designed module a name that is none's id was meant for, or "".
func (s *Set) likeliest(name string) string {
	known := slices.Sorted(maps.Keys(s.byModule))
	if i := slices.IndexFunc(known, func(id string) bool {
		return path.Base(id) == name || s.byModule[id].File == name || slices.Contains(s.byModule[id].Paths, path.Clean(name))
	}); i >= 0 {
		return known[i]
	}
	return yamlfile.Nearest(name, known)
}

func (s *Set) rejectUnknown(d *Design, dependency design.Mention) {
	meant := s.likeliest(dependency.Name)
	if meant != "" && meant != d.Module {
		d.reject(dependency.At, "depends_on names %s, which has no design; did you mean %s?", dependency.Name, meant)
	} else {
		d.reject(dependency.At, "depends_on names %s, which has no design; remove it, or run `lintel design new %[1]s`", dependency.Name)
	}
}

// Allowed lists, sorted, the modules that a module may use besides its own
// sub-modules: those it names, and those its parents name outside themselves.
func (s *Set) Allowed(module string) []string {
	var allowed []string
	for id := module; id != "."; id = parent(id) {
		if d := s.byModule[id]; d != nil {
			for _, name := range d.DependsOn {
				if name != module && (id == module || !paths.Within(name, id)) {
					allowed = append(allowed, name)
				}
			}
		}
	}
	slices.Sort(allowed)
	return slices.Compact(allowed)
}
