package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lintel/agents/schedule"
	"lintel/internal/plain"
)

func (a *app) scheduleCommand() *cobra.Command {
	return commandGroup("schedule", "Run commands, audits and agent jobs at set times",
		a.scheduleAddCommand(), a.scheduleListCommand(), a.scheduleRemoveCommand(), a.scheduleRunCommand(),
		a.schedulePauseCommand(true), a.schedulePauseCommand(false), a.scheduleHistoryCommand(), scheduleDaemonCommand())
}

func (a *app) onSchedule(cmd *cobra.Command, act func(store *schedule.Store, root string, args []string) error) *cobra.Command {
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		store, errStore := schedule.Open()
		root, errRoot := a.root(cmd)
		if err := errors.Join(errStore, errRoot); err != nil {
			return err
		}
		return act(store, root, args)
	}
	return cmd
}

// schedulable are Lintel's commands that an entry may run. None gives consent, or applies a result.
var schedulable = []string{"audit", "check", "ripple", "impact", "plan", "generate", "change", "fix", "fork run", "fork parallel", "autopilot start"}

// checkJob refuses now what could only fail later, when nobody is there.
func checkJob(args []string) error {
	job, rest, err := newRootCommand().Find(args)
	if err != nil || !slices.Contains(schedulable, strings.TrimPrefix(job.CommandPath(), "lintel ")) {
		return fmt.Errorf("after -- comes one of: %s; for any other program use --command", strings.Join(schedulable, ", "))
	}
	if err = job.ParseFlags(rest); err == nil {
		err = job.ValidateArgs(job.Flags().Args())
	}
	if err == nil && (job.Flags().Changed("directory") || job.Flags().Changed("detach")) {
		err = errors.New("an entry runs in this project and waits for its job, so it takes neither -C nor --detach")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", job.CommandPath(), err)
	}
	return nil
}

func (a *app) scheduleAddCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: `add NAME "CRON" [-- LINTEL-COMMAND ...]`, Short: "Add an entry for a shell command, or for one of Lintel's",
		Example: "  lintel schedule add tests \"30 2 * * mon-fri\" --command \"make test\" --retries 2\n  lintel schedule add audit @weekly -- audit",
		Args: func(cmd *cobra.Command, args []string) error {
			if dash := cmd.ArgsLenAtDash(); dash != 2 && (dash >= 0 || len(args) != 2) {
				return errors.New(`give a name, and the cron expression and any command in quotes, such as: nightly "30 2 * * *" --command "make test"`)
			}
			return nil
		},
	}
	format, flags, e := formatFlag(cmd, "text", "json"), cmd.Flags(), &schedule.Entry{}
	flags.StringVar(&e.Command, "command", "", "run `TEXT` with sh")
	flags.StringVar(&e.Executor, "executor", "", "run the command on the executor `NAME`, and not in the checkout")
	flags.IntVar(&e.Retries, "retries", 0, "after a failure, try up to `N` more times")
	flags.DurationVar(&e.Backoff.Duration, "backoff", time.Minute, "the pause before the first retry; it doubles, up to an hour")
	flags.DurationVar(&e.Timeout.Duration, "timeout", 0, "end an attempt after this long, or never for 0 (default 1h for --command; a job has its own limits)")
	flags.StringVar(&e.Notify, "notify", schedule.OnFailure, "`WHEN` to tell the gateway: always, failure or never")
	return a.onSchedule(cmd, func(store *schedule.Store, root string, args []string) error {
		if e.Project, e.Name, e.Cron, e.Job = root, args[0], args[1], args[2:]; len(e.Job) > 0 {
			if err := checkJob(e.Job); err != nil {
				return err
			}
		} else if !flags.Changed("timeout") {
			e.Timeout.Duration = time.Hour
		}
		if err := store.Add(e); err != nil {
			return err
		}
		cmd.PrintErrln("Added. It runs while `lintel schedule daemon` does.")
		return printScheduled(cmd, format, e)
	})
}

func printScheduled(cmd *cobra.Command, format *format, e *schedule.Entry) error {
	if format.chosen == "json" {
		return printJSON(cmd, e)
	}
	return printSchedule(cmd, []*schedule.Entry{e}, false)
}

func printSchedule(cmd *cobra.Command, entries []*schedule.Entry, withProject bool) error {
	table := [][]string{{"PROJECT", "NAME", "CRON", "NEXT", "LAST", "DOES"}}
	for _, e := range entries {
		next, last, does := localTime(e.Next), "-", e.What()
		if e.Paused {
			next = "paused"
		} else if !e.Running && time.Since(e.Next) > time.Minute {
			next = "overdue: is the daemon running?"
		}
		if n := len(e.History); n > 0 {
			if last = e.History[n-1].Status; e.Running && last == schedule.Failed {
				last = "failed, retrying"
			}
		}
		if e.Executor != "" {
			does += " (on " + e.Executor + ")"
		}
		table = append(table, []string{e.Project, e.Name, e.Cron, next, last, does})
	}
	for i := range table {
		if !withProject {
			table[i] = table[i][1:]
		}
	}
	return printTable(cmd, table)
}

