package autopilot

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lintel/agents"
	"lintel/agents/answers"
	"lintel/agents/trust"
	"lintel/internal/plain"
)

const testWorkflow = "autopilot-test"

func init() {
	agents.Register(testWorkflow, agents.Workflow{Roles: []string{agents.Tester}, Admit: admitting[examination], Run: examine})
}

// examination is what must hold before a task is merged. Its run starts from the branch with the task's work on it.
type examination struct {
	PlanFile string    `json:"plan_file"`
	Base     string    `json:"base"` // the branch without that work
	Task     subject   `json:"task"`
	Reached  []subject `json:"reached,omitempty"`
	Suites   []suite   `json:"suites,omitempty"`
}

type subject struct {
	ID      string     `json:"id"`
	Section string     `json:"section,omitempty"`
	Verify  string     `json:"verify,omitempty"`
	Said    []exchange `json:"said,omitempty"`
	Rides   bool       `json:"rides,omitempty"` // it was mended as part of the work
}

// suite is one command that runs tests which ripple names.
type suite struct {
	Command string       `json:"command"`
	Tests   []singleTest `json:"tests,omitempty"`
}

type singleTest struct {
	Command string `json:"command"`
	Owner   string `json:"owner,omitempty"` // the completed task that has its file
	Own     bool   `json:"own,omitempty"`   // the task changed its file, so that failing without the work is no excuse
}

func (x examination) commands() []trust.Item {
	items := []trust.Item{rippleTests(x.PlanFile)}
	for _, s := range append([]subject{x.Task}, x.Reached...) {
		items = withCommand(items, x.PlanFile, s.ID, s.Verify)
	}
	return items
}

// verdict is what an examination found.
type verdict struct {
	Broken  map[string][]string `json:"broken,omitempty"` // why, by task
	Passed  int                 `json:"passed"`           // commands
	Excused int                 `json:"excused,omitempty"`
}

func (v *verdict) blame(id string, problems ...string) {
	for _, problem := range problems {
		if problem != "" && !slices.Contains(v.Broken[id], problem) {
			v.Broken[id] = append(v.Broken[id], problem)
		}
	}
}

// examine goes from the cheapest evidence to the dearest, and stops at the first that is against the work.
func examine(ctx context.Context, e *agents.Engine) error {
	x, err := inputOf[examination](e.Job)
	if err != nil {
		return err
	}
	v := &verdict{Broken: map[string][]string{}}
	findings, err := e.Broken(ctx, x.Base)
	if v.blame(x.Task.ID, findings...); err == nil && len(v.Broken) == 0 {
		err = x.runChecks(ctx, e, v)
	}
	if err == nil && len(v.Broken) == 0 {
		err = x.consultTester(ctx, e, v)
	}
	if err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(v.Broken)) {
		e.Learn(v.Broken[id])
	}
	return leave(e, v)
}

func (x examination) runChecks(ctx context.Context, e *agents.Engine, v *verdict) error {
	commands := []string{x.Task.Verify}
	for _, s := range x.Reached {
		commands = append(commands, s.Verify)
	}
	for _, s := range x.Suites {
		commands = append(commands, s.Command)
	}
	commands = distinct(append(commands, e.Settings.Verify))
	failures, err := e.Try(ctx, "run the checks", nil, commands)
	if v.Passed = len(commands) - len(failures); err != nil || len(failures) == 0 {
		return err
	}
	for _, s := range append([]subject{x.Task}, x.Reached...) {
		v.blame(s.ID, failures[s.Verify])
	}
	if v.Broken[x.Task.ID] != nil {
		return nil
	}
	if err := x.traceSuites(ctx, e, v, failures); err != nil {
		return err
	}
	verify := e.Settings.Verify
	if len(v.Broken) > 0 || failures[verify] == "" {
		return nil
	}
	v.blame(x.Task.ID, failures[verify])
	already, err := x.tryWithout(ctx, e, "run verify without the work", []string{verify})
	if already[verify] != "" {
		v.blame(x.Task.ID, "the project's verify fails without this task's work too, and no task is completed until it passes")
	}
	return err
}

