package runs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"
)

const (
	cancelFile   = "cancel"
	pollInterval = 50 * time.Millisecond
)

// Poll calls look until it is done or fails, or until ctx ends. Processes talk through a run's folder, so this is how they listen.
func Poll(ctx context.Context, look func() (done bool, err error)) error {
	for ticks := time.Tick(pollInterval); ; {
		if done, err := look(); done || err != nil {
			return err
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// ErrCancelled is the failure of a run that the user stopped.
var ErrCancelled = errors.New("cancelled")

// Cancel stops a run, whichever process has it, and returns it once it has ended. Its work is kept.
func (s *Store) Cancel(ctx context.Context, run *Run) (*Run, error) {
	if run.Status != Running {
		return nil, fmt.Errorf("run %s is not running", run.ID)
	}
	if err := os.WriteFile(s.path(run.ID, cancelFile), nil, 0o600); err != nil {
		return nil, err
	}
	err := Poll(ctx, func() (_ bool, err error) {
		run, err = s.Get(ctx, run.ID)
		return err == nil && run.Status != Running, err
	})
	return run, err
}

// Cancelled reports whether some process has asked for the run to stop.
func (w *Workspace) Cancelled() bool { return exists(w.store.path(w.ID, cancelFile)) }

// Transcript writes a run's progress, and then all that was said in each step.
func (s *Store) Transcript(run *Run, out io.Writer) error {
	if run.unreadable != nil {
		return run.unreadable
	}
	err := copyFile(out, run.Log)
	for _, step := range run.Steps {
		if err == nil {
			_, err = fmt.Fprintf(out, "\n===== Step %d: %s (%s) =====\n", step.Number, step.Name, step.Status)
		}
		if err == nil {
			err = copyFile(out, step.Log)
		}
	}
	return err
}

func copyFile(out io.Writer, name string) error {
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	_, err = io.Copy(out, file)
	return errors.Join(err, file.Close())
}
