package lsp

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"sync"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/internal/project"
)

// state is a workspace at one moment: a view, and exactly the documents that it shows.
type state struct {
	*project.View
	workspace *workspace
	documents map[string]*document
	spellings []spelling
	uris      *sync.Map

	listing sync.Once
	runs    []standing // set by listing
}

var errClosed = errors.New("the project was closed in the meantime")

// setDocument notes a file's new text, or with nil that it was closed. It wakes diagnoseUntilClosed;
// the project gets the text when that, or a request, next calls current.
func (w *workspace) setDocument(file string, doc *document, typed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.documents = maps.Clone(w.documents)
	if w.documents[file] = doc; doc == nil {
		delete(w.documents, file)
	}
	close(w.edited)
	w.edited = make(chan struct{})
	w.typing.note(file, typed, time.Now())
	w.supersede()
	w.rouse()
}

// current waits for the index, and returns the workspace with every edit so far.
func (w *workspace) current(ctx context.Context) (*state, error) {
	select {
	case <-w.indexed:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	w.syncing.Lock()
	defer w.syncing.Unlock()
	if w.ctx.Err() != nil {
		return nil, errClosed
	}
	if w.failure != nil {
		return nil, w.failure
	}
	w.mu.Lock()
	now := &state{workspace: w, documents: w.documents, spellings: w.spellings, uris: w.uris}
	w.mu.Unlock()
	before := w.synced
	w.synced = now.documents // first, so that a text that makes the parser panic is tried once
	var err error
	for file := range before {
		if now.documents[file] == nil {
			err = errors.Join(err, w.project.Refresh(w.ctx, file)) // the watcher may not have seen its last save yet
			w.project.CloseBuffer(file)
		}
	}
	for file, doc := range now.documents {
		if before[file] != doc {
			err = errors.Join(err, w.project.SetBuffer(w.ctx, file, doc.text))
		}
	}
	if err != nil {
		w.tellOnce(protocol.MessageTypeWarning, "Lintel's answers may be out of date: "+err.Error())
	}
	now.View = w.project.View()
	return now, nil
}

// showing is current for a request about a place in doc. It returns nil if Lintel is off here.
func (w *workspace) showing(ctx context.Context, doc *document) (*state, error) {
	now, err := w.current(ctx)
	switch {
	case err != nil:
		return nil, ctx.Err()
	case now.documents[doc.file] != doc && string(orZero(now.documents[doc.file]).text) != string(doc.text):
		return nil, errContentModified
	}
	return now, nil
}

// uri names a project file as the client does.
func (s *state) uri(file string) uri.URI {
	if doc := s.documents[file]; doc != nil {
		return doc.uri
	}
	name, known := s.uris.Load(file)
	if !known {
		name, _ = s.uris.LoadOrStore(file, uri.File(respell(filepath.Join(s.workspace.root, file), s.spellings)))
	}
	return name.(uri.URI)
}
