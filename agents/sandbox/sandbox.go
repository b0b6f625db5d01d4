// Package sandbox confines a command with bubblewrap: the machine is read-only,
// the user's own folders are hidden but for toolchains, and little can be
// written. It never restricts the network, and never decides whether a command may run.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"lintel/internal/proc"
)

// Sandbox is a bubblewrap that is known to work.
type Sandbox struct {
	program    string
	goSettings func() goSettings
}

const probeLimit = 20 * time.Second

// isolation gives the command its own processes, and neither privileges nor the user's terminal.
var isolation = []string{
	"--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL", "--new-session", "--die-with-parent",
	"--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc",
}

// scratchMount is short, because a socket's path must be.
const scratchMount = "/run/scratch"

// Find returns the sandbox, or why there is none. A bubblewrap that cannot run counts as absent.
func Find(ctx context.Context) (*Sandbox, error) {
	if runtime.GOOS != "linux" {
		return nil, errors.New("bubblewrap exists only for Linux")
	}
	program, err := exec.LookPath("bwrap")
	if err != nil {
		return nil, errors.New("bubblewrap (bwrap) is not on PATH")
	}
	ctx, cancel := context.WithTimeout(ctx, probeLimit)
	defer cancel()
	var output proc.Tail
	trial := slices.Concat([]string{program}, isolation, []string{"--tmpfs", "/run", "--", "/bin/sh", "-c", ":"})
	if err := proc.Run(ctx, proc.Command{Args: trial, Dir: "/", Stderr: &output}); err != nil {
		return nil, fmt.Errorf("bubblewrap is installed but cannot run (%w): %s", err, strings.TrimSpace(output.String()))
	}
	return &Sandbox{program, sync.OnceValue(askGo)}, nil
}

// Spec says what a command may reach besides the system and the toolchains. Paths are absolute.
type Spec struct {
	Worktree string
	ReadOnly bool     // the worktree too
	Scratch  string   // becomes TMPDIR
	Cache    string   // for compilers and package managers
	Hidden   []string // besides the user's own folders; these cannot be written even in passing
	Readable []string
	Writable []string
	Programs []string // shown with the installations that they are part of
	Login    []string // an agent's, relative to the home folder
}

// Wrap returns the command that runs c inside the sandbox.
func (s *Sandbox) Wrap(c proc.Command, spec Spec) (proc.Command, error) {
	program, err := c.Args[0], errors.Join(os.MkdirAll(spec.Scratch, 0o700), os.MkdirAll(spec.Cache, 0o700))
	if err == nil && !strings.Contains(program, "/") {
		program, err = exec.LookPath(program)
	}
	if err != nil {
		return c, err
	}
	env := parseEnvironment(c.Env)
	l := layout{}
	l.hideUserFolders(env)
	for _, dir := range spec.Hidden {
		l.add(dir, sealed)
	}
	if l.add(spec.Worktree, frozen); !spec.ReadOnly {
		l.add(spec.Worktree, writable)
	}
	for _, path := range append([]string{spec.Cache}, spec.Writable...) {
		l.add(path, writable)
	}
	if err := l.showLogin(env, spec.Login); err != nil {
		return c, err
	}
	l.showToolchains(env)
	for _, path := range append([]string{s.goSettings().GOROOT, s.goSettings().GOMODCACHE}, spec.Readable...) {
		l.add(path, readable)
	}
	for _, path := range append([]string{program}, spec.Programs...) {
		l.showProgram(path)
	}

	c.Env = slices.Concat(c.Env, ownCaches(spec.Cache, s.goSettings()), []string{"TMPDIR=" + scratchMount})
	c.Args = slices.Concat([]string{s.program}, isolation, l.arguments(),
		[]string{"--bind", spec.Scratch, scratchMount, "--dir", c.Dir, "--chdir", c.Dir, "--", program}, c.Args[1:])
	return c, nil
}

// environment is a command's variables.
type environment map[string]string

func parseEnvironment(variables []string) environment {
	env := environment{}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		env[name] = value
	}
	return env
}

// movedBy names the variables that move a folder from its usual place in the home folder.
var movedBy = map[string]string{
	".config": "XDG_CONFIG_HOME", ".cache": "XDG_CACHE_HOME", ".local/share": "XDG_DATA_HOME", ".local/state": "XDG_STATE_HOME",
	".claude": "CLAUDE_CONFIG_DIR", ".codex": "CODEX_HOME", ".cargo": "CARGO_HOME", ".gemini": "GEMINI_CLI_HOME",
}

// home returns where a path that is usually in the home folder is.
func (env environment) home(path string) string {
	for usual, variable := range movedBy {
		if rest, found := strings.CutPrefix(path+"/", usual+"/"); found && filepath.IsAbs(env[variable]) {
			if usual == ".gemini" { // its variable names the folder above
				rest = path
			}
			return filepath.Join(env[variable], rest)
		}
	}
	return filepath.Join(env["HOME"], path)
}
