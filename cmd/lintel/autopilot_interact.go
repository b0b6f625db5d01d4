package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lintel/agents/autopilot"
	"lintel/agents/runs"
	"lintel/internal/config"
	"lintel/internal/git"
	"lintel/internal/inrun"
)

func (a *app) autopilotInteractCommand() *cobra.Command {
	cmd := &cobra.Command{Use: `interact ["ANSWER"]`, Short: "Show the open questions, and answer them", Args: cobra.MaximumNArgs(1)}
	only := cmd.Flags().String("question", "", "take only the question with this `ID`")
	return a.withRepo(cmd, func(repo *git.Repo, format *format, args []string) error {
		board, err := autopilot.Read(cmd.Context(), repo)
		if err != nil {
			return err
		}
		open := slices.DeleteFunc(board.Questions, func(q runs.Question) bool { return *only != "" && q.ID != *only })
		ask := agentOptions(cmd, "").Ask
		switch {
		case len(args) == 0 && format.chosen == "json":
			return printJSON(cmd, map[string]any{"questions": open})
		case len(args) == 0 && len(open) == 0:
			cmd.PrintErrln("Autopilot has no open question.")
			return nil
		case len(args) == 0 && ask == nil:
			return listQuestions(cmd, open)
		case len(open) == 0:
			return errors.New("autopilot is not waiting for that answer")
		case len(args) == 1 && len(open) > 1:
			return fmt.Errorf("%d questions are open; name one with --question", len(open))
		}
		store, err := runs.Open(cmd.Context(), repo)
		for i := 0; err == nil && i < len(open); i++ {
			answer := strings.Join(args, "")
			if len(args) == 0 {
				answer, err = ask(cmd.Context(), open[i])
			}
			if err == nil {
				err = store.Answer(open[i], answer)
			}
		}
		switch {
		case err != nil:
			return err
		case format.chosen == "json":
			return printJSON(cmd, map[string]any{"answered": open[0].ID, "alive": board.Alive})
		case board.Alive:
			cmd.PrintErrln("Answered.")
		default:
			cmd.PrintErrln("Answered. `lintel autopilot resume` goes on.")
		}
		return nil
	})
}

func listQuestions(cmd *cobra.Command, open []runs.Question) error {
	var texts []string
	for _, q := range open {
		if len(q.Choices) > 0 {
			q.Text += "\n\nChoices: " + strings.Join(q.Choices, ", ")
		}
		texts = append(texts, fmt.Sprintf("%s\n\nNext: `lintel autopilot interact --question %s \"ANSWER\"`\n", q.Text, q.ID))
	}
	return printAgentsText(cmd, strings.Join(texts, "\n"))
}

func autopilotSettings(s config.Settings) map[string]any {
	limits := s.Autopilot
	values := map[string]any{
		"cycles": limits.Cycles, "hours": limits.Hours, "cost_usd": limits.CostUSD, "failures": limits.Failures, "setbacks": limits.Setbacks,
		"poll_seconds": limits.PollSeconds, "backoff_seconds": limits.BackoffSeconds, "answer_minutes": limits.AnswerMinutes, "parallel": s.Agents.Parallel,
	}
	for _, role := range autopilot.Roles {
		values[role] = cmp.Or(s.Agents.Roles[role], s.Agents.Default)
	}
	return values
}

func (a *app) autopilotConfigCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "config [KEY VALUE]", Short: "Show the limits and each role's agent, or set one",
		Example: "  lintel autopilot config cost_usd 20\n  lintel autopilot config reviewer claude:opus",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 || len(args) == 2 && strings.TrimSpace(args[1]) != "" {
				return nil
			}
			return errors.New("give a key and its value, or nothing")
		},
	}
	inProject := cmd.Flags().Bool("project", false, "write to "+config.ProjectFile+", not to your own settings")
	return a.withRepo(cmd, func(repo *git.Repo, format *format, args []string) error {
		if len(args) == 2 {
			if err := setAutopilot(cmd, map[bool]string{true: repo.Root}[*inProject], args[0], args[1]); err != nil {
				return err
			}
		}
		settings, err := config.LoadSound(repo.Root)
		if err != nil {
			return err
		}
		values := autopilotSettings(settings.Merged())
		if format.chosen == "json" {
			return printJSON(cmd, values)
		}
		for _, key := range slices.Sorted(maps.Keys(values)) {
			printer{cmd.OutOrStdout()}.line("%-16s %s", key, cmp.Or(fmt.Sprint(values[key]), "(the default agent)"))
		}
		return nil
	})
}

func setAutopilot(cmd *cobra.Command, root, key, value string) error {
	known := autopilotSettings(config.Settings{})
	switch {
	case inrun.Active():
		return errors.New("settings cannot be changed from inside an agent's run")
	case known[key] == nil:
		return fmt.Errorf("there is no key %q; the keys are %s", key, strings.Join(slices.Sorted(maps.Keys(known)), ", "))
	case slices.Contains(autopilot.Roles, key):
		key = "agents.roles." + key
	case key == "parallel":
		key = "agents." + key
	default:
		key = "autopilot." + key
	}
	file, err := config.Locate(root)
	if err == nil {
		err = config.Set(file, key, value)
	}
	if err == nil {
		cmd.PrintErrf("Saved %s in %s\n", key, file)
	}
	return err
}
