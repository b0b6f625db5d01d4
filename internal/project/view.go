package project

import (
	"context"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"time"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/baseline"
	"lintel/designdocs/plan"
	"lintel/internal/config"
	"lintel/internal/confined"
	"lintel/internal/finding"
	"lintel/internal/git"
	"lintel/ripple"
)

// View is the project at one moment. Its answers never change.
type View struct {
	Repo    *git.Repo
	Graph   *analysis.Snapshot
	Designs *designdocs.Set
	Config  config.Config
	Modules analysis.Modules
	// Accepted is the baseline: the findings that Findings leaves out.
	Accepted baseline.Baseline
	Plan     *plan.Plan // as the checkout has it; nil if there is none

	files          overlay
	gone           bool // the folder was deleted or moved
	configFindings []finding.Finding
	read           *stamps // of what loadDocuments read
	baselines      *baselines
	answers        *answers
}

// answers are worked out when first asked for, and kept unless that was cancelled.
type answers struct {
	mu                   sync.Mutex
	sinceHead, sinceFork *ripple.Diff
	findings             []finding.Finding // not nil once known
}

// fresh returns a copy to be changed before anyone sees it.
func (v *View) fresh() *View {
	next := *v
	next.answers = &answers{}
	return &next
}

// loadDocuments reads the settings, designs and plan. If the user's own settings are bad, the earlier ones stay.
func (v *View) loadDocuments() error {
	var bad error
	err := v.files.read(func(files fs.FS) {
		if v.files.root != "" {
			v.read = &stamps{root: v.files.root, before: map[string]fs.FileInfo{}}
			files = stamped{files, v.read}
		}
		settings, findings, err := config.Load(files)
		if bad = err; bad == nil {
			v.Config, v.configFindings = settings, findings
		}
		v.Designs = v.Designs.Reload(files, v.Config.Merged())
		v.Modules, v.Accepted = v.Designs.Modules(), baseline.Load(files)
		v.Plan = loadPlan(files)
	})
	if err != nil {
		return err
	}
	return bad
}

// concerns reports whether a change to a file or folder may change what loadDocuments reads.
func (v *View) concerns(changed string) bool {
	return changed == baseline.File || concernsPlan(changed) || designdocs.Concerns(changed, v.Config.Merged())
}

// WithFiles returns the view as it would be with these contents, where nil deletes a file.
func (v *View) WithFiles(files map[string][]byte) *View {
	next := v.fresh()
	next.Graph = v.Graph.With(files)
	next.files.texts = make(map[string][]byte, len(v.files.texts)+len(files))
	maps.Copy(next.files.texts, v.files.texts)
	maps.Copy(next.files.texts, files)
	if slices.ContainsFunc(slices.Collect(maps.Keys(files)), v.concerns) {
		_ = next.loadDocuments() // what cannot be read stays as it was
	}
	return next
}

// Unsaved returns the buffers that differ from the disk, by path.
func (v *View) Unsaved() map[string][]byte {
	unsaved := map[string][]byte{}
	for name, text := range v.files.texts {
		if onDisk, err := fs.ReadFile(confined.FS(v.Repo.Root), name); text != nil && (err != nil && len(text) > 0 || err == nil && !analysis.SameText(text, onDisk)) {
			unsaved[name] = text
		}
	}
	return unsaved
}

// Changes compares the view with HEAD, or with the base if one is set.
func (v *View) Changes(ctx context.Context) (*ripple.Diff, error) {
	v.answers.mu.Lock()
	defer v.answers.mu.Unlock()
	return v.compare(ctx, &v.answers.sinceHead, func(b *loadedBaselines) *ripple.Baseline { return b.head })
}

func (v *View) compare(ctx context.Context, known **ripple.Diff, which func(*loadedBaselines) *ripple.Baseline) (*ripple.Diff, error) {
	if v.gone {
		return nil, errGone
	}
	if *known != nil {
		return *known, nil
	}
	loaded, err := v.baselines.get(ctx, v.Graph)
	if err != nil {
		return nil, err
	}
	diff, err := which(loaded).Compare(ctx, v.Graph)
	if err != nil {
		return nil, err
	}
	if *known = diff; loaded.head == loaded.fork {
		v.answers.sinceHead, v.answers.sinceFork = diff, diff
	}
	return diff, nil
}

// Findings returns every diagnostic, by place. The caller must not change them.
func (v *View) Findings(ctx context.Context) ([]finding.Finding, error) {
	sinceHead, err := v.Changes(ctx)
	if err != nil {
		return nil, err
	}
	v.answers.mu.Lock()
	defer v.answers.mu.Unlock()
	if v.answers.findings != nil {
		return v.answers.findings, nil
	}
	sinceFork, err := v.compare(ctx, &v.answers.sinceFork, func(b *loadedBaselines) *ripple.Baseline { return b.fork })
	if err != nil {
		return nil, err
	}
	rippled, err := ripple.Findings(ctx, sinceHead, sinceFork, v.Modules)
	if err != nil {
		return nil, err
	}
	loaded, err := v.baselines.get(ctx, v.Graph)
	if err != nil {
		return nil, err
	}
	gated, err := v.gateFindings(ctx, designdocs.Changes{Files: sinceFork.Files(), Before: loaded.forkFiles})
	if err != nil {
		return nil, err
	}
	v.answers.findings = append([]finding.Finding{}, slices.Concat(rippled, v.Accepted.Apply(gated, time.Now()), v.auditFindings(), v.planFindings(), v.configFindings)...)
	finding.Sort(v.answers.findings)
	return v.answers.findings, nil
}

// Standing returns the gate's findings that do not depend on what has changed, those in the baseline included.
func (v *View) Standing(ctx context.Context) ([]finding.Finding, error) {
	return v.gateFindings(ctx, designdocs.Changes{})
}

// Skipped lists the files that Findings does not cover in full.
func (v *View) Skipped(ctx context.Context) ([]analysis.Skip, error) {
	v.answers.mu.Lock()
	defer v.answers.mu.Unlock()
	sinceFork, err := v.compare(ctx, &v.answers.sinceFork, func(b *loadedBaselines) *ripple.Baseline { return b.fork })
	if err != nil {
		return nil, err
	}
	return sinceFork.Skipped(), nil
}
