package schedule

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"
	"time"

	"lintel/agents/gateway"
)

const (
	lookInterval = 500 * time.Millisecond
	maxHistory   = 20
)

// Daemon runs the entries of every project as they fall due, until ctx ends. Any
// number may run at once. It calls progress from any goroutine, one call at a time.
func (s *Store) Daemon(ctx context.Context, progress func(string)) error {
	if err := CheckOutsideRun(); err != nil {
		return err
	}
	var working sync.WaitGroup
	defer working.Wait()
	var telling sync.Mutex
	tell := func(message string) { telling.Lock(); defer telling.Unlock(); progress(message) }
	told := map[string]bool{}
	for ticks := time.Tick(lookInterval); ctx.Err() == nil; {
		turns, troubles := s.claimDue(time.Now())
		for _, t := range turns {
			t.progress = func(message string) { tell(fmt.Sprintf("%s in %s: %s", t.entry.Name, t.entry.Project, message)) }
			working.Go(func() {
				if _, err := t.take(ctx, io.Discard); err != nil {
					t.progress(err.Error())
				}
			})
		}
		for _, trouble := range troubles {
			if !told[trouble.Error()] {
				told[trouble.Error()] = true
				tell(trouble.Error())
			}
		}
		select {
		case <-ticks:
		case <-ctx.Done():
		}
	}
	return nil
}

var (
	errNotDue = errors.New("it is not due")
	errBusy   = errors.New("is running already")
)

// claimDue moves each due entry on to its next time before it runs, so no other daemon finds it due.
func (s *Store) claimDue(now time.Time) (turns []*turn, troubles []error) {
	files, err := s.files()
	if err != nil {
		troubles = append(troubles, err)
	}
	for _, file := range files {
		var t *turn
		e, err := load(file)
		if err == nil && e.due(now) {
			t, err = claim(file, func(e *Entry) error {
				if !e.due(now) {
					return errNotDue
				}
				return e.moveOn(now)
			})
		}
		switch {
		case t != nil:
			turns = append(turns, t)
		case err != nil && !errors.Is(err, errNotDue) && !errors.Is(err, errBusy) && !errors.Is(err, fs.ErrNotExist):
			troubles = append(troubles, err)
		}
	}
	return turns, troubles
}

func (e *Entry) due(now time.Time) bool { return !e.Paused && !now.Before(e.Next) }

func (e *Entry) moveOn(now time.Time) (err error) {
	if e.due(now) {
		e.Next, err = NextAfter(e.Cron, now)
	}
	return err
}

// Run runs an entry now, paused or not, with its retries, and returns the last attempt.
func (s *Store) Run(ctx context.Context, project, name string, output io.Writer, progress func(string)) (Attempt, error) {
	file, err := s.find(project, name)
	if err = errors.Join(err, CheckOutsideRun()); err != nil {
		return Attempt{}, err
	}
	t, err := claim(file, func(*Entry) error { return nil })
	if err != nil {
		return Attempt{}, err
	}
	t.progress = progress
	return t.take(ctx, output)
}

// turn is the sole right to run an entry.
type turn struct {
	file     string
	entry    *Entry
	hold     io.Closer
	progress func(string)
}

func claim(file string, admit func(*Entry) error) (*turn, error) {
	hold := holdOn(file)
	e, err := update(file, func(e *Entry) error {
		if err := admit(e); err != nil {
			return err
		}
		if free, err := hold.TryLock(); err != nil {
			return err
		} else if !free {
			return fmt.Errorf("%s %w", e.Name, errBusy)
		}
		e.settle()
		return nil
	})
	if err != nil {
		return nil, errors.Join(err, hold.Close())
	}
	return &turn{file: file, entry: e, hold: hold}, nil
}

// take makes attempts until one succeeds or no retry is left, and then gives the entry up.
func (t *turn) take(ctx context.Context, output io.Writer) (last Attempt, err error) {
	for retry := 0; ; retry++ {
		if last, err = t.attempt(ctx, retry, output); err != nil || last.Status != Failed || retry == t.entry.Retries || !t.awaitRetry(ctx, retry+1) {
			break
		}
	}
	// Times that passed meanwhile are dropped.
	err = errors.Join(err, t.change(func(e *Entry) error { return e.moveOn(time.Now()) }), t.hold.Close())
	if e := t.entry; e.Notify == Always || e.Notify == OnFailure && last.Status != Succeeded {
		for _, trouble := range gateway.Post(gateway.Message{
			Type: gateway.Result, Source: "schedule", Project: e.Project, Status: last.Status,
			Subject: fmt.Sprintf("schedule %s: %s", e.Name, last.Status), Body: last.summary(e),
		}) {
			t.progress(trouble)
		}
	}
	return last, err
}

var errGone = errors.New("the entry was removed")

// change updates the entry, unless it has been removed, or another has taken its name.
func (t *turn) change(change func(*Entry) error) error {
	_, err := update(t.file, func(e *Entry) error {
		if !e.Added.Equal(t.entry.Added) {
			return errGone
		}
		return change(e)
	})
	if errors.Is(err, errGone) || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (t *turn) attempt(ctx context.Context, retry int, output io.Writer) (Attempt, error) {
	a := Attempt{Started: time.Now(), Retry: retry, Status: Running, ExitCode: -1}
	if err := t.change(func(e *Entry) error {
		e.History = append(e.History[max(len(e.History)-maxHistory+1, 0):], a)
		return nil
	}); err != nil {
		a.Status, a.Error = Failed, err.Error()
		return a, err
	}
	t.progress("started: " + t.entry.What())
	t.entry.perform(ctx, &a, output)
	t.progress(a.Outcome())
	return a, t.change(func(e *Entry) error {
		e.History = append(e.History[:max(len(e.History)-1, 0)], a)
		return nil
	})
}

// awaitRetry reports whether, once the pause is over, the retry is still wanted.
func (t *turn) awaitRetry(ctx context.Context, retry int) bool {
	pause := t.entry.backoff(retry)
	t.progress(fmt.Sprintf("retry %d of %d in %s", retry, t.entry.Retries, pause))
	for end := time.Now().Add(pause); ; {
		select {
		case <-time.After(min(time.Until(end), lookInterval)):
		case <-ctx.Done():
			return false
		}
		if e, err := load(t.file); err != nil || !e.Added.Equal(t.entry.Added) || e.Paused && !t.entry.Paused {
			return false
		}
		if !time.Now().Before(end) {
			return true
		}
	}
}
