package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"lintel/lsp/wire"
)

// codeLens waits for the index only for a client that cannot be told to ask again.
func (s *server) codeLens(params *protocol.CodeLensParams) (answer, error) {
	doc, encoding := s.inProject(params.TextDocument.URI), s.editor.encoding
	if doc == nil || s.editor.can.refreshLenses && doc.workspace.isIndexing() {
		return nil, nil
	}
	return func(ctx context.Context) (any, error) {
		now, err := doc.workspace.current(ctx)
		if err != nil {
			return nil, ctx.Err()
		}
		lenses := []protocol.CodeLens{}
		if p := now.planAt(doc.file); p != nil {
			return append(lenses, now.planLenses(ctx, p)...), nil
		}
		if design := now.Designs.DesignAt(doc.file); design != nil {
			status := newCommand("Design "+designStatus(design), wire.OpenDesign, wire.Arguments{URI: doc.uri, Module: design.Module})
			for _, command := range append([]protocol.Command{status}, now.nextSteps(ctx, design, doc.uri)...) {
				lenses = append(lenses, protocol.CodeLens{Range: encoding.Range(design.Title), Command: command})
			}
		}
		if now.Graph.Unit(doc.file) == nil {
			return lenses, nil
		}
		symbols, err := now.Symbols(ctx, doc.file)
		for _, symbol := range symbols {
			if symbol.Usage.Uses > 0 {
				command := newCommand(countUses(symbol.Usage), wire.ShowImpact, wire.Arguments{URI: doc.uri, Target: symbol.Target()})
				lenses = append(lenses, protocol.CodeLens{Range: encoding.Range(symbol.At), Command: command})
			}
		}
		return lenses, err
	}, nil
}
