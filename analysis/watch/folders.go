package watch

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

// manyFolders is where asking git about the whole project beats naming them.
const manyFolders = 32

// watchProject watches the given folders and all below them that belong to the project.
func (w *Watcher) watchProject(ctx context.Context, folders ...string) {
	if len(folders) == 0 {
		return
	}
	whole, asked := slices.Contains(folders, "."), folders
	if whole || len(folders) > manyFolders {
		asked = nil
	}
	ignored, _ := w.repo.IgnoredFolders(ctx, asked...) // without an answer, watching too much is safe
	pruned := map[string]bool{}
	for _, folder := range ignored {
		pruned[filepath.Join(w.repo.Root, folder)] = true
	}
	for _, folder := range folders {
		w.watchTree(filepath.Join(w.repo.Root, folder), func(name string) bool {
			skip := pruned[name] || name != w.repo.Root && isForeign(name)
			if skip && whole {
				w.unwatch(name)
			}
			return skip
		})
	}
}

// isForeign spots git's own folder, installed packages, and other repositories and working trees.
func isForeign(folder string) bool {
	switch filepath.Base(folder) {
	case ".git", "node_modules", "site-packages":
		return true
	}
	_, err := os.Lstat(filepath.Join(folder, ".git"))
	return err == nil
}

func (w *Watcher) watchTree(root string, skip func(folder string) bool) {
	_ = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case w.failed != nil:
			return filepath.SkipAll
		case err != nil || !entry.IsDir():
			return nil
		case skip(name):
			return filepath.SkipDir
		}
		w.add(name) // before its entries are listed, so that none is missed
		return nil
	})
}

// watchGit watches what can move a baseline: HEAD, and the refs of branches here and on remotes.
func (w *Watcher) watchGit() {
	if w.repo.GitDir == "" {
		return
	}
	for _, folder := range []string{w.repo.GitDir, w.repo.CommonDir, filepath.Join(w.repo.CommonDir, "refs")} {
		w.add(folder)
	}
	for _, folder := range []string{"refs/heads", "refs/remotes", "reftable", "info"} {
		w.watchTree(filepath.Join(w.repo.CommonDir, folder), func(string) bool { return false })
	}
}

// unwatch drops a folder and all below it. After a rename they would go on reporting their old names.
func (w *Watcher) unwatch(folder string) {
	for _, watched := range w.notify.WatchList() {
		if within(watched, folder) && !w.isGits(watched) {
			_ = w.notify.Remove(watched)
		}
	}
}

func isNoFolder(err error) bool { return errors.Is(err, syscall.ENOTDIR) }
