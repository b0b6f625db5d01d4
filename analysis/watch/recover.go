package watch

import (
	"context"
	"os"
	"slices"
	"time"
)

// retry says when to make up for a batch that was lost. The zero value says that none was.
type retry struct {
	due  time.Time
	wait time.Duration
}

func (r *retry) note(handled, whole bool) {
	switch {
	case !handled:
		r.due, r.wait = time.Now().Add(r.wait), min(2*r.wait+time.Second, 30*time.Second)
	case whole:
		*r = retry{}
	}
}

func (r *retry) isDue() bool { return !r.due.IsZero() && time.Now().After(r.due) }

// rootChanged reports whether the project's path now leads to another folder than the one watched, or to none.
func (w *Watcher) rootChanged() bool {
	now, _ := os.Stat(w.repo.Root)
	return (now != nil || w.root != nil) && !os.SameFile(now, w.root)
}

// startOver drops every watch, since each stays with its folder wherever that has gone.
func (w *Watcher) startOver() {
	for _, watched := range w.notify.WatchList() {
		_ = w.notify.Remove(watched)
	}
	w.root, _ = os.Stat(w.repo.Root)
}

// forcedChanged notices `git add --force` and `git rm --cached`, which change what is in the project and touch only the index.
func (w *Watcher) forcedChanged(ctx context.Context) bool {
	if w.repo.GitDir == "" {
		return false
	}
	before := w.forced
	w.forced, _ = w.repo.Forced(ctx)
	return !slices.Equal(before, w.forced)
}
