package autopilot

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/internal/git"
)

// Board is where a project's autopilot stands.
type Board struct {
	Root     string `json:"root"`
	Branch   string `json:"branch,omitempty"` // once there is one
	PlanFile string `json:"plan_file,omitempty"`
	Plan     []byte `json:"-"` // with its live statuses

	Status string `json:"status"` // none, planning, running or completed: how far the plan is, whatever the switch says
	On     bool   `json:"on"`     // the switch
	Alive  bool   `json:"alive"`  // a process is running the loop
	Stop   *Stop  `json:"stop,omitempty"`
	Next   Step   `json:"next"`
	Note   string `json:"note,omitempty"` // from the last cycle

	Cycles    int             `json:"cycles"`
	CostUSD   float64         `json:"cost_usd"`
	Latched   Latches         `json:"latched"`
	Tasks     []Task          `json:"tasks"`
	Questions []runs.Question `json:"questions"`       // the loop's own, then those of its runs
	Error     string          `json:"error,omitempty"` // why All could not read the project
}

// Task is one row of the board.
type Task struct {
	ID        string      `json:"id"`
	Title     string      `json:"title"`
	Status    plan.Status `json:"status"`
	DependsOn []string    `json:"depends_on,omitempty"`
	Reason    string      `json:"reason,omitempty"` // why it is blocked or was sent back, or that no command tested it
	Run       string      `json:"run,omitempty"`    // the one that is under way
	Failures  int         `json:"failures,omitempty"`
	CostUSD   float64     `json:"cost_usd,omitempty"`
}

// Done counts the completed tasks.
func (b *Board) Done() (n int) {
	for _, task := range b.Tasks {
		if task.Status == plan.Completed {
			n++
		}
	}
	return n
}

// Read returns a project's board. Before the first start, that shows the checkout's plan.
func Read(ctx context.Context, repo *git.Repo) (*Board, error) {
	store, err := runs.Open(ctx, repo)
	if err != nil {
		return nil, err
	}
	return ReadIn(ctx, store)
}

// ReadIn is Read for those who ask often, and keep the project's store open.
func ReadIn(ctx context.Context, store *runs.Store) (*Board, error) {
	h, err := homeIn(store)
	if err != nil {
		return nil, err
	}
	return h.board(ctx)
}

func (h *home) board(ctx context.Context) (*Board, error) {
	alive := h.alive()
	p, err := h.look(ctx, nil)
	if err != nil {
		return nil, err
	}
	// A loop that is alive has started all that ripple allows; with none, only the files can be compared cheaply.
	overlap := func(a, b *plan.Task) bool {
		filesA, filesB := setOf(p.filesOf(a)), setOf(p.filesOf(b))
		return alive || len(filesA) == 0 || len(filesB) == 0 || anyWithin(filesA, filesB) || anyWithin(filesB, filesA)
	}
	b := &Board{
		Root: h.repo.Root, Status: "none", On: h.switched() == switchedOn, Alive: alive, Stop: p.Stop, Next: router{p, "", overlap}.route(), Note: p.Last.Note,
		Cycles: p.Last.Cycle, CostUSD: p.CostUSD + p.unpaid(), Latched: p.Latched, Tasks: p.tasks(p.plan()), Questions: []runs.Question{},
	}
	if p.tip != "" {
		b.Branch = Branch
	} else if p.Tip != "" && p.Stop != nil {
		b.Stop = &Stop{Reason: p.Stop.Reason, At: p.Stop.At, Detail: fmt.Sprintf("%s has since been deleted, at %.8s; starting again makes it anew from HEAD", Branch, p.Tip)}
	}
	if !alive && p.Stop == nil && p.Last.Cycle > 0 && !h.alive() {
		b.Stop = &Stop{Reason: Died, Detail: "its process ended in mid-work; `lintel autopilot resume` goes on", At: p.Last.At}
	}
	if current := p.plan(); current != nil {
		if b.PlanFile, b.Plan, b.Status = current.File, current.Text, "running"; b.Done() == len(b.Tasks) && len(b.Tasks) > 0 {
			b.Status = "completed"
		}
	}
	if p.Draft != nil {
		b.Status = "planning"
	}
	b.Questions = append(b.Questions, slices.DeleteFunc(p.questions(), func(q runs.Question) bool { return p.replies[q.ID] != "" })...)
	for _, id := range slices.Sorted(maps.Keys(p.runs)) {
		b.Questions = append(b.Questions, h.store.Questions(p.runs[id])...)
	}
	return b, nil
}

func (p *position) tasks(current *plan.Plan) []Task {
	tasks := []Task{}
	for i := 0; current != nil && i < len(current.Tasks); i++ {
		task := &current.Tasks[i]
		r := p.peek(task.ID)
		row := Task{ID: task.ID, Title: task.Title, Status: task.Status, DependsOn: task.DependsOn, Run: r.Run, Failures: r.Failures, CostUSD: r.CostUSD}
		if row.Reason = brief(strings.Join(r.Problems, "; ")); task.Status == plan.Blocked {
			row.Reason = task.BlockedReason
		} else if task.Status == plan.Completed && r.Untested {
			row.Reason = "no command tested it"
		}
		tasks = append(tasks, row)
	}
	return tasks
}

// All returns the board of every project on which autopilot was started, by root. Those whose folders are gone are left out.
func All(ctx context.Context) ([]*Board, error) {
	files, err := stateFiles()
	if err != nil {
		return nil, err
	}
	boards := []*Board{}
	for _, file := range files {
		s, err := loadState(file)
		if err != nil {
			boards = append(boards, &Board{Root: filepath.Base(filepath.Dir(filepath.Dir(file))), Error: err.Error()})
			continue
		}
		if _, err := os.Stat(s.Root); err != nil {
			continue
		}
		var b *Board
		repo, err := git.Open(ctx, s.Root)
		if err == nil {
			b, err = Read(ctx, repo)
		}
		if err != nil {
			b = &Board{Root: s.Root, Error: err.Error()}
		}
		boards = append(boards, b)
	}
	slices.SortFunc(boards, func(a, b *Board) int { return strings.Compare(a.Root, b.Root) })
	return boards, ctx.Err()
}
