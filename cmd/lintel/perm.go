package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lintel/agents/guard"
	"lintel/agents/permissions"
	"lintel/agents/trust"
	"lintel/internal/config"
	"lintel/internal/git"
	"lintel/internal/inrun"
)

func (a *app) permCommand() *cobra.Command {
	return commandGroup("perm", "Show and set what agents may do without asking",
		a.permStatusCommand(), a.permRulesCommand(), a.permModeCommand())
}

// permissionStatus is all that the perm commands report.
type permissionStatus struct {
	Mode      string           `json:"mode"`
	ModeFrom  string           `json:"mode_from"`
	Rules     []permissionRule `json:"rules"`
	Sandbox   bool             `json:"sandbox"`
	NoSandbox string           `json:"no_sandbox,omitempty"`
	Pending   []trust.Item     `json:"pending"`
}

type permissionRule struct {
	List string `json:"list"`
	Rule string `json:"rule"`
	From string `json:"from"`
}

const builtIn = "built in"

func (a *app) permissionStatus(cmd *cobra.Command) (s permissionStatus, err error) {
	repo, err := git.Open(cmd.Context(), a.dir)
	if err != nil {
		return s, err
	}
	g, err := guard.Load(cmd.Context(), repo)
	if err != nil {
		return s, err
	}
	s = permissionStatus{Mode: g.Permissions.Mode, ModeFrom: builtIn, Sandbox: g.NoSandbox == nil}
	if !s.Sandbox {
		s.NoSandbox = g.NoSandbox.Error()
	}
	sources := append([]permissions.Source{{File: builtIn, Permissions: config.Permissions{Deny: permissions.Forbidden}}}, g.Sources...)
	for _, list := range permissions.Lists {
		for _, source := range sources {
			if source.Mode != "" {
				s.ModeFrom = source.File
			}
			for _, rule := range source.List(list) {
				s.Rules = append(s.Rules, permissionRule{list, rule, source.File})
			}
		}
	}
	pending, err := trust.Pending(repo.Root, g.Needs(nil))
	s.Pending = append([]trust.Item{}, pending...)
	return s, err
}

// permReport makes cmd save whatever change its arguments ask for, and then show the status.
func (a *app) permReport(cmd *cobra.Command, change func(args []string) *permissions.Change, show func(printer, permissionStatus)) *cobra.Command {
	format, inProject := formatFlag(cmd, "text", "json"), new(bool)
	if change != nil {
		cmd.Flags().BoolVar(inProject, "project", false, "change "+config.ProjectFile+", not your own settings")
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			if err := a.savePermissions(cmd, *change(args), *inProject); err != nil {
				return err
			}
		}
		status, err := a.permissionStatus(cmd)
		if err != nil {
			return err
		}
		if format.chosen == "json" {
			return printJSON(cmd, status)
		}
		if show(printer{cmd.OutOrStdout()}, status); len(status.Pending) > 0 {
			cmd.PrintErrf("No job starts until `lintel trust` has allowed:\n%s\n", trust.Describe(status.Pending))
		}
		return nil
	}
	return cmd
}

func (a *app) savePermissions(cmd *cobra.Command, change permissions.Change, inProject bool) error {
	if inrun.Active() {
		return errors.New("permissions cannot be changed from inside an agent run")
	}
	save := change.SaveForUser
	if inProject {
		repo, err := git.Open(cmd.Context(), a.dir)
		if err != nil {
			return err
		}
		save = func() (string, error) { return change.SaveInProject(repo.Root) }
	}
	file, err := save()
	if err == nil {
		cmd.PrintErrln("Saved in", file)
	}
	return err
}

func (a *app) permStatusCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "status", Short: "Show the mode, the number of rules, and whether there is a sandbox", Args: cobra.NoArgs}
	return a.permReport(cmd, nil, func(out printer, s permissionStatus) {
		count := map[string]int{}
		for _, rule := range s.Rules {
			count[rule.List]++
		}
		out.line("Mode:    %s (%s)", s.Mode, s.ModeFrom)
		out.line("Rules:   %d deny, %d ask, %d allow", count["deny"], count["ask"], count["allow"])
		if s.Sandbox {
			out.line("Sandbox: bubblewrap")
		} else {
			out.line("Sandbox: none; %s", s.NoSandbox)
		}
	})
}

func (a *app) permRulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "rules [allow|ask|deny|remove RULE]", Short: "List the rules, or add or remove one", Example: `  lintel perm rules allow "bash(go test *)"`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 || len(args) == 2 && (args[0] == "remove" || slices.Contains(permissions.Lists, args[0])) {
				return nil
			}
			return errors.New(`expected allow, ask, deny or remove, and one rule in quotes, such as "bash(go test *)"`)
		},
	}
	return a.permReport(cmd, func(args []string) *permissions.Change {
		return &permissions.Change{List: args[0], Rule: args[1], Remove: args[0] == "remove"}
	}, func(out printer, s permissionStatus) {
		for _, rule := range s.Rules {
			out.line("%-5s  %-28s  %s", rule.List, rule.Rule, rule.From)
		}
		reading, auto := permissions.Programs()
		out.line("\nWith no rule, inside the worktree: reading, writing, and %s.", strings.Join(reading, ", "))
		out.line("\nIn the mode auto, also: %s.", strings.Join(auto, ", "))
	})
}

func (a *app) permModeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: fmt.Sprintf("mode [%s]", strings.Join(permissions.Modes, "|")), Short: "Show or set the mode",
		Args: cobra.MaximumNArgs(1), ValidArgs: permissions.Modes,
	}
	var chosen string
	return a.permReport(cmd, func(args []string) *permissions.Change {
		chosen = strings.ToLower(args[0])
		return &permissions.Change{Mode: chosen}
	}, func(out printer, s permissionStatus) {
		if out.line("%s", s.Mode); chosen != "" && chosen != s.Mode {
			cmd.PrintErrf("In this project, %s sets another mode; pass --project to change it here.\n", s.ModeFrom)
		}
	})
}
