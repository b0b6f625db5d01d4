package acp

import (
	"encoding/json"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/tailscale/hujson"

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

	settingsVariable string // holds JSON, which the user may have set too
	settings         object
}

type object = map[string]any

var presets = []preset{
	{
		name: "claude", command: []string{"claude-agent-acp"}, aliases: []string{"claude-code-acp"},
		mode: "default",
		// Unless they are listed there is no Grep or Glob, and every search is a command to ask about.
		meta: sdk.Meta{"claudeCode": json.RawMessage(`{"options": {
			"settingSources": ["user"], "strictMcpConfig": true, "allowDangerouslySkipPermissions": false,
			"tools": ["Read", "Grep", "Glob", "Edit", "Write", "Bash", "WebFetch"],
			"settings": {"permissions": {"ask": ["*"]}}}}`)},
	},
	{
		name: "opencode", command: []string{"opencode", "acp"}, aliases: []string{"opencode-ai"},
		env: []string{
			"OPENCODE_DISABLE_PROJECT_CONFIG=1",
			// Tools are named one by one because the user's own rule for a tool would beat "*".
			// Sub-agents are off because OpenCode forwards questions only from the session that the client opened.
			`OPENCODE_PERMISSION={"*": "ask", "read": "ask", "edit": "ask", "bash": "ask", "glob": "ask", "grep": "ask",
				"webfetch": "ask", "websearch": "ask", "external_directory": "ask", "todowrite": "allow", "task": "deny"}`,
		},
		settingsVariable: "OPENCODE_CONFIG_CONTENT",
		// Formatters and language servers would run programs from the repository, unasked.
		settings: object{"formatter": false, "lsp": false, "snapshot": false, "experimental": object{"continue_loop_on_deny": true}},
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

// environment lays the preset's variables over env.
func (p preset) environment(env []string) ([]string, error) {
	env = slices.Concat(env, p.env)
	if p.settings == nil {
		return env, nil
	}
	text := []byte("{}")
	for _, variable := range env {
		if value, found := strings.CutPrefix(variable, p.settingsVariable+"="); found && value != "" {
			text = []byte(value)
		}
	}
	var own object
	text, err := hujson.Standardize(text)
	if err == nil {
		err = json.Unmarshal(text, &own)
	}
	if err != nil {
		return nil, fmt.Errorf("%s does not hold a JSON object", p.settingsVariable) // the parser's words could quote a key
	}
	text, err = json.Marshal(overlay(own, p.settings))
	return append(env, p.settingsVariable+"="+string(text)), err
}

func overlay(under, over object) object {
	merged := object{}
	maps.Copy(merged, under)
	for name, value := range over {
		if inner, nested := value.(object); nested {
			earlier, _ := under[name].(object)
			value = overlay(earlier, inner)
		}
		merged[name] = value
	}
	return merged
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
