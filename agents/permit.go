package agents

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"lintel/agents/permissions"
	"lintel/agents/runs"
	"lintel/internal/plain"
)

// grant is a request that the user allowed or refused for the rest of the run, and the worktree in which it was made.
type grant struct {
	request  permissions.Request
	worktree string
	refused  bool
}

// in returns the request as it would read in another step's worktree.
func (g grant) in(worktree string) permissions.Request {
	r := g.request
	r.Dir, r.Targets = strings.ReplaceAll(r.Dir, g.worktree, worktree), nil
	for _, target := range g.request.Targets {
		r.Targets = append(r.Targets, strings.ReplaceAll(target, g.worktree, worktree))
	}
	return r
}

// permit decides a tool call by the rules, then by the user, and records a refusal.
func (c *session) permit(ctx context.Context, request permissions.Request) bool {
	c.deciding.RLock()
	defer c.deciding.RUnlock()
	action := c.shown(c.policy.Describe(request))
	c.observe(request)
	verdict, reason := c.policy.Judge(request)
	if verdict == permissions.Ask {
		verdict, reason = c.askUser(ctx, request)
	}
	c.policy.Record(request, verdict == permissions.Allow)
	if verdict == permissions.Allow {
		c.progress("Allowed: %s", action)
		return true
	}
	denial := action + " (" + reason + ")"
	c.progress("Denied: %s", denial)
	_ = c.e.Update(func(run *runs.Run) { run.Denied = withOnce(run.Denied, denial) }) // the next checkpoint saves it, or fails the run
	return false
}

// maxCommands bounds the commands in a run's record; its transcripts have them all.
const maxCommands = 500

// observe records a shell command, whatever becomes of it.
func (c *session) observe(request permissions.Request) {
	if request.Tool != permissions.Bash || len(c.e.Record().Commands) >= maxCommands {
		return
	}
	command := c.shown(c.policy.Subject(request))
	_ = c.e.Update(func(run *runs.Run) { run.Commands = withOnce(run.Commands, command) }) // the next checkpoint saves it, or fails the run
}

func (c *session) unasked(request permissions.Request) {
	c.observe(request)
	c.progress("Done without asking: %s", c.policy.Describe(request))
}

func (c *session) question(request permissions.Request) runs.Question {
	preview := c.shown(request.Preview(c.Worktree.Dir))
	q := runs.Question{
		Kind: runs.Permission, Choices: []string{runs.Once, runs.Always, runs.Deny, runs.Never}, Agent: c.agent, Diff: strings.TrimPrefix(preview, "\n"),
		Text: fmt.Sprintf("%s wants to %s%s", c.agent, c.shown(c.policy.Describe(request)), preview),
	}
	if request.Tool == permissions.Bash {
		q.Command = c.shown(c.policy.Subject(request))
	}
	return q
}

// shown is an agent's text as the user may see it.
func (c *session) shown(text string) string { return plain.Text(c.e.guard.Secrets.Redact(text)) }

func (c *session) askUser(ctx context.Context, request permissions.Request) (permissions.Verdict, string) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.open, cancel)()
	c.e.asking.Lock()
	defer c.e.asking.Unlock()
	// An "always" given in any step, or while this call waited, may cover it.
	if fresh := c.e.always[c.granted:]; len(fresh) > 0 {
		for _, grant := range fresh {
			if grant.refused {
				c.policy.Refuse(grant.in(c.Worktree.Dir))
			} else {
				c.policy.Remember(grant.in(c.Worktree.Dir))
			}
		}
		c.granted = len(c.e.always)
		if verdict, reason := c.policy.Judge(request); verdict != permissions.Ask {
			return verdict, reason
		}
	}
	answer, err := "", ctx.Err()
	if err == nil {
		answer, err = c.e.ask(ctx, c.question(request))
	}
	switch {
	case errors.Is(err, ErrUnattended):
		return permissions.Deny, "not in permissions.allow, and nobody could be asked"
	case err != nil:
		return permissions.Deny, runs.Unanswered
	case answer == runs.Always || answer == runs.Never:
		c.e.always = append(c.e.always, grant{request, c.Worktree.Dir, answer == runs.Never})
	}
	if answer != runs.Once && answer != runs.Always {
		return permissions.Deny, "you refused"
	}
	return permissions.Allow, ""
}
