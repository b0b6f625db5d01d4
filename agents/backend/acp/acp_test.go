package acp

import (
	"strings"
	"testing"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/stretchr/testify/assert"

	"lintel/agents/permissions"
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
		assert.Equal(t, c.want, call.request())
	}
}
