package runs

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"lintel/internal/git"
	"lintel/internal/stored"
	"lintel/internal/userdirs"
)

// Store holds one project's runs, a folder each. Whoever works on a run holds
// its lock, so a run that says "running" but is not locked has lost its process.
type Store struct {
	Dir     string
	repo    *git.Repo
	objects *git.Objects
}

// Open returns the store of a project. It creates nothing.
func Open(ctx context.Context, repo *git.Repo) (*Store, error) {
	state, err := userdirs.State()
	if err != nil {
		return nil, err
	}
	objects, err := repo.Objects(ctx)
	if err != nil {
		return nil, err
	}
	return &Store{filepath.Join(state, "runs", userdirs.Name(repo.Root)), repo, objects}, nil
}

// Git returns the repository that the runs work on.
func (s *Store) Git() (*git.Repo, *git.Objects) { return s.repo, s.objects }

// List returns the runs, newest first. One whose record cannot be read is listed as failed.
func (s *Store) List(ctx context.Context) ([]*Run, error) {
	entries, err := os.ReadDir(s.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	list := []*Run{}
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		run, err := s.Get(ctx, entry.Name())
		switch {
		case errors.Is(err, fs.ErrNotExist): // about to begin, or just discarded
			continue
		case err != nil:
			run = &Run{ID: entry.Name(), Status: Failed, Problems: []string{err.Error()}, unreadable: err}
		}
		list = append(list, run)
	}
	slices.SortStableFunc(list, func(a, b *Run) int { return b.Started.Compare(a.Started) })
	return list, nil
}

// Get returns the run with exactly that id.
func (s *Store) Get(ctx context.Context, id string) (*Run, error) {
	run, err := s.load(id)
	if err != nil || run.Status != Running {
		return run, err
	}
	return s.settle(ctx, run)
}

// Find returns the run with an id, or the start of one, or the newest for "last".
func (s *Store) Find(ctx context.Context, id string) (*Run, error) {
	list, err := s.List(ctx)
	if err != nil {
		return nil, err
	}
	if len(list) == 0 {
		return nil, errors.New("this project has no runs; `lintel generate MODULE` starts one")
	}
	if id == "last" {
		return list[0], nil
	}
	list = slices.DeleteFunc(list, func(run *Run) bool { return id == "" || !strings.HasPrefix(run.ID, id) })
	if len(list) != 1 {
		return nil, fmt.Errorf("%d runs match %q; `lintel runs list` shows their ids", len(list), id)
	}
	return list[0], nil
}

// Diff returns the run's result as a patch. Unless the run has succeeded, the work of its unfinished steps follows.
func (s *Store) Diff(ctx context.Context, run *Run) ([]byte, error) {
	if run.unreadable != nil {
		return nil, run.unreadable
	}
	patch, err := s.objects.Patch(ctx, run.Git.Base, run.Git.Result)
	for _, step := range run.Steps {
		if err == nil && (run.Status == Running || run.Status == Failed) && step.Status != Succeeded && step.Git.Result != "" {
			var more []byte
			more, err = s.objects.Patch(ctx, step.Git.From, step.Git.Result)
			patch = append(patch, more...)
		}
	}
	return patch, err
}

// Unapplied reports whether discarding the run could lose work.
func (s *Store) Unapplied(run *Run) bool {
	unsaved := slices.ContainsFunc(run.Steps, func(step *Step) bool { return step.Turn == Writing })
	return run.Status != Applied && (len(run.Files) > 0 || unsaved || run.unreadable != nil)
}

// Discard deletes a run and its result. The caller confirms first if it is [Store.Unapplied].
func (s *Store) Discard(ctx context.Context, run *Run) error {
	lock, err := s.lock(run.ID)
	if err != nil {
		return err
	}
	err = s.objects.DeleteRef(ctx, run.Ref())
	for _, step := range run.Steps {
		err = errors.Join(err, s.objects.DeleteRef(ctx, run.stepRef(step)))
	}
	if err := errors.Join(err, lock.Close()); err != nil {
		return err
	}
	return os.RemoveAll(s.path(run.ID))
}

// Amend changes the record of a run that has ended, on disk and in run.
func (s *Store) Amend(run *Run, change func(*Run)) error {
	lock, current, err := s.hold(run.ID)
	if err != nil {
		return err
	}
	change(current)
	*run = *current
	return errors.Join(s.save(current), lock.Close())
}

// settle marks a run as failed if its process is gone, and saves what its worktrees hold.
func (s *Store) settle(ctx context.Context, seen *Run) (*Run, error) {
	handing, lock := flock.New(s.path(seen.ID, handOffLock)), flock.New(s.path(seen.ID, runLock))
	defer func() { _, _ = lock.Close(), handing.Close() }()
	for _, each := range []*flock.Flock{handing, lock} {
		if free, err := each.TryLock(); !free {
			return seen, err
		}
	}
	run, err := s.load(seen.ID) // it may have finished meanwhile
	if err != nil || run.Status != Running {
		return run, err
	}
	return run, s.workspace(run, lock).Finish(ctx, errInterrupted)
}

var errInterrupted = errors.New("interrupted: the process that ran it has ended")

const (
	recordFile  = "run.json"
	runLock     = "lock"
	handOffLock = "hand-off.lock"
	// lockPatience outlasts the moment for which a run that is being looked at stays locked.
	lockPatience = 300 * time.Millisecond
	// endPatience is for a run that has ended, whose process has only its last writes to make, however slow the disk.
	endPatience = time.Minute
)

var errBusy = errors.New("is still running")

func (s *Store) lock(id string) (*flock.Flock, error) {
	lock := flock.New(s.path(id, runLock))
	for began := time.Now(); ; time.Sleep(lockPatience / 30) {
		if free, err := lock.TryLock(); free || err != nil {
			return lock, err
		}
		if waited := time.Since(began); waited > endPatience || waited > lockPatience && !s.hasEnded(id) {
			return lock, fmt.Errorf("run %s %w", id, errBusy)
		}
	}
}

func (s *Store) hasEnded(id string) bool {
	run, err := s.load(id)
	return err == nil && run.Status != Running
}

// hold locks a run, and reads its record as it then is.
func (s *Store) hold(id string) (*flock.Flock, *Run, error) {
	lock, err := s.lock(id)
	if err != nil {
		return nil, nil, err
	}
	run, err := s.load(id)
	if err != nil {
		return nil, nil, errors.Join(err, lock.Close())
	}
	return lock, run, nil
}

func (s *Store) path(names ...string) string { return filepath.Join(s.Dir, filepath.Join(names...)) }

func (s *Store) load(id string) (*Run, error) {
	var run Run
	file := s.path(id, recordFile)
	if err := stored.Read(file, formatVersion, &run); err != nil {
		return nil, err
	}
	if run.ID != id {
		return nil, stored.Damaged(file)
	}
	return &run, nil
}

// save needs the run's lock.
func (s *Store) save(run *Run) error { return stored.Write(s.path(run.ID, recordFile), run) }
