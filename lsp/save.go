package lsp

import (
	"context"

	"go.lsp.dev/protocol"
)

// didSave reads the file, which may be where nothing watches, and brings the project graph up to date if the settings ask for that.
func (s *server) didSave(params *protocol.DidSaveTextDocumentParams) error {
	if doc := s.inProject(params.TextDocument.URI); doc != nil {
		done := make(chan struct{})
		earlier := s.saved
		s.saved = done
		s.tasks.start(func(ctx context.Context) {
			defer close(done)
			awaitSave(ctx, earlier)
			if _, err := doc.workspace.current(ctx); err != nil {
				return // the workspace has closed, or has said why it is off
			}
			if doc.workspace.reread([]string{doc.file}); s.editor.restricted {
				return
			}
			if err := doc.workspace.syncGraph(ctx); err != nil {
				doc.workspace.tellOnce(protocol.MessageTypeWarning, "Lintel cannot sync the project graph: "+err.Error())
			}
		})
	}
	return nil
}

func awaitSave(ctx context.Context, saved <-chan struct{}) {
	if saved != nil {
		select {
		case <-saved:
		case <-ctx.Done():
		}
	}
}

func (w *workspace) syncGraph(ctx context.Context) error {
	now, err := w.current(ctx)
	if err != nil {
		return nil // the workspace has closed
	}
	writes, err := now.SyncOnSave()
	if err != nil || len(writes) == 0 {
		return err
	}
	_, err = now.save(ctx, "Sync project graph", writes...)
	return err
}
