package project

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"lintel/designdocs/audit"
	"lintel/internal/finding"
	"lintel/ripple"
)

func (v *View) audited(files fs.FS) audit.Project {
	return audit.Project{Files: files, Settings: v.Config.Merged(), Designs: v.Designs, Repo: v.Repo, Code: v.Graph, Now: time.Now()}
}

// Audit scores the project's documents, graph and history.
func (v *View) Audit(ctx context.Context, options audit.Options) (*audit.Report, error) {
	if err := v.settingsFault(); err != nil {
		return nil, err
	}
	return fromFiles(v, func(files fs.FS) (*audit.Report, error) { return audit.Run(ctx, v.audited(files), options) })
}

// settingsFault refuses broken settings, under which a claim would pass by going unread.
func (v *View) settingsFault() error {
	if len(v.configFindings) == 0 {
		return nil
	}
	first := v.configFindings[0]
	return fmt.Errorf("%s:%d: %s", first.At.File, first.At.Start.Line+1, first.Message)
}

// Readiness goes through the eight stages on the way to production.
func (v *View) Readiness(ctx context.Context) (*audit.Readiness, error) {
	if err := v.settingsFault(); err != nil {
		return nil, err
	}
	findings, err := v.Findings(ctx)
	if err != nil {
		return nil, err
	}
	impact, err := v.Ripple(ctx)
	if err != nil {
		return nil, err
	}
	v.answers.mu.Lock()
	branch, err := v.compare(ctx, &v.answers.sinceFork, func(b *loadedBaselines) *ripple.Baseline { return b.fork })
	v.answers.mu.Unlock()
	if err != nil {
		return nil, err
	}
	problems := slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool { return !f.Fails() })
	changes := audit.Changes{Files: branch.Files(), Problems: len(problems), Tests: len(impact.Tests)}
	return fromFiles(v, func(files fs.FS) (*audit.Readiness, error) { return audit.Assess(ctx, v.audited(files), changes) })
}

// openDocuments is keyed by content, so the views of every project can share it.
var openDocuments audit.Cache

// auditFindings are those in the open documents. With none open, it touches no file.
func (v *View) auditFindings() (findings []finding.Finding) {
	var open []string
	for file, text := range v.files.texts {
		if text != nil && audit.MayConcern(file) {
			open = append(open, file)
		}
	}
	// A view of the index or of a commit holds too few of the files that documents link to.
	if len(open) > 0 && v.files.root != "" {
		slices.Sort(open)
		_ = v.files.read(func(files fs.FS) { findings = audit.Inline(v.audited(files), open, &openDocuments) })
	}
	return findings
}
