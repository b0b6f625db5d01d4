package autopilot

import (
	"time"

	"lintel/internal/config"
	"lintel/internal/plain"
)

// maxCrashes is how many runs in a row may end with no verdict. That is rarely a task's fault.
const maxCrashes = 3

func (p *position) deadline() time.Time {
	return p.Shift.Began.Add(config.Duration(p.settings.Autopilot.Hours, time.Hour))
}

// budget is what may still be spent.
func (p *position) budget() float64 {
	return p.settings.Autopilot.CostUSD - p.Shift.CostUSD - p.unpaid()
}

// withinLimits returns the step, or the stop that a limit calls for in its place.
func (p *position) withinLimits(step Step) Step {
	limits, late := p.settings.Autopilot, !p.now.Before(p.deadline())
	switch {
	case step.Action == Halt:
	case late && step.stop != nil:
		return stopFor(step.stop)
	case step.stop != nil: // waiting for a person uses up nothing else
	case step.Action != Wait && p.Shift.Cycles >= limits.Cycles:
		return halt(MaxCycles, "it has taken %s (autopilot.cycles)", plain.Count(p.Shift.Cycles, "step"))
	case step.Action == Settle: // that work is paid for
	case late:
		return halt(OutOfTime, "%g hours have passed (autopilot.hours)", limits.Hours)
	case p.budget() <= 0:
		return halt(OverBudget, "$%.2f is spent of $%.2f (autopilot.cost_usd)", limits.CostUSD-p.budget(), limits.CostUSD)
	case p.Shift.Crashes >= maxCrashes:
		return halt(Failed, "%d runs in a row ended with no verdict. %s", p.Shift.Crashes, p.Last.Note)
	case p.Shift.Setbacks >= limits.Setbacks:
		return halt(NoProgress, "there were %s with no task completed (autopilot.setbacks); `lintel autopilot analyze` shows them", plain.Count(p.Shift.Setbacks, "failure"))
	}
	return step
}

// backOff holds all new runs back after a rate limit. Runs that meet the same limit share one wait.
func (c *change) backOff() {
	const mostDoublings = 5
	if !c.now.Before(c.NotBefore) {
		c.NotBefore = c.now.Add(config.Duration(c.settings.Autopilot.BackoffSeconds*float64(int(1)<<min(c.Limited, mostDoublings)), time.Second))
		c.Limited++
	}
	c.say("The model's provider is limiting requests; run %s goes on at %s.", c.entry.Run, c.NotBefore.Format(time.TimeOnly))
}
