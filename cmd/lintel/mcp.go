package main

import (
	"github.com/spf13/cobra"

	"lintel/agents/mcp"
)

func (a *app) mcpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "mcp",
		Short: "Serve a coding agent over standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			keepHeapTight()
			return mcp.Serve(cmd.Context(), a.dir, cmd.InOrStdin(), cmd.OutOrStdout(), version)
		},
	}
}
