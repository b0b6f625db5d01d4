package acp

import (
	"cmp"
	"slices"

	sdk "github.com/coder/acp-go-sdk"

	"lintel/agents/permissions"
)

// toolCall is what an agent has said about one call. Agents differ in which
// fields they fill, and in which message.
type toolCall struct {
	ID                 sdk.ToolCallId `json:"toolCallId"`
	Kind               sdk.ToolKind
	Name, Title        string
	RawInput           map[string]any
	Locations, Content []struct{ Path string }
	Status             sdk.ToolCallStatus // as of the latest message only
	asked              bool
}

func (t *toolCall) inherit(earlier toolCall) {
	// OpenCode asks about leaving the worktree as "other", under the id of the call that would leave it.
	if t.Kind == sdk.ToolKindOther {
		t.Kind = ""
	}
	t.Kind, t.Name, t.Title = cmp.Or(t.Kind, earlier.Kind), cmp.Or(t.Name, earlier.Name), cmp.Or(t.Title, earlier.Title)
	t.asked = t.asked || earlier.asked
	t.RawInput = overlay(earlier.RawInput, t.RawInput)
	if len(t.Locations) == 0 {
		t.Locations = earlier.Locations
	}
	if len(t.Content) == 0 {
		t.Content = earlier.Content
	}
}

func (t toolCall) request() permissions.Request {
	r := permissions.Request{Title: t.Title}
	switch t.Kind {
	case sdk.ToolKindRead:
		r.Tool, r.Targets = permissions.Read, t.paths()
	case sdk.ToolKindSearch:
		if r.Tool, r.Targets = permissions.Read, t.paths(); len(r.Targets) == 0 && t.RawInput["pattern"] != nil {
			r.Targets = []string{"."}
		}
	case sdk.ToolKindEdit, sdk.ToolKindDelete, sdk.ToolKindMove:
		r.Tool, r.Targets = permissions.Write, t.paths()
	case sdk.ToolKindExecute:
		// A title may be shortened or be prose, so no rule is matched against it.
		r.Tool, r.Targets = permissions.Bash, t.inputs("command", "cmd")
		r.Dir = cmp.Or(t.inputs("workdir", "cwd")...)
	case sdk.ToolKindFetch:
		r.Tool, r.Targets = permissions.Fetch, t.inputs("url")
	default:
		r.Tool, r.Targets = permissions.Other, []string{cmp.Or(t.Name, t.Title)}
	}
	return r
}

// paths gathers every file that the call names anywhere, so that all are judged.
func (t toolCall) paths() []string {
	paths := t.inputs("file_path", "filePath", "notebook_path", "path")
	for _, place := range slices.Concat(t.Locations, t.Content) {
		if place.Path != "" {
			paths = append(paths, place.Path)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func (t toolCall) inputs(names ...string) []string {
	var values []string
	for _, name := range names {
		if value, _ := t.RawInput[name].(string); value != "" {
			values = append(values, value)
		}
	}
	return values
}
