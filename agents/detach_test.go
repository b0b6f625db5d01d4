package agents_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/project"
)

const dieAtVariable = "LINTEL_TEST_DIE_AT"

// dieIfAsked generates money in the working folder, and kills this process at the given line of progress.
func dieIfAsked() {
	left, err := strconv.Atoi(os.Getenv(dieAtVariable))
	if err != nil {
		return
	}
	p, err := project.Open(context.Background(), ".", project.Options{})
	if err == nil {
		_, err = agents.Generate(context.Background(), p.View(), only("money"), agents.Options{Yes: true, Progress: func(line string) {
			if fmt.Println(line); strings.Contains(line, "Attempt") { // the state is that of the line before
				return
			}
			if left--; left == 0 {
				self, _ := os.FindProcess(os.Getpid())
				_ = self.Kill()
				select {}
			}
		}})
	}
	if err != nil {
		panic(err)
	}
	os.Exit(0)
}

func TestRunThatIsKilledAtAnyStepIsResumed(t *testing.T) {
	f := newFixture(t)
	f.useAgent(blame("cart", "code")+"@ who repairs\n"+writeCart+developer("money", "write money/notes.txt draft\n"+writeMoney),
		allowWrites+"verify: echo >litter; ! grep Legacy cart/cart.go")
	var results []string
	for n, killed := 1, true; killed && n < 40; n++ {
		cmd := exec.Command(f.self())
		cmd.Dir, cmd.Env = f.dir, append(os.Environ(), fmt.Sprint(dieAtVariable, "=", n))
		progress, err := cmd.CombinedOutput()
		killed = err != nil
		run, err := f.store().Find(t.Context(), "last")
		require.NoError(t, err, "%s", progress)
		if killed {
			require.Equal(t, []string{"interrupted: the process that ran it has ended"}, run.Problems, "%s", progress)
			if strings.Contains(string(progress), "write money/money.go") {
				assert.Contains(t, run.Files, "money/notes.txt", "what was written in mid-turn is kept")
			}
			run = f.must(agents.Resume(t.Context(), f.view(), run.ID, agents.Options{}))
			if strings.Contains(string(progress), "[generate money] Starting fake as reviewer") {
				assert.Equal(t, 1, run.Step("generate money").Attempts, "a turn that had ended is not taken again")
			}
		}
		assert.True(t, run.Verified)
		results = append(results, f.shell("git rev-parse "+run.Ref()+"^{tree}"))
		require.Equal(t, results[0], results[n-1], "killed after:\n%s", progress)
		require.NoError(t, f.store().Discard(t.Context(), run))
	}
	assert.InDelta(t, 20, len(results), 10, "the places at which it was killed")
	assert.Empty(t, f.shell("git status --porcelain"))
}

func (f *fixture) detach(view *project.View, module string) *runs.Run {
	run, err := agents.Generate(f.t.Context(), view, only(module), agents.Options{Detach: true, Yes: true})
	require.NoError(f.t, err)
	require.Equal(f.t, runs.Running, run.Status)
	store := f.store()
	f.t.Cleanup(func() { _, _ = store.Cancel(context.Background(), run) })
	return run
}

func (f *fixture) awaitQuestion(run *runs.Run) runs.Question {
	store := f.store()
	require.NoError(f.t, runs.Poll(f.t.Context(), func() (bool, error) {
		now, err := store.Get(f.t.Context(), run.ID)
		require.NoError(f.t, err)
		require.Equal(f.t, runs.Running, now.Status, now.Problems)
		return len(store.Questions(now)) > 0, nil
	}))
	return store.Questions(run)[0]
}

func TestDetachedRunIsAnsweredFromAnywhere(t *testing.T) {
	f := newFixture(t)
	f.useAgent("sh grep typed cart/cart.go\nbash echo first\n"+writeTax, "permissions: {ask: [bash, write]}")
	run := f.detach(f.viewWithBuffer("cart/cart.go", "package cart // typed\n"), "tax")
	f.awaitQuestion(run)

	var progress, asked []string
	ended := f.must(agents.Follow(t.Context(), f.store(), run.ID, agents.Options{
		Progress: func(line string) { progress = append(progress, line) },
		Ask: func(ctx context.Context, q runs.Question) (string, error) {
			if asked = append(asked, q.Text); len(asked) > 1 {
				return runs.Once, nil
			}
			assert.NoError(t, f.store().Answer(q, runs.Deny)) // as another terminal would
			<-ctx.Done()
			return "", ctx.Err()
		},
	}))
	assert.Equal(t, []string{"fake wants to run echo first", "fake wants to write tax/tax.go"}, asked)
	assert.Equal(t, []string{"run echo first (you refused)"}, ended.Denied)
	assert.Equal(t, "Run "+run.ID+": generate tax", progress[0])
	assert.Equal(t, "[generate tax] The reviewer approves", progress[len(progress)-1])
}

func TestCancelledRunKeepsItsWorkAndReportsItsOpenQuestion(t *testing.T) {
	f := newFixture(t)
	f.useAgent(writeTax+"bash mkdir more", allowWrites)
	run := f.detach(f.view(), "tax")
	f.awaitQuestion(run)
	_, err := agents.Resume(t.Context(), f.view(), run.ID, agents.Options{})
	assert.ErrorContains(t, err, "still running")

	run, err = f.store().Cancel(t.Context(), run)
	require.NoError(t, err)
	assert.Equal(t, []string{"cancelled"}, run.Problems)
	assert.True(t, run.Cancelled)
	assert.Equal(t, []string{"run mkdir more (the question was not answered)"}, run.Denied)
	assert.Equal(t, []string{"tax/tax.go"}, run.Files)
	assert.Empty(t, f.store().Questions(run))
	f.must(agents.Resume(t.Context(), f.view(), run.ID, agents.Options{}))
}

func TestAlwaysCoversEveryStep(t *testing.T) {
	f := newFixture(t)
	f.useAgent(developer("tax", "bash env\n"+writeTax)+developer("cart", "bash env\n"+writeCart), "permissions: {ask: [bash]}")
	asked := 0
	f.must(agents.Generate(t.Context(), f.view(), only("tax", "cart"), agents.Options{Yes: true, Ask: func(context.Context, runs.Question) (string, error) {
		asked++
		return runs.Always, nil
	}}))
	assert.Equal(t, 1, asked)
}
