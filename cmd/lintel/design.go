package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/designdocs"
	"lintel/designdocs/design"
	"lintel/internal/config"
	"lintel/internal/confined"
	"lintel/internal/git"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func (a *app) designCommand() *cobra.Command {
	return commandGroup("design", "Start, list, approve and update the designs of modules",
		a.designNewCommand(), a.designListCommand(), a.designApproveCommand(), a.designUpdateCommand())
}

// openDesigns reads the designs without indexing the code.
func (a *app) openDesigns(cmd *cobra.Command) (*git.Repo, *designdocs.Set, error) {
	repo, err := git.Open(cmd.Context(), a.dir)
	if err != nil {
		return nil, nil, err
	}
	settings, err := config.LoadSound(repo.Root) // broken ones may name another designs folder than the one that would be used
	if err != nil {
		return nil, nil, err
	}
	return repo, designdocs.Load(confined.FS(repo.Root), settings.Merged()), nil
}

func (a *app) designNewCommand() *cobra.Command {
	var paths []string
	cmd := &cobra.Command{
		Use:     "new [MODULE]",
		Short:   "Write a design template, with the module's paths and dependencies filled in",
		Example: "  lintel design new billing/tax --path src/billing/tax\n  lintel design new --kind architecture",
		Args:    cobra.MaximumNArgs(1),
	}
	cmd.Flags().StringArrayVar(&paths, "path", nil, "a `DIR` or file that the design covers, from the project's root; may be repeated")
	kind := cmd.Flags().String("kind", string(design.Module), "what it describes: module, architecture, data or api")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		id := designdocs.WideID(design.Kind(*kind))
		switch isModule := *kind == string(design.Module); {
		case id == "" && !isModule:
			return fmt.Errorf("there is no kind %q; choose module, architecture, data or api", *kind)
		case len(args) > 0:
			id = args[0]
		case isModule:
			return errors.New("name the module, as in `lintel design new billing/tax`")
		}
		return a.newDesign(cmd, design.Kind(*kind), id, paths)
	}
	return cmd
}

func (a *app) newDesign(cmd *cobra.Command, kind design.Kind, id string, paths []string) error {
	repo, designs, err := a.openDesigns(cmd)
	if err != nil {
		return err
	}
	var template designdocs.Write
	if kind == design.Module {
		err = a.withView(cmd, project.Options{}, func(view *project.View) (err error) {
			template, err = designs.New(id, paths, view.Graph)
			return err
		})
	} else {
		template, err = designs.NewWide(kind, id, paths)
	}
	if err == nil {
		err = designdocs.Save(repo.Root, template)
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), template.File)
	cmd.PrintErrf("Replace each TODO in it, then run `lintel design approve %s`.\n", id)
	return err
}

func (a *app) designListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the designs and their states", Args: cobra.NoArgs}
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		_, designs, err := a.openDesigns(cmd)
		if err != nil {
			return err
		}
		if format.chosen == "json" {
			return printDesignsJSON(cmd, designs.Designs())
		}
		return printDesigns(cmd, designs.Designs())
	}
	return cmd
}

func printDesignsJSON(cmd *cobra.Command, designs []*designdocs.Design) error {
	type listed struct {
		Module    string   `json:"module"`
		Kind      string   `json:"kind"`
		File      string   `json:"file"`
		State     string   `json:"state"`
		Reason    string   `json:"reason,omitempty"`
		Revision  int      `json:"revision"`
		Paths     []string `json:"paths"`
		DependsOn []string `json:"depends_on"`
		Generated bool     `json:"generated"`
	}
	list := make([]listed, len(designs))
	for i, d := range designs {
		list[i] = listed{d.Module, string(d.Kind), d.File, d.State.String(), d.Obstacle(), d.Revision, append([]string{}, d.Paths...), append([]string{}, d.DependsOn...), d.Generated}
	}
	return printJSON(cmd, map[string]any{"designs": list})
}

func printDesigns(cmd *cobra.Command, designs []*designdocs.Design) error {
	if len(designs) == 0 {
		cmd.PrintErrln("There are no designs yet; `lintel adopt` writes them from the code, and `lintel design new MODULE` starts one.")
		return nil
	}
	rows, obstacles := "MODULE\tSTATE\tREVISION\tDESIGN\tPATHS\n", ""
	for _, d := range designs {
		rows += fmt.Sprintf("%s\t%s\t%d\t%s\t%s\n", d.Module, d.State, d.Revision, plain.Line(d.File), strings.Join(d.Paths, ", "))
		if d.State != designdocs.Approved {
			obstacles += color.YellowString("%s", plain.Line(d.Obstacle())) + "\n"
		}
	}
	if obstacles != "" {
		rows += "\n" + obstacles
	}
	table := newTable(cmd.OutOrStdout())
	_, err := fmt.Fprint(table, rows)
	return errors.Join(err, table.Flush())
}
