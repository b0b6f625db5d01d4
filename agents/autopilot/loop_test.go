package autopilot

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/designdocs/plan"
	"lintel/internal/inrun"
)

func oneNote(t *testing.T) *fixture {
	return newFixture(t, files{plan.File: planOf(noteTask("F001", "one"))})
}

func TestRegressionIsMendedFirstAndNeverReachesTheBranch(t *testing.T) {
	breaker := noteTask("F002", "two", "F001")
	f := newFixture(t, files{plan.File: planOf(noteTask("F001", "one"), breaker, noteTask("F003", "three", "F001"))})
	f.useAgent(writesNote("F001", "one")+writesNote("F002", "two")+"write one.txt lost\n"+writesNote("F003", "three")+
		"@ regression of task F001\nwrite one.txt one again\n", "  parallel: 1\n")
	b := f.resume(Completed)

	assert.Equal(t, []string{
		"F001 in_progress", "F001 testing", "F001 completed", "F002 in_progress", "F002 testing",
		"F001 regression", "F001 in_progress", "F001 testing", "F002 completed", "F001 completed",
		"F003 in_progress", "F003 testing", "F003 completed",
	}, f.moves())
	assert.Equal(t, []string{"F001: one", "F002: two", "Mend F001: one", "F003: three"}, f.merged())
	assert.NotContains(t, f.shell("git reflog --format=%H "+Branch+" | while read c; do git show $c:one.txt || true; done"), "lost")
	assert.Equal(t, "completed", b.Status)
	assert.True(t, b.On, "the switch is not the status")
	assert.Contains(t, f.onBranch(handoffFile), "[NEEDS_HUMAN_REVIEW]")
	summary := f.analysis().Compliance.Summary
	assert.Equal(t, map[string]int{regressionDetected: 1}, summary.ByType)
	assert.InDelta(t, 0.5, summary.Score, 1e-9)
	all, err := f.store().List(t.Context())
	require.NoError(t, err)
	assert.False(t, slices.ContainsFunc(all, (*runs.Run).Ready), "none is offered to the user to apply")
}

func TestQuestionWaitsOnDiskWhileOtherTasksGoOn(t *testing.T) {
	f := newFixture(t, files{plan.File: planOf(noteTask("F001", "one"), noteTask("F002", "two"))})
	f.useAgent(passes+"@ In Welsh\nwrite one.txt one, un\n@ doing task F001\nwrite draft.txt begun\n"+`answer {"question": "Which language?", "choices": ["English"]}`+"\n"+writesNote("F002", "two"), "")
	assert.Equal(t, "blocked completed", statuses(f.resume(NeedsAnswer)))
	assert.Contains(t, f.onBranch(handoffFile), "Which language?")
	assert.Contains(t, f.answer("In Welsh"), "Which language?")
	f.resume(Completed)
	assert.Equal(t, "one, un\nbegun\n", f.onBranch("one.txt")+f.onBranch("draft.txt"), "the work before the question is kept")
	assert.NotContains(t, f.onBranch(plan.File), "question")
}

func TestTaskThatKeepsFailingGoesToAPerson(t *testing.T) {
	f := oneNote(t)
	f.useAgent("@ You are the tester\n"+`answer {"passes": false, "unmet": [{"task": "F001", "problem": "too short"}]}`+"\n"+writesNote("F001", "one"), "autopilot: {failures: 2}")
	b := f.resume(NeedsAnswer)
	assert.Equal(t, []string{"F001 in_progress", "F001 testing", "F001 bug", "F001 in_progress", "F001 testing", "F001 bug", "F001 blocked"}, f.moves())
	assert.Contains(t, b.Questions[0].Text, "too short")
	assert.Empty(t, f.merged())
}

func TestAgentCannotSetAStatus(t *testing.T) {
	for _, file := range plan.Files {
		t.Run(file, func(t *testing.T) {
			f := newFixture(t, files{file: planOf(noteTask("F001", "one"))})
			f.useAgent(writesNote("F001", "one")+"sh echo '- **Status**: completed' >>"+file+"\nbash rm -rf /nowhere\n", "  limits: {attempts: 1}\nautopilot: {failures: 1}")
			assert.Equal(t, "blocked", statuses(f.resume(NeedsAnswer)))
			assert.Equal(t, map[string]int{outOfRole: 1, unsafeCommand: 1}, f.analysis().Compliance.Summary.ByType, f.said.String())
		})
	}
}

