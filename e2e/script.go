//go:build e2e

package e2e

import (
	"strings"
)

type object = map[string]any

// Step is one answer of the scripted model: a tool call, in each agent's own terms, or a message that ends the turn.
type Step struct {
	say    string
	status int
	hang   bool

	claude, opencode, gemini, codex, builtin call
}

type call struct {
	tool  string
	input object
}

// Say ends the agent's turn with a message.
func Say(text string) Step { return Step{say: text} }

// Refuse answers with an HTTP error, each time it is asked, and invites a retry at once.
func Refuse(status int) Step { return Step{status: status} }

// Hang never answers.
func Hang() Step { return Step{hang: true} }

// Write has the agent write a file, by its path in the project. Claude replaces
// only a file that it has read, and Codex writes only in a folder that exists.
func Write(path, text string) Step {
	patch := "*** Begin Patch\n*** Add File: " + path + "\n+" + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n+") + "\n*** End Patch\n"
	return Step{
		claude:   call{"Write", object{"file_path": path, "content": text}},
		opencode: call{"write", object{"filePath": path, "content": text}},
		gemini:   call{"write_file", object{"file_path": path, "content": text}},
		codex:    call{"apply_patch", object{"input": patch}},
		builtin:  call{"write", object{"path": path, "content": text}},
	}
}

// Read has the agent read a file.
func Read(path string) Step {
	return Step{
		claude:   call{"Read", object{"file_path": path}},
		opencode: call{"read", object{"filePath": path}},
		gemini:   call{"read_file", object{"file_path": path}},
		codex:    call{"exec_command", object{"cmd": "cat '" + path + "'"}},
		builtin:  call{"read", object{"path": path}},
	}
}

// Search has the agent look for text in the project.
func Search(pattern string) Step {
	return Step{
		claude:   call{"Grep", object{"pattern": pattern, "output_mode": "content"}},
		opencode: call{"grep", object{"pattern": pattern}},
		gemini:   call{"grep_search", object{"pattern": pattern}},
		codex:    call{"exec_command", object{"cmd": "grep -rn '" + pattern + "' ."}},
		builtin:  call{"search", object{"pattern": pattern}},
	}
}

// Shell has the agent run a command. Codex asks to leave its own sandbox for it, as it must for any command that writes.
func Shell(command string) Step {
	input := object{"command": command, "description": "Scripted command"}
	return Step{
		claude: call{"Bash", input}, opencode: call{"bash", input}, gemini: call{"run_shell_command", input}, builtin: call{"bash", input},
		codex: call{"exec_command", object{"cmd": command, "sandbox_permissions": "require_escalated", "justification": "Scripted command"}},
	}
}

// Call has the agent call a tool of an MCP server.
func Call(server, tool string, input map[string]any) Step {
	if input == nil {
		input = object{}
	}
	common := call{"mcp__" + server + "__" + tool, input}
	return Step{
		claude: common, codex: common, builtin: common,
		opencode: call{server + "_" + tool, input}, gemini: call{"mcp_" + server + "_" + tool, input},
	}
}
