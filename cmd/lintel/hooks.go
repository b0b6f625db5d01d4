package main

import (
	"context"
	"os"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/agents/setup"
	"lintel/internal/git"
	"lintel/internal/project/hooks"
)

func (a *app) hooksCommand() *cobra.Command {
	cmd := commandGroup("hooks", "Check each commit before git makes it")
	var options hooks.InstallOptions
	install := a.hookFileCommand("install", "Add Lintel to the pre-commit hook, beside whatever is there", func(ctx context.Context, repo *git.Repo) (hooks.Status, error) {
		options.Program, _ = os.Executable() // without it the hook relies on PATH
		return hooks.Install(ctx, repo, options)
	})
	limitFlags(install, &options.Limits)
	install.Flags().BoolVar(&options.Shared, "shared", false, "install even if core.hooksPath makes all your repositories run the hook")
	cmd.AddCommand(install,
		a.hookFileCommand("uninstall", "Take Lintel out of the pre-commit hook, and leave the rest", hooks.Uninstall),
		a.hookFileCommand("status", "Say whether the pre-commit hook runs Lintel", hooks.Inspect),
		a.hooksRunCommand(),
		&cobra.Command{
			Use:   "after-edit",
			Short: "Hand Claude Code the new findings; `lintel setup claude --hook` has it run after each edit",
			Args:  cobra.NoArgs,
			RunE: func(cmd *cobra.Command, _ []string) error {
				return setup.AfterEdit(cmd.Context(), a.dir, cmd.InOrStdin(), cmd.OutOrStdout())
			},
		})
	return cmd
}

func limitFlags(cmd *cobra.Command, limits *hooks.Limits) {
	cmd.Flags().IntVar(&limits.Files, "max-files", hooks.DefaultLimits.Files, "refuse a commit of more than `N` files on the default branch; 0 for no limit")
	cmd.Flags().IntVar(&limits.CodeFiles, "max-code-files", hooks.DefaultLimits.CodeFiles, "refuse a commit of more than `N` code files; 0 for no limit")
}

// hookFileCommand acts on the hook, and prints its state afterwards.
func (a *app) hookFileCommand(use, short string, act func(context.Context, *git.Repo) (hooks.Status, error)) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs}
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		repo, err := git.Open(cmd.Context(), a.dir)
		if err != nil {
			return err
		}
		status, err := act(cmd.Context(), repo)
		if err != nil {
			return err
		}
		if output.chosen == "json" {
			return printJSON(cmd, status)
		}
		printHookStatus(printer{cmd.OutOrStdout()}, status)
		return nil
	}
	return cmd
}

func printHookStatus(p printer, status hooks.Status) {
	switch {
	case status.Installed && status.Others:
		p.line("Lintel is installed in %s, before your own hook.", status.File)
	case status.Installed:
		p.line("Lintel is installed in %s.", status.File)
	case status.Others:
		p.line("Lintel is not installed. Your own hook is in %s.", status.File)
	default:
		p.line("Lintel is not installed, and there is no pre-commit hook.")
	}
	if status.Problem != "" {
		p.line("%s", paint("But "+status.Problem+".", color.FgYellow))
	}
}

func (a *app) hooksRunCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "run", Short: "Put what is staged through the hook's four gates; exit 1 if one refuses", Args: cobra.NoArgs}
	var limits hooks.Limits
	limitFlags(cmd, &limits)
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		verdict, err := hooks.Judge(cmd.Context(), a.dir, limits)
		if err != nil {
			return err
		}
		if output.chosen == "json" {
			err = printJSON(cmd, verdict)
		} else {
			printVerdict(printer{cmd.OutOrStdout()}, verdict)
		}
		if err == nil && len(verdict.Refusals) > 0 {
			return errFindings
		}
		return err
	}
	return cmd
}

func printVerdict(p printer, verdict *hooks.Verdict) {
	for _, f := range verdict.Findings {
		p.finding(f)
	}
	if len(verdict.Refusals) > 0 {
		p.line("%s", paint("Lintel stopped this commit:", color.FgRed, color.Bold))
	}
	for _, refusal := range verdict.Refusals {
		p.line("  %s: %s", refusal.Gate, refusal.Message)
	}
	p.skipped(verdict.Skipped)
}
