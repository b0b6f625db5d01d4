package runs

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"lintel/agents/backend"
	"lintel/internal/git"
)

// Workspace is a run in progress: its record, its lock and its integration ref. It is safe for concurrent use.
type Workspace struct {
	ID      string
	Dir     string // the run's folder
	Objects *git.Objects

	store *Store
	lock  *flock.Flock

	merging sync.Mutex // held from reading the run's result until it has moved

	mu  sync.Mutex
	run *Run // guarded by mu
}

// Begin records a new run, which starts from job.From or else from the user's files with
// their unsaved buffers. The caller must [Workspace.Finish] it or [Workspace.HandOff].
func (s *Store) Begin(ctx context.Context, job Job, unsaved map[string][]byte) (*Workspace, error) {
	id := cmp.Or(job.As, NewID())
	base, err := s.start(ctx, job.From, unsaved, "Start of Lintel run "+id)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(os.MkdirAll(s.Dir, 0o700), os.Mkdir(s.path(id), 0o700)); err != nil {
		return nil, err
	}
	lock, err := s.lock(id)
	if err != nil {
		return nil, err
	}
	run := &Run{
		Version: formatVersion, ID: id, Job: job, Status: Running, Started: time.Now(),
		Log: s.path(id, "progress.txt"), Steps: []*Step{}, Git: Objects{base, base},
	}
	if err := errors.Join(s.objects.SetRef(ctx, run.Ref(), base), s.save(run)); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return s.workspace(run, lock), nil
}

// NewID returns an id for a question or a run, as for [Job.As].
func NewID() string {
	var random [4]byte
	_, _ = rand.Read(random[:]) // it never fails
	return fmt.Sprintf("%x", random)
}

func (s *Store) start(ctx context.Context, from string, unsaved map[string][]byte, message string) (string, error) {
	if from != "" {
		commit, err := s.repo.Commit(ctx, from)
		if err == nil && commit == "" {
			err = fmt.Errorf("there is no commit %s to start from", from)
		}
		return commit, err
	}
	head, err := s.repo.Commit(ctx, "HEAD")
	if err != nil {
		return "", err
	}
	tree, err := s.Seen(ctx, unsaved)
	if err != nil {
		return "", err
	}
	return s.objects.Commit(ctx, tree, head, message)
}

// Seen returns the tree of what the user sees: their files, with unsaved buffers laid over them.
func (s *Store) Seen(ctx context.Context, unsaved map[string][]byte) (string, error) {
	tree, err := s.objects.Snapshot(ctx)
	if err != nil {
		return "", err
	}
	return s.objects.Put(ctx, tree, unsaved)
}

// Reopen takes up a run that has failed or been handed off.
func (s *Store) Reopen(id string) (*Workspace, error) {
	lock, run, err := s.hold(id)
	if err != nil {
		return nil, err
	}
	switch run.Status {
	case Running:
	case Failed:
		run.Status, run.Ended, run.Resumes = Running, time.Time{}, run.Resumes+1
		run.Problems, run.Cancelled, run.Interrupted, run.RateLimited = nil, false, false, false
		err = errors.Join(os.RemoveAll(s.path(id, cancelFile)), s.save(run))
	default:
		err = fmt.Errorf("run %s has already succeeded", id)
	}
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return s.workspace(run, lock), nil
}

func (s *Store) workspace(run *Run, lock *flock.Flock) *Workspace {
	s.objects.Unlock(run.Ref())
	for _, step := range run.Steps {
		s.objects.Unlock(run.stepRef(step))
	}
	return &Workspace{ID: run.ID, Dir: s.path(run.ID), Objects: s.objects, store: s, lock: lock, run: run}
}

// HandOff releases the run for a process that start launches, and which has reopened it when start returns.
// Until then the run does not count as interrupted. If start fails, so does the run.
func (w *Workspace) HandOff(ctx context.Context, start func() error) error {
	handing := flock.New(w.store.path(w.ID, handOffLock))
	if err := handing.Lock(); err != nil {
		return errors.Join(err, w.Finish(ctx, err))
	}
	return errors.Join(w.lock.Close(), start(), handing.Close())
}

