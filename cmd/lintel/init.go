package main

import (
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"lintel/designdocs"
	"lintel/designdocs/scaffold"
	"lintel/internal/project"
)

func (a *app) initCommand() *cobra.Command {
	var (
		options scaffold.Options
		dryRun  bool
	)
	cmd := &cobra.Command{Use: "init", Short: "Write the few files that a project needs, overwriting nothing", Args: cobra.NoArgs}
	cmd.Flags().BoolVar(&options.CI, "ci", false, "also write a GitHub workflow that checks pull requests")
	cmd.Flags().BoolVar(&options.Update, "update", false, "replace Lintel's block in AGENTS.md with this version's")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "say what would be written, and write nothing")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			options.Now = time.Now()
			steps, err := view.Scaffold(options)
			if err != nil {
				return err
			}
			var writes []designdocs.Write
			for _, step := range steps {
				if step.Action != scaffold.Keep && !dryRun {
					writes = append(writes, designdocs.Write{File: behindLink(view.Repo.Root, step.File), Text: step.Text})
				}
			}
			if err := designdocs.Save(view.Repo.Root, writes...); err != nil {
				return err
			}
			if output.chosen == "json" {
				return printJSON(cmd, map[string]any{"files": steps, "dry_run": dryRun})
			}
			printSteps(printer{cmd.OutOrStdout()}, steps, dryRun)
			if len(view.Designs.Designs()) == 0 && len(view.Graph.Units()) > 0 {
				cmd.PrintErrln("`lintel adopt` writes designs of the code that is already here.")
			}
			return nil
		})
	}
	return cmd
}

// behindLink names the file that a link leads to, as AGENTS.md often does, so that the link itself stays.
func behindLink(root, file string) string {
	if target, err := filepath.EvalSymlinks(filepath.Join(root, file)); err == nil {
		if relative, err := filepath.Rel(root, target); err == nil {
			return filepath.ToSlash(relative)
		}
	}
	return file
}

func printSteps(p printer, steps []scaffold.Step, dryRun bool) {
	for _, step := range steps {
		if step.Note != "" {
			step.Note = "(" + step.Note + ")"
		}
		p.line("%-6s  %s %s", string(step.Action), step.File, step.Note)
	}
	if dryRun {
		p.line("Nothing was written.")
	}
}
