package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/agents/memory"
	"lintel/agents/recall"
	"lintel/internal/inrun"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func (a *app) memoryCommand() *cobra.Command {
	return commandGroup("memory", "Keep what agents are told about this project, and search past runs",
		a.memoryStatusCommand(), a.memoryAddCommand(), a.memorySearchCommand(), a.memoryAuditCommand(),
		a.memoryKeepCommand(), a.memoryPruneCommand(), a.memoryHistoryCommand(), a.memoryImportCommand())
}

func (a *app) withMemory(cmd *cobra.Command, use func(*project.View, *recall.Memory) error) error {
	return a.withView(cmd, project.Options{}, func(view *project.View) error {
		m, err := recall.Open(view)
		if err != nil {
			return err
		}
		return use(view, m)
	})
}

var errInRun = errors.New("inside an agent run, lessons and skills are proposed with the tools memory_propose and skill_propose")

// changeMemory reads the memory anew and changes it, while no other command does.
func changeMemory(cmd *cobra.Command, view *project.View, change func(*recall.Memory) error) error {
	if inrun.Active() {
		return errInRun
	}
	return project.TakeTurn(cmd.Context(), view.Repo.Root, func() error {
		m, err := recall.Open(view)
		if err != nil {
			return err
		}
		return change(m)
	})
}

func (p printer) entry(e memory.Entry, remark string) {
	p.line("  %s  %s  %s", paint(e.ID, color.Bold), e.Text, paint("("+e.Tags()+remark+")", color.Faint))
}

func printEntries(cmd *cobra.Command, output *format, entries ...memory.Entry) error {
	if output.chosen == "json" {
		return printJSON(cmd, map[string]any{"entries": entries})
	}
	for _, e := range entries {
		printer{cmd.OutOrStdout()}.entry(e, "")
	}
	return nil
}

func (a *app) memoryStatusCommand() *cobra.Command {
	var work recall.Work
	cmd := &cobra.Command{Use: "status", Short: "List the entries in the order that a task is told them, and the proposals that wait", Args: cobra.NoArgs}
	cmd.Flags().StringSliceVar(&work.Modules, "module", nil, "for a task on `MODULE`; may be repeated")
	cmd.Flags().StringVar(&work.Role, "role", "", "for an agent in `ROLE`")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withMemory(cmd, func(view *project.View, m *recall.Memory) (err error) {
			for i := range work.Modules {
				if work.Modules[i], err = view.ModuleNamed(work.Modules[i]); err != nil {
					return err
				}
			}
			if err := recall.CheckRole(work.Role); err != nil {
				return err
			}
			status := m.Status(work)
			if output.chosen == "json" {
				return printJSON(cmd, status)
			}
			printMemory(printer{cmd.OutOrStdout()}, status)
			return nil
		})
	}
	return cmd
}

func printMemory(p printer, status recall.Status) {
	if status.Entries == 0 {
		p.line("%s has no entries; `lintel memory add TEXT` adds one.", status.File)
	} else {
		p.line("%s: %d of %d in the prompt, in %d of %d bytes", status.File, len(status.Told), status.Entries, status.Bytes, status.Budget)
	}
	if status.Caveat != "" {
		p.line("%s", status.Caveat)
	}
	for i, s := range slices.Concat(status.Told, status.Others) {
		if i == len(status.Told) {
			p.line("\nFound only by a search")
		}
		remark := "; " + plain.Count(s.Uses, "use")
		for _, flag := range []struct {
			set  bool
			text string
		}{{s.Pinned, "pinned"}, {s.Demoted, "demoted"}, {len(s.Strikes) > 0, "disputed"}, {s.Gone != "", s.Gone + " is gone"}} {
			if flag.set {
				remark += "; " + flag.text
			}
		}
		p.entry(s.Entry, remark)
	}
	if len(status.Waiting) > 0 {
		p.line("\nProposed, for the next accepted task to bring in; `lintel memory keep ID` or `prune ID` decides now")
	}
	for _, proposal := range status.Waiting {
		p.entry(proposal.Entry, "; run "+proposal.Run)
	}
}

