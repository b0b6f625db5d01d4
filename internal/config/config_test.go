package config_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/config"
)

func load(t *testing.T, user, project string) (config.Config, []string, error) {
	home := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", home)
	require.NoError(t, os.Mkdir(filepath.Join(home, "lintel"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(home, "lintel", "config.yaml"), []byte(user), 0o600))
	loaded, findings, err := config.Load(fstest.MapFS{config.ProjectFile: {Data: []byte(project)}})
	var problems []string
	for _, f := range findings {
		problems = append(problems, fmt.Sprintf("%d: %s", f.At.Start.Line+1, f.Message))
	}
	return loaded, problems, err
}

func TestDefaults(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	loaded, problems, err := config.Load(fstest.MapFS{})
	require.NoError(t, err)
	assert.Empty(t, problems)
	assert.Zero(t, loaded)
	merged := loaded.Merged()
	assert.Equal(t, "docs/designs", merged.Designs)
	assert.Equal(t, config.Limits{Minutes: 30, CostUSD: 5, Attempts: 3}, merged.Agents.Limits)
	assert.Contains(t, merged.Agents.SharedFiles, "**/go.mod")
}

func TestProjectOverUser(t *testing.T) {
	loaded, problems, err := load(t, `
verify: make
sync: {on_save: true}
audit: {ignore: ['docs/old/**']}
prepare: npm ci
agents:
  default: local
  profiles:
    local: {kind: api, base_url: "http://localhost:1/v1", model: small, api_key_env: KEY}
    shared: {kind: claude, model: large}
  limits: {minutes: 0.5, attempts: 2}
permissions: {mode: plan, deny: ["bash(rm *)"]}
`, `
base: origin/next
designs: ./plans/
gate: {require_design: [src/, 'lib\core'], mode: Explore, require: {api: [./web]}}
sync: {on_save: false}
audit:
  claims: [{pattern: '(\d+) tests', count: '**/*_test.go', lines: '^func Test'}]
verify: make test
agents:
  profiles:
    shared: {kind: acp, command: [agent, --port, 80], env: {DEBUG: 1}}
  roles: {reviewer: local}
  parallel: 2
  limits: {minutes: 10}
  shared_files: []
permissions: {allow: [read], ask: [write], deny: ["bash(sudo *)"]}
`)
	require.NoError(t, err)
	assert.Empty(t, problems)
	assert.Equal(t, config.Settings{
		Base: "origin/next", Designs: "plans", Verify: "make test", Prepare: "npm ci", Executors: map[string]config.Executor{},
		Gate: config.Gate{RequireDesign: []string{"src", "lib/core"}, Mode: config.Explore, Require: config.Require{API: []string{"web"}}},
		Audit: config.Audit{
			Docs: "docs", Ignore: []string{"docs/old/**"},
			Claims: []config.Claim{{Pattern: `(\d+) tests`, Count: "**/*_test.go", Lines: "^func Test"}},
		},
		Agents: config.Agents{
			Default: "local",
			Profiles: map[string]config.Profile{
				"local":  {Kind: "api", BaseURL: "http://localhost:1/v1", Model: "small", APIKeyEnv: "KEY"},
				"shared": {Kind: "acp", Command: []string{"agent", "--port", "80"}, Env: map[string]string{"DEBUG": "1"}},
			},
			Roles: map[string]string{"reviewer": "local"}, Parallel: 2,
			Limits: config.Limits{Minutes: 10, CostUSD: 5, Attempts: 2}, SharedFiles: []string{},
		},
		Autopilot:   config.Config{}.Merged().Autopilot,
		Permissions: config.Permissions{Mode: "plan", Allow: []string{"read"}, Ask: []string{"write"}, Deny: []string{"bash(rm *)", "bash(sudo *)"}},
	}, loaded.Merged())
	assert.Equal(t, "claude", loaded.User.Agents.Profiles["shared"].Kind, "merging changes neither side")
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"gate:\n  require-designs: [src]":                  `2: unknown key "require-designs"; did you mean require_design?`,
		"gate:\n  colour: red":                             `2: unknown key "colour"; the keys here are mode, require, require_design`,
		"sync: {on_save: always}":                          `1: on_save cannot be "always"`,
		"audit:\n  consistent: ['\\d+ tools']":             "needs exactly one group",
		"audit:\n  consistent: ['(a']":                     "2: error parsing regexp",
		"audit:\n  claims: [{count: '*.go'}]":              "2: a claim needs a pattern and a count",
		"designs: ../plans":                                `1: the path "../plans" is not inside the project`,
		"designs: .":                                       "1: designs need a folder of their own",
		"verify: [make, test]":                             "1: verify must be a single value",
		"agents:\n  parallel: 0":                           "2: parallel must be a whole number",
		"agents:\n  limits: {cost_usd: $5}":                "2: cost_usd must be a number above 0",
		"agents:\n  shared_files: ['[a']":                  `2: "[a" is not a file pattern`,
		"agents:\n  profiles:\n    a: {command: a --flag}": "3: command must be a list",
		"agents: {profiles: {a: {login: [~/.a, ../b]}}}":   `1: "../b" is not a path inside your home`,
		"permissions: {mode: anything}":                    `1: mode cannot be "anything"`,
	} {
		_, problems, err := load(t, "", text)
		require.NoError(t, err)
		require.Len(t, problems, 1, text)
		assert.Contains(t, problems[0], want)
	}
}

func TestAMistakeOfTheUsersIsAnError(t *testing.T) {
	loaded, _, err := load(t, "verify: make\nagent: {}", "base: next")
	assert.ErrorContains(t, err, `config.yaml:2: unknown key "agent"; did you mean agents?`)
	assert.Equal(t, config.Config{Project: config.Settings{Base: "next"}}, loaded)
}
