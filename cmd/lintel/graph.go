package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"lintel/analysis"
	"lintel/internal/project"
)

func (a *app) graphCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "graph",
		Short: "Print every reference to a project symbol, or counts of them",
		Args:  cobra.NoArgs,
	}
	output := formatFlag(cmd, "jsonl", "json", "text")
	stats := cmd.Flags().Bool("stats", false, "index the project and print counts only, as text unless --format says otherwise")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !*stats && output.chosen == "text" {
			return errors.New("--format text needs --stats")
		}
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			if !*stats {
				return printEdges(cmd, view.Graph, output.chosen == "json")
			}
			counts, err := view.Graph.Stats(cmd.Context())
			switch {
			case err != nil:
				return err
			case output.chosen != "text" && cmd.Flags().Changed("format"):
				return printJSON(cmd, counts)
			}
			printStats(printer{cmd.OutOrStdout()}, counts)
			return nil
		})
	}
	return cmd
}

func printEdges(cmd *cobra.Command, graph *analysis.Snapshot, asOneDocument bool) error {
	edges, err := graph.Edges(cmd.Context())
	if err != nil {
		return err
	}
	if asOneDocument {
		return printJSON(cmd, map[string]any{"references": slices.AppendSeq([]analysis.Edge{}, edges), "skipped": graph.Skipped()})
	}
	out := bufio.NewWriterSize(cmd.OutOrStdout(), 1<<16)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for edge := range edges {
		if err := errors.Join(encoder.Encode(edge), cmd.Context().Err()); err != nil {
			return err
		}
	}
	printer{cmd.ErrOrStderr()}.skipped(graph.Skipped())
	return out.Flush()
}

func printStats(p printer, s analysis.Stats) {
	p.line("files         %d", s.Files)
	for _, language := range slices.Sorted(maps.Keys(s.Languages)) {
		p.line("  %-12s%d", language, s.Languages[language])
	}
	p.line("lines         %d", s.Lines)
	p.line("symbols       %d", s.Symbols)
	p.line("references    %d certain, %d possible", s.Certain, s.Possible)
	p.skipped(s.Skipped)
}
