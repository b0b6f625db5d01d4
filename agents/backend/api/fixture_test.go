package api

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	openai "github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/backend"
	"lintel/agents/permissions"
	"lintel/internal/config"
	"lintel/internal/proc"
)

type object = map[string]any

const testKey = "sk-0123456789abcdef"

// reply answers one request.
type reply func(http.ResponseWriter)

func stream(chunks ...string) reply {
	return func(w http.ResponseWriter) {
		for _, chunk := range chunks {
			_, _ = fmt.Fprintf(w, "data: %s\n\n", chunk)
		}
	}
}

func encode(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func ending(finish string, delta object) reply {
	return stream(encode(object{"choices": []object{{"delta": delta, "finish_reason": finish}}}), "[DONE]")
}

func say(text string) reply { return ending("stop", object{"content": text}) }

func callOf(tool, arguments string) object {
	return object{"tool_calls": []object{{"index": 0, "function": object{"name": tool, "arguments": arguments}}}}
}

func call(tool string, arguments object) reply {
	return ending("tool_calls", callOf(tool, encode(arguments)))
}

func refuse(status int, retryAfter, message string) reply {
	return func(w http.ResponseWriter) {
		w.Header().Set("Retry-After", retryAfter)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, encode(object{"error": object{"message": message}}))
	}
}

// fixture is a worktree and a scripted endpoint. Calls that name "forbidden" are denied.
type fixture struct {
	backend.Options
	t   *testing.T
	log proc.Tail

	mu       sync.Mutex
	script   []reply
	summary  reply // for requests without tools
	requests []openai.ChatCompletionRequest
	bodies   []string
	usage    backend.Usage
}

func newFixture(t *testing.T, script ...reply) *fixture {
	f := &fixture{t: t, script: script, summary: say("Decisions: keep going."), log: proc.Tail{Size: 1 << 24}}
	server := httptest.NewServer(f)
	t.Cleanup(server.Close)
	f.Options = backend.Options{
		Profile: config.Profile{BaseURL: server.URL + "/v1/", Model: "scripted", APIKeyEnv: "THE_KEY"},
		Dir:     t.TempDir(), Env: []string{"PATH=" + os.Getenv("PATH"), "THE_KEY=" + testKey}, Log: &f.log,
		Permit: func(_ context.Context, r permissions.Request) bool {
			return !strings.Contains(r.Targets[0], "forbidden")
		},
		Used: func(total backend.Usage) { f.usage = total },
	}
	return f
}

func (f *fixture) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	var request openai.ChatCompletionRequest
	assert.NoError(f.t, json.Unmarshal(body, &request))
	assert.Equal(f.t, "/v1/chat/completions Bearer "+testKey, r.URL.Path+" "+r.Header.Get("Authorization"))
	assertWellFormed(f.t, request.Messages)
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(request.Tools) == 0 {
		f.summary(w)
		return
	}
	f.requests, f.bodies = append(f.requests, request), append(f.bodies, string(body))
	if len(f.script) == 0 {
		say("Done.")(w)
		return
	}
	f.script[0](w)
	f.script = f.script[1:]
}

// assertWellFormed checks what endpoints insist on: no empty message, and each call followed by its result.
func assertWellFormed(t *testing.T, messages []openai.ChatCompletionMessage) {
	var open []openai.ToolCall
	for _, m := range messages {
		assert.True(t, m.Content != "" || len(m.ToolCalls) > 0, "an empty %s message", m.Role)
		if m.Role != openai.ChatMessageRoleTool {
			assert.Empty(t, open, "calls without results")
			open = m.ToolCalls
		} else if assert.NotEmpty(t, open, "a result without a call") {
			assert.Equal(t, cmp.Or(open[0].ID, "an id"), m.ToolCallID)
			assert.True(t, json.Valid([]byte(open[0].Function.Arguments)))
			open = open[1:]
		}
	}
	assert.Empty(t, open, "calls without results")
}

func (f *fixture) write(name, text string) {
	path := filepath.Join(f.Dir, name)
	require.NoError(f.t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(f.t, os.WriteFile(path, []byte(text), 0o644))
}

func (f *fixture) read(name string) string {
	text, err := os.ReadFile(filepath.Join(f.Dir, name))
	require.NoError(f.t, err)
	return string(text)
}

func (f *fixture) start() *session {
	s, err := Start(f.t.Context(), f.Options)
	require.NoError(f.t, err)
	f.t.Cleanup(s.Close)
	return s.(*session)
}

func (f *fixture) run() (string, error) { return f.start().Prompt(f.t.Context(), "The task.") }

func (f *fixture) mustRun() {
	_, err := f.run()
	require.NoError(f.t, err)
}

// lastHeard returns the text of the latest request's messages.
func (f *fixture) lastHeard() (text string) {
	for _, m := range f.requests[len(f.requests)-1].Messages {
		text += m.Content + "\n"
	}
	return text
}
