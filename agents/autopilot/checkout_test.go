package autopilot

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs/plan"
	"lintel/internal/git"
)

var noteOne, noteTwo = noteTask("F001", "one"), noteTask("F002", "two")

func writingBoth(t *testing.T, committed files) *fixture {
	f := newFixture(t, committed)
	f.useAgent(writesNote("F001", "one")+writesNote("F002", "two"), "")
	return f
}

func TestNewCommitsAreMergedSoThatTheBranchMergesBack(t *testing.T) {
	for name, merge := range map[string]string{"unmerged": "true", "squashed": "git merge -q --squash " + Branch} {
		t.Run(name, func(t *testing.T) {
			f := writingBoth(t, files{plan.File: planOf(noteOne)})
			if name == "unmerged" {
				f.write(".lintel/config.yaml", "# A draft\n")
			}
			f.resume(Completed)
			needsMine := noteTwo
			needsMine.Verify += " && test -f mine.txt"
			f.shell(merge)
			f.write(".lintel/config.yaml", "# Mine\n")
			longer, err := plan.Parse(plan.File, []byte(f.shell("git show :"+plan.File))).Append(needsMine)
			require.NoError(t, err)
			f.write(plan.File, string(longer.Text))
			f.shell("echo mine >mine.txt; git add .; git commit -qm Mine")
			f.resume(Completed)
			assert.Equal(t, "one\ntwo\n", f.shell("git merge -q --ff-only "+Branch+"; git show :one.txt :two.txt"))
			assert.Equal(t, []string{"F001: one", "F002: two"}, f.merged()[:2])
		})
	}
}

func TestCommitsThatConflictOrAreAnotherBranchsStayOut(t *testing.T) {
	f := writingBoth(t, files{plan.File: planOf(noteOne)})
	f.shell("git branch old")
	f.write(plan.File, planOf(noteOne, noteTwo))
	f.resume(Completed)

	f.shell("git stash -q; git switch -q old; echo old >old.txt; git add .; git commit -qm Old")
	assert.Equal(t, "completed completed", statuses(f.resume(Completed)), "its older plan removes no task")
	assert.Contains(t, f.said.String(), "builds on main, which is not checked out")

	f.shell("git switch -q main; git stash pop -q; echo uno >one.txt; git add .; git commit -qm Uno")
	f.resume(Completed)
	assert.Contains(t, f.said.String(), "conflict with it in one.txt")
	assert.Equal(t, "one\n", f.onBranch("one.txt"))
	assert.NotContains(t, f.shell("git ls-tree --name-only "+Branch), "old.txt")
}

func TestAnAnswerBringsTheCommitThatMendsTheFailure(t *testing.T) {
	needsMine := noteOne
	needsMine.Verify = "test -f mine.txt"
	f := newFixture(t, files{plan.File: planOf(needsMine)})
	f.useAgent(writesNote("F001", "one")+"bash make lint\n", "  limits: {attempts: 1}\nautopilot: {failures: 1, answer_minutes: 0.0001}")
	assert.Contains(t, f.resume(NeedsAnswer).Questions[0].Text, "Its developer was denied: run make lint")

	opts := Options{Wait: true}
	opts.Progress = func(line string) {
		if strings.Contains(line, "Waiting:") {
			f.shell("echo mine >mine.txt; git add .; git commit -qm Mine")
			f.answer(retry)
		}
	}
	f.stopped(Completed)(Resume(t.Context(), f.dir, opts))
}

func TestADesignCommittedOnTheBranchStaysThere(t *testing.T) {
	f := writingBoth(t, files{plan.File: planOf(noteOne)})
	f.write("docs/designs/rates.md", strings.ReplaceAll(taxDesign, "tax", "rates"))
	f.resume(Completed)
	f.shell("rm -r docs; git switch -q " + Branch)
	f.write("docs/designs/tax.md", taxDesign)
	f.shell("git add .; git commit -qm Design; git switch -q main")
	f.resume(Completed)
	assert.Equal(t, "tax.md\n", f.shell("git ls-tree --name-only "+Branch+":docs/designs"), "what the checkout gave, it takes back")
}

