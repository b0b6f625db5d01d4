package main

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lintel/agents/setup"
	"lintel/analysis"
	"lintel/internal/git"
)

func (a *app) setupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "setup [" + strings.Join(setup.Names(), " | ") + " ...]",
		Short: "Give coding agents the MCP server, skills, and rules that keep them from approving designs",
		Long: "Adds to the agents' settings in this project, and changes nothing that is there.\n" +
			"With no names, it offers the agents that the project has settings for, or else those on PATH.",
		ValidArgs: setup.Names(),
	}
	var options setup.Options
	cmd.Flags().BoolVar(&options.Hook, "hook", false, "have Claude Code told of new findings after each edit")
	cmd.Flags().BoolVar(&options.Update, "update", false, "replace Lintel's skills and Codex rules with this version's")
	dryRun := cmd.Flags().Bool("dry-run", false, "say what would be added, and write nothing")
	yes := cmd.Flags().BoolP("yes", "y", false, "set up the agents that are found without asking")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		repo, err := git.Open(cmd.Context(), a.dir)
		if err != nil {
			return err
		}
		chosen, err := chooseAgents(cmd, repo.Root, names, *yes || *dryRun)
		if err != nil {
			return err
		}
		if options.Hook && !slices.ContainsFunc(chosen, func(agent setup.Agent) bool { return agent.Name == "claude" }) {
			return errors.New("--hook is for Claude Code; run `lintel setup claude --hook`")
		}
		changes, err := setup.Plan(repo.Root, chosen, options)
		if err == nil && !*dryRun {
			err = setup.Apply(repo.Root, changes)
		}
		if err != nil {
			return err
		}
		if output.chosen == "json" {
			return printJSON(cmd, map[string]any{"changes": changes, "written": !*dryRun})
		}
		printSetup(cmd, chosen, changes, *dryRun)
		return nil
	}
	return cmd
}

func chooseAgents(cmd *cobra.Command, root string, names []string, yes bool) ([]setup.Agent, error) {
	if analysis.IsTooBroad(root) { // where the same files are the user's own settings
		return nil, fmt.Errorf("%s is not a project; run setup in the folder of one", root)
	}
	if len(names) > 0 {
		return setup.Named(names...)
	}
	found := setup.InProject(root)
	if len(found) == 0 {
		found = setup.Installed()
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("found no coding agent in this project or on PATH; name one of %s", strings.Join(setup.Names(), ", "))
	}
	var titles []string
	for _, agent := range found {
		titles = append(titles, agent.Title)
	}
	return found, confirm(cmd, "Set up "+strings.Join(titles, ", ")+" in this project?", yes)
}

func printSetup(cmd *cobra.Command, chosen []setup.Agent, changes []setup.Change, dryRun bool) {
	p := printer{cmd.OutOrStdout()}
	if len(changes) == 0 {
		p.line("Already set up.")
		return
	}
	for _, change := range changes {
		verb := map[bool]string{true: "create", false: "update"}[change.New]
		if dryRun {
			verb = "would " + verb
		} else {
			verb += "d"
		}
		parts := make([]string, len(change.Parts))
		for i, part := range change.Parts {
			parts[i] = string(part)
		}
		p.line("%s %s: %s", verb, change.File, strings.Join(parts, ", "))
	}
	for _, agent := range chosen {
		if agent.Note != "" {
			cmd.PrintErrln(agent.Note)
		}
	}
	if _, err := exec.LookPath("lintel"); err != nil {
		cmd.PrintErrln("These settings start lintel by name, so put it on PATH.")
	}
}
