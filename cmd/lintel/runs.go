package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/agents/runs"
	"lintel/internal/git"
	"lintel/internal/plain"
)

func (a *app) runsCommand() *cobra.Command {
	return commandGroup("runs", "Watch, answer, stop and resume agent jobs, and apply or discard their results",
		a.runsListCommand(), a.runsShowCommand(), a.runsDiffCommand(), a.runsApplyCommand(), a.runsDiscardCommand(),
		a.runsLogCommand(), a.runsCancelCommand(), a.runsResumeCommand(), a.runsAnswerCommand())
}

func (a *app) runStore(cmd *cobra.Command) (*runs.Store, error) {
	repo, err := git.Open(cmd.Context(), a.dir)
	if err != nil {
		return nil, err
	}
	return runs.Open(cmd.Context(), repo)
}

func (a *app) findRun(cmd *cobra.Command, id string) (*runs.Store, *runs.Run, error) {
	store, err := a.runStore(cmd)
	if err != nil {
		return nil, nil, err
	}
	run, err := store.Find(cmd.Context(), id)
	return store, run, err
}

// onRun makes cmd act on the run that its argument names.
func (a *app) onRun(cmd *cobra.Command, act func(*runs.Store, *runs.Run) error) *cobra.Command {
	cmd.Use += " ID|last"
	cmd.Args = cobra.ExactArgs(1)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		store, run, err := a.findRun(cmd, args[0])
		if err != nil {
			return err
		}
		return act(store, run)
	}
	return cmd
}

func (a *app) runsListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List this project's runs, newest first", Args: cobra.NoArgs}
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		store, err := a.runStore(cmd)
		if err != nil {
			return err
		}
		list, err := store.List(cmd.Context())
		switch {
		case err != nil:
			return err
		case format.chosen == "json":
			return printJSON(cmd, map[string]any{"runs": list})
		case len(list) == 0:
			cmd.PrintErrln("No runs yet; `lintel generate MODULE` starts one.")
			return nil
		}
		table := newTable(cmd.OutOrStdout())
		_, _ = fmt.Fprintln(table, "ID\tSTARTED\tJOB\tAGENT\tSTATUS")
		for _, run := range list {
			status := colouredOutcome(run)
			if len(store.Questions(run)) > 0 {
				status += ", waiting for an answer"
			}
			_, _ = fmt.Fprintf(table, "%s\t%s\t%s %s\t%s\t%s\n", run.ID, run.Started.Local().Format("2006-01-02 15:04"), run.Workflow, run.Subject, run.Agent, status)
		}
		return table.Flush()
	}
	return cmd
}

func (a *app) runsShowCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "show", Short: "Show how a run went"}
	format := formatFlag(cmd, "text", "json")
	return a.onRun(cmd, func(_ *runs.Store, run *runs.Run) error { return printRun(cmd, format, run) })
}

func (a *app) runsDiffCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "diff", Short: "Print a run's changes as a patch"}
	format := formatFlag(cmd, "text", "json")
	return a.onRun(cmd, func(store *runs.Store, run *runs.Run) error {
		patch, err := store.Diff(cmd.Context(), run)
		if err != nil {
			return err
		}
		if format.chosen == "json" {
			return printJSON(cmd, map[string]any{"files": append([]string{}, run.Files...), "patch": string(patch)})
		}
		if isTerminal(cmd.OutOrStdout()) { // elsewhere it must stay a patch
			return printAgentsText(cmd, string(patch))
		}
		_, err = cmd.OutOrStdout().Write(patch)
		return err
	})
}

func (a *app) runsApplyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "apply", Short: "Merge a run's result into your files; on a conflict, change nothing"}
	format := formatFlag(cmd, "text", "json")
	return a.onRun(cmd, func(store *runs.Store, run *runs.Run) error {
		edits, err := store.Apply(cmd.Context(), run)
		conflict := &runs.ConflictError{Conflicts: []runs.Conflict{}}
		if err != nil && !errors.As(err, &conflict) {
			return err
		}
		written, removed := []string{}, []string{}
		for _, edit := range edits {
			if edit.Text == nil {
				removed = append(removed, edit.File)
			} else {
				written = append(written, edit.File)
			}
		}
		switch {
		case format.chosen == "json":
			err = printJSON(cmd, map[string]any{"written": written, "removed": removed, "conflicts": conflict.Conflicts})
		case err != nil:
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Run %s: %v\nUndo those edits and apply it again, or generate afresh.\n", run.ID, conflict)
		default:
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Run %s %s\n%s%s%s", run.ID, colouredOutcome(run), runSection("Written", written), runSection("Removed", removed), nextFor(run))
		}
		if err == nil && len(conflict.Conflicts) > 0 {
			return errFindings
		}
		return err
	})
}

