package main

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/designdocs"
	"lintel/designdocs/records"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func (a *app) decisionCommand() *cobra.Command {
	return commandGroup("decision", "Record and find why the project is as it is",
		a.decisionAddCommand(), a.decisionSearchCommand(), a.decisionProposeCommand())
}

func (a *app) decisionAddCommand() *cobra.Command {
	var (
		given  records.Decision
		commit string
	)
	cmd := &cobra.Command{
		Use:     "add [TITLE]",
		Short:   "Add a decision to the log, and to the project graph's evolution",
		Example: "  lintel decision add \"Keep money in integer cents\" --why \"Floats lost a cent on refunds\" --affects money\n  lintel decision add --commit 1a2b3c4",
		Args:    cobra.MaximumNArgs(1),
	}
	cmd.Flags().StringVar(&given.Reason, "why", "", "`TEXT` on the evidence, and what else was considered")
	cmd.Flags().StringVar(&given.Source, "source", "", "`TEXT` on who or what decided; you, by default")
	cmd.Flags().StringSliceVar(&given.Affected, "affects", nil, "a `MODULE` or path that it governs; may be repeated")
	cmd.Flags().StringVar(&commit, "commit", "", "take what is not given from the commit `REF`")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		given.Title = strings.Join(args, "")
		if commit == "" && (strings.TrimSpace(given.Title) == "" || strings.TrimSpace(given.Reason) == "") {
			return errors.New("a decision needs a title and --why, or else --commit")
		}
		return a.withRecords(cmd, func(view *project.View) (err error) {
			d := records.Decision{Date: time.Now().Format(time.DateOnly), Source: designdocs.Approver(cmd.Context(), view.Repo)}
			if commit != "" {
				if d, err = view.DecisionFrom(cmd.Context(), commit); err != nil {
					return err
				}
			}
			d.Title, d.Reason, d.Source = cmp.Or(given.Title, d.Title), cmp.Or(given.Reason, d.Reason), cmp.Or(given.Source, d.Source)
			if len(given.Affected) > 0 {
				if d.Affected, err = modulesOrPaths(view, given.Affected); err != nil {
					return err
				}
			}
			added, err := recordDecisions(cmd, view, d)
			if err != nil {
				return err
			}
			return printDecisions(cmd, output, added)
		})
	}
	return cmd
}

func recordDecisions(cmd *cobra.Command, view *project.View, decisions ...records.Decision) ([]records.Decision, error) {
	added, writes, err := view.AddDecisions(decisions...)
	if err != nil {
		return nil, err
	}
	if err := designdocs.Save(view.Repo.Root, writes...); err != nil {
		return nil, err
	}
	for _, write := range writes {
		cmd.PrintErrln("Wrote", plain.Line(write.File))
	}
	return added, nil
}

func (a *app) decisionSearchCommand() *cobra.Command {
	var module string
	cmd := &cobra.Command{Use: "search [WORD...]", Short: "List the decisions that hold every word"}
	cmd.Flags().StringVar(&module, "module", "", "list only those that govern `MODULE`, newest first")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			log, err := view.DecisionLog()
			if err != nil {
				return err
			}
			if module != "" {
				if module, err = view.ModuleNamed(module); err != nil {
					return err
				}
				log.Decisions = view.Governing(log, module)
			}
			found := log.Search(strings.Join(words, " "))
			if len(found) == 0 {
				cmd.PrintErrln("No decision matches.")
			}
			return printDecisions(cmd, output, found)
		})
	}
	return cmd
}

func (a *app) decisionProposeCommand() *cobra.Command {
	var (
		since    string
		depth    int
		add, yes bool
	)
	cmd := &cobra.Command{Use: "propose", Short: "List the commits that read like decisions and are not in the log", Args: cobra.NoArgs}
	cmd.Flags().StringVar(&since, "since", "", "read only the commits after `REF`")
	cmd.Flags().IntVar(&depth, "depth", 500, "read at most `N` commits; 0 for all")
	cmd.Flags().BoolVar(&add, "add", false, "add them all to the log, after asking")
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "do not ask")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			proposals, err := view.ProposeDecisions(cmd.Context(), since, depth)
			if err == nil {
				err = printDecisions(cmd, output, proposals)
			}
			switch {
			case err != nil:
				return err
			case len(proposals) == 0:
				cmd.PrintErrln("None of those commits reads like a decision that the log lacks.")
				return nil
			case !add:
				cmd.PrintErrln("\nRecord one with `lintel decision add --commit ID`, or all with --add.")
				return nil
			}
			if err := confirm(cmd, "Add "+plain.Count(len(proposals), "decision")+" to the log?", yes); err != nil {
				return err
			}
			slices.Reverse(proposals) // the log is oldest first
			return project.TakeTurn(cmd.Context(), view.Repo.Root, func() error {
				_, err := recordDecisions(cmd, view, proposals...)
				return err
			})
		})
	}
	return cmd
}

func printDecisions(cmd *cobra.Command, output *format, decisions []records.Decision) error {
	if output.chosen == "json" {
		return printJSON(cmd, map[string]any{"decisions": decisions})
	}
	p := printer{cmd.OutOrStdout()}
	for i, d := range decisions {
		if i > 0 {
			p.line("")
		}
		p.line("%s", paint(strings.TrimSpace(d.ID+" "+d.Title), color.Bold))
		if d.Reason != "" {
			p.line("  %s", d.Reason)
		}
		p.line("  %s", paint(d.Origin(), color.Faint))
	}
	return nil
}
