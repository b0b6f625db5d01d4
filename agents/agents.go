// Package agents has coding agents do jobs on a project, and decides by evidence
// whether they were done. It never prints, and never changes the user's files,
// index or branch: a result waits in the run store until it is applied.
//
// A front end needs:
//
//   - [Plan], [Generate], [Change] and [Fix], which each start a run, and [Resume], which goes on with one;
//   - [Impact], which writes the graph's report, and [ImpactReport.Assess], which adds an agent's opinion;
//   - [Options], through which a job shows progress and asks its questions;
//   - [Options.Detach], for a run that outlives its starter, and [Follow], to watch and answer any run;
//   - package runs, to list, show, answer, cancel, apply and discard runs;
//   - package trust: a job that needs consent returns a *trust.Error. Show its
//     items, pass them to trust.Grant, and start the job again;
//   - [ServeIfAsked], first thing in main or TestMain.
//
// Unless detached, a job blocks until it ends; cancel the context to stop it. An error means
// that the job could not begin. Once it has begun, its Run says how it went. A run with a
// Then has drafted designs: apply it, have them approved, and resume it.
//
// A new kind of job is a [Workflow]: a short function that gives tasks to [Engine.Do].
package agents

import (
	"context"
	"errors"

	"lintel/agents/runs"
)

// Options connect a job to the user. Any callback may be nil. Each is called from
// any goroutine, one call at a time, and must return when its context ends.
type Options struct {
	// Agent names a profile or an installed agent, in place of the settings' choice. A reviewer named in the settings stays.
	Agent string
	// Detach hands the run to a process of its own, and returns it while it is still running.
	// Choose and Confirm are called before that; for Ask and Progress, call Follow.
	Detach bool
	// Yes gives every confirmation in advance, that of an architect's approach too. Tool calls are still asked.
	Yes bool
	// Choose picks among several agents when the settings do not.
	Choose func(ctx context.Context, names []string) (string, error)
	// Confirm returns nil to go ahead; its error is the job's. Without it or Yes, a job that needs confirming does not begin.
	Confirm func(ctx context.Context, question string) error
	// Ask puts a question to the user. Its context ends if the question is answered elsewhere first. With
	// no Ask or no answer, a detached run waits on, and any other denies the call or does without.
	Ask func(ctx context.Context, question runs.Question) (answer string, err error)
	// Progress receives one line for each thing that happens.
	Progress func(message string)
	// Seen is the tree that the view shows, from runs.Store.Seen, if the user's files may have changed since it was taken.
	Seen string
}

func (o Options) confirm(ctx context.Context, question string) error {
	switch {
	case question == "" || o.Yes:
		return nil
	case o.Confirm == nil:
		return errors.New("this needs confirmation: " + question)
	}
	return o.Confirm(ctx, question)
}

// The roles, each of which the setting agents.roles can give to an agent of its own.
const (
	Architect = "architect"
	Analyst   = "analyst"
	Developer = "developer"
	Reviewer  = "reviewer"
	Manager   = "pm"
	Tester    = "tester"
)

// ErrNoAgent says how to get an agent.
var ErrNoAgent = errors.New("no coding agent was found; install one, for example with `npm install -g opencode-ai` or " +
	"`npm install -g @anthropic-ai/claude-code`, or name an agent or a model's endpoint under agents.profiles in Lintel's config.yaml")
