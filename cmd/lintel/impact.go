package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/proc"
	"lintel/internal/project"
)

func (a *app) impactCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "impact [FILE | FILE:SYMBOL ...]",
		Short: "Write a report on what a change reaches, with an agent's assessment if one is configured",
	}
	format, agent, detach := formatFlag(cmd, "text", "json"), agentFlag(cmd), detachFlag(cmd)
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
				proc.GiveWay()
				opts := agentOptions(cmd, *agent)
				opts.Detach = *detach
				failure = report.Assess(cmd.Context(), opts)
			}
			if report.Run != nil && report.Run.Status == runs.Failed {
				failure = errFindings
			}
			if format.chosen == "json" {
				err = printJSON(cmd, report)
			} else {
				_, err = fmt.Fprint(cmd.OutOrStdout(), report.Markdown)
				if report.Run != nil && report.Run.Status == runs.Running {
					cmd.PrintErrf("Run %s will save the assessment as %s\n", report.Run.ID, report.File)
				} else {
					cmd.PrintErrln("Saved as", report.File)
				}
			}
			if err != nil {
				return err
			}
			return failure
		})
	}
	return cmd
}
