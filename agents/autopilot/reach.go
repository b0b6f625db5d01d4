package autopilot

import (
	"context"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/internal/paths"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/ripple"
)

// testDigest changes when a test's verdict would no longer hold.
func (c *change) testDigest(task *plan.Task) string {
	specs := digestOf(task)
	for _, rider := range c.riders(c.next, task.ID) {
		specs += digestOf(rider) + string(rider.Status)
	}
	return digest(c.Code, c.peek(task.ID).Work.top(), specs)
}

// testJob lays a task's work on the branch, and works out from its ripple what must pass there.
func (c *change) testJob(ctx context.Context, s *sight, task *plan.Task) (*runs.Job, error) {
	work, ok, err := c.rebased(ctx, task.ID)
	if !ok {
		return nil, err
	}
	before, err := s.branch(ctx, c.position)
	if err != nil {
		return nil, err
	}
	after, err := s.at(ctx, work.top())
	if err != nil {
		return nil, err
	}
	diff, err := (&ripple.Baseline{Snapshot: before.Graph}).Compare(ctx, after.Graph)
	if err != nil {
		return nil, err
	}
	report, err := diff.Report(ctx, after.Modules)
	if err != nil {
		return nil, err
	}
	reach := setOf(work.Files, report.Direct, report.Indirect)
	for _, test := range report.Tests {
		reach[test.File] = true
	}
	x := examination{PlanFile: c.next.File, Base: work.From, Task: c.subject(task)}
	owners := c.reachedTasks(&x, reach)
	tests, answerable := report.Tests, setOf(work.Files)
	var claimed []string // said to be mended, or done already, so their tests are run whatever the work reaches
	for _, rider := range c.riders(c.next, task.ID) {
		claimed = append(claimed, c.filesOf(rider)...)
	}
	if len(work.Patches) == 0 {
		answerable, claimed = setOf(c.filesOf(task)), append(claimed, c.filesOf(task)...)
	}
	if report, err = rippleOf(ctx, after, setOf(claimed)); err != nil {
		return nil, err
	}
	for _, test := range report.Tests {
		if !slices.Contains(tests, test) {
			tests = append(tests, test)
		}
	}
	x.Suites = suitesFor(after, tests, owners, answerable)
	r := c.record(task.ID)
	r.Work = work
	r.Tested = c.testDigest(task)
	c.say("Testing %s, with %s and %s that it reaches.", task.ID, plain.Count(len(tests), "test"), plain.Count(len(x.Reached), "other task"))
	job := c.assign(&r.job, testWorkflow, task.ID+": "+task.Title, work.top(), x)
	job.Targets = work.Files
	return job, nil
}

func (c *change) subject(task *plan.Task) subject {
	return subject{ID: task.ID, Section: c.next.Section(task), Verify: task.Verify, Said: c.peek(task.ID).Said}
}

// reachedTasks adds the task's riders, and the completed tasks with a file in reach or with no known file.
// It returns the first of them to have each file.
func (c *change) reachedTasks(x *examination, reach map[string]bool) (owners map[string]string) {
	owners = map[string]string{}
	for i := range c.next.Tasks {
		other := &c.next.Tasks[i]
		rides := c.peek(other.ID).For == x.Task.ID
		if !rides && (other.Status != plan.Completed || len(reach) == 0) {
			continue
		}
		files := c.filesOf(other)
		if !rides && len(files) > 0 && !anyWithin(reach, setOf(files)) {
			continue
		}
		reached := c.subject(other)
		if reached.Rides = rides; !rides && reached.Verify != "" {
			reached.Section, reached.Said = "", nil // its command speaks for it
		}
		x.Reached = append(x.Reached, reached)
		for _, file := range files {
			if owners[file] == "" {
				owners[file] = other.ID
			}
		}
	}
	return owners
}

const (
	maxAlone   = 4  // so few tests of a suite are run without the rest of it
	maxSingled = 40 // bounds the tests of a suite that has failed which are run again one by one
)

// suitesFor groups tests by the command that runs their whole file. Those whose runner is not known are left to verify.
func suitesFor(view *project.View, tests []ripple.Test, owners map[string]string, answerable map[string]bool) (suites []suite) {
	files := make([]ripple.Test, len(tests))
	for i, test := range tests {
		files[i].File = test.File
	}
	singles := view.TestCommands(tests)
	for i, command := range view.TestCommands(files) {
		whole := script(command, view.Repo.Root)
		if whole == "" {
			continue
		}
		at := slices.IndexFunc(suites, func(s suite) bool { return s.Command == whole })
		if at < 0 {
			at, suites = len(suites), append(suites, suite{Command: whole})
		}
		s, file := &suites[at], tests[i].File
		if single := script(singles[i], view.Repo.Root); single != "" && len(s.Tests) < maxSingled {
			s.Tests = append(s.Tests, singleTest{Command: single, Owner: ownerOf(file, owners), Own: within(file, answerable)})
		}
	}
	var narrowed []suite
	for _, s := range suites {
		if len(s.Tests) == 0 || len(s.Tests) > maxAlone {
			narrowed = append(narrowed, s)
			continue
		}
		for _, test := range s.Tests {
			narrowed = append(narrowed, suite{test.Command, []singleTest{test}})
		}
	}
	return narrowed
}

// ownerOf returns the task that has a file, or else the nearest folder around it.
func ownerOf(file string, owners map[string]string) string {
	for owners[file] == "" && file != path.Dir(file) {
		file = path.Dir(file)
	}
	return owners[file]
}

// script spells a command for a shell in a worktree, which has its own copy of the checkout's interpreter.
func script(command *project.TestCommand, root string) string {
	if command == nil {
		return ""
	}
	argv := slices.Clone(command.Argv)
	if inside, local := paths.From(filepath.Join(root, command.Dir), argv[0]); local {
		argv[0] = "./" + filepath.ToSlash(inside)
	}
	words := append([]string{"./" + path.Clean(command.Dir)}, argv...)
	for i, word := range words {
		var err error
		if words[i], err = syntax.Quote(word, syntax.LangPOSIX); err != nil {
			return "" // no shell can be given it
		}
	}
	if path.Clean(command.Dir) == "." {
		return strings.Join(words[1:], " ")
	}
	return "cd " + words[0] + " && " + strings.Join(words[1:], " ")
}
