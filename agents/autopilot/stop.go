package autopilot

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"testing/fstest"
	"time"

	"lintel/agents/gateway"
	"lintel/designdocs/plan"
	"lintel/designdocs/records"
	"lintel/internal/plain"
)

// Reason is why the loop stopped.
type Reason string

// The reasons.
const (
	Completed     Reason = "completed"
	TaskCompleted Reason = "task_completed" // the one in Options.Only
	Paused        Reason = "paused"
	NeedsAnswer   Reason = "needs_answer"
	NeedsTrust    Reason = "needs_trust"
	NoPlan        Reason = "no_plan"
	Unclear       Reason = "unclear"
	MaxCycles     Reason = "max_cycles"
	OutOfTime     Reason = "out_of_time"
	OverBudget    Reason = "over_budget"
	NoProgress    Reason = "no_progress"
	Failed        Reason = "error"
	Died          Reason = "died" // its process was killed, or told to end
)

// Stop says why the loop stopped, and when.
type Stop struct {
	Reason Reason    `json:"reason"`
	Detail string    `json:"detail"`
	At     time.Time `json:"at"`

	violation *Violation
	frozen    bool // the branch must not move
}

// Well reports whether the loop did all that it was asked to.
func (s *Stop) Well() bool {
	return s.Reason == Completed || s.Reason == TaskCompleted || s.Reason == Paused
}

// stop is the last cycle. It ends the runs, whose work is kept, and rewrites the handoff.
func (l *loop) stop(ctx context.Context, stop *Stop) error {
	l.withdrawOffer()
	for _, cancel := range l.mine {
		cancel()
	}
	for len(l.mine) > 0 {
		l.reap(<-l.ended)
	}
	p, err := l.look(ctx, nil)
	if err != nil {
		return fmt.Errorf("autopilot stopped (%s), and could not record that: %w", stop.Detail, err)
	}
	if stop.Reason == Paused {
		err = l.setSwitch(false)
	}
	c := l.change(p, stopFor(stop))
	if stop.Reason == Completed {
		err = c.adviseOnMerging(ctx, stop)
	}
	c.stopWith(ctx, stop)
	err = errors.Join(err, l.commit(ctx, c), l.saveCompliance())
	// A schedule may start a loop with nothing new to say, again and again.
	if c.Shift.Cycles > 0 || l.lastStop == nil || l.lastStop.Detail != stop.Detail {
		l.send(gateway.Message{
			Type: gateway.Result, Source: owner, Project: l.repo.Root, Status: string(stop.Reason),
			Subject: "autopilot stopped: " + string(stop.Reason), Body: stop.Detail,
		})
	}
	return err
}

// adviseOnMerging adds what a person should know before taking the work.
func (c *change) adviseOnMerging(ctx context.Context, stop *Stop) error {
	files, err := c.inTheWay(ctx)
	if len(files) > 0 {
		stop.Detail += ", once you have set aside your uncommitted " + some(files) + " (`git stash --include-untracked`)"
	}
	if ids := c.idsOf(func(task *plan.Task) bool { return c.peek(task.ID).Untested }); len(ids) > 0 {
		stop.Detail += "; no command tested " + some(ids)
	}
	return err
}

// warnOfUntested names the open tasks that have no command of their own or of the project's.
func (c *change) warnOfUntested() {
	ids := c.idsOf(func(task *plan.Task) bool { return task.Verify == "" && task.Status != plan.Completed })
	if len(ids) > 0 && c.settings.Verify == "" {
		c.say("Nothing but the tests that ripple names will be run for %s; set verify, or give each task a Verify.", some(ids))
	}
}

func (c *change) idsOf(holds func(*plan.Task) bool) (ids []string) {
	for i := 0; c.next != nil && i < len(c.next.Tasks); i++ {
		if holds(&c.next.Tasks[i]) {
			ids = append(ids, c.next.Tasks[i].ID)
		}
	}
	return ids
}

func (c *change) stopWith(ctx context.Context, stop *Stop) {
	stop.Detail, stop.At = plain.Text(stop.Detail), c.now
	if c.Stop = stop; stop.violation != nil {
		c.observe(stop.violation.Type, stop.violation.Task, stop.Detail)
	}
	c.say("Stopped (%s): %s", stop.Reason, stop.Detail)
	c.handOff(ctx, stop)
}

// noteWaiting rewrites the handoff when a loop that stays alive has nothing left but questions.
func (l *loop) noteWaiting(ctx context.Context, p *position, step Step) error {
	if p.Last.Action == Wait || p.Draft != nil && l.opts.Ask != nil { // an interview is no stop
		return nil
	}
	c := l.change(p, step)
	c.say("Waiting: %s.", step.Why)
	c.handOff(ctx, step.stop)
	return l.commit(ctx, c)
}

const handoffFile = records.Folder + "/HANDOFF.md"

// handOff rewrites the handoff on the branch. One that cannot be written does not hide why the loop stopped.
func (c *change) handOff(ctx context.Context, stop *Stop) {
	if c.tip == "" || c.frozen() {
		c.parent = c.branch
		return
	}
	before, err := c.h.objects.File(ctx, c.tip, handoffFile)
	files := fstest.MapFS{}
	if before != nil {
		files[handoffFile] = &fstest.MapFile{Data: before}
	}
	write, unwritable := records.EditHandoff(files, c.handoffNote(stop))
	if err := cmp.Or(err, unwritable); err != nil {
		c.say("The handoff could not be rewritten: %v", err)
	} else if !bytes.Equal(write.Text, before) {
		c.files[write.File] = write.Text
	}
}

var handoffStates = map[Reason]records.State{
	Completed: records.NeedsReview, TaskCompleted: records.InProgress, Paused: records.InProgress, Died: records.InProgress,
	NeedsAnswer: records.NeedsDecision, NeedsTrust: records.NeedsDecision,
}

func (c *change) handoffNote(stop *Stop) records.Note {
	note := records.Note{
		State: cmp.Or(handoffStates[stop.Reason], records.Blocked), Who: owner, Branch: Branch, Now: c.now,
		Done: []string{}, Gaps: []string{}, Decisions: []string{}, Uncommitted: []string{"Everything that is completed is committed."},
		Next: []string{brief(fmt.Sprintf("Autopilot stopped (%s): %s", stop.Reason, stop.Detail))},
	}
	for _, task := range c.tasks(c.next) {
		if line := task.ID + ": " + task.Title; task.Status == plan.Completed {
			if task.Reason != "" {
				line += " (" + task.Reason + ")"
			}
			note.Done = append(note.Done, line)
		} else if task.Reason != "" {
			note.Gaps = append(note.Gaps, fmt.Sprintf("%s (%s: %s)", line, task.Status, task.Reason))
		} else {
			note.Gaps = append(note.Gaps, fmt.Sprintf("%s (%s)", line, task.Status))
		}
	}
	for _, q := range c.questions() {
		note.Decisions = append(note.Decisions, brief(q.Text))
	}
	if stop.Reason != Completed {
		note.Next = append(note.Next, "`lintel autopilot resume` goes on.")
	}
	const most = 30
	note.Done, note.Gaps, note.Decisions = plain.Abridge(note.Done, most), plain.Abridge(note.Gaps, most), plain.Abridge(note.Decisions, most)
	return note
}
