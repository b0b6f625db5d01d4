package main

import (
	"context"

	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/project"
)

func (a *app) generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate MODULE",
		Short: "Have an agent write a module from its approved design",
		Long: "Have an agent write a module from its approved design.\n\n" +
			"The agent works on a copy. Nothing reaches your files until `lintel runs apply`.",
		Args: cobra.ExactArgs(1),
	}
	format, agent := formatFlag(cmd, "text", "json"), agentFlag(cmd)
	yes := cmd.Flags().BoolP("yes", "y", false, "write over existing code without asking; tool calls are still asked")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			opts := agentOptions(cmd, *agent)
			opts.Confirm = func(_ context.Context, question string) error {
				if !*yes {
					cmd.PrintErrln(question)
				}
				return confirm(cmd, "Go ahead?", *yes)
			}
			run, err := agents.Generate(cmd.Context(), view, args[0], opts)
			if err != nil {
				return err
			}
			if err := printRun(cmd, format, run); err != nil || run.Status == runs.Succeeded {
				return err
			}
			return errFindings
		})
	}
	return cmd
}
