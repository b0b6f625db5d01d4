package main

import (
	"fmt"
	"net/url"
	"os"
	"slices"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/analysis"
	"lintel/designdocs/loosening"
	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/internal/project/report"
	"lintel/internal/source"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "List broken uses and departures from the design; exit 1 if there are any",
		Args:  cobra.NoArgs,
	}
	options, output := baselineFlags(cmd), formatFlag(cmd, "text", "json", "sarif", "github", "markdown")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withView(cmd, *options, func(view *project.View) error {
			check, err := report.Of(cmd.Context(), view)
			if err == nil {
				err = printCheck(cmd, output.chosen, view, check)
			}
			if err == nil && len(check.Problems()) > 0 {
				return errFindings
			}
			return err
		})
	}
	return cmd
}

func printCheck(cmd *cobra.Command, format string, view *project.View, check report.Check) error {
	out := cmd.OutOrStdout()
	switch format {
	case "json":
		return printJSON(cmd, check)
	case "sarif":
		return printJSON(cmd, check.SARIF(version))
	case "github":
		_, err := fmt.Fprint(out, check.GitHub())
		return err
	case "markdown":
		impact, err := view.Ripple(cmd.Context())
		if err == nil {
			_, err = fmt.Fprint(out, check.Markdown(impact, blobURL()))
		}
		return err
	}
	printer{out}.loosenings(check.Loosenings)
	printFindings(printer{out}, check.Findings, check.Skipped)
	if len(view.Designs.Fixes(check.Findings)) > 0 {
		printer{out}.line("If the code is as you mean it, `lintel design update` changes the designs to match.")
	}
	return nil
}

// blobURL is where GitHub shows the files that a workflow is checking, or "" outside one.
func blobURL() string {
	server, repository, commit := os.Getenv("GITHUB_SERVER_URL"), os.Getenv("GITHUB_REPOSITORY"), os.Getenv("GITHUB_SHA")
	if server == "" || repository == "" || commit == "" {
		return ""
	}
	address, _ := url.JoinPath(server, repository, "blob", commit) // without it there are no links
	return address
}

func (p printer) loosenings(all []loosening.Loosening) {
	if len(all) == 0 {
		return
	}
	p.line("%s", paint("This branch loosens the gate in "+plain.Count(len(all), "place")+":", color.FgYellow, color.Bold))
	for _, l := range all {
		p.line("  %s: %s %s", at(l.File, l.Line), l.Message, paint("["+string(l.Kind)+"]", color.Faint))
	}
	p.line("")
}

var severityColors = map[finding.Severity]color.Attribute{
	finding.Error: color.FgRed, finding.Warning: color.FgYellow, finding.Information: color.FgCyan,
}

// maxRelatedShown keeps one finding from filling the screen; JSON has the rest.
const maxRelatedShown = 5

func printFindings(p printer, findings []finding.Finding, skipped []analysis.Skip) {
	// A hint is a faint mark in the editor. Here each would take several lines, on every commit that fixes a function.
	findings = slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool { return f.Severity == finding.Hint })
	for _, f := range findings {
		p.finding(f)
	}
	switch failing := countFailing(findings); {
	case failing > 0:
		p.line("\n%s", paint(plain.Count(failing, "problem")+".", color.FgRed, color.Bold))
	case len(findings) > 0:
		p.line("\n%s", paint("No problems.", color.FgGreen))
	default:
		p.line("%s", paint("No problems.", color.FgGreen))
	}
	p.skipped(skipped)
}

func countFailing(findings []finding.Finding) (count int) {
	for _, f := range findings {
		if f.Fails() {
			count++
		}
	}
	return count
}

func (p printer) finding(f finding.Finding) {
	p.line("%s: %s: %s %s", paint(where(f.At), color.Bold), paint(string(f.Severity), severityColors[f.Severity]),
		f.Message, paint("["+string(f.Code)+"]", color.Faint))
	for _, related := range f.Related[:min(len(f.Related), maxRelatedShown)] {
		p.line("    %s: %s", where(related.At), related.Message)
	}
	if len(f.Related) > maxRelatedShown {
		p.line("    and more; lintel ripple lists them all")
	}
}

func where(at source.Location) string {
	return fmt.Sprintf("%s:%d:%d", at.File, at.Start.Line+1, at.Start.Char+1)
}
