package acp

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"lintel/agents/backend"
	"lintel/agents/permissions"
	"lintel/internal/lazy"
)

// toolCall is what an agent has said about one call. Agents differ in which
// fields they fill, and in which message.
type toolCall struct {
	ID                 sdk.ToolCallId `json:"toolCallId"`
	Kind               sdk.ToolKind
	Name, Title        string
	RawInput           backend.Input
	Locations, Content []part
	Meta               object             `json:"_meta"`
	Status             sdk.ToolCallStatus // as of the latest message only
	asked              bool
}

// part is a place that a call touches, or a piece of its description or output.
type part struct {
	Path    string
	Content struct{ Text string }

	OldText, NewText string
}

func (t *toolCall) inherit(earlier toolCall) {
	// OpenCode asks about leaving the worktree as "other", under the id of the call that would leave it.
	if t.Kind == sdk.ToolKindOther {
		t.Kind = ""
	}
	t.Kind, t.Name, t.Title = cmp.Or(t.Kind, earlier.Kind), cmp.Or(t.Name, earlier.Name), cmp.Or(t.Title, earlier.Title)
	t.asked = t.asked || earlier.asked
	t.RawInput, t.Meta = overlay(earlier.RawInput, t.RawInput), overlay(earlier.Meta, t.Meta)
	if len(t.Locations) == 0 {
		t.Locations = earlier.Locations
	}
	if len(t.Content) == 0 {
		t.Content = earlier.Content
	}
}

// geminiCommand matches what Gemini says of a command whose title is the command itself, and finds any folder named.
var geminiCommand = lazy.Compile(`(?s)^\[(?:current working directory |in (.*?)\]( \(| \[background\]|$))`)

func (t toolCall) request(agent preset) permissions.Request {
	r := permissions.Request{Title: t.Title}
	switch t.Kind {
	case sdk.ToolKindRead:
		r.Tool, r.Targets = permissions.Read, t.paths()
	case sdk.ToolKindSearch:
		if r.Tool, r.Targets = permissions.Read, t.paths(); len(r.Targets) == 0 && t.RawInput["pattern"] != nil {
			r.Targets = []string{"."}
		}
		if strings.EqualFold(cmp.Or(t.Name, t.Title), "glob") {
			r.Targets = append(r.Targets, t.RawInput.GlobRoots()...)
		}
	case sdk.ToolKindEdit, sdk.ToolKindDelete, sdk.ToolKindMove:
		r.Tool, r.Targets, r.Edits = permissions.Write, t.paths(), t.edits()
	case sdk.ToolKindExecute:
		r.Tool, r.Targets = permissions.Bash, t.RawInput.Texts("command", "cmd")
		r.Dir = cmp.Or(t.RawInput.Texts("workdir", "cwd")...)
		// Another agent's title may be shortened or be prose, so no rule is matched against it.
		if found := geminiCommand.FindStringSubmatch(t.text()); agent.name == "gemini" && found != nil && len(r.Targets) == 0 {
			r.Targets, r.Dir = []string{t.Title}, found[1]
		}
	case sdk.ToolKindFetch:
		r.Tool, r.Targets = permissions.Fetch, t.RawInput.Texts("url")
	default:
		r.Tool, r.Targets = permissions.Other, []string{cmp.Or(t.Name, t.Title)}
	}
	return r
}

// isTo reports whether the call is to a tool of an MCP server. It reads only what the agent fills in, never what the model could.
func (t toolCall) isTo(server string, agent preset) bool {
	other := t.Kind == "" || t.Kind == sdk.ToolKindOther
	switch agent.name {
	case "opencode":
		return other && strings.HasPrefix(t.Title, server+"_")
	case "gemini":
		own, _ := t.Meta["gemini-cli"].(object)
		mcp, _ := own["mcp"].(object)
		return mcp["server_name"] == server
	case "codex":
		return t.Meta["is_mcp_tool_call"] == true && t.RawInput["server"] == server
	}
	return other && strings.HasPrefix(cmp.Or(t.Name, t.Title), backend.ToolName(server, ""))
}

// paths gathers every file that the call names anywhere, so that all are judged.
func (t toolCall) paths() []string {
	paths := t.RawInput.Paths()
	for _, place := range slices.Concat(t.Locations, t.Content) {
		if place.Path != "" {
			paths = append(paths, place.Path)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func (t toolCall) text() (text string) {
	for _, piece := range t.Content {
		text += piece.Content.Text
	}
	return text
}

// transcript describes a call that has ended, for the log.
func (t toolCall) transcript() string {
	input, _ := json.Marshal(t.RawInput) // it came from JSON
	return strings.TrimSpace(fmt.Sprintf("[call] %s %s\n[%s]\n%s", cmp.Or(t.Name, t.Title), input, t.Status, t.text()))
}
