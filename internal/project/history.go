package project

import (
	"cmp"
	"context"
	"sync"

	"lintel/analysis"
	"lintel/internal/config"
	"lintel/internal/git"
	"lintel/ripple"
)

// history turns commits into baselines.
type history struct {
	repo      *git.Repo
	workspace *analysis.Workspace
	notice    func(string)
	// opening stands in for HEAD where there is none, so that edits in an editor still ripple.
	opening *analysis.Snapshot
}

// baselines are the two states that changes are measured from, read when first needed.
type baselines struct {
	history *history
	base    string

	mu      sync.Mutex
	commits git.Baselines
	loaded  *loadedBaselines
}

type loadedBaselines struct {
	head, fork *ripple.Baseline
	forkFiles  []string
}

func (h *history) at(base string, settings config.Config) *baselines {
	return &baselines{history: h, base: cmp.Or(base, settings.Merged().Base)}
}

// get reads the baselines, sharing what it can with the snapshot like.
func (b *baselines) get(ctx context.Context, like *analysis.Snapshot) (*loadedBaselines, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.loaded != nil {
		return b.loaded, nil
	}
	commits, err := b.history.repo.Baselines(ctx, b.base)
	if err != nil {
		return nil, err
	}
	loaded := b.history.withoutCommits(like, commits)
	if loaded == nil {
		if loaded, err = b.history.load(ctx, like, commits); err != nil {
			return nil, err
		}
	}
	loaded.forkFiles = loaded.fork.Snapshot.Sources()
	b.commits, b.loaded = commits, loaded
	return loaded, nil
}

// moved reports whether git now names other commits than the ones read.
func (b *baselines) moved(ctx context.Context) bool {
	b.mu.Lock()
	read, known := b.loaded != nil, b.commits
	b.mu.Unlock()
	now, err := b.history.repo.Baselines(ctx, b.base)
	return err == nil && (!read || now != known)
}

func (h *history) withoutCommits(like *analysis.Snapshot, commits git.Baselines) *loadedBaselines {
	switch {
	case commits.Head != "":
		return nil
	case h.repo.Outside != "":
		since := "so there are no earlier versions to compare with"
		if h.opening != nil {
			since = "so changes are measured from when it was opened"
		}
		h.notice(h.repo.Root + " is outside git (" + h.repo.Outside + "), " + since)
		same := &ripple.Baseline{Snapshot: cmp.Or(h.opening, like)}
		return &loadedBaselines{head: same, fork: same}
	}
	nothing := &ripple.Baseline{Snapshot: analysis.Empty()}
	if h.opening == nil {
		return &loadedBaselines{head: nothing, fork: nothing}
	}
	return &loadedBaselines{head: &ripple.Baseline{Snapshot: h.opening}, fork: nothing}
}

func (h *history) load(ctx context.Context, like *analysis.Snapshot, commits git.Baselines) (*loadedBaselines, error) {
	head, err := h.commit(ctx, like, commits.Head)
	if err != nil || commits.Fork == commits.Head {
		return &loadedBaselines{head: head, fork: head}, err
	}
	fork, err := h.commit(ctx, like, commits.Fork)
	return &loadedBaselines{head: head, fork: fork}, err
}

func (h *history) commit(ctx context.Context, like *analysis.Snapshot, id string) (*ripple.Baseline, error) {
	entries, err := h.repo.Tree(ctx, id)
	if err != nil {
		return nil, err
	}
	snapshot, err := h.workspace.Stored(ctx, like, entries)
	return &ripple.Baseline{Snapshot: snapshot}, err
}
