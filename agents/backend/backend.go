// Package backend says what the run engine needs from any kind of agent. A
// backend carries messages; it never judges a tool call or a result.
package backend

import (
	"context"
	"errors"
	"io"

	"lintel/agents/permissions"
	"lintel/internal/config"
	"lintel/internal/lazy"
)

// Options describe one session. The callbacks may be called from any goroutine.
type Options struct {
	Profile config.Profile
	Dir     string    // the worktree
	Env     []string  // the environment, to which the profile's is added
	Log     io.Writer // takes the agent's messages and error output, from any goroutine

	// Servers are given to the agent. They are the caller's own, so Permit is not asked about their tools.
	Servers []Server
	// Launch, if set, may rewrite or refuse every process that the backend starts.
	Launch LaunchHook
	// Sandboxed says that Launch confines what it is given. Without it, an agent
	// that cannot ask for permission starts only if its profile says `unconfined: true`.
	Sandboxed bool
	// KeepEnv names the variables that the built-in loop's commands get although they look like keys.
	KeepEnv []string
	// BudgetUSD, if above zero, is passed to an agent that reports its cost only when a turn ends, so that it stops by itself.
	BudgetUSD float64

	Permit  func(context.Context, permissions.Request) bool
	Unasked func(permissions.Request) // a call that the agent made without asking; may be nil
	Used    func(Usage)               // the session's total so far, whenever the agent reports more; may be nil
}

// Report passes the session's total to the caller.
func (o Options) Report(total Usage) {
	if o.Used != nil {
		o.Used(total)
	}
}

// Session is a conversation with an agent.
type Session interface {
	// Prompt returns the agent's closing message once its turn is over. No error
	// means only that: it says nothing about whether the work was done. When ctx
	// ends, so does the agent. After an error, a session can only be closed.
	Prompt(ctx context.Context, text string) (string, error)
	// Close ends the agent and all that it started.
	Close()
}

// Usage is what a session has consumed. What its agent does not report stays zero.
type Usage struct {
	InputTokens  int     `json:"input_tokens,omitempty"`  // all that the model read
	CachedTokens int     `json:"cached_tokens,omitempty"` // the part of those that came from the provider's cache
	OutputTokens int     `json:"output_tokens,omitempty"`
	CostUSD      float64 `json:"cost_usd,omitempty"`
}

// Plus returns the sum of two usages.
func (u Usage) Plus(more Usage) Usage {
	return Usage{u.InputTokens + more.InputTokens, u.CachedTokens + more.CachedTokens, u.OutputTokens + more.OutputTokens, u.CostUSD + more.CostUSD}
}

// RateLimitError says that the model's provider refused to go on for now, after any retries.
type RateLimitError struct {
	Message string // the agent's or the provider's words
}

func (e *RateLimitError) Error() string {
	return "the model's provider is limiting requests; try again later (" + e.Message + ")"
}

var rateLimitWords = lazy.Compile(`(?i)\b429\b|rate.?limit|too many requests|usage.?limit|resource.exhausted|(your|daily|insufficient)[ \w]*quota|quota exceeded for`)

// Failure returns the error for an agent that failed with these words, which are often all that tells a rate limit from the rest.
func Failure(words string) error {
	if rateLimitWords.MatchString(words) {
		return &RateLimitError{Message: words}
	}
	return errors.New("the agent failed: " + words)
}

// RateLimited reports whether err is, or wraps, a *RateLimitError.
func RateLimited(err error) bool {
	_, limited := errors.AsType[*RateLimitError](err)
	return limited
}

// Refusal is what a model is told of a call that Permit refused.
const Refusal = "This call is not permitted. Do not repeat it or work around the refusal; go on without it, or say what you need."
