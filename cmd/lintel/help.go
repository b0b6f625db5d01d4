package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"
)

// helpGroups orders `lintel --help`. A command that is in none comes last.
var helpGroups = []struct {
	title    string
	commands []string
}{
	{"Main commands:", []string{"ripple", "check", "adopt", "design", "generate"}},
	{"Set-up:", []string{"init", "setup", "hooks", "doctor"}},
	{"Agent jobs:", []string{"plan", "change", "fix", "impact", "runs", "trust", "perm"}},
	{"Unattended work:", []string{"autopilot", "fork", "schedule", "gateway", "executor"}},
	{"Maps and project records:", []string{"graph", "sync", "baseline", "audit", "decision", "handoff", "memory", "skill"}},
	{"Servers for editors and agents:", []string{"lsp", "mcp"}},
}

func groupCommands(root *cobra.Command) {
	cobra.EnableCommandSorting = false
	showUsageOnBadArguments(root)
	ungrouped := slices.Clone(root.Commands())
	for _, group := range helpGroups {
		for _, name := range group.commands {
			i := slices.IndexFunc(ungrouped, func(cmd *cobra.Command) bool { return cmd.Name() == name })
			if i < 0 {
				continue
			}
			if !root.ContainsGroup(group.title) {
				root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
			}
			ungrouped[i].GroupID = group.title
			root.RemoveCommand(ungrouped[i])
			root.AddCommand(ungrouped[i])
		}
	}
}

// showUsageOnBadArguments follows cobra's bare count of arguments with what they should be.
func showUsageOnBadArguments(parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		if check := cmd.Args; check != nil && !cmd.HasSubCommands() {
			cmd.Args = func(cmd *cobra.Command, args []string) error {
				if err := check(cmd, args); err != nil {
					return fmt.Errorf("%w\nUsage: %s", err, cmd.UseLine())
				}
				return nil
			}
		}
		showUsageOnBadArguments(cmd)
	}
}

// commandGroup returns a command that only holds others.
func commandGroup(use, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(commands...)
	return cmd
}
