package lsp

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/agents"
	"lintel/agents/autopilot"
	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/lsp/wire"
)

func (in *invocation) setUpAutopilot(ctx context.Context) error {
	return in.fly(ctx, "setup GOAL", func(opts autopilot.Options) (*autopilot.Board, error) {
		return autopilot.Setup(ctx, in.Repo.Root, in.Text, opts)
	})
}

func (in *invocation) adoptAutopilot(ctx context.Context) error {
	return in.fly(ctx, "adopt GOAL", func(opts autopilot.Options) (*autopilot.Board, error) {
		return autopilot.Adopt(ctx, in.Repo.Root, in.Text, opts)
	})
}

// startAutopilot also runs one task, if the arguments name it.
func (in *invocation) startAutopilot(ctx context.Context) error {
	return in.fly(ctx, "resume", func(opts autopilot.Options) (*autopilot.Board, error) {
		opts.Only = in.Task
		return autopilot.Resume(ctx, in.Repo.Root, opts)
	})
}

// fly starts the loop as start does a run. watchAutopilot follows it.
func (in *invocation) fly(ctx context.Context, verb string, begin func(autopilot.Options) (*autopilot.Board, error)) error {
	if in.Plan != nil && in.Unsaved()[in.Plan.File] != nil {
		return fmt.Errorf("save %s first: autopilot reads the plan from disk", in.Plan.File)
	}
	defer in.workspace.lookAtAutopilot()
	return in.start(ctx, "lintel autopilot "+verb, func(opts agents.Options) (*runs.Run, error) {
		_, err := begin(autopilot.Options{Options: opts})
		return nil, err
	})
}

func (in *invocation) pauseAutopilot(ctx context.Context) error {
	defer in.workspace.lookAtAutopilot()
	_, err := autopilot.Pause(ctx, in.Repo)
	return err
}

func (in *invocation) answerAutopilot(ctx context.Context) error {
	store, err := in.workspace.runStore(ctx)
	if err != nil {
		return err
	}
	b, err := in.workspace.readBoard(ctx)
	if err != nil {
		return err
	}
	if len(b.Questions) == 0 && in.Question == "" {
		in.editor.tell(protocol.MessageTypeInfo, "Autopilot has no open question.")
		return nil
	}
	defer in.workspace.lookAtAutopilot()
	if err := in.answer(ctx, store, b.Questions); err != nil {
		return err
	}
	if b, err = in.workspace.readBoard(ctx); err == nil && !b.Alive && len(b.Questions) == 0 {
		in.editor.tell(protocol.MessageTypeInfo, "Autopilot is not running. It takes your answer when you resume it.")
	}
	return err
}

// openPlan opens the checkout's plan, where edits count, or a copy if the task is only on autopilot's branch.
func (in *invocation) openPlan(ctx context.Context) error {
	shown := in.Plan
	var file uri.URI
	if shown != nil && (in.Task == "" || shown.Task(in.Task) != nil) {
		file = in.uri(shown.File)
	} else {
		b, err := in.workspace.readBoard(ctx)
		if err != nil {
			return err
		}
		if b.Plan == nil {
			return autopilot.ErrNoPlan
		}
		if file, err = in.copyPlan(ctx, b); err != nil {
			return err
		}
		shown = plan.Parse(b.PlanFile, b.Plan)
	}
	var at *protocol.Range
	if task := shown.Task(in.Task); task != nil {
		heading := in.editor.encoding.Range(shown.Locate(task.Heading))
		at = &protocol.Range{Start: heading.Start, End: heading.Start}
	}
	in.editor.showAt(ctx, "The plan", file, at)
	return nil
}

func (in *invocation) copyPlan(ctx context.Context, b *board) (uri.URI, error) {
	store, err := in.workspace.runStore(ctx)
	if err != nil {
		return "", err
	}
	file := filepath.Join(store.Dir, runs.Desk, "plan (copy).md")
	if err := atomic.WriteFile(file, bytes.NewReader(b.Plan)); err != nil {
		return "", err
	}
	in.workspace.tellOnce(protocol.MessageTypeInfo, fmt.Sprintf("This is a copy of %s on the branch %s. Autopilot does not see edits to it.", b.PlanFile, autopilot.Branch))
	return uri.File(file), nil
}

// planLenses show autopilot's state above the plan, and each task's above its heading.
func (s *state) planLenses(ctx context.Context, p *plan.Plan) (lenses []protocol.CodeLens) {
	b, err := s.workspace.readBoard(ctx)
	if err != nil { // the board and the commands say why
		return nil
	}
	editor := s.workspace.editor
	add := func(at protocol.Range, task, status string, steps []protocol.Command) {
		for _, command := range editor.allowed(slices.Insert(steps, 0, b.command(status, wire.ShowAutopilot, wire.Arguments{Task: task}))...) {
			lenses = append(lenses, protocol.CodeLens{Range: at, Command: command})
		}
	}
	add(protocol.Range{}, "", "Autopilot: "+b.summary(), b.controls())
	for i := range p.Tasks {
		task := b.standingOf(&p.Tasks[i])
		status := b.describe(task)
		if b.Branch != "" && task.Status != p.Tasks[i].Status {
			status = "On " + b.Branch + ": " + status
		}
		add(editor.encoding.Range(p.Locate(p.Tasks[i].Heading)), task.ID, status, b.taskSteps(task))
	}
	return lenses
}

// standingOf returns a task as autopilot has it, or as it is written if it is new.
func (b *board) standingOf(task *plan.Task) *autopilot.Task {
	if live := b.tasks[task.ID]; live != nil {
		return live
	}
	return &autopilot.Task{ID: task.ID, Title: task.Title, Status: task.Status, DependsOn: task.DependsOn}
}

// showAutopilot says what a lens has no room for.
func (in *invocation) showAutopilot(ctx context.Context) error {
	b, err := in.workspace.readBoard(ctx)
	if err != nil {
		return err
	}
	lines := append([]string{"Autopilot: " + b.summary()}, b.notes()...)
	if task := b.tasks[in.Task]; task != nil {
		lines = []string{task.ID + ": " + b.describe(task), capitalised(task.Reason)}
	}
	in.editor.tell(protocol.MessageTypeInfo, strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), ". ")+".")
	return nil
}

// autopilotActions stand in for lenses in the plan, and for a plain client's prompts in any file.
func (s *state) autopilotActions(ctx context.Context, doc *document, cursor protocol.Position) (actions []action) {
	var steps []protocol.Command
	if store, err := s.workspace.runStore(ctx); err == nil && !s.workspace.editor.can.extension {
		for _, q := range ownQuestions(store) {
			steps = append(steps, s.choiceSteps(q, wire.AnswerAutopilot)...)
		}
	}
	if p := s.planAt(doc.file); p != nil {
		if b, err := s.workspace.readBoard(ctx); err == nil { // the board and the commands say why not
			if task := p.TaskAt(int(cursor.Line)); task != nil {
				steps = append(steps, b.taskSteps(b.standingOf(task))...)
			}
			steps = append(steps, b.controls()...)
		}
	}
	for _, step := range steps {
		actions = append(actions, action{Command: step})
	}
	return actions
}
