package project

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/projectgraph"
	"lintel/internal/finding"
	"lintel/internal/paths"
	"lintel/internal/yamlfile"
)

// ProjectGraph reads docs/project-graph.yaml. It is nil if there is none.
func (v *View) ProjectGraph() (*projectgraph.Graph, error) {
	return fromFiles(v, func(files fs.FS) (*projectgraph.Graph, error) { return projectgraph.Load(files), nil })
}

// Obstacles returns what the gate would say if code in a module or at a path
// changed, whether or not it exists yet. With no target it takes the code that has changed.
func (v *View) Obstacles(ctx context.Context, target string) ([]finding.Finding, error) {
	loaded, err := v.baselines.get(ctx, v.Graph)
	if err != nil {
		return nil, err
	}
	files, err := v.wouldChange(ctx, target)
	if err != nil {
		return nil, err
	}
	code := plannedCode{v.Graph, slices.Compact(slices.Sorted(slices.Values(slices.Concat(v.Graph.Sources(), files))))}
	findings := v.Designs.Check(code, designdocs.Changes{Files: files, Before: loaded.forkFiles})
	return slices.DeleteFunc(slices.Concat(v.configFindings, findings), func(f finding.Finding) bool {
		_, onTarget := slices.BinarySearch(files, f.At.File)
		switch f.Code {
		case finding.DesignInvalid: // which may be the very file that would have covered the target
			return false
		case finding.DesignMissing, finding.DesignIncomplete, finding.DesignUnapproved:
			return !onTarget
		}
		return true
	}), nil
}

// plannedCode is the project's code with files that are yet to be written.
type plannedCode struct {
	*analysis.Snapshot
	sources []string
}

func (c plannedCode) Sources() []string { return c.sources }

// wouldChange returns the sorted files that work on a target would touch.
func (v *View) wouldChange(ctx context.Context, target string) ([]string, error) {
	if target == "" {
		diff, err := v.Changes(ctx)
		if err != nil {
			return nil, err
		}
		return diff.Files(), nil
	}
	name, err := yamlfile.CleanPath(target)
	if err != nil {
		return nil, err
	}
	if files := v.sourcesWhere(func(file string) bool { return v.Modules.Owner(file).ID == name }); len(files) > 0 {
		return files, nil
	}
	if d := v.Designs.Design(name); d != nil && len(d.Paths) > 0 {
		name = d.Paths[0]
	} else if required := v.Config.Merged().Gate.RequireDesign; len(required) > 0 && v.isNewID(name, required) {
		name = path.Join(required[0], name)
	}
	if files := v.sourcesWhere(func(file string) bool { return paths.Within(file, name) }); len(files) > 0 {
		return files, nil
	}
	if _, dialect := analysis.DialectOf(name); dialect != nil {
		return []string{name}, nil
	}
	if info, err := v.stat(name); err == nil && !info.IsDir() {
		return nil, nil // a file that is not code
	}
	return []string{path.Join(name, "new")}, nil
}

// isNewID tells the id of a module to come, which will live where designs are required, from a path.
func (v *View) isNewID(name string, required []string) bool {
	top, _, _ := strings.Cut(name, "/")
	_, absent := v.stat(top)
	return absent != nil && path.Ext(name) == "" && !slices.ContainsFunc(required, func(folder string) bool { return paths.Within(name, folder) })
}

func (v *View) stat(name string) (fs.FileInfo, error) {
	return fromFiles(v, func(files fs.FS) (fs.FileInfo, error) { return fs.Stat(files, name) })
}

// sourcesWhere lists the chosen files of product code.
func (v *View) sourcesWhere(chosen func(file string) bool) []string {
	return slices.DeleteFunc(v.Graph.Sources(), func(file string) bool { return !chosen(file) || v.Graph.Role(file) != analysis.Product })
}