func TestACompletedTaskThatDemandsMoreIsTestedAgain(t *testing.T) {
	f := writingBoth(t, files{plan.File: planOf(noteOne)})
	f.resume(Completed)
	edited := noteOne
	edited.Title = "the first"
	f.write(plan.File, planOf(edited))
	assert.Equal(t, "completed", statuses(f.board()))
	edited.Verify = "grep -q uno one.txt"
	f.write(plan.File, planOf(edited))
	assert.Equal(t, "testing", statuses(f.board()))
	f.useAgent("write one.txt uno\n", "")
	f.resume(Completed)
	assert.Equal(t, "uno\n", f.onBranch("one.txt"))
}

func TestItSaysWhatItDoesNotSeeOrTestAndWhatBlocksTheMerge(t *testing.T) {
	f := writingBoth(t, files{"README": "Notes."})
	f.write(plan.File, planOf(plan.Task{ID: "F001", Title: "one"}))
	f.write("docs/MEMORY.md", "- Be brief\n")
	b := f.resume(Completed)
	assert.Contains(t, f.said.String(), "do not see your uncommitted changes to docs/MEMORY.md.")
	assert.Contains(t, f.said.String(), "will be run for F001; set verify")
	assert.Contains(t, b.Stop.Detail, "your uncommitted .lintel/plan.md (`git stash --include-untracked`); no command tested F001")
	assert.Contains(t, f.onBranch(handoffFile), "F001: one (no command tested it)")

	f.shell("git stash -q --include-untracked; git merge -q " + Branch + "; git branch -qd " + Branch)
	assert.Contains(t, f.board().Stop.Detail, "has since been deleted")
}

func TestOnlyAnInterruptSwitchesItOff(t *testing.T) {
	for sig, want := range map[syscall.Signal]Reason{syscall.SIGTERM: Died, syscall.SIGINT: Paused} {
		f := writingBoth(t, files{plan.File: planOf(noteOne)})
		f.trust()
		ctx, cancel := context.WithCancelCause(t.Context())
		opts := Options{}
		opts.Progress = func(string) { cancel(errors.New(sig.String() + " signal received")) }
		assert.Equal(t, want == Died, f.stopped(want)(Start(ctx, f.dir, opts)).On)
	}
}

func TestAVerifyThatFailedAlreadyIsNamed(t *testing.T) {
	for verify, already := range map[string]bool{"test -f absent.txt": true, "test ! -f one.txt": false} {
		f := oneNote(t)
		f.useAgent(writesNote("F001", "one"), "autopilot: {failures: 1}\nverify: "+verify)
		question := f.resume(NeedsAnswer).Questions[0].Text
		assert.Contains(t, question, verify)
		assert.Equal(t, already, strings.Contains(question, "fails without this task's work too"), question)
	}
}

func TestOneWorkingTreeOfARepositoryHasTheBranch(t *testing.T) {
	f := writingBoth(t, files{plan.File: planOf(noteOne)})
	f.resume(Completed)
	other := &fixture{t: t, dir: filepath.Join(t.TempDir(), "other")}
	f.shell("git worktree add -qb other '" + other.dir + "'")
	var err error
	other.repo, err = git.Open(t.Context(), other.dir)
	require.NoError(t, err)
	_, err = Resume(t.Context(), other.dir, Options{})
	require.ErrorContains(t, err, "belongs to the autopilot of "+f.repo.Root)

	f.shell("git branch -qD " + Branch)
	other.resume(Completed)
	_, err = Recover(t.Context(), f.repo)
	require.ErrorContains(t, err, "belongs to the autopilot of "+other.repo.Root)
}

func TestAGoalThatCannotBePlannedCanBeGivenUp(t *testing.T) {
	f := oneNote(t)
	f.useAgent("@ You are the product manager\ncrash\n"+writesNote("F001", "one"), "")
	f.resume(Completed)
	b := f.stopped(Failed)(Setup(t.Context(), f.dir, "More notes.", f.options()))
	assert.Contains(t, b.Stop.Detail, "`lintel autopilot recover` gives the goal up")
	done, err := Recover(t.Context(), f.repo)
	require.NoError(t, err)
	assert.Equal(t, []string{"Gave up a goal that could not be planned: More notes."}, done)
	f.resume(Completed)
}
