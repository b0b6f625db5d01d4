// Package permissions decides whether an agent's tool call is allowed, denied or
// put to the user. It never asks the question or runs the tool, and it is not a
// sandbox: it judges only what an agent says it is about to do.
package permissions

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"lintel/internal/config"
)

// Tool is the kind of a call, and the name that rules use for it.
type Tool string

// The tools.
const (
	Read  Tool = "read"
	Write Tool = "write"
	Bash  Tool = "bash"
	Fetch Tool = "fetch"
	Other Tool = "other"
)

// Request is a tool call that awaits permission.
type Request struct {
	Tool    Tool
	Targets []string // paths, a shell command, an address or a tool's name; none if the agent did not say
	Dir     string   // where a command runs, if the agent said
	Title   string   // the agent's own description
}

// Verdict is what the rules say. The strictest of a request's parts stands.
type Verdict int

// The verdicts, mildest first.
const (
	Allow Verdict = iota
	Ask
	Deny
)

// Policy judges the requests of one run. It is safe for concurrent use.
type Policy struct {
	root             string
	readOnly         bool
	allow, ask, deny []rule

	mu         sync.Mutex
	remembered []action // guarded by mu
}

// New returns the policy for a worktree, whose path must be free of links. A
// read-only policy denies everything but reading, whatever the rules allow.
func New(settings config.Permissions, worktree string, readOnly bool) (p *Policy, err error) {
	if settings.Mode != "" && settings.Mode != "default" {
		return nil, fmt.Errorf("permissions.mode %q is not available; use default, with allow, ask and deny rules", settings.Mode)
	}
	p = &Policy{root: worktree, readOnly: readOnly}
	if p.allow, err = parseRules(settings.Allow); err != nil {
		return nil, err
	}
	if p.ask, err = parseRules(settings.Ask); err != nil {
		return nil, err
	}
	if p.deny, err = parseRules(settings.Deny); err != nil {
		return nil, err
	}
	return p, nil
}

// Judge returns the verdict on r and, for a denial, the reason.
func (p *Policy) Judge(r Request) (verdict Verdict, reason string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, a := range p.actions(r) {
		if v, why := p.judgeLocked(a); v > verdict {
			verdict, reason = v, why
		}
	}
	return verdict, reason
}

func (p *Policy) judgeLocked(a action) (Verdict, string) {
	restricts := func(r rule) bool { return r.restricts(a) }
	if i := slices.IndexFunc(p.deny, restricts); i >= 0 {
		return Deny, "the rule " + p.deny[i].text + " denies it"
	}
	switch {
	case p.readOnly && a.tool != Read:
		return Deny, "this job may only read"
	case slices.Contains(p.remembered, a.kind()):
		return Allow, ""
	case a.unclear || slices.ContainsFunc(p.ask, restricts):
		return Ask, ""
	case a.tool == Read && !a.outside, slices.ContainsFunc(p.allow, func(r rule) bool { return r.allows(a) }):
		return Allow, ""
	}
	return Ask, ""
}

// Remember allows requests like r for the rest of the run: after a write inside
// the worktree, every such write; otherwise the same command, path or address.
func (p *Policy) Remember(r Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, a := range p.actions(r) {
		if a.target != "" {
			p.remembered = append(p.remembered, a.kind())
		}
	}
}

// Describe says in one line what r would do, naming the files that its paths really lead to.
func (p *Policy) Describe(r Request) string {
	targets := slices.Clone(r.Targets)
	if r.Tool == Read || r.Tool == Write {
		for i, path := range targets {
			targets[i] = p.fileAction(r.Tool, path).target
		}
		slices.Sort(targets)
		targets = slices.Compact(targets)
	}
	if len(targets) == 0 {
		targets = []string{r.Title}
	}
	if dir := p.fileAction(Read, r.Dir).target; dir != "." {
		targets[len(targets)-1] += " (in " + dir + ")"
	}
	verb := map[Tool]string{Read: "read", Write: "write", Bash: "run", Fetch: "fetch", Other: "use"}[r.Tool]
	return verb + " " + strings.Join(targets, ", ")
}
