package autopilot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"lintel/agents"
	"lintel/agents/gateway"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/designdocs/plan"
	"lintel/internal/config"
)

// owner marks the runs whose results autopilot merges.
const owner = "autopilot"

// assign gives a job a new run. The workflow's input is all that the run will know.
func (c *change) assign(to *job, workflow, subject, from string, input any) *runs.Job {
	text, err := json.Marshal(input)
	c.err = cmp.Or(c.err, err)
	*to = job{Run: runs.NewID()}
	c.entry.Run = to.Run
	return &runs.Job{As: to.Run, Owner: owner, Workflow: workflow, Subject: brief(subject), From: from, Input: text}
}

// resumed returns what launch needs in order to go on with a job's run, or nil if there is none.
func (c *change) resumed(j *job) *runs.Job {
	if c.runs[j.Run] == nil {
		return nil
	}
	c.entry.Run = j.Run
	c.say("Run %s goes on: %s.", j.Run, c.runs[j.Run].Subject)
	return &runs.Job{As: j.Run, Subject: c.runs[j.Run].Subject, Workflow: c.runs[j.Run].Workflow}
}

// stillFits reports whether what a run was given is still what the plan says.
func (c *change) stillFits(run *runs.Run, task *plan.Task) bool {
	if run.Workflow == developWorkflow {
		a, err := inputOf[assignment](run.Job)
		return err == nil && task.Status == plan.InProgress && a.Spec == digestOf(task)
	}
	x, err := inputOf[examination](run.Job)
	current := commandsOf(c.next)
	return err == nil && task.Status == plan.Testing && c.peek(task.ID).Tested == c.testDigest(task) &&
		!slices.ContainsFunc(x.commands(), func(item trust.Item) bool { return !slices.Contains(current, item) })
}

// digestOf changes with all that the plan says of a task but its status.
func digestOf(task *plan.Task) string {
	spec := *task
	spec.Status, spec.BlockedReason = "", ""
	text, _ := json.Marshal(spec) // it holds only strings and flags
	return digest(string(text))
}

// taskJob returns the run that a task calls for, or nil if something else came of the step.
func (c *change) taskJob(ctx context.Context, s *sight, task *plan.Task) (*runs.Job, error) {
	r := c.record(task.ID)
	if run := c.runs[r.Run]; run != nil && c.stillFits(run, task) {
		return c.resumed(&r.job), nil
	} else if run != nil {
		r.keepDraft(run)
	}
	r.job, r.Regressed = job{}, r.Regressed || task.Status == plan.Regression
	if held, err := c.gate(ctx, s, task); held || err != nil {
		return nil, err
	}
	if task.Status == plan.Testing {
		return c.testJob(ctx, s, task)
	}
	return c.developJob(ctx, task)
}

// launch starts or resumes a run, which reports to l.ended.
func (l *loop) launch(ctx context.Context, p *position, job *runs.Job) {
	view, before := *l.sight.view, p.runs[job.As]
	most := max(p.budget(), 0.01) // zero would mean the default
	if before != nil {
		most += before.CostUSD
	}
	view.Config.Project.Agents.Limits.CostUSD = min(most, p.settings.Agents.Limits.CostUSD)
	label := cmp.Or(p.Last.Task, "plan")
	opts := agents.Options{Seen: l.sight.seen, Ask: l.permitter(p), Progress: func(line string) { l.tell("  %s: %s", label, line) }}
	switch named := p.settings.Agents.Roles[p.Last.Role]; {
	case named == "" && p.settings.Agents.Default == "":
		opts.Agent = l.fallback
	case named == "" || p.Last.Role == agents.Developer:
		opts.Agent = l.order.Agent
	}
	ctx, l.mine[job.As] = context.WithCancel(ctx)
	go func() {
		end := ended{id: job.As}
		if before != nil {
			end.run, end.err = agents.Resume(ctx, &view, job.As, opts)
		} else {
			end.run, end.err = agents.Start(ctx, &view, *job, opts)
		}
		l.ended <- end
	}()
}

// permitter lets a run's tool calls wait on disk, and at the terminal, for a while. Once one has gone unanswered, that run's others do not wait.
func (l *loop) permitter(p *position) func(context.Context, runs.Question) (string, error) {
	if !l.order.Wait && !gateway.TakesAnswers(p.config.User.Gateway) {
		return nil
	}
	var nobody atomic.Bool
	errNobody := errors.New("nobody answered in time (autopilot.answer_minutes)")
	return func(ctx context.Context, q runs.Question) (string, error) {
		if nobody.Load() {
			return "", errNobody
		}
		ctx, cancel := context.WithTimeoutCause(ctx, config.Duration(p.settings.Autopilot.AnswerMinutes, time.Minute), errNobody)
		defer cancel()
		if answer, err := l.askUser(ctx, q); err == nil {
			return answer, nil
		}
		<-ctx.Done()
		nobody.Store(errors.Is(context.Cause(ctx), errNobody))
		return "", context.Cause(ctx)
	}
}

// inputOf returns what assign gave a run.
func inputOf[T any](job runs.Job) (input T, err error) {
	err = json.Unmarshal(job.Input, &input)
	return input, err
}

// leave stores a workflow's result for the cycle that settles its run.
func leave(e *agents.Engine, output any) error {
	text, err := json.Marshal(output)
	return errors.Join(err, e.Update(func(run *runs.Run) { run.Output = text }))
}
