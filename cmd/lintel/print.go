package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/fatih/color"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"lintel/analysis"
	"lintel/internal/plain"
)

// printer writes lines of text. Every string among its arguments stays text, whatever a file's name holds.
type printer struct{ out io.Writer }

// styled is text that is already safe and coloured.
type styled string

func paint(text string, attributes ...color.Attribute) styled {
	return styled(color.New(attributes...).Sprint(plain.Line(text)))
}

func (p printer) line(format string, args ...any) {
	for i, arg := range args {
		if text, isText := arg.(string); isText {
			args[i] = plain.Line(text)
		}
	}
	_, _ = fmt.Fprintln(p.out, strings.TrimRight(fmt.Sprintf(format, args...), " "))
}

func (p printer) skipped(skips []analysis.Skip) {
	if len(skips) > 0 {
		p.line("\n%s", paint("Not analysed in full, so this answer may be incomplete", color.FgYellow))
	}
	for _, skip := range skips {
		p.line("  %s: %s", skip.File, skip.Reason)
	}
}

func printJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// newTable lines up what tabs separate, once it is flushed.
func newTable(out io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(out, 0, 0, 2, ' ', 0) }

// printTable lines up cells, each of which stays one line of text.
func printTable(cmd *cobra.Command, rows [][]string) error {
	table := newTable(cmd.OutOrStdout())
	for _, row := range rows {
		for i := range row {
			row[i] = plain.Line(row[i])
		}
		_, _ = table.Write([]byte(strings.TrimRight(strings.Join(row, "\t"), "\t") + "\n"))
	}
	return table.Flush()
}

// showControls keeps a design from hiding its own text with terminal escapes.
func showControls(text string) string {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "    ", "\ufeff", "").Replace(text)
	return plain.Text(strings.TrimSpace(text))
}

// printAgentsText prints what agents and their tests wrote, which may hold anything.
func printAgentsText(cmd *cobra.Command, text string) error {
	_, err := fmt.Fprint(cmd.OutOrStdout(), plain.Text(strings.ReplaceAll(text, "\r\n", "\n")))
	return err
}

func localTime(t time.Time) string { return t.Local().Format(time.DateTime) }

// isTerminal reports whether a person is at the other end of a command's input or output.
func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}
