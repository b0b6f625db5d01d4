package runs

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"lintel/internal/git"
)

const worktreeFolder = "worktree"

// Bench is where one step is done. Unlike its Workspace, it is for one goroutine.
type Bench struct {
	Step     *Step  // read it freely, and change it only in Update
	Dir      string // the step's folder, which holds the worktree
	Worktree *git.Worktree
	// Finishing, if set, may add files of Lintel's own to the tree that Merge is about to commit. No other step merges meanwhile.
	Finishing func(ctx context.Context, tree string) (string, error)

	w        *Workspace
	captured string // the worktree's tree at the last checkpoint
}

// Bench begins the step of that name, or takes it up again. The caller must Close it.
func (w *Workspace) Bench(ctx context.Context, name, agent string) (*Bench, error) {
	var step *Step
	err := w.Update(func(run *Run) {
		if step = run.Step(name); step == nil {
			step = &Step{Number: len(run.Steps) + 1, Name: name}
			step.Log = filepath.Join(w.store.stepDir(run, step), "transcript.txt")
			run.Steps = append(run.Steps, step)
		}
		step.Status, step.Agent = Running, agent
	})
	if err = errors.Join(err, os.MkdirAll(filepath.Dir(step.Log), 0o700)); err != nil {
		return nil, err
	}
	b := w.bench(step)
	return b, b.salvage(ctx)
}

func (s *Store) stepDir(run *Run, step *Step) string {
	return s.path(run.ID, "steps", strconv.Itoa(step.Number))
}

func (w *Workspace) bench(step *Step) *Bench {
	dir := w.store.stepDir(w.run, step)
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved // permissions compare resolved paths with it
	}
	return &Bench{Step: step, Dir: dir, Worktree: w.Objects.Worktree(filepath.Join(dir, worktreeFolder)), w: w}
}

// Update changes the step's record and saves it.
func (b *Bench) Update(change func(*Step)) error {
	return b.w.Update(func(run *Run) {
		change(b.Step)
		run.Attempts = max(run.Attempts, b.Step.Attempts)
	})
}

// Fill gives the worktree the run's result so far, with Lintel's own changes; nil removes a file.
// Work that the step has already saved is carried over, but for the files returned, where it no longer fits.
func (b *Bench) Fill(ctx context.Context, own map[string][]byte) (dropped []string, err error) {
	objects, earlier := b.w.Objects, b.Step.Git
	next := StepObjects{From: b.w.Head()}
	if next.Prepared = next.From; len(own) > 0 {
		tree, err := objects.Put(ctx, next.From, own)
		if err != nil {
			return nil, err
		}
		if next.Prepared, err = objects.Commit(ctx, tree, next.From, "Prepare to "+b.Step.Name); err != nil {
			return nil, err
		}
	}
	if earlier.Result != "" {
		var tree string
		if tree, dropped, err = objects.Replay(ctx, earlier.Prepared, earlier.Result, next.Prepared); err != nil {
			return nil, err
		}
		if next.Result, err = b.keep(ctx, tree, next.Prepared); err != nil {
			return nil, err
		}
	}
	if err := b.Update(func(s *Step) { s.Git = next }); err != nil {
		return nil, err
	}
	return dropped, b.Worktree.Create(ctx, next.Prepared)
}

// keep commits tree under the step's ref.
func (b *Bench) keep(ctx context.Context, tree, parent string) (string, error) {
	commit, err := b.w.Objects.Commit(ctx, tree, parent, "Checkpoint: "+b.Step.Name)
	if err != nil {
		return "", err
	}
	return commit, b.w.Objects.SetRef(ctx, b.w.run.stepRef(b.Step), commit)
}

