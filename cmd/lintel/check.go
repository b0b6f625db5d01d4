package main

import (
	"fmt"
	"slices"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/analysis"
	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/internal/source"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "List broken uses and departures from the design; exit 1 if there are any",
		Args:  cobra.NoArgs,
	}
	options, output := baselineFlags(cmd), formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withView(cmd, *options, func(view *project.View) error {
			findings, err := view.Findings(cmd.Context())
			if err != nil {
				return err
			}
			skipped, err := view.Skipped(cmd.Context())
			if err != nil {
				return err
			}
			if output.chosen == "json" {
				err = printJSON(cmd, map[string]any{"findings": findings, "skipped": skipped})
			} else {
				printFindings(printer{cmd.OutOrStdout()}, findings, skipped)
			}
			if err == nil && slices.ContainsFunc(findings, finding.Finding.Fails) {
				return errFindings
			}
			return err
		})
	}
	return cmd
}

var severityColors = map[finding.Severity]color.Attribute{
	finding.Error: color.FgRed, finding.Warning: color.FgYellow, finding.Information: color.FgCyan, finding.Hint: color.Faint,
}

// maxRelatedShown keeps one finding from filling the screen; JSON has the rest.
const maxRelatedShown = 5

func printFindings(p printer, findings []finding.Finding, skipped []analysis.Skip) {
	failing := 0
	for _, f := range findings {
		if f.Fails() {
			failing++
		}
		p.line("%s: %s: %s %s", paint(where(f.At), color.Bold), paint(string(f.Severity), severityColors[f.Severity]),
			f.Message, paint("["+string(f.Code)+"]", color.Faint))
		for _, related := range f.Related[:min(len(f.Related), maxRelatedShown)] {
			p.line("    %s: %s", where(related.At), related.Message)
		}
		if len(f.Related) > maxRelatedShown {
			p.line("    and more; lintel ripple lists them all")
		}
	}
	switch {
	case failing > 0:
		p.line("\n%s", paint(plain.Count(failing, "problem")+".", color.FgRed, color.Bold))
	case len(findings) > 0:
		p.line("\n%s", paint("No problems.", color.FgGreen))
	default:
		p.line("%s", paint("No problems.", color.FgGreen))
	}
	p.skipped(skipped)
}

func where(at source.Location) string {
	return fmt.Sprintf("%s:%d:%d", at.File, at.Start.Line+1, at.Start.Char+1)
}
