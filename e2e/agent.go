//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Agent is a Lintel profile for a real agent that talks to a scripted model.
type Agent struct {
	Name    string            `json:"-"`
	Command []string          `json:"command"`
	Model   string            `json:"model,omitempty"`
	Env     map[string]string `json:"env"`
}

// Claude returns the profile for Claude's ACP adapter, with the Claude Code that it bundles.
func Claude(t *testing.T, model *Model) Agent {
	return Agent{Name: "claude", Command: []string{Tool(t, "claude-agent-acp")}, Env: map[string]string{
		"ANTHROPIC_BASE_URL": model.URL, "ANTHROPIC_API_KEY": "scripted", "CLAUDE_CODE_MAX_RETRIES": "0",
		"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "DISABLE_AUTOUPDATER": "1",
	}}
}

// OpenCode returns the profile for OpenCode. Its models are scripted/first, the default, and scripted/second.
func OpenCode(t *testing.T, model *Model) Agent {
	settings := filepath.Join(t.TempDir(), "opencode.json")
	require.NoError(t, os.WriteFile(settings, fmt.Appendf(nil, `{"model": "scripted/first", "enabled_providers": ["scripted"],
		"provider": {"scripted": {"npm": "@ai-sdk/openai-compatible", "models": {"first": {}, "second": {}},
		"options": {"baseURL": "%s/v1", "apiKey": "scripted"}}}}`, model.URL), 0o600))
	return Agent{Name: "opencode", Command: []string{Tool(t, "opencode"), "acp"}, Env: map[string]string{
		"OPENCODE_CONFIG": settings, "OPENCODE_DISABLE_AUTOUPDATE": "1", "OPENCODE_DISABLE_MODELS_FETCH": "1",
		"OPENCODE_DISABLE_DEFAULT_PLUGINS": "1", "npm_config_offline": "true",
	}}
}
