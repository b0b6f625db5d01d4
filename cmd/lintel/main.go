// Command lintel is Lintel's command line. It parses flags and prints; it never
// computes an answer itself.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/internal/plain"
)

// version is set by the Makefile.
var version = "dev"

// errFindings ends a command with exit code 1 after it has printed why.
var errFindings = errors.New("findings or a failed run")

func main() {
	agents.ServeIfAsked()
	os.Exit(run())
}

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	switch err := newRootCommand().ExecuteContext(ctx); {
	case err == nil:
		return 0
	case errors.Is(err, errFindings):
		return 1
	default:
		fmt.Fprintln(os.Stderr, "lintel:", plain.Text(err.Error())) // it may quote a project
		return 2
	}
}

// app holds what every command shares.
type app struct {
	dir string
}

func newRootCommand() *cobra.Command {
	a := &app{}
	root := &cobra.Command{
		Use:           "lintel",
		Short:         "See what an edit affects, keep code within its design, and have agents build from that design",
		Version:       version,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.PersistentFlags().StringVarP(&a.dir, "directory", "C", ".", "work in the project that holds `DIR`")
	root.AddCommand(a.rippleCommand(), a.checkCommand(), a.graphCommand())
	root.AddCommand(lspCommand())
	root.AddCommand(a.designCommand())
	root.AddCommand(a.planCommand(), a.generateCommand(), a.changeCommand(), a.fixCommand(), a.impactCommand(), a.runsCommand(), a.trustCommand(), a.permCommand())
	root.AddCommand(a.autopilotCommand())
	root.AddCommand(a.initCommand(), a.adoptCommand(), a.syncCommand(), a.baselineCommand())
	root.AddCommand(a.auditCommand(), a.handoffCommand(), a.decisionCommand(), a.memoryCommand(), a.skillCommand())
	root.AddCommand(a.mcpCommand(), a.hooksCommand(), a.setupCommand(), a.doctorCommand())
	root.AddCommand(a.forkCommand(), a.scheduleCommand(), a.gatewayCommand(), a.executorCommand())
	root.AddCommand(versionCommand())
	groupCommands(root)
	a.addCompletions(root)
	return root
}

// format is the value of a --format flag.
type format struct {
	chosen  string
	allowed []string
}

// formatFlag gives cmd a --format flag whose default is the first allowed value.
func formatFlag(cmd *cobra.Command, allowed ...string) *format {
	f := &format{allowed[0], allowed}
	cmd.Flags().Var(f, "format", "output format: "+strings.Join(allowed, ", "))
	return f
}

func (f *format) String() string { return f.chosen }
func (f *format) Type() string   { return "FORMAT" }

func (f *format) Set(value string) error {
	if !slices.Contains(f.allowed, value) {
		return fmt.Errorf("choose one of %s", strings.Join(f.allowed, ", "))
	}
	f.chosen = value
	return nil
}
