package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lintel/analysis"
	"lintel/internal/project"
	"lintel/internal/project/projectmap"
)

func (a *app) graphCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "graph",
		Short:   "Draw a map of the modules, or print every reference to a project symbol",
		Example: "  lintel graph --format html > map.html\n  lintel graph --format mermaid\n  lintel graph --stats",
		Args:    cobra.NoArgs,
	}
	output := formatFlag(cmd, "jsonl", "json", "text", "html", "mermaid", "dot")
	stats := cmd.Flags().Bool("stats", false, "index the project and print counts only, as text unless --format says otherwise")
	link := cmd.Flags().String("link", projectmap.DefaultLink, "where a click on a file in the html page leads, as a `URL` with {root}, {file} and {line}")
	hosted := cmd.Flags().Bool("hosted", false, "print the html page with no data, for an editor that sends it")
	cmd.MarkFlagsMutuallyExclusive("stats", "link", "hosted")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		onTerminal := isTerminal(cmd.OutOrStdout())
		if onTerminal && !*stats && !cmd.Flags().Changed("format") {
			*stats = true
			defer cmd.PrintErrln("\nFor a map, run `lintel graph --format html > map.html`; for every reference, `--format jsonl`.")
		}
		drawn := slices.Contains([]string{"html", "mermaid", "dot"}, output.chosen)
		switch {
		case !*stats && output.chosen == "text":
			return errors.New("--format text needs --stats")
		case *stats && drawn:
			return errors.New("--stats prints text or json")
		case (*hosted || cmd.Flags().Changed("link")) && output.chosen != "html":
			return errors.New("--link and --hosted need --format html")
		case !strings.Contains(*link, "{file}"):
			return errors.New("--link needs {file} in it, as in " + projectmap.DefaultLink)
		case output.chosen == "html" && onTerminal:
			return errors.New("the page is too long for a terminal; add `> map.html` and open that file")
		case *hosted:
			return projectmap.WriteHostedPage(cmd.OutOrStdout())
		}
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			if drawn {
				return printMap(cmd, view, output.chosen, *link)
			}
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

func printMap(cmd *cobra.Command, view *project.View, format, link string) error {
	m, err := view.Map(cmd.Context())
	if err != nil {
		return err
	}
	printer{cmd.ErrOrStderr()}.skipped(m.Skipped)
	switch format {
	case "html":
		return m.WriteHTML(cmd.OutOrStdout(), view.Repo.Root, link)
	case "dot":
		_, err = io.WriteString(cmd.OutOrStdout(), m.Dot())
	default:
		if len(m.Dependencies) > projectmap.MermaidEdgeLimit {
			cmd.PrintErrf("lintel: %d dependencies are more than Mermaid draws by default (%d); try --format html or dot\n", len(m.Dependencies), projectmap.MermaidEdgeLimit)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), m.Mermaid())
	}
	return err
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
