// Package watch reports, in batches, which of a project's paths may have
// changed. Its reports are hints. It never reads a file's content, and never
// watches an ignored folder or another working tree.
package watch

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"lintel/internal/git"
	"lintel/internal/paths"
)

// Batch is what happened since the last one.
type Batch struct {
	Paths  []string // files and folders, relative to the root; "." means anything
	Git    bool     // HEAD or a branch may have moved
	Notice string   // something that the user should be told
}

const (
	quiet        = 10 * time.Millisecond // ends a batch
	quietRemoval = 50 * time.Millisecond // longer, since a save may remove a file and then write it
	longest      = 2 * time.Second       // a batch ends after this even if changes do not
	pollInterval = 2 * time.Second
)

// Watcher follows one working tree.
type Watcher struct {
	repo   *git.Repo
	notify *fsnotify.Watcher
	failed error       // why watching gave way to polling
	root   os.FileInfo // the folder that is watched; nil while there is none
	forced []string    // the tracked files that an ignore rule names
	retry  retry

	mu       sync.Mutex
	events   map[string]fsnotify.Op // by absolute path
	overflow bool
	wake     chan struct{}
}

// Start begins to collect changes. Run must be called to receive them and to stop.
func Start(ctx context.Context, repo *git.Repo) *Watcher {
	w := &Watcher{repo: repo, events: map[string]fsnotify.Op{}, wake: make(chan struct{}, 1)}
	if w.notify, w.failed = fsnotify.NewWatcher(); w.failed == nil {
		go w.drain()
		w.startOver()
		w.forcedChanged(ctx)
		w.watchProject(ctx, ".")
		w.watchGit()
	}
	return w
}

// drain runs apart from adding watches, which can block until events are read.
func (w *Watcher) drain() {
	for {
		select {
		case event, open := <-w.notify.Events:
			if !open {
				return
			}
			w.mu.Lock()
			w.events[event.Name] |= event.Op
		case _, open := <-w.notify.Errors:
			if !open {
				return
			}
			w.mu.Lock()
			w.overflow = true
		}
		w.mu.Unlock()
		select {
		case w.wake <- struct{}{}:
		default:
		}
	}
}

// Run calls handle with each batch until ctx ends. After one that handle could not take in, it soon reports that anything may have changed.
func (w *Watcher) Run(ctx context.Context, handle func(Batch) bool) {
	for w.failed == nil && w.awaitBatch(ctx) {
		if batch := w.takeBatch(ctx); len(batch.Paths) > 0 || batch.Git {
			w.retry.note(handle(batch), slices.Contains(batch.Paths, "."))
		}
	}
	if w.notify != nil {
		_ = w.notify.Close()
	}
	if ctx.Err() == nil {
		w.poll(ctx, handle)
	}
}

func (w *Watcher) poll(ctx context.Context, handle func(Batch) bool) {
	batch := Batch{[]string{"."}, true, "Files cannot be watched (" + w.failed.Error() + "), so Lintel checks them every 2 seconds. On Linux, raise fs.inotify.max_user_watches."}
	for ; ; batch.Notice = "" {
		handle(batch)
		select {
		case <-ctx.Done():
			return
		case <-time.After(pollInterval):
		}
	}
}

func (w *Watcher) awaitBatch(ctx context.Context) bool {
	for woken := false; !woken; {
		select {
		case <-ctx.Done():
			return false
		case <-w.wake:
			woken = true
		case <-time.After(pollInterval): // no event tells of a folder that is put back, or moved with its parent
			woken = w.retry.isDue() || w.rootChanged()
		}
	}
	deadline := time.After(longest)
	for {
		select {
		case <-ctx.Done():
			return false
		case <-deadline:
			return true
		case <-w.wake:
		case <-time.After(w.patience()):
			if !w.gitIsWriting() {
				return true
			}
		}
	}
}

func (w *Watcher) patience() time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, switched := w.events[filepath.Join(w.repo.GitDir, "HEAD")]; switched { // git does that last
		return quiet
	}
	if len(w.events) > 64 {
		return quietRemoval
	}
	for _, op := range w.events {
		if op.Has(fsnotify.Remove | fsnotify.Rename) {
			return quietRemoval
		}
	}
	return quiet
}

// gitIsWriting makes a branch switch one batch. A lock that some crash left behind does not count.
func (w *Watcher) gitIsWriting() bool {
	if w.repo.GitDir == "" {
		return false
	}
	info, err := os.Stat(filepath.Join(w.repo.GitDir, "index.lock"))
	return err == nil && time.Since(info.ModTime()) < longest
}

func (w *Watcher) takeBatch(ctx context.Context) Batch {
	w.mu.Lock()
	events, rewatch := w.events, w.overflow
	w.events, w.overflow = map[string]fsnotify.Op{}, false
	w.mu.Unlock()

	if events[w.repo.Root].Has(fsnotify.Remove|fsnotify.Rename) || w.rootChanged() {
		w.startOver()
		rewatch = true
	}
	rewatch = rewatch || w.retry.isDue()
	batch := Batch{Git: rewatch}
	var folders []string
	for _, name := range slices.Sorted(maps.Keys(events)) {
		if w.isGits(name) {
			batch.Git = batch.Git || !strings.HasSuffix(name, ".lock") && filepath.Base(name) != "index"
			rewatch = rewatch || filepath.Base(name) == "exclude" || name == w.repo.GitDir || filepath.Base(name) == "index" && w.forcedChanged(ctx)
			continue
		}
		relative, err := filepath.Rel(w.repo.Root, name)
		if err != nil {
			continue
		}
		relative = filepath.ToSlash(relative)
		batch.Paths = append(batch.Paths, relative)
		rewatch = rewatch || filepath.Base(name) == ".gitignore" || filepath.Base(name) == ".git"
		if events[name].Has(fsnotify.Rename) {
			w.unwatch(name)
		}
		if info, err := os.Lstat(name); err == nil && info.IsDir() && events[name].Has(fsnotify.Create|fsnotify.Chmod) {
			folders = append(folders, relative)
		}
	}
	if rewatch {
		batch.Paths, folders = append(batch.Paths, "."), []string{"."}
	}
	w.watchProject(ctx, folders...)
	if batch.Git {
		w.watchGit()
	}
	return batch
}

func (w *Watcher) isGits(name string) bool {
	return w.repo.GitDir != "" && (within(name, w.repo.GitDir) || within(name, w.repo.CommonDir))
}

// within spares clean paths the cost of [paths.Inside], since every watched folder is tried.
func within(name, folder string) bool {
	return paths.Within(filepath.ToSlash(name), filepath.ToSlash(folder))
}

func (w *Watcher) add(folder string) {
	if err := w.notify.Add(folder); err != nil && !errors.Is(err, os.ErrNotExist) && !errors.Is(err, os.ErrPermission) && !isNoFolder(err) {
		w.failed = err
	}
}
