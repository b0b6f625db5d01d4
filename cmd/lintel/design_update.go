package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"

	"lintel/designdocs"
	"lintel/internal/confined"
	"lintel/internal/inrun"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func (a *app) designUpdateCommand() *cobra.Command {
	var yes bool
	cmd := &cobra.Command{
		Use:   "update [MODULE...]",
		Short: "Bring contracts and dependencies in line with the code, show the changes, and approve them",
	}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "change and approve without asking")
	cmd.RunE = func(cmd *cobra.Command, modules []string) error {
		if inrun.Active() {
			return errors.New("a design cannot be updated from inside an agent's run; a person updates it in the checkout")
		}
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			if i := slices.IndexFunc(modules, func(module string) bool { return view.Designs.Design(module) == nil }); i >= 0 {
				return fmt.Errorf("%s has no design; `lintel design list` shows those there are", plain.Line(modules[i]))
			}
			update, err := view.Update(cmd.Context(), modules...)
			if err != nil {
				return err
			}
			for _, refusal := range update.Refused {
				cmd.PrintErrln(plain.Line(refusal.Error()))
			}
			if len(update.Writes) == 0 {
				printer{cmd.OutOrStdout()}.line("No design was changed.")
			} else if view, err = saveUpdate(cmd, view, update, yes); err != nil {
				return err
			}
			return reportRemaining(cmd, view)
		})
	}
	return cmd
}

// saveUpdate approves only the designs that were approved until now, so that nothing passes that was not shown.
func saveUpdate(cmd *cobra.Command, before *project.View, update *project.Update, yes bool) (after *project.View, err error) {
	var approving []string
	for _, write := range update.Writes {
		d := before.Designs.DesignAt(write.File)
		cmd.PrintErrln(showControls(udiff.Unified(write.File, write.File, string(d.Text), string(write.Text))) + "\n")
		if d.State == designdocs.Approved {
			approving = append(approving, d.Module)
		}
	}
	question := "Make these changes?"
	if len(approving) > 0 {
		question = "Make these changes, and approve " + strings.Join(approving, ", ") + "?"
	}
	if err := confirm(cmd, question, yes); err != nil {
		return nil, err
	}
	for _, write := range update.Writes {
		if text, err := fs.ReadFile(confined.FS(before.Repo.Root), write.File); err != nil || !bytes.Equal(text, before.Designs.DesignAt(write.File).Text) {
			return nil, fmt.Errorf("%s changed while you were reading, so nothing was written; run this again", write.File)
		}
	}
	texts := map[string][]byte{}
	for _, write := range update.Writes {
		texts[write.File] = write.Text
	}
	designs, who, now := before.WithFiles(texts).Designs, designdocs.Approver(cmd.Context(), before.Repo), time.Now()
	graph, err := designs.Chronicle(now, approving...)
	if err != nil {
		return nil, err
	}
	writes := update.Writes
	for _, module := range approving {
		approval, err := designs.Approve(module, who, now)
		if err != nil {
			return nil, err
		}
		writes = append(writes, approval...)
	}
	writes = append(writes, graph...)
	if err := before.Save(cmd.Context(), writes...); err != nil {
		return nil, err
	}
	p := printer{cmd.OutOrStdout()}
	for _, fix := range update.Fixes {
		p.line("%s", fix.Title())
	}
	if len(approving) > 0 {
		p.line("Approved %s as %s.", strings.Join(approving, ", "), who)
	}
	for _, write := range writes {
		texts[write.File] = write.Text
	}
	return before.WithFiles(texts), nil
}

func reportRemaining(cmd *cobra.Command, view *project.View) error {
	findings, err := view.Findings(cmd.Context())
	if left := countFailing(findings); left > 0 {
		printer{cmd.OutOrStdout()}.line("Left for you: %s, which `lintel check` lists.", plain.Count(left, "problem"))
		return errFindings
	}
	return err
}
