package agents

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"lintel/agents/answers"
	"lintel/agents/runs"
	"lintel/internal/plain"
)

type diagnosis struct {
	Module string `json:"module" jsonschema:"The id of the module in which the cause lies"`
	Defect string `json:"defect" jsonschema:"code, if its code falls short of its design; contract, if the design itself is wrong"`
	Reason string `json:"reason" jsonschema:"The cause, with file and line, and what must change"`
}

var diagnosisTool = answers.For[diagnosis]("trace_failure", "Say in which module the failure has its cause.")

// integrate runs the project's verify on all that was generated, and has code defects repaired where they lie.
func (e *Engine) integrate(ctx context.Context) (verified bool, err error) {
	run, command := e.Record(), e.Settings.Verify
	verified = !slices.ContainsFunc(e.Job.Modules, func(module string) bool { return !run.Step(generateStep(module)).Verified })
	own := e.briefFor(e.Job.Modules[0]).Verify
	if ranAlready := verified && len(e.Job.Modules) == 1 && (own == "" || own == command); command == "" || ranAlready {
		return verified, nil
	}
	rounds := e.Settings.Agents.Limits.Attempts * (run.Resumes + 1)
	for round := 1; ; round++ {
		failure, err := e.Verify(ctx, numbered("verify", round), command)
		switch {
		case err != nil || failure == "":
			return true, err
		case round >= rounds:
			return false, fmt.Errorf("the modules still do not pass together (agents.limits.attempts): %s", failure)
		}
		if err := e.repair(ctx, round, failure); err != nil {
			return false, fmt.Errorf("%w\nIt was for this: %s", err, failure)
		}
	}
}

func numbered(name string, round int) string {
	if round == 1 {
		return name
	}
	return fmt.Sprintf("%s (%d)", name, round)
}

// repair traces a failure to its module. A contract defect is never patched in code: it ends the run, with a change to follow.
func (e *Engine) repair(ctx context.Context, round int, failure string) error {
	var modules []string
	for _, file := range e.Base.Graph.Sources() {
		modules = append(modules, e.Base.Modules.Owner(file).ID)
	}
	modules = slices.Compact(slices.Sorted(slices.Values(append(modules, e.Job.Modules...))))
	prompt := render("trace", map[string]any{"Failure": failure, "Generated": designsOf(e.Base, e.Job.Modules), "Modules": modules})
	d, err := Consult(ctx, e, Inquiry{numbered("trace the failure", round), Analyst, prompt}, diagnosisTool, func(d diagnosis) (problems []string, _ error) {
		if !slices.Contains(modules, d.Module) {
			problems = append(problems, fmt.Sprintf("there is no module %q", d.Module))
		}
		if d.Defect != "code" && (d.Defect != "contract" || e.Base.Designs.Design(d.Module) == nil) {
			problems = append(problems, "defect must be code, or contract for a module that has a design")
		}
		if strings.TrimSpace(d.Reason) == "" {
			problems = append(problems, "give the reason")
		}
		return problems, nil
	})
	if err != nil {
		return err
	}
	if d.Reason = plain.Text(d.Reason); d.Defect == "contract" {
		request := fmt.Sprintf("The design of %s is at fault. %s", d.Module, d.Reason)
		then := &runs.Job{Workflow: "change", Subject: summarise(request), Request: request, Modules: e.Job.Modules}
		if err := e.Update(func(run *runs.Run) { run.Then = then }); err != nil {
			return err
		}
		return fmt.Errorf("the design of %s needs to change: %s", d.Module, d.Reason)
	}
	task, brief := e.moduleTask(numbered("repair "+d.Module, round), d.Module), e.briefFor(d.Module)
	if !slices.Contains(e.Job.Modules, d.Module) {
		brief.Verify = "" // the user was not asked to trust this design's command
	}
	task.Prompt, task.Verify = render("repair", map[string]any{"Brief": brief, "Failure": failure, "Reason": d.Reason}), brief.Verify
	if slices.Contains(e.Job.Modules, d.Module) {
		task.Check = func(ctx context.Context, evidence Evidence) ([]string, error) {
			return e.unmetContract(ctx, d.Module, evidence)
		}
	}
	_, err = e.Do(ctx, task)
	return err
}
