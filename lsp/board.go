package lsp

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"lintel/agents/autopilot"
	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/internal/plain"
	"lintel/lsp/wire"
)

// board is autopilot's board, with the words and actions that an editor shows of it.
type board struct {
	*autopilot.Board
	workspace *workspace
	tasks     map[string]*autopilot.Task
}

// readBoard must wait for the index.
func (w *workspace) readBoard(ctx context.Context) (*board, error) {
	store, err := w.runStore(ctx)
	if err != nil {
		return nil, err
	}
	read, err := autopilot.ReadIn(ctx, store)
	if err != nil {
		return nil, err
	}
	b := &board{read, w, make(map[string]*autopilot.Task, len(read.Tasks))}
	for i := range b.Tasks {
		b.tasks[b.Tasks[i].ID] = &b.Tasks[i]
	}
	return b, nil
}

func (b *board) state() string {
	switch {
	case len(b.Questions) > 0:
		return "asking"
	case b.Alive:
		return "running"
	case b.Status == "none", b.Status == "completed":
		return b.Status
	case b.Stop == nil || b.Stop.Reason == autopilot.TaskCompleted || b.Stop.Reason == autopilot.Completed:
		return "idle"
	case b.Stop.Reason == autopilot.Paused:
		return "paused"
	}
	return "stopped"
}

var stateWords = map[string]string{
	"none": "No plan", "idle": "Not running", "running": "Running", "asking": "Waiting for your answer",
	"paused": "Paused", "stopped": "Stopped", "completed": "Completed",
}

func (b *board) summary() string {
	parts := []string{stateWords[b.state()]}
	if b.state() == "running" && b.Status == "planning" {
		parts[0] = "Planning"
	}
	if len(b.Tasks) > 0 {
		parts = append(parts, fmt.Sprintf("%d of %s done", b.Done(), plain.Count(len(b.Tasks), "task")))
	}
	return strings.Join(append(parts, describeCost(b.CostUSD)...), ", ")
}

func describeCost(usd float64) []string {
	switch {
	case usd >= 0.01:
		return []string{fmt.Sprintf("$%.2f", usd)}
	case usd > 0:
		return []string{"under $0.01"}
	}
	return nil
}

// notes say why it stopped, or else what it does next. The questions speak for themselves.
func (b *board) notes() (notes []string) {
	switch state := b.state(); {
	case state == "stopped":
		notes = append(notes, b.Stop.Detail)
	case state == "asking" && !b.Alive:
		notes = append(notes, "it is not running; resume it once you have answered")
	case state == "asking", state == "none":
	case b.Next.Task != "":
		notes = append(notes, fmt.Sprintf("Next: %s %s, since %s", b.Next.Action, b.Next.Task, b.Next.Why))
	default:
		notes = append(notes, b.Next.Why)
	}
	for i, note := range notes {
		notes[i] = inert(capitalised(note))
	}
	return notes
}

// capitalised leaves alone a text that starts with a file's name or a command.
func capitalised(text string) string {
	if word, _, _ := strings.Cut(text, " "); word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}

func (b *board) command(title, name string, args wire.Arguments) protocol.Command {
	args.URI = b.workspace.uri()
	return newCommand(title, name, args)
}

// controls lists what can be done with autopilot as a whole.
func (b *board) controls() (steps []protocol.Command) {
	add := func(title, name string) { steps = append(steps, b.command(title, name, wire.Arguments{})) }
	if len(b.Questions) > 0 {
		add("Answer autopilot", wire.AnswerAutopilot)
	}
	switch {
	case b.Alive:
		add("Pause autopilot", wire.PauseAutopilot)
	case b.Status == "none", b.Status == "completed":
	case b.Cycles == 0:
		add("Start autopilot", wire.StartAutopilot)
	default:
		add("Resume autopilot", wire.StartAutopilot)
	}
	return steps
}

func (b *board) waiting(task *autopilot.Task) []string {
	if task.Status != plan.Pending {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(task.DependsOn), func(id string) bool { return b.tasks[id] != nil && b.tasks[id].Status == plan.Completed })
}

func (b *board) describe(task *autopilot.Task) string {
	parts := []string{strings.ReplaceAll(cmp.Or(string(task.Status), "no legal status"), "_", " ")}
	const mostNamed = 3
	if waiting := b.waiting(task); len(waiting) > mostNamed {
		parts = append(parts, "waits for "+plain.Count(len(waiting), "task"))
	} else if len(waiting) > 0 {
		parts = append(parts, "waits for "+strings.Join(waiting, ", "))
	}
	if task.Failures > 0 {
		parts = append(parts, "failed "+plain.Count(task.Failures, "time"))
	}
	return strings.Join(append(parts, describeCost(task.CostUSD)...), ", ")
}

// taskSteps lists what can be done with a task, for the board, lenses and code actions alike.
func (b *board) taskSteps(task *autopilot.Task) (steps []protocol.Command) {
	if !b.Alive && task.Status != "" && task.Status != plan.Completed && len(b.waiting(task)) == 0 {
		steps = append(steps, b.command("Run "+task.ID, wire.RunTask, wire.Arguments{Task: task.ID}))
	}
	if task.Run != "" {
		steps = append(steps, b.command("Show log of "+task.ID, wire.ShowRunLog, wire.Arguments{Run: task.Run}))
	}
	return steps
}

func (in *invocation) board(ctx context.Context) (*wire.Board, error) {
	b, err := in.workspace.readBoard(ctx)
	if err != nil {
		return nil, err
	}
	allowed := in.editor.allowed
	open := func(task string) protocol.Command {
		return b.command("Open the plan", wire.OpenPlan, wire.Arguments{Task: task})
	}
	answer := &wire.Board{State: b.state(), Summary: b.summary(), Notes: b.notes(), Actions: allowed(b.controls()...)}
	if b.Plan != nil {
		answer.Actions = append(answer.Actions, open(""))
	}
	for _, q := range b.Questions {
		ask := b.command("Answer this question", wire.AnswerAutopilot, wire.Arguments{Question: q.ID})
		answer.Questions = append(answer.Questions, wire.BoardQuestion{ID: q.ID, Text: inert(q.Text), Actions: allowed(ask)})
	}
	for i := range b.Tasks {
		task := &b.Tasks[i]
		answer.Tasks = append(answer.Tasks, wire.Task{
			ID: task.ID, Title: plain.Line(task.Title), Status: string(task.Status), Description: b.describe(task),
			Reason: inert(task.Reason), Actions: allowed(append(b.taskSteps(task), open(task.ID))...),
		})
	}
	return answer, nil
}

// ownQuestions returns those of autopilot itself, which belong to no run.
func ownQuestions(store *runs.Store) []runs.Question {
	return store.Questions(&runs.Run{ID: runs.Desk})
}
