package hooks

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"lintel/analysis"
	"lintel/designdocs/audit"
	"lintel/internal/finding"
	"lintel/internal/git"
	"lintel/internal/plain"
	"lintel/internal/project"
)

// Limits bound the size of a commit. Zero is no limit.
type Limits struct {
	Files     int // on the default branch
	CodeFiles int // on any branch
}

// DefaultLimits are AgentPrecept's.
var DefaultLimits = Limits{Files: 10, CodeFiles: 15}

// Verdict is what the four gates say of a commit.
type Verdict struct {
	Refusals []Refusal         `json:"refusals"`
	Findings []finding.Finding `json:"findings"` // those that fail the design gate
	Skipped  []analysis.Skip   `json:"skipped"`  // staged files that it could not read
}

// Refusal is one reason to stop the commit.
type Refusal struct {
	Gate    string `json:"gate"` // branch, design, size or review
	Message string `json:"message"`
}

// commit is what is about to be committed.
type commit struct {
	on      git.Checkout
	files   []git.StagedFile
	routine bool     // it is neither the first commit nor a merge, which are as large as they must be
	drafts  []string // file:line of each added review marker
}

// Judge puts the staged content of the project that holds dir through every gate.
func Judge(ctx context.Context, dir string, limits Limits) (*Verdict, error) {
	repo, err := git.Open(ctx, dir)
	if err != nil {
		return nil, err
	}
	var (
		next    commit
		reading errgroup.Group
	)
	reading.Go(func() error { return next.read(ctx, repo, limits) })
	verdict, designs, err := judgeDesign(ctx, repo.Root)
	if readErr := reading.Wait(); err != nil || readErr != nil {
		return nil, cmp.Or(err, readErr)
	}
	verdict.Skipped = slices.DeleteFunc(verdict.Skipped, func(skip analysis.Skip) bool {
		return !slices.ContainsFunc(next.files, func(file git.StagedFile) bool { return file.Path == skip.File })
	})
	verdict.refuse(next, limits, designs)
	return verdict, nil
}

// judgeDesign asks what `lintel check --staged` asks. It also returns the folder of designs.
func judgeDesign(ctx context.Context, root string) (*Verdict, string, error) {
	p, err := project.Open(ctx, root, project.Options{Staged: true})
	if err != nil {
		return nil, "", err
	}
	defer p.Close()
	findings, err := p.View().Findings(ctx)
	if err != nil {
		return nil, "", err
	}
	skipped, err := p.View().Skipped(ctx)
	failing := slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool { return !f.Fails() })
	return &Verdict{[]Refusal{}, failing, slices.Clone(skipped)}, p.View().Config.Merged().Designs, err
}

func (c *commit) read(ctx context.Context, repo *git.Repo, limits Limits) error {
	head, err := repo.Commit(ctx, "HEAD")
	if err != nil {
		return err
	}
	c.routine = head != "" && !repo.Merging()
	if c.files, err = repo.StagedFiles(ctx, head, ""); err != nil {
		return err
	}
	if len(c.files) > limits.Files { // only then does the branch matter
		if c.on, err = repo.CheckedOut(ctx); err != nil {
			return err
		}
	}
	c.drafts, err = addedMarkers(ctx, repo, head)
	return err
}

func (v *Verdict) refuse(c commit, limits Limits, designs string) {
	add := func(gate, format string, args ...any) {
		v.Refusals = append(v.Refusals, Refusal{gate, fmt.Sprintf(format, args...)})
	}
	var files, code int
	for _, file := range c.files {
		if c.routine && audit.IsWork(file.Path, designs) {
			if files++; audit.IsCode(file.Path, designs) {
				code++
			}
		}
	}
	if c.on.IsTrunk && limits.Files > 0 && files > limits.Files {
		add("branch", "%d files are staged on %s, and the limit there is %d; commit them on a branch (git switch -c NAME)", files, c.on.Branch, limits.Files)
	}
	if len(v.Findings) > 0 {
		add("design", "what is staged has %s; `lintel check --staged` shows the same", plain.Count(len(v.Findings), "problem"))
	}
	if limits.CodeFiles > 0 && code > limits.CodeFiles {
		add("size", "%d code files are staged, and the limit is %d; split the commit", code, limits.CodeFiles)
	}
	for _, place := range c.drafts {
		add("review", "%s is marked %s; have a person review it, then remove the mark", place, reviewMarker)
	}
}
