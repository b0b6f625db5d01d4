package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/rogpeppe/go-internal/txtar"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"lintel/internal/git/gittest"
	"lintel/lsp/client"
)

// stranger is a repository from someone else, beside a folder and a server that Lintel must not reach.
//
// Its archive has files under project/ and outside/, and one named git-config that is added after the first
// commit. A file that holds "-> TARGET" is a link. OUTSIDE and SERVER stand for the folder and the address.
type stranger struct {
	t        *testing.T
	dir      string
	env      []string
	files    []string // the project's plain ones
	watch    int      // inotify, on every folder outside
	requests atomic.Int32
}

func newStranger(t *testing.T, archives ...string) *stranger {
	top, bin, home := t.TempDir(), t.TempDir(), t.TempDir()
	s := &stranger{t: t, dir: filepath.Join(top, "project"), env: []string{
		"PATH=" + bin, "HOME=" + home, "GIT_CONFIG_NOSYSTEM=1", "MODEL_KEY=a-key-that-stays-here", "GORACE=" + os.Getenv("GORACE"),
		"GIT_AUTHOR_NAME=Test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=Test", "GIT_COMMITTER_EMAIL=test@example.com",
	}}
	require.NoError(t, os.WriteFile(filepath.Join(home, ".gitconfig"), []byte(gittest.Settings), 0o600))
	for _, name := range []string{"lintel", "git", "sh"} {
		program, err := exec.LookPath(name)
		require.NoError(t, err)
		require.NoError(t, os.Symlink(program, filepath.Join(bin, name)))
	}
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { s.requests.Add(1) }))
	t.Cleanup(server.Close)

	outside, gitConfig := filepath.Join(top, "outside"), ""
	fill := strings.NewReplacer("OUTSIDE", outside, "SERVER", server.URL)
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		require.NoError(t, err)
		for _, file := range archive.Files {
			if text := fill.Replace(string(file.Data)); file.Name == "git-config" {
				gitConfig += text
			} else {
				s.plant(top, file.Name, text)
			}
		}
	}
	for _, args := range [][]string{{"init", "--quiet"}, {"add", "--all"}, {"commit", "--quiet", "--message", "Start"}} {
		out, err := s.command("git", args...).CombinedOutput()
		require.NoError(t, err, "%s", out)
	}
	s.plant(top, "project/tax/tax.go", "package tax\n\nfunc Owed(cents int, region string) int { return cents }\n")
	require.NoError(t, s.command("git", "add", "tax/tax.go").Run())
	config, err := os.ReadFile(filepath.Join(s.dir, ".git", "config"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(s.dir, ".git", "config"), append(config, gitConfig...), 0o600))
	s.watchFolders(outside)
	return s
}

func (s *stranger) plant(top, name, text string) {
	path := filepath.Join(top, name)
	require.NoError(s.t, os.MkdirAll(filepath.Dir(path), 0o700))
	if target, isLink := strings.CutPrefix(strings.TrimSpace(text), "-> "); isLink {
		require.NoError(s.t, os.Symlink(target, path))
		return
	}
	require.NoError(s.t, os.WriteFile(path, []byte(text), 0o700))
	if file, inside := strings.CutPrefix(name, "project/"); inside && !slices.Contains(s.files, file) {
		s.files = append(s.files, file)
	}
}

func (s *stranger) watchFolders(outside string) {
	var folders []string
	require.NoError(s.t, filepath.WalkDir(outside, func(path string, entry os.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			folders = append(folders, path)
		}
		return err
	}))
	var err error
	s.watch, err = unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	require.NoError(s.t, err)
	s.t.Cleanup(func() { _ = unix.Close(s.watch) })
	for _, folder := range folders {
		_, err := unix.InotifyAddWatch(s.watch, folder, unix.IN_ALL_EVENTS)
		require.NoError(s.t, err)
	}
}

// touched names what was opened, listed or changed outside since the last call. A planted command makes a file there.
func (s *stranger) touched() (names []string) {
	events := make([]byte, 1<<20)
	n, _ := unix.Read(s.watch, events) // fails if there is none
	for events = events[:max(n, 0)]; len(events) > 0; {
		end := unix.SizeofInotifyEvent + int(events[12])
		names = append(names, "outside/…/"+unix.ByteSliceToString(events[unix.SizeofInotifyEvent:end]))
		events = events[end:]
	}
	return slices.Compact(names)
}

func (s *stranger) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.t.Context(), program, args...)
	cmd.Dir, cmd.Env = s.dir, s.env
	return cmd
}

