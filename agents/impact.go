package agents

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/internal/git"
	"lintel/internal/project"
)

// These bound the diff in a prompt; the agent can read the files for the rest.
const (
	maxPatchBytes = 60_000
	maxPatchFiles = 200
)

// ImpactReport is a Markdown document about what a change reaches.
type ImpactReport struct {
	File     string    `json:"file"` // where an editor can open it
	Markdown string    `json:"markdown"`
	Run      *runs.Run `json:"run,omitempty"` // the assessment's, if there was one

	view    *project.View
	targets []string
	empty   bool
}

// Impact writes the report on the current changes, or on the given FILE and
// FILE:SYMBOL targets, from the graph alone. It replaces the project's last such report.
func Impact(ctx context.Context, view *project.View, targets ...string) (*ImpactReport, error) {
	ripple, err := view.Ripple(ctx, targets...)
	if err != nil {
		return nil, err
	}
	store, err := runs.Open(ctx, view.Repo)
	if err != nil {
		return nil, err
	}
	r := &ImpactReport{Markdown: ripple.Markdown(view.Repo.Root), view: view, targets: targets, empty: ripple.Empty()}
	return r, r.saveIn(store.Dir)
}

// Assess adds the opinion of an agent that may only read, and moves the report
// into that run's folder. Whatever goes wrong, the graph's report stands. With
// nothing changed, no agent is started and Run stays nil.
func (r *ImpactReport) Assess(ctx context.Context, opts Options) error {
	if r.empty {
		return nil
	}
	j := job{
		workflow: "impact", subject: cmp.Or(strings.Join(r.targets, " "), "current changes"),
		role: roleAnalyst, readOnly: true, needs: trust.ForReading(r.view.Config.Project),
	}
	run, err := execute(ctx, r.view, j, opts, r.assess)
	if err != nil {
		return err
	}
	r.Run, r.Markdown = run, strings.TrimSpace(r.Markdown)+"\n\n## Assessment by "+run.Agent+"\n\n"
	if run.Status == runs.Succeeded {
		r.Markdown += "This is the agent's opinion; Lintel has not checked it.\n\n" + run.Report + "\n"
	} else {
		r.Markdown += fmt.Sprintf("There is none, because run %s failed:\n\n%s\n", run.ID, fence(strings.Join(run.Problems, "\n")))
	}
	return r.saveIn(filepath.Dir(run.Log))
}

func (r *ImpactReport) assess(ctx context.Context, e *engine) error {
	patch, err := r.patch(ctx, e)
	if err != nil {
		return err
	}
	// The report's links lead to the user's checkout, which the agent has no business reading.
	graph := strings.ReplaceAll(r.Markdown, r.view.Repo.Root, e.Worktree.Dir)
	prompt, err := render("impact", map[string]any{"Targets": r.targets, "Report": graph, "Patch": patch})
	if err != nil {
		return err
	}
	return e.work(ctx, task{prompt: prompt, judge: func(_ context.Context, changes []git.Change) ([]string, error) {
		switch {
		case len(changes) > 0:
			return nil, errors.New("the agent changed " + printable(changes[0].Path) + " in a job that may only read")
		case e.Run.Report == "":
			return []string{"no assessment was given; end your turn with it"}, nil
		}
		return nil, nil
	}})
}

// patch returns the edits that the report is about, if it is about edits and there is a commit to compare with.
func (r *ImpactReport) patch(ctx context.Context, e *engine) (string, error) {
	if len(r.targets) > 0 {
		return "", nil
	}
	baselines, err := r.view.Repo.Baselines(ctx, e.settings.Base)
	if err != nil || baselines.Head == "" {
		return "", err
	}
	diff, err := r.view.Changes(ctx)
	if err != nil {
		return "", err
	}
	files := diff.Files() // source files only: an untracked file of another kind may hold a secret
	if len(files) == 0 {
		return "", nil
	}
	patch, err := e.Objects.Patch(ctx, baselines.Head, e.Run.Git.Base, files[:min(len(files), maxPatchFiles)]...)
	if len(patch) > maxPatchBytes || len(files) > maxPatchFiles {
		patch = append(patch[:min(len(patch), maxPatchBytes)], "\n[the rest is left out]"...)
	}
	return strings.ToValidUTF8(string(patch), ""), err
}

func (r *ImpactReport) saveIn(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	r.File = filepath.Join(dir, "impact.md")
	return atomic.WriteFile(r.File, strings.NewReader(r.Markdown))
}
