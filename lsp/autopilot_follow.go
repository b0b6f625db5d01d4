package lsp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"go.lsp.dev/protocol"

	"lintel/agents/autopilot"
	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/lsp/wire"
)

const (
	// A loop that is killed changes no file, so a live one is looked at this often regardless.
	pulseInterval = 5 * time.Second
	// maxPrompts bounds the questions that are put unasked at one time.
	maxPrompts = 3
)

// autopilotWatch is what the editor has been shown of a project's autopilot.
type autopilotWatch struct {
	*workspace
	runs     *runs.Store
	last     *board // nil until autopilot has been used here
	progress *progress
	offered  map[string]bool
	prompts  chan struct{}
}

// watchAutopilot shows autopilot's progress, questions and stops, whichever process started it.
func (w *workspace) watchAutopilot(context.Context) {
	store, err := w.runStore(w.ctx)
	if err != nil {
		return // a command that needs the store says why
	}
	a := &autopilotWatch{workspace: w, runs: store, offered: map[string]bool{}, prompts: make(chan struct{}, maxPrompts)}
	defer a.showProgress(nil)
	opened, seen, read := time.Now(), "", time.Time{}
	for {
		if now := a.stamp(); now != seen || a.alive() && (a.last.Stop != nil || time.Since(read) > pulseInterval) {
			seen, read = now, time.Now()
			a.look(opened)
		}
		a.offerQuestions()
		select {
		case <-time.After(idleLookInterval):
		case <-w.autopilotChanged:
			seen = ""
		case <-w.ctx.Done():
			return
		}
	}
}

func (a *autopilotWatch) alive() bool { return a.last != nil && a.last.Alive }

func (a *autopilotWatch) desk() string { return filepath.Join(a.runs.Dir, runs.Desk) }

// stamp changes when the board may have. Autopilot replaces its files whole, which touches their folder.
func (a *autopilotWatch) stamp() string {
	stamps := stamp(a.desk()) + fmt.Sprint(ownQuestions(a.runs))
	for _, file := range plan.Files {
		stamps += stamp(filepath.Join(a.root, file))
	}
	if a.alive() {
		waiting, _ := a.runs.Waiting(a.ctx) // it fails only when cancelled
		stamps += fmt.Sprint(waiting)
	}
	return stamps
}

func (a *autopilotWatch) look(opened time.Time) {
	defer a.editor.refreshLenses()
	defer a.announce(wire.TopicAutopilot)
	if stamp(a.desk()) == "" {
		return
	}
	b, err := a.readBoard(a.ctx)
	if err != nil { // the board says why
		a.last = nil
		a.autopilotState.Store("")
		a.showProgress(nil)
		return
	}
	// A stop is recorded a moment before the process ends, and is told after, when the loop can be started again.
	if b.Stop != nil && !b.Alive && (b.Stop.At.After(opened) || a.alive() && b.Stop.Reason == autopilot.Died) && a.isNews(b.Stop.At.UnixNano()) {
		a.tellStop(b.Stop)
	}
	a.last = b
	a.autopilotState.Store(b.state())
	a.showProgress(b)
}

func (a *autopilotWatch) showProgress(b *board) {
	switch alive := b != nil && b.Alive; {
	case alive && a.progress == nil:
		a.progress = a.editor.beginProgress("Autopilot", nil) // with no way to cancel, which would keep a notification open for hours
		fallthrough
	case alive:
		a.progress.report(b.summary(), nil)
	case a.progress != nil:
		a.progress.end()
		a.progress = nil
	}
}

// offerQuestions puts each question once. One that is dismissed stays on the board.
func (a *autopilotWatch) offerQuestions() {
	if a.last == nil || a.editor.restricted {
		return
	}
	for _, q := range a.last.Questions {
		if a.offered[q.ID] || len(a.prompts) == maxPrompts || !isOpen(a.runs, q) { // it is on the board just before it is posted
			continue
		}
		a.offered[q.ID] = true
		a.prompts <- struct{}{}
		a.unbidden(wire.Arguments{Question: q.ID}, func(in *invocation, ctx context.Context) error {
			defer func() { <-a.prompts }()
			return in.answerAutopilot(ctx)
		})
	}
}

// unbidden does in the background what a command would.
func (a *autopilotWatch) unbidden(args wire.Arguments, do func(*invocation, context.Context) error) {
	a.editor.tasks.start(func(context.Context) {
		now, err := a.current(a.ctx)
		if err != nil { // the project is closed
			return
		}
		in := &invocation{Arguments: args, state: now, editor: a.editor}
		if err := do(in, a.ctx); a.ctx.Err() == nil && !errors.Is(err, runs.ErrSettled) {
			in.report(err)
		}
	})
}

// tellStop offers to go on if all that is missing is trust, as it is once a new plan names its commands.
func (a *autopilotWatch) tellStop(stop *autopilot.Stop) {
	news := "Autopilot has stopped: " + stop.Detail
	switch {
	case stop.Well():
		a.editor.tell(protocol.MessageTypeInfo, news)
	case stop.Reason != autopilot.NeedsTrust || a.editor.restricted:
		a.editor.tell(protocol.MessageTypeWarning, news)
	default:
		a.unbidden(wire.Arguments{}, func(in *invocation, ctx context.Context) error {
			err := in.editor.confirm(ctx, "Autopilot has stopped, since it needs commands that you have not trusted yet.", "Review and resume")
			if errors.Is(err, errCannotAsk) {
				return errors.New(news)
			}
			if err = cmp.Or(err, in.catchUp(ctx)); err != nil {
				return err
			}
			return in.startAutopilot(ctx)
		})
	}
}

// lookAtAutopilot spares the editor the wait for the next look.
func (w *workspace) lookAtAutopilot() { nudge(w.autopilotChanged) }
