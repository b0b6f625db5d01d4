package lsp

import (
	"context"
	"path"
	"strings"

	"go.lsp.dev/protocol"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/lsp/wire"
)

var designStates = map[designdocs.State]string{
	designdocs.Invalid: "invalid", designdocs.Incomplete: "incomplete", designdocs.Draft: "draft",
	designdocs.Edited: "edited", designdocs.Approved: "approved",
}

func (in *invocation) modules(ctx context.Context) (*wire.Modules, error) {
	tree, err := in.ModuleTree(ctx)
	return &wire.Modules{Modules: in.moduleNodes(ctx, tree)}, err
}

func (in *invocation) moduleNodes(ctx context.Context, tree []*project.ModuleNode) (nodes []wire.Module) {
	for _, m := range tree {
		node := wire.Module{
			ID: m.ID, Name: plain.Line(path.Base(m.ID)), Stability: string(m.Stability), Design: "none",
			Files: len(m.Files), Findings: m.Findings, Children: in.moduleNodes(ctx, m.Children),
		}
		args := wire.Arguments{URI: in.workspace.uri(), Module: m.ID}
		if len(m.Files) > 0 {
			node.CodeURI = in.uri(m.Files[0])
			node.Actions = []protocol.Command{newCommand("Create design for "+m.ID, wire.CreateDesign, args)}
		}
		if m.Design != nil {
			node.Design, node.DesignURI = designStates[m.Design.State], in.uri(m.Design.File)
			node.Actions = append([]protocol.Command{newCommand("Open design of "+m.ID, wire.OpenDesign, args)}, in.nextSteps(ctx, m.Design, args.URI)...)
			if m.Stale && m.Design.State == designdocs.Approved {
				node.Design = "stale"
			}
		}
		node.Description = describeModule(node, m)
		nodes = append(nodes, node)
	}
	return nodes
}

// describeModule leaves out what is usual.
func describeModule(node wire.Module, m *project.ModuleNode) string {
	var parts []string
	if m.Design != nil {
		parts = append(parts, node.Design)
	}
	if m.Stability == analysis.Critical || m.Stability == analysis.Volatile {
		parts = append(parts, node.Stability)
	}
	switch {
	case node.Files > 0:
		parts = append(parts, plain.Count(node.Files, "file"))
	case m.Design != nil && len(m.Design.Paths) > 0 && len(m.Children) == 0:
		parts = append(parts, "no code yet")
	}
	if node.Findings > 0 {
		parts = append(parts, plain.Count(node.Findings, "finding"))
	}
	return strings.Join(parts, ", ")
}