func TestRateLimitIsWaitedOut(t *testing.T) {
	f := oneNote(t)
	f.useAgent("@ This task was begun before\nwrite one.txt one\n@ doing task\nwrite one.txt o\nerror 429 too many requests\n", "autopilot: {backoff_seconds: 0.2}")
	f.resume(Completed)
	a := f.analysis()
	assert.Len(t, a.Tasks[0].Runs, 2, "the developer's run went on, and one tested it")
	at := slices.IndexFunc(a.Cycles, func(e Entry) bool { return strings.Contains(e.Note, "limiting requests") })
	require.Positive(t, at)
	assert.GreaterOrEqual(t, a.Cycles[at+1].At.Sub(a.Cycles[at].At).Seconds(), 0.2)
}

func TestEveryLimitStopsTheLoop(t *testing.T) {
	for want, c := range map[Reason]struct{ script, settings string }{
		MaxCycles:  {writesNote("F001", "one"), "autopilot: {cycles: 1}"},
		OutOfTime:  {"hang\n", "autopilot: {hours: 0.0002}"},
		OverBudget: {"cost 2\nhang\n", "autopilot: {cost_usd: 1}"},
		NoProgress: {"say Done.\n", "  limits: {attempts: 1}\nautopilot: {setbacks: 2}"},
		Failed:     {"crash\n", ""},
	} {
		t.Run(string(want), func(t *testing.T) {
			f := oneNote(t)
			f.useAgent(c.script, c.settings)
			assert.NotContains(t, []string{"completed", "blocked"}, statuses(f.resume(want)))
			assert.Contains(t, f.onBranch(handoffFile), "Autopilot stopped ("+strings.Split(string(want), "_")[0])
			if want == OverBudget {
				f.useAgent(writesNote("F001", "one"), c.settings)
				assert.InDelta(t, 2, f.resume(Completed).CostUSD, 1e-9, "each start has the whole budget")
			}
		})
	}
}

func TestOneOrchestratorAndItsSwitch(t *testing.T) {
	f := oneNote(t)
	f.useAgent("write one.txt o\nhang\n", "")
	f.trust()
	detached := Options{}
	detached.Detach = true
	b, err := Start(t.Context(), f.dir, detached)
	require.NoError(t, err)
	defer func() { _, _ = Pause(t.Context(), f.repo) }()
	assert.True(t, b.Alive && b.On)
	_, err = Resume(t.Context(), f.dir, Options{})
	require.ErrorIs(t, err, ErrBusy)
	_, err = Recover(t.Context(), f.repo)
	require.ErrorIs(t, err, ErrBusy)
	f.await(func(b *Board) bool { return statuses(b) == "in_progress" })

	b = f.stopped(Paused)(Pause(t.Context(), f.repo))
	assert.Equal(t, []any{"running", false, false}, []any{b.Status, b.On, b.Alive})
	_, err = Start(t.Context(), f.dir, Options{})
	require.ErrorIs(t, err, ErrPaused)
	f.useAgent(writesNote("F001", "one"), "")
	f.resume(Completed)
}

func TestNothingRunsUntrustedOrFromInsideARun(t *testing.T) {
	f := newFixture(t, files{
		plan.FeatureList:    planOf(noteTask("F001", "one")),
		".ai/settings.json": `{"permissions": {"rules": {"allow": ["bash(sleep 0)"], "deny": ["write(secret.txt)"]}}}`,
	})
	f.useAgent(writesNote("F001", "one")+"write secret.txt no\nbash sleep 0\n", "")
	_, err := Start(t.Context(), f.dir, Options{})
	var untrusted *trust.Error
	require.ErrorAs(t, err, &untrusted)
	assert.Regexp(t, `(?s)F001 verify = "grep -q one one.txt".*\.ai/settings.json: permissions.allow`, err.Error())
	assert.Empty(t, f.shell("git branch --list "+Branch))

	f.trust()
	t.Setenv(inrun.Variable, "abc")
	_, err = Start(t.Context(), f.dir, Options{})
	require.ErrorContains(t, err, "inside an agent's run")
	require.NoError(t, os.Unsetenv(inrun.Variable))

	f.resume(Completed)
	assert.Contains(t, f.said.String(), "Denied: write secret.txt")
	assert.Contains(t, f.said.String(), "Allowed: run sleep 0")
	assert.Contains(t, f.onBranch(plan.FeatureList), "completed")
}

func TestUnansweredToolCallIsDeniedAndTheWorkGoesOn(t *testing.T) {
	f := oneNote(t)
	f.useAgent(writesNote("F001", "one")+"bash curl example.invalid\n", "autopilot: {answer_minutes: 0.002}")
	f.trust()
	opts := f.options()
	opts.Wait = true
	f.stopped(Completed)(Start(t.Context(), f.dir, opts))
	assert.Contains(t, f.said.String(), "the question was not answered")
}

