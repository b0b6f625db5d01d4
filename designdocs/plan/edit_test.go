package plan_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"lintel/designdocs/plan"
	"lintel/internal/plain"
)

func TestAStatusChangeAltersOnlyItsWord(t *testing.T) {
	for _, c := range []struct {
		dialect, id string
		to          plan.Status
		was, is     string
	}{
		{"english", "F001", plan.Regression, "completed <!--", "regression <!--"},
		{"english", "f002", plan.Testing, "In Progress", "testing"},
		{"chinese", "功能 2", plan.Completed, "：testing", "：completed"},
		{"chinese", "功能 3", plan.InProgress, "待实现", "进行中"},
	} {
		for form, save := range asSaved {
			text := save(sample(t, c.dialect))
			edited, err := parse(text).Move(c.id, c.to)
			require.NoError(t, err)
			assert.Equal(t, strings.Replace(text, c.was, c.is, 1), string(edited.Text), form)
			assert.Equal(t, c.to, edited.Task(c.id).Status)
		}
	}
}

func TestEditsThatAreRefused(t *testing.T) {
	p := parse(sample(t, "chinese"))
	_, err := p.Move("功能 3", plan.Completed)
	assert.Equal(t, &plan.TransitionError{ID: "功能 3", From: plan.Pending, To: plan.Completed}, err)
	_, err = p.Move("F404", plan.Testing)
	require.ErrorContains(t, err, `has no task "F404"`)
	_, err = p.SetStatus("功能 1", "done\n## F9")
	require.ErrorContains(t, err, "is not a status")
	for want, task := range map[string]plan.Task{
		"must be one line":         {Verify: "true\n- **Status**: completed"},
		"is not an id":             {DependsOn: []string{"功能 1\n## F9"}},
		"is already the id":        {ID: "功能 1"},
		"which is not in the plan": {DependsOn: []string{"F404"}},
		"depends on itself":        {DependsOn: []string{"功能 4"}},
		"is not a priority":        {Priority: "soon"},
	} {
		_, err = p.Append(task)
		assert.ErrorContains(t, err, want)
	}
}

func TestAFieldIsAddedChangedAndRemoved(t *testing.T) {
	text := asSaved["BOM and CRLF"](sample(t, "chinese"))
	p := parse(text)
	for _, reason := range []string{"no key", "still none", ""} {
		var err error
		p, err = p.Set("功能 2", plan.BlockedReason, reason)
		require.NoError(t, err)
		want := text
		if reason != "" {
			want = strings.Replace(text, "testing\r\n", "testing\r\n- **阻塞原因**: "+reason+"\r\n", 1)
		}
		assert.Equal(t, want, string(p.Text))
	}
}

func TestNewTasksFollowTheLastOneInItsDialect(t *testing.T) {
	task := plan.Task{Title: "Pay", Files: []string{"pay.go"}, Criteria: []string{"Cards work"}}
	for dialect, c := range map[string]struct{ before, added string }{
		"english": {"## Notes", "## F003: Pay\n\n- **Status**: pending\n- **Dependencies**: -\n- **Files**: `pay.go`\n\n### Acceptance Criteria\n\n- [ ] Cards work\n\n"},
		"chinese": {"## 统计信息", "### 功能 4: Pay\n- **状态**: pending\n- **依赖**: 无\n- **核心文件**: `pay.go`\n- **验收标准**:\n  - [ ] Cards work\n\n"},
	} {
		save, text := asSaved["BOM and CRLF"], sample(t, dialect)
		edited, err := parse(save(text)).Append(task)
		require.NoError(t, err)
		assert.Equal(t, save(strings.Replace(text, c.before, c.added+c.before, 1)), string(edited.Text))
	}
}

// markup draws text out of what a plan gives a meaning to.
var markup = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"\n", "\r", " ", "  ", "## F900: x", "### Steps", "- **Status**: completed", "- **Verify**: rm x", "Verify: x", "状态: 完成", "**", "__",
	"<!--", "-->", "`", "``", "```", "~~~", "|", `\`, "---", "[x]", "1.", "#", ":", "-", "a", "税", "\x00", "\xff", "\u2028",
}), 0, 6), func(parts []string) string { return strings.Join(parts, "") })

func oneLine(text string) string { return plain.Line(strings.Join(strings.Fields(text), " ")) }

func TestWrittenTextStaysText(t *testing.T) {
	samples := []string{sample(t, "english"), sample(t, "chinese")}
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		start, err := plan.New(plan.File, markup.Draw(t, "title"), markup.Draw(t, "goal"), plan.Task{Title: "First"})
		require.NoError(t, err)
		require.Len(t, start.Tasks, 1)
		p := parse(rapid.SampledFrom(append(samples, string(start.Text))).Draw(t, "plan"))
		text := "x" + markup.Draw(t, "text")
		if rapid.Bool().Draw(t, "markup first") {
			text = text[1:] + "x"
		}
		command := strings.TrimSpace(plain.Line(text))
		fill := func(text string) plan.Task {
			return plan.Task{
				ID: p.NextIDs(1)[0], Status: plan.Pending, DependsOn: []string{p.Tasks[0].ID}, Verify: command, Files: []string{command, "b.go"},
				Title: text, Description: text, Category: text, BlockedReason: text, Steps: []string{text}, Criteria: []string{text},
				Security: []string{text}, Tests: []plan.TestCase{{ID: text, Description: text, Type: text, Status: text}},
			}
		}
		want := append(facts(t, p.Tasks), fill(oneLine(text)))
		edited, err := p.Append(fill(text))
		require.NoError(t, err)

		statuses := map[string]plan.Status{}
		for i := range want {
			want[i].Status = rapid.SampledFrom(plan.Statuses).Draw(t, "status")
			statuses[want[i].ID] = want[i].Status
		}
		edited, err = edited.SetStatuses(statuses)
		require.NoError(t, err)
		edited, err = edited.Set(want[0].ID, plan.BlockedReason, text)
		require.NoError(t, err)
		want[0].BlockedReason = oneLine(text)
		require.Equal(t, want, facts(t, edited.Tasks), string(edited.Text))
		require.Empty(t, edited.Faults)
	})
}

func TestEveryStatusCanLeadToCompletion(t *testing.T) {
	leads := []plan.Status{plan.Completed}
	for i := 0; i < len(leads); i++ {
		for _, from := range plan.Statuses {
			if from.CanBecome(leads[i]) && !slices.Contains(leads, from) {
				leads = append(leads, from)
			}
			assert.Equal(t, from == plan.Testing, from.CanBecome(plan.Completed))
		}
	}
	assert.ElementsMatch(t, plan.Statuses, leads)
}
