package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/agents/memory"
	"lintel/agents/recall"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func (a *app) memoryAuditCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "audit", Short: "List the entries that conflict, repeat, are disputed, or name code that is gone", Args: cobra.NoArgs}
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withMemory(cmd, func(_ *project.View, m *recall.Memory) (err error) {
			problems := m.Audit()
			if output.chosen == "json" {
				err = printJSON(cmd, map[string]any{"problems": problems})
			} else {
				p := printer{cmd.OutOrStdout()}
				for _, problem := range problems {
					p.line("%s:%d: %s: %s", memory.File, problem.Line, paint(problem.Code, color.FgYellow), problem.Message)
					p.entry(problem.Entry, "")
				}
				p.line("Found %s.", plain.Count(len(problems), "problem"))
			}
			if err == nil && len(problems) > 0 {
				return errFindings
			}
			return err
		})
	}
	return cmd
}

func (a *app) memoryKeepCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "keep ID", Short: "Add a waiting proposal now, or restore a disputed or demoted entry", Args: cobra.ExactArgs(1)}
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			return changeMemory(cmd, view, func(m *recall.Memory) error {
				e, err := m.Keep(args[0])
				if err != nil {
					return err
				}
				return printEntries(cmd, output, e)
			})
		})
	}
	return cmd
}

func (a *app) memoryPruneCommand() *cobra.Command {
	var yes, dryRun bool
	cmd := &cobra.Command{Use: "prune [ID...]", Short: "Remove the named entries or proposals, or else those that are demoted, repeated or about code that is gone"}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "do not ask")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "list them, and remove nothing")
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		return a.withMemory(cmd, func(view *project.View, m *recall.Memory) error {
			entries, err := m.Prunable(ids)
			if err == nil {
				err = printEntries(cmd, output, entries...)
			}
			if err == nil && len(entries) == 0 {
				cmd.PrintErrln("There is nothing to prune.")
			}
			if err != nil || dryRun || len(entries) == 0 {
				return err
			}
			if err := confirm(cmd, "Remove what is listed?", yes); err != nil {
				return err
			}
			if err := changeMemory(cmd, view, func(m *recall.Memory) error { return m.Prune(entries) }); err != nil {
				return err
			}
			cmd.PrintErrf("Removed %d; `lintel memory history` keeps the text.\n", len(entries))
			return nil
		})
	}
	return cmd
}

func (a *app) memoryImportCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "import [FILE]", Short: "Add the entries of an ADDS index.mem, by default " + memory.ADDSFile, Args: cobra.MaximumNArgs(1)}
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			read, err := a.readADDS(view, args)
			if err != nil {
				return err
			}
			return changeMemory(cmd, view, func(m *recall.Memory) error {
				added, err := m.Import(read.Entries)
				if err != nil {
					return err
				}
				for _, left := range read.Left {
					cmd.PrintErrln("Left out:", plain.Line(left))
				}
				cmd.PrintErrf("Added %d of %d to %s\n", len(added), len(read.Entries), memory.File)
				return printEntries(cmd, output, added...)
			})
		})
	}
	return cmd
}

// readADDS reads the project's own index.mem, or one that the user names anywhere.
func (a *app) readADDS(view *project.View, args []string) (memory.Import, error) {
	if len(args) == 0 {
		read, err := project.Read(view, func(files fs.FS) (memory.Import, error) { return memory.ReadADDS(files, memory.ADDSFile) })
		if errors.Is(err, fs.ErrNotExist) {
			err = errors.New("this project has no " + memory.ADDSFile + "; name the file to import")
		}
		return read, err
	}
	files, name, err := a.openNamed(view, args[0])
	if err != nil {
		return memory.Import{}, err
	}
	defer func() { _ = files.Close() }()
	return memory.ReadADDS(files.FS(), name)
}

// openNamed opens the folder from which a file that the user names is read: the project's if it is in there, so that no link leads out.
func (a *app) openNamed(view *project.View, file string) (root *os.Root, name string, err error) {
	dir, _ := filepath.Abs(a.dir)
	if dir, _ = filepath.EvalSymlinks(dir); !filepath.IsAbs(file) {
		file = filepath.Join(dir, file)
	}
	folder := view.Repo.Root
	if name, err = filepath.Rel(folder, file); err != nil || !filepath.IsLocal(name) {
		folder, name = filepath.Split(file)
	}
	root, err = os.OpenRoot(folder)
	return root, filepath.ToSlash(name), err
}
