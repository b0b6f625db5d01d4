package autopilot

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/internal/plain"
)

// draft is a goal on its way to becoming tasks.
type draft struct {
	job
	Goal     string `json:"goal"`
	Adopting bool   `json:"adopting,omitempty"`
	Yes      bool   `json:"yes,omitempty"`    // the plan is confirmed in advance
	Alone    bool   `json:"alone,omitempty"`  // the product manager may ask nothing
	Failed   bool   `json:"failed,omitempty"` // its last run did

	Dialogue  []exchange      `json:"dialogue,omitempty"`
	Questions []runs.Question `json:"questions,omitempty"`
	Brief     *requirements   `json:"brief,omitempty"`
	Proposal  *proposal       `json:"proposal,omitempty"` // awaiting confirmation
}

func newDraft(goal string, adopting bool, opts Options) *draft {
	return &draft{Goal: strings.TrimSpace(goal), Adopting: adopting, Yes: opts.Yes, Alone: opts.Yes && opts.Ask == nil && !opts.Detach && !opts.Wait}
}

// maxExchanges is where the product manager must stop asking.
const maxExchanges = 15

func (c *change) draftingJob() *runs.Job {
	d := c.Draft
	if again := c.resumed(&d.job); again != nil {
		return again
	}
	input := commission{Goal: d.Goal, Adopting: d.Adopting, Alone: d.Alone || len(d.Dialogue) >= maxExchanges, Dialogue: d.Dialogue, Brief: d.Brief, Latched: c.Latched}
	if c.next != nil {
		input.PlanFile = c.next.File
	}
	subject := cmp.Or(d.Goal, "what the code does and lacks")
	if d.Brief == nil {
		c.say("The product manager works out the requirements.")
		return c.assign(&d.job, interviewWorkflow, subject, c.tip, input)
	}
	c.say("The architect divides the requirements into tasks.")
	return c.assign(&d.job, divideWorkflow, subject, c.tip, input)
}

func (c *change) settleDraft(run *runs.Run) error {
	d := c.Draft
	if d.Failed = run.Status == runs.Failed; d.Failed {
		c.say("Run %s failed: %s.", run.ID, strings.Join(run.Problems, "; "))
		c.say("It is tried again, unless `lintel autopilot recover` gives the goal up.")
		return nil
	}
	if run.Workflow == interviewWorkflow {
		var r requirements
		if err := json.Unmarshal(run.Output, &r); err != nil {
			return err
		}
		for _, q := range r.Questions {
			d.Questions = append(d.Questions, c.question(runs.Inquiry, q.Question, q.Choices...))
		}
		if len(r.Questions) > 0 {
			c.say("The product manager has %s.", plain.Count(len(r.Questions), "question"))
			return nil
		}
		d.Brief = &r
		c.say("The product manager wrote %s.", plain.Count(len(r.Requirements), "requirement"))
		return nil
	}
	if err := json.Unmarshal(run.Output, &d.Proposal); err != nil {
		return err
	}
	if d.Yes {
		c.confirm()
		return nil
	}
	text := render("confirm", map[string]any{"Brief": d.Brief, "Proposal": d.Proposal})
	d.Questions = []runs.Question{c.question(runs.Approach, strings.TrimSpace(text), runs.Yes, decline)}
	c.say("The architect proposes %s, for a person to confirm.", plain.Count(len(d.Proposal.Tasks), "task"))
	return nil
}

const decline = "no"

func (c *change) takeDraftAnswers() {
	d := c.Draft
	if d.Proposal == nil {
		d.Questions = slices.DeleteFunc(d.Questions, func(q runs.Question) bool {
			if answer := c.replies[q.ID]; answer != "" {
				d.Dialogue = append(d.Dialogue, exchange{q.Text, answer})
			}
			return c.replies[q.ID] != ""
		})
		c.say("The product manager has an answer.")
		return
	}
	q := d.Questions[0]
	switch answer := c.replies[q.ID]; strings.ToLower(answer) {
	case runs.Yes, "y":
		c.confirm()
	case decline, "n":
		c.Draft = nil
		c.say("The proposed tasks were declined.")
	default:
		d.Dialogue, d.Questions, d.Proposal = append(d.Dialogue, exchange{q.Text, answer}), nil, nil
		c.say("The proposal goes back to the architect: %s", answer)
	}
}

// confirm adds the proposed tasks to the plan, and latches what is not yet latched.
func (c *change) confirm() {
	d := c.Draft
	next, err := d.Proposal.addTo(c.next, d.Goal, d.Brief)
	if err != nil {
		d.Dialogue = append(d.Dialogue, exchange{"Your last proposal was accepted.", "The plan has changed since, so that it no longer fits: " + err.Error()})
		d.Questions, d.Proposal = nil, nil
		c.say("The plan has changed, so the architect divides the requirements again.")
		return
	}
	c.Latched.ProjectType = cmp.Or(c.Latched.ProjectType, brief(d.Brief.ProjectType))
	c.Latched.TechStack = cmp.Or(c.Latched.TechStack, brief(d.Proposal.TechStack))
	added := plain.Count(len(d.Proposal.Tasks), "task")
	c.message = plain.Text(fmt.Sprintf("%splan %s\n\n%s\n\n- %s", recordsPrefix, added, d.Goal, strings.Join(d.Brief.Requirements, "\n- ")))
	c.next, c.Draft = next, nil
	c.say("The plan gains %s.", added)
	c.warnOfUntested()
}

// addTo returns a plan, which may be nil, with the proposed tasks.
func (p *proposal) addTo(existing *plan.Plan, goal string, r *requirements) (*plan.Plan, error) {
	var tasks []plan.Task
	for _, t := range p.Tasks {
		task := plan.Task{
			ID: t.ID, Title: t.Title, Description: t.Description, Priority: plan.Priority(t.Priority),
			DependsOn: t.DependsOn, Files: t.Files, Criteria: t.Criteria, Verify: t.Verify,
		}
		if t.Exists { // nobody's word completes a task
			task.Status = plan.Testing
		}
		tasks = append(tasks, task)
	}
	if existing != nil {
		return existing.Append(tasks...)
	}
	return plan.New(plan.File, r.Title, strings.Join(append([]string{goal}, r.Requirements...), "\n"), tasks...)
}
