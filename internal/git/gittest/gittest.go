// Package gittest makes repositories for tests. [New] never lets a test see the user's home folder or git settings.
package gittest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/require"

	"lintel/internal/git"
)

// Shell runs a script, which must succeed, in dir and the test's own environment. It returns all that was printed.
func Shell(t testing.TB, dir, script string) string {
	t.Helper()
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	return string(out)
}

// Repo is a working tree that ends with its test.
type Repo struct {
	Dir string
	t   testing.TB
}

// Settings are git's for a test's user. Recent versions tidy a repository in the
// background after a commit, which would race with whatever the test does next.
const Settings = "[maintenance]\n\tauto = false\n[gc]\n\tauto = 0\n"

// Isolate gives the test a home folder of its own. It also hides what would tie the test
// to where it was started: a git hook, an agent's run, or a repository around the temporary folder.
func Isolate(t testing.TB) {
	t.Helper()
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "GIT_") && name != "GIT_EXEC_PATH" || strings.HasPrefix(name, "LINTEL_") {
			t.Setenv(name, "") // so that it is restored
			require.NoError(t, os.Unsetenv(name))
		}
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(filepath.Dir(home)))
	for _, kind := range []string{"CONFIG", "STATE", "CACHE"} {
		t.Setenv("XDG_"+kind+"_HOME", filepath.Join(home, strings.ToLower(kind)))
	}
	require.NoError(t, os.WriteFile(filepath.Join(home, ".gitconfig"), []byte(Settings), 0o600))
}

// New isolates the test, and gives it a repository on main with an archive's files, not yet committed.
func New(t testing.TB, archive string) *Repo {
	t.Helper()
	Isolate(t)
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	r := &Repo{dir, t}
	r.Git("init", "--quiet", "--initial-branch", "main")
	for _, file := range txtar.Parse([]byte(archive)).Files {
		r.Write(map[string][]byte{file.Name: append([]byte{}, file.Data...)})
	}
	return r
}

// In returns the working tree in one of r's folders.
func (r *Repo) In(folder string) *Repo { return &Repo{filepath.Join(r.Dir, folder), r.t} }

// Write saves files, where nil deletes one.
func (r *Repo) Write(files map[string][]byte) {
	r.t.Helper()
	for name, text := range files {
		path := filepath.Join(r.Dir, name)
		if text == nil {
			require.NoError(r.t, os.RemoveAll(path))
			continue
		}
		require.NoError(r.t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(r.t, os.WriteFile(path, text, 0o644))
	}
}

// Git runs a command that must succeed, and returns its output.
func (r *Repo) Git(args ...string) string {
	r.t.Helper()
	cmd := exec.Command("git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
	cmd.Dir = r.Dir
	out, err := cmd.CombinedOutput()
	require.NoError(r.t, err, "%s", out)
	return strings.TrimSpace(string(out))
}

// Commit commits everything.
func (r *Repo) Commit() {
	r.t.Helper()
	r.Git("add", "--all")
	r.Git("commit", "--quiet", "--allow-empty", "--message", "Change")
}

// Open opens the repository as Lintel does.
func (r *Repo) Open() *git.Repo {
	r.t.Helper()
	repo, err := git.Open(r.t.Context(), r.Dir)
	require.NoError(r.t, err)
	return repo
}
