package mcp

import (
	"context"
	"strings"

	"lintel/agents/recall"
	"lintel/internal/project"
)

type memoryArguments struct {
	common
	Query  string `json:"query,omitempty" jsonschema:"A few words, such as a name or the telling part of an error; none gives the index"`
	Module string `json:"module,omitempty" jsonschema:"For the index: the module, or a path in it, that you are to work on"`
}

func memorySearch(ctx context.Context, view *project.View, in memoryArguments) (any, error) {
	m, err := recall.Open(view)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(in.Query) != "" {
		hits, err := m.Search(ctx, recall.Query{Text: in.Query, Limit: 20})
		return object{"hits": hits}, err
	}
	var work recall.Work
	if in.Module != "" {
		module, err := view.ModuleNamed(fromRoot(view, in.Module))
		if err != nil {
			return nil, err
		}
		work.Modules = []string{module}
	}
	chosen, more := m.Select(work)
	entries := []string{}
	for _, e := range chosen {
		entries = append(entries, e.Told())
	}
	return object{"entries": entries, "more": more}, nil
}

type skillArguments struct {
	common
	Name string `json:"name,omitempty" jsonschema:"The skill to read; none lists them"`
	File string `json:"file,omitempty" jsonschema:"One of the files that it lists, to read in place of its instructions"`
}

func skillView(_ context.Context, view *project.View, in skillArguments) (any, error) {
	if in.Name == "" {
		return recall.Skills(view)
	}
	return recall.OpenSkill(view, in.Name, in.File)
}
