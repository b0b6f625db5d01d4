package trust

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lintel/designdocs"
	"lintel/internal/config"
)

// Item is one setting from the repository that takes effect only once allowed.
type Item struct {
	File    string `json:"file"`
	Setting string `json:"setting"`
	Value   string `json:"value"` // quoted, so that it can hide nothing from the reader
}

func (i Item) key() string { return i.File + ": " + i.Setting }

// Describe lists items for a person, one to a line.
func Describe(items []Item) string {
	lines := make([]string, len(items))
	for i, item := range items {
		place := strconv.Quote(item.key())
		lines[i] = "  " + place[1:len(place)-1] + " = " + item.Value
	}
	return strings.Join(lines, "\n")
}

// ForReading lists what any agent job needs allowed: how agents start, and what they may do unasked.
func ForReading(project config.Settings) []Item {
	var items []Item
	for _, name := range slices.Sorted(maps.Keys(project.Agents.Profiles)) {
		items = append(items, Item{config.ProjectFile, "agents.profiles." + name, describeProfile(project.Agents.Profiles[name])})
	}
	if mode := project.Permissions.Mode; mode != "default" {
		items = appendText(items, config.ProjectFile, "permissions.mode", mode)
	}
	return appendList(items, "permissions.allow", project.Permissions.Allow)
}

// ForWriting adds what a job that changes the given designs' code needs: its commands and its wider scope.
func ForWriting(project config.Settings, designs ...*designdocs.Design) []Item {
	items := appendList(ForReading(project), "agents.shared_files", project.Agents.SharedFiles)
	items = appendText(items, config.ProjectFile, "prepare", project.Prepare)
	items = appendText(items, config.ProjectFile, "verify", project.Verify)
	for _, design := range designs {
		items = appendText(items, design.File, "verify", design.Verify)
	}
	return items
}

func appendText(items []Item, file, setting, value string) []Item {
	if value == "" {
		return items
	}
	return append(items, Item{file, setting, strconv.Quote(value)})
}

func appendList(items []Item, setting string, values []string) []Item {
	if len(values) == 0 {
		return items
	}
	return append(items, Item{config.ProjectFile, setting, fmt.Sprintf("%q", values)})
}

func describeProfile(p config.Profile) string {
	parts := []string{fmt.Sprintf("command %q", p.Command)}
	for _, field := range [][2]string{{"kind", p.Kind}, {"model", p.Model}, {"base_url", p.BaseURL}, {"api_key_env", p.APIKeyEnv}} {
		if field[1] != "" {
			parts = append(parts, fmt.Sprintf("%s %q", field[0], field[1]))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Env)) {
		parts = append(parts, fmt.Sprintf("env %q", name+"="+p.Env[name]))
	}
	return strings.Join(parts, ", ")
}
