package git

import (
	"context"
	"os"
	"path/filepath"
)

// Worktree is a folder of files checked out from a repository's objects.
//
// Unlike one from `git worktree`, it shares no refs, stash or settings with the
// user's repository. Lintel reads it through an index kept beside it, so nothing
// that a program does to the .git inside changes what Lintel sees or runs.
type Worktree struct {
	Dir     string
	objects *Objects
}

// Worktree returns the worktree at dir, which need not exist yet.
func (o *Objects) Worktree(dir string) *Worktree {
	inside := &Objects{&Repo{Root: dir}, o.env}
	return &Worktree{dir, inside.with("GIT_DIR="+o.repo.GitDir, "GIT_WORK_TREE="+dir, "GIT_INDEX_FILE="+dir+".index")}
}

// Capture returns the tree of the files there now, less the ignored ones.
func (w *Worktree) Capture(ctx context.Context) (string, error) {
	_ = os.Remove(w.Dir + ".index.lock") // a worktree has one user, so only a killed git can have left this
	return w.objects.record(ctx)
}

// Checkout makes the files match tree. Ignored files stay.
func (w *Worktree) Checkout(ctx context.Context, tree string) error {
	if err := os.MkdirAll(w.Dir, 0o700); err != nil {
		return err
	}
	if _, err := w.Capture(ctx); err != nil { // so that files made since are known, and go
		return err
	}
	_, err := w.objects.run(ctx, nil, "read-tree", "--reset", "-u", tree)
	return err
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
	format, err := w.objects.line(ctx, nil, "rev-parse", "--show-object-format")
	if err != nil {
		return err
	}
	store, err := w.objects.line(ctx, nil, "rev-parse", "--path-format=absolute", "--git-path", "objects")
	if err != nil {
		return err
	}
	inner, gitDir := w.objects.repo, filepath.Join(w.Dir, ".git")
	if _, err := inner.Run(ctx, "init", "--quiet", "--template=", "--object-format="+format); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(gitDir, "objects", "info", "alternates"), []byte(store+"\n"), 0o600); err != nil {
		return err
	}
	if _, err := inner.Run(ctx, "update-ref", "HEAD", commit); err != nil {
		return err
	}
	return copyIndex(w.Dir+".index", filepath.Join(gitDir, "index"))
}

// Remove deletes the worktree.
func (w *Worktree) Remove() error {
	if err := os.RemoveAll(w.Dir); err != nil {
		return err
	}
	return os.RemoveAll(w.Dir + ".index")
}
