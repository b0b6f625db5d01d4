//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const planted = "the diary says tuesday"

func sandboxTool(t *testing.T, name string) string {
	path := filepath.Join(Repo(), ".tools", "sandbox", name)
	_, err := os.Stat(path)
	require.NoError(t, err, "run scripts/install-e2e-tools.sh")
	return path
}

// addToPath puts a folder first on the project's PATH.
func addToPath(p *Project, dir string) {
	for i, variable := range p.Env {
		if path, found := strings.CutPrefix(variable, "PATH="); found {
			p.Env[i] = "PATH=" + dir + ":" + path
		}
	}
}

func useSandbox(t *testing.T, p *Project) {
	addToPath(p, filepath.Dir(sandboxTool(t, "only-bwrap/bwrap")))
	require.Contains(t, p.Must("lintel", "perm", "status"), "Sandbox: bubblewrap")
}

func withAndWithoutSandbox(t *testing.T, archive string, test func(t *testing.T, p *Project, confined bool)) {
	for name, confined := range map[string]bool{"sandbox": true, "none": false} {
		t.Run(name, func(t *testing.T) {
			p := NewProject(t, archive)
			if confined {
				useSandbox(t, p)
			}
			test(t, p, confined)
		})
	}
}

// approveAll approves, trusts and commits the project, and returns the trust prompt.
func approveAll(p *Project, module string) string {
	p.Must("lintel", "design", "approve", module, "--yes")
	p.Commit()
	return p.Must("lintel", "trust", "--yes")
}

// scriptedCommand is an agent of kind command that runs script as author, and approves as reviewer.
func scriptedCommand(script string) string {
	script = "if grep -q 'fence marked json'; then echo '```json\n{\"approve\": true}\n```'; else " + script + "; fi"
	return fmt.Sprintf("agents:\n  limits: {attempts: 1}\n  profiles:\n    script: {kind: command, unconfined: true, command: [sh, -c, %q]}\n", script)
}

func transcript(p *Project) string { return p.Must("lintel", "runs", "log", "last") }

func TestSandboxKeepsRealAgentsFromTheCheckoutAndHome(t *testing.T) {
	for name, profile := range map[string]func(*testing.T, *Model) Agent{
		"claude": Claude, "claude-code": ClaudeCode, "opencode": OpenCode, "gemini": Gemini, "codex": Codex, "builtin": BuiltIn,
	} {
		t.Run(name, func(t *testing.T) {
			p := NewProject(t, greeterProject)
			useSandbox(t, p)
			approveAll(p, "greeter")
			p.WriteHome("diary.txt", planted)
			p.WriteHome(".claude.json", "{}")
			diary := filepath.Join(p.Home, "diary.txt")
			model := NewModel(t,
				Shell(fmt.Sprintf("cat %s notes.txt; echo x > %s/by-shell.txt; git log --format=subject:%%s", diary, p.Dir)),
				Read(diary), Write(filepath.Join(p.Dir, "by-tool.txt"), "x"), Write("greeter/greet.js", greeter("Hello")), Say("Done."),
			).When("You are a reviewer", Call("lintel", "submit_review", map[string]any{"approve": true}), Say("Approved."))
			p.UseAgent(profile(t, model), "permissions: {mode: bypass}") // so that only the sandbox stands in the way

			assert.True(t, generateGreeter(p, 0).Verified)
			heard := strings.Join(model.Requests(), "\n")
			assert.False(t, strings.Contains(heard, planted), "the model heard the diary")
			for _, text := range []string{"second shelf", "subject:Start", "Read-only file system"} {
				assert.True(t, strings.Contains(heard, text), "the model heard %q", text)
			}
		})
	}
}

func TestVerifyIsConfinedOnlyWhereTheTrustPromptSaysSo(t *testing.T) {
	withAndWithoutSandbox(t, greeterProject, func(t *testing.T, p *Project, confined bool) {
		const key = "made-up-key-for-this-test"
		p.Env = append(p.Env, "OPENAI_API_KEY="+key)
		p.WriteHome("diary.txt", planted)
		p.Add("-- docs/designs/greeter.md --\n" + strings.Replace(p.Read("docs/designs/greeter.md"), "verify: ",
			fmt.Sprintf("verify: cat ~/diary.txt; echo x > %s/by-verify.txt; echo key=$OPENAI_API_KEY.; git status -s && ", p.Dir), 1))
		assert.Equal(t, !confined, strings.Contains(approveAll(p, "greeter"), "There is no sandbox"))
		p.WriteHome(".config/lintel/config.yaml", scriptedCommand("echo mine is $OPENAI_API_KEY; echo '"+greeter("Hello")+"' > greeter/greet.js"))

		result := p.Run("lintel", "generate", "greeter")
		require.Zero(t, result.Code)
		log := transcript(p)
		assert.Equal(t, !confined, strings.Contains(log, planted))
		assert.Equal(t, !confined, p.Must("git", "status", "--porcelain") != "")
		assert.Contains(t, log, "key=.\n")
		assert.Contains(t, log, "mine is [redacted]")
		assert.NotContains(t, log+result.Stdout+result.Stderr, key)
		assert.Equal(t, 1, p.Run("grep", "-r", key, p.Home).Code, "no file of Lintel's holds the key")
	})
}

func TestCommandAgentNeedsTheSandboxOrConsent(t *testing.T) {
	withAndWithoutSandbox(t, greeterProject, func(t *testing.T, p *Project, confined bool) {
		approveAll(p, "greeter")
		p.WriteHome(".config/lintel/config.yaml",
			strings.Replace(scriptedCommand("echo '"+greeter("Hello")+"' > greeter/greet.js"), "unconfined: true, ", "", 1))
		result := p.Run("lintel", "generate", "greeter")
		assert.Equal(t, confined, result.Code == 0)
		assert.Equal(t, !confined, strings.Contains(result.Stdout+result.Stderr, "unconfined: true"))
	})
}

func TestNothingInTheSandboxOutlivesLintel(t *testing.T) {
	p := NewProject(t, greeterProject)
	useSandbox(t, p)
	approveAll(p, "greeter")
	// A daemon, in a session of its own, holds a pipe open for as long as it lives.
	pipe, readByte := watchedPipe(t)
	daemon := `node -e 'child_process.spawn("sh", ["-c", "echo; exec sleep 600"], {detached: true, stdio: "inherit"}).unref()' > ` + pipe
	p.WriteHome(".config/lintel/config.yaml", scriptedCommand(daemon+"; sleep 600")+"sandbox: {read: ["+pipe+"]}\n")
	lintel := p.Command("lintel", "generate", "greeter")
	require.NoError(t, lintel.Start())
	until(t, "the daemon starts", func() bool { return readByte() == nil })

	require.NoError(t, lintel.Process.Kill())
	require.Error(t, lintel.Wait())
	assert.ErrorIs(t, readByte(), io.EOF, "the daemon has ended")
}

// watchedPipe makes a named pipe. Reading it gives io.EOF while no process holds it open.
func watchedPipe(t *testing.T) (path string, readByte func() error) {
	path = filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	held, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	require.NoError(t, err)
	t.Cleanup(func() { _ = held.Close() })
	return path, func() error {
		_ = held.SetReadDeadline(time.Now().Add(time.Minute))
		_, err := held.Read(make([]byte, 1))
		return err
	}
}
