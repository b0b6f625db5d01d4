//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// boardPlan has a task to run by itself, one whose write needs permission, and one that needs an answer.
const boardPlan = `-- .lintel/plan.md --
# Greetings

## F001: Say hello

- **Status**: pending
- **Files**: hello.txt
- **Verify**: git grep --untracked --quiet hello hello.txt

## F002: Say goodbye

- **Status**: pending
- **Dependencies**: F001
- **Files**: goodbye.txt

## F003: Sign it

- **Status**: blocked
- **Blocked Reason**: nobody knows the name
- **Dependencies**: F002
- **Files**: name.txt
`

// playBoard has an editor take boardPlan to completion.
func playBoard(t *testing.T, p *Project, play func()) {
	p.Add(boardPlan)
	p.Commit()
	model := NewModel(t, Say("Done.")).
		When("You are the tester", Call("lintel", "submit_test_report", object{"passes": true}), Say("It passes."))
	for task, word := range map[string]string{"F001": "hello", "F002": "goodbye", "F003": "name"} {
		model.When("doing task "+task, Write(word+".txt", word+"\n"), Say("Done."))
	}
	p.UseAgent(BuiltIn(t, approvingReviews(model)), `permissions: {ask: ["write(goodbye.txt)"], allow: ["write(hello.txt)", "write(name.txt)"]}`)
	defer p.Run("lintel", "autopilot", "pause") // it would outlive a story that failed

	play()

	assert.Equal(t, 3, strings.Count(p.Must("git", "show", "lintel/autopilot:.lintel/plan.md"), "**Status**: completed"))
	assert.Equal(t, "goodbye\n", p.Must("git", "show", "lintel/autopilot:goodbye.txt"))
	assert.Contains(t, strings.Join(model.Requests(), ""), "Sign it as Ada.", "the developer heard the answer")
	assert.Empty(t, p.Must("git", "status", "--porcelain"))
}

func TestNeovimWorksAPlanFromTheBoard(t *testing.T) {
	p := sampleProject(t)
	installInNeovim(t, p)
	playBoard(t, p, func() { playInNeovim(t, p, "board.lua") })
}

func TestVSCodeWorksAPlanFromTheBoard(t *testing.T) {
	p := vscodeProject(t)
	playBoard(t, p, func() { playInVSCode(t, p, "board.mts") })
}

func TestNeovimShowsABoardOfAThousandTasks(t *testing.T) {
	var text strings.Builder
	text.WriteString("-- .lintel/plan.md --\n## F0001: A task\n- **Status**: pending\n")
	for n := 2; n <= 1000; n++ {
		fmt.Fprintf(&text, "## F%04d: A task\n- **Status**: pending\n- **Dependencies**: F%04d\n", n, n-1)
	}
	p := sampleProject(t)
	p.Add(text.String())
	installInNeovim(t, p)
	playInNeovim(t, p, "long_board.lua")
}
