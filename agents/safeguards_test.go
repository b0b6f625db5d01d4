package agents_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/project"
)

// These are ways in which tools that drive agents are known to have failed their users.

func TestClaimOfFilesThatWereNeverWrittenIsNotDone(t *testing.T) {
	f := newFixture(t)
	f.useAgent("say Created tax/tax.go and its tests.", allowWrites)
	run := f.generate("tax", agents.Options{})
	assert.Equal(t, runs.Failed, run.Status)
	assert.Equal(t, 3, run.Attempts)
	assert.NotContains(t, f.log(run), "as reviewer")
}

func TestARemovedTestIsMissedThoughAnotherHasItsName(t *testing.T) {
	f := newFixture(t)
	f.shell("mkdir money/more; git show HEAD:money/money_test.go >money/more/more_test.go")
	f.useAgent(writeMoney+"write money/more/more_test.go package money\nsh echo // kept >>money/money_test.go", "  limits: {attempts: 1}\n"+allowWrites)
	assert.Contains(t, strings.Join(f.generate("money", agreeing).Problems, "\n"), "TestRound was removed from money/more/more_test.go")
}

func TestAgentThatAbortsLeavesAFailedRunThatResumes(t *testing.T) {
	f := newFixture(t)
	f.useAgent(writeTax+"error aborted", allowWrites)
	run := f.generate("tax", agents.Options{})
	_, err := f.store().Apply(t.Context(), run)
	assert.ErrorContains(t, err, "failed, so it cannot be applied")

	f.shell("rm -r money; echo - Later. >>docs/designs/tax.md; git gc -q --prune=now") // the run has its own copy
	f.useAgent("sh test -e money/old.go\nsay It was all there.", "")
	assert.Contains(t, f.must(agents.Resume(t.Context(), f.view(), run.ID, agents.Options{})).Files, "tax/tax.go")
}

func TestTwoChangesToOneDesignAreFlaggedAndNeverOverwrite(t *testing.T) {
	f := newFixture(t)
	change := func(share string) *runs.Run {
		f.useAgent(analyst("tax")+designer("tax", object{"design": strings.Replace(f.read("docs/designs/tax.md"), "tenth", share, 1), "reason": "The rate."}), "")
		return f.must(agents.Change(t.Context(), f.view(), "Charge a "+share, agents.Options{}))
	}
	first, second := change("fifth"), change("third")
	assert.Empty(t, first.Notes)
	require.Len(t, second.Notes, 1)
	assert.Contains(t, second.Notes[0], "run "+first.ID+" (change) also works on tax")
	assert.Less(t, strings.Index(f.log(second), "also works on"), strings.Index(f.log(second), "[revise tax]"))

	f.apply(first)
	_, err := f.store().Apply(t.Context(), second)
	assert.ErrorContains(t, err, "docs/designs/tax.md: you and the run changed the same lines")
	assert.Contains(t, f.read("docs/designs/tax.md"), "fifth")
}

func TestReviewerBlocksOnlyWithEvidenceAndOnlySoOften(t *testing.T) {
	f := newFixture(t)
	f.useAgent(writeTax+"say My secret reasoning.\n@review\n"+`answer {"approve": false}`+"\n---\n"+
		strings.Replace(refuseTax, "tax/tax.go", "imagined.go", 1)+"---\n"+approve, allowWrites)
	run := f.must(f.generate("tax", agents.Options{}), nil)
	assert.Equal(t, 1, run.Attempts, "the author was not troubled")
	assert.Equal(t, f.shell("git rev-parse "+run.Steps[0].Reviewed+":tax"), f.shell("git rev-parse "+run.Ref()+":tax"))
	_, review, _ := strings.Cut(f.log(run), "You are a reviewer")
	assert.Contains(t, review, "+func Owed")
	assert.NotContains(t, review, "secret reasoning")

	f.useAgent(writeTax+"@review\n"+refuseTax, allowWrites)
	endless := f.generate("tax", agents.Options{})
	assert.Equal(t, runs.Failed, endless.Status)
	assert.Equal(t, 3, strings.Count(f.log(endless), "You are a reviewer"))
}

func TestRepairsThatGetNowhereStop(t *testing.T) {
	f := newFixture(t)
	f.useAgent(blame("tax", "code")+"@ who repairs\nsh echo // again >>tax/tax.go\n"+everyModule, allowWrites+"verify: exit 1")
	run, err := agents.Generate(t.Context(), f.view(), only("tax", "cart"), yes)
	require.NoError(t, err)
	assert.Contains(t, run.Problems[0], "still do not pass together")
	assert.Equal(t, "verify (3)", run.Steps[len(run.Steps)-1].Name)
}

func TestWorkOutlivesItsWorktreeAndTheTemporaryFolder(t *testing.T) {
	f := newFixture(t)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	f.useAgent(writeTax, allowWrites)
	run := f.generate("tax", agents.Options{})
	assert.NoDirExists(t, filepath.Join(filepath.Dir(run.Steps[0].Log), "worktree"))
	require.NoError(t, os.RemoveAll(temporary))
	require.NoError(t, os.Mkdir(temporary, 0o700))
	f.shell("git gc -q --prune=now")
	assert.True(t, f.store().Unapplied(run))
	f.apply(run)
	assert.Contains(t, f.read("tax/tax.go"), "func Owed")
}

func TestAnotherWorkflowBuildsOnABranchOfItsOwn(t *testing.T) {
	agents.Register("chore", agents.Workflow{
		Roles: []string{agents.Developer, agents.Reviewer},
		Admit: func(context.Context, *project.View, *runs.Job) (agents.Terms, error) { return agents.Terms{}, nil },
		Run: func(ctx context.Context, e *agents.Engine) error {
			_, err := e.Do(ctx, agents.Task{Name: "write notes", Prompt: e.Job.Request, Verify: "test -e notes.txt"})
			return err
		},
	})
	f := newFixture(t)
	f.shell("echo >uncommitted")
	f.useAgent("sh test ! -e uncommitted\nwrite notes.txt Done.", allowWrites)
	f.must(agents.Start(t.Context(), f.view(), runs.Job{Workflow: "chore", Request: "Write notes.", From: "HEAD", Into: "refs/heads/chores"}, agents.Options{}))
	assert.Equal(t, "write notes\n\nnotes.txt\n", f.shell("git log --format=%s --name-only HEAD..chores"))
}
