package main

import (
	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/designdocs"
	"lintel/designdocs/projectgraph"
	"lintel/internal/project"
)

func (a *app) syncCommand() *cobra.Command {
	var check, prune bool
	cmd := &cobra.Command{Use: "sync", Short: "Bring " + projectgraph.File + " up to date with the code", Args: cobra.NoArgs}
	cmd.Flags().BoolVar(&check, "check", false, "write nothing; exit 1 if the graph is out of date")
	cmd.Flags().BoolVar(&prune, "prune", false, "also remove hand-written entries and children whose paths are gone")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withRecords(cmd, func(view *project.View) error {
			synced, err := view.Sync(prune)
			if err == nil && synced.Changed && !check {
				err = designdocs.Save(view.Repo.Root, designdocs.Write{File: projectgraph.File, Text: synced.Text})
			}
			if err != nil {
				return err
			}
			if output.chosen == "json" {
				err = printJSON(cmd, synced)
			} else {
				printSynced(printer{cmd.OutOrStdout()}, synced, check)
			}
			if err == nil && synced.Changed && check {
				return errFindings
			}
			return err
		})
	}
	return cmd
}

func printSynced(p printer, synced projectgraph.Synced, check bool) {
	edges := func(relations []projectgraph.Relation) (lines []string) {
		for _, r := range relations {
			lines = append(lines, r.From+" "+r.Type+" "+r.To)
		}
		return lines
	}
	list := func(mark styled, lines []string) {
		for _, line := range lines[:min(len(lines), maxListed)] {
			p.line("%s %s", mark, line)
		}
		if len(lines) > maxListed {
			p.line("%s and %d more", mark, len(lines)-maxListed)
		}
	}
	added, removed := paint("+", color.FgGreen), paint("-", color.FgRed)
	list(added, synced.Structure.Added)
	list(removed, synced.Structure.Removed)
	list(added, edges(synced.Relations.Added))
	list(removed, edges(synced.Relations.Removed))
	list(paint("kept, though not there:", color.FgYellow), synced.Missing)
	switch {
	case !synced.Changed:
		p.line("%s is up to date.", projectgraph.File)
	case check:
		p.line("%s is out of date; run `lintel sync`.", projectgraph.File)
	default:
		p.line("Wrote %s.", projectgraph.File)
	}
}
