package main

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lintel/designdocs"
	"lintel/designdocs/baseline"
	"lintel/internal/confined"
	"lintel/internal/finding"
	"lintel/internal/inrun"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/internal/yamlfile"
)

func (a *app) baselineCommand() *cobra.Command {
	return commandGroup("baseline", "List, waive and prune the findings that do not fail a check",
		a.baselineListCommand(), a.baselineWaiveCommand(), a.baselinePruneCommand())
}

// withStanding calls use with the findings that a baseline can accept, unless a file that they depend on cannot be read.
func (a *app) withStanding(cmd *cobra.Command, use func(*project.View, []finding.Finding) error) error {
	return a.withView(cmd, project.Options{}, func(view *project.View) error {
		findings, err := view.Standing(cmd.Context())
		if err != nil {
			return err
		}
		for _, f := range slices.Concat(view.Accepted.Problems, findings) {
			if f.Code == finding.DesignInvalid {
				return yamlfile.Failure(f)
			}
		}
		return use(view, findings)
	})
}

func (a *app) baselineListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the accepted findings and waivers, and whether each is still needed", Args: cobra.NoArgs}
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withStanding(cmd, func(view *project.View, findings []finding.Finding) error {
			entries := view.Accepted.Review(findings, time.Now())
			if output.chosen == "json" {
				return printJSON(cmd, map[string]any{"entries": entries})
			}
			p := printer{cmd.OutOrStdout()}
			for _, e := range entries {
				until := ""
				if e.Expires != "" {
					until = " (until " + e.Expires + ")"
				}
				p.line("%-8s  %s  %s%s", e.State, e.String(), e.Reason, until)
			}
			if len(entries) == 0 {
				p.line("The baseline is empty.")
			}
			return nil
		})
	}
	return cmd
}

func (a *app) baselineWaiveCommand() *cobra.Command {
	var (
		reason, expires string
		yes             bool
	)
	cmd := &cobra.Command{
		Use:     "waive FILE[:LINE]",
		Short:   "Accept the findings at a place, for a reason",
		Example: `  lintel baseline waive cart/total.go:12 --reason "until tax is split" --expires 2030-01-31`,
		Args:    cobra.ExactArgs(1),
	}
	cmd.Flags().StringVar(&reason, "reason", "", "why the findings are accepted; required")
	cmd.Flags().StringVar(&expires, "expires", "", "the last `DAY` on which the waiver holds")
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "waive without asking")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if inrun.Active() {
			return errors.New("a finding cannot be waived from inside an agent's run; a person waives it in the checkout")
		}
		return a.withStanding(cmd, func(view *project.View, findings []finding.Finding) error {
			place := a.fromRoot(view, args)[0]
			keys := baseline.Keys(slices.DeleteFunc(view.Accepted.Apply(findings, time.Now()), func(f finding.Finding) bool {
				return !strings.HasPrefix(where(f.At)+":", place+":")
			}))
			if len(keys) == 0 {
				return fmt.Errorf("there is nothing to waive at %s; only findings of %s can be", place, strings.Join(baseline.Rules, ", "))
			}
			text, err := view.Accepted.Waive(keys, reason, expires, time.Now())
			if err != nil {
				return err
			}
			p := printer{cmd.OutOrStdout()}
			for _, key := range keys {
				p.line("%s", key.String())
			}
			if err := confirm(cmd, "Waive "+plain.Count(len(keys), "finding")+"?", yes); err != nil {
				return err
			}
			return saveBaseline(cmd, view, text)
		})
	}
	return cmd
}

func (a *app) baselinePruneCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "prune",
		Short: "Remove the entries that have expired or are no longer needed",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withStanding(cmd, func(view *project.View, findings []finding.Finding) error {
				text, removed, err := view.Accepted.Prune(findings, time.Now())
				if err != nil {
					return err
				}
				p := printer{cmd.OutOrStdout()}
				if len(removed) == 0 {
					p.line("There is nothing to remove.")
					return nil
				}
				for _, e := range removed {
					p.line("- %s", e.String())
				}
				return saveBaseline(cmd, view, text)
			})
		},
	}
}

func saveBaseline(cmd *cobra.Command, view *project.View, text []byte) error {
	root := view.Repo.Root
	err := project.TakeTurn(cmd.Context(), root, func() error {
		if !bytes.Equal(baseline.Load(confined.FS(root)).Text, view.Accepted.Text) {
			return fmt.Errorf("nothing was written, because %s changed in the meantime; try again", baseline.File)
		}
		return designdocs.Save(root, designdocs.Write{File: baseline.File, Text: text})
	})
	if err == nil {
		printer{cmd.OutOrStdout()}.line("Wrote %s.", baseline.File)
	}
	return err
}
