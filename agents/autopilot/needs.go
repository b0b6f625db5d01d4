package autopilot

import (
	"context"
	"strconv"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/designdocs/plan"
	"lintel/internal/config"
	"lintel/internal/project"
)

// Needs lists the commands of a board's plan, which run only once they are trusted.
func Needs(b *Board) []trust.Item {
	if b.Plan == nil {
		return nil
	}
	return commandsOf(plan.Parse(b.PlanFile, b.Plan))
}

func needs(settings config.Config, p *plan.Plan) []trust.Item {
	if p == nil {
		return trust.ForWriting(settings.Project)
	}
	return append(trust.ForWriting(settings.Project), commandsOf(p)...)
}

func commandsOf(p *plan.Plan) []trust.Item {
	items := []trust.Item{rippleTests(p.File)}
	for i := range p.Tasks {
		items = withCommand(items, p.File, p.Tasks[i].ID, p.Tasks[i].Verify)
	}
	return items
}

// rippleTests stands for commands that no file names, and which run the repository's code all the same.
func rippleTests(planFile string) trust.Item {
	return trust.Item{File: planFile, Setting: "tests", Value: "those that ripple names, run with the project's test runner"}
}

func withCommand(items []trust.Item, planFile, task, command string) []trust.Item {
	if command == "" {
		return items
	}
	return append(items, trust.Item{File: planFile, Setting: task + " verify", Value: strconv.Quote(command)})
}

// admitting returns a workflow's Admit, so that a run's commands need trust whoever resumes it.
func admitting[T interface{ commands() []trust.Item }](_ context.Context, view *project.View, job *runs.Job) (agents.Terms, error) {
	input, err := inputOf[T](*job)
	return agents.Terms{Trust: append(trust.ForWriting(view.Config.Project), input.commands()...)}, err
}
