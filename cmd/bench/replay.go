package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/internal/finding"
	"lintel/internal/git"
)

type commit struct{ id, parent string }

// replay stages each commit over its parent in a clone, and runs `lintel check --staged`.
func (b *bench) replay(ctx context.Context) ([]section, error) {
	result := section{Title: "Replay"}
	source, err := git.Open(ctx, b.dir)
	if err != nil {
		return nil, err
	}
	commits, err := sourceCommits(ctx, source, b.count)
	if err != nil {
		return nil, err
	}
	if len(commits) == 0 {
		result.detail("Not measured: no commit changes source code since a parent.")
		return []section{result}, nil
	}
	s, err := b.newScratch()
	if err != nil {
		return nil, err
	}
	defer s.remove()
	// Borrowing the objects, unlike cloning, works for partial and shallow clones too.
	if err := errors.Join(s.git(ctx, "init"), s.write(".git/objects/info/alternates", []byte(filepath.Join(source.CommonDir, "objects")+"\n"))); err != nil {
		return nil, err
	}
	var raised, unbuilt, incomplete, impacts, reviews int
	for i, c := range commits {
		b.tick(result.Title, i, len(commits))
		if err := errors.Join(s.git(ctx, "update-ref", "--no-deref", "HEAD", c.parent), s.git(ctx, "read-tree", c.id)); err != nil {
			return nil, err
		}
		said, err := s.check(ctx, "--staged")
		if err != nil {
			return nil, err
		}
		incomplete += min(len(said.Skipped), 1)
		impacts, reviews = impacts+len(said.with(finding.RippleImpact)), reviews+len(said.with(finding.RippleReview))
		broken := said.with(finding.RippleBroken)
		if len(broken) == 0 {
			continue
		}
		built, err := b.builds(ctx, s)
		if err != nil {
			return nil, err
		}
		label := "raised"
		if built {
			raised++
		} else {
			label, unbuilt = "did not build", unbuilt+1
		}
		for _, f := range broken {
			result.detail("%s: %.12s: %s:%d: %s", label, c.id, f.File, f.Line, f.Message)
		}
	}
	result.add(count("commits", len(commits)), count("commits with a skipped file", incomplete),
		count("ripple-impact", impacts), count("ripple-review", reviews),
		count("commits with ripple-broken that did not build", unbuilt), count("other commits with ripple-broken", raised).atMost(0))
	return []section{result}, nil
}

// sourceCommits returns the latest commits with one parent that change a source file.
func sourceCommits(ctx context.Context, repo *git.Repo, n int) (commits []commit, err error) {
	if head, err := repo.Commit(ctx, "HEAD"); head == "" {
		return nil, err
	}
	history, err := repo.Run(ctx, "rev-list", "--parents", "--min-parents=1", "--max-parents=1", "HEAD")
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(history)) {
		id, parent, _ := strings.Cut(strings.TrimSpace(line), " ")
		changed, err := repo.Run(ctx, "diff-tree", "-r", "-z", "--name-only", parent, id)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(strings.Split(string(changed), "\x00"), isSource) {
			if commits = append(commits, commit{id, parent}); len(commits) == n {
				break
			}
		}
	}
	return commits, nil
}

func isSource(file string) bool {
	_, dialect := analysis.DialectOf(file)
	return dialect != nil
}

// builds runs -build on what is staged. Without that flag, every commit is taken to have built.
func (b *bench) builds(ctx context.Context, s *scratch) (bool, error) {
	if b.build == "" {
		return true, nil
	}
	build := exec.CommandContext(ctx, "sh", "-c", b.build)
	build.Dir, build.Stdout, build.Stderr = filepath.Join(s.home, "build"), b.progress, b.progress
	if err := errors.Join(os.RemoveAll(build.Dir), s.git(ctx, "checkout-index", "--all", "--prefix="+build.Dir+"/")); err != nil {
		return false, err
	}
	return build.Run() == nil, ctx.Err()
}
