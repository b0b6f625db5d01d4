//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/autopilot"
	"lintel/agents/runs"
	"lintel/designdocs/plan"
)

// sumTasks are ten functions, each with its own test. The last seven use the first.
var sumTasks = []struct{ name, body, holds string }{
	{"round", "Math.round(n)", "round(1.6) === 2"}, {"double", "n * 2", "double(2) === 4"}, {"negate", "-n", "negate(2) === -2"},
	{"half", "round(n / 2)", "half(4) === 2"}, {"third", "round(n / 3)", "third(6) === 2"}, {"tenth", "round(n / 10)", "tenth(20) === 2"},
	{"tax", "round(n * 0.2)", "tax(10) === 2"}, {"tip", "round(n * 0.15)", "tip(20) === 3"},
	{"cents", "round(n * 100)", "cents(2) === 200"}, {"dozen", "round(n / 12)", "dozen(24) === 2"},
}

func sumCode(name, body string) string {
	code := fmt.Sprintf("export function %s(n) { return %s; }\n", name, body)
	if strings.HasPrefix(body, "round(") {
		return "import { round } from \"./round.js\";\n" + code
	}
	return code
}

func TestAutopilotWorksTenTasksThroughEverySetback(t *testing.T) {
	model := NewModel(t)
	var proposed []object
	writes := map[string][]Step{}
	for i, task := range sumTasks {
		id, test := fmt.Sprintf("F%03d", i+1), task.name+".test.js"
		proposal := object{"id": id, "title": task.name, "files": []string{task.name + ".js", test}, "criteria": []string{task.holds}, "verify": "node " + test}
		if i >= 3 {
			proposal["depends_on"] = []string{"F001"}
		}
		proposed = append(proposed, proposal)
		writes[id] = []Step{
			Write(task.name+".js", sumCode(task.name, task.body)),
			Write(test, fmt.Sprintf("import assert from \"node:assert\";\nimport test from \"node:test\";\nimport { %s } from \"./%[1]s.js\";\ntest(%[1]q, () => assert(%s));\n", task.name, task.holds)),
			Say("Done."),
		}
		model.When("doing task "+id, writes[id]...)
	}
	model.When("You are the product manager", answering("submit_requirements", object{"title": "Sums", "requirements": []string{"It does ten sums."}})...)
	model.When("You are the architect", answering("submit_tasks", object{"tech_stack": "Node", "tasks": proposed})...)
	// F002's reviewer objects until a comment is there, F005 breaks F001, F007 asks, and F009 meets a rate limit.
	model.When("doing task F002", slices.Concat(writes["F002"], []Step{Read("double.js"), Write("double.js", "// Exact for whole numbers.\n"+sumCode("double", "n * 2")), Say("Mended.")})...)
	model.When("doing task F005", slices.Concat([]Step{Read("round.js"), Write("round.js", sumCode("round", "Math.floor(n)"))}, writes["F005"])...)
	model.When("mending the regression of task F001", Read("round.js"), Write("round.js", sumCode("round", "Math.floor(n + 0.5)")), Say("Mended."))
	model.When("doing task F007", answering("ask_person", object{"question": "Which rate of tax?"})...)
	model.When("doing task F009", writes["F009"][0], Refuse(http.StatusTooManyRequests))
	model.When("This task was begun before", writes["F009"][1:]...)
	model.When("Twenty in a hundred", writes["F007"]...)
	approving(model)
	model.When("+export function double", answering("submit_review", object{"approve": false, "findings": []object{{"file": "double.js", "problem": "It does not say when it is exact."}}})...)
	model.When("+// Exact for whole numbers.", answering("submit_review", object{"approve": true})...)
	model.When("You are the tester", answering("submit_test_report", object{"passes": true})...)

	p := NewProject(t, "-- package.json --\n"+`{"type": "module", "scripts": {"test": "node --test"}}`+"\n")
	p.Commit()
	p.UseAgent(ClaudeCode(t, model), "autopilot: {backoff_seconds: 1}")
	assert.Contains(t, p.Run("lintel", "autopilot", "setup", "Ten sums.", "--yes").Stdout, "needs_trust")
	p.Must("lintel", "trust", "--yes")
	p.Must("lintel", "autopilot", "resume", "--detach")
	defer p.Run("lintel", "autopilot", "pause")

	var board autopilot.Board
	require.NoError(t, runs.Poll(t.Context(), func() (bool, error) {
		out, err := p.Command("sh", "-c", "sleep 0.5; lintel autopilot status --format json").Output()
		var status struct{ Projects []autopilot.Board }
		if err == nil {
			err = json.Unmarshal(out, &status)
		}
		if err != nil {
			return false, err
		}
		if board = status.Projects[0]; len(board.Questions) > 0 {
			require.Contains(t, board.Questions[0].Text, "Which rate of tax?")
			p.Must("lintel", "autopilot", "interact", "Twenty in a hundred")
		}
		return !board.Alive, nil
	}))
	notes := p.Must("lintel", "autopilot", "analyze", "--cycles")
	require.Equal(t, autopilot.Completed, board.Stop.Reason, board.Stop.Detail)

	var a autopilot.Analysis
	require.NoError(t, json.Unmarshal([]byte(p.Must("lintel", "autopilot", "analyze", "--format", "json")), &a))
	assert.Equal(t, 10, board.Done())
	assert.Contains(t, a.Tasks[0].Path, plan.Regression)
	assert.Contains(t, strings.Join(a.Tasks[1].Feedback, "\n"), "the reviewer objects at double.js")
	assert.Contains(t, a.Tasks[6].Path, plan.Blocked)
	assert.Contains(t, notes, "limiting requests")
	assert.Positive(t, board.CostUSD)
	assert.Equal(t, 11, strings.Count(p.Must("git", "log", autopilot.Branch), "Lintel-Task: "), "ten tasks and one repair")
	assert.Empty(t, p.Must("git", "status", "--porcelain"))
	p.Must("git", "merge", "--quiet", "--ff-only", autopilot.Branch)
	assert.Contains(t, p.Must("node", "--test"), "pass 10")
	assert.Contains(t, p.Read("docs/HANDOFF.md"), "F010: dozen")
}