func (a *app) scheduleListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List this project's entries", Args: cobra.NoArgs}
	format, all := formatFlag(cmd, "text", "json"), cmd.Flags().Bool("all", false, "list those of every project")
	return a.onSchedule(cmd, func(store *schedule.Store, root string, _ []string) error {
		if *all {
			root = ""
		}
		switch entries, damaged := store.List(root); {
		case format.chosen == "json":
			return errors.Join(printJSON(cmd, map[string]any{"entries": entries}), damaged)
		case len(entries) > 0:
			return errors.Join(printSchedule(cmd, entries, *all), damaged)
		default:
			cmd.PrintErrln("No entries; `lintel schedule add` makes one.")
			return damaged
		}
	})
}

func (a *app) scheduleRemoveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "remove NAME", Short: "Delete an entry and its history", Args: cobra.ExactArgs(1)}
	of := cmd.Flags().String("project", "", "the entry is of the project that was at `PATH`, as list --all shows it")
	return a.onSchedule(cmd, func(store *schedule.Store, root string, args []string) error {
		if err := store.Remove(cmp.Or(*of, root), args[0]); err != nil {
			return err
		}
		cmd.PrintErrln("Removed", args[0])
		return nil
	})
}

func (a *app) schedulePauseCommand(pause bool) *cobra.Command {
	cmd := &cobra.Command{Use: "pause NAME", Short: "Keep an entry from starting, or from being retried", Args: cobra.ExactArgs(1)}
	if !pause {
		cmd.Use, cmd.Short = "resume NAME", "Let a paused entry run again, from its next time"
	}
	format := formatFlag(cmd, "text", "json")
	return a.onSchedule(cmd, func(store *schedule.Store, root string, args []string) error {
		e, err := store.SetPaused(root, args[0], pause)
		if err != nil {
			return err
		}
		return printScheduled(cmd, format, e)
	})
}

func (a *app) scheduleRunCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "run NAME", Short: "Run an entry now, with its retries", Args: cobra.ExactArgs(1)}
	format := formatFlag(cmd, "text", "json")
	return a.onSchedule(cmd, func(store *schedule.Store, root string, args []string) error {
		output := cmd.OutOrStdout()
		if format.chosen == "json" {
			output = io.Discard
		}
		last, err := store.Run(cmd.Context(), root, args[0], output, func(message string) { cmd.PrintErrln(plain.Text(message)) })
		if err == nil && format.chosen == "json" {
			err = printJSON(cmd, last)
		}
		if err == nil && last.Status != schedule.Succeeded {
			return errFindings
		}
		return err
	})
}

func (a *app) scheduleHistoryCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "history NAME", Short: "List an entry's latest attempts, and the end of the last one's output", Args: cobra.ExactArgs(1)}
	format := formatFlag(cmd, "text", "json")
	return a.onSchedule(cmd, func(store *schedule.Store, root string, args []string) error {
		e, err := store.Get(root, args[0])
		switch {
		case err != nil:
			return err
		case format.chosen == "json":
			return printJSON(cmd, map[string]any{"history": e.History})
		case len(e.History) == 0:
			cmd.PrintErrln(e.Name, "has not run yet.")
			return nil
		}
		table, output := [][]string{{"STARTED", "TOOK", "RETRY", "OUTCOME"}}, ""
		for _, attempt := range e.History {
			took := "-"
			if output = attempt.Output; !attempt.Ended.IsZero() {
				took = attempt.Ended.Sub(attempt.Started).Round(time.Second / 10).String()
			}
			table = append(table, []string{localTime(attempt.Started), took, fmt.Sprint(attempt.Retry), strings.ReplaceAll(attempt.Outcome(), "\n", " ")})
		}
		if err := printTable(cmd, table); err != nil || output == "" {
			return err
		}
		return printAgentsText(cmd, "\n"+output+"\n")
	})
}

func scheduleDaemonCommand() *cobra.Command {
	return &cobra.Command{
		Use: "daemon", Short: "Run every project's entries as they fall due, until stopped", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			store, err := schedule.Open()
			if err != nil {
				return err
			}
			return store.Daemon(cmd.Context(), func(message string) { cmd.PrintErrln(localTime(time.Now()), plain.Text(message)) })
		},
	}
}
