package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/project"
)

func (a *app) runsLogCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "log", Short: "Print a run's whole transcript"}
	format := formatFlag(cmd, "text", "json")
	follow := cmd.Flags().BoolP("follow", "f", false, "instead show its progress and put its questions until it ends; Ctrl-C leaves it running")
	return a.onRun(cmd, func(store *runs.Store, run *runs.Run) error {
		if *follow {
			ended, err := agents.Follow(cmd.Context(), store, run.ID, agentOptions(cmd, ""))
			if err != nil {
				return err
			}
			return reportRun(cmd, format, ended)
		}
		var transcript strings.Builder
		if err := store.Transcript(run, &transcript); err != nil {
			return err
		}
		if format.chosen == "json" {
			return printJSON(cmd, map[string]any{"id": run.ID, "transcript": transcript.String()})
		}
		return printAgentsText(cmd, transcript.String())
	})
}

func (a *app) runsCancelCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "cancel", Short: "Stop a run and all that it started, keeping its work"}
	format := formatFlag(cmd, "text", "json")
	return a.onRun(cmd, func(store *runs.Store, run *runs.Run) error {
		ended, err := store.Cancel(cmd.Context(), run)
		if err != nil {
			return err
		}
		return printRun(cmd, format, ended)
	})
}

func (a *app) runsResumeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "resume ID|last", Short: "Go on from a run's last checkpoint, or from its approved designs to their code", Args: cobra.ExactArgs(1)}
	return a.asJob(cmd, "write over code that a person wrote without asking", func(view *project.View, args []string, opts agents.Options) (*runs.Run, error) {
		return agents.Resume(cmd.Context(), view, args[0], opts)
	})
}

func (a *app) runsAnswerCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "answer ID|last [ANSWER]", Short: "Show the question that a run is waiting on, or answer it", Args: cobra.RangeArgs(1, 2)}
	format := formatFlag(cmd, "text", "json")
	only := cmd.Flags().String("question", "", "answer only if the waiting question has this `ID`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		store, run, err := a.findRun(cmd, args[0])
		if err != nil {
			return err
		}
		waiting := slices.DeleteFunc(store.Questions(run), func(q runs.Question) bool { return *only != "" && q.ID != *only })
		switch {
		case len(args) == 1 && format.chosen == "json":
			return printJSON(cmd, map[string]any{"questions": waiting})
		case len(waiting) == 0 && len(args) == 1:
			cmd.PrintErrf("Run %s is not waiting for an answer.\n", run.ID)
			return nil
		case len(waiting) == 0:
			return errors.New("run " + run.ID + " is not waiting for that answer")
		case len(args) == 1:
			_, err := fmt.Fprint(cmd.OutOrStdout(), describeQuestion(waiting[0]))
			return err
		}
		if err := store.Answer(waiting[0], args[1]); err != nil {
			return err
		}
		cmd.PrintErrf("Answered: %s\n", waiting[0].Text)
		return nil
	}
	return cmd
}

func describeQuestion(q runs.Question) string {
	hint := map[runs.Kind]string{
		runs.Permission: strings.Join(q.Choices, "|"), runs.Approach: `yes|"WHAT TO CHANGE"`, runs.Inquiry: `"ANSWER"`,
	}[q.Kind]
	if q.Kind == runs.Inquiry && len(q.Choices) > 0 {
		q.Text += " (" + strings.Join(q.Choices, ", ") + ")"
	}
	return fmt.Sprintf("%s\n\nNext: `lintel runs answer %s --question %s %s`\n", q.Text, q.Run, q.ID, hint)
}
