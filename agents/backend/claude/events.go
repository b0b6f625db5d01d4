package claude

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"lintel/agents/backend"
	"lintel/agents/permissions"
)

// event is the part of a line of output that Lintel reads.
type event struct {
	Type, Subtype string

	Message struct { // of "assistant" and "user"
		ID      string
		Content []block
		Usage   struct {
			Input      int `json:"input_tokens"`
			CacheRead  int `json:"cache_read_input_tokens"`
			CacheWrite int `json:"cache_creation_input_tokens"`
			Output     int `json:"output_tokens"`
		}
	}

	RequestID string `json:"request_id"`
	Request   struct {
		Subtype   string
		ToolName  string `json:"tool_name"`
		ToolUseID string `json:"tool_use_id"`
		Input     backend.Input
	}

	RetryStatus int `json:"error_status"`

	Result     string
	Errors     []string
	IsError    bool    `json:"is_error"`
	Status     int     `json:"api_error_status"`
	CostUSD    float64 `json:"total_cost_usd"`
	ModelUsage map[string]struct {
		InputTokens, OutputTokens, CacheReadInputTokens, CacheCreationInputTokens int
	}
}

type block struct {
	Type, Text, ID, Name string
	Input                backend.Input
	ToolUseID            string `json:"tool_use_id"`
	IsError              bool   `json:"is_error"`
	Content              json.RawMessage
}

// output is a tool's result, which is text or a list of blocks.
func (b block) output() (text string) {
	var parts []block
	if json.Unmarshal(b.Content, &text) != nil && json.Unmarshal(b.Content, &parts) == nil {
		for _, part := range parts {
			text += part.Text
		}
	}
	return text
}

func (s *session) observe(e event) {
	if e.Subtype == "api_retry" {
		s.logf("[retrying after status %d]", e.RetryStatus)
	}
	if u := e.Message.Usage; e.Type == "assistant" && e.Message.ID != s.counted {
		s.counted = e.Message.ID
		s.usage = s.usage.Plus(backend.Usage{InputTokens: u.Input + u.CacheRead + u.CacheWrite, CachedTokens: u.CacheRead, OutputTokens: u.Output})
		s.opts.Report(s.usage)
	}
	for _, b := range e.Message.Content {
		switch b.Type {
		case "text":
			s.logf("%s", b.Text)
		case "tool_use":
			s.unasked[b.ID] = toolCall{b.Name, b.Input}
			input, _ := json.Marshal(b.Input) // it came from JSON
			s.logf("[call] %s %s", b.Name, input)
		case "tool_result":
			s.logf("[result]\n%s", b.output())
			if call, unasked := s.unasked[b.ToolUseID]; unasked && !b.IsError && !s.opts.Serves(call.name) && s.opts.Unasked != nil {
				s.opts.Unasked(call.request())
			}
			delete(s.unasked, b.ToolUseID)
		}
	}
}

// conclude reads a turn's result, whose totals cover the session. A failed request to the model still has the subtype "success".
func (s *session) conclude(e event) (string, error) {
	total := backend.Usage{CostUSD: e.CostUSD}
	for _, u := range e.ModelUsage {
		total = total.Plus(backend.Usage{
			InputTokens:  u.InputTokens + u.CacheReadInputTokens + u.CacheCreationInputTokens,
			CachedTokens: u.CacheReadInputTokens, OutputTokens: u.OutputTokens,
		})
	}
	s.usage = total
	s.opts.Report(total)

	words := cmp.Or(strings.TrimSpace(e.Result), strings.Join(e.Errors, "; "), e.Subtype)
	switch {
	case e.Status == http.StatusTooManyRequests:
		return "", &backend.RateLimitError{Message: words}
	case e.Subtype == "error_max_budget_usd":
		return "", fmt.Errorf("over budget: $%.2f spent (agents.limits.cost_usd)", e.CostUSD)
	case e.IsError || e.Subtype != "success":
		return "", backend.Failure(words)
	}
	return strings.TrimSpace(e.Result), nil
}

type toolCall struct {
	name  string
	input backend.Input
}

func (c toolCall) request() permissions.Request {
	r := permissions.Request{Title: c.name}
	switch c.name {
	case "Read":
		r.Tool, r.Targets = permissions.Read, c.input.Paths()
	case "Grep", "Glob":
		r.Tool, r.Targets = permissions.Read, []string{cmp.Or(append(c.input.Paths(), ".")...)}
		if c.name == "Glob" {
			r.Targets = append(r.Targets, c.input.GlobRoots()...)
		}
	case "Write", "Edit":
		r.Tool, r.Targets, r.Edits = permissions.Write, c.input.Paths(), c.input.Edits()
	case "Bash":
		r.Tool, r.Targets = permissions.Bash, c.input.Texts("command")
	case "WebFetch":
		r.Tool, r.Targets = permissions.Fetch, c.input.Texts("url")
	default:
		r.Tool, r.Targets = permissions.Other, []string{c.name}
	}
	return r
}
