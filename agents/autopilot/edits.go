package autopilot

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"lintel/designdocs/plan"
)

// taken is the checkout's plan as it was last read, against which a person's edits show.
type taken struct {
	Digest   string                 `json:"digest,omitempty"`
	Fork     string                 `json:"fork,omitempty"` // the newest commit that the checkout then shared with the branch
	Statuses map[string]plan.Status `json:"statuses,omitempty"`
}

// edit is the live plan with the checkout's edits in it.
type edit struct {
	plan    *plan.Plan
	taken   taken
	moves   []Move
	removed []string
}

func statusesOf(p *plan.Plan) map[string]plan.Status {
	statuses := make(map[string]plan.Status, len(p.Tasks))
	for i := range p.Tasks {
		statuses[p.Tasks[i].ID] = p.Tasks[i].Status
	}
	return statuses
}

func (h *home) readEdit(ctx context.Context, p *position, checkout fs.FS) error {
	latched := p.Latched.PlanFile
	if p.tip == "" {
		latched = ""
	} else if p.live != nil {
		latched = p.live.File
	}
	file, text, err := checkoutPlan(checkout, latched)
	if err != nil {
		p.unclear(nil, "%v", err)
		return nil
	}
	now := taken{Digest: fmt.Sprintf("%x", sha256.Sum256(text))}
	if text == nil || now.Digest == p.Taken.Digest && p.tip != "" {
		return nil
	}
	theirs := plan.Parse(file, text)
	if now.Statuses = statusesOf(theirs); p.live == nil {
		p.edit = &edit{plan: theirs, taken: now}
		return nil
	}
	seen := p.Taken.Statuses
	now.Fork, _ = h.repo.MergeBase(ctx, "HEAD", p.tip) // it fails before the first commit
	if now.Fork != "" {
		shared, err := h.planAt(ctx, now.Fork, file)
		if err != nil {
			return err
		}
		if shared != nil && bytes.Equal(shared.Text, text) && h.elsewhere(ctx, p) { // an older plan is no edit
			return nil
		}
		if shared != nil && now.Fork != p.Taken.Fork { // they have merged the branch, and its statuses with it
			seen = statusesOf(shared)
		}
	}
	e, err := combine(p.live, theirs, seen)
	switch _, illegal := errors.AsType[*illegalEdit](err); {
	case illegal:
		p.unclear(&Violation{Type: invalidTransition}, "%v", err)
	case err != nil:
		p.unclear(nil, "the edited plan cannot be taken:\n%v", err)
	case bytes.Equal(e.plan.Text, p.live.Text): // as after a merge
		p.Taken = now
	default:
		e.taken, p.edit = now, e
	}
	return nil
}

// elsewhere reports whether another branch is checked out than the one on which autopilot's builds.
func (h *home) elsewhere(ctx context.Context, p *position) bool {
	checkout, err := h.repo.CheckedOut(ctx)
	return err == nil && p.Source != "" && checkout.Branch != p.Source
}

// illegalEdit is a status that a person may not give a task.
type illegalEdit struct{ plan.Fault }

