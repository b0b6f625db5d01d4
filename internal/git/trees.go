package git

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The modes of files in a tree. Others are links and submodules.
const (
	ModeAbsent     = "000000"
	ModeFile       = "100644"
	ModeExecutable = "100755"
)

// Version is a file's state in one tree.
type Version struct{ Mode, Blob string }

// Plain reports whether v is an ordinary file or none at all.
func (v Version) Plain() bool {
	return v.Mode == ModeAbsent || v.Mode == ModeFile || v.Mode == ModeExecutable
}

// Change is one path that differs between two trees.
type Change struct {
	Path     string
	From, To Version
}

// Objects builds trees and commits in a repository's object store. It never runs
// a filter, and never changes the user's index, branch or files.
type Objects struct {
	repo *Repo
	env  []string
}

// Objects prepares to write objects, with every configured filter switched off, and
// the hooks that git 2.54 and later take from their settings, whatever core.hooksPath says.
func (r *Repo) Objects(ctx context.Context) (*Objects, error) {
	names, err := r.Run(ctx, "config", "-z", "--name-only", "--get-regexp", `^(filter\..+\.(clean|smudge|process|required)|hook\..+\.event)$`)
	if err != nil && !saidNo(err) {
		return nil, err
	}
	// An empty value disables a command, empties a list and reads as false.
	off := append(records(names), "core.sparseCheckout", "core.splitIndex", "core.safecrlf", "core.ignoreStat", "submodule.recurse")
	env := []string{
		fmt.Sprint("GIT_CONFIG_COUNT=", len(off)+1),
		fmt.Sprintf("GIT_CONFIG_KEY_%d=checkout.workers", len(off)), fmt.Sprintf("GIT_CONFIG_VALUE_%d=0", len(off)), // one for each core
		"GIT_AUTHOR_NAME=Lintel", "GIT_AUTHOR_EMAIL=lintel@localhost",
		"GIT_COMMITTER_NAME=Lintel", "GIT_COMMITTER_EMAIL=lintel@localhost",
	}
	for i, name := range off {
		env = append(env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", i, name), fmt.Sprintf("GIT_CONFIG_VALUE_%d=", i))
	}
	return &Objects{r, env}, nil
}

// with returns o with more variables in git's environment.
func (o *Objects) with(env ...string) *Objects { return &Objects{o.repo, slices.Concat(o.env, env)} }

func (o *Objects) run(ctx context.Context, stdin []byte, args ...string) ([]byte, error) {
	return o.repo.Do(ctx, Call{Args: args, Stdin: stdin, Env: o.env})
}

func (o *Objects) line(ctx context.Context, stdin []byte, args ...string) (string, error) {
	out, err := o.run(ctx, stdin, args...)
	return strings.TrimSpace(string(out)), err
}

// Snapshot returns the tree of the user's files as they are on disk, untracked
// ones included and ignored ones left out.
func (o *Objects) Snapshot(ctx context.Context) (string, error) {
	return withScratch(func(dir string) (string, error) {
		// The user's index says which files are unchanged, and which are tracked though ignored.
		index := filepath.Join(dir, "index")
		if err := copyIndex(filepath.Join(o.repo.GitDir, "index"), index); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
		tree, _, err := o.with("GIT_INDEX_FILE=" + index).record(ctx)
		return tree, err
	})
}

// record brings o's index up to date with its files and returns their tree, and the folders that it
// lacks because they are repositories of their own. It avoids `git add`, which runs git
// inside submodules, under their own settings.
func (o *Objects) record(ctx context.Context) (tree string, nested []string, err error) {
	listing, err := o.run(ctx, nil, "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--exclude=node_modules/", "--exclude=__pycache__/")
	if err != nil {
		return "", nil, err
	}
	var paths []byte
	for _, path := range records(listing) {
		if folder, isRepository := strings.CutSuffix(path, "/"); isRepository {
			nested = append(nested, folder)
		} else {
			paths = append(append(paths, path...), 0)
		}
	}
	for range 3 { // git gives up on a file that goes while it is read, as an editor's temporary one may
		if _, err = o.run(ctx, paths, "update-index", "--add", "--remove", "--replace", "--ignore-skip-worktree-entries", "-z", "--stdin"); err == nil {
			break
		}
	}
	if err != nil {
		return "", nil, err
	}
	tree, err = o.line(ctx, nil, "write-tree")
	return tree, nested, err
}

// copyIndex keeps the modification time, by which git knows what to distrust in an index.
func copyIndex(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(to, content, 0o600), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

func withScratch[T any](use func(dir string) (T, error)) (result T, err error) {
	dir, err := os.MkdirTemp("", "lintel-git-")
	if err != nil {
		return result, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	return use(dir)
}

// Amend returns a tree with each change's path set to its To version.
func (o *Objects) Amend(ctx context.Context, tree string, changes []Change) (string, error) {
	if len(changes) == 0 {
		return tree, nil
	}
	var entries []byte
	for _, c := range changes {
		if c.To.Mode == ModeAbsent {
			c.To.Blob = strings.Repeat("0", len(tree))
		}
		entries = fmt.Appendf(entries, "%s %s\t%s\x00", c.To.Mode, c.To.Blob, c.Path)
	}
	return withScratch(func(dir string) (string, error) {
		scratch := o.with("GIT_INDEX_FILE=" + filepath.Join(dir, "index"))
		if _, err := scratch.run(ctx, nil, "read-tree", tree); err != nil {
			return "", err
		}
		if _, err := scratch.run(ctx, entries, "update-index", "-z", "--index-info"); err != nil {
			return "", err
		}
		return scratch.line(ctx, nil, "write-tree")
	})
}

// Put returns a tree with the given contents; nil removes a file. A file stays executable if it was.
func (o *Objects) Put(ctx context.Context, tree string, files map[string][]byte) (string, error) {
	var written []string
	for path, text := range files {
		if text != nil {
			written = append(written, path)
		}
	}
	before, err := o.Versions(ctx, tree, written...)
	if err != nil {
		return "", err
	}
	var changes []Change
	for path, text := range files {
		to := Version{Mode: ModeAbsent}
		if text != nil {
			if to.Mode = ModeFile; before[path].Mode == ModeExecutable {
				to.Mode = ModeExecutable
			}
			if to.Blob, err = o.line(ctx, text, "hash-object", "-w", "--stdin", "--path="+path); err != nil {
				return "", err
			}
		}
		changes = append(changes, Change{Path: path, To: to})
	}
	return o.Amend(ctx, tree, changes)
}

// Versions returns the files of a tree or commit that are at or under the given paths.
func (o *Objects) Versions(ctx context.Context, tree string, paths ...string) (map[string]Version, error) {
	versions := map[string]Version{}
	if len(paths) == 0 {
		return versions, nil
	}
	out, err := o.run(ctx, nil, append([]string{"ls-tree", "-r", "-z", tree, "--"}, paths...)...)
	for _, entry := range records(out) {
		head, path, _ := strings.Cut(entry, "\t")
		if f := strings.Fields(head); len(f) == 3 {
			versions[path] = Version{f[0], f[2]}
		}
	}
	return versions, err
}

// Commit makes a commit of tree that no branch holds. The parent may be empty; those in merged follow it.
func (o *Objects) Commit(ctx context.Context, tree, parent, message string, merged ...string) (string, error) {
	args := []string{"commit-tree", "--no-gpg-sign", "-m", message, tree + "^{tree}"}
	if parent != "" {
		args = append(args, "-p", parent)
	}
	for _, other := range merged {
		args = append(args, "-p", other)
	}
	return o.line(ctx, nil, args...)
}

// SetRef points ref at commit.
func (o *Objects) SetRef(ctx context.Context, ref, commit string) error {
	_, err := o.run(ctx, nil, "update-ref", ref, commit)
	return err
}

// FastForward points ref at commit, unless that would drop a commit from it.
func (o *Objects) FastForward(ctx context.Context, ref, commit string) error {
	old, err := o.repo.Commit(ctx, ref)
	if err == nil && old != "" {
		if _, err = o.run(ctx, nil, "merge-base", "--is-ancestor", old, commit); saidNo(err) {
			return fmt.Errorf("%s has moved since the run began, so it was left alone", ref)
		}
	}
	if err == nil {
		_, err = o.run(ctx, nil, "update-ref", ref, commit, old)
	}
	return err
}

// Unlock removes the lock that a killed git left on a ref. Only the ref's one writer may call it.
func (o *Objects) Unlock(ref string) { _ = os.Remove(filepath.Join(o.repo.CommonDir, ref+".lock")) }

// DeleteRef removes ref if it exists.
func (o *Objects) DeleteRef(ctx context.Context, ref string) error {
	_, err := o.run(ctx, nil, "update-ref", "-d", ref)
	return err
}
