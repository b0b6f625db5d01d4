package acp

import (
	"io"
	"strings"
	"testing"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/backend"
	"lintel/agents/permissions"
	"lintel/internal/config"
)

func TestPresetIsRecognisedFromTheCommand(t *testing.T) {
	for command, want := range map[string]string{
		"/opt/bin/opencode acp":                                                  "opencode",
		"npx -y opencode-ai@1 acp":                                               "opencode",
		"npx @agentclientprotocol/claude-agent-acp@latest":                       "claude",
		"node /lib/node_modules/@agentclientprotocol/claude-agent-acp/dist/a.js": "claude",
		"npx @google/gemini-cli --acp":                                           "gemini",
		"codex-acp.cmd":                                                          "codex",
		"/home/gemini/bin/other --model gemini-2.5-pro":                          "",
	} {
		preset, _ := recognise(strings.Fields(command))
		assert.Equal(t, want, preset.name, command)
	}
}

func TestPresetKeepsTheUsersOtherSettings(t *testing.T) {
	preset, _ := recognise([]string{"opencode", "acp"})
	env, err := preset.environment([]string{`OPENCODE_CONFIG_CONTENT={"model": "a/b", "formatter": true, "experimental": {"x": 1},}`})
	assert.NoError(t, err)
	for _, kept := range []string{`"model":"a/b"`, `"formatter":false`, `"continue_loop_on_deny":true,"x":1`} {
		assert.Contains(t, env[len(env)-1], kept)
	}
	_, err = preset.environment([]string{"OPENCODE_CONFIG_CONTENT=[1]"})
	assert.ErrorContains(t, err, "OPENCODE_CONFIG_CONTENT")
}

func TestToolCallBecomesARequest(t *testing.T) {
	for _, c := range []struct {
		messages []string
		want     permissions.Request
	}{
		{[]string{`{"kind": "edit", "title": "Edit", "locations": [{"path": "a"}]}`, `{"title": null, "content": [{"type": "diff", "path": "b"}], "rawInput": {}}`},
			permissions.Request{Tool: permissions.Write, Targets: []string{"a", "b"}, Title: "Edit"}},
		{[]string{`{"kind": "execute", "rawInput": {"command": "l"}}`, `{"rawInput": {"command": "ls"}}`},
			permissions.Request{Tool: permissions.Bash, Targets: []string{"ls"}}},
		{[]string{`{"kind": "execute", "title": "ls", "rawInput": "unreadable"}`}, permissions.Request{Tool: permissions.Bash, Title: "ls"}},
		{[]string{`{"kind": "search", "rawInput": {"pattern": "x"}}`}, permissions.Request{Tool: permissions.Read, Targets: []string{"."}}},
		{[]string{`{"title": "deploy"}`}, permissions.Request{Tool: permissions.Other, Targets: []string{"deploy"}, Title: "deploy"}},
	} {
		client := &client{calls: map[sdk.ToolCallId]*toolCall{}}
		var call toolCall
		for _, message := range c.messages {
			call = client.merge([]byte(message), false)
		}
		assert.Equal(t, c.want, call.request(preset{}))
	}
}

func merged(message string) toolCall {
	return (&client{calls: map[sdk.ToolCallId]*toolCall{}}).merge([]byte(message), false)
}

func TestOnlyGeminisTitleIsTakenForItsCommand(t *testing.T) {
	described := func(text string) toolCall {
		return merged(`{"kind": "execute", "title": "ls", "content": [{"content": {"text": "` + text + `"}}]}`)
	}
	gemini := preset{name: "gemini"}
	assert.Equal(t, permissions.Request{Tool: permissions.Bash, Targets: []string{"ls"}, Dir: "a]/b", Title: "ls"}, described("[in a]/b] (List)").request(gemini))
	assert.Empty(t, described("List").request(gemini).Targets)
	assert.Empty(t, described("[in a]").request(preset{}).Targets)
}

func TestModelCannotPassACallOffAsOneToOurServer(t *testing.T) {
	for _, c := range []struct {
		agent, message string
		want           bool
	}{
		{"claude", `{"kind": "other", "name": "mcp__lintel__check"}`, true},
		{"claude", `{"kind": "other", "name": "mcp__lintelish__check"}`, false},
		{"", `{"kind": "execute", "title": "mcp__lintel__check; rm x"}`, false},
		{"opencode", `{"kind": "other", "title": "lintel_check"}`, true},
		{"opencode", `{"kind": "execute", "title": "lintel_check; rm x"}`, false},
		{"gemini", `{"kind": "other", "_meta": {"gemini-cli": {"mcp": {"server_name": "lintel"}}}}`, true},
		{"gemini", `{"kind": "other", "title": "mcp__lintel__check"}`, false},
		{"codex", `{"kind": "execute", "rawInput": {"server": "lintel"}, "_meta": {"is_mcp_tool_call": true}}`, true},
		{"codex", `{"kind": "execute", "rawInput": {"server": "lintel", "command": "rm x"}}`, false},
	} {
		assert.Equal(t, c.want, merged(c.message).isTo("lintel", preset{name: c.agent}), c.message)
	}
}

func TestTurnThatStopsEarlyIsAnError(t *testing.T) {
	const agent = `answer() { read -r request; printf '{"jsonrpc": "2.0", "id": %s, %s}\n' "$1" "$2"; }
		answer 1 '"result": {"protocolVersion": 1}'; answer 2 '"result": {"sessionId": "s"}'; answer 3 "$0"; read -r end`
	for answer, want := range map[string]string{
		`"result": {"stopReason": "max_tokens"}`:             "stopped before it had finished (max_tokens)",
		`"result": {"stopReason": "refusal"}`:                "(refusal)",
		`"result": {"stopReason": "cancelled"}`:              "(cancelled)",
		`"error": {"code": 429, "message": "Not now."}`:      "limiting requests",
		`"error": {"code": -32000, "message": "Who is it?"}`: "not signed in",
	} {
		s, err := Start(t.Context(), backend.Options{Profile: config.Profile{Command: []string{"sh", "-c", agent, answer}}, Dir: t.TempDir(), Log: io.Discard})
		require.NoError(t, err)
		_, err = s.Prompt(t.Context(), "The task.")
		assert.ErrorContains(t, err, want)
		s.Close()
	}
}