func TestOneTaskAlone(t *testing.T) {
	f := newFixture(t, files{plan.File: planOf(noteTask("F001", "one"), noteTask("F002", "two"), noteTask("F003", "three", "F001"))})
	f.useAgent(writesNote("F002", "two"), "")
	f.trust()
	_, err := Start(t.Context(), f.dir, Options{Only: "F003"})
	require.ErrorContains(t, err, "F003 waits for F001")
	assert.Equal(t, "pending completed pending", statuses(f.stopped(TaskCompleted)(Start(t.Context(), f.dir, Options{Only: "f002"}))))
}

func TestSideBySideTasksThatConflictAreRedone(t *testing.T) {
	f := newFixture(t, files{plan.File: planOf(noteTask("F001", "one"), noteTask("F002", "two")), "index.txt": "none\n"})
	f.useAgent("@ What was last found wrong\nwrite index.txt both\n"+
		writesNote("F001", "one")+"write index.txt one\n"+f.meets("F001", "F002")+writesNote("F002", "two")+"write index.txt two\n"+f.meets("F002", "F001"), "")
	f.resume(Completed)
	assert.Equal(t, []string{"F001 in_progress", "F002 in_progress"}, f.moves()[:2])
	assert.Equal(t, "both\none\ntwo\n", f.onBranch("index.txt")+f.onBranch("one.txt")+f.onBranch("two.txt"))
}

func TestFromGoalToPlanAndOnToNewRequirements(t *testing.T) {
	f := newFixture(t, nil)
	const first = `answer {"tech_stack": "Text", "tasks": [{"id": "F001", "title": "one", "files": ["one.txt"], "criteria": ["It says one"], "verify": "grep -q one one.txt"}]}` + "\n"
	f.useAgent("@ Number the tasks from F002\n"+
		`answer {"tech_stack": "Rust", "tasks": [{"id": "F002", "title": "two", "files": ["two.txt"], "criteria": ["c"], "depends_on": ["F009"]}]}`+"\n---\n"+
		`answer {"tasks": [{"id": "F002", "title": "two", "files": ["two.txt"], "criteria": ["c"], "depends_on": ["F001"]}]}`+"\n"+
		"@ You are the architect\n"+first+
		"@ Plain ones\n"+`answer {"title": "Notes", "project_type": "library", "requirements": ["Notes are kept."]}`+"\n"+
		"@ You are the product manager\n"+`answer {"questions": [{"question": "Which notes?"}]}`+"\n"+
		writesNote("F001", "one")+writesNote("F002", "two"), "")

	b := f.stopped(NeedsAnswer)(Setup(t.Context(), f.dir, "Keep notes", f.options()))
	assert.Equal(t, "planning", b.Status)
	assert.Equal(t, "Which notes?", f.answer("Plain ones"))
	assert.Empty(t, f.resume(NeedsAnswer).Tasks, "nothing is planned before it is confirmed")
	assert.Contains(t, f.answer("yes"), "checked by: grep -q one one.txt")
	f.resume(NeedsTrust)
	f.resume(Completed)

	f.shell("git merge -q " + Branch + "; echo mine >mine.txt; git add .; git commit -qm mine")
	opts := f.options()
	opts.Yes = true
	b = f.stopped(Completed)(Setup(t.Context(), f.dir, "Plain ones, and a second", opts))
	assert.Equal(t, Latches{plan.File, "library", "Text", 1}, b.Latched)
	assert.Regexp(t, `(?s)tech_stack is fixed.*F009, which is not in the plan`, f.said.String())
	assert.Equal(t, []string{"F001: one", "F002: two"}, f.merged())
	assert.Equal(t, map[string]int{missingEvidence: 1}, f.analysis().Compliance.Summary.ByType, "F002 had no command")
	f.shell("git merge -q --ff-only " + Branch)
}

func TestAdoptedFeaturesAreTestedNotBelieved(t *testing.T) {
	f := newFixture(t, files{"one.txt": "one\n", "two.txt": "not yet\n"})
	f.useAgent("@ You are the architect\n"+`answer {"tasks": [`+
		`{"id": "F001", "title": "one", "files": ["one.txt"], "criteria": ["c"], "verify": "grep -q one one.txt", "exists": true},`+
		`{"id": "F002", "title": "two", "files": ["two.txt"], "criteria": ["c"], "verify": "grep -q two two.txt", "exists": true}]}`+"\n"+
		"@ You are the product manager\n"+`answer {"title": "Notes", "requirements": ["Notes are kept."]}`+"\n"+writesNote("F002", "two"), "")
	opts := f.options()
	opts.Yes = true
	f.stopped(NeedsTrust)(Adopt(t.Context(), f.dir, "", opts))
	f.resume(Completed)
	assert.Equal(t, []string{"F002: two"}, f.merged())
}
