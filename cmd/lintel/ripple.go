package main

import (
	"fmt"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/analysis"
	"lintel/internal/project"
	"lintel/ripple"
)

func (a *app) rippleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ripple [FILE | FILE:SYMBOL ...]",
		Short: "Show what the current changes reach, or what changing the named things would",
	}
	options, output := baselineFlags(cmd), formatFlag(cmd, "text", "json")
	all := cmd.Flags().Bool("all", false, "do not shorten long lists in text")
	cmd.RunE = func(cmd *cobra.Command, targets []string) error {
		return a.withView(cmd, *options, func(view *project.View) error {
			report, err := view.Ripple(cmd.Context(), a.fromRoot(view, targets)...)
			switch {
			case err != nil:
				return err
			case output.chosen == "json":
				return printJSON(cmd, report)
			}
			reportPrinter{printer{cmd.OutOrStdout()}, *all}.report(report)
			return nil
		})
	}
	return cmd
}

type reportPrinter struct {
	printer
	all bool
}

const maxListed = 15

var changeColors = map[ripple.Kind]color.Attribute{
	ripple.Added: color.FgGreen, ripple.Removed: color.FgRed, ripple.Renamed: color.FgYellow,
	ripple.Signature: color.FgYellow, ripple.Body: color.FgCyan, ripple.Assumed: color.FgCyan,
}

func (p reportPrinter) report(r *ripple.Report) {
	if r.Empty() {
		p.line("No changes.")
	} else {
		p.line("%s", paint(r.Summary(), color.Bold))
	}
	for _, c := range r.Changes {
		p.line("  %s  %s  %s", paint(c.Symbol, color.Bold), paint(c.Describe(), changeColors[c.Kind]), at(c.File, c.Line))
		printList(p, "    ", c.Uses, func(u ripple.Use) { p.line("    %s  %s", at(u.File, u.Line), paint(u.Describe(), color.Faint)) })
	}
	name := func(file string) { p.line("  %s", file) }
	printSection(p, "Direct", r.Direct, name)
	printSection(p, "Indirect", r.Indirect, func(file string) {
		p.line("  %s  %s", file, paint(ripple.DescribePath(r.Paths[file]), color.Faint))
	})
	printSection(p, "Same package", r.SamePackage, name)
	printSection(p, "Modules", r.Modules, func(m analysis.Module) {
		shade := color.Faint
		if m.Stability == analysis.Critical {
			shade = color.FgRed
		}
		p.line("  %s  %s", m.ID, paint(string(m.Stability), shade))
	})
	printSection(p, "Tests", r.Tests, func(t ripple.Test) { p.line("  %s  %s", at(t.File, t.Line), t.Name) })
	p.skipped(r.Skipped)
}

func at(file string, line int) string { return fmt.Sprintf("%s:%d", file, line) }

func printSection[T any](p reportPrinter, title string, items []T, show func(T)) {
	if len(items) > 0 {
		p.line("\n%s (%d)", paint(title, color.Bold), len(items))
		printList(p, "  ", items, show)
	}
}

func printList[T any](p reportPrinter, indent string, items []T, show func(T)) {
	for i, item := range items {
		if i == maxListed && !p.all {
			p.line("%sand %d more; --all lists them", indent, len(items)-i)
			return
		}
		show(item)
	}
}
