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
	Kind    string            `json:"kind,omitempty"`
	Command []string          `json:"command,omitempty"`
	BaseURL string            `json:"base_url,omitempty"`
	Model   string            `json:"model,omitempty"`
	Env     map[string]string `json:"env,omitempty"`

	Unconfined bool `json:"unconfined,omitempty"`
}

// Claude returns the profile for Claude's ACP adapter, with the Claude Code that it bundles.
func Claude(t *testing.T, model *Model) Agent {
	return Agent{Name: "claude", Command: []string{Tool(t, "claude-agent-acp")}, Env: map[string]string{
		"ANTHROPIC_BASE_URL": model.URL, "ANTHROPIC_API_KEY": "scripted", "CLAUDE_CODE_MAX_RETRIES": "0",
		"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "DISABLE_AUTOUPDATER": "1",
	}}
}

// ClaudeCode returns the profile for Claude Code itself, with no adapter.
func ClaudeCode(t *testing.T, model *Model) Agent {
	return Agent{Name: "claude-code", Kind: "claude", Command: []string{Tool(t, "claude")}, Env: Claude(t, model).Env}
}

// BuiltIn returns the profile for Lintel's own loop.
func BuiltIn(_ *testing.T, model *Model) Agent {
	return Agent{Name: "builtin", Kind: "api", BaseURL: model.URL + "/builtin", Model: "scripted"}
}

// Gemini returns the profile for Gemini CLI.
func Gemini(t *testing.T, model *Model) Agent {
	home := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(home, ".gemini"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(home, ".gemini", "settings.json"), []byte(`{
		"security": {"auth": {"selectedType": "gemini-api-key"}}, "model": {"name": "gemini-2.5-pro"},
		"general": {"enableAutoUpdate": false, "maxAttempts": 1}, "tools": {"useRipgrep": false},
		"privacy": {"usageStatisticsEnabled": false}, "telemetry": {"enabled": false}}`), 0o600))
	return Agent{Name: "gemini", Command: []string{Tool(t, "gemini"), "--acp"}, Env: map[string]string{
		"GEMINI_CLI_HOME": home, "GEMINI_API_KEY": "scripted", "GOOGLE_GEMINI_BASE_URL": model.URL,
	}}
}

// Codex returns the profile for Codex's ACP adapter, with the Codex that it bundles.
func Codex(t *testing.T, model *Model) Agent {
	home := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(home, "config.toml"), fmt.Appendf(nil, `model_provider = "scripted"
		check_for_update_on_startup = false
		analytics = {enabled = false}
		model_providers.scripted = {name = "scripted", base_url = "%s/v1", env_key = "SCRIPTED_API_KEY", wire_api = "responses", request_max_retries = 0, stream_max_retries = 0}
		`, model.URL), 0o600))
	return Agent{Name: "codex", Command: []string{Tool(t, "node22"), Tool(t, "codex-acp")}, Env: map[string]string{
		"CODEX_HOME": home, "SCRIPTED_API_KEY": "scripted",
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
