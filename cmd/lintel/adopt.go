package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lintel/designdocs"
	"lintel/designdocs/baseline"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func (a *app) adoptCommand() *cobra.Command {
	var yes, dryRun bool
	cmd := &cobra.Command{
		Use:   "adopt",
		Short: "Write and approve designs of the code as it is built, so that the gate starts clean",
		Args:  cobra.NoArgs,
	}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "approve the designs without asking")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show the proposal with the text of each design, and write nothing")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			who := designdocs.Approver(cmd.Context(), view.Repo)
			adoption, err := view.Adopt(cmd.Context(), who, time.Now())
			if err != nil {
				return err
			}
			shown := cmd.OutOrStdout()
			if output.chosen == "json" {
				shown = cmd.ErrOrStderr()
			}
			printAdoption(shown, adoption, dryRun)
			written := len(adoption.Writes) > 0 && !dryRun
			if written {
				if err := confirm(cmd, "Approve these designs and accept these findings as "+plain.Line(who)+"?", yes); err != nil {
					return err
				}
				if err := saveAdoption(view, adoption); err != nil {
					return err
				}
				printer{shown}.line("Wrote %s. Read the designs in %s, then commit them with .lintel and the project graph.",
					plain.Count(len(adoption.Writes), "file"), view.Config.Merged().Designs)
			}
			if output.chosen == "json" {
				return printJSON(cmd, struct {
					*project.Adoption
					Written bool `json:"written"`
				}{adoption, written})
			}
			return nil
		})
	}
	return cmd
}

// saveAdoption refuses if a file changed while the user was deciding.
func saveAdoption(view *project.View, adoption *project.Adoption) error {
	if file := adoption.Overtaken(view.Repo.Root); file != "" {
		return errors.New(file + " changed meanwhile, so nothing was written; run this again")
	}
	return designdocs.Save(view.Repo.Root, adoption.Writes...)
}

func printAdoption(out io.Writer, adoption *project.Adoption, withTexts bool) {
	p := printer{out}
	if len(adoption.Writes) == 0 {
		p.line("There is nothing to adopt: no module is without a design.")
		return
	}
	for _, m := range adoption.Modules {
		if withTexts {
			_, _ = fmt.Fprintf(out, "==> %s\n%s\n\n", plain.Line(m.File), showControls(string(m.Text)))
		}
	}
	table := newTable(out)
	rows := printer{table}
	rows.line("MODULE\tSTABILITY\tUSES\tUSED BY\tNAMES\tPATHS")
	for _, m := range adoption.Modules {
		paths := strings.Join(m.Paths, ", ")
		if m.Planned {
			paths += " (only planned, so left unapproved)"
		} else if m.Source != "" {
			paths += " (from " + m.Source + ")"
		}
		rows.line("%s\t%s\t%d\t%d\t%d\t%s", m.ID, string(m.Stability), len(m.DependsOn), len(m.UsedBy), m.Names, paths)
	}
	_ = table.Flush()
	p.line("\n%s; the baseline accepts %s.", plain.Count(len(adoption.Modules), "design"), plain.Count(len(adoption.Accepted), "finding"))
	counts := map[string]int{}
	for _, key := range adoption.Accepted {
		counts[string(key.Code)]++
	}
	for _, rule := range baseline.Rules {
		if counts[rule] > 0 {
			p.line("  %d %s", counts[rule], rule)
		}
	}
	p.skipped(adoption.Skipped)
}
