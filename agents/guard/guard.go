// Package guard joins a project's permissions, trust, sandbox, secrets and
// dependencies, and applies them to all that is started in a worktree. It never
// asks a question, and never judges an agent's work.
package guard

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lintel/agents/permissions"
	"lintel/agents/sandbox"
	"lintel/agents/secrets"
	"lintel/agents/trust"
	"lintel/internal/config"
	"lintel/internal/confined"
	"lintel/internal/git"
	"lintel/internal/userdirs"
)

// Guard is what holds for every run in one project. It is safe for concurrent use.
type Guard struct {
	Sources     []permissions.Source
	Permissions config.Permissions
	Secrets     *secrets.Set
	// NoSandbox says why there is no sandbox. It is nil if there is one.
	NoSandbox error

	repo     *git.Repo
	settings config.Sandbox
	sandbox  *sandbox.Sandbox
	gateway  config.Gateway
	executor string
}

// Open reads the rules and looks for a sandbox. It runs nothing from the repository.
func Open(ctx context.Context, repo *git.Repo, settings config.Config) (*Guard, error) {
	sources, err := permissions.Sources(settings, confined.FS(repo.Root))
	if err != nil {
		return nil, err
	}
	merged := settings.Merged()
	g := &Guard{
		Sources: sources, Permissions: permissions.Merge(sources), Secrets: secrets.Of(merged),
		NoSandbox: errors.New("sandbox.mode is off"), repo: repo, settings: merged.Sandbox, gateway: merged.Gateway, executor: merged.Executor,
	}
	if g.settings.Mode != "off" {
		g.sandbox, g.NoSandbox = sandbox.Find(ctx)
	}
	return g, nil
}

// Load is Open for a caller that has not read the settings. Any mistake in them is an error.
func Load(ctx context.Context, repo *git.Repo) (*Guard, error) {
	settings, err := config.LoadSound(repo.Root)
	if err != nil {
		return nil, err
	}
	return Open(ctx, repo, settings)
}

// Warning goes with every request for trust.
func (g *Guard) Warning() string {
	var elsewhere string
	if g.executor != "" && g.executor != config.Local {
		elsewhere = fmt.Sprintf(" The project's files would be sent to the executor %q, where prepare and verify run outside any sandbox of Lintel's.", g.executor)
	}
	if g.NoSandbox != nil {
		return fmt.Sprintf("There is no sandbox: %v. These commands would run as you, and may run any code in the repository.", g.NoSandbox) + elsewhere
	}
	return "These commands would run in a sandbox, with the network, and may run any code in the repository." + elsewhere
}

// Needs returns a job's own items, and those of the permissions that every job uses.
func (g *Guard) Needs(items []trust.Item) []trust.Item {
	return slices.Concat(items, trust.ForPermissions(g.Sources))
}

// Admit refuses a job that needs what is not trusted, with a *trust.Error, or a sandbox that is not there.
func (g *Guard) Admit(items []trust.Item) error {
	pending, err := trust.Pending(g.repo.Root, g.Needs(items))
	switch {
	case err != nil:
		return err
	case len(pending) > 0:
		return &trust.Error{Pending: pending, Warning: g.Warning()}
	case g.settings.Mode == "required" && g.NoSandbox != nil:
		return fmt.Errorf("sandbox.mode is required, and %w", g.NoSandbox)
	}
	return nil
}

// spec is the part of the sandbox that all the project's worktrees share.
func (g *Guard) spec() (sandbox.Spec, error) {
	cache, err := userdirs.Cache()
	spec := sandbox.Spec{
		Cache:    filepath.Join(cache, "sandbox", fmt.Sprintf("%.8x", sha256.Sum256([]byte(g.repo.Root)))),
		Readable: objectStores(filepath.Join(g.repo.CommonDir, "objects"), 0),
	}
	if !git.IsHome(g.repo.Root) { // which is hidden anyway, and where agents must be able to write
		spec.Hidden = []string{g.repo.Root, g.repo.CommonDir}
	}
	for _, folder := range g.gateway.Folders() {
		_ = os.MkdirAll(folder, 0o700) // one that appeared later would not be hidden
		spec.Hidden = append(spec.Hidden, folder)
	}
	home, _ := os.UserHomeDir() // without one, nothing under it is there to show
	for _, path := range g.settings.Read {
		if rest, inHome := strings.CutPrefix(path, "~/"); inHome {
			path = filepath.Join(home, rest)
		} else if !filepath.IsAbs(path) {
			path = filepath.Join(g.repo.Root, path)
		}
		spec.Readable = append(spec.Readable, path)
	}
	return spec, err
}

// maxAlternates is as deep as git follows them.
const maxAlternates = 5

// objectStores lists the folders from which a worktree's git reads objects.
func objectStores(store string, depth int) []string {
	stores := []string{store}
	alternates, _ := os.ReadFile(filepath.Join(store, "info", "alternates")) // most repositories have none
	for line := range strings.Lines(string(alternates)) {
		if line = strings.TrimSpace(line); !filepath.IsAbs(line) {
			line = filepath.Join(store, line)
		}
		if _, err := os.Stat(filepath.Join(line, "pack")); err == nil && depth < maxAlternates {
			stores = append(stores, objectStores(line, depth+1)...)
		}
	}
	return stores
}
