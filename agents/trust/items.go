package trust

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lintel/agents/permissions"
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

// ForReading lists what any agent job needs allowed: how agents start, and how they are confined.
func ForReading(project config.Settings) []Item {
	var items []Item
	for _, name := range slices.Sorted(maps.Keys(project.Agents.Profiles)) {
		items = append(items, Item{config.ProjectFile, "agents.profiles." + name, describeProfile(project.Agents.Profiles[name])})
	}
	if mode := project.Sandbox.Mode; mode != "required" {
		items = appendText(items, config.ProjectFile, "sandbox.mode", mode)
	}
	items = appendList(items, config.ProjectFile, "sandbox.read", project.Sandbox.Read)
	return appendList(items, config.ProjectFile, "sandbox.keep_env", project.Sandbox.KeepEnv)
}

// ForPermissions lists what the repository's files allow, and each mode of theirs that is laxer than the user's.
func ForPermissions(sources []permissions.Source) []Item {
	var items []Item
	users := permissions.Default
	for _, source := range sources {
		if !source.Repository {
			users = cmp.Or(source.Mode, users)
			continue
		}
		if slices.Index(permissions.Modes, source.Mode) > slices.Index(permissions.Modes, users) {
			items = appendText(items, source.File, "permissions.mode", source.Mode)
		}
		items = appendList(items, source.File, "permissions.allow", source.Allow)
	}
	return items
}

// ForWriting adds what a job that changes the given designs' code needs: its commands and its wider scope.
func ForWriting(project config.Settings, designs ...*designdocs.Design) []Item {
	items := appendList(ForReading(project), config.ProjectFile, "agents.shared_files", project.Agents.SharedFiles)
	items = append(items, ForPrepare(project)...)
	items = appendText(items, config.ProjectFile, "verify", project.Verify)
	items = appendText(items, config.ProjectFile, "executor", project.Executor)
	for _, name := range slices.Sorted(maps.Keys(project.Executors)) {
		items = append(items, executorItem(name, project.Executors[name]))
	}
	for _, design := range designs {
		items = appendText(items, design.File, "verify", design.Verify)
	}
	return items
}

// ForExecutor lists what a command needs allowed to run on the named executor, which is not the local one.
func ForExecutor(project config.Settings, name string) (items []Item) {
	if e, found := project.Executors[name]; found {
		items = append(items, executorItem(name, e))
	}
	return appendList(items, config.ProjectFile, "sandbox.keep_env", project.Sandbox.KeepEnv)
}

// ForPrepare lists the repository's prepare command.
func ForPrepare(project config.Settings) []Item {
	return appendText(nil, config.ProjectFile, "prepare", project.Prepare)
}

func executorItem(name string, e config.Executor) Item {
	var parts []string
	for _, field := range [][2]string{
		{"kind", e.Kind}, {"program", e.Program}, {"host", e.Host}, {"ssh_config", e.SSHConfig},
		{"image", e.Image}, {"network", e.Network}, {"memory", e.Memory},
	} {
		if field[1] != "" {
			parts = append(parts, fmt.Sprintf("%s %q", field[0], field[1]))
		}
	}
	if e.CPUs != 0 {
		parts = append(parts, fmt.Sprintf("cpus %g", e.CPUs))
	}
	return Item{config.ProjectFile, "executors." + name, strings.Join(parts, ", ")}
}

func appendText(items []Item, file, setting, value string) []Item {
	if value == "" {
		return items
	}
	return append(items, Item{file, setting, strconv.Quote(value)})
}

func appendList(items []Item, file, setting string, values []string) []Item {
	if len(values) == 0 {
		return items
	}
	return append(items, Item{file, setting, fmt.Sprintf("%q", values)})
}

func describeProfile(p config.Profile) string {
	parts := []string{fmt.Sprintf("command %q", p.Command)}
	for _, field := range [][2]string{{"kind", p.Kind}, {"model", p.Model}, {"base_url", p.BaseURL}, {"api_key_env", p.APIKeyEnv}} {
		if field[1] != "" {
			parts = append(parts, fmt.Sprintf("%s %q", field[0], field[1]))
		}
	}
	if len(p.Login) > 0 {
		parts = append(parts, fmt.Sprintf("login %q", p.Login))
	}
	if p.Unconfined {
		parts = append(parts, "unconfined")
	}
	for _, name := range slices.Sorted(maps.Keys(p.Env)) {
		parts = append(parts, fmt.Sprintf("env %q", name+"="+p.Env[name]))
	}
	return strings.Join(parts, ", ")
}
