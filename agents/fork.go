package agents

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/internal/config"
	"lintel/internal/paths"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func init() {
	Register("fork", Workflow{Roles: []string{Developer, Reviewer}, Admit: admitFork, Run: fork})
}

// ForkTask is a one-off task.
type ForkTask struct {
	Name     string   `json:"name"`
	Prompt   string   `json:"prompt"`
	Scope    []string `json:"scope,omitempty"`     // the files and folders that it may change, if not all
	ReadOnly bool     `json:"read_only,omitempty"` // its result is the agent's answer
	Minutes  float64  `json:"minutes,omitempty"`   // a limit within the run's own
}

// ForkResult is one task's line in a fork's report, which the run's Output lists.
type ForkResult struct {
	Name     string      `json:"name"`
	Status   runs.Status `json:"status"`
	Files    []string    `json:"files,omitempty"`
	Report   string      `json:"report,omitempty"`
	Problems []string    `json:"problems,omitempty"`
}

const maxForks = 100

// Fork has each task done by an agent of its own, in a worktree of its own, and merges their work and their reports.
func Fork(ctx context.Context, view *project.View, tasks []ForkTask, opts Options) (*runs.Run, error) {
	if len(tasks) == 0 || len(tasks) > maxForks {
		return nil, fmt.Errorf("give from 1 to %d tasks", maxForks)
	}
	tasks = slices.Clone(tasks)
	for i := range tasks {
		task := &tasks[i]
		task.Name = summarise(cmp.Or(strings.TrimSpace(task.Name), fmt.Sprint("task ", i+1)))
		switch {
		case strings.TrimSpace(task.Prompt) == "":
			return nil, fmt.Errorf("%s does not say what is to be done", task.Name)
		case task.Name == verifyStep || task.Name == reconcileStep || slices.ContainsFunc(tasks[:i], func(t ForkTask) bool { return t.Name == task.Name }):
			return nil, fmt.Errorf("the name %q is taken; give that task another", task.Name)
		}
	}
	job := runs.Job{Workflow: "fork", Subject: summarise(tasks[0].Prompt)}
	if len(tasks) > 1 {
		job.Subject = plain.Count(len(tasks), "task")
	}
	job.Input, _ = json.Marshal(tasks) // or admitFork refuses it
	return Start(ctx, view, job, opts)
}

// The steps that a fork adds to its tasks.
const (
	verifyStep    = "verify them together"
	reconcileStep = "make them work together"
)

func admitFork(_ context.Context, view *project.View, job *runs.Job) (Terms, error) {
	var tasks []ForkTask
	err := json.Unmarshal(job.Input, &tasks)
	if slices.ContainsFunc(tasks, func(t ForkTask) bool { return !t.ReadOnly }) {
		return Terms{Trust: trust.ForWriting(view.Config.Project)}, err
	}
	return Terms{Trust: trust.ForReading(view.Config.Project)}, err
}

func fork(ctx context.Context, e *Engine) error {
	var tasks []ForkTask
	if err := json.Unmarshal(e.Job.Input, &tasks); err != nil {
		return err
	}
	failures := make([]error, len(tasks))
	var working sync.WaitGroup
	turns := make(chan struct{}, e.Settings.Agents.Parallel) // a task's minutes begin with its turn
	for i, task := range tasks {
		turns <- struct{}{}
		working.Go(func() { failures[i] = e.doFork(ctx, task); <-turns })
	}
	working.Wait()
	err := errors.Join(failures...)
	if err == nil {
		err = e.joinForks(ctx, slices.DeleteFunc(slices.Clone(tasks), func(t ForkTask) bool { return t.ReadOnly }))
	}
	return errors.Join(err, e.Update(func(run *runs.Run) { reportForks(run, tasks, failures) }))
}

type forkBrief struct {
	ForkTask
	Verify, Failure string
}

func (e *Engine) doFork(ctx context.Context, task ForkTask) (err error) {
	if task.Minutes > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, config.Duration(task.Minutes, time.Minute),
			&StepError{task.Name, fmt.Errorf("out of time after %g minutes", task.Minutes)})
		defer cancel()
	}
	if !task.ReadOnly {
		_, err = e.Do(ctx, e.forkTask(forkBrief{ForkTask: task}))
	} else {
		_, err = e.inquire(ctx, Inquiry{task.Name, Developer, render("fork", forkBrief{ForkTask: task})}, nil, func(r reply) ([]string, error) {
			if strings.TrimSpace(r.message) == "" {
				return []string{"your message was empty; it must hold the answer"}, nil
			}
			return nil, nil
		})
	}
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func (e *Engine) forkTask(brief forkBrief) Task {
	brief.Verify = e.Settings.Verify
	task := Task{Name: brief.Name, Prompt: render("fork", brief), Verify: brief.Verify, Shared: true}
	if len(brief.Scope) > 0 && !slices.Contains(brief.Scope, ".") {
		task.ScopeName = plain.Text(strings.Join(brief.Scope, ", "))
		task.Scope = func(file string) bool {
			return slices.ContainsFunc(brief.Scope, func(path string) bool { return paths.Within(file, path) })
		}
	}
	return task
}

// joinForks tests the work of several tasks together, and has one more agent mend what they broke in each other.
func (e *Engine) joinForks(ctx context.Context, writers []ForkTask) error {
	verified := len(writers) > 0 && e.Settings.Verify != ""
	if !verified || len(writers) == 1 {
		return e.Conclude(ctx, verified)
	}
	failure, err := e.Verify(ctx, verifyStep, e.Settings.Verify)
	if err == nil && failure != "" {
		brief := forkBrief{ForkTask: ForkTask{Name: reconcileStep, Prompt: "Make the results of these tasks work together, and undo none of them."}, Failure: failure}
		for _, task := range writers {
			brief.Prompt += "\n\n" + task.Name + ": " + task.Prompt
			if brief.Scope = append(brief.Scope, task.Scope...); len(task.Scope) == 0 {
				brief.Scope = append(brief.Scope, ".")
			}
		}
		_, err = e.Do(ctx, e.forkTask(brief))
	}
	if err != nil {
		return err
	}
	return e.Conclude(ctx, true)
}

// reportForks merges what each task came to, in the order in which they were given.
func reportForks(run *runs.Run, tasks []ForkTask, failures []error) {
	var results []ForkResult
	for i, task := range tasks {
		result := ForkResult{Name: task.Name, Status: runs.Succeeded}
		if step := run.Step(task.Name); step != nil {
			result.Files, result.Report = step.Files, step.Report
		}
		if failures[i] != nil {
			result.Status, result.Problems = runs.Failed, []string{failures[i].Error()}
		}
		results = append(results, result)
	}
	if step := run.Step(reconcileStep); step != nil {
		results = append(results, ForkResult{step.Name, step.Status, step.Files, step.Report, step.Problems})
	}
	run.Output, _ = json.Marshal(map[string]any{"tasks": results}) // strings always can be
	if run.Report = results[0].Report; len(results) == 1 {
		return
	}
	var parts []string
	for _, result := range results {
		part := fmt.Sprintf("[%s] %s", result.Name, result.Status)
		if len(result.Files) > 0 {
			part += ": " + plain.Text(strings.Join(abridge(result.Files), ", "))
		}
		parts = append(parts, strings.TrimSpace(part+"\n"+result.Report))
	}
	run.Report = strings.Join(parts, "\n\n")
}
