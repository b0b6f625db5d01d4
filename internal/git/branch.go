package git

import (
	"context"
	"strings"
)

// Branch returns a branch's commit, or "" if there is no such branch, and the working tree that has it checked out, if any.
func (r *Repo) Branch(ctx context.Context, name string) (commit, checkedOutIn string, err error) {
	out, err := r.Run(ctx, "for-each-ref", "--format=%(refname)%00%(objectname)%00%(worktreepath)", "refs/heads/"+name)
	for line := range strings.Lines(string(out)) {
		if f := strings.Split(strings.TrimSuffix(line, "\n"), "\x00"); len(f) == 3 && f[0] == "refs/heads/"+name {
			return f[1], f[2], err
		}
	}
	return "", "", err
}

// Head returns the ref that is checked out, or the commit if there is none. The file HEAD does not say in a reftable repository.
func (r *Repo) Head(ctx context.Context) (string, error) {
	if ref, err := r.optionalLine(ctx, "symbolic-ref", "--quiet", "HEAD"); ref != "" || err != nil {
		return ref, err
	}
	return r.Commit(ctx, "HEAD")
}

// MergeBase returns the newest commit that two commits both hold, or "" if there is none.
func (r *Repo) MergeBase(ctx context.Context, a, b string) (string, error) {
	return r.mergeBase(ctx, a, b)
}

// MoveRef points ref at commit only if it is now at old, or absent if old is "".
func (o *Objects) MoveRef(ctx context.Context, ref, commit, old string) error {
	_, err := o.run(ctx, nil, "update-ref", ref, commit, old)
	return err
}

// File returns the text of a plain file in a tree or commit, or nil if there is none.
func (o *Objects) File(ctx context.Context, tree, path string) ([]byte, error) {
	versions, err := o.Versions(ctx, tree, path)
	if version, found := versions[path]; err == nil && found && version.Plain() {
		return o.Text(ctx, path, version)
	}
	return nil, err
}

// FirstCommit makes a commit with no file and no parent, that no branch holds.
func (o *Objects) FirstCommit(ctx context.Context, message string) (string, error) {
	empty, err := o.line(ctx, []byte{}, "mktree")
	if err != nil {
		return "", err
	}
	return o.Commit(ctx, empty, "", message)
}
