package setup

import (
	"fmt"
	"slices"
	"strings"
)

// forPeople are the commands that give consent or loosen the gate.
var forPeople = []string{
	"design approve", "design update", "trust", "adopt", "baseline waive", "schedule add",
	"autopilot setup", "autopilot adopt", "autopilot start", "autopilot resume", "autopilot interact", "autopilot recover", "autopilot config",
}

const afterEditCommand = "lintel hooks after-edit"

var agents = []Agent{
	{
		Name: "claude", Title: "Claude Code", Note: "Claude Code asks once whether to use this project's MCP server.",
		programs: []string{"claude"}, signs: []string{".claude", ".mcp.json", "CLAUDE.md"}, edits: claude,
	},
	{
		Name: "cursor", Title: "Cursor", Note: "Switch the server on in Cursor's MCP settings. The deny rules bind Cursor's command line, not its editor.",
		programs: []string{"cursor", "cursor-agent"}, signs: []string{".cursor", ".cursorrules"}, edits: cursor,
	},
	{
		Name: "codex", Title: "Codex", Note: "Codex reads .codex/ only in a project that you have trusted there. Its rules deny commands, not writes to .lintel/.",
		programs: []string{"codex"}, signs: []string{".codex"}, edits: codex,
	},
	{
		Name: "opencode", Title: "OpenCode",
		programs: []string{"opencode"}, signs: []string{".opencode", "opencode.json", "opencode.jsonc"}, edits: openCode,
	},
}

// commandPatterns match the commands for people, also by a path to lintel and after -C DIR.
func commandPatterns() (patterns []string) {
	for _, command := range forPeople {
		patterns = append(patterns, "*lintel "+command+"*", "*lintel -* "+command+"*")
	}
	return patterns
}

func wrapEach(format string, items []string) (wrapped []string) {
	for _, item := range items {
		wrapped = append(wrapped, fmt.Sprintf(format, item))
	}
	return wrapped
}

func claude(_ string, options Options) []edit {
	const settings = ".claude/settings.json"
	edits := []edit{
		jsonEdit(".mcp.json", Server, func(root node) {
			root.object("mcpServers").ensure("lintel", `{"command": "lintel", "args": ["mcp"]}`)
		}),
		jsonEdit(settings, DenyRules, func(root node) {
			// A rule for Edit binds every tool that writes, and a leading slash is the project's root.
			root.object("permissions").list("deny").include(append(wrapEach("Bash(%s)", commandPatterns()), "Edit(/.lintel/**)")...)
		}),
	}
	if options.Hook {
		edits = append(edits, jsonEdit(settings, EditHook, func(root node) {
			if after := root.object("hooks").list("PostToolUse"); !after.mentions(afterEditCommand) {
				after.append(`{"matcher": "Edit|MultiEdit|Write", "hooks": [{"type": "command", "command": "` + afterEditCommand + `"}]}`)
			}
		}))
	}
	return append(edits, skills(".claude/skills", options)...)
}

func cursor(_ string, options Options) []edit {
	return append([]edit{
		jsonEdit(".cursor/mcp.json", Server, func(root node) {
			// Cursor does not promise to start a server in the project.
			root.object("mcpServers").ensure("lintel", `{"command": "lintel", "args": ["-C", "${workspaceFolder}", "mcp"]}`)
		}),
		jsonEdit(".cursor/cli.json", DenyRules, func(root node) {
			permissions := root.object("permissions")
			permissions.list("allow")
			permissions.list("deny").include(slices.Concat(
				wrapEach("Shell(lintel:%s*)", forPeople), wrapEach("Shell(lintel:-* %s*)", forPeople), []string{"Write(.lintel/**)"})...)
		}),
	}, skills(sharedSkills, options)...)
}

func codex(_ string, options Options) []edit {
	rules := "# Written by lintel setup.\n"
	for _, command := range forPeople {
		words := strings.Join(wrapEach("%q", strings.Fields("lintel "+command)), ", ")
		rules += "prefix_rule(pattern = [" + words + `], decision = "forbidden", justification = "Ask a person to run this.")` + "\n"
	}
	return append([]edit{
		{".codex/config.toml", Server, addCodexServer},
		wholeFile(".codex/rules/lintel.rules", DenyRules, []byte(rules), options),
	}, skills(sharedSkills, options)...)
}

func openCode(root string, options Options) []edit {
	settings := "opencode.json"
	if exists(root, "opencode.jsonc") {
		settings = "opencode.jsonc"
	}
	return append([]edit{
		jsonEdit(settings, Server, func(root node) {
			if root.isEmpty() { // or OpenCode rewrites the new file to add it
				root.ensure("$schema", `"https://opencode.ai/config.json"`)
			}
			root.object("mcp").ensure("lintel", `{"type": "local", "command": ["lintel", "mcp"]}`)
		}),
		jsonEdit(settings, DenyRules, func(root node) {
			// The last rule that matches wins, and new ones go last.
			permission := root.rules("permission")
			for _, pattern := range commandPatterns() {
				permission.rules("bash").ensure(pattern, `"deny"`)
			}
			permission.rules("edit").ensure(".lintel/*", `"deny"`)
		}),
	}, skills(sharedSkills, options)...)
}