func (a *app) memoryAddCommand() *cobra.Command {
	var (
		tags  memory.Entry
		force bool
		kind  = &format{string(memory.Lesson), []string{string(memory.Lesson), string(memory.Constraint), string(memory.Preference), string(memory.Note)}}
	)
	cmd := &cobra.Command{
		Use:     "add TEXT",
		Short:   "Add an entry to " + memory.File,
		Example: "  lintel memory add \"Never use floats for money\" --kind constraint\n  lintel memory add \"Round takes cents\" --symbol money/money.go:Round --role developer",
		Args:    cobra.MinimumNArgs(1),
	}
	cmd.Flags().Var(kind, "kind", "its `KIND`: "+strings.Join(kind.allowed, ", "))
	cmd.Flags().StringVar(&tags.Module, "module", "", "tell it only to tasks on or next to `MODULE`")
	cmd.Flags().StringVar(&tags.Symbol, "symbol", "", "tie it to `FILE[:SYMBOL]`, and flag it when that is gone")
	cmd.Flags().StringVar(&tags.Role, "role", "", "tell it only to agents in `ROLE`: "+strings.Join(recall.Roles, ", "))
	cmd.Flags().BoolVar(&tags.Pinned, "pin", false, "put it first, and never demote it")
	cmd.Flags().BoolVar(&force, "force", false, "add it even if it seems to repeat or contradict another")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		e, err := memory.New(memory.Kind(kind.chosen), strings.Join(args, " "))
		if err != nil {
			return err
		}
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			if e.Module, e.Role, e.Pinned = tags.Module, tags.Role, tags.Pinned; tags.Symbol != "" {
				e.Symbol = a.fromRoot(view, []string{tags.Symbol})[0]
			}
			err := changeMemory(cmd, view, func(m *recall.Memory) (err error) { e, err = m.Add(e, force); return err })
			if conflict, is := errors.AsType[*recall.ConflictError](err); is {
				return fmt.Errorf("%w; remove that with `lintel memory prune %s`, or keep both with --force", err, conflict.With.ID)
			} else if err != nil {
				return err
			}
			cmd.PrintErrln("Wrote", memory.File)
			return printEntries(cmd, output, e)
		})
	}
	return cmd
}

func (a *app) memorySearchCommand() *cobra.Command {
	var query recall.Query
	cmd := &cobra.Command{Use: "search WORD...", Short: "Search the entries and the records of past runs", Args: cobra.MinimumNArgs(1)}
	cmd.Flags().IntVar(&query.Limit, "limit", 20, "list at most `N`")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.withMemory(cmd, func(_ *project.View, m *recall.Memory) error {
			query.Text = strings.Join(args, " ")
			hits, err := m.Search(cmd.Context(), query)
			switch {
			case err != nil:
				return err
			case output.chosen == "json":
				return printJSON(cmd, map[string]any{"hits": hits})
			case len(hits) == 0:
				cmd.PrintErrln("Nothing matches.")
			}
			for _, hit := range hits {
				printer{cmd.OutOrStdout()}.line("%s\n  %s", paint(hit.Where(), color.Faint), hit.Text)
			}
			return nil
		})
	}
	return cmd
}

func (a *app) memoryHistoryCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "history [ID]", Short: "List what was proposed, added, disputed and removed, newest first", Args: cobra.MaximumNArgs(1)}
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.withMemory(cmd, func(_ *project.View, m *recall.Memory) error {
			events, err := m.History(cmd.Context(), strings.Join(args, ""))
			switch {
			case err != nil:
				return err
			case output.chosen == "json":
				return printJSON(cmd, map[string]any{"events": events})
			case len(events) == 0:
				cmd.PrintErrln("Nothing is on record.")
			}
			for _, e := range events {
				what := e.What
				if e.By != "" {
					what += " (" + e.By + ")"
				}
				printer{cmd.OutOrStdout()}.line("%s  %s  %s: %s", e.At.Local().Format("2006-01-02 15:04"), paint(e.ID, color.Bold), what, e.Text)
			}
			return nil
		})
	}
	return cmd
}
