package autopilot

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/internal/config"
	"lintel/internal/confined"
	"lintel/internal/yamlfile"
)

// position is where things stand, as read from disk at the start of a cycle.
type position struct {
	*state
	now      time.Time
	config   config.Config
	settings config.Settings

	branch string     // where the branch really is; "" if there is none
	tip    string     // that, or where a dead loop was about to move it
	live   *plan.Plan // the branch's, or with no branch the checkout's; nil if there is none
	edit   *edit      // what a person has changed in the checkout's plan
	halt   *Stop      // what is unclear, if anything is

	follows   string // the checkout's branch
	approvals string
	runs      map[string]*runs.Run // of the jobs, by id; nil for one that has not begun
	busy      map[string]bool      // the runs that are being worked on
	replies   map[string]string    // by question
}

// look reads the position. The runs in mine are this process's own, whatever their records say.
func (h *home) look(ctx context.Context, mine map[string]bool) (*position, error) {
	s, err := loadState(h.path(stateFile))
	if err != nil {
		return nil, err
	}
	checkout := confined.FS(h.repo.Root)
	head, err := h.repo.Head(ctx)
	if err != nil {
		return nil, err
	}
	p := &position{state: s, now: time.Now(), follows: head, approvals: s.Approvals}
	settings, problems, err := config.Load(checkout)
	if err != nil {
		return nil, err
	}
	if p.config, p.settings = settings, settings.Merged(); len(problems) > 0 {
		p.unclear(nil, "mend the settings: %v", yamlfile.Failure(problems[0]))
	}
	if err := h.readBranch(ctx, p); err != nil {
		return nil, err
	}
	if p.tip != s.Tip { // a loop in another process may have taken a step since the state was read
		if now, err := loadState(h.path(stateFile)); err == nil && now.Last.Cycle != s.Last.Cycle {
			return h.look(ctx, mine)
		}
	}
	// While a loop runs, another branch that is checked out has a plan and designs of its own.
	if p.tip == "" || s.Stop != nil || s.Follows == "" || s.Follows == p.follows {
		p.approvals = fingerprint(checkout, approvalsFolder)
		if err := h.readEdit(ctx, p, checkout); err != nil {
			return nil, err
		}
	}
	if current := p.plan(); current != nil && current.Err() != nil {
		p.unclear(nil, "the plan cannot be worked as it is:\n%v", current.Err())
	}
	return p, h.readRuns(ctx, p, mine)
}

// plan returns the live plan as it will be with a person's edits in it.
func (p *position) plan() *plan.Plan {
	if p.edit != nil {
		return p.edit.plan
	}
	return p.live
}

func (p *position) unclear(violation *Violation, format string, args ...any) {
	if p.halt == nil {
		p.halt = &Stop{Reason: Unclear, Detail: fmt.Sprintf(format, args...), violation: violation}
	}
}

// frozen reports whether the branch must be left where it is.
func (p *position) frozen() bool { return p.halt != nil && p.halt.frozen }

const switchAway = "%s is checked out in %s, whose files would fall behind it; switch to another branch there"

func (h *home) readBranch(ctx context.Context, p *position) (err error) {
	var checkedOutIn string
	if p.branch, checkedOutIn, err = h.repo.Branch(ctx, Branch); err != nil {
		return err
	}
	if p.tip = p.branch; p.branch == p.Before && p.Before != "" {
		p.tip = p.Tip
	}
	if checkedOutIn != "" {
		p.unclear(nil, switchAway, Branch, checkedOutIn)
		p.halt.frozen = true
	}
	if p.tip == "" {
		return nil
	}
	if p.tip != p.Tip {
		p.Code = p.tip
	}
	if p.live, err = h.planAt(ctx, p.tip, p.Latched.PlanFile); err != nil || p.Tip == "" || p.tip == p.Tip {
		return err
	}
	return h.readOthersCommits(ctx, p)
}

const acceptIt = "`lintel autopilot recover` accepts the branch as it is"

// readOthersCommits lets people add commits to the branch, but not drop any, nor set a status there.
func (h *home) readOthersCommits(ctx context.Context, p *position) error {
	defer func() {
		if p.halt != nil {
			p.halt.frozen = true
		}
	}()
	if base, _ := h.repo.MergeBase(ctx, p.Tip, p.tip); base != p.Tip { // it fails if the commit is gone
		p.unclear(nil, "%s no longer holds commit %.8s, which autopilot made; %s", Branch, p.Tip, acceptIt)
		return ctx.Err()
	}
	ours, err := h.planAt(ctx, p.Tip, p.Latched.PlanFile)
	if err != nil || ours == nil {
		return err
	}
	if p.live == nil {
		p.unclear(&Violation{Type: missingPlan}, "%s was removed from %s; %s", ours.File, Branch, acceptIt)
		return nil
	}
	for _, task := range ours.Tasks {
		if theirs := p.live.Task(task.ID); theirs == nil || theirs.Status != task.Status {
			p.unclear(&Violation{Type: stateDriven, Task: task.ID}, "autopilot left %s as %s, and another's commit on %s changed that; %s", task.ID, task.Status, Branch, acceptIt)
		}
	}
	return nil
}

func (h *home) readRuns(ctx context.Context, p *position, mine map[string]bool) (err error) {
	p.runs, p.busy, p.replies = map[string]*runs.Run{}, map[string]bool{}, map[string]string{}
	for _, job := range p.jobs() {
		run, err := h.store.Get(ctx, job.Run)
		if err != nil && ctx.Err() != nil {
			return err
		}
		if err == nil { // one that was discarded or damaged is begun again
			p.runs[job.Run] = run
		}
		p.busy[job.Run] = mine[job.Run] || err == nil && run.Status == runs.Running
	}
	for _, q := range p.questions() {
		if p.replies[q.ID], err = h.store.Reply(q); err != nil {
			return err
		}
	}
	return nil
}

// unpaid is what the jobs have cost since the last cycle.
func (p *position) unpaid() (usd float64) {
	for _, job := range p.jobs() {
		if run := p.runs[job.Run]; run != nil {
			usd += run.CostUSD - job.Paid
		}
	}
	return usd
}

const approvalsFolder = ".lintel/approvals"

// fingerprint changes when a file in a folder does.
func fingerprint(files fs.FS, folder string) string {
	hash := sha256.New()
	_ = fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return nil // most projects have no such folder
		}
		if info, err := entry.Info(); err == nil {
			_, _ = fmt.Fprintln(hash, name, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

func digest(parts ...any) string {
	return fmt.Sprintf("%.12x", sha256.Sum256(fmt.Append(nil, parts...)))
}

// checkoutPlan returns the text of the plan in the checkout, or nil.
func checkoutPlan(files fs.FS, latched string) (file string, text []byte, err error) {
	if file = latched; file == "" {
		file, _ = plan.Find(files)
	}
	switch info, err := fs.Stat(files, file); {
	case errors.Is(err, fs.ErrNotExist):
		return file, nil, nil
	case err != nil:
		return file, nil, err
	case !info.Mode().IsRegular() || info.Size() > plan.MaxSize:
		return file, nil, fmt.Errorf("%s must be a plain file of at most %d MB", file, plan.MaxSize>>20)
	}
	text, err = fs.ReadFile(files, file)
	return file, text, err
}
