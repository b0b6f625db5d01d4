package autopilot

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/agenttest"
	"lintel/agents/guard"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/designdocs"
	"lintel/designdocs/plan"
	"lintel/internal/config"
	"lintel/internal/confined"
	"lintel/internal/git"
	"lintel/internal/git/gittest"
)

func TestMain(m *testing.M) {
	agents.ServeIfAsked()
	agenttest.ServeIfAsked()
	loopIfAsked()
	os.Exit(m.Run())
}

// fixture is a repository, and a user with a scripted agent and no other.
type fixture struct {
	t    testing.TB
	bin  string
	dir  string
	repo *git.Repo
	said strings.Builder
}

type files = map[string]string

func newFixture(t testing.TB, committed files) *fixture {
	f := &fixture{t: t, bin: agenttest.Isolate(t), dir: t.TempDir()}
	f.shell("git init -qb main; git config user.name T; git config user.email t@example.com")
	for file, text := range committed {
		f.write(file, text)
	}
	if len(committed) > 0 {
		f.shell("git add -A; git commit -qm work")
	}
	var err error
	f.repo, err = git.Open(t.Context(), f.dir)
	require.NoError(t, err)
	return f
}

func (f *fixture) shell(script string) string {
	f.t.Helper()
	return gittest.Shell(f.t, f.dir, script)
}

func (f *fixture) write(file, text string) {
	require.NoError(f.t, designdocs.Save(f.dir, designdocs.Write{File: file, Text: []byte(text)}))
}

func (f *fixture) onBranch(file string) string { return f.shell("git show " + Branch + ":" + file) }

const passes = "@ You are the tester\nanswer {\"passes\": true}\n"

// useAgent writes the user's settings: an agent that plays script, whose testers pass all else, then any further YAML.
func (f *fixture) useAgent(script, moreSettings string) {
	self, err := os.Executable()
	require.NoError(f.t, err)
	profile, err := json.Marshal(map[string]any{"command": []string{self}, "env": map[string]string{agenttest.ScriptVariable: script + passes}})
	require.NoError(f.t, err)
	dir := filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "lintel")
	require.NoError(f.t, os.MkdirAll(dir, 0o700))
	require.NoError(f.t, os.WriteFile(filepath.Join(dir, "config.yaml"), []byte("agents:\n  profiles: {fake: "+string(profile)+"}\n"+moreSettings), 0o600))
}

func (f *fixture) trust() {
	settings, _, err := config.Load(confined.FS(f.dir))
	require.NoError(f.t, err)
	g, err := guard.Open(f.t.Context(), f.repo, settings)
	require.NoError(f.t, err)
	require.NoError(f.t, trust.Grant(f.dir, g.Needs(append(trust.ForWriting(settings.Project), Needs(f.board())...))))
}

func (f *fixture) board() *Board {
	b, err := Read(f.t.Context(), f.repo)
	require.NoError(f.t, err)
	return b
}

func (f *fixture) options() Options {
	return Options{Options: agents.Options{Progress: func(line string) { f.said.WriteString(line + "\n") }}}
}

// resume trusts the plan and runs the loop, which must stop for the reason and leave the checkout as it was.
func (f *fixture) resume(want Reason) *Board {
	f.t.Helper()
	const checkout = `grep -r --exclude-dir=.git "" . || true; git ls-files --stage; git branch -v --list main`
	f.trust()
	before := f.shell(checkout)
	b := f.stopped(want)(Resume(f.t.Context(), f.dir, f.options()))
	require.Equal(f.t, before, f.shell(checkout))
	return b
}

func (f *fixture) stopped(want Reason) func(*Board, error) *Board {
	return func(b *Board, err error) *Board {
		f.t.Helper()
		require.NoError(f.t, err, f.said.String())
		require.NotNil(f.t, b.Stop, f.said.String())
		require.Equal(f.t, want, b.Stop.Reason, "%s\n%s", b.Stop.Detail, f.said.String())
		return b
	}
}

func (f *fixture) store() *runs.Store {
	store, err := runs.Open(f.t.Context(), f.repo)
	require.NoError(f.t, err)
	return store
}

// answer settles the one open question, as the gateway and the editors find it, and returns its text.
func (f *fixture) answer(text string) string {
	f.t.Helper()
	open, err := f.store().Waiting(f.t.Context())
	require.NoError(f.t, err)
	require.Len(f.t, open, 1)
	require.NoError(f.t, f.store().Answer(open[0], text))
	return open[0].Text
}

func (f *fixture) await(holds func(*Board) bool) {
	require.NoError(f.t, runs.Poll(f.t.Context(), func() (bool, error) { return holds(f.board()), nil }))
}

func (f *fixture) analysis() *Analysis {
	a, err := Analyze(f.t.Context(), f.repo)
	require.NoError(f.t, err)
	return a
}

// moves lists every change of status, as "F001 testing".
func (f *fixture) moves() (moves []string) {
	for _, entry := range f.analysis().Cycles {
		for _, move := range entry.Moves {
			moves = append(moves, move.Task+" "+string(move.To))
		}
	}
	return moves
}

// merged lists the subjects of the commits that hold work, oldest first.
func (f *fixture) merged() []string {
	return strings.FieldsFunc(f.shell("git log --reverse --format=%s --grep=^Lintel-Task: "+Branch), func(r rune) bool { return r == '\n' })
}

func statuses(b *Board) string {
	var all []string
	for _, task := range b.Tasks {
		all = append(all, string(task.Status))
	}
	return strings.Join(all, " ")
}

// noteTask is done once its file holds its name.
func noteTask(id, name string, dependsOn ...string) plan.Task {
	return plan.Task{ID: id, Title: name, DependsOn: dependsOn, Files: []string{name + ".txt"}, Criteria: []string{"It says " + name}, Verify: "grep -q " + name + " " + name + ".txt"}
}

func writesNote(id, name string) string {
	return fmt.Sprintf("@ doing task %s\nwrite %s.txt %[2]s\n", id, name)
}

func planOf(tasks ...plan.Task) string {
	p, err := plan.New(plan.File, "Notes", "Keep notes.", tasks...)
	if err != nil {
		panic(err)
	}
	return string(p.Text)
}

// meets is a step of a script that ends only once another task's agent has reached its own.
func (f *fixture) meets(self, other string) string {
	return fmt.Sprintf("sh : >%s/%s; until test -e %[1]s/%[3]s; do sleep 0.01; done\n", f.bin, self, other)
}
