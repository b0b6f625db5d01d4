package agents

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"lintel/agents/backend"
	"lintel/agents/backend/acp"
	"lintel/agents/backend/api"
	"lintel/agents/backend/claude"
	"lintel/agents/backend/command"
	"lintel/internal/config"
	"lintel/internal/project"
)

// backends starts a session for each kind of profile.
var backends = map[string]func(context.Context, backend.Options) (backend.Session, error){
	acp.Kind: acp.Start, api.Kind: api.Start, claude.Kind: claude.Start, command.Kind: command.Start,
}

// Configured reports whether the settings name an agent that could assess an impact.
func Configured(view *project.View) bool {
	settings := view.Config.Merged().Agents
	return settings.Default != "" || settings.Roles[Analyst] != "" || len(settings.Profiles) > 0
}

// chooseAgent returns the agent for a role: the one named, else the only one there is, else the user's pick.
func chooseAgent(ctx context.Context, view *project.View, role string, opts Options) (string, config.Profile, error) {
	settings, installed := view.Config.Merged().Agents, installedAgents()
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

	profile, found := findProfile(name, settings.Profiles, installed)
	if !found {
		return "", profile, fmt.Errorf("no agent is named %q; there is: %s", name, strings.Join(names, ", "))
	}
	if len(profile.Command) > 0 && !filepath.IsAbs(profile.Command[0]) && strings.Contains(profile.Command[0], "/") {
		profile.Command = slices.Concat([]string{filepath.Join(view.Repo.Root, profile.Command[0])}, profile.Command[1:])
	}
	if err := checkProfile(profile); err != nil {
		return "", profile, fmt.Errorf("the agent %q %w", name, err)
	}
	return name, profile, nil
}

// installedAgents returns a profile, by name, for each known agent on PATH. It runs none of them.
func installedAgents() map[string]config.Profile {
	installed := acp.Installed()
	if program, err := exec.LookPath(claude.Program); err == nil {
		if adapter, both := installed[claude.Program]; both {
			installed[claude.Program+"-"+acp.Kind] = adapter
		}
		installed[claude.Program] = config.Profile{Kind: claude.Kind, Command: []string{program}}
	}
	return installed
}

// findProfile reads NAME or NAME:MODEL, and fills in the kind and command that the profile leaves out.
func findProfile(name string, configured, installed map[string]config.Profile) (config.Profile, bool) {
	profile, found := configured[name]
	if !found {
		var model string
		name, model, _ = strings.Cut(name, ":")
		profile, found = configured[name]
		profile.Model = cmp.Or(model, profile.Model)
	}
	_, isInstalled := installed[name]
	switch {
	case len(profile.Command) > 0:
		if program := filepath.Base(profile.Command[0]); strings.TrimSuffix(program, filepath.Ext(program)) == claude.Program {
			profile.Kind = cmp.Or(profile.Kind, claude.Kind)
		}
	case profile.BaseURL != "":
		profile.Kind = cmp.Or(profile.Kind, api.Kind)
	case profile.Kind == claude.Kind:
		name = claude.Program
		fallthrough
	default:
		for _, candidate := range []config.Profile{installed[name], installed[name+"-"+acp.Kind]} {
			if len(profile.Command) == 0 && candidate.Kind == cmp.Or(profile.Kind, candidate.Kind) {
				profile.Kind, profile.Command = candidate.Kind, candidate.Command
			}
		}
	}
	profile.Kind = cmp.Or(profile.Kind, acp.Kind)
	return profile, found || isInstalled
}

// checkProfile says what an agent lacks, in words that follow its name.
func checkProfile(profile config.Profile) error {
	switch {
	case backends[profile.Kind] == nil:
		return fmt.Errorf("has kind %q; the kinds are %s", profile.Kind, strings.Join(slices.Sorted(maps.Keys(backends)), ", "))
	case profile.Kind == api.Kind:
		return api.Check(profile)
	case len(profile.Command) > 0:
		return nil
	case profile.Kind == claude.Kind:
		return errors.New("needs Claude Code; install it with `npm install -g @anthropic-ai/claude-code`, or give its path as the profile's command")
	}
	return errors.New("needs a command, such as [opencode, acp]")
}
