//go:build e2e

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// Model is a server that plays scripts to any of the agents, each over its provider's API.
// Every answer counts as 100 tokens read and 10 written.
type Model struct {
	URL string

	mu       sync.Mutex
	routes   []route       // guarded by mu
	delay    time.Duration // guarded by mu
	requests []string      // guarded by mu
	asked    string        // guarded by mu
}

type route struct {
	opening string
	script  []Step
}

// NewModel serves a script until the test ends. Every conversation starts at its first step.
func NewModel(t *testing.T, script ...Step) *Model {
	m := &Model{routes: []route{{"", script}}}
	mux := http.NewServeMux()
	mux.Handle("POST /v1/messages", m.handler(anthropicEvents))
	mux.Handle("POST /v1/chat/completions", m.handler(func(s Step, id string) []object { return chatEvents(s.say, s.opencode, id) }))
	mux.Handle("POST /builtin/chat/completions", m.handler(func(s Step, id string) []object { return chatEvents(s.say, s.builtin, id) }))
	mux.Handle("POST /v1/responses", m.handler(responsesEvents))
	mux.Handle("POST /v1beta/models/", m.handler(geminiEvents))
	server := httptest.NewServer(mux)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	m.URL = server.URL
	return m
}

// When plays another script in the conversations whose opening, all that precedes
// the model's first answer, holds the text. Of several that match, the latest wins.
func (m *Model) When(text string, script ...Step) *Model {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.routes = append(m.routes, route{text, script})
	return m
}

// Delay makes each scripted answer take that long.
func (m *Model) Delay(d time.Duration) *Model {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.delay = d
	return m
}

// Requests returns the bodies of the requests that the scripts have answered.
func (m *Model) Requests() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

// Asked returns the name of the model that the latest of those requests was for.
func (m *Model) Asked() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.asked
}

func (m *Model) handler(events func(step Step, id string) []object) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		var c conversation
		if err == nil {
			c, err = readConversation(body)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		c.model = cmp.Or(c.model, path.Base(r.URL.Path)) // Gemini names it in the address
		step, delay := m.choose(c, string(body))
		if step.hang {
			delay = time.Hour
		}
		select {
		case <-time.After(delay):
		case <-r.Context().Done():
			return
		}
		if step.status != 0 {
			refuse(w, step.status)
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		for _, event := range events(step, fmt.Sprint("step_", c.answers)) {
			if name, named := event["type"]; named {
				_, _ = fmt.Fprintf(w, "event: %s\n", name)
			}
			_, _ = fmt.Fprintf(w, "data: %s\n\n", encode(event))
		}
	}
}

func refuse(w http.ResponseWriter, status int) {
	kind, message := "api_error", "scripted refusal"
	if status == http.StatusTooManyRequests {
		kind, message = "rate_limit_error", "scripted refusal: rate limit reached"
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Retry-After", "0")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, encode(object{"type": "error", "error": object{"type": kind, "code": status, "message": message}}))
}

// choose counts the model's earlier answers in the conversation, not requests, because agents also ask for titles and the like.
func (m *Model) choose(c conversation, body string) (Step, time.Duration) {
	if !c.hasTools {
		return Say("Aside."), 0
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests, m.asked = append(m.requests, body), c.model
	for _, r := range slices.Backward(m.routes) {
		if strings.Contains(c.opening, r.opening) {
			if c.answers < len(r.script) {
				return r.script[c.answers], m.delay
			}
			break
		}
	}
	return Say("The script has ended."), m.delay
}

// conversation is what a request shows, whichever API it uses.
type conversation struct {
	model, opening string
	answers        int
	hasTools       bool
}

func readConversation(body []byte) (c conversation, err error) {
	var request struct {
		Model                            string
		Tools, Messages, Contents, Input []object
	}
	if err := json.Unmarshal(body, &request); err != nil {
		return c, err
	}
	c.model, c.hasTools = request.Model, len(request.Tools) > 0
	for _, item := range slices.Concat(request.Messages, request.Contents, request.Input) {
		switch role, kind := item["role"], item["type"]; {
		case kind == "additional_tools":
			c.hasTools = true
		case role == "assistant", role == "model", kind == "function_call", kind == "custom_tool_call":
			c.answers++
		case c.answers == 0 && role == "user":
			c.opening += textIn(item)
		}
	}
	return c, nil
}

// textIn joins the strings in a JSON value.
func textIn(value any) (text string) {
	switch value := value.(type) {
	case string:
		return value + "\n"
	case []any:
		for _, item := range value {
			text += textIn(item)
		}
	case object:
		for _, item := range value {
			text += textIn(item)
		}
	}
	return text
}

func encode(value object) string {
	text, _ := json.Marshal(value) // scripts hold only what JSON can
	return string(text)
}
