package claude

import (
	"context"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/backend"
	"lintel/agents/permissions"
	"lintel/internal/config"
)

// play prompts a shell script that prints the events and then runs a command. Nobody answers its questions.
func play(t *testing.T, events, then string) (closing string, unasked []permissions.Request, usage backend.Usage, err error) {
	s, err := Start(t.Context(), backend.Options{
		Profile: config.Profile{Command: []string{"sh", "-c", `read -r prompt; printf '%s\n' "$EVENTS"; ` + then}, Env: map[string]string{"EVENTS": events}},
		Dir:     t.TempDir(), Env: []string{"PATH=" + os.Getenv("PATH")}, Log: io.Discard,
		Permit: func(ctx context.Context, _ permissions.Request) bool {
			<-ctx.Done()
			return false
		},
		Unasked: func(r permissions.Request) { unasked = append(unasked, r) },
		Used:    func(total backend.Usage) { usage = total },
	})
	require.NoError(t, err)
	defer s.Close()
	closing, err = s.Prompt(t.Context(), "The task.")
	return closing, unasked, usage, err
}

func TestOnlyASuccessfulResultIsSuccess(t *testing.T) {
	for _, c := range []struct {
		events, then, want string
		limited            bool
	}{
		{`{"type": "result", "subtype": "success", "is_error": true, "api_error_status": 429, "result": "Later."}`, "", "Later.", true},
		{`{"type": "result", "subtype": "success", "is_error": true, "api_error_status": 500, "result": "Broken."}`, "", "Broken.", false},
		{`{"type": "result", "subtype": "error_during_execution", "errors": ["Lost."]}`, "", "Lost.", false},
		{`{"type": "assistant", "message": {"content": [{"type": "text", "text": "All done."}]}}`, "exit 0", "ended before it had finished", false},
		{`not JSON`, "sleep 600 & echo Out of memory >&2; exit 3", "(exit status 3)\nOut of memory", false},
		{`{"type": "control_request", "request": {"subtype": "can_use_tool", "tool_name": "Bash"}}`, "exit 4", "exit status 4", false},
	} {
		_, _, _, err := play(t, c.events, c.then)
		assert.ErrorContains(t, err, c.want)
		assert.Equal(t, c.limited, backend.RateLimited(err), c.events)
	}
}

func TestCallMadeWithoutAskingAndUsageAreReported(t *testing.T) {
	closing, unasked, usage, err := play(t, `
{"type": "assistant", "message": {"id": "m", "content": [{"type": "tool_use", "id": "1", "name": "Bash", "input": {"command": "ls"}}]}}
{"type": "user", "message": {"content": [{"type": "tool_result", "tool_use_id": "1", "content": [{"type": "text", "text": "a"}]}]}}
{"type": "user", "message": {"content": "text in place of a list"}}
{"type": "result", "subtype": "success", "result": "Done.", "total_cost_usd": 0.5, "modelUsage": {"a": {"inputTokens": 1, "cacheReadInputTokens": 20, "cacheCreationInputTokens": 300, "outputTokens": 4}}}`, "")
	require.NoError(t, err)
	assert.Equal(t, "Done.", closing)
	assert.Equal(t, []permissions.Request{{Tool: permissions.Bash, Targets: []string{"ls"}, Title: "Bash"}}, unasked)
	assert.Equal(t, backend.Usage{InputTokens: 321, CachedTokens: 20, OutputTokens: 4, CostUSD: 0.5}, usage)
}

func TestSearchIsAReadOfWhereItStarts(t *testing.T) {
	for _, c := range []struct {
		call toolCall
		want []string
	}{
		{toolCall{"Grep", backend.Input{"pattern": "/etc/.*"}}, []string{"."}},
		{toolCall{"Glob", backend.Input{"pattern": "**/*.go", "path": "src"}}, []string{"src"}},
		{toolCall{"Glob", backend.Input{"pattern": "/etc/*"}}, []string{".", "/etc"}},
		{toolCall{"Glob", backend.Input{"pattern": "../../*", "path": "src"}}, []string{"src", "src/../.."}},
	} {
		assert.Equal(t, permissions.Request{Tool: permissions.Read, Targets: c.want, Title: c.call.name}, c.call.request())
	}
}
