package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/designdocs"
	"lintel/designdocs/records"
	"lintel/internal/project"
)

func (a *app) handoffCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "handoff", Short: "Show the note that the last session left", Args: cobra.NoArgs}
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			handoff, err := view.Handoff()
			if err != nil {
				return err
			}
			if output.chosen == "json" {
				return printJSON(cmd, handoff)
			}
			printHandoff(printer{cmd.OutOrStdout()}, handoff)
			return nil
		})
	}
	cmd.AddCommand(a.handoffWriteCommand())
	return cmd
}

func printHandoff(p printer, h records.Handoff) {
	if !h.Exists {
		p.line("There is no %s; `lintel handoff write` starts one.", h.File)
		return
	}
	for _, field := range [][2]string{{"Status", cmp.Or(h.Status, "not set")}, {"Updated", h.Updated}, {"Branch", h.Branch}, {"Version", h.Version}, {"Turns", h.Turns}} {
		if field[1] != "" {
			p.line("%-8s %s", field[0]+":", field[1])
		}
	}
	for _, section := range [][2]string{
		{"Next", h.Next}, {"Gaps", h.Gaps}, {"Locks", strings.Join(h.Locks, "\n")}, {"Done", h.Done}, {"Decisions", h.Decisions}, {"State", h.Current},
	} {
		if section[1] != "" {
			p.line("\n%s", paint(section[0], color.Bold))
		}
		for line := range strings.Lines(section[1]) {
			p.line("  %s", strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "    "))
		}
	}
}

func (a *app) handoffWriteCommand() *cobra.Command {
	var (
		note  records.Note
		state string
	)
	cmd := &cobra.Command{
		Use:   "write",
		Short: "Update the handoff for the next session",
		Long: "Update the handoff for the next session. Each flag may be repeated, and replaces its section; an empty text clears it.\n" +
			"The date, the branch and the uncommitted files are filled in, and all else is kept.",
		Example: `  lintel handoff write --done "Tax by region" --gap "No rates for Norway" --next "Add the rates to tax/rates.go"`,
		Args:    cobra.NoArgs,
	}
	cmd.Flags().StringVar(&state, "state", "", "the `STATE`: in-progress, needs-human-review, needs-human-decision, blocked or closing")
	cmd.Flags().StringArrayVar(&note.Done, "done", nil, "`TEXT` on what was done")
	cmd.Flags().StringArrayVar(&note.Gaps, "gap", nil, "`TEXT` on what is missing, failing or in the way")
	cmd.Flags().StringArrayVar(&note.Next, "next", nil, "`TEXT` on what to do first")
	cmd.Flags().StringArrayVar(&note.Decisions, "decision", nil, "`TEXT` on a choice that was made")
	cmd.Flags().StringArrayVar(&note.Lock, "lock", nil, "tell other sessions that you are working on `MODULE`")
	cmd.Flags().StringArrayVar(&note.Unlock, "unlock", nil, "release `MODULE`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if state != "" {
			if note.State, err = records.ParseState(state); err != nil {
				return err
			}
		}
		return a.withRecords(cmd, func(view *project.View) error {
			if note.Lock, err = modulesOrPaths(view, note.Lock); err != nil {
				return err
			}
			write, work, err := view.EditHandoff(cmd.Context(), note)
			if err == nil {
				err = designdocs.Save(view.Repo.Root, write)
			}
			if err != nil {
				return err
			}
			if suggested, why := work.Suggest(); why != "" && state == "" {
				cmd.PrintErrf("Consider --state %s: %s.\n", strings.ToLower(strings.ReplaceAll(string(suggested), "_", "-")), why)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), write.File)
			return err
		})
	}
	return cmd
}

// withRecords is withView for a command that changes the records, which sessions take turns at.
func (a *app) withRecords(cmd *cobra.Command, use func(*project.View) error) error {
	return a.withView(cmd, project.Options{}, func(view *project.View) error {
		return project.TakeTurn(cmd.Context(), view.Repo.Root, func() error { return use(view) })
	})
}

func modulesOrPaths(view *project.View, written []string) (names []string, err error) {
	names = make([]string, len(written))
	for i := range written {
		if names[i], err = view.ModuleOrPath(written[i]); err != nil {
			return nil, err
		}
	}
	return names, nil
}
