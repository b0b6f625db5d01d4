package autopilot

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/internal/plain"
)

// The answers about a blocked task that mean something to the loop. Any other text goes to its next developer.
const (
	retry    = "retry"
	testAsIs = "test"
)

func (c *change) question(kind runs.Kind, text string, choices ...string) runs.Question {
	q := runs.Question{ID: runs.NewID(), Run: runs.Desk, Kind: kind, Text: plain.Text(text), Asked: c.now}
	for _, choice := range choices {
		q.Choices = append(q.Choices, plain.Line(choice))
	}
	return q
}

// block has a task wait for a person. Other tasks go on.
func (c *change) block(id, reason, question string, choices ...string) {
	c.move(id, plan.Blocked)
	c.edited(c.next.Set(id, plan.BlockedReason, brief(reason)))
	c.record(id).Question = new(c.question(runs.Inquiry, question, choices...))
	c.say("%s waits for a person, since %s.", id, reason)
}

func (c *change) awaitDesign(id string, faults []string) {
	c.record(id).Gated = true
	c.block(id, "it needs a new or changed design", fmt.Sprintf(
		"%s (%s) needs a new or changed design:\n\n%s\n\nWrite or change the design in your checkout, and run `lintel design approve`; the task then goes on by itself. "+
			"Or say how it can be done within the present designs.", id, c.next.Task(id).Title, strings.Join(faults, "\n")), retry)
}

func (c *change) askAfterFailures(id string) {
	r := c.record(id)
	problems := strings.Join(r.Problems, "\n")
	if len(r.Denied) > 0 {
		problems += "\n\nIts developer was denied: " + some(r.Denied) + ". `lintel perm` allows more."
	}
	c.block(id, "it has failed "+plain.Count(r.Failures, "time"), fmt.Sprintf(
		"%s (%s) has failed %s, last with:\n\n%s\n\nSay what its developer should do differently; or %s, for more attempts; or %s, to have the branch tested for it as it is.",
		id, c.next.Task(id).Title, plain.Count(r.Failures, "time"), problems, retry, testAsIs), retry, testAsIs)
}

// askWhyBlocked is for a task that a person blocked.
func (c *change) askWhyBlocked(id string) {
	task := c.next.Task(id)
	c.record(id).Question = new(c.question(runs.Inquiry, fmt.Sprintf("%s (%s) is blocked: %s\n\nSay what its developer should know, or %s to go on with it.",
		id, task.Title, cmp.Or(task.BlockedReason, "the plan gives no reason"), retry), retry))
	c.say("Asked what to do about %s, which is blocked.", id)
}

// unblock puts a task back where its work stands.
func (c *change) unblock(id string) {
	r := c.record(id)
	r.Question, r.Gated, r.Failures = nil, false, 0
	switch {
	case len(r.Work.Patches) > 0:
		c.move(id, plan.InProgress, plan.Testing)
	case r.Regressed || r.Draft.To != "":
		c.move(id, plan.InProgress)
	default:
		c.move(id, plan.Pending)
	}
}

func (c *change) takeAnswer(id string) {
	c.Shift.Setbacks = 0
	if id == "" {
		c.takeDraftAnswers()
		return
	}
	r := c.record(id)
	q, answer := r.Question, c.replies[r.Question.ID]
	c.say("The question about %s was answered: %s", id, answer)
	if task := c.next.Task(id); task == nil || task.Status != plan.Blocked {
		r.Question, r.Gated = nil, false
		return
	}
	keyword := strings.ToLower(answer)
	if !slices.Contains(q.Choices, retry) || keyword != retry && keyword != testAsIs {
		r.Said, keyword = append(r.Said, exchange{q.Text, answer}), ""
		r.reopen()
	}
	if c.unblock(id); keyword == testAsIs {
		c.move(id, plan.InProgress, plan.Testing)
	}
}

// questions returns those that wait, oldest first.
func (s *state) questions() (questions []runs.Question) {
	if s.Draft != nil {
		questions = slices.Clone(s.Draft.Questions)
	}
	for _, id := range slices.Sorted(maps.Keys(s.Tasks)) { // one cycle may ask several
		if r := s.Tasks[id]; r.Question != nil {
			questions = append(questions, *r.Question)
		}
	}
	slices.SortStableFunc(questions, func(a, b runs.Question) int { return a.Asked.Compare(b.Asked) })
	return questions
}

// answered returns a task whose question has its answer, or "" for the draft if one of its questions has.
func (p *position) answered() (id string, found bool) {
	if p.Draft != nil && slices.ContainsFunc(p.Draft.Questions, func(q runs.Question) bool { return p.replies[q.ID] != "" }) {
		return "", true
	}
	for task, r := range p.Tasks {
		if r.Question != nil && p.replies[r.Question.ID] != "" && (!found || task < id) {
			id, found = task, true
		}
	}
	return id, found
}
