// Package analysis keeps a graph of a project's code current, as immutable
// snapshots of its files with unsaved buffers laid over them. It never runs
// anything from the project, never writes into it, and knows nothing of
// ripple, designs or editors.
package analysis

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"lintel/analysis/resolve"
	"lintel/internal/source"
)

// Snapshot is one state of the project. Its answers never change.
type Snapshot struct {
	*resolve.Program
	files     map[string]*file
	manifests map[string][]byte
	skipped   map[string]string // reasons, by path
	drifts    map[string]*drift
	services  *lazyServices
	supplied  *sync.Map // the answers of MaySupply, by loss
}

// drift relates the text in the graph to a half-typed buffer that has moved on from it.
type drift struct {
	edit source.Edit
	live source.Index
}

// Skip is a file that the graph leaves out.
type Skip struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

// Empty returns a snapshot with no files.
func Empty() *Snapshot {
	return &Snapshot{&resolve.Program{}, map[string]*file{}, map[string][]byte{}, map[string]string{}, map[string]*drift{}, newLazyServices(), new(sync.Map)}
}

// with returns the snapshot with some files replaced; nil deletes one.
func (s *Snapshot) with(changes map[string]*file) *Snapshot {
	maps.DeleteFunc(changes, func(path string, f *file) bool { return f == s.files[path] })
	if len(changes) == 0 {
		return s
	}
	next := &Snapshot{nil, maps.Clone(s.files), maps.Clone(s.manifests), maps.Clone(s.skipped), maps.Clone(s.drifts), s.services.next(), new(sync.Map)}
	sources := make(map[string]*resolve.Source, len(changes))
	for path, f := range changes {
		delete(next.files, path)
		delete(next.manifests, path)
		delete(next.skipped, path)
		delete(next.drifts, path)
		sources[path] = nil
		if f == nil {
			continue
		}
		next.files[path] = f
		if f.manifest != nil {
			next.manifests[path] = f.manifest
		}
		if f.skipped != "" {
			next.skipped[path] = f.skipped
		} else if f.facts != nil {
			language, _ := DialectOf(path)
			sources[path] = &resolve.Source{Path: path, Lang: language, IsTest: language.IsTest(path), Facts: f.facts}
		}
		if f.drift != nil && f.facts != nil {
			next.drifts[path] = f.drift
		}
	}
	next.Program = s.Update(sources, next.manifests)
	return next
}

// Skipped lists the files that could not be read or parsed, by path.
func (s *Snapshot) Skipped() []Skip {
	skips := make([]Skip, 0, len(s.skipped))
	for _, path := range slices.Sorted(maps.Keys(s.skipped)) {
		skips = append(skips, Skip{path, s.skipped[path]})
	}
	return skips
}

// IsSkipped reports whether a file is there but not in the graph.
func (s *Snapshot) IsSkipped(file string) bool { return s.skipped[file] != "" }

// Locate places a span of a unit in the text that the user sees.
func (s *Snapshot) Locate(u *resolve.Unit, span source.Span) source.Location {
	if d := s.drifts[u.Path]; d != nil {
		return d.live.Locate(u.Path, source.Span{Start: d.edit.Forward(span.Start), End: d.edit.Forward(span.End)})
	}
	return u.Locate(u.Path, span)
}

// BeingTyped reports whether a half-typed edit touches a line of span, so that the graph may be out of date there.
func (s *Snapshot) BeingTyped(u *resolve.Unit, span source.Span) bool {
	d := s.drifts[u.Path]
	return d != nil && u.Line(span.Start) <= u.Line(d.edit.OldEnd) && u.Line(d.edit.Start) <= u.Line(span.End)
}

// Offset is the reverse of Locate, for a line and byte column counted from 0.
func (s *Snapshot) Offset(u *resolve.Unit, line, column int) uint32 {
	offset := func(index source.Index) uint32 { return index.Lines[min(line, len(index.Lines)-1)] + uint32(column) }
	if d := s.drifts[u.Path]; d != nil {
		return d.edit.Backward(offset(d.live))
	}
	return offset(u.Index)
}

// Sources lists the parsed files, by path.
func (s *Snapshot) Sources() []string {
	paths := make([]string, len(s.Units()))
	for i, u := range s.Units() {
		paths[i] = u.Path
	}
	return paths
}

// Role says what a source file is, or before its deletion was, to the project.
func (s *Snapshot) Role(file string) Role {
	switch u := s.Unit(file); {
	case u != nil && u.IsTest, u == nil && isTest(file):
		return Test
	case u != nil && u.Generated:
		return Generated
	}
	for folder := range strings.SplitSeq(file, "/") {
		if folder == "vendor" || folder == "_vendor" || folder == "third_party" {
			return Vendored
		}
	}
	return Product
}

func isTest(file string) bool {
	language, _ := DialectOf(file)
	return language != nil && language.IsTest(file)
}

// Imports lists a file's imports of other project files.
func (s *Snapshot) Imports(file string) []Import {
	u := s.Unit(file)
	if u == nil {
		return nil
	}
	var imports []Import
	for i, imp := range u.Imports {
		if target := u.ImportedFile(i); target != "" && target != file && imp.IsWritten() {
			next := Import{s.Locate(u, imp.Span), u.Text(imp.Spec), target}
			if len(imports) == 0 || imports[len(imports)-1] != next {
				imports = append(imports, next)
			}
		}
	}
	return imports
}

// Anchor returns where a finding about a whole file goes.
func (s *Snapshot) Anchor(file string) source.Location {
	if u := s.Unit(file); u != nil {
		return s.Locate(u, u.Anchor)
	}
	return source.Location{File: file}
}
