package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lintel/designdocs/projectgraph"
	"lintel/internal/paths"
	"lintel/internal/project"
	"lintel/internal/yamlfile"
)

type queryArguments struct {
	common
	Module    string `json:"module,omitempty" jsonschema:"Keep only what starts with this path, or belongs to the module with this id"`
	QueryType string `json:"query_type,omitempty" jsonschema:"relations (the default), structure, evolution or all"`
}

func graphQuery(_ context.Context, view *project.View, in queryArguments) (any, error) {
	kind := strings.ToLower(cmp.Or(in.QueryType, "relations"))
	if !slices.Contains([]string{"relations", "structure", "evolution", "all"}, kind) {
		return nil, fmt.Errorf("query_type is %q; choose relations, structure, evolution or all", in.QueryType)
	}
	graph, err := view.ProjectGraph()
	switch {
	case err != nil:
		return nil, err
	case graph == nil:
		return nil, errors.New(projectgraph.File + " not found; `lintel sync` writes it")
	case len(graph.Problems) > 0:
		return nil, yamlfile.Failure(graph.Problems[0])
	}
	prefix := fromRoot(view, in.Module)
	chosen := func(name string) bool {
		file, _, _ := strings.Cut(name, ":")
		owner := view.Modules.Owner(strings.TrimSuffix(file, "/"))
		return strings.HasPrefix(name+"/", prefix) || owner.Declared && owner.ID == prefix
	}
	answer := object{}
	if kind == "relations" || kind == "all" {
		relations := slices.DeleteFunc(append([]projectgraph.Relation{}, graph.Relations...), func(r projectgraph.Relation) bool {
			return !chosen(r.From) && !chosen(r.To)
		})
		answer["relations"], answer["count"] = relations, len(relations)
	}
	if kind == "structure" || kind == "all" {
		answer["structure"] = structure(graph, chosen)
	}
	if kind == "evolution" || kind == "all" {
		answer["evolution"] = append([]projectgraph.Evolution{}, graph.Evolution...)
	}
	return answer, nil
}

func structure(graph *projectgraph.Graph, chosen func(string) bool) object {
	type listed struct {
		*projectgraph.Entry
		DesignDocs []string `json:"design_docs,omitempty"`
	}
	entries := object{}
	for key, entry := range graph.Structure {
		if entry.Folder {
			key += "/"
		}
		if chosen(key) {
			item := listed{Entry: entry}
			for _, doc := range entry.DesignDocs {
				item.DesignDocs = append(item.DesignDocs, prefixOf(doc))
			}
			entries[key] = item
		}
	}
	return entries
}

// prefixOf spells a document as design_docs does: L2_D01 for docs/L2_D01*.md.
func prefixOf(doc projectgraph.DesignDoc) string {
	return strings.TrimSuffix(strings.TrimPrefix(doc.Pattern, "docs/"), "*.md")
}

type syncArguments struct {
	common
	SrcDir string `json:"src_dir,omitempty" jsonschema:"List only what is added and removed in this folder; needs_sync and the totals cover the whole project"`
}

func syncDiff(_ context.Context, view *project.View, in syncArguments) (any, error) {
	synced, err := view.Sync(false)
	if err != nil {
		return nil, err
	}
	folder, err := view.ModuleOrPath(cmp.Or(fromRoot(view, in.SrcDir), "."))
	if err != nil && in.SrcDir != "src" { // AgentPrecept's default, which its callers pass whatever the layout
		return nil, err
	}
	outside := func(name string) bool {
		return folder != "" && !paths.Within(name, folder)
	}
	paths := func(all []string) []string { return slices.DeleteFunc(append([]string{}, all...), outside) }
	count := func(all []projectgraph.Relation) int {
		return len(slices.DeleteFunc(all, func(r projectgraph.Relation) bool { return outside(r.From) && outside(r.To) }))
	}
	total := 0
	for _, n := range synced.Types {
		total += n
	}
	return object{
		"structure":   object{"added": paths(synced.Structure.Added), "removed": paths(synced.Structure.Removed)},
		"relations":   object{"added": count(synced.Relations.Added), "removed": count(synced.Relations.Removed), "total": total, "total_new": total},
		"type_counts": synced.Types, "needs_sync": synced.Changed, "missing": paths(synced.Missing),
	}, nil
}
