//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

type object = map[string]any

// Step is one answer of the scripted model: a tool call, or a message that ends the turn.
type Step struct {
	say              string
	status           int
	claude, opencode call
}

type call struct {
	tool  string
	input object
}

// Say ends the agent's turn with a message.
func Say(text string) Step { return Step{say: text} }

// Refuse answers with an HTTP error.
func Refuse(status int) Step { return Step{status: status} }

// Write has the agent write a file, by its path in the project.
func Write(path, text string) Step {
	return Step{claude: call{"Write", object{"file_path": path, "content": text}}, opencode: call{"write", object{"filePath": path, "content": text}}}
}

// Read has the agent read a file.
func Read(path string) Step {
	return Step{claude: call{"Read", object{"file_path": path}}, opencode: call{"read", object{"filePath": path}}}
}

// Search has the agent look for text in the project.
func Search(pattern string) Step {
	return Step{claude: call{"Grep", object{"pattern": pattern, "output_mode": "content"}}, opencode: call{"grep", object{"pattern": pattern}}}
}

// Shell has the agent run a command.
func Shell(command string) Step {
	input := object{"command": command, "description": "Scripted command"}
	return Step{claude: call{"Bash", input}, opencode: call{"bash", input}}
}

// Model is a server that plays a script to Claude, over the Anthropic API, and to OpenCode, over OpenAI's.
type Model struct {
	URL    string
	script []Step

	mu       sync.Mutex
	requests []string // guarded by mu
}

// NewModel serves a script until the test ends. Every conversation starts at its first step.
func NewModel(t *testing.T, script ...Step) *Model {
	m := &Model{script: script}
	mux := http.NewServeMux()
	mux.Handle("POST /v1/messages", m.handler(anthropicEvents))
	mux.Handle("POST /v1/chat/completions", m.handler(openAIEvents))
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	m.URL = server.URL
	return m
}

// Requests returns the bodies of the requests that the script has answered.
func (m *Model) Requests() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

func (m *Model) handler(events func(step Step, id string) []object) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		step, number, err := m.choose(r.Body)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		if step.status != 0 {
			http.Error(w, `{"type": "error", "error": {"type": "api_error", "message": "scripted refusal"}}`, step.status)
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		for _, event := range events(step, fmt.Sprint("step_", number)) {
			if name, named := event["type"]; named {
				_, _ = fmt.Fprintf(w, "event: %s\n", name)
			}
			_, _ = fmt.Fprintf(w, "data: %s\n\n", encode(event))
		}
	}
}

// choose counts the model's earlier answers in the conversation, not requests, because agents also ask for titles and the like.
func (m *Model) choose(body io.Reader) (step Step, number int, err error) {
	text, err := io.ReadAll(body)
	if err != nil {
		return step, 0, err
	}
	var request struct {
		Tools    []json.RawMessage
		Messages []struct{ Role string }
	}
	if err := json.Unmarshal(text, &request); err != nil || len(request.Tools) == 0 {
		return Say("Aside."), 0, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests = append(m.requests, string(text))
	for _, message := range request.Messages {
		if message.Role == "assistant" {
			number++
		}
	}
	if number >= len(m.script) {
		return Say("The script has ended."), number, nil
	}
	return m.script[number], number, nil
}

func encode(value object) string {
	text, _ := json.Marshal(value) // it holds only strings and numbers
	return string(text)
}

func anthropicEvents(step Step, id string) []object {
	block, delta, stop := object{"type": "text", "text": ""}, object{"type": "text_delta", "text": step.say}, "end_turn"
	if c := step.claude; c.tool != "" {
		block = object{"type": "tool_use", "id": "toolu_" + id, "name": c.tool, "input": object{}}
		delta, stop = object{"type": "input_json_delta", "partial_json": encode(c.input)}, "tool_use"
	}
	usage := object{"input_tokens": 100, "output_tokens": 10}
	return []object{
		{"type": "message_start", "message": object{"id": "msg_" + id, "type": "message", "role": "assistant", "model": "scripted", "content": []object{}, "usage": usage}},
		{"type": "content_block_start", "index": 0, "content_block": block},
		{"type": "content_block_delta", "index": 0, "delta": delta},
		{"type": "content_block_stop", "index": 0},
		{"type": "message_delta", "delta": object{"stop_reason": stop}, "usage": usage},
		{"type": "message_stop"},
	}
}

func openAIEvents(step Step, id string) []object {
	delta, stop := object{"role": "assistant", "content": step.say}, "stop"
	if c := step.opencode; c.tool != "" {
		function := object{"name": c.tool, "arguments": encode(c.input)}
		delta, stop = object{"role": "assistant", "tool_calls": []object{{"index": 0, "id": "call_" + id, "type": "function", "function": function}}}, "tool_calls"
	}
	return []object{
		{"id": id, "choices": []object{{"index": 0, "delta": delta}}},
		{"id": id, "choices": []object{{"index": 0, "delta": object{}, "finish_reason": stop}}, "usage": object{"prompt_tokens": 100, "completion_tokens": 10}},
	}
}
