package git

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Worktree is a folder of files checked out from a repository's objects.
//
// Unlike one from `git worktree`, it shares no refs, stash or settings with the
// user's repository. Lintel reads it through an index kept beside it, so nothing
// that a program does to the .git inside changes what Lintel sees or runs.
type Worktree struct {
	Dir     string
	Nested  []string // the repositories of their own that the last Capture left out
	objects *Objects // the user's repository, with these files
	inner   *Objects // the repository inside
}

// Worktree returns the worktree at dir, which need not exist yet.
func (o *Objects) Worktree(dir string) *Worktree {
	inside := &Objects{&Repo{Root: dir}, o.env}
	return &Worktree{Dir: dir, inner: inside, objects: inside.with("GIT_DIR="+o.repo.GitDir, "GIT_WORK_TREE="+dir, "GIT_INDEX_FILE="+dir+".index")}
}

// Capture returns the tree of the files there now, less the ignored ones.
func (w *Worktree) Capture(ctx context.Context) (tree string, err error) {
	_ = os.Remove(w.Dir + ".index.lock") // a worktree has one user, so only a killed git can have left this
	tree, w.Nested, err = w.objects.record(ctx)
	return tree, err
}

// Create makes the worktree afresh, with the files of a tree or commit.
func (w *Worktree) Create(ctx context.Context, tree string) error {
	if err := errors.Join(w.Remove(), os.MkdirAll(w.Dir, 0o700)); err != nil {
		return err
	}
	if _, err := w.objects.run(ctx, nil, "read-tree", "--reset", "-u", tree); err != nil {
		return err
	}
	// Git distrusts the time of a file written in the same second as its index, and would hash them all at every capture.
	earlier := time.Now().Add(-2 * time.Second)
	return filepath.WalkDir(w.Dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		return os.Chtimes(path, earlier, earlier)
	})
}

// Checkout makes the files match tree. Ignored files stay.
func (w *Worktree) Checkout(ctx context.Context, tree string) error {
	if now, err := w.Capture(ctx); err != nil || now == tree { // so that files made since are known, and go
		return err
	}
	_, err := w.objects.run(ctx, nil, "read-tree", "--reset", "-u", tree)
	return err
}

// IgnoredSince lists the ignored files that were written after a time, less those in dependencies' and hidden folders.
func (w *Worktree) IgnoredSince(ctx context.Context, since time.Time) (files []string, err error) {
	out, err := w.objects.run(ctx, nil, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	for _, ignored := range records(out) {
		// What cannot be read is no part of anyone's work.
		_ = fs.WalkDir(os.DirFS(w.Dir), strings.TrimSuffix(ignored, "/"), func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.IsDir() && (entry.Name()[0] == '.' || entry.Name() == "node_modules" || entry.Name() == "site-packages"):
				return fs.SkipDir
			case entry.Type().IsRegular():
				if info, err := entry.Info(); err == nil && info.ModTime().After(since) {
					files = append(files, path)
				}
			}
			return nil
		})
	}
	slices.Sort(files)
	return slices.Compact(files), err
}

// Baseline makes the files there now the only commit of a repository inside the
// worktree, so that `git diff` there shows what changes next. It returns their tree.
func (w *Worktree) Baseline(ctx context.Context) (string, error) {
	tree, err := w.Capture(ctx)
	if err != nil {
		return "", err
	}
	return tree, w.initialise(ctx, tree)
}

func (w *Worktree) initialise(ctx context.Context, tree string) error {
	commit, err := w.objects.Commit(ctx, tree, "", "Start")
	if err != nil {
		return err
	}
	described, err := w.objects.line(ctx, nil, "rev-parse", "--show-object-format", "--path-format=absolute", "--git-path", "objects")
	if err != nil {
		return err
	}
	format, store, _ := strings.Cut(described, "\n")
	gitDir := filepath.Join(w.Dir, ".git")
	if _, err := w.inner.run(ctx, nil, "init", "--quiet", "--template=", "--object-format="+format); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(gitDir, "objects", "info", "alternates"), []byte(store+"\n"), 0o600); err != nil {
		return err
	}
	if err := w.inner.SetRef(ctx, "HEAD", commit); err != nil {
		return err
	}
	return copyIndex(w.Dir+".index", filepath.Join(gitDir, "index"))
}

// Remove deletes the worktree.
func (w *Worktree) Remove() error {
	if err := os.RemoveAll(w.Dir); err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(w.Dir+".index"), os.RemoveAll(w.Dir+".index.lock"))
}
