package autopilot

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"lintel/designdocs/plan"
	"lintel/internal/plain"
)

// change is what one cycle does to the position. None of it happens until commit, and then all of it does.
type change struct {
	*position
	h     *home
	entry Entry
	err   error // the first move that failed

	next   *plan.Plan
	files  map[string][]byte // the loop's own records
	parent string            // of the commit
	// tree and message are set if the commit holds more than records.
	tree, message string

	abandoned []string // runs that are no longer wanted
}

func (h *home) change(p *position, step Step) *change {
	c := &change{position: p, h: h, entry: Entry{Step: step}, next: p.live, parent: p.tip, files: map[string][]byte{}}
	for id, job := range p.jobs() {
		if run := p.runs[job.Run]; run != nil {
			usd := run.CostUSD - job.Paid
			job.Paid, p.CostUSD, p.Shift.CostUSD = run.CostUSD, p.CostUSD+usd, p.Shift.CostUSD+usd
			if id != "" {
				p.record(id).CostUSD += usd
			}
		}
	}
	return c
}

func (c *change) say(format string, args ...any) {
	c.entry.Note = strings.TrimSpace(c.entry.Note + " " + brief(fmt.Sprintf(format, args...)))
}

// brief shortens a text to one line.
func brief(text string) string { return plain.Clip(plain.Line(plain.Squeeze(text)), 240) }

// move takes a task through statuses. One that it may not take fails the whole change.
func (c *change) move(id string, through ...plan.Status) {
	for _, to := range through {
		if from := c.next.Task(id).Status; from != to && c.edited(c.next.Move(id, to)) {
			c.noteMove(Move{id, from, to})
		}
	}
	if task := c.next.Task(id); task.Status != plan.Blocked && task.BlockedReason != "" {
		c.edited(c.next.Set(id, plan.BlockedReason, ""))
	}
}

// reset gives a task a status outside the transitions, when the work behind its present one is gone.
func (c *change) reset(id string, to plan.Status) {
	if from := c.next.Task(id).Status; from != to && c.edited(c.next.SetStatus(id, to)) {
		c.entry.Moves = append(c.entry.Moves, Move{id, from, to})
		c.move(id)
	}
}

func (c *change) edited(next *plan.Plan, err error) bool {
	if c.err = cmp.Or(c.err, err); err == nil {
		c.next = next
	}
	return err == nil
}

func (c *change) noteMove(move Move) {
	c.entry.Moves = append(c.entry.Moves, move)
	c.entry.Checks++
}

// drop gives up a task's run.
func (c *change) drop(r *record) {
	if r.Run != "" {
		c.abandoned = append(c.abandoned, r.Run)
	}
	r.job = job{}
}

// commit needs the lock. Saving the state decides the cycle; the rest is made good by [home.mend] if the process dies.
func (c *change) commit(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx)
	if c.err != nil {
		return c.err
	}
	tip, err := c.build(ctx)
	if err != nil {
		return err
	}
	c.entry.Cycle, c.entry.At = c.Last.Cycle+1, c.now
	if c.Last = c.entry; !c.frozen() {
		if c.Tip, c.Before = tip, ""; tip != c.branch {
			c.Before = c.branch
		}
	}
	if c.next != nil && c.Latched.PlanFile == "" {
		c.Latched.PlanFile, c.Latched.InitialTasks = c.next.File, len(c.next.Tasks)
	}
	if err := c.h.save(c.state); err != nil {
		return err
	}
	if tip != c.branch {
		if err := c.h.objects.MoveRef(ctx, branchRef, tip, c.branch); err != nil {
			return err
		}
	}
	if tip == c.tip || !c.frozen() {
		c.h.parsedAt, c.h.parsed = tip, c.next
	}
	if !c.frozen() && (c.Stop != nil || c.entry.Action == Wait) { // no cycle follows soon, and a person may now take the branch back on purpose
		c.Before = ""
		err = c.h.save(c.state)
	}
	return errors.Join(err, c.h.log(c.entry), c.h.postQuestions(c.state))
}

// build returns the commit at which the branch is to be.
func (c *change) build(ctx context.Context) (tip string, err error) {
	if c.next != nil && (c.live == nil || !bytes.Equal(c.next.Text, c.live.Text)) {
		c.files[c.next.File] = c.next.Text
	}
	if len(c.files) == 0 && c.tree == "" {
		return c.parent, nil
	}
	tree, err := c.h.objects.Put(ctx, cmp.Or(c.tree, c.parent), c.files)
	if err != nil {
		return "", err
	}
	if tip, err = c.h.objects.Commit(ctx, tree, c.parent, cmp.Or(c.message, c.recordsMessage())); c.tree != "" {
		c.Code = tip
	}
	return tip, err
}

// recordsPrefix begins the subject of each commit that holds no task's work.
const recordsPrefix = "autopilot: "

func (c *change) recordsMessage() string {
	subject := strings.ReplaceAll(string(c.entry.Action), "-", " ")
	if n := len(c.entry.Moves); n > 0 && c.entry.Action != TakeEdits {
		subject = fmt.Sprintf("%s is %s", c.entry.Moves[n-1].Task, c.entry.Moves[n-1].To)
	}
	return recordsPrefix + subject + "\n\n" + c.entry.Note
}

// mend finishes the cycle that a dead loop had decided. It needs the lock.
func (h *home) mend(ctx context.Context, p *position) (mended bool, err error) {
	if p.tip != p.branch && !p.frozen() {
		if err := h.objects.MoveRef(ctx, branchRef, p.tip, p.branch); err != nil {
			if now, _ := h.repo.Commit(ctx, branchRef); now != p.tip { // the dead loop's git may have outlived it
				return false, err
			}
		}
		p.branch, mended = p.tip, true
	}
	history, err := h.history()
	if n := len(history); err == nil && p.Last.Cycle > 0 && (n == 0 || history[n-1].Cycle != p.Last.Cycle) {
		err, mended = h.log(p.Last), true
	}
	return mended, errors.Join(err, h.postQuestions(p.state))
}
