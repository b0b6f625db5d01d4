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

// dependencyAt answers with the tasks that the dependency under the cursor names: one, or those of a group. It needs no index.
func (s *server) dependencyAt(doc *document, cursor protocol.Position) answer {
	encoding := s.editor.encoding
	return func(context.Context) (any, error) {
		p, at := plan.Parse(doc.file, doc.text), encoding.Locate(doc.text, cursor)
		targets := []protocol.Location{}
		for _, task := range p.DependenciesAt(at.Line, at.Byte) {
			targets = append(targets, protocol.Location{URI: doc.uri, Range: encoding.Range(p.Locate(task.Heading))})
		}
		return targets, nil
	}
}
