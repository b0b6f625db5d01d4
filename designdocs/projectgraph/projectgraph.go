// Package projectgraph reads the structure of an AgentPrecept project graph,
// and the design documents that it names. It never looks at code or writes a file.
package projectgraph

import (
	"io/fs"
	"strings"

	"lintel/analysis"
	"lintel/internal/finding"
	"lintel/internal/yamlfile"
)

// File is where a project keeps its graph.
const File = "docs/project-graph.yaml"

const maxSize = 4 << 20

// Graph is what could be read of a project graph.
type Graph struct {
	Structure map[string]*Entry // by clean path
	Problems  []finding.Finding
}

// Entry describes a file or folder.
type Entry struct {
	Folder     bool // it was written with a final slash
	Stability  analysis.Stability
	DesignDocs []DesignDoc
}

// Load returns nil if the project has no graph.
func Load(project fs.FS) *Graph {
	text, found, problems := yamlfile.Read(project, File, maxSize)
	if !found {
		return nil
	}
	g := &Graph{Structure: map[string]*Entry{}, Problems: problems}
	if len(problems) > 0 {
		return g
	}
	file := yamlfile.Parse(File, text)
	docs := newLibrary(project)
	file.Root.OpenFields(yamlfile.Readers{"structure": func(structure yamlfile.Value) {
		for _, item := range structure.Entries() {
			if path := item.Key.Path(); path != "" {
				g.Structure[path] = join(g.Structure[path], readEntry(item, docs))
			}
		}
	}})
	g.Problems = append(file.Problems, docs.problems...)
	return g
}

func readEntry(item yamlfile.Entry, docs *library) *Entry {
	entry := &Entry{Folder: strings.HasSuffix(item.Name, "/")}
	item.Value.OpenFields(yamlfile.Readers{
		"stability": func(v yamlfile.Value) {
			entry.Stability = analysis.Stability(v.OneOf(string(analysis.Critical), string(analysis.Stable), string(analysis.Volatile)))
		},
		"design_docs": func(v yamlfile.Value) {
			for _, prefix := range v.List() {
				if doc := docs.find(prefix); doc.Pattern != "" {
					entry.DesignDocs = append(entry.DesignDocs, doc)
				}
			}
		},
	})
	if entry.Stability == "" {
		entry.Stability = analysis.Stable
	}
	return entry
}

// join unites two spellings of one path. AgentPrecept's sync adds a stable
// "dir" beside a person's "dir/", so anything but stable is the person's word.
func join(a, b *Entry) *Entry {
	if a == nil {
		return b
	}
	if a.Stability == analysis.Stable || b.Stability == analysis.Critical {
		a.Stability = b.Stability
	}
	a.Folder = a.Folder || b.Folder
	a.DesignDocs = append(a.DesignDocs, b.DesignDocs...)
	return a
}
