package runs

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"lintel/internal/git"
)

const worktreeFolder = "worktree"

// Workspace is a run in progress: its record, its lock and its worktree. It is not safe for concurrent use.
type Workspace struct {
	Run      *Run
	Worktree *git.Worktree
	Objects  *git.Objects

	store    *Store
	lock     *flock.Flock
	captured string // the worktree's tree at the last checkpoint
	sealed   bool   // the result is final, whatever happens to the worktree
}

// Begin records a new run, which the caller must [Workspace.Finish].
func (s *Store) Begin(workflow, subject, agent string) (*Workspace, error) {
	var random [4]byte
	_, _ = rand.Read(random[:]) // it never fails
	id := fmt.Sprintf("%x", random)
	if err := errors.Join(os.MkdirAll(s.Dir, 0o700), os.Mkdir(s.path(id), 0o700)); err != nil {
		return nil, err
	}
	lock, err := s.lock(id)
	if err != nil {
		return nil, err
	}
	run := &Run{
		Version: formatVersion, ID: id, Workflow: workflow, Subject: subject, Agent: agent,
		Status: Running, Started: time.Now(), Log: s.path(id, "log.txt"),
	}
	if err := s.save(run); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return s.workspace(run, lock), nil
}

func (s *Store) workspace(run *Run, lock *flock.Flock) *Workspace {
	dir := s.path(run.ID)
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved // permissions compare resolved paths with it
	}
	return &Workspace{Run: run, Worktree: s.objects.Worktree(filepath.Join(dir, worktreeFolder)), Objects: s.objects, store: s, lock: lock}
}

// Save writes the record.
func (w *Workspace) Save() error { return w.store.save(w.Run) }

// Fill gives the worktree what the user sees: their files, with unsaved buffers laid over them.
func (w *Workspace) Fill(ctx context.Context, unsaved map[string][]byte) error {
	head, err := w.store.repo.Commit(ctx, "HEAD")
	if err != nil {
		return err
	}
	tree, err := w.Objects.Snapshot(ctx)
	if err != nil {
		return err
	}
	if tree, err = w.Objects.Put(ctx, tree, unsaved); err != nil {
		return err
	}
	if w.Run.Git.Base, err = w.Objects.Commit(ctx, tree, head, "Start of Lintel run "+w.Run.ID); err != nil {
		return err
	}
	w.Run.Git.Prepared = tree
	if err := w.Objects.SetRef(ctx, w.Run.Ref(), w.Run.Git.Base); err != nil {
		return err
	}
	return w.Worktree.Checkout(ctx, tree)
}

// HandOver marks the point from which changes are the agent's. Removed files
// leave the worktree and the result; hidden ones leave only the worktree.
func (w *Workspace) HandOver(ctx context.Context, removed, hidden []string) error {
	root, err := os.OpenRoot(w.Worktree.Dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, path := range slices.Concat(removed, hidden) {
		if err := root.RemoveAll(path); err != nil {
			return err
		}
	}
	gone := map[string][]byte{}
	for _, path := range removed {
		gone[path] = nil
	}
	if w.Run.Git.Prepared, err = w.Objects.Put(ctx, w.Run.Git.Prepared, gone); err != nil {
		return err
	}
	given, err := w.Worktree.Baseline(ctx)
	if err != nil {
		return err
	}
	w.Run.Git.Given = given
	return w.Save()
}

// Checkpoint saves the agent's work under the run's ref, and returns that work alone.
func (w *Workspace) Checkpoint(ctx context.Context) (changes []git.Change, err error) {
	if w.captured, err = w.Worktree.Capture(ctx); err != nil {
		return nil, err
	}
	if changes, err = w.Objects.Changes(ctx, w.Run.Git.Given, w.captured); err != nil {
		return nil, err
	}
	if len(changes) == 0 { // an emptied module is no result
		return nil, w.setResult(ctx, w.Run.Git.Base+"^{tree}")
	}
	tree, err := w.Objects.Amend(ctx, w.Run.Git.Prepared, changes)
	if err != nil {
		return nil, err
	}
	return changes, w.setResult(ctx, tree)
}

// Rewind takes the worktree back to the last checkpoint, so that what a command left there is not taken for the agent's work.
func (w *Workspace) Rewind(ctx context.Context) error { return w.Worktree.Checkout(ctx, w.captured) }

// Seal makes the last checkpoint, with Lintel's own records added to it, the final result.
func (w *Workspace) Seal(ctx context.Context, records map[string][]byte) error {
	tree, err := w.Objects.Put(ctx, w.Run.Git.Result+"^{tree}", records)
	if err != nil {
		return err
	}
	w.sealed = true
	return w.setResult(ctx, tree)
}

func (w *Workspace) setResult(ctx context.Context, tree string) error {
	run := w.Run
	result, err := w.Objects.Commit(ctx, tree, run.Git.Base, fmt.Sprintf("Lintel run %s: %s %s", run.ID, run.Workflow, run.Subject))
	if err != nil {
		return err
	}
	changes, err := w.Objects.Changes(ctx, run.Git.Base, result)
	if err != nil {
		return err
	}
	if err := w.Objects.SetRef(ctx, run.Ref(), result); err != nil {
		return err
	}
	run.Git.Result, run.Files = result, nil
	for _, change := range changes {
		run.Files = append(run.Files, change.Path)
	}
	return w.Save()
}

// Finish ends the run, as failed if there is a failure, and releases it. The
// worktree is deleted only once the work in it is under the run's ref.
func (w *Workspace) Finish(ctx context.Context, failure error) error {
	ctx = context.WithoutCancel(ctx)
	run := w.Run
	var unsaved error
	if _, err := os.Stat(w.Worktree.Dir); err == nil && !w.sealed && run.Git.Given != "" {
		if _, err := w.Checkpoint(ctx); err != nil {
			unsaved = fmt.Errorf("the work could not be saved, and remains in %s: %w", w.Worktree.Dir, err)
		}
	}
	run.Status, run.Ended = Succeeded, time.Now()
	for _, problem := range []error{failure, unsaved} {
		if problem != nil {
			run.Status, run.Problems = Failed, append(run.Problems, problem.Error())
		}
	}
	err := w.Save()
	if err == nil && unsaved == nil {
		_ = w.Worktree.Remove() // what resists goes when the run is discarded
	}
	return errors.Join(err, w.lock.Close())
}
