package main

import (
	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/project"
)

func (a *app) planCommand() *cobra.Command {
	cmd := &cobra.Command{Use: `plan "REQUIREMENT"`, Short: "Have an architect turn a requirement into draft designs", Args: oneText}
	return a.asJob(cmd, "accept the architect's approach, and make a repository in an empty folder", func(view *project.View, args []string, opts agents.Options) (*runs.Run, error) {
		return agents.Plan(cmd.Context(), view, args[0], opts)
	})
}
