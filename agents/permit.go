package agents

import (
	"context"
	"fmt"
	"slices"

	"lintel/agents/permissions"
)

// permit decides a tool call by the rules, then by the user, and records a refusal.
func (e *engine) permit(ctx context.Context, request permissions.Request) bool {
	action := printable(e.policy.Describe(request))
	verdict, reason := e.policy.Judge(request)
	if verdict == permissions.Ask {
		verdict, reason = e.ask(ctx, request, action)
	}
	if verdict == permissions.Allow {
		e.progress("Allowed: %s", action)
		return true
	}
	denial := action + " (" + reason + ")"
	e.progress("Denied: %s", denial)
	e.mu.Lock()
	defer e.mu.Unlock()
	if !slices.Contains(e.denied, denial) {
		e.denied = append(e.denied, denial)
	}
	return false
}

func (e *engine) unasked(request permissions.Request) {
	e.progress("Done without asking: %s", e.policy.Describe(request))
}

func (e *engine) ask(ctx context.Context, request permissions.Request, action string) (permissions.Verdict, string) {
	if e.opts.Ask == nil {
		return permissions.Deny, "not in permissions.allow, and nobody could be asked"
	}
	e.asking.Lock()
	defer e.asking.Unlock()
	// An "always" given while this call waited may cover it.
	if verdict, reason := e.policy.Judge(request); verdict != permissions.Ask {
		return verdict, reason
	}
	answer, err := Deny, ctx.Err()
	if err == nil {
		answer, err = e.opts.Ask(ctx, fmt.Sprintf("%s wants to %s", e.Run.Agent, action))
	}
	switch {
	case err != nil:
		return permissions.Deny, "the question was not answered"
	case answer == Deny:
		return permissions.Deny, "you refused"
	case answer == AllowAlways:
		e.policy.Remember(request)
	}
	return permissions.Allow, ""
}
