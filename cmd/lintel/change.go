package main

import (
	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/project"
)

func (a *app) changeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: `change "REQUEST"`, Short: "Write a change request, and have the designs that it affects revised"}
	edited := cmd.Flags().String("from-edits", "", "in place of a request, turn the edits made by hand to `MODULE` into acceptance criteria")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if *edited != "" {
			return cobra.NoArgs(cmd, args)
		}
		return oneText(cmd, args)
	}
	return a.asJob(cmd, "go ahead without asking", func(view *project.View, args []string, opts agents.Options) (*runs.Run, error) {
		if *edited != "" {
			return agents.KeepEdits(cmd.Context(), view, *edited, opts)
		}
		return agents.Change(cmd.Context(), view, args[0], opts)
	})
}
