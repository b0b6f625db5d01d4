package autopilot

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/runs"
	"lintel/designdocs"
	"lintel/designdocs/plan"
	"lintel/internal/project"
)

func TestEditsInTheCheckoutReachTheBranch(t *testing.T) {
	f := oneNote(t)
	f.useAgent(writesNote("F001", "one")+writesNote("F002", "two"), "")
	f.resume(Completed)

	f.write(plan.File, planOf(noteTask("F001", "one"), noteTask("F002", "two", "F001")))
	assert.Equal(t, "completed pending", statuses(f.board()), "the checkout's stale status does not count")
	f.resume(Completed)
	assert.Equal(t, []string{"F001: one", "F002: two"}, f.merged())

	f.write(plan.File, planOf(noteTask("F001", "one"), noteTask("F002", "two"))+"\n## F004: four\n- **Status**: pending\n- **Dependencies**: F004\n")
	assert.Contains(t, f.resume(Unclear).Stop.Detail, "F004 depends on itself")
}

func TestCombine(t *testing.T) {
	// A plan is written as "ID:status", with ! after a core task and ? after one with another title.
	parse := func(text string) *plan.Plan {
		var tasks []plan.Task
		for word := range strings.FieldsSeq(text) {
			id, status, _ := strings.Cut(strings.TrimRight(word, "!?"), ":")
			tasks = append(tasks, plan.Task{ID: id, Title: "Task" + strings.Repeat("s", strings.Count(word, "?")), Status: plan.Status(status), Core: strings.Contains(word, "!")})
		}
		return plan.Parse(plan.File, []byte(planOf(tasks...)))
	}
	for name, c := range map[string]struct{ live, seen, theirs, want string }{
		"stale":               {"F1:completed", "F1:pending", "F1:pending F2:pending", "F1:completed F2:pending"},
		"held":                {"F1:in_progress", "F1:pending", "F1:blocked", "F1:blocked"},
		"released":            {"F1:blocked", "F1:blocked", "F1:pending", "F1:pending"},
		"reopened":            {"F1:completed", "F1:pending", "F1:regression", "F1:regression"},
		"removed":             {"F1:pending F2:pending", "F1:pending F2:pending", "F2:pending", "F2:pending"},
		"added on the branch": {"F1:pending F2:testing", "F1:pending", "F1:pending F3:pending", "F1:pending F3:pending F2:testing"},
		"a new copy":          {"F1:completed", "", "F1:testing", "F1:completed"},
		"declared done":       {"F1:testing", "F1:pending", "F1:completed", "only passing its tests completes it"},
		"undone":              {"F1:completed", "F1:completed", "F1:pending", "completed"},
		"core removed":        {"F1:pending! F2:pending", "F1:pending F2:pending", "F2:pending", "core task"},
		"removed under way":   {"F1:testing F2:pending", "F1:pending F2:pending", "F2:pending", "under way"},
		"one id, two tasks":   {"F1:pending F2:pending", "F1:pending", "F1:pending F2:pending?", "give this one the id F003"},
	} {
		var seen map[string]plan.Status
		if c.seen != "" {
			seen = statusesOf(parse(c.seen))
		}
		if e, err := combine(parse(c.live), parse(c.theirs), seen); strings.Contains(c.want, ":") {
			require.NoError(t, err, name)
			assert.Equal(t, string(parse(c.want).Text), string(e.plan.Text), name)
		} else {
			assert.ErrorContains(t, err, c.want, name)
		}
	}
}

const taxDesign = "---\nmodule: tax\npaths: [tax]\n---\n# Tax\n\n## Responsibility\nWorks out tax.\n\n## Contract\n```go\nfunc Owed() int\n```\n\n## Acceptance\n- It is 1.\n"

