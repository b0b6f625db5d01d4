package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/designdocs/audit"
	"lintel/internal/project"
)

func (a *app) auditCommand() *cobra.Command {
	var (
		options        audit.Options
		readiness, all bool
	)
	cmd := &cobra.Command{
		Use:     "audit [DOCS]",
		Short:   "Score the documents, project graph and history; exit 1 on a FAIL",
		Example: "  lintel audit --gate\n  lintel audit --scope docs,git\n  lintel audit --readiness",
		Args:    cobra.MaximumNArgs(1),
	}
	cmd.Flags().BoolVar(&options.Gate, "gate", false, "audit every scope, and add the acceptance list and the self-check")
	cmd.Flags().StringSliceVar(&options.Scopes, "scope", nil, "audit only these `SCOPES`: "+strings.Join(audit.Scopes, ", "))
	cmd.Flags().BoolVar(&readiness, "readiness", false, "go through the eight stages to production instead; exit 1 if an item is unmet")
	cmd.Flags().BoolVar(&all, "all", false, "print every finding, not just the first of each dimension")
	cmd.MarkFlagsMutuallyExclusive("readiness", "gate")
	cmd.MarkFlagsMutuallyExclusive("readiness", "scope")
	output := formatFlag(cmd, "text", "json", "markdown")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if readiness && (len(args) > 0 || output.chosen == "markdown") {
			return errors.New("--readiness takes no folder, and prints text or json")
		}
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			if readiness {
				return showReadiness(cmd, view, output.chosen)
			}
			if len(args) > 0 {
				options.Docs = a.fromRoot(view, args)[0]
			}
			report, err := view.Audit(cmd.Context(), options)
			switch {
			case err != nil:
			case output.chosen == "json":
				err = printJSON(cmd, report)
			case output.chosen == "markdown":
				_, err = fmt.Fprint(cmd.OutOrStdout(), report.Markdown())
			default:
				printAudit(printer{cmd.OutOrStdout()}, report, all)
			}
			if err == nil && report.Summary[audit.Fail] > 0 {
				return errFindings
			}
			return err
		})
	}
	return cmd
}

var (
	statusColors  = map[audit.Status]color.Attribute{audit.Pass: color.FgGreen, audit.Warn: color.FgYellow, audit.Fail: color.FgRed, audit.Skip: color.Faint}
	verdictColors = map[audit.Verdict]color.Attribute{audit.Met: color.FgGreen, audit.Manual: color.FgYellow, audit.Unmet: color.FgRed}
)

// maxWarningsShown keeps one dimension from filling the screen. Failures are all shown.
const maxWarningsShown = 10

func printAudit(p printer, report *audit.Report, all bool) {
	for _, result := range report.Results {
		note := ""
		if result.Note != "" {
			note = "(" + result.Note + ")"
		}
		p.line("%s %s %s", paint("["+string(result.Status)+"]", statusColors[result.Status]), result.Dimension, paint(note, color.Faint))
		warnings := 0
		for _, f := range result.Findings {
			if f.Severity == audit.Warn {
				warnings++
			}
			if all || f.Severity == audit.Fail || warnings <= maxWarningsShown {
				p.line("  %s %s", paint(string(f.Severity), statusColors[f.Severity]), f.String())
			}
		}
		if !all && warnings > maxWarningsShown {
			p.line("  and %d more; --all lists them", warnings-maxWarningsShown)
		}
	}
	if len(report.Acceptance) > 0 {
		p.line("\n%s (not scored)", paint("Acceptance", color.Bold))
		printItems(p, report.Acceptance)
		p.line("\n%s (for you to answer)", paint("Self-check", color.Bold))
	}
	for _, prompt := range report.SelfCheck {
		p.line("  %s: %s", prompt.Topic, prompt.Question)
	}
	p.skipped(report.Unread)
	p.line("\n%s", paint(report.Tally(), color.Bold))
}

func printItems(p printer, items []audit.Item) {
	for _, item := range items {
		p.line("  %s %s", paint(fmt.Sprintf("%-6s", item.Verdict), verdictColors[item.Verdict]), item.String())
	}
}

func showReadiness(cmd *cobra.Command, view *project.View, format string) error {
	readiness, err := view.Readiness(cmd.Context())
	if err != nil {
		return err
	}
	if p := (printer{cmd.OutOrStdout()}); format == "json" {
		err = printJSON(cmd, readiness)
	} else {
		for _, stage := range readiness.Stages {
			p.line("%d. %s", stage.Number, paint(stage.Name, color.Bold))
			printItems(p, stage.Items)
		}
		p.line("\n%d unmet, %d met, %d for you to check", readiness.Summary[audit.Unmet], readiness.Summary[audit.Met], readiness.Summary[audit.Manual])
	}
	if err == nil && readiness.Summary[audit.Unmet] > 0 {
		return errFindings
	}
	return err
}
