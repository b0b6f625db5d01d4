package plan_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs/plan"
)

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name + ".md")
	require.NoError(t, err)
	return string(text)
}

func parse(text string) *plan.Plan { return plan.Parse(plan.File, []byte(text)) }

// facts leaves out where the tasks stand.
func facts(t require.TestingT, tasks []plan.Task) (bare []plan.Task) {
	text, err := json.Marshal(tasks)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &bare))
	return bare
}

var asSaved = map[string]func(string) string{
	"clean":           func(text string) string { return text },
	"BOM and CRLF":    func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
	"CR":              func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
	"blank lines":     func(text string) string { return "\n" + strings.ReplaceAll(text, "\n", "\n\n") },
	"trailing spaces": func(text string) string { return strings.ReplaceAll(text, "\n", " \t\n") },
	"no last newline": strings.TrimSpace,
}

func TestBothDialectsAsPeopleSaveThem(t *testing.T) {
	want := map[string][]plan.Task{
		"english": {{
			ID: "F001", Title: "Money type", Category: "core", Core: true, Priority: plan.High, Status: plan.Completed, Complexity: "low",
			Steps:    []string{"Write `Amount`", "Status: round half to even, in every currency"},
			Tests:    []plan.TestCase{{ID: "T001-01", Description: "Adds a | b", Type: "unit", Status: "passed"}},
			Criteria: []string{"No floats", "Prints as `1.00 €`"},
		}, {
			ID: "F002", Title: "Größe des Warenkorbs", Description: "Adds up the lines.", Status: plan.InProgress, DependsOn: []string{"F001"},
			Files: []string{"cart/total.go", "cart/a, b.go"}, Verify: `go test ./cart/... && echo "<!-- ok -->"`,
		}},
		"chinese": {
			{
				ID: "功能 1", Title: "金额", Description: "不用浮点数", Status: plan.Completed,
				Files: []string{"money/amount.go", "money/format.go"}, Criteria: []string{"可以相加", "状态: 可以打印"},
			},
			{ID: "功能 2", Title: "税", Status: plan.Testing},
			{ID: "功能 3", Title: "购物车", Status: plan.Pending, DependsOn: []string{"功能 1", "功能 2"}},
			{ID: "P1-1", Title: "订单 ⏳", Status: plan.Blocked, BlockedReason: "等待支付服务", DependsOn: []string{"功能 1", "功能 3"}},
		},
	}
	for dialect, tasks := range want {
		for form, save := range asSaved {
			t.Run(dialect+"/"+form, func(t *testing.T) {
				p := parse(save(sample(t, dialect)))
				assert.Empty(t, p.Faults)
				assert.Equal(t, tasks, facts(t, p.Tasks))
			})
		}
	}
}

func TestWhatAPlanOffersAboutATask(t *testing.T) {
	english, chinese := parse(sample(t, "english")), parse(sample(t, "chinese"))
	assert.Equal(t, "Shop", english.Title)
	assert.Equal(t, "Sell things online.", english.Goal)
	assert.Equal(t, []string{"F003", "F004"}, english.NextIDs(2))
	assert.Equal(t, []string{"功能 4"}, chinese.NextIDs(1))
	assert.Nil(t, english.Task("F009"))
	assert.Equal(t, []string{"功能 2"}, chinese.Waiting(chinese.Task("功能3")))
	assert.Equal(t, "### 功能2：税\n- **状态**：testing", chinese.Section(chinese.Task("功能 2")))
}

func TestFaults(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/faults.txtar")
	require.NoError(t, err)
	for i := 0; i < len(archive.Files); i += 2 {
		t.Run(archive.Files[i].Name, func(t *testing.T) {
			p := parse("\ufeff" + string(archive.Files[i].Data))
			var got strings.Builder
			for _, fault := range p.Faults {
				message := fault.Message
				if fault.Harmless {
					message = "(harmless) " + message
				}
				fmt.Fprintf(&got, "%d:%d-%d %s\n", fault.At.Start.Line+1, fault.At.Start.Char+1, fault.At.End.Char+1, message)
			}
			assert.Equal(t, string(archive.Files[i+1].Data), got.String())
			assert.ErrorContains(t, p.Err(), plan.File+":")
		})
	}
}

func TestLoadPrefersLintelsOwnFile(t *testing.T) {
	project := fstest.MapFS{}
	_, err := plan.Load(project)
	require.ErrorIs(t, err, fs.ErrNotExist)
	for _, file := range []string{plan.FeatureList, plan.File} {
		project[file] = &fstest.MapFile{Data: []byte(sample(t, "english"))}
		p, err := plan.Load(project)
		require.NoError(t, err)
		assert.Equal(t, file, p.File)
		assert.Len(t, p.Tasks, 2)
	}
}

// chain writes n tasks, each depending on what needs gives for its number.
func chain(n int, needs func(int) string) string {
	var text strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&text, "### F%d: Task\n- **Status**: pending\n- **Dependencies**: %s\n", i, needs(i))
	}
	return text.String()
}

