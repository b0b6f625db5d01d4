package mcp

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"lintel/designdocs/projectgraph"
	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/internal/project"
)

type gateArguments struct {
	common
	Module    string `json:"module,omitempty" jsonschema:"A module's id, a folder or a file, which need not exist yet; none means the code that has changed"`
	Operation string `json:"operation,omitempty" jsonschema:"modify or create; the answer is the same, since Lintel sees what exists"`
}

// gate is one thing to do before the code may change.
type gate struct {
	Target    string `json:"target"`
	Module    string `json:"module"`
	DesignDoc string `json:"design_doc"`
	Status    string `json:"status"`
	Action    string `json:"action"`
	Detail    string `json:"detail"`
}

var gateWords = map[finding.Code]gate{
	finding.DesignMissing:    {Status: "missing", Action: "create_first"},
	finding.DesignIncomplete: {Status: "skeleton", Action: "fill_content"},
	finding.DesignUnapproved: {Status: "unapproved", Action: "ask_for_approval"},
	finding.DesignInvalid:    {Status: "invalid", Action: "fix_first"},
}

func designGate(ctx context.Context, view *project.View, in gateArguments) (any, error) {
	obstacles, err := view.Obstacles(ctx, fromRoot(view, in.Module))
	if err != nil {
		return nil, err
	}
	graph, err := view.ProjectGraph()
	if err != nil {
		return nil, err
	}
	gates := []gate{}
	for _, f := range obstacles {
		next := gateWords[f.Code]
		next.Target, next.Module, next.DesignDoc = cmp.Or(in.Module, f.At.File), f.Module, documentOf(view, graph, f)
		next.Detail = f.Message
		if d := view.Designs.DesignAt(next.DesignDoc); d != nil && f.Code != finding.DesignMissing {
			next.Detail = d.Obstacle() // the finding speaks of a change that has not been made
		}
		if !slices.ContainsFunc(gates, func(g gate) bool { return g.Module == next.Module && g.DesignDoc == next.DesignDoc }) {
			gates = append(gates, next)
		}
	}
	status, message := "CLEAR", "No design stands in the way."
	if len(gates) > 0 {
		status, message = "BLOCKED", plain.Count(len(gates), "document")+" must be seen to before this code changes. Only a person can approve a design."
	} else if graph == nil && len(view.Designs.Designs()) == 0 {
		status, message = "WARN", "This project has no design and no project graph, so the gate is off."
	}
	return object{"status": status, "gates": gates, "message": message}, err
}

// documentOf names the document that a finding asks for.
func documentOf(view *project.View, graph *projectgraph.Graph, f finding.Finding) string {
	switch {
	case f.Code == finding.DesignInvalid:
		return f.At.File
	case len(f.Related) == 0:
		name := f.Module
		if kind, isWide := strings.CutSuffix(f.Subject, " design"); isWide { // architecture, data or api
			name = kind
		}
		return view.Config.Merged().Designs + "/" + name + ".md"
	case graph != nil:
		for _, entry := range graph.Structure {
			for _, doc := range entry.DesignDocs {
				if doc.At == f.Related[0].At {
					return prefixOf(doc)
				}
			}
		}
	}
	return f.Related[0].At.File
}
