// Package projectgraph reads a project graph in AgentPrecept's format, with the
// design documents that it names, and changes its text in place. It never looks
// at code or writes a file.
package projectgraph

import (
	"bytes"
	"cmp"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"

	"lintel/analysis"
	"lintel/internal/finding"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// File is where a project keeps its graph.
const File = "docs/project-graph.yaml"

const maxSize = 4 << 20

// Graph is what could be read of a project graph.
type Graph struct {
	Structure map[string]*Entry // by clean path
	Relations []Relation        // in the file's order
	Evolution []Evolution       // likewise
	Text      []byte
	Problems  []finding.Finding
}

// Entry describes a file or folder.
type Entry struct {
	Type        string             `json:"type"`
	Stability   analysis.Stability `json:"stability"`
	Description string             `json:"description,omitempty"`
	Children    []string           `json:"children,omitempty"` // relative to the entry
	LockedBy    string             `json:"locked_by,omitempty"`
	LockedUntil string             `json:"locked_until,omitempty"`
	DesignDocs  []DesignDoc        `json:"-"`
	Folder      bool               `json:"-"` // it was written with a final slash
	Synced      bool               `json:"-"` // sync added it
	At          source.Location    `json:"-"`
}

// latest is the last graph read that rests on its text alone. Many answers read the graph, and parsing is slow.
var latest atomic.Pointer[Graph]

// Load returns nil if the project has no graph. The caller must not change it.
func Load(project fs.FS) *Graph {
	text, found, problems := yamlfile.Read(project, File, maxSize)
	if !found {
		return nil
	}
	g := &Graph{Structure: map[string]*Entry{}, Text: text, Problems: problems}
	if len(problems) > 0 {
		return g
	}
	if known := latest.Load(); known != nil && bytes.Equal(known.Text, text) {
		return known
	}
	file := yamlfile.Parse(File, text)
	docs := newLibrary(project)
	file.Root.OpenFields(yamlfile.Readers{
		"structure": func(structure yamlfile.Value) {
			for _, item := range structure.Entries() {
				if path := item.Key.Path(); path != "" {
					g.Structure[path] = join(g.Structure[path], readEntry(item, docs))
				}
			}
		},
		"relations": func(relations yamlfile.Value) {
			for _, item := range relations.List() {
				g.Relations = append(g.Relations, readRelation(item))
			}
		},
		"evolution": func(evolution yamlfile.Value) {
			for _, item := range evolution.List() {
				g.Evolution = append(g.Evolution, readEvolution(item))
			}
		},
	})
	g.Problems = slices.Concat(file.Problems, docs.problems)
	if !docs.consulted {
		latest.Store(g)
	}
	return g
}

func readEntry(item yamlfile.Entry, docs *library) *Entry {
	entry := &Entry{Folder: strings.HasSuffix(item.Name, "/"), Synced: isSynced(item.Value), At: item.Key.At()}
	fields := item.Value.OpenFields(yamlfile.Readers{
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
	readTexts(fields, map[string]*string{
		"type": &entry.Type, "description": &entry.Description, "locked_by": &entry.LockedBy, "locked_until": &entry.LockedUntil,
	})
	for _, field := range fields {
		if field.Name == "children" {
			entry.Children = readChildren(field.Value, "")
		}
	}
	entry.Stability = cmp.Or(entry.Stability, analysis.Stable)
	return entry
}

// readTexts fills in the fields that only inform, where a key of the author's own is never a misspelling.
func readTexts(fields []yamlfile.Entry, into map[string]*string) {
	for _, field := range fields {
		if text := into[field.Name]; text != nil {
			*text = field.Value.Text()
		}
	}
}

// readChildren flattens children that are nested under a folder's name.
func readChildren(v yamlfile.Value, folder string) (children []string) {
	switch {
	case v.IsList():
		for _, item := range v.List() {
			children = append(children, readChildren(item, folder)...)
		}
	case v.IsMapping():
		for _, inner := range v.Entries() {
			children = append(children, folder+inner.Name)
			if inner.Value.IsList() {
				children = append(children, readChildren(inner.Value, folder+strings.TrimSuffix(inner.Name, "/")+"/")...)
			}
		}
	case !v.Empty():
		children = []string{folder + v.Text()}
	}
	return children
}

// join unites two spellings of one path.
func join(a, b *Entry) *Entry {
	if a == nil {
		return b
	}
	a.Stability = stronger(a.Stability, b.Stability)
	a.Folder = a.Folder || b.Folder
	a.Type, a.Description = cmp.Or(a.Type, b.Type), cmp.Or(a.Description, b.Description)
	a.LockedBy, a.LockedUntil = cmp.Or(a.LockedBy, b.LockedBy), cmp.Or(a.LockedUntil, b.LockedUntil)
	for _, child := range b.Children {
		if !slices.Contains(a.Children, child) {
			a.Children = append(a.Children, child)
		}
	}
	a.DesignDocs = append(a.DesignDocs, b.DesignDocs...)
	return a
}

// stronger settles two stabilities of one path. AgentPrecept's sync adds a stable
// "dir" beside a person's "dir/", so anything but stable is the person's word.
func stronger(a, b analysis.Stability) analysis.Stability {
	if a == "" || a == analysis.Stable || b == analysis.Critical {
		return b
	}
	return a
}
