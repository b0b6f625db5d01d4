package acp

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/tailscale/hujson"

	"lintel/agents/backend"
	"lintel/agents/backend/claude"
	"lintel/internal/config"
)

// preset holds what makes one known agent ask before it acts, and ignore the repository's settings.
type preset struct {
	name    string
	command []string
	aliases []string // other names by which a command may start it, such as through npx
	login   []string // under HOME
	env     []string
	meta    func(backend.Options) object // for session/new
	mode    sdk.SessionModeId
	opening func(worktree string) (undo func(), err error) // holds while the session is opened

	lastRequestOnly bool // the tokens that it reports for a turn are those of its last request

	settingsVariable string // holds JSON, which the user may have set too
	settings         object
}

type object = map[string]any

var presets = []preset{
	{
		name: "claude", command: []string{"claude-agent-acp"}, aliases: []string{"claude-code-acp"},
		login: claude.Login, env: claude.Env, mode: "default", meta: claudeOptions,
	},
	{
		name: "opencode", command: []string{"opencode", "acp"}, aliases: []string{"opencode-ai"},
		login: []string{".config/opencode", ".local/share/opencode", ".local/state/opencode", ".cache/opencode"},
		env: []string{
			"OPENCODE_DISABLE_PROJECT_CONFIG=1",
			// Tools are named one by one because the user's own rule for a tool would beat "*".
			// Sub-agents are off because OpenCode forwards questions only from the session that the client opened.
			`OPENCODE_PERMISSION={"*": "ask", "read": "ask", "edit": "ask", "bash": "ask", "glob": "ask", "grep": "ask",
				"webfetch": "ask", "websearch": "ask", "external_directory": "ask", "todowrite": "allow", "task": "deny"}`,
		},
		lastRequestOnly:  true,
		settingsVariable: "OPENCODE_CONFIG_CONTENT",
		// Formatters and language servers would run programs from the repository, unasked.
		settings: object{"formatter": false, "lsp": false, "snapshot": false, "experimental": object{"continue_loop_on_deny": true}},
	},
	{
		name: "gemini", command: []string{"gemini", "--acp"}, aliases: []string{"gemini-cli"},
		env:   []string{"GEMINI_CLI_TRUST_WORKSPACE=true"}, // a worktree is always new to it, and holds none of its settings
		login: []string{".gemini"}, mode: "default", opening: hideDotEnv,
	},
	{name: "codex", command: []string{"codex-acp"}, login: []string{".codex"}, mode: "read-only"},
}

func claudeOptions(opts backend.Options) object {
	options := object{
		"settingSources": []string{"user"}, "strictMcpConfig": true, "allowDangerouslySkipPermissions": false,
		"tools": claude.Tools, "settings": json.RawMessage(claude.Settings),
	}
	if opts.BudgetUSD > 0 {
		options["maxBudgetUsd"] = opts.BudgetUSD
	}
	return object{"claudeCode": object{"options": options}}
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

// hideDotEnv keeps Gemini from loading the repository's .env file when it opens a
// session: that could send its key elsewhere, or name code to run. No switch stops
// it, but it reads only the first such file that it finds, and looks in .gemini first.
func hideDotEnv(worktree string) (undo func(), err error) {
	if _, err := os.Lstat(filepath.Join(worktree, ".env")); err != nil {
		return func() {}, nil
	}
	folder := filepath.Join(worktree, ".gemini") // free, as one of ProjectSettings
	if err := os.Mkdir(folder, 0o700); err != nil {
		return nil, err
	}
	return func() { _ = os.RemoveAll(folder) }, os.WriteFile(filepath.Join(folder, ".env"), nil, 0o600)
}

// environment lays the preset's variables over env.
func (p preset) environment(env []string) ([]string, error) {
	env = slices.Concat(env, p.env)
	if p.settings == nil {
		return env, nil
	}
	text := []byte(cmp.Or(backend.Lookup(env, p.settingsVariable), "{}"))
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
