package lsp

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/lsp/wire"
)

// Other processes own the runs, so the server learns of them by looking.
const (
	busyLookInterval = 250 * time.Millisecond
	idleLookInterval = time.Second
)

// watchRuns tells the editor whenever a run changes. It follows those that were going before the editor started, but for autopilot's.
func (w *workspace) watchRuns(context.Context) {
	store, err := w.runStore(w.ctx)
	if err != nil {
		return // a command that needs the store says why
	}
	var records, activity string
	for first := true; ; first = false {
		nowRecords, nowActivity := stampRecords(store), ""
		if nowRecords != records || activity != "" {
			list, _ := store.List(w.ctx) // `lintel runs list` says why not
			for _, run := range list {
				if run.Status != runs.Running {
					continue
				}
				if nowActivity += fmt.Sprintln(run.ID, stamp(run.Log), store.Questions(run)); first && run.Owner == "" && !w.editor.restricted {
					w.follow(run.ID)
				}
			}
		}
		if nowRecords != records {
			w.editor.refreshLenses()
		}
		if nowRecords != records || nowActivity != activity {
			w.announce(wire.TopicRuns)
		}
		interval := idleLookInterval
		if records, activity = nowRecords, nowActivity; activity != "" {
			interval = busyLookInterval
		}
		select {
		case <-time.After(interval):
		case <-w.runsChanged:
		case <-w.ctx.Done():
			return
		}
	}
}

// stampRecords changes whenever a record does, and reads none.
func stampRecords(store *runs.Store) string {
	var stamps strings.Builder
	entries, _ := os.ReadDir(store.Dir) // there is none before the first run
	for _, entry := range entries {
		if entry.IsDir() { // records are replaced whole, which touches their folder
			stamps.WriteString(entry.Name() + stamp(filepath.Join(store.Dir, entry.Name())))
		}
	}
	return stamps.String()
}

func stamp(file string) string {
	info, err := os.Stat(file)
	if err != nil {
		return ""
	}
	return fmt.Sprintln(info.Size(), info.ModTime().UnixNano())
}

// lookAtRuns spares the editor the wait for the next look.
func (w *workspace) lookAtRuns() { nudge(w.runsChanged) }

// follow shows a run's progress, asks its questions and offers its result, for as long as the workspace is open.
func (w *workspace) follow(id string) {
	if _, taken := w.followed.LoadOrStore(id, true); taken {
		return
	}
	w.lookAtRuns()
	w.editor.tasks.start(func(context.Context) {
		in := &invocation{Arguments: wire.Arguments{URI: w.uri(), Run: id}, editor: w.editor}
		run, err := in.await(w)
		w.followed.Delete(id)
		if err == nil {
			w.lookAtRuns()
			err = in.offerResult(w.ctx, run)
		}
		if w.ctx.Err() == nil {
			in.report(err)
		}
	})
}

func (in *invocation) await(w *workspace) (_ *runs.Run, err error) {
	if in.state, err = w.current(w.ctx); err != nil {
		return nil, err
	}
	store, run, err := in.findRun(w.ctx)
	if err != nil {
		return nil, err
	}
	shown := in.editor.beginProgress(runTitle(run), func() {
		in.editor.tasks.start(func(ctx context.Context) { _, _ = store.Cancel(ctx, run) }) // it may have just ended
	})
	defer shown.end()
	return agents.Follow(w.ctx, store, run.ID, agents.Options{Ask: w.askForRun, Progress: func(message string) { shown.report(message, nil) }})
}
