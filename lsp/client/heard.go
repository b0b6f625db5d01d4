package client

import (
	"context"
	"errors"
	"maps"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"lintel/lsp/wire"
)

// Heard is all that the server has said unasked.
type Heard struct {
	Diagnostics   map[string][]protocol.Diagnostic // by file, for the files that have any now
	Publications  []Publication
	Messages      []string // those shown, and the questions asked
	Failures      []string // the messages that are errors
	Progress      []Progress
	Shown         []string // the absolute paths of the documents that the server had opened
	LensRefreshes int
	PullRefreshes int
	Changes       []wire.Topic
	Questions     []wire.Question // those asked through Lintel's own request
	ShownRuns     []wire.ShowRun
}

// Publication is one arrival of diagnostics.
type Publication struct {
	File    string
	Version int32 // 0 for a closed file; an open one starts at 1
	Count   int
	At      time.Time
}

// Progress is one report on work in progress.
type Progress struct {
	Token protocol.ProgressToken `json:"token"`
	Value struct {
		Kind  string `json:"kind"`
		Title string `json:"title"`
	} `json:"value"`
}

// Heard returns what has arrived so far.
func (c *Client) Heard() Heard {
	heard, _ := c.look()
	return heard
}

func (c *Client) look() (heard Heard, changed <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	heard = c.heard
	heard.Diagnostics = maps.Clone(heard.Diagnostics)
	return heard, c.changed
}

// Await returns once what has arrived meets a condition, as after a change on disk.
func (c *Client) Await(ctx context.Context, condition func(Heard) bool) error {
	for {
		heard, changed := c.look()
		if condition(heard) {
			return nil
		}
		select {
		case <-changed:
		case <-c.conn.Ended:
			return errors.New("the server has ended")
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *Client) record(change func(*Heard)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change(&c.heard)
	close(c.changed)
	c.changed = make(chan struct{})
}

func (c *Client) handle(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	switch request.Method() {
	case "textDocument/publishDiagnostics":
		return take(ctx, request, c.published)
	case "window/showMessage":
		return take(ctx, request, func(params protocol.ShowMessageParams) any {
			c.record(func(h *Heard) {
				if h.Messages = append(h.Messages, params.Message); params.Type == protocol.MessageTypeError {
					h.Failures = append(h.Failures, params.Message)
				}
			})
			return nil
		})
	case "$/progress":
		return take(ctx, request, func(params Progress) any {
			c.record(func(h *Heard) { h.Progress = append(h.Progress, params) })
			return nil
		})
	case "window/showDocument":
		return take(ctx, request, func(params protocol.ShowDocumentParams) any {
			c.record(func(h *Heard) { h.Shown = append(h.Shown, params.URI.FsPath()) })
			return protocol.ShowDocumentResult{Success: true}
		})
	case "workspace/applyEdit":
		return take(ctx, request, func(params protocol.ApplyWorkspaceEditParams) any {
			return protocol.ApplyWorkspaceEditResult{Applied: c.applyEdit(ctx, params.Edit) == nil}
		})
	case "window/showMessageRequest":
		if c.options.Answer != nil {
			return take(ctx, request, c.answer)
		}
		jsonrpc2.Async(ctx)
		return nil, jsonrpc2.ErrMethodNotFound
	case wire.MethodAsk:
		return take(ctx, request, func(q wire.Question) any {
			c.record(func(h *Heard) { h.Questions = append(h.Questions, q) })
			if c.options.Answer == nil {
				return wire.Reply{}
			}
			return wire.Reply{Answer: c.options.Answer(q.Message, q.Choices)}
		})
	case wire.MethodChanged:
		return take(ctx, request, func(params wire.Changed) any {
			c.record(func(h *Heard) { h.Changes = append(h.Changes, params.Topic) })
			return nil
		})
	case wire.MethodShowRun:
		return take(ctx, request, func(params wire.ShowRun) any {
			c.record(func(h *Heard) { h.ShownRuns = append(h.ShownRuns, params) })
			return nil
		})
	case "workspace/diagnostic/refresh":
		c.record(func(h *Heard) { h.PullRefreshes++ })
	case "workspace/codeLens/refresh":
		c.record(func(h *Heard) { h.LensRefreshes++ })
	}
	if request.IsCall() {
		jsonrpc2.Async(ctx)
	}
	return nil, nil
}

// take decodes a message. It answers a request aside, since a reader that waits to write can deadlock with the server's.
func take[P any](ctx context.Context, request *jsonrpc2.Request, use func(P) any) (any, error) {
	var params P
	if err := protocol.Unmarshal(request.Params(), &params); err != nil {
		return nil, err
	}
	if request.IsCall() {
		jsonrpc2.Async(ctx)
	}
	return use(params), nil
}

func (c *Client) published(params protocol.PublishDiagnosticsParams) any {
	file := c.File(params.URI)
	version, _ := params.Version.Get()
	c.record(func(h *Heard) {
		h.Publications = append(h.Publications, Publication{file, version, len(params.Diagnostics), time.Now()})
		if h.Diagnostics[file] = params.Diagnostics; len(params.Diagnostics) == 0 {
			delete(h.Diagnostics, file)
		}
	})
	return nil
}

func (c *Client) answer(params protocol.ShowMessageRequestParams) any {
	c.record(func(h *Heard) { h.Messages = append(h.Messages, params.Message) })
	var choices []string
	for _, action := range params.Actions {
		choices = append(choices, action.Title)
	}
	if choice := c.options.Answer(params.Message, choices); choice != "" {
		return protocol.MessageActionItem{Title: choice}
	}
	return nil
}

// applyEdit takes edits as Lintel sends them: one to a file.
func (c *Client) applyEdit(ctx context.Context, edit protocol.WorkspaceEdit) (err error) {
	for name, edits := range edit.Changes {
		err = errors.Join(err, c.edit(ctx, name, nil, edits[0]))
	}
	for _, change := range edit.DocumentChanges {
		change := change.(*protocol.TextDocumentEdit)
		err = errors.Join(err, c.edit(ctx, change.TextDocument.URI, change.TextDocument.Version, *change.Edits[0].(*protocol.TextEdit)))
	}
	return err
}

// Forget drops what has been heard, except the diagnostics that still stand.
func (c *Client) Forget() {
	c.record(func(h *Heard) { *h = Heard{Diagnostics: h.Diagnostics} })
}
