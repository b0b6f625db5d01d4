package agents_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/agenttest"
	"lintel/agents/runs"
	"lintel/designdocs"
	"lintel/internal/git"
	"lintel/internal/git/gittest"
	"lintel/internal/project"
)

func TestMain(m *testing.M) {
	agents.ServeIfAsked()
	agenttest.ServeIfAsked()
	dieIfAsked()
	os.Exit(m.Run())
}

// fixture is the project in testdata/shop.txtar, approved and committed, and a user with no settings or agents.
type fixture struct {
	t        *testing.T
	dir, bin string
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{t, t.TempDir(), agenttest.Isolate(t)}
	archive, err := txtar.ParseFile("testdata/shop.txtar")
	require.NoError(t, err)
	require.NoError(t, txtar.Write(archive, f.dir))
	f.shell("git init -q")
	f.approve()
	f.commit()
	return f
}

func (f *fixture) approve() {
	designs := f.view().Designs
	for _, design := range designs.Designs() {
		writes, err := designs.Approve(design.Module, "Test", time.Now())
		require.NoError(f.t, err)
		require.NoError(f.t, designdocs.Save(f.dir, writes...))
	}
}

func (f *fixture) commit() {
	f.shell("git add -A; git -c user.name=T -c user.email=t@example.com commit -qm work")
}

func (f *fixture) read(file string) string {
	f.t.Helper()
	text, err := os.ReadFile(filepath.Join(f.dir, file))
	require.NoError(f.t, err)
	return string(text)
}

func (f *fixture) write(file, text string) {
	require.NoError(f.t, designdocs.Save(f.dir, designdocs.Write{File: file, Text: []byte(text)}))
}

// must returns a run that has succeeded.
func (f *fixture) must(run *runs.Run, err error) *runs.Run {
	f.t.Helper()
	require.NoError(f.t, err)
	require.Equal(f.t, runs.Succeeded, run.Status, "%s\n%s", run.Problems, f.log(run))
	return run
}

func (f *fixture) apply(run *runs.Run) {
	f.t.Helper()
	_, err := f.store().Apply(f.t.Context(), run)
	require.NoError(f.t, err)
}

// failing lists the findings that would fail `lintel check`.
func (f *fixture) failing() (messages []string) {
	findings, err := f.view().Findings(f.t.Context())
	require.NoError(f.t, err)
	for _, found := range findings {
		if found.Fails() {
			messages = append(messages, found.Message)
		}
	}
	return messages
}

func stepNames(run *runs.Run) (names []string) {
	for _, step := range run.Steps {
		names = append(names, step.Name)
	}
	return names
}

// answer is the step of a script that gives value to the tool.
func answer(value any) string {
	text, _ := json.Marshal(value)
	return "answer " + string(text) + "\n"
}

type object = map[string]any

func (f *fixture) shell(script string) string {
	f.t.Helper()
	return gittest.Shell(f.t, f.dir, script)
}

func (f *fixture) open() *project.Project {
	p, err := project.Open(f.t.Context(), f.dir, project.Options{})
	require.NoError(f.t, err)
	f.t.Cleanup(p.Close)
	return p
}

func (f *fixture) view() *project.View { return f.open().View() }

func (f *fixture) viewWithBuffer(file, text string) *project.View {
	p := f.open()
	require.NoError(f.t, p.SetBuffer(f.t.Context(), file, []byte(text)))
	return p.View()
}

func (f *fixture) self() string {
	self, err := os.Executable()
	require.NoError(f.t, err)
	return self
}

// useAgent writes the user's settings: an agent that plays script, then any further YAML.
func (f *fixture) useAgent(script, moreSettings string) {
	profile, err := json.Marshal(map[string]any{"command": []string{f.self()}, "env": map[string]string{agenttest.ScriptVariable: script}})
	require.NoError(f.t, err)
	dir := filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "lintel")
	require.NoError(f.t, os.MkdirAll(dir, 0o700))
	require.NoError(f.t, os.WriteFile(filepath.Join(dir, "config.yaml"), []byte("agents:\n  profiles: {fake: "+string(profile)+"}\n"+moreSettings), 0o600))
}

// generate runs a job that must begin, and must leave the checkout as it was.
func (f *fixture) generate(module string, opts agents.Options) *runs.Run {
	f.t.Helper()
	const state = `grep -r --exclude-dir=.git "" .; git ls-files --stage; git branch -v`
	before := f.shell(state)
	run, err := agents.Generate(f.t.Context(), f.view(), only(module), opts)
	require.NoError(f.t, err)
	require.Equal(f.t, before, f.shell(state))
	return run
}

func (f *fixture) store() *runs.Store {
	repo, err := git.Open(f.t.Context(), f.dir)
	require.NoError(f.t, err)
	store, err := runs.Open(f.t.Context(), repo)
	require.NoError(f.t, err)
	return store
}

func (f *fixture) log(run *runs.Run) string {
	var text strings.Builder
	require.NoError(f.t, f.store().Transcript(run, &text))
	return text.String()
}
