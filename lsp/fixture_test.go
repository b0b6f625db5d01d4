package lsp

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"lintel/agents"
	"lintel/agents/agenttest"
	"lintel/lsp/client"
)

func TestMain(m *testing.M) {
	agents.ServeIfAsked()
	agenttest.ServeIfAsked()
	os.Exit(m.Run())
}

const (
	taxFile, cartFile = "tax/tax.go", "cart/cart.go"
	taxDesign         = "docs/designs/tax.md"
	oneParameter      = "Owed(order money.Amount)"
	twoParameters     = "Owed(order money.Amount, region string)"
)

var afterNewParameter = slices.Concat([]string{"cart/cart.go:15 ripple-broken"}, brokenContract, []string{"tax/tax.go:9 ripple-impact"})

// brokenContract outlasts a commit, as ripple does not.
var brokenContract = []string{"docs/designs/tax.md:13 design-contract", "tax/tax.go:9 design-contract"}

// fixture is a committed copy of the sample, a fresh home, and once started a server with its client.
type fixture struct {
	*client.Client
	t        *testing.T
	ctx      context.Context
	dir, bin string
}

func newFixture(t *testing.T) *fixture {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	f := &fixture{t: t, ctx: ctx, bin: agenttest.Isolate(t)}
	f.dir = f.copySample()
	return f
}

func (f *fixture) copySample() string {
	dir, err := filepath.EvalSymlinks(f.t.TempDir())
	f.must(err)
	f.must(os.CopyFS(dir, os.DirFS("../testdata/sample")))
	f.git("-C", dir, "init", "--quiet", "--initial-branch=main")
	f.commit(dir)
	return dir
}

func (f *fixture) must(err error) {
	f.t.Helper()
	require.NoError(f.t, err)
}

func (f *fixture) git(args ...string) string {
	f.t.Helper()
	cmd := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	cmd.Dir = f.dir
	out, err := cmd.CombinedOutput()
	require.NoError(f.t, err, "%s", out)
	return string(out)
}

func (f *fixture) commit(dir string) {
	f.git("-C", dir, "add", "--all")
	f.git("-C", dir, "commit", "--quiet", "--message", "Work")
}

func (f *fixture) write(file, text string) {
	if !filepath.IsAbs(file) {
		file = filepath.Join(f.dir, file)
	}
	f.must(os.MkdirAll(filepath.Dir(file), 0o755))
	f.must(os.WriteFile(file, []byte(text), 0o644))
}

func (f *fixture) read(file string) string {
	text, err := os.ReadFile(filepath.Join(f.dir, file))
	f.must(err)
	return string(text)
}

// serve starts a server, after prepare if there is one, and returns the client's ends of its pipes.
func (f *fixture) serve(prepare func(*server)) (in io.Reader, out io.WriteCloser, result <-chan error) {
	serverIn, toServer := io.Pipe()
	fromServer, serverOut := io.Pipe()
	s, results, ended := newServer(serverIn, serverOut, "test"), make(chan error, 1), make(chan struct{})
	if prepare != nil {
		prepare(s)
	}
	go func() { results <- s.serve(f.ctx); close(ended) }()
	f.t.Cleanup(func() {
		_, _ = toServer.Close(), serverOut.Close()
		<-ended
	})
	return fromServer, toServer, results
}

func (f *fixture) start(options client.Options) *fixture {
	if options.Dir == "" {
		options.Dir = f.dir
	}
	in, out, _ := f.serve(nil)
	var err error
	f.Client, err = client.Connect(f.ctx, in, out, options)
	f.must(err)
	return f
}

func started(t *testing.T) *fixture { return newFixture(t).start(client.Options{}) }

func withoutCapabilities(params *protocol.InitializeParams) {
	params.Capabilities = protocol.ClientCapabilities{}
}

// open opens files and settles.
func (f *fixture) open(files ...string) {
	for _, file := range files {
		f.must(f.Open(f.ctx, file))
	}
	f.must(f.Settle(f.ctx))
}

func (f *fixture) replace(file, old, replacement string) {
	f.t.Helper()
	f.must(f.Replace(f.ctx, file, old, replacement))
}

// settled returns every diagnostic, as "file:line code".
func (f *fixture) settled() []string {
	f.must(f.Settle(f.ctx))
	return summarise(f.Heard())
}

func summarise(heard client.Heard) (lines []string) {
	for _, file := range slices.Sorted(maps.Keys(heard.Diagnostics)) {
		for _, d := range heard.Diagnostics[file] {
			lines = append(lines, fmt.Sprintf("%s:%d %s", file, d.Range.Start.Line+1, d.Code))
		}
	}
	return lines
}

func (f *fixture) await(what string, condition func(client.Heard) bool) {
	f.t.Helper()
	if err := f.Await(f.ctx, condition); err != nil {
		f.t.Fatalf("never heard %s: %v\ndiagnostics: %q\nmessages: %q", what, err, summarise(f.Heard()), f.Heard().Messages)
	}
}

func (f *fixture) awaitDiagnostics(want ...string) {
	f.t.Helper()
	f.await(fmt.Sprint(want), func(h client.Heard) bool { return slices.Equal(summarise(h), want) })
}

func (f *fixture) awaitMessage(part string) {
	f.t.Helper()
	f.await(part, func(h client.Heard) bool { return strings.Contains(strings.Join(h.Messages, "\n"), part) })
}

func (f *fixture) titles(file, at string, only ...protocol.CodeActionKind) (titles []string) {
	actions, err := f.Actions(f.ctx, file, at, only...)
	f.must(err)
	for _, action := range actions {
		titles = append(titles, action.Title)
	}
	return titles
}

// pick runs the action whose title starts so.
func (f *fixture) pick(file, at, title string) {
	f.t.Helper()
	actions, err := f.Actions(f.ctx, file, at)
	f.must(err)
	i := slices.IndexFunc(actions, func(a protocol.CodeAction) bool { return strings.HasPrefix(a.Title, title) })
	require.GreaterOrEqual(f.t, i, 0, "no %q among %q", title, f.titles(file, at))
	f.must(f.Execute(f.ctx, actions[i].Command))
}

// choosing answers each question with the first of the wanted choices that it offers.
func choosing(wanted ...string) func(string, []string) string {
	return func(_ string, choices []string) string {
		for _, choice := range wanted {
			if slices.Contains(choices, choice) {
				return choice
			}
		}
		return ""
	}
}
