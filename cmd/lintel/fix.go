package main

import (
	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/project"
)

func (a *app) fixCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "fix [FOLDER | FILE | FILE:LINE ...]", Short: "Have an agent mend what is reported as ripple-broken or design-contract"}
	return a.asJob(cmd, "go ahead without asking", func(view *project.View, targets []string, opts agents.Options) (*runs.Run, error) {
		return agents.Fix(cmd.Context(), view, a.fromRoot(view, targets), opts)
	})
}
