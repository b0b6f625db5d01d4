package acp

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"sync"

	sdk "github.com/coder/acp-go-sdk"

	"lintel/agents/backend"
)

// client answers what the agent sends.
type client struct {
	opts   backend.Options
	preset preset

	mu    sync.Mutex
	calls map[sdk.ToolCallId]*toolCall // guarded by mu
	turn  turn                         // guarded by mu
	usage backend.Usage                // guarded by mu
}

// turn is what the agent has told of its current turn.
type turn struct {
	message []byte // what it has said since its last tool call
	refused bool   // its latest call was refused
	broken  bool   // Codex says only in an update that a turn failed, and then ends it as usual
}

// update is the part of a session update that Lintel reads.
type update struct {
	Kind    string `json:"sessionUpdate"`
	Content json.RawMessage
	Cost    *sdk.Cost
	Meta    struct {
		Codex struct{ ThreadStatus struct{ Type string } }
	} `json:"_meta"`
}

func (c *client) handle(ctx context.Context, method string, params json.RawMessage) (any, *sdk.RequestError) {
	var message struct {
		Update, ToolCall json.RawMessage
		Options          []sdk.PermissionOption
	}
	unreadable := json.Unmarshal(params, &message)
	switch method {
	case sdk.ClientMethodSessionUpdate:
		c.observe(message.Update)
		return nil, nil
	case sdk.ClientMethodSessionRequestPermission:
		if unreadable != nil {
			return nil, sdk.NewInvalidParams(unreadable.Error())
		}
		return sdk.RequestPermissionResponse{Outcome: c.decide(ctx, message.ToolCall, message.Options)}, nil
	case sdk.ClientMethodFsWriteTextFile:
		if c.preset.name == "opencode" { // it writes the file itself, sends this unbidden, and fills the log if refused
			return object{}, nil
		}
	}
	return nil, sdk.NewMethodNotFound(method)
}

// observe skips what it cannot read: updates only inform.
func (c *client) observe(raw json.RawMessage) {
	var u update
	_ = json.Unmarshal(raw, &u)
	switch u.Kind {
	case "agent_message_chunk":
		var content struct{ Text string }
		_ = json.Unmarshal(u.Content, &content)
		c.note(func(t *turn) { t.message = append(t.message, content.Text...) })
		_, _ = io.WriteString(c.opts.Log, content.Text)
	case "tool_call":
		c.note(func(t *turn) { t.message = nil })
		fallthrough
	case "tool_call_update":
		if call := c.merge(raw, false); call.Status == sdk.ToolCallStatusCompleted || call.Status == sdk.ToolCallStatusFailed {
			c.finish(call)
		}
	case "usage_update":
		if u.Cost != nil && u.Cost.Currency == "USD" {
			c.count(func(total *backend.Usage) { total.CostUSD = u.Cost.Amount })
		}
	case "session_info_update":
		if u.Meta.Codex.ThreadStatus.Type == "systemError" {
			c.note(func(t *turn) { t.broken = true })
		}
	}
}

func (c *client) finish(call toolCall) {
	_, _ = fmt.Fprintf(c.opts.Log, "\n%s\n", call.transcript())
	if call.Status == sdk.ToolCallStatusCompleted && !call.asked && !c.serves(call) && c.opts.Unasked != nil {
		c.opts.Unasked(call.request(c.preset))
	}
}

// serves reports whether a call is to one of the session's own servers.
func (c *client) serves(call toolCall) bool {
	return slices.ContainsFunc(c.opts.Servers, func(s backend.Server) bool { return call.isTo(s.Name, c.preset) })
}

// merge adds what a message says about a tool call to what earlier ones said.
func (c *client) merge(raw json.RawMessage, asked bool) toolCall {
	news := toolCall{asked: asked}
	_ = json.Unmarshal(raw, &news) // what is unreadable stays empty, and so is asked about
	c.mu.Lock()
	defer c.mu.Unlock()
	if earlier := c.calls[news.ID]; earlier != nil {
		news.inherit(*earlier)
	}
	c.calls[news.ID] = &news
	return news
}

// decide picks once-only options, so that the agent stores no permission of its own.
func (c *client) decide(ctx context.Context, raw json.RawMessage, options []sdk.PermissionOption) sdk.RequestPermissionOutcome {
	call := c.merge(raw, true)
	allowed := c.serves(call) || c.opts.Permit(ctx, call.request(c.preset))
	c.note(func(t *turn) { t.refused = !allowed })
	answer := sdk.PermissionOptionKindRejectOnce
	if allowed {
		answer = sdk.PermissionOptionKindAllowOnce
	}
	for _, option := range options {
		if option.Kind == answer {
			return sdk.NewRequestPermissionOutcomeSelected(option.OptionId)
		}
	}
	return sdk.NewRequestPermissionOutcomeCancelled()
}

func (c *client) note(change func(*turn)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change(&c.turn)
}

func (c *client) endTurn() (ended turn) {
	c.note(func(t *turn) { ended, *t = *t, turn{} })
	return ended
}

func (c *client) count(change func(total *backend.Usage)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change(&c.usage)
	c.opts.Report(c.usage)
}
