package autopilot

import (
	"context"
	"errors"
	"fmt"
	"os"

	"lintel/agents"
	"lintel/designdocs/plan"
	"lintel/internal/git"
	"lintel/internal/stored"
)

// Recovery is an action for the log alone.
const Recovery Action = "recover"

// Recover puts right what a dead loop, a damaged state or a rewritten branch has left, and says what it did. It starts nothing.
func Recover(ctx context.Context, repo *git.Repo) (done []string, err error) {
	if err := forPeople(); err != nil {
		return nil, err
	}
	h, err := openHome(ctx, repo)
	if err != nil {
		return nil, err
	}
	lock, err := h.lock(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = lock.Close() }()
	did := func(format string, args ...any) { done = append(done, fmt.Sprintf(format, args...)) }
	if _, err := loadState(h.path(stateFile)); errors.Is(err, stored.ErrDamaged) {
		if err := h.rebuild(); err != nil {
			return nil, err
		}
		did("Rebuilt the damaged state, which is kept as %s.", h.path(stateFile+".damaged"))
	}
	p, err := h.look(ctx, nil) // which also saves what the dead runs' worktrees hold
	if err != nil || p.tip == "" {
		return done, err
	}
	if mended, err := h.mend(ctx, p); err != nil {
		return done, err
	} else if mended {
		did("Finished cycle %d, which was cut short.", p.Last.Cycle)
	}
	if _, checkedOutIn, err := repo.Branch(ctx, Branch); err != nil {
		return done, err
	} else if checkedOutIn != "" {
		return done, fmt.Errorf(switchAway, Branch, checkedOutIn)
	}
	c := h.change(p, Step{Action: Recovery, Why: "a person asked for it"})
	stop, foreign := p.Stop, p.frozen() || p.Tip == ""
	if c.halt = nil; foreign {
		did("Accepted %s as it is, at %.8s.", Branch, p.tip)
		stop = &Stop{Reason: Paused, Detail: "it was recovered"}
	}
	for _, id := range c.dropLostWork(ctx, foreign) {
		did("%s will be written again, since its unmerged work is lost.", id)
	}
	if d := c.Draft; d != nil && d.Failed && d.Run == "" {
		did("Gave up a goal that could not be planned: %s", brief(d.Goal))
		c.Draft, stop = nil, &Stop{Reason: Paused, Detail: "its goal was given up"}
	}
	if stop == nil {
		did("Recorded that the last loop died after cycle %d.", p.Last.Cycle)
		stop = &Stop{Reason: Died, Detail: "its process ended in mid-work"}
	}
	if len(done) == 0 {
		return nil, nil
	}
	c.stopWith(ctx, &Stop{Reason: stop.Reason, Detail: stop.Detail})
	return done, errors.Join(c.commit(ctx), h.saveCompliance())
}

// rebuild starts the state afresh. The branch has the plan, and the log the number of the last cycle.
func (h *home) rebuild() error {
	history, err := h.history()
	if err != nil {
		return err
	}
	s := &state{}
	if len(history) > 0 {
		s.Last = history[len(history)-1]
	}
	return errors.Join(os.Rename(h.path(stateFile), h.path(stateFile+".damaged")), h.save(s))
}

// dropLostWork forgets the work that git no longer has or, if the branch was rewritten, all that is not merged.
func (c *change) dropLostWork(ctx context.Context, all bool) (again []string) {
	if c.next == nil {
		c.forget()
		return nil
	}
	gone := func(commit string) bool {
		found, _ := c.h.repo.Commit(ctx, commit)
		return found == ""
	}
	for id := range c.Tasks {
		if c.next.Task(id) == nil {
			delete(c.Tasks, id)
		}
	}
	for _, task := range c.next.Tasks {
		r := c.peek(task.ID)
		if r.Draft.To != "" && gone(r.Draft.To) {
			r.Draft = agents.Draft{}
		}
		if lost := len(r.Work.Patches) > 0 && gone(r.Work.top()); !lost && !all {
			continue
		}
		if c.Tasks[task.ID] != nil {
			if !gone(r.Work.top()) {
				r.reopen()
			}
			*r = record{Files: r.Files, CostUSD: r.CostUSD, Said: r.Said, Draft: r.Draft}
		}
		if task.Status == plan.Testing {
			c.move(task.ID, plan.Bug)
			again = append(again, task.ID)
		}
	}
	return again
}
