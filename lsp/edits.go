package lsp

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/agents/runs"
	"lintel/analysis"
	"lintel/internal/source"
)

// echoTimeout is how long a client may take to report the edit that it says it made.
const echoTimeout = 5 * time.Second

// deliver makes edits: to open files in the editor, where they can be undone, and to the
// rest through write. If the editor refuses, nothing is written. It returns the buffers it changed.
func (s *state) deliver(ctx context.Context, label string, edits []runs.Edit, write func([]runs.Edit) error) (buffers []string, err error) {
	var open, closed []runs.Edit
	var written []string
	for _, edit := range edits {
		switch {
		case s.documents[edit.File] != nil && edit.Text != nil && s.workspace.editor.can.applyEdit:
			edit.Text = source.TrimBOM(edit.Text)
			open, buffers = append(open, edit), append(buffers, edit.File)
		case s.documents[edit.File] != nil && s.Unsaved()[edit.File] != nil:
			return nil, fmt.Errorf("nothing was changed, because %s has unsaved edits; save it and try again", edit.File)
		default:
			closed, written = append(closed, edit), append(written, edit.File)
		}
	}
	if len(open) > 0 {
		if err := s.editBuffers(ctx, label, open); err != nil {
			return nil, err
		}
	}
	if err := write(closed); err != nil {
		return nil, err
	}
	s.workspace.reread(written)
	return buffers, nil
}

func (s *state) editBuffers(ctx context.Context, label string, edits []runs.Edit) error {
	e := s.workspace.editor
	latest, _ := s.workspace.openDocuments()
	params := protocol.ApplyWorkspaceEditParams{Label: &label}
	if !e.can.versionedEdits {
		params.Edit.Changes = map[uri.URI][]protocol.TextEdit{}
	}
	for _, edit := range edits {
		doc := s.documents[edit.File]
		if latest[edit.File] != doc {
			return fmt.Errorf("nothing was changed, because %s was edited in the meantime; try again", edit.File)
		}
		change := e.encoding.Diff(doc.text, edit.Text)
		if !e.can.versionedEdits {
			params.Edit.Changes[doc.uri] = []protocol.TextEdit{change}
			continue
		}
		versioned := &protocol.TextDocumentEdit{Edits: []protocol.TextDocumentEditElement{&change}}
		versioned.TextDocument.URI, versioned.TextDocument.Version = doc.uri, &doc.version
		params.Edit.DocumentChanges = append(params.Edit.DocumentChanges, versioned)
	}
	var result protocol.ApplyWorkspaceEditResult
	if err := e.call(ctx, "workspace/applyEdit", params, &result); err != nil {
		return err
	}
	if !result.Applied {
		return fmt.Errorf("nothing was written, because the editor refused the edit: %s", cmp.Or(orZero(result.FailureReason), "it gave no reason"))
	}
	return s.workspace.awaitEcho(ctx, edits)
}

// awaitEcho waits until the buffers hold the edits. Neovim answers "applied" even where it skipped one as stale.
func (w *workspace) awaitEcho(ctx context.Context, edits []runs.Edit) error {
	timeout := time.After(echoTimeout)
	for len(edits) > 0 {
		documents, edited := w.openDocuments()
		if doc := documents[edits[0].File]; doc == nil || analysis.SameText(trimEnd(doc.text), trimEnd(edits[0].Text)) {
			edits = edits[1:]
			continue
		}
		select {
		case <-edited:
		case <-timeout:
			return fmt.Errorf("nothing was written, because the editor did not take the edit to %s; try again", edits[0].File)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// trimEnd drops the final line ends, which some editors add by themselves.
func trimEnd(text []byte) []byte { return bytes.TrimRight(text, "\r\n") }

func (w *workspace) openDocuments() (documents map[string]*document, edited <-chan struct{}) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.documents, w.edited
}

// reread takes in files that Lintel wrote, without waiting for the watcher, which makes up for a failure.
func (w *workspace) reread(files []string) {
	w.syncing.Lock()
	defer w.syncing.Unlock()
	if w.ctx.Err() == nil {
		_ = w.project.Refresh(w.ctx, files...)
		w.diskChanged()
	}
}

func remindToSave(buffers []string) string {
	if len(buffers) == 0 {
		return ""
	}
	return " Save " + strings.Join(buffers, ", ") + " to keep it."
}
