// Package backend says what the run engine needs from any kind of agent. A
// backend carries messages; it never judges a tool call or a result.
package backend

import (
	"context"
	"io"

	"lintel/agents/permissions"
	"lintel/internal/config"
)

// Options describe one session. The callbacks may be called from any goroutine.
type Options struct {
	Profile config.Profile
	Dir     string    // the worktree
	Env     []string  // the environment, to which the profile's is added
	Log     io.Writer // takes the agent's messages and error output

	Permit  func(context.Context, permissions.Request) bool
	Unasked func(permissions.Request) // a call that the agent made without asking
	Spent   func(usd float64)         // the session's total so far, if the agent reports one
}

// Session is a conversation with an agent.
type Session interface {
	// Prompt returns the agent's closing message once its turn is over. No error
	// means only that: it says nothing about whether the work was done.
	Prompt(ctx context.Context, text string) (string, error)
	// Close ends the agent and all that it started.
	Close()
}