func (a *app) runsDiscardCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "discard", Short: "Delete a run and its result"}
	yes := cmd.Flags().BoolP("yes", "y", false, "delete work that was never applied without asking")
	return a.onRun(cmd, func(store *runs.Store, run *runs.Run) error {
		if run.Status != runs.Running && store.Unapplied(run) {
			if err := confirm(cmd, fmt.Sprintf("The work of run %s was never applied. Delete it?", run.ID), *yes); err != nil {
				return err
			}
		}
		if err := store.Discard(cmd.Context(), run); err != nil {
			return err
		}
		cmd.PrintErrln("Discarded run", run.ID)
		return nil
	})
}

func printRun(cmd *cobra.Command, format *format, run *runs.Run) error {
	if format.chosen == "json" {
		return printJSON(cmd, run)
	}
	facts := fmt.Sprintf("Agent %s, attempts %d", run.Agent, run.Attempts)
	if !run.Ended.IsZero() {
		facts += ", " + run.Ended.Sub(run.Started).Round(time.Second).String()
	}
	if run.InputTokens+run.OutputTokens > 0 {
		facts += fmt.Sprintf(", %d tokens in and %d out", run.InputTokens, run.OutputTokens)
	}
	if run.CostUSD >= 0.005 {
		facts += fmt.Sprintf(", $%.2f", run.CostUSD)
	}
	text := fmt.Sprintf("Run %s, %s %s: %s\n%s\n", run.ID, run.Workflow, run.Subject, colouredOutcome(run), facts)
	if len(run.Steps) > 1 {
		var steps []string
		for _, step := range run.Steps {
			steps = append(steps, fmt.Sprintf("%s: %s", step.Name, step.Status))
		}
		text += runSection("Steps", steps)
	}
	text += runSection("Problems", run.Problems) + runSection("Denied", run.Denied) + runSection("Notes", run.Notes) +
		runSection("Newly failing outside the module", run.Warnings) + runSection("Files", run.Files)
	if run.Report != "" {
		text += runSection("The agent says", []string{run.Report})
	}
	for _, step := range run.Steps {
		if run.Status == runs.Failed && step.Status == runs.Failed && step.Report != "" {
			text += runSection("In "+step.Name+", the agent says", []string{step.Report})
		}
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\nLog: `lintel runs log %s`%s", text, run.ID, cmp.Or(nextFor(run), "\n"))
	return err
}

// nextFor says what the user can do with a run, if anything.
func nextFor(run *runs.Run) string {
	var next string
	switch {
	case run.Status == runs.Running:
		next = "`lintel runs log --follow %s`, or `lintel runs cancel %[1]s`"
	case run.Ready():
		next = "`lintel runs diff %s`, then `lintel runs apply %[1]s`"
	case !run.Resumable():
		return ""
	case run.Status == runs.Applied:
		next = "read the designs, approve them with `lintel design approve`, and `lintel runs resume %s` generates the code"
	case run.Then != nil:
		next = "`lintel runs resume %s` has that design change drafted"
	default:
		next = "`lintel runs resume %s` goes on from the last checkpoint"
	}
	return "\nNext: " + fmt.Sprintf(next, run.ID) + "\n"
}

func runSection(title string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "\n" + title + ":\n  " + strings.ReplaceAll(plain.Text(strings.Join(items, "\n")), "\n", "\n  ") + "\n"
}

func colouredOutcome(run *runs.Run) string {
	switch run.Status {
	case runs.Failed:
		return color.RedString("%s", run.Outcome())
	case runs.Running:
		return color.YellowString("%s", run.Outcome())
	default:
		return color.GreenString("%s", run.Outcome())
	}
}
