// Package permissions decides whether an agent's tool call is allowed, denied or
// put to the user. It never asks the question or runs the tool, and it is not a
// sandbox: it judges only what an agent says it is about to do.
package permissions

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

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
	Edits   []Edit   // what a write would do, if the agent said
}

// Verdict is what the rules say. The strictest of a request's parts stands.
type Verdict int

// The verdicts, mildest first.
const (
	Allow Verdict = iota
	Ask
	Deny
)

// The modes.
const (
	Default = "default" // the rules, then reading and editing the worktree, then a question
	Plan    = "plan"    // reading only
	Auto    = "auto"    // as Default, and the usual build, test and file commands too
	Bypass  = "bypass"  // everything
)

// Modes lists the modes, strictest first.
var Modes = []string{Plan, Default, Auto, Bypass}

// Policy judges the requests of one agent. It is safe for concurrent use.
type Policy struct {
	root, mode       string
	readOnly         string // if not empty, why nothing may change
	allow, ask, deny []rule
	now              func() time.Time

	mu      sync.Mutex
	answers map[kind]Verdict // guarded by mu
	streaks map[Tool]streak  // guarded by mu
}

// New returns the policy for a worktree, whose path must be free of links. A
// read-only policy denies everything but reading, whatever the rules and the mode allow.
func New(settings config.Permissions, worktree string, readOnly bool) (p *Policy, err error) {
	p = &Policy{root: worktree, mode: cmp.Or(settings.Mode, Default), now: time.Now, answers: map[kind]Verdict{}, streaks: map[Tool]streak{}}
	switch {
	case !slices.Contains(Modes, p.mode):
		return nil, fmt.Errorf("permissions.mode %q is not one of %s", p.mode, strings.Join(Modes, ", "))
	case readOnly:
		p.readOnly = "this job may only read"
	case p.mode == Plan:
		p.readOnly = "permissions.mode is plan, which only reads"
	}
	if p.allow, err = parseRules(settings.Allow); err != nil {
		return nil, err
	}
	if p.ask, err = parseRules(settings.Ask); err != nil {
		return nil, err
	}
	if p.deny, err = parseRules(slices.Concat(settings.Deny, Forbidden)); err != nil {
		return nil, err
	}
	return p, nil
}

// Judge returns the verdict on r and, for a denial, the reason. It changes nothing; see [Policy.Record].
func (p *Policy) Judge(r Request) (verdict Verdict, reason string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, a := range p.actions(r) {
		if v, why := p.judgeLocked(a); v > verdict {
			verdict, reason = v, why
		}
	}
	if verdict != Deny && p.mode != Bypass && p.pausedLocked(r.Tool) {
		return Deny, fmt.Sprintf("%s was denied %d times in a row, and is paused for %.0f seconds", r.Tool, maxDenials, pause.Seconds())
	}
	return verdict, reason
}

func (p *Policy) judgeLocked(a action) (Verdict, string) {
	restricts := func(r rule) bool { return r.restricts(a) }
	denial := slices.IndexFunc(p.deny, restricts)
	answer, answered := p.answeredLocked(a)
	switch {
	case denial >= 0 && p.mode != Bypass:
		return Deny, "the rule " + p.deny[denial].text + " denies it"
	case p.readOnly != "" && !a.onlyReads():
		return Deny, p.readOnly
	case p.mode == Bypass, answered && answer == Allow:
		return Allow, ""
	case answered:
		return Deny, "you refused it for this run"
	case a.unclear || slices.ContainsFunc(p.ask, restricts):
		return Ask, ""
	case p.needsNoRule(a), slices.ContainsFunc(p.allow, func(r rule) bool { return r.allows(a) }):
		return Allow, ""
	}
	return Ask, ""
}

func (p *Policy) needsNoRule(a action) bool {
	if a.tool == Read || a.tool == Write {
		return !a.outside
	}
	return a.effect == reads || a.effect != unknown && p.mode == Auto
}

// Describe says in one line what r would do, naming the files that its paths really lead to.
func (p *Policy) Describe(r Request) string {
	return map[Tool]string{Read: "read", Write: "write", Bash: "run", Fetch: "fetch", Other: "use"}[r.Tool] + " " + p.Subject(r)
}

// Subject is Describe without its verb.
func (p *Policy) Subject(r Request) string {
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
	return strings.Join(targets, ", ")
}
