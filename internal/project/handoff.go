package project

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"lintel/designdocs"
	"lintel/designdocs/projectgraph"
	"lintel/designdocs/records"
	"lintel/internal/finding"
	"lintel/internal/git"
)

// EditHandoff returns the handoff with a note worked in, and says what the uncommitted work amounts to.
// It fills in the note's date, author, branch and uncommitted files.
func (v *View) EditHandoff(ctx context.Context, note records.Note) (designdocs.Write, records.Work, error) {
	checkout, err := v.Repo.CheckedOut(ctx)
	if err != nil {
		return designdocs.Write{}, records.Work{}, err
	}
	note.Now, note.Who, note.Branch = time.Now(), designdocs.Approver(ctx, v.Repo), checkout.Branch
	changes, err := v.uncommitted(ctx)
	if err != nil {
		return designdocs.Write{}, records.Work{}, err
	}
	if v.Repo.Outside == "" {
		note.Uncommitted = listChanges(changes)
	}
	work, err := v.work(ctx, changes)
	if err != nil {
		return designdocs.Write{}, work, err
	}
	write, err := fromFiles(v, func(files fs.FS) (designdocs.Write, error) { return records.EditHandoff(files, note) })
	return write, work, err
}

// uncommitted lists how the files on disk differ from HEAD, but for the handoff itself.
func (v *View) uncommitted(ctx context.Context) ([]git.Change, error) {
	if v.Repo.Outside != "" {
		return nil, nil
	}
	objects, err := v.Repo.Objects(ctx)
	if err != nil {
		return nil, err
	}
	now, err := objects.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	head, err := v.Repo.Commit(ctx, "HEAD")
	if head == "" && err == nil {
		var empty []byte
		empty, err = v.Repo.Do(ctx, git.Call{Args: []string{"hash-object", "-t", "tree", "--stdin"}, Stdin: []byte{}})
		head = strings.TrimSpace(string(empty))
	}
	if err != nil {
		return nil, err
	}
	changes, err := objects.Changes(ctx, head, now)
	return slices.DeleteFunc(changes, func(c git.Change) bool { return strings.EqualFold(c.Path, records.Folder+"/HANDOFF.md") }), err
}

const maxChangesListed = 20

func listChanges(changes []git.Change) (lines []string) {
	for _, change := range changes[:min(len(changes), maxChangesListed)] {
		verb := "changed"
		if change.From.Mode == git.ModeAbsent {
			verb = "added"
		} else if change.To.Mode == git.ModeAbsent {
			verb = "deleted"
		}
		lines = append(lines, fmt.Sprintf("%s `%s`", verb, change.Path))
	}
	switch {
	case len(changes) == 0:
		return []string{"Everything is committed."}
	case len(changes) > maxChangesListed:
		return append(lines, fmt.Sprintf("and %d more", len(changes)-maxChangesListed))
	}
	return lines
}

func (v *View) work(ctx context.Context, changes []git.Change) (work records.Work, err error) {
	for _, change := range changes {
		if change.From.Mode == git.ModeAbsent {
			work.NewFiles++
		}
		work.NewDecision = work.NewDecision || strings.HasPrefix(change.Path, records.Folder+"/"+records.LogPrefix)
		work.StructureChanged = work.StructureChanged || change.Path == projectgraph.File || v.Designs.DesignAt(change.Path) != nil
	}
	report, err := v.Ripple(ctx)
	if err != nil {
		return work, err
	}
	work.ModulesReached = len(report.Modules)
	findings, err := v.Findings(ctx)
	for _, f := range findings {
		if f.Code == finding.RippleBroken {
			work.BrokenUses++
		}
	}
	return work, err
}
