package lsp

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/internal/source"
)

// document is one version of an open file. It never changes.
type document struct {
	uri     uri.URI
	version int32
	text    []byte
	// keyed is set if one key made this version, rather than a paste, a refactoring or an undo.
	keyed bool

	workspace *workspace // nil if it is in no project
	file      string     // from the workspace's root
}

func (s *server) didOpen(params *protocol.DidOpenTextDocumentParams) error {
	item := params.TextDocument
	doc := &document{uri: item.URI, version: item.Version, text: []byte(item.Text)}
	doc.workspace, doc.file = s.workspaceOf(doc.uri)
	s.keep(doc, false)
	return nil
}

func (s *server) keep(doc *document, typed bool) {
	s.documents[doc.uri] = doc
	if doc.workspace != nil {
		doc.workspace.setDocument(doc.file, doc, typed)
	}
}

func (s *server) didChange(params *protocol.DidChangeTextDocumentParams) (err error) {
	before := s.documents[params.TextDocument.URI]
	if before == nil {
		return fmt.Errorf("%s is not open", params.TextDocument.URI)
	}
	doc := *before
	doc.version = params.TextDocument.Version
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			doc.text = []byte(change.Text)
		case *protocol.TextDocumentContentChangePartial:
			if doc.text, err = s.editor.encoding.Apply(doc.text, protocol.TextEdit{Range: change.Range, NewText: change.Text}); err != nil {
				return err
			}
		}
	}
	doc.keyed = isOneKey(before.text, doc.text)
	s.keep(&doc, true)
	return nil
}

// isOneKey allows for the indentation and the closing bracket that an editor adds.
func isOneKey(before, after []byte) bool {
	edit := source.Compare(before, after)
	changed := bytes.TrimSpace(after[edit.Start:edit.NewEnd])
	if len(changed) == 0 {
		changed = bytes.TrimSpace(before[edit.Start:edit.OldEnd])
	}
	return utf8.RuneCount(changed) <= 2
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) error {
	closed := s.documents[params.TextDocument.URI]
	delete(s.documents, params.TextDocument.URI)
	if closed == nil || closed.workspace == nil {
		return nil
	}
	var twin *document // the same file, open through a link
	for _, doc := range s.documents {
		if doc.workspace == closed.workspace && doc.file == closed.file {
			twin = doc
		}
	}
	closed.workspace.setDocument(closed.file, twin, false)
	return nil
}

// inProject returns an open document that has a workspace, or nil.
func (s *server) inProject(name uri.URI) *document {
	if doc := s.documents[name]; doc != nil && doc.workspace != nil {
		return doc
	}
	return nil
}
