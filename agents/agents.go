// Package agents has coding agents do jobs on a project, and decides by evidence
// whether they were done. It never prints, and never changes the user's files,
// index or branch: a result waits in the run store until it is applied.
//
// A front end needs:
//
//   - [Generate], which builds a module from its approved design;
//   - [Impact], which writes the graph's report, and [ImpactReport.Assess], which
//     adds an agent's opinion to it;
//   - [Options], through which a job shows progress and asks its questions;
//   - package runs, to list, show, apply and discard results;
//   - package trust: a job that needs consent returns a *trust.Error. Show its
//     items, pass them to trust.Grant, and start the job again.
//
// Jobs block until they end; cancel the context to stop one. An error means that
// the job could not begin. Once it has begun, its Run says how it went.
package agents

import (
	"context"
	"errors"
)

// Options connect a job to the user. Any callback may be nil. Each is called from
// any goroutine, one call at a time, and must return when its context ends.
type Options struct {
	// Agent names a profile or an installed agent, in place of the settings' choice.
	Agent string
	// Choose picks among several agents when the settings do not.
	Choose func(ctx context.Context, names []string) (string, error)
	// Confirm returns nil to go ahead; its error is the job's. Without it, a job that needs confirming does not begin.
	Confirm func(ctx context.Context, question string) error
	// Ask decides a tool call that the rules leave open. Without it, or on an error, the call is denied.
	Ask func(ctx context.Context, question string) (Answer, error)
	// Progress receives one line for each step.
	Progress func(message string)
}

// Answer is the user's decision on a tool call.
type Answer int

// The answers. AllowAlways lasts for the run.
const (
	Deny Answer = iota
	AllowOnce
	AllowAlways
)

// ErrNoAgent says how to get an agent.
var ErrNoAgent = errors.New("no coding agent was found; install one, for example with `npm install -g opencode-ai` or " +
	"`npm install -g @agentclientprotocol/claude-agent-acp`, or name any ACP agent under agents.profiles in Lintel's config.yaml")
