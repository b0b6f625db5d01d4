package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.lsp.dev/protocol"

	"lintel/analysis"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/lsp/wire"
)

// typingPause is how long new warnings wait after a keystroke.
const typingPause = 300 * time.Millisecond

// typing is a burst of edits. The zero value is a pause.
type typing struct {
	until time.Time
	files []string // those whose diagnostics do not wait
}

func (t *typing) note(file string, typed bool, now time.Time) {
	if !t.until.After(now) {
		*t = typing{}
	}
	if typed {
		t.until = now.Add(typingPause)
	}
	if !slices.Contains(t.files, file) {
		t.files = append(slices.Clip(t.files), file)
	}
}

func (w *workspace) rouse() { nudge(w.wake) }

func (w *workspace) diskChanged() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.typing = typing{}
	w.rouse()
}

// diagnoseUntilClosed diagnoses whenever it is roused, and once more when typing pauses.
func (w *workspace) diagnoseUntilClosed() {
	var lensed *project.View
	for {
		var pause <-chan time.Time
		switch now, burst := w.diagnose(); {
		case !burst.until.IsZero():
			pause = time.After(time.Until(burst.until))
		case now != nil && now.View != lensed:
			lensed = now.View
			w.editor.refreshLenses()
			w.announce(wire.TopicCode)
		}
		select {
		case <-w.wake:
		case <-pause:
		case <-w.ctx.Done():
			return
		}
	}
}

// diagnose publishes the findings unless an edit supersedes them. It returns what
// it published, if anything, and the typing that held some of it back.
func (w *workspace) diagnose() (now *state, burst typing) {
	ctx, cancel := context.WithCancel(w.ctx)
	defer cancel()
	w.mu.Lock()
	if w.typing.until.After(time.Now()) {
		burst = w.typing
	}
	w.supersede = cancel
	waiting := len(w.settling)
	w.mu.Unlock()

	err := survive(func() (err error) {
		if now, err = w.current(ctx); err != nil {
			return err
		}
		return w.check(ctx, now, burst)
	})
	if ctx.Err() != nil {
		return nil, typing{}
	}
	if err != nil {
		w.tellOnce(protocol.MessageTypeError, "Lintel cannot check "+w.root+": "+err.Error())
		w.tally.Store(&tally{failure: inert(err.Error())})
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, settled := range w.settling[:waiting] {
		close(settled)
	}
	w.settling = w.settling[waiting:]
	return now, burst
}

// check works out the findings, and hands them to the publisher.
func (w *workspace) check(ctx context.Context, now *state, burst typing) error {
	findings, err := now.Findings(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	w.publisher.publish(now, findings, burst) // after a failure too, since what was shown can no longer be vouched for
	if err != nil || !burst.until.IsZero() {
		return err
	}
	w.tally.Store(tallyOf(findings, len(now.Graph.Skipped())))
	w.tellSkipped(now.Graph.Skipped())
	return nil
}

// tellSkipped names each skipped file once.
func (w *workspace) tellSkipped(skips []analysis.Skip) {
	const maxNamed = 3
	type skippedFile string
	var news []string
	for _, skip := range skips {
		if w.isNews(skippedFile(skip.File)) {
			news = append(news, fmt.Sprintf("%s (%s)", skip.File, skip.Reason))
		}
	}
	if len(news) == 0 {
		return
	}
	named := strings.Join(news[:min(len(news), maxNamed)], ", ")
	if len(news) > maxNamed {
		named += ", and others that `lintel check` lists"
	}
	w.editor.tell(protocol.MessageTypeInfo, fmt.Sprintf("Lintel skipped %s, so its answers may be incomplete: %s", plain.Count(len(news), "file"), named))
}
