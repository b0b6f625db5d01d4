package git

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// Baselines are the commits that changes are measured from. Both are empty
// outside git and before the first commit.
type Baselines struct {
	Head string
	Fork string // where the branch left the default branch or, on that branch, its upstream
}

// Baselines finds the commits to measure from. With a base, both are the merge
// base of HEAD and that ref.
func (r *Repo) Baselines(ctx context.Context, base string) (Baselines, error) {
	head, err := r.Commit(ctx, "HEAD")
	if err != nil {
		return Baselines{}, err
	}
	if base != "" {
		fork, err := r.forkFrom(ctx, head, base)
		return Baselines{fork, fork}, err
	}
	if head == "" {
		return Baselines{}, nil
	}
	tips, err := r.trunkTips(ctx)
	if err != nil {
		return Baselines{}, err
	}
	if len(tips) == 0 || slices.Contains(tips, head) {
		return Baselines{head, head}, nil
	}
	fork, err := r.mergeBase(ctx, head, tips...)
	if fork == "" {
		fork = head
	}
	return Baselines{head, fork}, err
}

// Commit returns the commit that ref names, or "" if it names none.
func (r *Repo) Commit(ctx context.Context, ref string) (string, error) {
	if r.Outside != "" {
		return "", nil
	}
	return r.optionalLine(ctx, "rev-parse", "--quiet", "--verify", "--end-of-options", ref+"^{commit}")
}

func (r *Repo) forkFrom(ctx context.Context, head, base string) (string, error) {
	tip, err := r.Commit(ctx, base)
	if err != nil {
		return "", err
	}
	if tip == "" || head == "" {
		return "", fmt.Errorf("base %q names no commit in this repository", base)
	}
	fork, err := r.mergeBase(ctx, head, tip)
	if err == nil && fork == "" {
		err = fmt.Errorf("HEAD and %q share no history here; in a shallow clone, fetch more of it", base)
	}
	return fork, err
}

func (r *Repo) mergeBase(ctx context.Context, head string, tips ...string) (string, error) {
	return r.optionalLine(ctx, append([]string{"merge-base", head}, tips...)...)
}

func (r *Repo) optionalLine(ctx context.Context, args ...string) (string, error) {
	out, err := r.Run(ctx, args...)
	if saidNo(err) {
		return "", nil
	}
	return strings.TrimSpace(string(out)), err
}

type ref struct {
	commit, symbolic, upstream string
	current                    bool
}

// trunkTips returns the commits that the current branch is compared with: the
// default branch here and on its remote, or only the remote's when it is checked out.
func (r *Repo) trunkTips(ctx context.Context) ([]string, error) {
	out, err := r.Run(ctx, "for-each-ref", "--format=%(refname)%00%(objectname)%00%(symref)%00%(upstream)%00%(HEAD)",
		"refs/heads", "refs/remotes")
	if err != nil {
		return nil, err
	}
	refs := map[string]ref{}
	for line := range strings.Lines(string(out)) {
		if f := strings.Split(line, "\x00"); len(f) == 5 {
			refs[f[0]] = ref{f[1], f[2], f[3], strings.HasPrefix(f[4], "*")}
		}
	}
	const origin = "refs/remotes/origin/"
	for _, name := range []string{strings.TrimPrefix(refs[origin+"HEAD"].symbolic, origin), "main", "master", "trunk"} {
		local := refs["refs/heads/"+name]
		tips := []string{refs[local.upstream].commit}
		if !local.current {
			tips = append(tips, local.commit, refs[origin+name].commit)
		}
		if tips = slices.DeleteFunc(tips, func(tip string) bool { return tip == "" }); local.current || len(tips) > 0 {
			return tips, nil
		}
	}
	return nil, nil
}
