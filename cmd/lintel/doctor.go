package main

import (
	"fmt"
	"slices"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/agents/doctor"
)

var doctorColors = map[doctor.Status]color.Attribute{doctor.OK: color.FgGreen, doctor.Warn: color.FgYellow, doctor.Fail: color.FgRed}

func (a *app) doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Name what is wrong with Lintel's set-up here, and the fix; exit 1 if something is broken",
		Args:  cobra.NoArgs,
	}
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		checks, err := doctor.Examine(cmd.Context(), a.dir)
		if err != nil {
			return err
		}
		if output.chosen == "json" {
			err = printJSON(cmd, map[string]any{"checks": checks})
		} else {
			printChecks(printer{cmd.OutOrStdout()}, checks)
		}
		if err == nil && slices.ContainsFunc(checks, func(c doctor.Check) bool { return c.Status == doctor.Fail }) {
			return errFindings
		}
		return err
	}
	return cmd
}

func printChecks(p printer, checks []doctor.Check) {
	for _, c := range checks {
		p.line("%s  %-8s  %s", paint(fmt.Sprintf("%-4s", c.Status), doctorColors[c.Status]), c.Name, c.Detail)
		if c.Fix != "" {
			p.line("%16s%s %s", "", paint("fix:", color.Bold), c.Fix)
		}
	}
}
