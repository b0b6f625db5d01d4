package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"lintel/designdocs"
	"lintel/internal/confined"
	"lintel/internal/git"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func (a *app) designApproveCommand() *cobra.Command {
	var yes bool
	cmd := &cobra.Command{
		Use:   "approve MODULE...",
		Short: "Show designs and record your approval of them",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, modules []string) error {
			return a.approveDesigns(cmd, slices.Compact(slices.Sorted(slices.Values(modules))), yes)
		},
	}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "approve without asking")
	return cmd
}

func (a *app) approveDesigns(cmd *cobra.Command, modules []string, yes bool) error {
	repo, designs, err := a.openDesigns(cmd)
	if err != nil {
		return err
	}
	var (
		who     = designdocs.Approver(cmd.Context(), repo)
		pending []*designdocs.Design
		writes  []designdocs.Write
		report  string
	)
	for _, module := range modules {
		needed, err := designs.Approve(module, who, time.Now())
		if err != nil {
			return err
		}
		if len(needed) == 0 {
			report += module + " is already approved.\n"
			continue
		}
		report += fmt.Sprintf("Approved %s as %s.\n", module, who)
		for _, write := range needed {
			report += "  wrote " + write.File + "\n"
		}
		pending, writes = append(pending, designs.Design(module)), append(writes, needed...)
	}
	if len(pending) > 0 {
		if err := reviewDesigns(cmd, repo, pending, yes); err != nil {
			return err
		}
	}
	err = project.TakeTurn(cmd.Context(), repo.Root, func() error {
		_, designs, err := a.openDesigns(cmd) // again, so that what reached the graph in the meantime is kept
		if err != nil {
			return err
		}
		graph, err := designs.Chronicle(time.Now(), modules...)
		if err != nil {
			return err
		}
		for _, write := range graph {
			report += "  wrote " + write.File + "\n"
		}
		return designdocs.Save(repo.Root, append(graph, writes...)...) // the approvals last: until then, approving again mends a crash
	})
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), report)
	return err
}

// reviewDesigns returns nil if the user agrees to the designs, and they are still as shown.
func reviewDesigns(cmd *cobra.Command, repo *git.Repo, designs []*designdocs.Design, yes bool) error {
	var modules []string
	for _, d := range designs {
		modules = append(modules, d.Module)
		cmd.PrintErrf("%s\n%s\n\n", color.New(color.Bold).Sprint(plain.Line(d.File)), showControls(string(d.Text)))
		if d.State == designdocs.Edited {
			cmd.PrintErrln("Since the last approval:")
			for _, edit := range d.Edits {
				cmd.PrintErrln("  " + plain.Line(edit.String()))
			}
			if diff := d.DiffSinceApproval(cmd.Context(), repo); diff != "" {
				cmd.PrintErrln("\n" + showControls(diff))
			}
			cmd.PrintErrln()
		}
	}
	if err := confirm(cmd, "Approve "+strings.Join(modules, ", ")+"?", yes); err != nil {
		return err
	}
	for _, d := range designs {
		if text, err := fs.ReadFile(confined.FS(repo.Root), d.File); err != nil || !bytes.Equal(text, d.Text) {
			return fmt.Errorf("%s changed while you were reading it, so nothing was approved; run this again", d.File)
		}
	}
	return nil
}
