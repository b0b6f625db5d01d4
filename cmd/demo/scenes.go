package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/fatih/color"
	"go.lsp.dev/protocol"

	"lintel/lsp/client"
)

type scene struct{ title, file, old, replacement string }

var scenes = []scene{
	{"Go: a function gains a parameter", "tax/tax.go", "Owed(order money.Amount)", "Owed(order money.Amount, region string)"},
	{"Python: a function is renamed", "reports/sales.py", "def revenue(", "def turnover("},
	{"TypeScript: a function gains a parameter", "web/src/price.ts", "formatPrice(cents: number)", "formatPrice(cents: number, currency: string)"},
	{"The gate: a module imports what its design does not list", "money/money.go", "// Amount is a number of cents.", `import _ "shop/tax"`},
}

var severityNames = map[protocol.DiagnosticSeverity]string{
	protocol.DiagnosticSeverityError: color.RedString("error"), protocol.DiagnosticSeverityWarning: color.YellowString("warning"),
	protocol.DiagnosticSeverityInformation: color.CyanString("information"), protocol.DiagnosticSeverityHint: "hint",
}

func play(ctx context.Context, editor *client.Client) error {
	for _, s := range scenes {
		if err := s.play(ctx, editor); err != nil {
			return fmt.Errorf("%s: %w", s.title, err)
		}
	}
	const design = "docs/designs/discount.md"
	heading("An approved design has no code yet", design)
	if err := editor.Open(ctx, design); err != nil {
		return err
	}
	return printActions(ctx, editor, design, "# Discount")
}

func (s scene) play(ctx context.Context, editor *client.Client) error {
	heading(s.title, s.file)
	fmt.Printf("  %s\n  %s\n", color.RedString("- %s", s.old), color.GreenString("+ %s", s.replacement))
	if err := errors.Join(editor.Open(ctx, s.file), editor.Settle(ctx)); err != nil {
		return err
	}
	start := time.Now()
	if err := errors.Join(editor.Replace(ctx, s.file, s.old, s.replacement), editor.Settle(ctx)); err != nil {
		return err
	}
	took, diagnostics := time.Since(start), editor.Heard().Diagnostics
	if len(diagnostics) == 0 {
		return errors.New("the edit raised no diagnostic")
	}
	fmt.Printf("  Diagnostics, after %.1f ms:\n", took.Seconds()*1000)
	printDiagnostics(editor, diagnostics)
	if err := printActions(ctx, editor, s.file, s.replacement); err != nil {
		return err
	}
	if err := errors.Join(editor.Replace(ctx, s.file, s.replacement, s.old), editor.Settle(ctx)); err != nil {
		return err
	}
	if left := editor.Heard().Diagnostics; len(left) > 0 {
		printDiagnostics(editor, left)
		return errors.New("diagnostics remain after the undo")
	}
	fmt.Println("  Undone, and every diagnostic cleared.")
	return nil
}

func heading(title, file string) {
	fmt.Printf("\n%s (%s)\n", color.New(color.Bold).Sprint(title), file)
}

func printDiagnostics(editor *client.Client, byFile map[string][]protocol.Diagnostic) {
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		for _, d := range byFile[file] {
			fmt.Printf("    %s:%d: %s: %s [%s]\n", file, d.Range.Start.Line+1, severityNames[d.Severity], d.Message, d.Code)
			for _, related := range d.RelatedInformation {
				fmt.Printf("      %s:%d: %s\n", editor.File(related.Location.URI), related.Location.Range.Start.Line+1, related.Message)
			}
		}
	}
}

func printActions(ctx context.Context, editor *client.Client, file, at string) error {
	actions, err := editor.Actions(ctx, file, at)
	if err != nil {
		return err
	}
	if len(actions) == 0 {
		return errors.New("no code action was offered")
	}
	fmt.Println("  Code actions:")
	for _, action := range actions {
		fmt.Println("    " + action.Title)
	}
	return nil
}
