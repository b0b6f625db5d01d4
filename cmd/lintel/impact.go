package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/project"
)

func (a *app) impactCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "impact [FILE | FILE:SYMBOL ...]",
		Short: "Write a report on what a change reaches, with an agent's assessment if one is configured",
	}
	format, agent := formatFlag(cmd, "text", "json"), agentFlag(cmd)
	noAgent := cmd.Flags().Bool("no-agent", false, "report from the graph alone")
	cmd.MarkFlagsMutuallyExclusive("agent", "no-agent")
	cmd.RunE = func(cmd *cobra.Command, targets []string) error {
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			report, err := agents.Impact(cmd.Context(), view, a.fromRoot(view, targets)...)
			if err != nil {
				return err
			}
			var failure error
			if !*noAgent && (*agent != "" || agents.Configured(view)) {
				failure = report.Assess(cmd.Context(), agentOptions(cmd, *agent))
			}
			if report.Run != nil && report.Run.Status == runs.Failed {
				failure = errFindings
			}
			if format.chosen == "json" {
				err = printJSON(cmd, report)
			} else {
				_, err = fmt.Fprint(cmd.OutOrStdout(), report.Markdown)
				cmd.PrintErrln("Saved as", report.File)
			}
			if err != nil {
				return err
			}
			return failure
		})
	}
	return cmd
}
