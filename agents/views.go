package agents

import (
	"context"
	"sync"

	"lintel/agents/runs"
	"lintel/internal/git"
	"lintel/internal/project"
)

// views shows the project at any of a run's commits, by laying what differs over the user's view. No worktree is indexed.
type views struct {
	user    *project.View
	store   *runs.Store
	objects *git.Objects

	mu    sync.Mutex
	seen  string                   // guarded by mu; the tree that user shows, once known
	known map[string]*project.View // guarded by mu
	texts map[git.Change][]byte    // guarded by mu
}

func newViews(user *project.View, store *runs.Store, objects *git.Objects, seen string) *views {
	return &views{user: user, store: store, objects: objects, seen: seen, known: map[string]*project.View{seen: user}, texts: map[git.Change][]byte{}}
}

func (v *views) at(ctx context.Context, commit string) (_ *project.View, err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if view := v.known[commit]; view != nil {
		return view, nil
	}
	if v.seen == "" {
		if v.seen, err = v.store.Seen(ctx, v.user.Unsaved()); err != nil {
			return nil, err
		}
	}
	changes, err := v.objects.Changes(ctx, v.seen, commit)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, change := range changes {
		text, read := v.texts[change]
		if !read && change.To.Plain() {
			if text, err = v.objects.Text(ctx, change.Path, change.To); err != nil {
				return nil, err
			}
		}
		files[change.Path], v.texts[change] = text, text
	}
	v.known[commit] = v.user
	if len(files) > 0 {
		v.known[commit] = v.user.WithFiles(files)
	}
	return v.known[commit], nil
}

// Viewer returns a function that shows the project at any commit, given the user's view and the tree that it shows.
// The function is for one goroutine. It remembers the files that it has read, and no view.
func Viewer(user *project.View, objects *git.Objects, seen string) func(ctx context.Context, commit string) (*project.View, error) {
	v := newViews(user, nil, objects, seen)
	return func(ctx context.Context, commit string) (*project.View, error) {
		defer clear(v.known)
		return v.at(ctx, commit)
	}
}

// Broken lists what fails `lintel check` in the run's result so far, and did not at an earlier commit.
func (e *Engine) Broken(ctx context.Context, since string) ([]string, error) {
	before, err := e.views.at(ctx, since)
	if err != nil {
		return nil, err
	}
	after, err := e.View(ctx)
	if err != nil {
		return nil, err
	}
	failures, err := newFailures(ctx, before, after, nil)
	return abridge(describeFindings(failures)), err
}