func TestDesignGateWaitsForAPerson(t *testing.T) {
	f := newFixture(t, files{
		".lintel/config.yaml": "gate: {require_design: [tax]}\n", "go.mod": "module shop\n", "docs/designs/rates.md": strings.ReplaceAll(taxDesign, "tax", "rates"),
		plan.File: planOf(plan.Task{ID: "F001", Title: "tax", Files: []string{"tax/tax.go"}}, plan.Task{ID: "F002", Title: "guide", Files: []string{"docs/guide.md"}}),
	})
	f.useAgent("@ doing task F001\nwrite tax/tax.go package tax\\n\\nfunc Owed() int { return 1 }\n@ doing task F002\nwrite docs/guide.md # Guide\n", "autopilot: {poll_seconds: 0.05}")
	b := f.resume(NeedsAnswer)
	require.Equal(t, "blocked completed", statuses(b))
	assert.Contains(t, b.Questions[0].Text, "design-missing")
	f.write("docs/designs/tax.md", taxDesign)
	f.answer("retry")
	assert.Contains(t, f.resume(NeedsAnswer).Questions[0].Text, "design-unapproved", "an answer is no approval")
	assert.NotContains(t, f.said.String(), "F001: [develop]")

	detached := Options{}
	detached.Detach = true
	_, err := Resume(t.Context(), f.dir, detached)
	require.NoError(t, err)
	defer func() { _, _ = Pause(t.Context(), f.repo) }()
	p, err := project.Open(t.Context(), f.dir, project.Options{})
	require.NoError(t, err)
	defer p.Close()
	writes, err := p.View().Designs.Approve("tax", "Test", time.Now())
	require.NoError(t, err)
	require.NoError(t, designdocs.Save(f.dir, writes...))
	f.await(func(b *Board) bool { return !b.Alive || b.Tasks[0].Failures > 0 })
	assert.Empty(t, f.stopped(Completed)(f.board(), nil).Questions)
	assert.Equal(t, "# Guide\n", f.onBranch("docs/guide.md"))
	assert.Contains(t, f.onBranch(".lintel/approvals/tax.yaml"), "Test")
}

func TestOthersHandsOnTheBranch(t *testing.T) {
	f := newFixture(t, files{plan.File: planOf(noteTask("F001", "one"), noteTask("F002", "two"))})
	f.useAgent(writesNote("F001", "one")+writesNote("F002", "two"), "")
	f.trust()
	f.stopped(TaskCompleted)(Start(t.Context(), f.dir, Options{Only: "F001"}))

	f.shell("git switch -q " + Branch)
	at := f.shell("git rev-parse HEAD")
	assert.Contains(t, f.resume(Unclear).Stop.Detail, "is checked out")
	assert.Equal(t, at, f.shell("git rev-parse HEAD"))

	f.write(plan.File, strings.ReplaceAll(f.onBranch(plan.File), "pending", "completed"))
	f.shell("git commit -qam 'All done'; git switch -q main")
	assert.Contains(t, f.resume(Unclear).Stop.Detail, "autopilot left F002 as pending")
	f.resume(Unclear)
	assert.Equal(t, map[string]int{stateDriven: 1}, f.analysis().Compliance.Summary.ByType)

	f.shell("git branch -f " + Branch + " " + Branch + "~2")
	assert.Contains(t, f.resume(Unclear).Stop.Detail, "no longer holds")
	done, err := Recover(t.Context(), f.repo)
	require.NoError(t, err)
	assert.Contains(t, done[0], "Accepted")
	f.shell("git switch -q " + Branch + "; echo mine >mine.txt; git add .; git commit -qm Mine; git switch -q main")
	f.resume(Completed)
	assert.Equal(t, "mine\ntwo\n", f.onBranch("mine.txt")+f.onBranch("two.txt"))
}

func TestDamagedStateIsRebuiltFromTheBranch(t *testing.T) {
	f := oneNote(t)
	f.useAgent(writesNote("F001", "one"), "autopilot: {cycles: 2}")
	assert.Equal(t, "testing", statuses(f.resume(MaxCycles)))
	h, err := openHome(t.Context(), f.repo)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(h.path(stateFile), []byte(`{"version": 1, "ti`), 0o600))
	_, err = Resume(t.Context(), f.dir, Options{})
	require.ErrorContains(t, err, "lintel autopilot recover")
	done, err := Recover(t.Context(), f.repo)
	require.NoError(t, err)
	assert.Contains(t, strings.Join(done, "\n"), "F001 will be written again")
	f.useAgent(writesNote("F001", "one"), "")
	f.resume(Completed)
	done, err = Recover(t.Context(), f.repo)
	require.NoError(t, err)
	assert.Empty(t, done)
}

// The process dies between saving the state and moving the branch, leaving git's lock behind.
func TestDecidedCycleIsFinishedByTheNextLoop(t *testing.T) {
	f := oneNote(t)
	f.useAgent(writesNote("F001", "one"), "autopilot: {cycles: 1}")
	f.resume(MaxCycles)
	h, err := openHome(t.Context(), f.repo)
	require.NoError(t, err)
	s, err := loadState(h.path(stateFile))
	require.NoError(t, err)
	s.Stop, s.Before = nil, strings.TrimSpace(f.shell("git rev-parse main"))
	require.NoError(t, h.save(s))
	f.shell("git branch -f " + Branch + " main; : >.git/" + branchRef + ".lock")
	b := f.board()
	assert.Equal(t, []any{Died, "in_progress"}, []any{b.Stop.Reason, statuses(b)})
	f.useAgent(writesNote("F001", "one"), "")
	f.resume(Completed)
	assert.Equal(t, []string{"F001 in_progress", "F001 testing", "F001 completed"}, f.moves())
}

