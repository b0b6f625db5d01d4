package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"lintel/agents/autopilot"
	"lintel/agents/guard"
	"lintel/agents/trust"
	"lintel/internal/project"
)

func (a *app) trustCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trust",
		Short: "Show and allow the commands and permissions that this repository configures",
		Args:  cobra.NoArgs,
	}
	format := formatFlag(cmd, "text", "json")
	yes := cmd.Flags().BoolP("yes", "y", false, "allow them without asking")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := trust.CheckOutsideRun(); err != nil {
			return err
		}
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			g, err := guard.Open(cmd.Context(), view.Repo, view.Config)
			if err != nil {
				return err
			}
			items := g.Needs(trust.ForWriting(view.Config.Project, view.Designs.Designs()...))
			if board, err := autopilot.Read(cmd.Context(), view.Repo); err == nil { // where it cannot be read, it cannot run
				items = append(items, autopilot.Needs(board)...)
			}
			pending, err := trust.Pending(view.Repo.Root, items)
			if err != nil {
				return err
			}
			switch {
			case format.chosen == "json":
				err = printJSON(cmd, map[string]any{
					"items": append([]trust.Item{}, items...), "pending": append([]trust.Item{}, pending...), "sandbox": g.NoSandbox == nil,
				})
			case len(items) == 0:
				_, err = fmt.Fprintln(cmd.OutOrStdout(), "This repository configures nothing that needs trust.")
			case len(pending) == 0:
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "Already trusted:\n%s\n", trust.Describe(items))
			default:
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "New or changed in %s:\n%s\n%s\n", view.Repo.Root, trust.Describe(pending), g.Warning())
			}
			if err != nil || len(pending) == 0 {
				return err
			}
			if err := confirm(cmd, "Allow them?", *yes); err != nil {
				return err
			}
			if err := trust.Grant(view.Repo.Root, pending); err != nil {
				return err
			}
			cmd.PrintErrln("Trusted, until they change.")
			return nil
		})
	}
	return cmd
}