// traceSuites finds the tests at fault in the suites that failed. One that fails without the work too, and which the work left alone, is excused.
func (x examination) traceSuites(ctx context.Context, e *agents.Engine, v *verdict, failures map[string]string) error {
	failed := slices.DeleteFunc(slices.Clone(x.Suites), func(s suite) bool { return failures[s.Command] == "" })
	var commands []string
	for _, s := range failed {
		for _, test := range s.Tests {
			if failures[test.Command] == "" {
				commands = append(commands, test.Command)
			}
		}
	}
	more, err := e.Try(ctx, "run the failing tests singly", nil, distinct(commands))
	if err != nil {
		return err
	}
	singly := maps.Clone(failures)
	maps.Copy(singly, more)
	commands = nil
	for _, s := range failed {
		commands = append(commands, s.Command)
		for _, test := range s.Tests {
			if singly[test.Command] != "" {
				commands = append(commands, test.Command)
			}
		}
	}
	already, err := x.tryWithout(ctx, e, "run them without the work", distinct(commands))
	if err != nil {
		return err
	}
	for _, s := range failed {
		traced := false
		for _, test := range s.Tests {
			if failure := singly[test.Command]; failure != "" && (already[test.Command] == "" || test.Own && !unrunnable(failure)) {
				v.blame(cmp.Or(test.Owner, x.Task.ID), failure)
				traced = true
			}
		}
		if !traced && already[s.Command] == "" {
			v.blame(x.Task.ID, failures[s.Command])
		} else if !traced {
			v.Excused++
		}
	}
	return nil
}

// unrunnable reports whether a test failed because its runner is not installed.
func unrunnable(failure string) bool {
	return strings.Contains(failure, "(exit status 127)") || strings.Contains(failure, "No module named pytest")
}

// tryWithout runs commands on the branch as it is without the work.
func (x examination) tryWithout(ctx context.Context, e *agents.Engine, name string, commands []string) (map[string]string, error) {
	changes, err := e.Objects.Changes(ctx, e.Head(), x.Base)
	undo := map[string][]byte{}
	for _, change := range changes {
		if err == nil {
			undo[change.Path], err = e.Objects.Text(ctx, change.Path, change.To)
		}
	}
	if err != nil {
		return nil, err
	}
	return e.Try(ctx, name, undo, commands)
}

// distinct drops empty commands and repeated ones.
func distinct(commands []string) []string {
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(commands, func(command string) bool {
		repeated := seen[command]
		seen[command] = true
		return repeated
	})
}

type testReport struct {
	Passes bool `json:"passes" jsonschema:"True if every acceptance criterion that you were given holds"`
	Unmet  []struct {
		Task    string `json:"task" jsonschema:"The id of the task whose criterion does not hold"`
		Problem string `json:"problem" jsonschema:"The criterion, and the file and line that show it unmet"`
	} `json:"unmet,omitempty"`
}

var testReportTool = answers.For[testReport]("submit_test_report", "Say whether the acceptance criteria hold.")

// maxJudged bounds the completed tasks, with no command of their own, whose criteria one tester is given.
const maxJudged = 20

func (x examination) consultTester(ctx context.Context, e *agents.Engine, v *verdict) error {
	patch, err := e.Objects.Patch(ctx, x.Base, e.Head(), e.Job.Targets...) // without the lessons, which may quote its developer
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(x.Reached), func(s subject) bool { return s.Section == "" })
	for group := range slices.Chunk(append([]subject{x.Task}, others...), maxJudged) {
		prompt := render("test", map[string]any{"ID": x.Task.ID, "Tasks": group, "Patch": patch, "Passed": v.Passed})
		inquiry := agents.Inquiry{Name: "judge the criteria from " + group[0].ID, Role: agents.Tester, Prompt: prompt}
		report, err := agents.Consult(ctx, e, inquiry, testReportTool, func(r testReport) ([]string, error) { return r.defects(group), nil })
		if err != nil {
			return err
		}
		for _, unmet := range report.Unmet {
			v.blame(unmet.Task, plain.Text("the tester objects: "+unmet.Problem))
		}
	}
	return nil
}

func (r testReport) defects(asked []subject) (problems []string) {
	if r.Passes != (len(r.Unmet) == 0) {
		problems = append(problems, "either pass the work with nothing unmet, or fail it and list what is unmet")
	}
	for _, unmet := range r.Unmet {
		if !slices.ContainsFunc(asked, func(s subject) bool { return s.ID == unmet.Task }) {
			problems = append(problems, fmt.Sprintf("%q is not the id of a task that you were given", unmet.Task))
		}
		if strings.TrimSpace(unmet.Problem) == "" {
			problems = append(problems, "say which criterion is unmet, and where that shows")
		}
	}
	return problems
}
