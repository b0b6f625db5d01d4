package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/agents/memory/words"
	"lintel/agents/recall"
	"lintel/agents/skills"
	"lintel/designdocs"
	"lintel/designdocs/page"
	"lintel/internal/inrun"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/internal/source"
)

func (a *app) skillCommand() *cobra.Command {
	return commandGroup("skill", "List, read and keep the procedures that agents can load",
		a.listingSkills(&cobra.Command{Use: "list", Short: "List the project's skills", Args: cobra.NoArgs}), a.skillViewCommand(),
		a.listingSkills(&cobra.Command{Use: "match TASK", Short: "List the skills that fit a task, the best first", Args: cobra.MinimumNArgs(1)}),
		a.skillAddCommand(), a.skillDeleteCommand())
}

func (a *app) withSkills(cmd *cobra.Command, use func(*project.View, skills.Index) error) error {
	return a.withView(cmd, project.Options{}, func(view *project.View) error {
		index, err := recall.Skills(view)
		if err != nil {
			return err
		}
		for _, problem := range index.Problems {
			cmd.PrintErrln("Left out:", plain.Line(problem))
		}
		return use(view, index)
	})
}

// listingSkills makes cmd list the skills that fit its arguments, or all.
func (a *app) listingSkills(cmd *cobra.Command) *cobra.Command {
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, task []string) error {
		return a.withSkills(cmd, func(_ *project.View, index skills.Index) error {
			none := "This project has no skills; `lintel skill add` writes one."
			if len(task) > 0 {
				none = "No skill fits."
				index.Skills = slices.DeleteFunc(index.Match(strings.Join(task, " ")), func(s skills.Skill) bool { return s.Score == 0 })
			}
			if output.chosen == "json" {
				return printJSON(cmd, index)
			}
			if len(index.Skills) == 0 {
				cmd.PrintErrln(none)
			}
			for _, s := range index.Skills {
				printer{cmd.OutOrStdout()}.line("%s  %s\n  %s", paint(s.Name, color.Bold), paint(s.Folder, color.Faint), words.Cut(s.Description, 200))
			}
			return nil
		})
	}
	return cmd
}

func (a *app) skillViewCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "view NAME [FILE]", Short: "Print a skill's instructions, or one of its files", Args: cobra.RangeArgs(1, 2)}
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.withSkills(cmd, func(view *project.View, _ skills.Index) error {
			detail, err := recall.OpenSkill(view, args[0], strings.Join(args[1:], ""))
			if err != nil {
				return err
			} else if output.chosen == "json" {
				return printJSON(cmd, detail)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), detail.Shown())
			return err
		})
	}
	return cmd
}

func (a *app) skillAddCommand() *cobra.Command {
	var description, file string
	var steps []string
	cmd := &cobra.Command{
		Use:     "add NAME",
		Short:   "Write a new skill in " + skills.Folders[0],
		Example: "  lintel skill add add-a-rate --description \"Add a tax rate. Use for a new region.\" --step \"Edit tax/rates.go\" --step \"Run make test\"",
		Args:    cobra.ExactArgs(1),
	}
	cmd.Flags().StringVar(&description, "description", "", "`TEXT` on what it does and when to use it")
	cmd.Flags().StringArrayVar(&steps, "step", nil, "`TEXT` of one step; may be repeated")
	cmd.Flags().StringVar(&file, "from", "", "take the instructions from the Markdown `FILE`, or - for standard input")
	cmd.MarkFlagsOneRequired("step", "from")
	cmd.MarkFlagsMutuallyExclusive("step", "from")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if inrun.Active() {
			return errInRun
		}
		return a.withSkills(cmd, func(view *project.View, index skills.Index) error {
			instructions, err := a.instructions(cmd, view, file, steps)
			if err != nil {
				return err
			}
			write, err := skills.New(args[0], description, instructions)
			if err != nil {
				return err
			}
			_, absent := project.Read(view, func(files fs.FS) (fs.FileInfo, error) { return fs.Stat(files, write.File) })
			if absent == nil || len(index.Copies(args[0])) > 0 {
				return fmt.Errorf("there is a skill named %s already; edit it, or delete it first", args[0])
			}
			if err := designdocs.Save(view.Repo.Root, write); err != nil {
				return err
			} else if output.chosen == "json" {
				return printJSON(cmd, map[string]any{"name": args[0], "file": write.File})
			}
			printer{cmd.OutOrStdout()}.line("Wrote %s", write.File)
			return nil
		})
	}
	return cmd
}

func (a *app) instructions(cmd *cobra.Command, view *project.View, file string, steps []string) (string, error) {
	var text []byte
	var err error
	switch file {
	case "":
		return skills.Numbered(steps), nil
	case "-":
		if text, err = io.ReadAll(io.LimitReader(cmd.InOrStdin(), page.MaxSize+1)); len(text) > page.MaxSize {
			err = errors.New("the instructions are larger than 1 MB")
		}
	default:
		root, name, unopened := a.openNamed(view, file)
		if unopened != nil {
			return "", unopened
		}
		defer func() { _ = root.Close() }()
		text, err = page.Read(root.FS(), name)
	}
	return strings.ReplaceAll(string(source.TrimBOM(text)), "\r\n", "\n"), err
}

func (a *app) skillDeleteCommand() *cobra.Command {
	var yes bool
	cmd := &cobra.Command{Use: "delete NAME", Short: "Delete a skill's folder, and any copy for other agents", Args: cobra.ExactArgs(1)}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "do not ask")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.withSkills(cmd, func(view *project.View, index skills.Index) error {
			if _, err := index.Find(args[0]); err != nil {
				return err
			}
			var folders []string
			for _, s := range index.Copies(args[0]) {
				folders = append(folders, s.Folder)
			}
			if err := confirm(cmd, "Delete "+plain.Line(strings.Join(folders, " and "))+", with every file there?", yes); err != nil {
				return err
			}
			for _, s := range index.Copies(args[0]) {
				if err := skills.Delete(view.Repo.Root, s); err != nil {
					return err
				}
			}
			if output.chosen == "json" {
				return printJSON(cmd, map[string]any{"deleted": folders})
			}
			printer{cmd.OutOrStdout()}.line("Deleted %s", strings.Join(folders, " and "))
			return nil
		})
	}
	return cmd
}
