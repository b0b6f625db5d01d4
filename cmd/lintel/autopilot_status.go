package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lintel/agents/autopilot"
	"lintel/designdocs/plan"
	"lintel/internal/git"
	"lintel/internal/plain"
)

func (a *app) autopilotStatusCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "status", Short: "Show this project's board, and how every other project stands", Args: cobra.NoArgs}
	onlyPlan := cmd.Flags().Bool("plan", false, "print this project's plan with its live statuses, and nothing else")
	return a.withRepo(cmd, func(repo *git.Repo, format *format, _ []string) (err error) {
		var boards []*autopilot.Board
		if repo.Outside == "" {
			here, err := autopilot.Read(cmd.Context(), repo)
			if err != nil {
				return err
			}
			if here.Status != "none" || here.Cycles > 0 {
				boards = append(boards, here)
			}
		}
		if *onlyPlan {
			if len(boards) == 0 || boards[0].Plan == nil {
				return autopilot.ErrNoPlan
			}
			_, err := cmd.OutOrStdout().Write(boards[0].Plan)
			return err
		}
		others, err := autopilot.All(cmd.Context())
		others = slices.DeleteFunc(others, func(b *autopilot.Board) bool { return b.Root == repo.Root })
		if err != nil || format.chosen == "json" {
			return errors.Join(err, printJSON(cmd, map[string]any{"projects": append([]*autopilot.Board{}, append(boards, others...)...)}))
		}
		out := printer{cmd.OutOrStdout()}
		if len(boards) > 0 {
			out.board(boards[0])
		} else if repo.Outside == "" || len(others) == 0 {
			out.line("Here, %s.", styled(autopilot.ErrNoPlan.Error()))
		}
		for _, b := range others {
			out.line("")
			out.standing(b)
		}
		return nil
	})
}

func printBoard(cmd *cobra.Command, format *format, b *autopilot.Board) error {
	if format.chosen == "json" {
		return printJSON(cmd, b)
	}
	printer{cmd.OutOrStdout()}.board(b)
	return nil
}

// mostRows is the longest plan that is shown whole.
const mostRows = 40

func (p printer) board(b *autopilot.Board) {
	p.standing(b)
	if b.Next.Action != autopilot.Halt || b.Stop == nil || !strings.HasPrefix(b.Stop.Detail, b.Next.Why) {
		p.paragraph("Next:", describeStep(b.Next))
		if !b.Alive && b.Next.Action != autopilot.Halt && (b.Stop == nil || !strings.Contains(b.Stop.Detail, "`lintel ")) {
			p.paragraph("", "`lintel autopilot resume` goes on")
		}
	}
	if len(b.Tasks) > 0 {
		p.line("")
	}
	left := 0
	for i, task := range b.Tasks {
		if quiet := task.Status == plan.Completed || task.Status == plan.Pending && i-left >= mostRows; quiet && len(b.Tasks) > mostRows {
			left++
		} else if task.Reason == "" {
			p.line("  %-6s %-12s %s", task.ID, string(task.Status), task.Title)
		} else {
			p.line("  %-6s %-12s %s (%s)", task.ID, string(task.Status), task.Title, task.Reason)
		}
	}
	if left > 0 {
		p.line("  and %d more, completed or pending", left)
	}
}

// standing is a project's progress, health and open questions.
func (p printer) standing(b *autopilot.Board) {
	if b.Error != "" {
		p.line("%s: %s", b.Root, b.Error)
		return
	}
	onOff := map[bool]string{true: "on", false: "off"}[b.On]
	status := b.Status
	if status == "running" && !b.Alive {
		status = "unfinished"
	}
	p.line("%s: %s, %d of %d tasks completed, switched %s", b.Root, status, b.Done(), len(b.Tasks), onOff)
	switch {
	case b.Alive:
		p.paragraph("Working:", b.Note)
	case b.Stop != nil:
		p.paragraph("Stopped:", string(b.Stop.Reason)+": "+b.Stop.Detail)
	default:
		p.paragraph("Stopped:", "it has not been started")
	}
	if b.Cycles > 0 {
		p.paragraph("Used:", fmt.Sprintf("%s, $%.2f", plain.Count(b.Cycles, "cycle"), b.CostUSD))
	}
	for _, q := range b.Questions {
		first, _, _ := strings.Cut(q.Text, "\n")
		p.paragraph("Question:", q.ID+": "+first)
	}
}

// paragraph prints a label, with the lines of a text beside it.
func (p printer) paragraph(label, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		p.line("  %-9s %s", label, strings.ReplaceAll(line, "\t", "  "))
		label = ""
	}
}

func describeStep(step autopilot.Step) string {
	what := strings.TrimSpace(string(step.Action) + " " + step.Task)
	if step.Role != "" {
		what += " (" + step.Role + ")"
	}
	return what + ": " + step.Why
}

func (a *app) autopilotRouteCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "route", Short: "Show the next step, and why it is next", Args: cobra.NoArgs}
	return a.withRepo(cmd, func(repo *git.Repo, format *format, _ []string) error {
		board, err := autopilot.Read(cmd.Context(), repo)
		if err != nil {
			return err
		}
		if format.chosen == "json" {
			return printJSON(cmd, board.Next)
		}
		return printAgentsText(cmd, describeStep(board.Next)+"\n")
	})
}

func (a *app) autopilotAnalyzeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "analyze [TASK]", Short: "Show each task's history and review feedback, and the compliance report", Args: cobra.MaximumNArgs(1)}
	cycles := cmd.Flags().Bool("cycles", false, "list every cycle's note too")
	return a.withRepo(cmd, func(repo *git.Repo, format *format, args []string) error {
		analysis, err := autopilot.Analyze(cmd.Context(), repo)
		if err != nil {
			return err
		}
		for _, id := range args {
			analysis.Tasks = slices.DeleteFunc(analysis.Tasks, func(t autopilot.History) bool { return !strings.EqualFold(t.ID, id) })
			analysis.Cycles = slices.DeleteFunc(analysis.Cycles, func(e autopilot.Entry) bool { return !strings.EqualFold(e.Task, id) })
			if len(analysis.Tasks) == 0 {
				return fmt.Errorf("no task %q has been worked on", id)
			}
		}
		if format.chosen == "json" {
			return printJSON(cmd, analysis)
		}
		out := printer{cmd.OutOrStdout()}
		for _, task := range analysis.Tasks {
			out.history(task)
		}
		if *cycles {
			for _, entry := range analysis.Cycles {
				out.line("%4d  %s  %s", entry.Cycle, entry.At.Local().Format(time.DateTime), entry.Note)
			}
			out.line("")
		}
		s := analysis.Compliance.Summary
		out.line("Compliance: %.2f, with %d of %d checks passed", s.Score, s.Passed, s.Checks)
		for _, v := range analysis.Compliance.Violations {
			out.line("  %s %s, %s: %s", v.Severity, v.Type, cmp.Or(v.Task, "the plan"), v.Details)
		}
		return nil
	})
}

func (p printer) history(task autopilot.History) {
	p.line("%s: %s (%s, $%.2f)", task.ID, task.Title, string(task.Status), task.CostUSD)
	var path []string
	for _, status := range task.Path {
		path = append(path, string(status))
	}
	p.paragraph("Went:", strings.Join(path, " → "))
	if len(task.Runs) > 0 {
		p.paragraph("Runs:", strings.Join(task.Runs, ", "))
	}
	for _, feedback := range task.Feedback {
		p.paragraph("Refused:", feedback)
	}
	p.line("")
}