func (s *stranger) assertUntouched(by string) {
	s.t.Helper()
	assert.Empty(s.t, s.touched(), by)
	assert.Zero(s.t, s.requests.Swap(0), "requests by %s", by)
}

func (s *stranger) openInAnEditor() {
	ctx := s.t.Context()
	editor, err := client.Start(ctx, s.command("lintel", "lsp"), client.Options{Dir: s.dir})
	require.NoError(s.t, err)
	require.NoError(s.t, editor.Settle(ctx))
	for _, file := range s.files {
		require.NoError(s.t, editor.Open(ctx, file))
		require.NoError(s.t, editor.Settle(ctx))
		_, err := editor.Lenses(ctx, file)
		require.NoError(s.t, err)
		_, err = editor.Actions(ctx, file, "")
		require.NoError(s.t, err)
	}
	require.NoError(s.t, editor.Shutdown(ctx))
}

// callEveryTool gives each required argument the name of a file outside.
func (s *stranger) callEveryTool() {
	ctx := s.t.Context()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(ctx, &mcp.CommandTransport{Command: s.command("lintel", "mcp")}, nil)
	require.NoError(s.t, err)
	defer func() { _ = session.Close() }()
	for tool, err := range session.Tools(ctx, nil) {
		require.NoError(s.t, err)
		var schema struct {
			Required   []string
			Properties map[string]struct{ Items any }
		}
		text, err := json.Marshal(tool.InputSchema)
		require.NoError(s.t, err)
		require.NoError(s.t, json.Unmarshal(text, &schema))
		arguments := map[string]any{}
		for _, name := range schema.Required {
			if arguments[name] = "../outside/notes.md"; schema.Properties[name].Items != nil {
				arguments[name] = []any{arguments[name]}
			}
		}
		_, err = session.CallTool(ctx, &mcp.CallToolParams{Name: tool.Name, Arguments: arguments})
		require.NoError(s.t, err)
		s.assertUntouched("the tool " + tool.Name)
	}
}

// everyCommand lists each command that ends by itself, with a word for each argument that it needs.
func everyCommand(cmd *cobra.Command) (lines [][]string) {
	if cmd.Runnable() && cmd.HasParent() && !slices.Contains([]string{"lsp", "mcp", "daemon", "listen"}, cmd.Name()) {
		var words []string
		for len(words) < 3 && cmd.ValidateArgs(words) != nil {
			words = append(words, "tax")
		}
		lines = append(lines, append(strings.Fields(cmd.CommandPath())[1:], words...))
	}
	for _, below := range cmd.Commands() {
		lines = append(lines, everyCommand(below)...)
	}
	return lines
}

func TestAnUntrustedRepositoryRunsReadsAndSendsNothing(t *testing.T) {
	const common = "testdata/untrusted/shop.txtar"
	archives, err := filepath.Glob("testdata/untrusted/*.txtar")
	require.NoError(t, err)
	lines := [][]string{{"check", "--staged"}, {"ripple", "--staged"}, {"graph", "--format", "html"}, {"generate", "tax", "--yes"}, {"setup", "claude", "--yes"}}
	lines = append(lines, everyCommand(newRootCommand())...)
	for _, archive := range slices.DeleteFunc(archives, func(name string) bool { return name == common }) {
		t.Run(filepath.Base(archive), func(t *testing.T) {
			t.Parallel()
			s := newStranger(t, common, archive)
			s.openInAnEditor()
			s.assertUntouched("the language server")
			s.callEveryTool()

			for _, line := range lines {
				out, _ := s.command("lintel", line...).CombinedOutput() // most are refused
				assert.NotContains(t, string(out), "goroutine ")
				s.assertUntouched("lintel " + strings.Join(line, " "))
			}
		})
	}
}

func TestWhatAnUntrustedRepositoryPlantsWouldWork(t *testing.T) {
	s := newStranger(t, "testdata/untrusted/shop.txtar", "testdata/untrusted/commands.txtar")
	out, _ := s.command("lintel", "check").Output()
	assert.Contains(t, string(out), "ripple-broken", "the project is read all the same")
	assert.NotContains(t, string(out), "design-invalid")

	_ = s.command("git", "diff", "HEAD").Run() // its filter gives nothing back
	assert.Contains(t, s.touched(), "outside/…/monitor-ran")

	require.NoError(t, s.command("lintel", "trust", "--yes").Run())
	_ = s.command("lintel", "impact").Run() // the server gives no answer
	assert.Positive(t, s.requests.Load())
}
