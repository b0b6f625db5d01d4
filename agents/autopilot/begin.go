package autopilot

import (
	"context"
	"fmt"
	"strings"
	"time"

	"lintel/agents"
	"lintel/agents/guard"
	"lintel/designdocs/plan"
	"lintel/internal/git"
	"lintel/internal/project"
)

// openLoop takes the lock, and refuses an order that cannot be carried out. It changes nothing. The caller must close the loop.
func openLoop(ctx context.Context, o order, opts agents.Options) (_ *loop, err error) {
	if err := forPeople(); err != nil {
		return nil, err
	}
	repo, err := git.Open(ctx, o.Root)
	if err != nil {
		return nil, err
	}
	h, err := openHome(ctx, repo)
	if err != nil {
		return nil, err
	}
	o.Root = repo.Root
	l := &loop{home: h, order: o, opts: opts, mine: map[string]context.CancelFunc{}, ended: make(chan ended), asking: make(chan struct{}, 1)}
	h.trouble = func(text string) { l.tell("%s", text) }
	if l.held, err = h.lock(ctx); err != nil {
		return nil, err
	}
	if err := l.admit(ctx); err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (l *loop) admit(ctx context.Context) error {
	if l.switched() == switchedOff && !l.order.Resume {
		return ErrPaused
	}
	p, err := l.look(ctx, nil)
	if err != nil {
		return err
	}
	current := p.plan()
	if d := l.order.Draft; d != nil && d.Goal == "" && current != nil {
		l.order.Draft = nil
	}
	switch {
	case p.halt != nil: // the first cycle stops on it, and so records it
	case current == nil && l.order.Draft == nil && p.Draft == nil:
		return ErrNoPlan
	case l.order.Only != "":
		if l.order.Only, err = workable(current, l.order.Only); err != nil {
			return err
		}
	}
	opened, err := project.Open(ctx, l.repo.Root, project.Options{})
	if err != nil {
		return err
	}
	if l.sight, err = newSight(ctx, l.home, opened); err != nil {
		return err
	}
	if err := l.cast(ctx); err != nil {
		return err
	}
	return l.checkTrust(ctx, p)
}

// workable returns the id of a task that can be worked on by itself.
func workable(p *plan.Plan, id string) (string, error) {
	if p == nil || p.Task(id) == nil {
		return "", fmt.Errorf("the plan has no task %q", id)
	}
	task := p.Task(id)
	if waiting := p.Waiting(task); task.Status == plan.Pending && len(waiting) > 0 {
		return "", fmt.Errorf("%s waits for %s", task.ID, strings.Join(waiting, ", "))
	}
	return task.ID, nil
}

// cast makes sure that every role has an agent, and asks now if the user must choose.
func (l *loop) cast(ctx context.Context) error {
	opts := l.opts
	if opts.Agent = l.order.Agent; opts.Choose != nil {
		opts.Choose = func(ctx context.Context, names []string) (_ string, err error) {
			l.order.Agent, err = l.opts.Choose(ctx, names)
			return l.order.Agent, err
		}
	}
	cast, err := agents.Cast(ctx, l.sight.view, Roles, opts)
	l.fallback = cast[agents.Developer]
	return err
}

// Roles are those that autopilot's agents play.
var Roles = []string{agents.Developer, agents.Manager, agents.Architect, agents.Tester, agents.Reviewer}

func (l *loop) checkTrust(ctx context.Context, p *position) error {
	g, err := guard.Open(ctx, l.repo, p.config)
	if err != nil {
		return err
	}
	return g.Admit(needs(p.config, p.plan()))
}

// begin is the first cycle: it switches the loop on, and readies the branch.
func (l *loop) begin(ctx context.Context) error {
	p, err := l.look(ctx, nil)
	if err != nil {
		return err
	}
	if _, err := l.mend(ctx, p); err != nil {
		return err
	}
	if err := l.setSwitch(true); err != nil {
		return err
	}
	c := l.change(p, Step{Action: Begin, Why: "a person started it"})
	if l.lastStop = p.Stop; p.Stop != nil || p.Shift.Began.IsZero() {
		p.Shift, p.NotBefore = shift{Began: p.now}, time.Time{}
	} else { // a crash buys no cycles and no money, and the time since does not count
		p.Shift.Began = p.Shift.Began.Add(p.now.Sub(p.Last.At))
		c.say("The last loop died after cycle %d.", p.Last.Cycle)
	}
	if p.Stop, p.Follows = nil, p.follows; p.halt != nil {
		return l.save(p.state)
	}
	if err := c.catchUp(ctx); err != nil {
		return err
	}
	if c.edit != nil {
		c.takeEdits()
	}
	if l.order.Draft != nil {
		c.Draft = l.order.Draft
	}
	if err := c.takeDesigns(ctx, l.sight); err != nil {
		return err
	}
	if err := c.noteUncommitted(ctx, l.sight); err != nil {
		return err
	}
	c.say("Started.")
	c.warnOfUntested()
	return l.commit(ctx, c)
}
