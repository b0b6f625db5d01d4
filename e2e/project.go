//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lintel/internal/git/gittest"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/require"
)

// Project is a git repository and the fresh home of the user who works on it.
type Project struct {
	Dir, Home string
	Env       []string // the whole environment of every command; lintel is on its PATH, and no agent is

	t *testing.T
}

// NewProject makes a repository with no commit that holds the files of a txtar archive.
func NewProject(t *testing.T, archive string) *Project {
	t.Helper()
	p := &Project{Dir: t.TempDir(), Home: t.TempDir(), t: t}
	p.Env = []string{
		"PATH=" + os.Getenv(binVariable), "HOME=" + p.Home, "TMPDIR=" + t.TempDir(), "LANG=C.UTF-8",
		"GIT_CONFIG_NOSYSTEM=1", "GOTOOLCHAIN=local", "GOPROXY=off",
	}
	p.WriteHome(".gitconfig", "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n"+gittest.Settings)
	p.Add(archive)
	p.Must("git", "init", "--quiet")
	return p
}

// Add writes the files of a txtar archive into the project.
func (p *Project) Add(archive string) {
	for _, file := range txtar.Parse([]byte(archive)).Files {
		p.write(filepath.Join(p.Dir, file.Name), string(file.Data))
	}
}

// WriteHome writes a file under the user's home.
func (p *Project) WriteHome(name, text string) { p.write(filepath.Join(p.Home, name), text) }

func (p *Project) write(path, text string) {
	require.NoError(p.t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(p.t, os.WriteFile(path, []byte(text), 0o644))
}

// Read returns a project file's text.
func (p *Project) Read(name string) string {
	p.t.Helper()
	text, err := os.ReadFile(filepath.Join(p.Dir, name))
	require.NoError(p.t, err)
	return string(text)
}

// Commit commits every file.
func (p *Project) Commit() {
	p.Must("git", "add", "--all")
	p.Must("git", "commit", "--quiet", "--message", "Work")
}

// UseAgent writes the user's settings: the agent, then any further YAML at the top level.
func (p *Project) UseAgent(agent Agent, moreSettings string) {
	profile, err := json.Marshal(agent)
	require.NoError(p.t, err)
	p.WriteHome(".config/lintel/config.yaml", "agents:\n  profiles:\n    "+agent.Name+": "+string(profile)+"\n"+moreSettings)
}

// Command returns a command that runs in the project, as its user.
func (p *Project) Command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.t.Context(), program, args...)
	cmd.Dir, cmd.Env = p.Dir, p.Env
	return cmd
}

// Result is how a command ended.
type Result struct {
	Stdout, Stderr string
	Code           int
}

// Run runs a command to its end.
func (p *Project) Run(program string, args ...string) Result {
	p.t.Helper()
	var stdout, stderr strings.Builder
	cmd := p.Command(program, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	var exit *exec.ExitError
	if err := cmd.Run(); !errors.As(err, &exit) {
		require.NoError(p.t, err)
	}
	p.t.Logf("$ %s %s\n%s%s", program, strings.Join(args, " "), &stderr, &stdout)
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Must runs a command that has to succeed, and returns its standard output.
func (p *Project) Must(program string, args ...string) string {
	p.t.Helper()
	result := p.Run(program, args...)
	require.Zero(p.t, result.Code, "exit code of %s %q", program, args)
	return result.Stdout
}
