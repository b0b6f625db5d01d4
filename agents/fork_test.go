package agents_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/runs"
)

func forkResults(t *testing.T, run *runs.Run) []agents.ForkResult {
	var output struct{ Tasks []agents.ForkResult }
	require.NoError(t, json.Unmarshal(run.Output, &output))
	return output.Tasks
}

// Each author waits until the other has written, and must not see what it wrote.
func TestForksWorkAtOnceAndApart(t *testing.T) {
	f, signs := newFixture(t), t.TempDir()
	author := func(own, other string) string {
		return fmt.Sprintf("@ Write %[1]s.\nwrite %[1]s.txt %[1]s\nsh : >%[3]s/%[1]s; until [ -e %[3]s/%[2]s ]; do sleep 0.05; done; [ ! -e %[2]s.txt ]\nsay Wrote %[1]s.\n", own, other, signs)
	}
	f.useAgent("@ Together they fail\nwrite both.txt yes\nsay Joined.\n"+author("a", "b")+author("b", "a")+"@ What rounds?\nsay Round does.",
		"verify: '[ ! -e a.txt ] || [ ! -e b.txt ] || [ -e both.txt ]'")
	tasks := []agents.ForkTask{{Prompt: "Write a."}, {Name: "second", Prompt: "Write b."}, {Prompt: "What rounds?", ReadOnly: true}}
	run := f.must(agents.Fork(t.Context(), f.view(), tasks, agents.Options{}))

	assert.True(t, run.Verified)
	assert.Equal(t, "[task 1] succeeded: a.txt\nWrote a.\n\n[second] succeeded: b.txt\nWrote b.\n\n[task 3] succeeded\nRound does.\n\n"+
		"[make them work together] succeeded: both.txt\nJoined.", run.Report)
	assert.NoFileExists(t, filepath.Join(f.dir, "a.txt"))
	f.apply(run)
	assert.Equal(t, "a\nb\nyes\n", f.read("a.txt")+f.read("b.txt")+f.read("both.txt"))
}

func TestAFailedForkCostsTheOthersNothing(t *testing.T) {
	f := newFixture(t)
	f.useAgent("@ Good.\nwrite good.txt good\n@ Stray.\nwrite notes-old/a.txt a\n@ Slow.\nhang", "  limits: {attempts: 1}")
	tasks := []agents.ForkTask{{Prompt: "Good."}, {Prompt: "Stray.", Scope: []string{"notes"}}}
	run, err := agents.Fork(t.Context(), f.view(), append(tasks, agents.ForkTask{Prompt: "Slow.", Minutes: 0.001}), agents.Options{})
	require.NoError(t, err)
	results := forkResults(t, run)
	assert.Equal(t, []runs.Status{runs.Failed, runs.Succeeded}, []runs.Status{run.Status, results[0].Status})
	assert.Contains(t, results[1].Problems[0], "notes-old/a.txt is outside notes")
	assert.Equal(t, []string{"task 3: out of time after 0.001 minutes"}, results[2].Problems)

	run, err = agents.Fork(t.Context(), f.view(), tasks, agents.Options{})
	require.NoError(t, err)
	f.useAgent("@ Good.\ncrash\n@ Stray.\nsh rm -r notes-old\nwrite notes/a.txt a", "")
	run = f.must(agents.Resume(t.Context(), f.view(), run.ID, agents.Options{}))
	assert.Subset(t, run.Files, []string{"good.txt", "notes/a.txt"})
	assert.NotContains(t, run.Files, "notes-old/a.txt")
}

func TestAnExecutorThatIsDownCostsNoAttempt(t *testing.T) {
	f := newFixture(t)
	client := filepath.Join(f.bin, "down")
	require.NoError(t, os.WriteFile(client, []byte("#!/bin/sh\necho no route >&2; exit 255\n"), 0o700))
	f.useAgent("write a.txt a", "verify: grep a a.txt\nexecutor: far\nexecutors: {far: {kind: ssh, host: far, program: down}}")
	run, err := agents.Fork(t.Context(), f.view(), []agents.ForkTask{{Prompt: "Write a."}}, agents.Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"executor far could not run the command: exit status 255\nno route"}, run.Problems)

	f.useAgent("crash", "verify: grep a a.txt")
	run = f.must(agents.Resume(t.Context(), f.view(), run.ID, agents.Options{}))
	assert.True(t, run.Verified)
	assert.Equal(t, 1, run.Attempts)
}
