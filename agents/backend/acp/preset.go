package acp

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"lintel/internal/config"
)

// preset holds what makes one known agent ask before it acts, and ignore the repository's settings.
type preset struct {
	name    string
	command []string
	aliases []string // other names by which a command may start it, such as through npx
	env     []string
	meta    sdk.Meta
	mode    sdk.SessionModeId
}

var presets = []preset{
	{
		name: "claude", command: []string{"claude-agent-acp"}, aliases: []string{"claude-code-acp"},
		mode: "default",
		meta: sdk.Meta{"claudeCode": json.RawMessage(`{"options": {
			"settingSources": ["user"], "strictMcpConfig": true, "allowDangerouslySkipPermissions": false,
			"settings": {"permissions": {"ask": ["*"]}}}}`)},
	},
	{
		name: "opencode", command: []string{"opencode", "acp"}, aliases: []string{"opencode-ai"},
		env: []string{
			"OPENCODE_DISABLE_PROJECT_CONFIG=1",
			// Tools are named one by one because the user's own rule for a tool would beat "*".
			`OPENCODE_PERMISSION={"*": "ask", "read": "ask", "edit": "ask", "bash": "ask", "glob": "ask", "grep": "ask",
				"webfetch": "ask", "websearch": "ask", "external_directory": "ask", "todowrite": "allow", "task": "deny"}`,
			// Formatters and language servers run programs from the repository, unasked.
			`OPENCODE_CONFIG_CONTENT={"formatter": false, "lsp": false, "snapshot": false, "share": "disabled",
				"experimental": {"continue_loop_on_deny": true}}`,
		},
	},
	{name: "gemini", command: []string{"gemini", "--acp", "--skip-trust"}, aliases: []string{"gemini-cli"}, mode: "default"},
	{name: "codex", command: []string{"codex-acp"}, mode: "read-only"},
}

// ProjectSettings are the files and folders, at a repository's root, from which
// agents load hooks, plugins, servers and permissions. No switch stops every
// agent reading all of them, so a worktree must not hold them.
var ProjectSettings = []string{".claude", ".mcp.json", ".opencode", "opencode.json", "opencode.jsonc", ".gemini", ".codex"}

// recognise finds the agent that a command starts, directly or through a launcher such as npx or node.
func recognise(command []string) (preset, bool) {
	for _, word := range command {
		name, _, _ := strings.Cut(filepath.Base(word), "@")
		names := []string{strings.TrimSuffix(name, filepath.Ext(name))}
		if _, inPackage, found := strings.Cut(filepath.ToSlash(word), "node_modules/"); found {
			names = append(names, strings.Split(inPackage, "/")...)
		}
		for _, p := range presets {
			if slices.ContainsFunc(names, func(name string) bool { return name == p.command[0] || slices.Contains(p.aliases, name) }) {
				return p, true
			}
		}
	}
	return preset{}, false
}

// Installed returns a profile, by name, for each known agent on PATH. It runs none of them.
func Installed() map[string]config.Profile {
	profiles := map[string]config.Profile{}
	for _, p := range presets {
		if program, err := exec.LookPath(p.command[0]); err == nil {
			profiles[p.name] = config.Profile{Kind: Kind, Command: slices.Concat([]string{program}, p.command[1:])}
		}
	}
	return profiles
}
