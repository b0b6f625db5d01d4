package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"lintel/designdocs/plan"
)

// planAt returns the project's plan if file holds it, and otherwise nil.
func (s *state) planAt(file string) *plan.Plan {
	if s.Plan == nil || s.Plan.File != file {
		return nil
	}
	return s.Plan
}

// dependencyAt answers with the tasks that the dependency under the cursor names: one, or those of a group.
func (s *server) dependencyAt(doc *document, cursor protocol.Position) answer {
	if doc.workspace.isIndexing() {
		return nil
	}
	encoding := s.editor.encoding
	return func(ctx context.Context) (any, error) {
		now, err := doc.workspace.showing(ctx, doc)
		if now == nil || now.planAt(doc.file) == nil {
			return nil, err
		}
		p, at := now.Plan, encoding.Locate(doc.text, cursor)
		targets := []protocol.Location{}
		for _, task := range p.DependenciesAt(at.Line, at.Byte) {
			targets = append(targets, protocol.Location{URI: doc.uri, Range: encoding.Range(p.Locate(task.Heading))})
		}
		return targets, nil
	}
}
