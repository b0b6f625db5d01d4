package main

import (
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"lintel/internal/parallel"
	"lintel/lsp"
)

func lspCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor over standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// An editor that dies must not take the server with it before runs have saved their work.
			signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE, syscall.SIGHUP)
			keepHeapTight()
			parallel.LeaveRoom()
			err := lsp.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), version)
			if errors.Is(err, lsp.ErrNoShutdown) {
				return errFindings // for its exit code, which the protocol asks for
			}
			return err
		},
	}
	cmd.Flags().Bool("stdio", false, "has no effect; some editors always pass it")
	return cmd
}
