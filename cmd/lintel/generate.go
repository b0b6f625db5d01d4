package main

import (
	"errors"

	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/project"
)

func (a *app) generateCommand() *cobra.Command {
	var selection agents.Selection
	cmd := &cobra.Command{
		Use:   "generate [MODULE... | --all | --stale]",
		Short: "Have agents write modules from their approved designs",
		Long: "Have agents write modules from their approved designs.\n\n" +
			"They work on copies. Nothing reaches your files until `lintel runs apply`.",
		Args: func(_ *cobra.Command, modules []string) error {
			if named := len(modules) > 0; named == (selection.All || selection.Stale) {
				return errors.New("name the modules, or pass --all or --stale")
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&selection.All, "all", false, "every module whose design is approved")
	cmd.Flags().BoolVar(&selection.Stale, "stale", false, "those generated from an earlier design, and those that use what changed")
	cmd.MarkFlagsMutuallyExclusive("all", "stale")
	return a.asJob(cmd, "write over code that a person wrote without asking", func(view *project.View, modules []string, opts agents.Options) (*runs.Run, error) {
		selection.Modules = modules
		return agents.Generate(cmd.Context(), view, selection, opts)
	})
}
