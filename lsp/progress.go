package lsp

import (
	"context"
	"fmt"

	"go.lsp.dev/protocol"
)

// progress shows work in the editor. Neither method waits for the client.
type progress struct {
	reports chan protocol.WorkDoneProgressReport
	ended   chan struct{}
}

// beginProgress offers the user to cancel the work, if cancel is not nil.
func (e *editor) beginProgress(title string, cancel func()) *progress {
	return e.begin(title, cancel, nil)
}

// beginMeasuredProgress starts at 0%, without which a client may ignore the percentages that follow.
func (e *editor) beginMeasuredProgress(title string) *progress {
	return e.begin(title, nil, new(uint32))
}

func (e *editor) begin(title string, cancel func(), percent *uint32) *progress {
	opening := protocol.WorkDoneProgressBegin{Kind: "begin", Title: inert(title), Cancellable: new(cancel != nil), Percentage: percent}
	p := &progress{reports: make(chan protocol.WorkDoneProgressReport, 1), ended: make(chan struct{})}
	if e.can.progress {
		e.tasks.start(func(ctx context.Context) { e.relay(ctx, p, opening, cancel) })
	}
	return p
}

func (e *editor) relay(ctx context.Context, p *progress, opening protocol.WorkDoneProgressBegin, cancel func()) {
	token := protocol.String(fmt.Sprint("lintel-", e.lastToken.Add(1)))
	if e.call(ctx, "window/workDoneProgress/create", protocol.WorkDoneProgressCreateParams{Token: token}, nil) != nil {
		return
	}
	if cancel != nil {
		e.cancellable.add(token, cancel)
		defer e.cancellable.remove(token)
	}
	send := func(value any) { e.notify("$/progress", protocol.ProgressParams{Token: token, Value: encode(value)}) }
	send(opening)
	for {
		select {
		case report := <-p.reports:
			send(report)
		case <-p.ended:
			send(protocol.WorkDoneProgressEnd{Kind: "end"})
			return
		}
	}
}

// report replaces a report that has not been sent yet. percent may be nil.
func (p *progress) report(message string, percent *uint32) {
	for {
		select {
		case p.reports <- protocol.WorkDoneProgressReport{Kind: "report", Message: new(inert(message)), Percentage: percent}:
			return
		default:
		}
		select {
		case <-p.reports:
		default:
		}
	}
}

func (p *progress) end() { close(p.ended) }

func (s *server) cancelProgress(params *protocol.WorkDoneProgressCancelParams) error {
	s.editor.cancellable.cancel(params.Token)
	return nil
}

// encode is for the server's own types, which always have a JSON form.
func encode(value any) protocol.LSPAny {
	raw, _ := protocol.Marshal(value)
	return raw
}
