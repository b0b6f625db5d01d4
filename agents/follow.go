package agents

import (
	"bufio"
	"context"
	"io"
	"os"
	"strings"

	"lintel/agents/runs"
)

// Follow gives a run's progress, from its start, to opts.Progress and its questions to opts.Ask, and
// returns the run once it has ended. Ending ctx leaves the run going; [runs.Store.Cancel] stops it.
func Follow(ctx context.Context, store *runs.Store, id string, opts Options) (run *runs.Run, err error) {
	if run, err = store.Find(ctx, id); err != nil {
		return nil, err
	}
	f := &follower{store: store, opts: opts, offered: map[string]bool{}}
	defer f.withdraw()
	err = runs.Poll(ctx, func() (bool, error) {
		latest, err := store.Get(ctx, run.ID)
		if err != nil {
			return false, err
		}
		run = latest
		f.relayProgress(run.Log)
		f.offerQuestion(ctx, run)
		return run.Status != runs.Running, nil
	})
	return run, err
}

// waitingForCommand starts the line of progress that says how to answer a run that nobody follows.
const waitingForCommand = "Waiting for `lintel runs answer"

type follower struct {
	store   *runs.Store
	opts    Options
	read    int64 // how much of the progress has been relayed
	offered map[string]bool

	open   string // the question that the user is looking at
	cancel context.CancelFunc
	done   chan struct{}
}

func (f *follower) relayProgress(log string) {
	file, err := os.Open(log)
	if err != nil {
		return // nothing has happened yet
	}
	defer func() { _ = file.Close() }()
	for lines := bufio.NewReader(io.NewSectionReader(file, f.read, 1<<40)); f.opts.Progress != nil; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		f.read += int64(len(line))
		_, message, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")       // past the time
		if f.opts.Ask != nil && strings.HasPrefix(message, waitingForCommand) { // the user is asked here, and needs no command
			message = "Waiting for your answer"
		}
		f.opts.Progress(message)
	}
}

func (f *follower) offerQuestion(ctx context.Context, run *runs.Run) {
	waiting := f.store.Questions(run)
	for _, q := range waiting {
		if q.ID == f.open {
			return
		}
	}
	f.withdraw()
	for _, q := range waiting {
		if f.opts.Ask != nil && !f.offered[q.ID] {
			ctx, cancel := context.WithCancel(ctx)
			done := make(chan struct{})
			f.open, f.cancel, f.done, f.offered[q.ID] = q.ID, cancel, done, true
			go func() { defer close(done); _ = relay(ctx, f.store, q, f.opts) }() // unanswered, it waits for someone else
			return
		}
	}
}

func (f *follower) withdraw() {
	if f.open != "" {
		f.cancel()
		<-f.done
		f.open = ""
	}
}