// Record returns a copy of the record as it stands.
func (w *Workspace) Record() *Run {
	w.mu.Lock()
	defer w.mu.Unlock()
	run := *w.run
	run.Steps = slices.Clone(run.Steps)
	for i, step := range run.Steps {
		run.Steps[i] = new(*step)
	}
	return &run
}

// Update changes the record and saves it. A slice or map in it is replaced, never changed, since copies share it.
func (w *Workspace) Update(change func(*Run)) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	change(w.run)
	return w.store.save(w.run)
}

// Head returns the commit on which the next step builds.
func (w *Workspace) Head() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.run.Git.Result
}

// Put adds files of Lintel's own making to the run's result; nil removes one.
func (w *Workspace) Put(ctx context.Context, message string, files map[string][]byte) error {
	w.merging.Lock()
	defer w.merging.Unlock()
	head := w.Head()
	tree, err := w.Objects.Put(ctx, head, files)
	if err != nil {
		return err
	}
	if changes, err := w.Objects.Changes(ctx, head, tree); err != nil || len(changes) == 0 {
		return err
	}
	return w.advance(ctx, tree, message, func() {})
}

// advance commits tree on the integration ref, and saves that with whatever also changes, as one checkpoint. It needs w.merging.
func (w *Workspace) advance(ctx context.Context, tree, message string, also func()) error {
	run := w.Record()
	result, err := w.Objects.Commit(ctx, tree, run.Git.Result, message)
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
	if err := w.Update(func(run *Run) { run.Git.Result, run.Files = result, paths(changes); also() }); err != nil {
		return err
	}
	return w.publish(ctx)
}

func (w *Workspace) publish(ctx context.Context) error {
	if run := w.Record(); run.Into != "" {
		return w.Objects.FastForward(ctx, run.Into, run.Git.Result)
	}
	return nil
}

func paths(changes []git.Change) (files []string) {
	for _, change := range changes {
		files = append(files, change.Path)
	}
	return files
}

// Finish ends the run, as failed if there is a failure, and releases it. Steps that were cut short are saved first.
func (w *Workspace) Finish(ctx context.Context, failure error) error {
	ctx = context.WithoutCancel(ctx)
	problems := unjoin(failure)
	var unfinished []string
	for _, step := range w.run.Steps {
		bench := w.bench(step)
		if err := bench.Close(ctx); err != nil {
			problems = append(problems, err.Error())
		}
		if step.Status != Succeeded {
			unfinished = append(unfinished, step.Files...)
		}
	}
	if len(problems) == 0 {
		problems, unfinished = unjoin(w.publish(ctx)), nil
	}
	changes, unlisted := w.Objects.Changes(ctx, w.run.Git.Base, w.run.Git.Result)
	err := w.Update(func(run *Run) {
		run.Status, run.Ended, run.Problems = Succeeded, time.Now(), slices.Concat(problems, unjoin(unlisted))
		if len(run.Problems) > 0 {
			run.Status, run.Verified, run.Cancelled = Failed, false, errors.Is(failure, ErrCancelled)
			run.Interrupted, run.RateLimited = errors.Is(failure, errInterrupted), backend.RateLimited(failure)
		}
		if unlisted == nil {
			run.Files = slices.Compact(slices.Sorted(slices.Values(append(paths(changes), unfinished...))))
		}
	})
	return errors.Join(err, os.RemoveAll(w.store.path(w.ID, questionsFolder)), w.lock.Close())
}

// unjoin lists the messages of the errors that errors.Join put together.
func unjoin(err error) (messages []string) {
	joined, several := err.(interface{ Unwrap() []error })
	switch {
	case err == nil:
		return nil
	case !several:
		return []string{err.Error()}
	}
	for _, one := range joined.Unwrap() {
		messages = append(messages, unjoin(one)...)
	}
	return slices.Compact(messages)
}
