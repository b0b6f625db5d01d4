package autopilot

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"lintel/agents"
	"lintel/agents/gateway"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/designdocs/plan"
	"lintel/internal/config"
)

// loop is the orchestrator. Between cycles it keeps only the runs that it has going, and caches.
type loop struct {
	*home
	order order
	opts  agents.Options
	held  *flock.Flock
	sight *sight

	fallback string // the agent of a role for which the settings name none
	lastStop *Stop  // before this start

	mine    map[string]context.CancelFunc // by run
	ended   chan ended
	asking  chan struct{} // full while the user is being asked
	offered offer
	telling sync.Mutex
}

// ended says that a run of this process has returned.
type ended struct {
	id  string
	run *runs.Run
	err error // it could not begin
}

func (l *loop) close() {
	if l.sight != nil {
		l.sight.project.Close()
	}
	_ = l.held.Close()
}

func (l *loop) tell(format string, args ...any) {
	l.telling.Lock()
	defer l.telling.Unlock()
	if l.opts.Progress != nil {
		l.opts.Progress(fmt.Sprintf(format, args...))
	}
}

func (l *loop) commit(ctx context.Context, c *change) error {
	if err := c.commit(ctx); err != nil {
		return err
	}
	for _, id := range c.abandoned {
		if cancel := l.mine[id]; cancel != nil {
			cancel()
		}
	}
	l.tell("Cycle %d: %s", c.entry.Cycle, c.entry.Note)
	return nil
}

// run cycles until there is a reason to stop, and records it.
func (l *loop) run(ctx context.Context) error {
	defer gateway.Attend(ctx, runs.Desk, l.trouble)()
	for {
		stop, err := l.cycle(ctx)
		_, untrusted := errors.AsType[*trust.Error](err)
		_, illegal := errors.AsType[*plan.TransitionError](err)
		switch {
		case terminated(ctx):
			stop = &Stop{Reason: Died, Detail: "its process was told to end; `lintel autopilot start` goes on"}
		case ctx.Err() != nil:
			stop = &Stop{Reason: Paused, Detail: "it was interrupted"}
		case untrusted:
			stop = &Stop{Reason: NeedsTrust, Detail: err.Error()}
		case illegal:
			stop = &Stop{Reason: Unclear, Detail: err.Error(), violation: &Violation{Type: invalidTransition}}
		case err != nil:
			stop = &Stop{Reason: Failed, Detail: err.Error()}
		}
		if stop != nil {
			return l.stop(context.WithoutCancel(ctx), stop)
		}
	}
}

// terminated tells a shutdown or a schedule's timeout, after which the next start should work, from a person's Ctrl-C.
// signal.NotifyContext names the signal only in its cause's text.
func terminated(ctx context.Context) bool {
	return ctx.Err() != nil && strings.HasPrefix(context.Cause(ctx).Error(), syscall.SIGTERM.String())
}

// cycle reads the position and takes one step, or waits until there may be one.
func (l *loop) cycle(ctx context.Context) (*Stop, error) {
	p, step, err := l.decide(ctx)
	if step.Action != Wait {
		l.withdrawOffer()
	}
	switch {
	case err != nil:
		return nil, err
	case step.Action == Halt, step.stop != nil && !l.order.Wait:
		return step.stop, nil
	case step.Action == Wait:
		return l.wait(ctx, p, step)
	}
	start, err := l.take(ctx, p, step)
	if err == nil && start != nil {
		l.launch(ctx, p, start)
	}
	return nil, err
}

func (l *loop) decide(ctx context.Context) (*position, Step, error) {
	mine := map[string]bool{}
	for id := range l.mine {
		mine[id] = true
	}
	p, err := l.look(ctx, mine)
	if err != nil {
		return nil, Step{}, err
	}
	if l.switched() != switchedOn {
		return p, halt(Paused, "it was switched off"), nil
	}
	if p.tip == "" && p.halt == nil {
		return p, halt(Unclear, "%s was deleted; starting again makes it anew from HEAD", Branch), nil
	}
	if p.halt == nil && (p.approvals != p.Approvals || !reflect.DeepEqual(p.config, l.sight.view.Config)) {
		if l.sight, err = newSight(ctx, l.home, l.sight.project); err != nil {
			return nil, Step{}, err
		}
	}
	overlap := func(a, b *plan.Task) bool {
		overlaps, failure := l.sight.overlap(ctx, p, a, b)
		err = errors.Join(err, failure)
		return overlaps
	}
	return p, p.withinLimits(router{p, l.order.Only, overlap}.route()), err
}

// take does a step, and returns the run that is then to be started, if there is one.
func (l *loop) take(ctx context.Context, p *position, step Step) (start *runs.Job, err error) {
	if step.Role != "" {
		if err := l.checkTrust(ctx, p); err != nil {
			return nil, err
		}
	}
	c := l.change(p, step)
	c.Shift.Cycles++
	switch step.Action {
	case TakeEdits:
		c.takeEdits()
	case TakeDesigns:
		if err = c.takeDesigns(ctx, l.sight); c.entry.Note == "" {
			c.say("The branch has the checkout's approvals already.")
		}
	case TakeAnswer:
		if c.takeAnswer(step.Task); step.Task != "" { // they may have mended what it failed on
			err = c.catchUp(ctx)
		}
	case Settle:
		err = c.settle(ctx, step.Task)
	case Ask:
		c.askWhyBlocked(step.Task)
	case Interview, Divide:
		start = c.draftingJob()
	default:
		start, err = c.taskJob(ctx, l.sight, c.next.Task(step.Task))
	}
	if err != nil {
		return nil, err
	}
	return start, l.commit(ctx, c)
}

// glance is how often a waiting loop looks at the switch and for answers.
const glance = 100 * time.Millisecond

// wait returns when a run ends, the switch is off, a question is answered or it is time to read everything again.
func (l *loop) wait(ctx context.Context, p *position, step Step) (*Stop, error) {
	pause := config.Duration(p.settings.Autopilot.PollSeconds, time.Second)
	if p.now.Before(p.NotBefore) {
		pause = min(pause, p.NotBefore.Sub(p.now))
	}
	if step.stop != nil {
		if err := l.noteWaiting(ctx, p, step); err != nil {
			return nil, err
		}
		l.offer(ctx, p.questions()[0])
	}
	timer, glances := time.After(min(pause, p.deadline().Sub(p.now))), time.Tick(glance)
	for {
		select {
		case end := <-l.ended:
			if l.reap(end); end.err == nil && end.run.Cancelled && p.busy[end.id] {
				return &Stop{Reason: Paused, Detail: "run " + end.id + " was cancelled"}, nil
			}
			if !p.busy[end.id] { // it was given up
				return nil, nil
			}
			return nil, end.err
		case <-timer:
			return nil, nil
		case <-ctx.Done():
			return nil, nil
		case <-glances:
			if l.switched() != switchedOn || l.anyAnswered(p) {
				return nil, nil
			}
		}
	}
}

func (l *loop) reap(end ended) {
	l.mine[end.id]()
	delete(l.mine, end.id)
}
