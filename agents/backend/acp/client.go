package acp

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"sync"

	sdk "github.com/coder/acp-go-sdk"

	"lintel/agents/backend"
)

// client answers what the agent sends.
type client struct {
	opts backend.Options

	mu      sync.Mutex
	calls   map[sdk.ToolCallId]*toolCall // guarded by mu
	message strings.Builder              // guarded by mu; what the agent has said since its last tool call
}

// update is the part of a session update that Lintel reads.
type update struct {
	Kind    string `json:"sessionUpdate"`
	Content json.RawMessage
	Cost    *sdk.Cost
}

func (c *client) handle(ctx context.Context, method string, params json.RawMessage) (any, *sdk.RequestError) {
	var message struct {
		Update, ToolCall json.RawMessage
		Options          []sdk.PermissionOption
	}
	if err := json.Unmarshal(params, &message); err != nil {
		return nil, sdk.NewInvalidParams(err.Error())
	}
	switch method {
	case sdk.ClientMethodSessionUpdate:
		c.observe(message.Update)
		return nil, nil
	case sdk.ClientMethodSessionRequestPermission:
		return sdk.RequestPermissionResponse{Outcome: c.decide(ctx, message.ToolCall, message.Options)}, nil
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
		c.mu.Lock()
		c.message.WriteString(content.Text)
		c.mu.Unlock()
		_, _ = io.WriteString(c.opts.Log, content.Text)
	case "tool_call":
		c.takeMessage()
		fallthrough
	case "tool_call_update":
		if call := c.merge(raw, false); call.Status == sdk.ToolCallStatusCompleted && !call.asked {
			c.opts.Unasked(call.request())
		}
	case "usage_update":
		if u.Cost != nil && u.Cost.Currency == "USD" {
			c.opts.Spent(u.Cost.Amount)
		}
	}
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
func (c *client) decide(ctx context.Context, call json.RawMessage, options []sdk.PermissionOption) sdk.RequestPermissionOutcome {
	answer := sdk.PermissionOptionKindRejectOnce
	if c.opts.Permit(ctx, c.merge(call, true).request()) {
		answer = sdk.PermissionOptionKindAllowOnce
	}
	for _, option := range options {
		if option.Kind == answer {
			return sdk.NewRequestPermissionOutcomeSelected(option.OptionId)
		}
	}
	return sdk.NewRequestPermissionOutcomeCancelled()
}

func (c *client) takeMessage() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer c.message.Reset()
	return strings.TrimSpace(c.message.String())
}
