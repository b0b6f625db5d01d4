package agents

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"lintel/agents/backend"
	"lintel/agents/backend/acp"
	"lintel/internal/config"
	"lintel/internal/project"
)

// The roles that the setting agents.roles can give to a profile.
const (
	roleDeveloper = "developer"
	roleAnalyst   = "analyst"
)

// backends starts a session for each kind of profile.
var backends = map[string]func(context.Context, backend.Options) (backend.Session, error){acp.Kind: acp.Start}

// Configured reports whether the settings name an agent that could assess an impact.
func Configured(view *project.View) bool {
	settings := view.Config.Merged().Agents
	return settings.Default != "" || settings.Roles[roleAnalyst] != "" || len(settings.Profiles) > 0
}

// chooseAgent returns the agent for a role: the one named, else the only one there is, else the user's pick.
func chooseAgent(ctx context.Context, view *project.View, role string, opts Options) (string, config.Profile, error) {
	settings, installed := view.Config.Merged().Agents, acp.Installed()
	name := cmp.Or(opts.Agent, settings.Roles[role], settings.Default)
	names := slices.Sorted(maps.Keys(settings.Profiles))
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(installed))
	}
	var err error
	switch {
	case len(names) == 0:
		err = ErrNoAgent
	case name != "":
	case len(names) == 1:
		name = names[0]
	case opts.Choose == nil:
		err = fmt.Errorf("several agents could do this (%s); pass --agent or set agents.default", strings.Join(names, ", "))
	default:
		name, err = opts.Choose(ctx, names)
	}
	if err != nil {
		return "", config.Profile{}, err
	}

	profile, configured := settings.Profiles[name]
	profile.Kind = cmp.Or(profile.Kind, acp.Kind)
	if len(profile.Command) == 0 {
		profile.Command = installed[name].Command
	}
	switch {
	case backends[profile.Kind] == nil:
		err = fmt.Errorf("the agent %q has kind %q, which is not available; use kind: acp with the agent's ACP command", name, profile.Kind)
	case len(profile.Command) == 0 && configured:
		err = fmt.Errorf("the agent %q needs a command, such as [opencode, acp]", name)
	case len(profile.Command) == 0:
		err = fmt.Errorf("no agent is named %q; there is: %s", name, strings.Join(names, ", "))
	case !filepath.IsAbs(profile.Command[0]) && strings.Contains(profile.Command[0], "/"):
		profile.Command = slices.Concat([]string{filepath.Join(view.Repo.Root, profile.Command[0])}, profile.Command[1:])
	}
	return name, profile, err
}