func TestLimits(t *testing.T) {
	none := func(int) string { return "-" }
	for want, text := range map[string]string{
		"larger than 4 MB":                strings.Repeat("\n", plan.MaxSize+1),
		"not UTF-8":                       "\xff\xfe#\x00",
		"more than 5000 tasks":            chain(plan.MaxTasks+50, none),
		"more than 100000 dependencies":   "## P0: All\n" + chain(400, func(int) string { return "P0" }),
		"F7 → F8 → … → F5000; remove one": chain(plan.MaxTasks, func(i int) string { return fmt.Sprint("F", i%plan.MaxTasks+1) }),
		"at most 1000 fields":             chain(1, none) + strings.Repeat("- **Files**: a\n", 1000),
	} {
		assert.ErrorContains(t, parse(text).Err(), want)
	}
	assert.NoError(t, parse(chain(plan.MaxTasks, none)).Err())
}

// BenchmarkRepetition would show a cost that grows faster than the text.
func BenchmarkRepetition(b *testing.B) {
	for _, start := range []string{"- **Files**: ", "- **Dependencies**: ", "### Steps\n- ", "### Test Cases\n"} {
		for _, unit := range []string{"`a` ", "``a`,", "<!--", "(a)", "(", "F1 ", "\n  a", "\n### a", "|", `\`} {
			text := []byte("## A1: x\n- **Status**: bug\n" + start + strings.Repeat(unit, 1<<20/len(unit)))
			b.Run(start+unit, func(b *testing.B) {
				for b.Loop() {
					plan.Parse(plan.File, text)
				}
			})
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f, "english"))
	f.Add(sample(f, "chinese"))
	f.Fuzz(func(t *testing.T, text string) {
		p := parse(text)
		for i := range p.Tasks {
			require.NotEmpty(t, p.Section(&p.Tasks[i]))
		}
		if p.Err() != nil {
			return
		}
		want := facts(t, p.Tasks)
		want[0].Status = plan.Regression
		edited, err := p.SetStatus(want[0].ID, plan.Regression)
		require.NoError(t, err)
		require.Equal(t, want, facts(t, edited.Tasks))
		if edited, err = edited.Append(plan.Task{Title: "More"}); err == nil {
			require.Len(t, edited.Tasks, len(want)+1)
			require.Equal(t, "More", edited.Tasks[len(want)].Title)
		}
	})
}

func thousand(b *testing.B) *plan.Plan {
	tasks := make([]plan.Task, 1000)
	for i := range tasks {
		tasks[i] = plan.Task{
			Title: "Work out the tax owed on an order", Category: "feature", Priority: plan.Medium, Complexity: "low",
			Files: []string{"tax/tax.go", "tax/tax_test.go"}, Verify: "go test ./tax/...",
			Steps:    []string{"Read the table of rates", "Round each line", "Add them up"},
			Tests:    []plan.TestCase{{ID: "T001-01", Description: "An unknown region is an error", Type: "unit"}},
			Criteria: []string{"Rounds half to even", "Never uses floats"},
		}
		if i > 1 {
			tasks[i].DependsOn = []string{fmt.Sprintf("F%03d", i), fmt.Sprintf("F%03d", i/2)}
		}
	}
	p, err := plan.New(plan.File, "Large", "", tasks...)
	require.NoError(b, err)
	b.SetBytes(int64(len(p.Text)))
	b.ReportAllocs()
	return p
}

func BenchmarkParse1000(b *testing.B) {
	p := thousand(b)
	for b.Loop() {
		plan.Parse(p.File, p.Text)
	}
}

func BenchmarkMove1000(b *testing.B) {
	p := thousand(b)
	for b.Loop() {
		_, err := p.Move("F500", plan.InProgress)
		require.NoError(b, err)
	}
}

func TestVerifyAmongStepsIsNoCommand(t *testing.T) {
	for lines, want := range map[string]string{
		"- Verify: make test":                            "make test",
		"- Owner: Ada\n- Verify: make test":              "make test",
		"- Steps:\n  - Add it\n- Verify: make test":      "make test",
		"- Add it\n- Verify: `make test`":                "make test",
		"- Add it\n- **Verify**: make test":              "make test",
		"- Add it\n- Verify: the page loads":             "",
		"1. Verify: the page loads":                      "",
		"Steps:\n- Verify: the page loads":               "",
		"**Steps**:\n- Do: it\n- Verify: the page loads": "",
		"- Steps:\n  - Verify: the page loads":           "",
		"### Steps\n- Verify: the page loads":            "",
	} {
		p := parse("## F001: A\n- Status: pending\n" + lines + "\n")
		require.Empty(t, p.Faults, lines)
		assert.Equal(t, want, p.Tasks[0].Verify, lines)
		if want == "" {
			assert.Contains(t, p.Tasks[0].Steps, "Verify: the page loads", lines)
		}
	}
}

func TestColourCodesAreNamed(t *testing.T) {
	assert.ErrorContains(t, parse("# Plan\n\x1b[1m## F001: A\x1b[0m\n- Status: pending\n").Err(), "plan.md:2: the plan holds terminal colour codes")
}
