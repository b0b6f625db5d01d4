// Package config reads the user's and the project's settings. It never runs
// what they name, and never decides whether the project is trusted.
package config

import (
	"cmp"
	"maps"
	"slices"
)

// ProjectFile holds the project's settings.
const ProjectFile = ".lintel/config.yaml"

// Settings are the contents of one settings file. A zero field is one that it does not set.
type Settings struct {
	Base        string // the ref that changes are measured from
	Designs     string // the folder of designs
	Gate        Gate
	Agents      Agents
	Permissions Permissions
	Verify      string
	Prepare     string
}

// Gate holds the gate's settings.
type Gate struct {
	RequireDesign []string // folders under which a new module needs a design
}

// Agents says which agents there are and how far they may go.
type Agents struct {
	Default     string
	Profiles    map[string]Profile
	Roles       map[string]string // role to profile
	Parallel    int
	Limits      Limits
	SharedFiles []string // patterns of the files that every run may change
}

// Limits bound one run.
type Limits struct {
	Minutes  float64
	CostUSD  float64
	Attempts int
}

// Profile says how to reach one agent.
type Profile struct {
	Kind, Model        string
	Command            []string
	Env                map[string]string
	BaseURL, APIKeyEnv string
}

// Permissions are the rules for an agent's tool calls.
type Permissions struct {
	Mode             string
	Allow, Ask, Deny []string
}

// Config keeps the two files apart, because the project's commands need trust.
type Config struct{ User, Project Settings }

var defaultSharedFiles = []string{
	"**/go.mod", "**/go.sum", "**/go.work", "**/go.work.sum",
	"**/package.json", "**/package-lock.json", "**/pnpm-lock.yaml", "**/yarn.lock", "**/bun.lock",
	"**/pyproject.toml", "**/requirements*.txt", "**/poetry.lock", "**/uv.lock",
}

// Merged lays the project's settings over the user's and fills in the defaults.
// Permission rules add up, so that a project cannot drop what the user denies.
func (c Config) Merged() Settings {
	project, user := c.Project, c.User
	return Settings{
		Base:    cmp.Or(project.Base, user.Base),
		Designs: cmp.Or(project.Designs, user.Designs, "docs/designs"),
		Gate:    Gate{firstSet(project.Gate.RequireDesign, user.Gate.RequireDesign)},
		Agents:  mergeAgents(project.Agents, user.Agents),
		Permissions: Permissions{
			Mode:  cmp.Or(project.Permissions.Mode, user.Permissions.Mode, "default"),
			Allow: slices.Concat(user.Permissions.Allow, project.Permissions.Allow),
			Ask:   slices.Concat(user.Permissions.Ask, project.Permissions.Ask),
			Deny:  slices.Concat(user.Permissions.Deny, project.Permissions.Deny),
		},
		Verify:  cmp.Or(project.Verify, user.Verify),
		Prepare: cmp.Or(project.Prepare, user.Prepare),
	}
}

func mergeAgents(project, user Agents) Agents {
	return Agents{
		Default:  cmp.Or(project.Default, user.Default),
		Profiles: overlay(project.Profiles, user.Profiles),
		Roles:    overlay(project.Roles, user.Roles),
		Parallel: cmp.Or(project.Parallel, user.Parallel, 3),
		Limits: Limits{
			Minutes:  cmp.Or(project.Limits.Minutes, user.Limits.Minutes, 30),
			CostUSD:  cmp.Or(project.Limits.CostUSD, user.Limits.CostUSD, 5),
			Attempts: cmp.Or(project.Limits.Attempts, user.Limits.Attempts, 3),
		},
		SharedFiles: firstSet(project.SharedFiles, user.SharedFiles, defaultSharedFiles),
	}
}

// firstSet tells a list that is not set (nil) from one set to [].
func firstSet(lists ...[]string) []string {
	for _, list := range lists {
		if list != nil {
			return slices.Clone(list)
		}
	}
	return nil
}

func overlay[V any](over, under map[string]V) map[string]V {
	merged := map[string]V{}
	maps.Copy(merged, under)
	maps.Copy(merged, over)
	return merged
}
