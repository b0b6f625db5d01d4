package lsp

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/internal/git"
	"lintel/internal/paths"
)

func (s *server) didChangeFolders(params *protocol.DidChangeWorkspaceFoldersParams) error {
	for _, removed := range params.Event.Removed {
		s.folders = slices.DeleteFunc(s.folders, func(folder uri.URI) bool {
			return filepath.Clean(folder.FsPath()) == filepath.Clean(removed.URI.FsPath())
		})
	}
	for _, added := range params.Event.Added {
		s.folders = append(s.folders, added.URI)
	}
	s.arrange()
	return nil
}

// arrange opens a workspace for each folder, closes those that lie in none, and finds each document's anew.
func (s *server) arrange() {
	var wanted []*workspace
	for _, folder := range s.folders {
		if folder.IsFile() {
			if w := s.openWorkspace(filepath.Clean(folder.FsPath())); w != nil {
				wanted = append(wanted, w)
			}
		}
	}
	for root, w := range s.workspaces {
		if !slices.ContainsFunc(wanted, func(around *workspace) bool { return paths.Inside(root, around.root) }) {
			w.close()
			delete(s.workspaces, root)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.documents)) {
		doc := *s.documents[name]
		if w, file := s.workspaceOf(name); w != doc.workspace {
			if doc.workspace != nil {
				doc.workspace.setDocument(doc.file, nil, false)
			}
			doc.workspace, doc.file = w, file
			s.keep(&doc, false)
		}
	}
}

// reopen replaces a workspace whose folder has become a repository, or has ceased to be one.
func (s *server) reopen(w *workspace) *workspace {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.workspaces[w.root] == w && s.tasks.ctx.Err() == nil {
		w.close()
		delete(s.workspaces, w.root)
		s.arrange()
	}
	return cmp.Or(s.innermost(w.root), w)
}

// awaitRepository opens a folder anew once `git init` has made it a repository.
func (w *workspace) awaitRepository(context.Context) {
	for ticks := time.Tick(idleLookInterval); ; {
		select {
		case <-ticks:
		case <-w.ctx.Done():
			return
		}
		if checkoutOf(w.root) == "" {
			continue
		}
		if repo, err := git.Open(w.ctx, w.root); err == nil && repo.Outside == "" {
			w.reopen()
		}
	}
}

// awaitLoss opens a folder anew once its repository has been taken out of it.
func (w *workspace) awaitLoss(context.Context) {
	lostBefore := false // a clone or a copy takes a moment to make one
	for ticks := time.Tick(idleLookInterval); ; {
		select {
		case <-ticks:
		case <-w.ctx.Done():
			return
		}
		_, err := os.Stat(w.root)
		lost := err == nil && !w.project.View().Repo.Stands()
		if lost && lostBefore {
			w.reopen()
		}
		lostBefore = lost
	}
}

// openWorkspace returns the workspace that holds a folder, as the client spells it. It returns nil after saying why there is none.
func (s *server) openWorkspace(folder string) *workspace {
	repo, err := git.Open(s.tasks.ctx, folder)
	if err != nil {
		s.editor.tell(protocol.MessageTypeError, fmt.Sprintf("Lintel cannot open %s: %v", folder, err))
		return nil
	}
	w := s.workspaces[repo.Root]
	if w == nil {
		w = newWorkspace(s.editor, repo.Root, s.settings.Base)
		s.workspaces[repo.Root], w.reopen = w, func() *workspace { return s.reopen(w) }
		defer s.tasks.start(w.run) // once it has a spelling
	}
	w.addSpelling(spellingOf(folder, repo.Root))
	return w
}

// workspaceOf returns a file's workspace, which it opens if need be, and its path there. A file
// outside the client's folders, such as a library's source, has none.
func (s *server) workspaceOf(name uri.URI) (*workspace, string) {
	if !name.IsFile() {
		return nil, ""
	}
	spelled := filepath.Clean(name.FsPath())
	path := resolveLinks(spelled)
	w, checkout := s.innermost(path), checkoutOf(path)
	nested := w != nil && checkout != "" && !paths.Inside(w.root, checkout)
	alone := w == nil && len(s.folders) == 0 && (checkout != "" || len(s.workspaces) == 0)
	if nested || alone {
		folder := existingFolder(spelled)
		if !paths.Inside(path, resolveLinks(folder)) { // the file itself is a link
			folder = existingFolder(path)
		}
		s.openWorkspace(folder)
		w = s.innermost(path)
	}
	if w == nil {
		return nil, ""
	}
	file, _ := filepath.Rel(w.root, path)
	return w, filepath.ToSlash(file)
}

func (s *server) innermost(path string) (found *workspace) {
	for root, w := range s.workspaces {
		if paths.Inside(path, root) && (found == nil || len(root) > len(found.root)) {
			found = w
		}
	}
	return found
}

// checkoutOf returns the nearest folder that holds path and a .git, or "".
func checkoutOf(path string) string {
	for ; path != filepath.Dir(path) && !git.IsHome(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(filepath.Join(path, ".git")); err == nil {
			return path
		}
	}
	return ""
}