// combine returns a person's plan with the live statuses, and with the tasks that were added since they last saw
// it. Seen holds the statuses that their copy had before; it is nil for a copy that was just made of the live plan.
func combine(live, theirs *plan.Plan, seen map[string]plan.Status) (*edit, error) {
	e := &edit{plan: theirs}
	var added []plan.Task
	for _, task := range live.Tasks {
		_, known := seen[task.ID]
		switch {
		case theirs.Task(task.ID) != nil:
		case !known && seen != nil:
			added = append(added, task)
		case task.Core:
			return nil, fmt.Errorf("%s: %s is a core task, and cannot be removed", live.File, task.ID)
		case !slices.Contains([]plan.Status{plan.Pending, plan.Blocked, plan.Completed}, task.Status):
			return nil, fmt.Errorf("%s: %s is under way (%s), and cannot be removed; put it back as blocked first", live.File, task.ID, task.Status)
		default:
			e.removed = append(e.removed, task.ID)
		}
	}
	err := theirs.Err()
	if len(added) > 0 { // their tasks may depend on these
		e.plan, err = theirs.Append(added...)
	}
	if err != nil {
		return nil, err
	}
	statuses := map[string]plan.Status{}
	for _, task := range theirs.Tasks {
		ours := live.Task(task.ID)
		if ours == nil {
			continue
		}
		was, known := seen[ours.ID]
		fault := plan.Fault{At: theirs.Locate(task.Heading)}
		switch {
		case !known && seen != nil && ours.Title != task.Title:
			fault.Message = fmt.Sprintf("autopilot's plan has another %s (%s); give this one the id %s", ours.ID, ours.Title, e.plan.NextIDs(1)[0])
			return nil, fault
		case ours.Status == plan.Completed && task.Status != plan.Regression && demandsMore(&task, ours) &&
			(task.Status == ours.Status || task.Status == was || !known):
			statuses[task.ID], e.moves = plan.Testing, append(e.moves, Move{ours.ID, ours.Status, plan.Testing})
		case task.Status == ours.Status:
		case task.Status == was, !known && slices.Contains(onTheWay, task.Status):
			statuses[task.ID] = ours.Status
		case task.Status == plan.Completed:
			fault.Message = fmt.Sprintf("%s is %s, and only passing its tests completes it; set it back, or remove a task that you did yourself", ours.ID, ours.Status)
			return nil, &illegalEdit{fault}
		case !ours.Status.CanBecome(task.Status):
			fault.Message = (&plan.TransitionError{ID: ours.ID, From: ours.Status, To: task.Status}).Error()
			return nil, &illegalEdit{fault}
		default:
			e.moves = append(e.moves, Move{ours.ID, ours.Status, task.Status})
		}
	}
	if e.plan, err = e.plan.SetStatuses(statuses); err != nil {
		return nil, err
	}
	return e, e.keepReasons(live, statuses)
}

// demandsMore reports whether an edited task has a command, a criterion or a step that it was not tested for.
func demandsMore(edited, tested *plan.Task) bool {
	had := setOf(tested.Steps, tested.Criteria, tested.Security, []string{tested.Verify, ""})
	return slices.ContainsFunc(slices.Concat(edited.Steps, edited.Criteria, edited.Security, []string{edited.Verify}), func(demand string) bool { return !had[demand] })
}

// onTheWay are the statuses that a copy of the live plan may have been left with.
var onTheWay = []plan.Status{plan.Pending, plan.InProgress, plan.Testing, plan.Bug}

// keepReasons gives the tasks that kept their live status their live reason for being blocked.
func (e *edit) keepReasons(live *plan.Plan, kept map[string]plan.Status) (err error) {
	for id := range kept {
		if reason := live.Task(id).BlockedReason; err == nil && reason != e.plan.Task(id).BlockedReason {
			e.plan, err = e.plan.Set(id, plan.BlockedReason, reason)
		}
	}
	return err
}

// takeEdits brings a person's edits onto the branch.
func (c *change) takeEdits() {
	e := c.edit
	c.next, c.Taken, c.edit = e.plan, e.taken, nil
	for _, move := range e.moves {
		c.noteMove(move)
		r := c.record(move.Task)
		c.drop(r)
		r.Question, r.Gated, r.Failures, r.Regressed = nil, false, 0, r.Regressed || move.To == plan.Regression
	}
	for _, id := range e.removed {
		c.drop(c.record(id))
		delete(c.Tasks, id)
		for _, rider := range c.riders(c.next, id) { // what broke it is gone, so it needs only to be tested
			r := c.record(rider.ID)
			c.drop(r)
			*r = record{Regressed: true, Files: r.Files, CostUSD: r.CostUSD}
			c.reset(rider.ID, plan.Testing)
		}
	}
	c.say("Took %s from the checkout.", c.next.File)
}
