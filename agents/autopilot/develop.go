package autopilot

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"strings"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/designdocs/plan"
	"lintel/internal/finding"
)

//go:embed prompts/*.tmpl
var promptFiles embed.FS

var render = agents.Prompts(promptFiles)

const developWorkflow = "autopilot-develop"

func init() {
	agents.Register(developWorkflow, agents.Workflow{Roles: []string{agents.Developer, agents.Reviewer}, Admit: admitting[assignment], Run: develop})
}

// assignment is all that a developer is told.
type assignment struct {
	PlanFile  string       `json:"plan_file"`
	Goal      string       `json:"goal,omitempty"`
	Latched   Latches      `json:"latched"`
	ID        string       `json:"id"`
	Title     string       `json:"title"`
	Section   string       `json:"section"`
	Verify    string       `json:"verify,omitempty"` // the task's own
	Spec      string       `json:"spec"`             // from digestOf
	Regressed bool         `json:"regressed,omitempty"`
	BrokenBy  string       `json:"broken_by,omitempty"` // that task's section
	Problems  []string     `json:"problems,omitempty"`
	Said      []exchange   `json:"said,omitempty"`
	Draft     agents.Draft `json:"draft,omitzero"`
}

func (a assignment) commands() []trust.Item { return withCommand(nil, a.PlanFile, a.ID, a.Verify) }

// attempt is what came of a developer's run that was not accepted.
type attempt struct {
	Problems []string      `json:"problems,omitempty"`
	Doubt    *agents.Doubt `json:"doubt,omitempty"`
}

func (c *change) developJob(ctx context.Context, task *plan.Task) (*runs.Job, error) {
	r, from := c.record(task.ID), c.tip
	r.reopen() // if a person sent it back
	a := assignment{
		PlanFile: c.next.File, Goal: c.next.Goal, Latched: c.Latched, ID: task.ID, Title: task.Title, Section: c.next.Section(task),
		Verify: task.Verify, Spec: digestOf(task), Regressed: r.Regressed, Problems: r.Problems, Said: r.Said, Draft: r.Draft,
	}
	if r.For != "" {
		work, ok, err := c.rebased(ctx, r.For)
		if !ok {
			return nil, err
		}
		c.record(r.For).Work, from, a.BrokenBy = work, work.top(), c.next.Section(c.next.Task(r.For))
	}
	c.move(task.ID, plan.InProgress)
	c.say("A developer takes %s (%s), since %s.", task.ID, task.Title, c.entry.Why)
	job := c.assign(&r.job, developWorkflow, task.ID+": "+task.Title, from, a)
	job.Targets = c.filesOf(task)
	return job, nil
}

func develop(ctx context.Context, e *agents.Engine) error {
	a, err := inputOf[assignment](e.Job)
	if err != nil {
		return err
	}
	verify := cmp.Or(a.Verify, e.Settings.Verify)
	done, err := e.Do(ctx, agents.Task{
		Name: "develop", Verify: verify, Draft: a.Draft, MayAsk: true, Check: leavesHandoff,
		Prompt: render("develop", map[string]any{"Task": a, "Verify": verify}),
	})
	if refusal, refused := errors.AsType[*agents.Refusal](err); refused {
		return errors.Join(err, leave(e, attempt{Problems: refusal.Problems}))
	}
	if doubt, asks := errors.AsType[*agents.Doubt](err); asks {
		return errors.Join(err, leave(e, attempt{Doubt: doubt}))
	}
	if err != nil {
		return err
	}
	return e.Conclude(ctx, done.Verified)
}

func leavesHandoff(_ context.Context, evidence agents.Evidence) (problems []string, _ error) {
	for _, change := range evidence.Changes {
		if strings.EqualFold(change.Path, handoffFile) {
			problems = append(problems, change.Path+" is autopilot's record of the work"+agents.PersonsOwn)
		}
	}
	return problems, nil
}

// needsDesign reports whether a problem is one that only a person's design can settle.
func needsDesign(problem string) bool {
	for _, code := range []finding.Code{finding.DesignMissing, finding.DesignIncomplete, finding.DesignUnapproved, finding.DesignContract, finding.DesignDependency} {
		if strings.HasSuffix(problem, "("+string(code)+")") {
			return true
		}
	}
	return false
}
