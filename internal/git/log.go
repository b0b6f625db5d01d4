package git

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Logged is one commit of the history.
type Logged struct {
	ID, Author    string
	Subject, Body string
	When          time.Time // when it was written, in its author's time zone
	Parents       int       // none for the first commit, or the oldest of a shallow clone
	Files         []string  // what it changed; none for a merge
}

// LogOptions choose commits. The zero value is the whole history of HEAD.
type LogOptions struct {
	From  string   // the newest commit, if not HEAD
	Since string   // leave out what this commit already holds
	Paths []string // only commits that changed one of these
	Limit int
	Files bool // fill in Files
	// Mainline leaves out the commits that merges brought in, and lists a renamed file once.
	Mainline bool
}

// Log lists commits, newest first. There are none outside git or before the first commit.
func (r *Repo) Log(ctx context.Context, options LogOptions) ([]Logged, error) {
	revisions, err := r.logRange(ctx, options)
	if len(revisions) == 0 {
		return nil, err
	}
	// No field can hold a NUL, and no file's name starts with a slash.
	args := []string{"log", "-z", "--no-show-signature", "--no-notes", "--encoding=UTF-8", "--format=/%x00%H%x00%P%x00%aI%x00%an%x00%s%x00%b"}
	if options.Files {
		args = append(args, "--name-only", "--no-renames", "--no-relative", "--root")
	}
	if options.Mainline {
		args = append(args, "--first-parent", "--diff-merges=off", r.renameDetection(ctx))
	}
	if options.Limit > 0 {
		args = append(args, "--max-count="+strconv.Itoa(options.Limit))
	}
	out, err := r.Run(ctx, append(append(append(args, revisions...), "--"), options.Paths...)...)
	if err != nil {
		return nil, err
	}
	var commits []Logged
	for fields := strings.Split(string(out), "\x00"); len(fields) > 0; fields = fields[1:] {
		if field := strings.TrimPrefix(fields[0], "\n"); field == "/" && len(fields) > 6 {
			when, _ := time.Parse(time.RFC3339, fields[3])
			commits = append(commits, Logged{
				ID: fields[1], Parents: len(strings.Fields(fields[2])), When: when,
				Author: fields[4], Subject: fields[5], Body: strings.TrimSpace(fields[6]),
			})
			fields = fields[6:]
		} else if field != "" && len(commits) > 0 {
			commits[len(commits)-1].Files = append(commits[len(commits)-1].Files, field)
		}
	}
	return commits, nil
}

// renameDetection asks only for exact renames in a partial clone, which lacks the contents to compare.
func (r *Repo) renameDetection(ctx context.Context) string {
	if promised, _ := r.optionalLine(ctx, "config", "--get-regexp", `^remote\..*\.promisor$`); promised != "" {
		return "--find-renames=100%"
	}
	return "--find-renames"
}

func (r *Repo) logRange(ctx context.Context, options LogOptions) (revisions []string, err error) {
	head, err := r.Commit(ctx, "HEAD")
	if head == "" && options.From == "" && options.Since == "" {
		return nil, err
	}
	for i, ref := range []string{options.From, options.Since} {
		commit := head
		if ref != "" {
			if commit, err = r.Commit(ctx, ref); err != nil {
				return nil, err
			}
		}
		switch {
		case commit == "":
			return nil, fmt.Errorf("%q names no commit in this repository", ref)
		case i == 0:
			revisions = append(revisions, commit)
		case ref != "":
			revisions = append(revisions, "^"+commit)
		}
	}
	return revisions, nil
}

// Checkout describes the branch that is checked out. All is empty on none.
type Checkout struct {
	Branch   string
	Upstream string // the commit that it was last seen to have on its remote, if any
	IsTrunk  bool
	Made     []string // the commits lately made on it here, rather than merged or fetched
}

// CheckedOut describes the current branch.
func (r *Repo) CheckedOut(ctx context.Context) (c Checkout, err error) {
	if r.Outside != "" {
		return c, nil
	}
	ref, err := r.optionalLine(ctx, "symbolic-ref", "--quiet", "HEAD")
	if ref == "" {
		return c, err
	}
	c.Branch = strings.TrimPrefix(ref, "refs/heads/")
	// A branch with no commit has no reflog either.
	reflog, _ := r.Run(ctx, "log", "--walk-reflogs", "--no-show-signature", "--max-count=200", "--format=%H %gs", ref, "--")
	for line := range strings.Lines(string(reflog)) {
		if id, action, _ := strings.Cut(line, " "); strings.HasPrefix(action, "commit") {
			c.Made = append(c.Made, id)
		}
	}
	trunk, _ := r.optionalLine(ctx, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD")
	c.IsTrunk = c.Branch == "main" || c.Branch == "master" || c.Branch == "trunk" || trunk == "refs/remotes/origin/"+c.Branch
	upstream, err := r.optionalLine(ctx, "for-each-ref", "--format=%(upstream)", ref)
	if upstream != "" {
		c.Upstream, err = r.Commit(ctx, upstream)
	}
	return c, err
}

// TagsBehind lists the tags that HEAD holds, highest version first.
func (r *Repo) TagsBehind(ctx context.Context) ([]string, error) {
	head, err := r.Commit(ctx, "HEAD")
	if head == "" {
		return nil, err
	}
	out, err := r.Run(ctx, "for-each-ref", "--merged="+head, "--sort=-version:refname", "--format=%(refname:lstrip=2)", "refs/tags")
	return strings.Fields(string(out)), err
}
