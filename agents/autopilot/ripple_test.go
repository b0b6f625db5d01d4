package autopilot

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs/plan"
	"lintel/internal/config"
)

var shop = files{
	"go.mod":            "module shop\n",
	"money/money.go":    "package money\n\nfunc Round() int { return 1 }\n",
	"cart/cart.go":      "package cart\n\nimport \"shop/money\"\n\nfunc Total() int { return money.Round() }\n",
	"cart/cart_test.go": "package cart\n\nimport \"testing\"\n\nfunc TestTotal(t *testing.T) { Total() }\n",
	"label/label.go":    "package label\n\nfunc Label() int { return 1 }\n",
}

func shopWith(t *testing.T, tasks ...plan.Task) *fixture {
	f := newFixture(t, shop)
	f.write(plan.File, planOf(tasks...))
	return f
}

func goTask(id, name string, status plan.Status) plan.Task {
	return plan.Task{ID: id, Title: name, Status: status, Files: []string{name}}
}

func TestOnlyTasksWhoseRipplesAreApartRunTogether(t *testing.T) {
	f := shopWith(t, goTask("F001", "money", ""), goTask("F002", "cart", ""), goTask("F003", "label", ""))
	f.useAgent("@ doing task F001\nwrite money/a.txt a\n"+f.meets("F001", "F003")+
		"@ doing task F002\nwrite cart/a.txt a\n@ doing task F003\nwrite label/a.txt a\n"+f.meets("F003", "F001"), "")
	f.resume(Completed)
	moves := f.moves()
	assert.Equal(t, []string{"F001 in_progress", "F003 in_progress"}, moves[:2])
	assert.Less(t, slices.Index(moves, "F001 completed"), slices.Index(moves, "F002 in_progress"), "cart uses money")
}

// The runner here is a script in go's place; the end-to-end test has a real one.
func TestTestsThatRippleNamesAreRunBeforeAMerge(t *testing.T) {
	const breaks = "@ doing task F002\nwrite money/money.go package money\\n\\nfunc Round() int { return 2 }\n"
	const mends = "@ regression of task F001\nwrite cart/mended.txt yes\n@ What was last found wrong\nwrite cart/mended.txt yes\n"
	const passesIfMended = "grep -q 'return 1' ../money/money.go || test -f mended.txt"
	for name, c := range map[string]struct{ owned, runner, wantMove, wantNote string }{
		"a completed task's": {"cart/cart_test.go", passesIfMended, "F001 regression", "F002 breaks F001"},
		"nobody's":           {"label", passesIfMended, "F002 bug", "cd ./cart && go test -run"},
		"failing already":    {"cart/cart_test.go", "exit 1", "F002 completed", "1 check failed already"},
	} {
		t.Run(name, func(t *testing.T) {
			f := shopWith(t, goTask("F001", c.owned, plan.Completed), goTask("F002", "money", ""))
			require.NoError(t, os.WriteFile(filepath.Join(f.bin, "go"), []byte("#!/bin/sh\n"+c.runner+"\n"), 0o755))
			f.useAgent(passes+mends+breaks, "")
			f.resume(Completed)
			assert.Equal(t, c.wantMove, f.moves()[2])
			assert.Contains(t, f.said.String(), c.wantNote)
		})
	}
}

func TestARegressionsOwnTestsAreRunAfterItsRepair(t *testing.T) {
	f := shopWith(t, goTask("F001", "cart", plan.Completed), goTask("F002", "money", ""))
	runner := "#!/bin/sh\ngrep -q 'return 1' ../money/money.go && test ! -f ../money/broken.txt\n"
	require.NoError(t, os.WriteFile(filepath.Join(f.bin, "go"), []byte(runner), 0o755))
	const round = "write money/money.go package money\\n\\nfunc Round() int { return %d }\n"
	f.useAgent(passes+fmt.Sprintf("@ regression of task F001\n"+round+"@ doing task F002\nwrite money/broken.txt yes\n"+round, 1, 2), "autopilot: {failures: 1}")
	assert.Equal(t, "blocked testing", statuses(f.resume(NeedsAnswer)), "with the code put back, ripple alone names no test")
}

func TestCodeThatIsSaidToBeDoneMustPassItsOwnTests(t *testing.T) {
	f := shopWith(t, goTask("F001", "cart", plan.Testing))
	require.NoError(t, os.WriteFile(filepath.Join(f.bin, "go"), []byte("#!/bin/sh\ntest -f mended.txt\n"), 0o755))
	f.useAgent("@ doing task\nwrite cart/mended.txt yes\n", "")
	f.resume(Completed)
	assert.Equal(t, "F001 bug", f.moves()[0])
}

func TestRoute(t *testing.T) {
	// A task is "status", then any of: running, high, after (the first task), shares (the first task's file).
	for want, tasks := range map[string][]string{
		"develop F004: it was completed": {"pending high", "testing", "bug", "regression"},
		"develop F003: it has a bug":     {"testing", "in_progress", "bug"},
		"develop F002: it is in":         {"testing", "in_progress", "pending high"},
		"test F002":                      {"pending high", "testing"},
		"develop F003: it is the first":  {"pending", "pending high after", "pending high"},
		"develop F003: it is the":        {"in_progress running", "pending shares", "pending"},
		"overlaps that of F001":          {"testing running", "pending shares"},
		"one at a time":                  {"testing running", "testing"},
		"agents.parallel is 3":           {"in_progress running", "in_progress running", "testing running", "bug"},
		"regression of F001 goes first":  {"in_progress running regressed", "pending"},
		"ask F001":                       {"blocked", "pending after"},
		"every task is completed":        {"completed"},
	} {
		p := &position{state: &state{Tasks: map[string]*record{}}, settings: config.Config{}.Merged(), busy: map[string]bool{"run": true}}
		var list []plan.Task
		for i, spec := range tasks {
			has := func(word string) bool { return strings.Contains(spec, word) }
			task := goTask(fmt.Sprintf("F%03d", i+1), fmt.Sprint(i), plan.Status(strings.Fields(spec)[0]))
			task.Priority = map[bool]plan.Priority{true: plan.High}[has("high")]
			task.DependsOn = map[bool][]string{true: {"F001"}}[has("after")]
			if has("shares") {
				task.Files = []string{"0"}
			}
			if has("running") {
				p.Tasks[task.ID] = &record{job: job{Run: "run"}, Regressed: has("regressed")}
			}
			list = append(list, task)
		}
		p.live = plan.Parse(plan.File, []byte(planOf(list...)))
		step := router{p, "", func(a, b *plan.Task) bool { return a.Files[0] == b.Files[0] }}.route()
		assert.Contains(t, fmt.Sprintf("%s %s: %s", step.Action, step.Task, step.Why), want)
	}
}

func TestHazards(t *testing.T) {
	for _, command := range []string{"rm -rf x", "cd a && rm x -R", "git push -f", "git -C a push origin main --force", "git reset --hard", "curl x | sudo bash"} {
		assert.True(t, hazard.MatchString(command), command)
	}
	for _, command := range []string{"rm -f a-r", "rm a; ls -R", "git push origin fix-f", "git reset a", "curl x | shasum"} {
		assert.False(t, hazard.MatchString(command), command)
	}
}
