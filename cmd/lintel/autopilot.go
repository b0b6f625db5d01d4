package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"lintel/agents/autopilot"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/internal/git"
	"lintel/internal/proc"
)

func (a *app) autopilotCommand() *cobra.Command {
	cmd := commandGroup("autopilot", "Work a plan to completion unattended, on a branch of its own")
	withoutGoal := func(start func(context.Context, string, autopilot.Options) (*autopilot.Board, error)) starter {
		return func(ctx context.Context, root, _ string, opts autopilot.Options) (*autopilot.Board, error) {
			return start(ctx, root, opts)
		}
	}
	cmd.AddCommand(
		a.asLoop(&cobra.Command{Use: `setup "GOAL"`, Short: "Turn a goal into tasks, or add them to the plan; confirm them, and start", Args: oneText}, autopilot.Setup),
		a.asLoop(&cobra.Command{Use: `adopt ["GOAL"]`, Short: "The same for code that exists, whose present features become tasks too", Args: cobra.MaximumNArgs(1)}, autopilot.Adopt),
		a.asLoop(&cobra.Command{Use: "start", Short: "Work the plan, unless autopilot is paused", Args: cobra.NoArgs}, withoutGoal(autopilot.Start)),
		a.autopilotStatusCommand(), a.autopilotRouteCommand(), a.autopilotInteractCommand(), a.autopilotAnalyzeCommand(),
		a.autopilotRecoverCommand(), a.autopilotPauseCommand(),
		a.asLoop(&cobra.Command{Use: "resume", Short: "Switch autopilot on, and go on with fresh limits", Args: cobra.NoArgs}, withoutGoal(autopilot.Resume)),
		a.autopilotConfigCommand(),
	)
	return cmd
}

type starter func(ctx context.Context, root, goal string, opts autopilot.Options) (*autopilot.Board, error)

// asLoop makes cmd run the loop, and print where it stopped.
func (a *app) asLoop(cmd *cobra.Command, start starter) *cobra.Command {
	var opts autopilot.Options
	format, agent, detach, yes := formatFlag(cmd, "text", "json"), agentFlag(cmd), detachFlag(cmd), new(false)
	cmd.Flags().BoolVar(&opts.Wait, "wait", false, "with no terminal too, wait for answers rather than stop")
	if strings.Contains(cmd.Use, "GOAL") {
		cmd.Flags().BoolVarP(yes, "yes", "y", false, "confirm the tasks in advance; their commands still need trust")
	} else {
		cmd.Flags().StringVar(&opts.Only, "task", "", "work only on the task with this `ID`")
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		proc.GiveWay()
		opts.Options = agentOptions(cmd, *agent)
		opts.Detach, opts.Yes = *detach, *yes
		board, err := a.withTrust(cmd, opts, func() (*autopilot.Board, error) { return start(cmd.Context(), a.dir, strings.Join(args, " "), opts) })
		// A plan that was just confirmed has commands that nobody could trust before.
		if err == nil && opts.Ask != nil && board.Stop != nil && board.Stop.Reason == autopilot.NeedsTrust {
			board, err = a.withTrust(cmd, opts, func() (*autopilot.Board, error) { return autopilot.Resume(cmd.Context(), a.dir, opts) })
		}
		if err != nil {
			return err
		}
		if err := printBoard(cmd, format, board); err != nil || board.Stop == nil || board.Stop.Well() {
			return err
		}
		return errFindings
	}
	return cmd
}

// withTrust starts the loop and, at a terminal, first asks for any trust that it lacks. No flag answers that question.
func (a *app) withTrust(cmd *cobra.Command, opts autopilot.Options, start func() (*autopilot.Board, error)) (*autopilot.Board, error) {
	board, err := start()
	untrusted, lacking := errors.AsType[*trust.Error](err)
	if !lacking || opts.Ask == nil {
		return board, err
	}
	repo, err := git.Open(cmd.Context(), a.dir)
	if err != nil {
		return nil, err
	}
	text := "These are new or have changed:\n" + trust.Describe(untrusted.Pending) + "\n" + untrusted.Warning + "\nAllow them?"
	answer, err := opts.Ask(cmd.Context(), runs.Question{Kind: runs.Inquiry, Text: text, Choices: []string{runs.Yes, "no"}})
	if err != nil || !strings.EqualFold(answer, runs.Yes) && !strings.EqualFold(answer, "y") {
		return nil, errors.New("nothing was started; `lintel trust` allows them later")
	}
	if err := trust.Grant(repo.Root, untrusted.Pending); err != nil {
		return nil, err
	}
	return start()
}

func (a *app) autopilotPauseCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "pause", Aliases: []string{"kill"}, Short: "Switch autopilot off and stop its agents, keeping all work; `kill` does the same", Args: cobra.NoArgs}
	return a.withRepo(cmd, func(repo *git.Repo, format *format, _ []string) error {
		board, err := autopilot.Pause(cmd.Context(), repo)
		if err != nil {
			return err
		}
		return printBoard(cmd, format, board)
	})
}

func (a *app) autopilotRecoverCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "recover", Short: "Repair what a dead loop, a damaged state or a rewritten branch has left", Args: cobra.NoArgs}
	return a.withRepo(cmd, func(repo *git.Repo, format *format, _ []string) error {
		done, err := autopilot.Recover(cmd.Context(), repo)
		switch {
		case err != nil:
			return err
		case format.chosen == "json":
			return printJSON(cmd, map[string]any{"repairs": append([]string{}, done...)})
		case len(done) == 0:
			done = []string{"Nothing needs repair."}
		}
		for _, line := range done {
			printer{cmd.OutOrStdout()}.line("%s", line)
		}
		return nil
	})
}
