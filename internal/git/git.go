// Package git is the only way Lintel reaches git. Every call has hooks,
// monitors, external diffs and fetching switched off. Reading a repository
// never runs a filter either, and never writes to it.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"lintel/internal/lazy"
	"lintel/internal/paths"
)

// Repo is one working tree.
type Repo struct {
	Root      string // absolute, with links resolved
	GitDir    string // holds this working tree's HEAD; empty outside git
	CommonDir string // holds the refs and objects that all working trees share
	Outside   string // why the folder is not treated as a repository, if it is not
}

// Open finds the working tree that holds dir. A folder outside git opens too,
// as its own root, with Outside set.
func Open(ctx context.Context, dir string) (*Repo, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", dir)
	}
	repo := &Repo{Root: dir}
	out, err := repo.Run(ctx, "rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir")
	var refusal *Error
	if errors.As(err, &refusal) {
		repo.Outside, _, _ = strings.Cut(strings.TrimPrefix(refusal.Stderr, "fatal: "), "\n")
		return repo, nil
	}
	if err != nil {
		return nil, err
	}
	paths := strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
	if len(paths) != 3 {
		return nil, fmt.Errorf("cannot read git's description of %s (git 2.31 or later is needed)", dir)
	}
	found := &Repo{Root: filepath.Clean(paths[0]), GitDir: filepath.Clean(paths[1]), CommonDir: filepath.Clean(paths[2])}
	if found.Root != dir && !found.encloses(ctx, dir) {
		repo.Outside = "the repository around it is not this project's"
		return repo, nil
	}
	return found, nil
}

// encloses reports whether dir is a folder of this project. The setting core.worktree
// can name any folder as the root, and a home folder under git is dotfiles, not a project.
func (r *Repo) encloses(ctx context.Context, dir string) bool {
	if !paths.Inside(dir, r.Root) || IsHome(r.Root) {
		return false
	}
	if r.GitDir == filepath.Join(r.Root, ".git") {
		return true
	}
	fromRoot, err := Open(ctx, r.Root)
	return err == nil && fromRoot.GitDir == r.GitDir
}

// IsHome reports whether dir is the user's home folder.
func IsHome(dir string) bool {
	home, err := os.UserHomeDir()
	if err == nil {
		home, err = filepath.EvalSymlinks(home)
	}
	return err == nil && home == dir
}

// Error is a git command that ran and failed.
type Error struct {
	Command  string
	ExitCode int
	Stderr   string
}

// Error keeps to the start and the end of a long complaint, which may have a line for every file.
func (e *Error) Error() string {
	const kept = 3
	lines := strings.Split(e.Stderr, "\n")
	if more := len(lines) - 2*kept; more > 1 {
		lines = slices.Replace(lines, kept, kept+more, fmt.Sprintf("and %d more lines", more))
	}
	if unexplainedWrite.MatchString(e.Stderr) {
		lines = append(lines, "there may be no space left on the disk")
	}
	return fmt.Sprintf("git %s: %s", e.Command, strings.Join(lines, "\n"))
}

// unexplainedWrite matches the failures for which git does not pass on the system's reason.
var unexplainedWrite = lazy.Compile(`unable to write (file|new.index)|failed to write new|couldn't write`)

// Call is a git command with more than arguments.
type Call struct {
	Args  []string
	Stdin []byte
	Env   []string // added to the environment, as NAME=value
}

// Run runs git in the root and returns its standard output.
func (r *Repo) Run(ctx context.Context, args ...string) ([]byte, error) {
	return r.Do(ctx, Call{Args: args})
}

var inertOptions = []string{
	"--no-pager", "--no-optional-locks", "--literal-pathspecs",
	"-c", "core.fsmonitor=false", "-c", "core.hooksPath=" + os.DevNull, "-c", "diff.external=",
	"-c", "gc.auto=0", "-c", "maintenance.auto=false",
}

// Do runs call in the root and returns its standard output, also when it fails.
func (r *Repo) Do(ctx context.Context, call Call) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", slices.Concat(inertOptions, call.Args)...)
	cmd.Dir = r.Root
	cmd.Env = slices.Concat(
		slices.DeleteFunc(os.Environ(), redirectsGit),
		[]string{"LC_ALL=C", "GIT_TERMINAL_PROMPT=0", "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none"},
		call.Env,
	)
	if call.Stdin != nil {
		cmd.Stdin = bytes.NewReader(call.Stdin)
	}
	out, err := cmd.Output()
	var exit *exec.ExitError
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.As(err, &exit):
		return out, &Error{call.Args[0], exit.ExitCode(), strings.TrimSpace(string(exit.Stderr))}
	}
	return out, err
}

// redirectsGit spots the variables that git sets for a hook, which would aim
// our commands at another working tree or index.
func redirectsGit(variable string) bool {
	name, _, _ := strings.Cut(variable, "=")
	switch name {
	case "GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_EXTERNAL_DIFF",
		"GIT_GLOB_PATHSPECS", "GIT_NOGLOB_PATHSPECS", "GIT_ICASE_PATHSPECS":
		return true
	}
	return false
}

// records splits output that was asked for with -z.
func records(out []byte) []string {
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == 0 })
}

// saidNo reports whether err is git's exit code 1, its quiet "there is none".
func saidNo(err error) bool {
	var failure *Error
	return errors.As(err, &failure) && failure.ExitCode == 1
}
