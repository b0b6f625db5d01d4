// Package config reads the user's and the project's settings. It never runs
// what they name, and never decides whether the project is trusted.
package config

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// ProjectFile holds the project's settings.
const ProjectFile = ".lintel/config.yaml"

// Settings are the contents of one settings file. A zero field is one that it does not set.
type Settings struct {
	Base        string // the ref that changes are measured from
	Designs     string // the folder of designs
	Gate        Gate
	Sync        Sync
	Audit       Audit
	Services    Services
	Agents      Agents
	Autopilot   Autopilot
	Permissions Permissions
	Sandbox     Sandbox
	Verify      string
	Prepare     string
	Executor    string // where verify runs
	Executors   map[string]Executor
	Gateway     Gateway
}

// Gate holds the gate's settings.
type Gate struct {
	RequireDesign []string // folders under which a new module needs a design
	Mode          string   // Precise or Explore
	Require       Require
}

// The gate's modes.
const (
	Precise = "precise" // a design needs its three sections
	Explore = "explore" // a title and three points will do
)

// Require lists, for each design of the whole project, the paths whose code may not change without it.
type Require struct{ Architecture, Data, API []string }

// Sync says when the project graph is brought up to date.
type Sync struct {
	OnSave bool

	onSaveSet bool // tells false from absent
}

// Audit adapts the audit to a project.
type Audit struct {
	Docs       string // the folder of documents
	Claims     []Claim
	Consistent []string // regular expressions with one group: a number on which the documents must agree
	Ignore     []string // patterns of files
}

// Claim is a number stated in the README, and how to count the real one.
type Claim struct {
	Pattern string // a regular expression with one group: the number
	Count   string // a pattern of files
	Lines   string // if set, a regular expression: the lines that match it are counted, not the files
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
	Login              []string // further paths under HOME that the agent needs in a sandbox
	Unconfined         bool     // consent to run a command agent with no sandbox
	ContextTokens      int      // the model's window, for the built-in loop
	TokenBudget        int      // what one session of the built-in loop may read and write
}

// Permissions are the rules for an agent's tool calls.
type Permissions struct {
	Mode             string
	Allow, Ask, Deny []string
}

// Sandbox says how agents and their commands are confined.
type Sandbox struct {
	Mode    string   // auto, if empty; required; or off
	Read    []string // further paths that they may read
	KeepEnv []string // variables that verify and prepare get, although they look like secrets
}

// Config keeps the two files apart, because the project's commands need trust.
type Config struct{ User, Project Settings }

var defaultSharedFiles = []string{
	"**/go.mod", "**/go.sum", "**/go.work", "**/go.work.sum",
	"**/package.json", "**/package-lock.json", "**/pnpm-lock.yaml", "**/yarn.lock", "**/bun.lock",
	"**/Cargo.toml", "**/Cargo.lock",
	"**/pom.xml", "**/build.gradle", "**/build.gradle.kts", "**/settings.gradle", "**/settings.gradle.kts", "**/libs.versions.toml",
	"**/pyproject.toml", "**/requirements*.txt", "**/poetry.lock", "**/uv.lock",
	"**/CMakeLists.txt", "**/meson.build", "**/Makefile.am", "**/conanfile.txt", "**/vcpkg.json",
}

// Merged lays the project's settings over the user's and fills in the defaults.
// Permission rules add up, so that a project cannot drop what the user denies.
func (c Config) Merged() Settings {
	project, user := c.Project, c.User
	return Settings{
		Base:    cmp.Or(project.Base, user.Base),
		Designs: cmp.Or(project.Designs, user.Designs, "docs/designs"),
		Gate:    mergeGate(project.Gate, user.Gate),
		Sync:    Sync{OnSave: cmp.Or(project.Sync, user.Sync).OnSave},
		Audit: Audit{
			Docs:       cmp.Or(project.Audit.Docs, user.Audit.Docs, "docs"),
			Claims:     firstSet(project.Audit.Claims, user.Audit.Claims),
			Consistent: firstSet(project.Audit.Consistent, user.Audit.Consistent),
			Ignore:     firstSet(project.Audit.Ignore, user.Audit.Ignore),
		},
		Services:  project.Services,
		Agents:    mergeAgents(project.Agents, user.Agents),
		Autopilot: mergeAutopilot(project.Autopilot, user.Autopilot),
		Permissions: Permissions{
			Mode:  cmp.Or(project.Permissions.Mode, user.Permissions.Mode, "default"),
			Allow: slices.Concat(user.Permissions.Allow, project.Permissions.Allow),
			Ask:   slices.Concat(user.Permissions.Ask, project.Permissions.Ask),
			Deny:  slices.Concat(user.Permissions.Deny, project.Permissions.Deny),
		},
		Sandbox: Sandbox{
			Mode:    cmp.Or(project.Sandbox.Mode, user.Sandbox.Mode),
			Read:    slices.Concat(user.Sandbox.Read, project.Sandbox.Read),
			KeepEnv: slices.Concat(user.Sandbox.KeepEnv, project.Sandbox.KeepEnv),
		},
		Verify:  cmp.Or(project.Verify, user.Verify),
		Prepare: cmp.Or(project.Prepare, user.Prepare),

		Executor:  cmp.Or(project.Executor, user.Executor),
		Executors: overlay(project.Executors, user.Executors),
		Gateway:   user.Gateway,
	}
}

func mergeGate(project, user Gate) Gate {
	return Gate{
		RequireDesign: firstSet(project.RequireDesign, user.RequireDesign),
		Mode:          cmp.Or(project.Mode, user.Mode, Precise),
		Require: Require{
			Architecture: firstSet(project.Require.Architecture, user.Require.Architecture),
			Data:         firstSet(project.Require.Data, user.Require.Data),
			API:          firstSet(project.Require.API, user.Require.API),
		},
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
func firstSet[T any](lists ...[]T) []T {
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

// Duration converts a setting's amount of a unit. One that is meant as no limit does not overflow.
func Duration(amount float64, unit time.Duration) time.Duration {
	const century = 100 * 365 * 24 * time.Hour
	return time.Duration(min(amount*float64(unit), float64(century)))
}
