package autopilot

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/internal/plain"
)

// settle acts on the run that has ended for a task or, with no id, for the draft.
func (c *change) settle(ctx context.Context, id string) error {
	j := c.jobs()[id]
	run := c.runs[j.Run]
	if c.entry.Run = run.ID; run.RateLimited {
		j.Waited = run.Resumes + 1
		c.backOff()
		return nil
	}
	*j, c.Limited = job{}, 0
	if c.Shift.Crashes++; run.Status != runs.Failed || run.Output != nil {
		c.Shift.Crashes = 0
	}
	for _, step := range run.Steps {
		c.entry.Refusals = append(c.entry.Refusals, step.Refusals...)
	}
	c.observeRun(id, run)
	if id == "" {
		return c.settleDraft(run)
	}
	switch task := c.next.Task(id); {
	case task != nil && task.Status == plan.InProgress && run.Workflow == developWorkflow:
		return c.settleDevelopment(task, run)
	case task != nil && task.Status == plan.Testing && run.Workflow == testWorkflow:
		return c.settleTest(ctx, task, run)
	}
	c.say("Run %s is left aside, since %s has changed in the plan.", run.ID, id)
	return nil
}

func (c *change) settleDevelopment(task *plan.Task, run *runs.Run) error {
	r := c.record(task.ID)
	if r.Denied = run.Denied; run.Status != runs.Failed {
		p := patch{task.ID, run.ID, run.Git.Result, run.Steps[0].Files}
		if owner := c.Tasks[r.For]; owner == nil {
			r.Work = stack{From: run.Git.Base}.with(p)
		} else if owner.Work.top() == run.Git.Base {
			owner.Work = owner.Work.with(p)
		} // or else the work under it has changed, and the test will tell
		r.Draft, r.Problems = agents.Draft{}, nil
		c.move(task.ID, plan.Testing)
		c.say("%s is written and reviewed, in %s.", task.ID, plain.Count(len(p.Files), "file"))
		return nil
	}
	r.keepDraft(run)
	var a attempt
	if run.Output == nil {
		c.crashed(task.ID, run)
		return nil
	}
	if err := json.Unmarshal(run.Output, &a); err != nil {
		return err
	}
	switch {
	case a.Doubt != nil:
		c.block(task.ID, "its developer has a question", task.ID+" ("+task.Title+"): the developer asks: "+a.Doubt.Question, a.Doubt.Choices...)
	case slices.ContainsFunc(a.Problems, needsDesign):
		r.Problems = a.Problems
		c.awaitDesign(task.ID, a.Problems)
	default:
		c.fail(task.ID, a.Problems)
	}
	return nil
}

// keepDraft saves the work of a run that is over for the next developer. If it has none, any earlier draft stands.
func (r *record) keepDraft(run *runs.Run) {
	for _, step := range run.Steps {
		if len(step.Files) > 0 {
			r.Draft = agents.Draft{From: step.Git.Prepared, To: step.Git.Result}
		}
	}
}

// crashed notes a run that ended with no verdict. The step is tried again, until the task has failed too often.
func (c *change) crashed(id string, run *runs.Run) {
	r := c.record(id)
	r.Failures++
	c.Shift.Setbacks++
	c.say("Run %s for %s failed: %s", run.ID, id, strings.Join(run.Problems, "; "))
	if r.Failures >= c.settings.Autopilot.Failures && c.Shift.Crashes < maxCrashes { // or else the loop stops, and blames no task
		r.Problems = run.Problems
		c.askAfterFailures(id)
	}
}

func (c *change) settleTest(ctx context.Context, task *plan.Task, run *runs.Run) error {
	if run.Status == runs.Failed {
		c.crashed(task.ID, run)
		return nil
	}
	var v verdict
	if err := json.Unmarshal(run.Output, &v); err != nil {
		return err
	}
	if c.peek(task.ID).Tested != c.testDigest(task) {
		c.say("The branch or the task changed while %s was tested, so it is tested again.", task.ID)
		return nil
	}
	for _, id := range slices.Sorted(maps.Keys(v.Broken)) {
		c.entry.Refusals = append(c.entry.Refusals, v.Broken[id]...)
	}
	if own := v.Broken[task.ID]; own != nil { // what else it breaks can wait
		c.fail(task.ID, own)
		return nil
	}
	if len(v.Broken) > 0 {
		c.regress(task, v.Broken)
		return nil
	}
	files := c.peek(task.ID).Work.Files
	merged, err := c.merge(ctx, task)
	if merged != nil {
		for _, each := range merged {
			c.record(each.ID).Untested = v.Passed == 0
		}
		c.observeMerge(task, files, v)
		c.say("Completed %s, which passed the tester and %s.", listIDs(merged), plain.Count(v.Passed, "check"))
		if v.Excused > 0 {
			c.say("Without it, %s failed already.", plain.Count(v.Excused, "check"))
		}
	}
	return err
}

// regress reopens the tasks that a task's work has broken. That work stays off the branch until they are mended on top of it.
func (c *change) regress(task *plan.Task, broken map[string][]string) {
	for _, id := range slices.Sorted(maps.Keys(broken)) {
		switch other := c.next.Task(id); {
		case other == nil:
		case c.peek(id).For == task.ID:
			c.fail(id, broken[id])
		case other.Status == plan.Completed:
			r := c.record(id)
			r.Regressed, r.For, r.Problems = true, task.ID, broken[id]
			c.Shift.Setbacks++
			c.move(id, plan.Regression)
			c.observe(regressionDetected, id, "the work on "+task.ID+" broke it")
			c.say("%s breaks %s, which is now a regression and goes first.", task.ID, id)
		}
	}
	if c.entry.Note == "" {
		c.say("The plan changed while %s was tested, so it is tested again.", task.ID)
	}
}
