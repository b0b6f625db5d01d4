package autopilot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"lintel/agents"
	"lintel/designdocs/plan"
)

// stack is reviewed work that waits to be merged: a task's own, then the repairs of what that broke. Its runs' refs keep the commits.
type stack struct {
	From    string   `json:"from,omitempty"`
	Patches []patch  `json:"patches,omitempty"` // each on the one before
	Files   []string `json:"files,omitempty"`
}

type patch struct {
	Task   string   `json:"task"`
	Run    string   `json:"run"`
	Commit string   `json:"commit"`
	Files  []string `json:"files"`
}

func (s stack) top() string {
	if len(s.Patches) == 0 {
		return s.From
	}
	return s.Patches[len(s.Patches)-1].Commit
}

func (s stack) with(p patch) stack {
	files := slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Files, p.Files))))
	return stack{s.From, append(slices.Clip(s.Patches), p), files}
}

// rebased returns a task's work as it would be on the branch. If it no longer fits there, the task has a bug and ok is false.
func (c *change) rebased(ctx context.Context, id string) (next stack, ok bool, err error) {
	work := c.peek(id).Work
	from, next := work.From, stack{From: c.tip}
	for _, p := range work.Patches {
		tree, conflicts, err := c.h.objects.Replay(ctx, from, p.Commit, next.top())
		if err != nil {
			return next, false, err
		}
		if len(conflicts) > 0 {
			c.fail(id, []string{strings.Join(conflicts, ", ") + " changed on the branch meanwhile, in the same lines"})
			return next, false, nil
		}
		from = p.Commit
		if p.Commit, err = c.h.objects.Commit(ctx, tree, next.top(), c.messageFor(p)); err != nil {
			return next, false, err
		}
		next = next.with(p)
	}
	return next, true, nil
}

func (c *change) messageFor(p patch) string {
	subject := p.Task
	if task := c.next.Task(p.Task); task != nil {
		subject += ": " + task.Title
	}
	if c.peek(p.Task).Regressed {
		subject = "Mend " + subject
	}
	return fmt.Sprintf("%s\n\nLintel-Task: %s\nLintel-Run: %s", brief(subject), p.Task, p.Run)
}

// merge puts a task's work on the branch. The commit that holds the last of it also completes the task and its riders.
func (c *change) merge(ctx context.Context, task *plan.Task) (merged []*plan.Task, err error) {
	work, ok, err := c.rebased(ctx, task.ID)
	if !ok {
		return nil, err
	}
	if n := len(work.Patches); n > 0 {
		c.parent, c.tree, c.message = stack{From: work.From, Patches: work.Patches[:n-1]}.top(), work.top(), c.messageFor(work.Patches[n-1])
	}
	merged = append([]*plan.Task{task}, c.riders(c.next, task.ID)...)
	for _, each := range merged {
		r := c.record(each.ID)
		for _, p := range work.Patches {
			if p.Task == each.ID {
				r.Files = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Files, p.Files))))
			}
		}
		*r = record{Files: r.Files, CostUSD: r.CostUSD, Said: r.Said}
		c.move(each.ID, plan.Completed)
	}
	c.Shift.Setbacks = 0
	return merged, nil
}

// reopen turns a task's reviewed work into a draft for its next developer.
func (r *record) reopen() {
	if len(r.Work.Patches) > 0 {
		r.Draft = agents.Draft{From: r.Work.From, To: r.Work.top()}
	}
	r.Work = stack{}
}

// fail sends a task back to a developer, or to a person once it has failed too often.
func (c *change) fail(id string, problems []string) {
	r := c.record(id)
	r.reopen()
	r.Problems = problems
	r.Failures++
	c.Shift.Setbacks++
	c.move(id, plan.Bug)
	if r.Failures < c.settings.Autopilot.Failures {
		c.say("%s has a bug: %s", id, strings.Join(problems, "; "))
		return
	}
	c.askAfterFailures(id)
}
