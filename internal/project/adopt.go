package project

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"time"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/adopt"
	"lintel/designdocs/baseline"
	"lintel/designdocs/layout"
	"lintel/designdocs/projectgraph"
	"lintel/designdocs/records"
	"lintel/designdocs/scaffold"
	"lintel/internal/confined"
	"lintel/internal/finding"
	"lintel/internal/git"
	"lintel/internal/plain"
	"lintel/internal/yamlfile"
)

// Scaffold works out the files that `lintel init` writes.
func (v *View) Scaffold(options scaffold.Options) (steps []scaffold.Step, err error) {
	err = v.reading(func(files fs.FS) error {
		synced, err := layout.Sync(files, v.Graph, v.Designs, false)
		if err != nil {
			return err
		}
		steps, err = scaffold.Plan(scaffold.Project{
			Files: files, Designs: v.Config.Merged().Designs, Graph: synced.Text,
			RequireDesign: layout.Propose(v.Graph, nil).Containers,
		}, options)
		return err
	})
	return steps, err
}

// Adoption is all that `lintel adopt` would do.
type Adoption struct {
	Modules  []adopt.Module     `json:"modules"`
	Accepted []baseline.Key     `json:"accepted"` // what the baseline gains
	Skipped  []analysis.Skip    `json:"skipped"`
	Writes   []designdocs.Write `json:"-"` // none if there is nothing to adopt

	replaced [][]byte // what each write's file held; nil if it was not there
}

// Overtaken names a file that is no longer as the adoption found it, or "".
func (a *Adoption) Overtaken(root string) string {
	for i, write := range a.Writes {
		if now, _ := fs.ReadFile(confined.FS(root), write.File); !bytes.Equal(now, a.replaced[i]) {
			return write.File
		}
	}
	return ""
}

