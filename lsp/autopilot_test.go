package lsp

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"lintel/agents/autopilot"
	"lintel/designdocs/plan"
	"lintel/internal/git"
	"lintel/lsp/client"
	"lintel/lsp/wire"
)

const twoTaskScript = `@ doing task F001
write notes/first.txt one
@ doing task F002
write notes/second.txt two
@ You are the product manager
answer {"title": "Notes", "requirements": ["There is a note."]}
@ You are the architect
answer {"tasks": [{"id": "F001", "title": "A note", "files": ["notes/first.txt"], "criteria": ["It says one."]}]}
@ You are the tester
answer {"passes": true}`

func withAutopilot(t *testing.T, text string) *fixture {
	f := withAgents(t, twoTaskScript, "fake")
	settings := filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "lintel", "config.yaml")
	before, err := os.ReadFile(settings)
	f.must(err)
	f.write(settings, string(before)+"verify: 'true'\n")
	if text != "" {
		f.write(plan.File, text)
		f.commit(f.dir)
	}
	t.Cleanup(func() { // it would outlive the test, as it does the editor
		repo, err := git.Open(context.Background(), f.dir)
		f.must(err)
		_, err = autopilot.Pause(context.Background(), repo)
		f.must(err)
	})
	return f
}

func (f *fixture) planLenses() (lines []string) {
	lenses, err := f.Lenses(f.ctx, plan.File)
	f.must(err)
	for _, lens := range lenses {
		lines = append(lines, fmt.Sprintf("%d %s", lens.Range.Start.Line+1, lens.Command.Title))
	}
	return lines
}

func (f *fixture) awaitBoard(state string) (board wire.Board) {
	f.t.Helper()
	f.await("a board that is "+state, func(client.Heard) bool {
		board = query[wire.Board](f, wire.MethodBoard, wire.Arguments{})
		return board.State == state
	})
	return board
}

func TestAPlainClientRunsOneTaskAndAnswersAutopilot(t *testing.T) {
	f := withAutopilot(t, twoTasks)
	f.start(client.Options{Answer: choosing("Trust", "Allow once")}).open(plan.File)
	assert.Equal(t, []string{
		"1 Autopilot: Not running, 0 of 2 tasks done", "1 Start autopilot", "3 pending", "3 Run F001", "7 pending, waits for F001",
	}, f.planLenses())

	f.replace(plan.File, "# Shop", "# Store")
	f.pick(plan.File, "first.txt", "Run F001")
	f.awaitMessage("save .lintel/plan.md first")
	f.replace(plan.File, "# Store", "# Shop")
	f.pick(plan.File, "first.txt", "Run F001")
	f.awaitMessage("Autopilot has stopped: F001 is completed")
	f.awaitMessage("fake wants to write notes/first.txt")
	assert.Equal(t, []string{
		"1 Autopilot: Not running, 1 of 2 tasks done", "1 Resume autopilot", "3 On lintel/autopilot: completed", "7 pending", "7 Run F002",
	}, f.planLenses(), "the lenses show the branch's statuses")
	assert.Equal(t, twoTasks, f.read(plan.File))

	blocked := strings.Replace(twoTasks, "Second\n- **Status**: pending", "Second\n- **Status**: blocked", 1)
	f.write(plan.File, blocked)
	f.must(f.SetText(f.ctx, plan.File, blocked))
	f.pick(plan.File, "# Shop", "Resume autopilot")
	f.awaitMessage("F002 (Second) is blocked") // which this user dismisses
	f.awaitMessage("lintel autopilot interact")
	f.open(taxFile)
	f.pick(taxFile, oneParameter, "retry: F002 (Second) is blocked")
	f.awaitMessage("Autopilot has stopped: every task is completed")
	assert.Equal(t, "two", strings.TrimSpace(f.git("show", autopilot.Branch+":notes/second.txt")))
}

func TestAnExtensionTakesAGoalToCompletionAcrossAPause(t *testing.T) {
	f := withAutopilot(t, "")
	f.start(extension(wire.Options{}, choosing("Review and resume", "Trust", "Allow once"))).open()
	assert.Empty(t, f.awaitBoard("none").Actions)

	f.execute(wire.SetUpAutopilot, wire.Arguments{Text: "Keep a note."})
	question := f.awaitBoard("asking").Questions[0]
	assert.Contains(t, question.Text, "F001: A note")
	f.await("the proposal", func(h client.Heard) bool {
		return slices.ContainsFunc(h.Questions, func(q wire.Question) bool { return slices.Contains(q.Choices, "Accept") })
	})
	assert.Equal(t, "1 question", f.status().Text)

	f.execute(wire.PauseAutopilot, wire.Arguments{})
	f.execute(wire.AnswerAutopilot, wire.Arguments{Question: question.ID, Text: "Accept"})
	f.awaitMessage("It takes your answer when you resume it")
	f.must(f.Execute(f.ctx, f.awaitBoard("paused").Actions[0]))
	board := f.awaitBoard("completed")
	assert.Equal(t, "Completed, 1 of 1 task done", board.Summary)
	assert.Contains(t, f.Heard().Changes, wire.TopicAutopilot)

	require.Len(t, board.Tasks, 1)
	f.must(f.Execute(f.ctx, board.Tasks[0].Actions[0]))
	shown := f.Heard().Shown
	copied, err := os.ReadFile(shown[len(shown)-1])
	f.must(err)
	assert.Contains(t, string(copied), "- **Status**: completed")
	assert.Empty(t, f.git("status", "--porcelain"))
}

func TestRestrictedModeShowsTheBoardAndStartsNothing(t *testing.T) {
	f := withAutopilot(t, twoTasks)
	f.start(extension(wire.Options{Restricted: true}, nil)).open(plan.File)
	assert.Equal(t, []string{"1 Autopilot: Not running, 0 of 2 tasks done", "3 pending", "7 pending, waits for F001"}, f.planLenses())
	f.execute(wire.RunTask, wire.Arguments{Task: "F001"})
	f.awaitMessage("restricted mode")
	board := f.awaitBoard("idle")
	assert.False(t, slices.ContainsFunc(slices.Concat(board.Actions, board.Tasks[0].Actions), func(c protocol.Command) bool { return c.Command != wire.OpenPlan }))
}

func TestAnExtensionAdoptsTheCode(t *testing.T) {
	f := withAutopilot(t, "")
	f.start(extension(wire.Options{}, choosing("Accept", "Review and resume", "Trust", "Allow once"))).open()
	f.execute(wire.AdoptAutopilot, wire.Arguments{})
	f.awaitMessage("Autopilot has stopped: every task is completed")
	assert.Equal(t, "one", strings.TrimSpace(f.git("show", autopilot.Branch+":notes/first.txt")))
}

func TestAThousandTasksHaveTheirRowsAndLenses(t *testing.T) {
	const count = 1000
	tasks := make([]plan.Task, count)
	for i := range tasks {
		if tasks[i] = (plan.Task{ID: fmt.Sprintf("F%04d", i+1), Title: "A task"}); i > 0 {
			tasks[i].DependsOn = []string{tasks[i-1].ID}
		}
	}
	long, err := plan.New(plan.File, "Long", "", tasks...)
	require.NoError(t, err)
	f := withAutopilot(t, string(long.Text))
	f.start(extension(wire.Options{}, nil)).open(plan.File)
	board := f.awaitBoard("idle")
	require.Len(t, board.Tasks, count)
	assert.Equal(t, "pending, waits for F0999", board.Tasks[count-1].Description)
	assert.Len(t, f.planLenses(), count+3, "besides the statuses: the summary, Start, and Run F0001")
}
