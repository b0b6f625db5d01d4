package guard

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"

	"lintel/agents/backend"
	"lintel/agents/executor"
	"lintel/agents/gateway"
	"lintel/agents/provision"
	"lintel/agents/sandbox"
	"lintel/internal/inrun"
	"lintel/internal/lazy"
	"lintel/internal/proc"
)

// redirectsGit matches the variables that would aim git, in the worktree, at the user's checkout.
var redirectsGit = lazy.Compile(`^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX)=`)

// Cell is the guard of one worktree. Its own folders are beside the worktree.
type Cell struct {
	guard *Guard
	run   string
	spec  sandbox.Spec
	env   []string
}

// Enter returns the cell for a run's worktree, which need not exist yet. The caller must Close it.
func (g *Guard) Enter(run, worktree string) (*Cell, error) {
	spec, err := g.spec()
	spec.Worktree, spec.Scratch = worktree, worktree+".scratch"
	env := slices.DeleteFunc(gateway.WithoutSecrets(os.Environ(), g.gateway), redirectsGit.MatchString)
	return &Cell{g, run, spec, append(env, inrun.Variable+"="+run)}, err
}

func (c *Cell) hooks() string { return c.spec.Worktree + ".hooks" }

// Provide readies a fresh worktree to run code: it gets the checkout's dependencies, and the environment is aimed at it.
func (c *Cell) Provide(ctx context.Context, progress func(format string, args ...any)) error {
	dependencies, err := provision.Find(ctx, c.guard.repo)
	if err != nil {
		return err
	}
	if missing := dependencies.Missing(c.spec.Worktree); len(missing) > 0 {
		progress("Copying %s", strings.Join(missing, ", "))
	}
	if err := dependencies.Provide(ctx, c.spec.Worktree, c.spec.Scratch); err != nil {
		return err
	}
	c.spec.Readable = slices.Concat(c.spec.Readable, dependencies.Interpreters(), []string{c.hooks()})
	c.env, err = dependencies.Environment(c.env, c.spec.Worktree, c.hooks())
	return err
}

// Confine fills in how a backend starts its processes. If it is given servers, they may write to serverFolder.
func (c *Cell) Confine(opts *backend.Options, readOnly bool, serverFolder string) {
	spec := c.spec
	spec.ReadOnly, spec.Programs = readOnly, slices.Clone(opts.Profile.Command)
	for _, server := range opts.Servers {
		spec.Programs, spec.Writable = append(spec.Programs, server.Command[0]), []string{serverFolder}
	}
	opts.Env, opts.KeepEnv, opts.Sandboxed = c.env, c.guard.settings.KeepEnv, c.guard.sandbox != nil
	opts.Launch = func(l backend.Launch) (proc.Command, error) {
		spec := spec
		spec.Login = l.Login
		return c.wrap(l.Command, spec)
	}
}

// Shell runs a configured command in the worktree. It may run an agent's code, so it gets no keys and no login.
func (c *Cell) Shell(ctx context.Context, script string, output io.Writer) error {
	masked := c.guard.Secrets.Writer(output)
	defer func() { _ = masked.Close() }() // losing the end of a log changes no result
	command, err := c.wrap(proc.Command{
		Args: []string{"sh", "-c", script}, Dir: c.spec.Worktree,
		Env: c.guard.Secrets.Scrub(c.env, c.guard.settings.KeepEnv), Stdout: masked, Stderr: masked,
	}, c.spec)
	if err != nil {
		return err
	}
	return proc.Run(ctx, command)
}

// Send is Shell for an executor that is not local, on a copy of the worktree's files.
func (c *Cell) Send(ctx context.Context, place executor.Executor, files, commands []string, output io.Writer) error {
	masked := c.guard.Secrets.Writer(output)
	defer func() { _ = masked.Close() }() // losing the end of a log changes no result
	return place.Run(ctx, executor.Work{Dir: c.spec.Worktree, Files: files, Commands: commands, Run: c.run, Env: c.guard.ClientEnv(), Output: masked})
}

// ClientEnv is the environment of ssh or docker. Unlike a cell's, it is not aimed at a worktree, whose programs an agent could replace.
func (g *Guard) ClientEnv() []string { return g.Secrets.Scrub(os.Environ(), g.settings.KeepEnv) }

func (c *Cell) wrap(command proc.Command, spec sandbox.Spec) (proc.Command, error) {
	if c.guard.sandbox == nil {
		return command, nil
	}
	return c.guard.sandbox.Wrap(command, spec)
}

// Close removes the cell's folders. What resists goes when the run is discarded.
func (c *Cell) Close() {
	_ = os.RemoveAll(c.spec.Scratch)
	_ = os.RemoveAll(c.hooks())
}