func TestTaskThatIsRewordedWhilePausedKeepsItsWork(t *testing.T) {
	f := oneNote(t)
	f.useAgent("write draft.txt begun\nerror 429 too many requests\n", "autopilot: {cycles: 1}")
	f.resume(MaxCycles)
	reworded := noteTask("F001", "one")
	reworded.Verify = "grep -q uno one.txt"
	f.write(plan.File, planOf(reworded))
	f.useAgent("write one.txt uno\n", "autopilot: {backoff_seconds: 0.01}")
	f.resume(Completed)
	assert.Equal(t, "uno\nbegun\n", f.onBranch("one.txt")+f.onBranch("draft.txt"))
}

func TestOnlyTheStatusChangesInAFeatureListFromWindows(t *testing.T) {
	const list = "\ufeff# 功能列表\r\n\r\n## 功能 1: 笔记\r\n- **描述**: 写一条笔记\r\n- **状态**: pending\r\n- **依赖**: 无\r\n<!-- 备注 -->\r\n"
	f := newFixture(t, files{plan.FeatureList: list})
	f.useAgent("write 笔记.txt 一\n", "")
	f.resume(Completed)
	assert.Equal(t, strings.Replace(list, "pending", "completed", 1), f.onBranch(plan.FeatureList))
	assert.Equal(t, []string{"功能 1: 笔记"}, f.merged())
}

func TestBreachesOfTheMethodAreCounted(t *testing.T) {
	second := noteTask("F002", "two")
	f := newFixture(t, files{plan.File: planOf(noteTask("F001", "one"), second)})
	f.useAgent(writesNote("F001", "one")+"write two.txt two\n", "")
	f.trust()
	f.stopped(TaskCompleted)(Start(t.Context(), f.dir, Options{Only: "F001"}))

	second.Status = plan.Completed
	f.write(plan.File, planOf(noteTask("F001", "one"), second))
	assert.Regexp(t, `^\.lintel/plan.md:\d+: F002 is pending`, f.resume(Unclear).Stop.Detail)
	f.shell("git checkout -q .; git switch -q " + Branch + "; git rm -q " + plan.File + "; git commit -qm Gone; git switch -q main")
	f.resume(Unclear)
	report := f.analysis().Compliance.Summary
	assert.Equal(t, map[string]int{multipleFeatures: 1, invalidTransition: 1, missingPlan: 1}, report.ByType)
	assert.InDelta(t, 0.5*0.7*0.5, report.Score, 1e-9)
}

// onGit has the nth call of git that lists the branch run a script first.
func (f *fixture) onGit(n int, script string) {
	program, count := filepath.Join(f.bin, "git"), filepath.Join(f.bin, "count")
	git, err := os.Readlink(program)
	require.NoError(f.t, errors.Join(err, os.Remove(program)))
	wrapper := fmt.Sprintf("#!/bin/sh\ncase \"$*\" in *for-each-ref*) echo >>'%s'; if [ $(grep -c '' '%[1]s') = %d ]; then %s; fi;; esac\nexec '%s' \"$@\"\n", count, n, script, git)
	require.NoError(f.t, os.WriteFile(program, []byte(wrapper), 0o700))
}

func TestAStepTakenWhileTheBoardIsReadIsNoOnesMeddling(t *testing.T) {
	f := oneNote(t)
	f.useAgent(writesNote("F001", "one"), "autopilot: {cycles: 1}")
	f.resume(MaxCycles)
	file := filepath.Join(f.store().Dir, runs.Desk, stateFile)
	earlier, err := os.ReadFile(file)
	require.NoError(t, err)
	f.resume(MaxCycles)
	want := f.board()

	require.NoError(t, errors.Join(os.Rename(file, file+".later"), os.WriteFile(file, earlier, 0o600)))
	f.onGit(1, fmt.Sprintf("ln -f '%s.later' '%[1]s'", file))
	assert.Equal(t, want, f.board())
}

func TestRecoveryReportsAGitThatFails(t *testing.T) {
	f := oneNote(t)
	f.useAgent(writesNote("F001", "one"), "autopilot: {cycles: 1}")
	f.resume(MaxCycles)
	f.onGit(2, "echo out of order >&2; exit 128")
	_, err := Recover(t.Context(), f.repo)
	assert.ErrorContains(t, err, "out of order")
}

func TestQuestionsOfOneCycleKeepTheirOrder(t *testing.T) {
	s := &state{Tasks: map[string]*record{}}
	for i := range 20 {
		s.record(fmt.Sprint("F", 10+i)).Question = &runs.Question{ID: fmt.Sprint(10 + i)}
	}
	assert.True(t, slices.IsSortedFunc(s.questions(), func(a, b runs.Question) int { return strings.Compare(a.ID, b.ID) }))
}