// HandOver marks the point from which changes are the agent's, and puts back the work that it has saved.
// Hidden paths leave the worktree, but not the result.
func (b *Bench) HandOver(ctx context.Context, hidden []string) error {
	root, err := os.OpenRoot(b.Worktree.Dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, path := range hidden {
		if err := root.RemoveAll(path); err != nil {
			return err
		}
	}
	if b.captured, err = b.Worktree.Baseline(ctx); err != nil {
		return err
	}
	saved := b.Step.Git
	parent := saved.Prepared
	if saved.Result != "" {
		parent = saved.Result
	}
	given, err := b.keep(ctx, b.captured, parent)
	if err == nil {
		err = b.Update(func(s *Step) { s.Git.Given = given })
	}
	if err != nil || saved.Result == "" {
		return err
	}
	work, err := b.w.Objects.Changes(ctx, saved.Prepared, saved.Result)
	if err != nil {
		return err
	}
	if b.captured, err = b.w.Objects.Amend(ctx, b.captured, work); err != nil {
		return err
	}
	return b.Rewind(ctx)
}

// Checkpoint saves the agent's work under the step's ref, together with whatever also changes, and returns that work alone.
func (b *Bench) Checkpoint(ctx context.Context, also func(*Step)) (work []git.Change, err error) {
	if b.captured, err = b.Worktree.Capture(ctx); err != nil {
		return nil, err
	}
	if work, err = b.w.Objects.Changes(ctx, b.Step.Git.Given, b.captured); err != nil {
		return nil, err
	}
	var result string
	if len(work) > 0 {
		tree, err := b.w.Objects.Amend(ctx, b.Step.Git.Prepared, work)
		if err != nil {
			return nil, err
		}
		if result, err = b.keep(ctx, tree, b.Step.Git.Given); err != nil {
			return nil, err
		}
	}
	return work, b.Update(func(s *Step) { s.Git.Result, s.Files = result, paths(work); also(s) })
}

// Touched lists the files that differ from the last checkpoint, and saves nothing.
func (b *Bench) Touched(ctx context.Context) ([]string, error) {
	now, err := b.Worktree.Capture(ctx)
	if err != nil || now == b.captured {
		return nil, err
	}
	changes, err := b.w.Objects.Changes(ctx, b.captured, now)
	return paths(changes), err
}

// Rewind takes the worktree back to the last checkpoint, so that what a command left there is not taken for the agent's work.
func (b *Bench) Rewind(ctx context.Context) error { return b.Worktree.Checkout(ctx, b.captured) }

// Merge adds the last checkpoint to the run's result, one step at a time, and so completes the step.
// If another step has changed the same lines since Fill, it changes nothing and returns those files.
func (b *Bench) Merge(ctx context.Context, message string) (conflicts []string, err error) {
	b.w.merging.Lock()
	defer b.w.merging.Unlock()
	tree, conflicts, err := b.w.Objects.Replay(ctx, b.Step.Git.From, b.Step.Git.Result, b.w.Head())
	if err != nil || len(conflicts) > 0 {
		return conflicts, err
	}
	if b.Finishing != nil {
		if tree, err = b.Finishing(ctx, tree); err != nil {
			return nil, err
		}
	}
	return nil, b.w.advance(ctx, tree, message, func() { b.Step.Status, b.Step.Turn, b.Step.Problems = Succeeded, "", nil })
}

// salvage saves what an agent wrote in a turn that never ended.
func (b *Bench) salvage(ctx context.Context) error {
	if b.Step.Turn != Writing {
		return nil
	}
	if _, err := os.Stat(b.Worktree.Dir); errors.Is(err, os.ErrNotExist) {
		return b.Update(func(s *Step) { s.Turn = "" })
	}
	if _, err := b.Checkpoint(ctx, func(s *Step) { s.Turn = "" }); err != nil {
		return fmt.Errorf("the work could not be saved, and remains in %s: %w", b.Worktree.Dir, err)
	}
	return nil
}

// Close ends the step, as failed unless it was completed. The worktree is deleted only once the work in it is under a ref.
func (b *Bench) Close(ctx context.Context) error {
	unsaved := b.salvage(context.WithoutCancel(ctx))
	if unsaved == nil {
		_ = b.Worktree.Remove() // what resists goes when the run is discarded
	}
	if b.Step.Status != Running {
		return unsaved
	}
	return errors.Join(unsaved, b.Update(func(s *Step) { s.Status = Failed }))
}