// Adopt works out designs for the code that has none, approved by who, with the settings, graph and baseline that go with them.
func (v *View) Adopt(ctx context.Context, who string, now time.Time) (*Adoption, error) {
	recent := make(chan []git.Logged, 1)
	go func() {
		commits, _ := v.Repo.Log(ctx, git.LogOptions{Limit: adopt.RecentCommits, Files: true}) // without them, no module is called volatile
		recent <- commits
	}()
	a := &adopter{Adoption: Adoption{Accepted: []baseline.Key{}, Skipped: v.Graph.Skipped()}, before: v, files: map[string][]byte{}}
	if err := a.draft(ctx); err != nil {
		return nil, err
	}
	if len(a.Modules) == 0 && len(v.Accepted.Text) > 0 || len(a.Modules)+len(v.Designs.Designs()) == 0 {
		return &a.Adoption, nil
	}
	a.after = v.WithFiles(a.files)
	adopt.SuggestStability(a.Modules, v.Graph, a.after.Modules, <-recent)
	for _, step := range []func() error{
		func() error { return a.approve(who, now) },
		func() error { return a.accept(ctx, now) },
		func() error { return a.graph(who, now) },
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	for _, file := range slices.Sorted(maps.Keys(a.files)) {
		held, _ := fs.ReadFile(confined.FS(v.Repo.Root), file)
		a.Writes, a.replaced = append(a.Writes, designdocs.Write{File: file, Text: a.files[file]}), append(a.replaced, held)
	}
	return &a.Adoption, nil
}

// adopter is one run of Adopt.
type adopter struct {
	Adoption
	before, after *View
	standing      []finding.Finding // before
	files         map[string][]byte
	approvals     []projectgraph.Evolution
}

func (a *adopter) draft(ctx context.Context) (err error) {
	v := a.before
	if a.standing, err = v.Standing(ctx); err != nil {
		return err
	}
	if err := firstInvalid(slices.Concat(v.Accepted.Problems, a.standing)); err != nil {
		return err
	}
	return v.reading(func(files fs.FS) error {
		modules, containers, err := adopt.Propose(ctx, adopt.Project{
			Files: files, Code: v.Graph, Designs: v.Designs, Settings: v.Config.Merged(),
			Structure: cmp.Or(projectgraph.Load(files), &projectgraph.Graph{}).Structure,
		})
		if err != nil {
			return err
		}
		a.Modules = modules
		for _, m := range modules {
			a.files[m.File] = m.Text
		}
		settings, err := scaffold.Settings(files, containers)
		if settings.Action != scaffold.Keep {
			a.files[settings.File] = settings.Text
		}
		return err
	})
}

func firstInvalid(findings []finding.Finding) error {
	if i := slices.IndexFunc(findings, func(f finding.Finding) bool { return f.Code == finding.DesignInvalid }); i >= 0 {
		return yamlfile.Failure(findings[i])
	}
	return nil
}

func (a *adopter) approve(who string, now time.Time) error {
	for _, m := range a.Modules {
		if m.Planned {
			continue
		}
		writes, err := a.after.Designs.Approve(m.ID, who, now)
		if err != nil {
			return err
		}
		for _, write := range writes {
			a.files[write.File] = write.Text
		}
		// The adoption's own entry says when and how. These mark where each design's revisions go.
		a.approvals = append(a.approvals, a.after.Designs.Design(m.ID).Entry())
	}
	generated := slices.DeleteFunc(slices.Clone(a.Modules), func(m adopt.Module) bool { return !m.Generated })
	if len(generated) > 0 {
		a.after = a.before.WithFiles(a.files)
	}
	for _, m := range generated {
		write, err := a.after.Designs.RecordGeneration(m.ID)
		if err != nil {
			return err
		}
		a.files[write.File] = write.Text
	}
	return nil
}

// accept takes every standing finding the first time, and later only those that the new designs bring.
func (a *adopter) accept(ctx context.Context, now time.Time) error {
	findings, err := a.after.Standing(ctx)
	if err != nil {
		return err
	}
	if err := firstInvalid(findings); err != nil {
		return fmt.Errorf("the gate would fail once adopted, so nothing was written: %w", err)
	}
	known := a.before.Accepted
	a.Accepted = append(a.Accepted, baseline.Keys(known.Apply(findings, now))...)
	if len(known.Text) > 0 {
		old := baseline.Keys(a.standing)
		a.Accepted = slices.DeleteFunc(a.Accepted, func(key baseline.Key) bool { return slices.Contains(old, key) })
	}
	a.files[baseline.File], err = known.Accept(a.Accepted)
	return err
}

func (a *adopter) graph(who string, now time.Time) error {
	synced, err := a.after.Sync(false)
	if err != nil {
		return err
	}
	suggested := map[string]analysis.Stability{}
	for _, m := range a.Modules {
		for _, path := range m.Paths {
			if m.Stability != analysis.Stable {
				suggested[path] = m.Stability
			}
		}
	}
	text, stabilities, err := projectgraph.Suggest(synced.Text, suggested)
	if err != nil {
		return err
	}
	for i, m := range a.Modules {
		a.Modules[i].Stability = analysis.Modules{Stabilities: stabilities}.Owner(m.Paths[0]).Stability
	}
	a.files[projectgraph.File], err = projectgraph.AppendEvolution(text, append(a.approvals, projectgraph.Evolution{
		ID: a.decisionID(), Topic: "Hold the code to its designs", Date: now.Format(time.DateOnly),
		Decision: fmt.Sprintf("%s adopted %s as built, and accepted %s.", who, plain.Count(len(a.Modules), "module"), plain.Count(len(a.Accepted), "finding")),
	})...)
	return err
}

// decisionID counts the decision log too, which may be older than the graph. It is "" if the log cannot be read.
func (a *adopter) decisionID() (id string) {
	_ = a.before.reading(func(files fs.FS) error {
		log, err := records.ReadLog(files, records.Folder)
		if err != nil {
			return err
		}
		var numbered []projectgraph.Evolution
		for _, d := range log.Decisions {
			numbered = append(numbered, projectgraph.Evolution{ID: d.ID})
		}
		id = projectgraph.NextID(numbered)
		return nil
	})
	return id
}
