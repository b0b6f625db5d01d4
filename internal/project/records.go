package project

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/projectgraph"
	"lintel/designdocs/records"
	"lintel/internal/finding"
	"lintel/internal/git"
	"lintel/internal/yamlfile"
)

// fromFiles works something out from the project's files as they are now, unsaved buffers included.
func fromFiles[T any](v *View, work func(fs.FS) (T, error)) (result T, err error) {
	unopened := v.files.read(func(files fs.FS) { result, err = work(files) })
	return result, cmp.Or(unopened, err)
}

// Handoff reads the note that the last session left.
func (v *View) Handoff() (records.Handoff, error) {
	return fromFiles(v, func(files fs.FS) (records.Handoff, error) { return records.ReadHandoff(files, records.Folder) })
}

// DecisionLog reads every recorded decision.
func (v *View) DecisionLog() (*records.Log, error) {
	return fromFiles(v, func(files fs.FS) (*records.Log, error) { return records.ReadLog(files, records.Folder) })
}

// Decisions returns those that govern a module, newest first. There are none if the log cannot be read.
func (v *View) Decisions(module string) []records.Decision {
	log, err := v.DecisionLog()
	if err != nil {
		return nil
	}
	return v.Governing(log, module)
}

// Governing picks from a log the decisions that name a module, its parent, its code or a folder around it.
func (v *View) Governing(log *records.Log, module string) []records.Decision {
	paths := map[string]bool{}
	add := func(file string) {
		for end := len(file); end > 0; end = strings.LastIndexByte(file[:end], '/') {
			paths[file[:end]] = true
		}
	}
	for _, file := range v.Graph.Sources() {
		if v.Modules.Owner(file).ID == module {
			add(file)
		}
	}
	for file, owner := range v.Modules.Owners {
		if owner == module {
			add(file)
		}
	}
	return log.Governing(module, func(path string) bool { return paths[path] })
}

// AddDecisions returns the decisions as they will be recorded, and the files that record them.
func (v *View) AddDecisions(decisions ...records.Decision) (added []records.Decision, writes []designdocs.Write, err error) {
	writes, err = fromFiles(v, func(files fs.FS) ([]designdocs.Write, error) {
		log, err := records.ReadLog(files, records.Folder)
		if err != nil {
			return nil, err
		}
		known := len(log.Decisions)
		writes, err := log.Add(files, decisions...)
		added = log.Decisions[known:]
		return writes, err
	})
	return added, writes, err
}

// ModuleOrPath returns the one spelling of a module's id or a path, and refuses a name that is neither.
func (v *View) ModuleOrPath(written string) (string, error) {
	name, err := yamlfile.CleanPath(written)
	if err != nil {
		return "", err
	}
	var modules []string
	for _, module := range v.Modules.Owners {
		modules = append(modules, module)
	}
	for _, file := range v.Graph.Sources() {
		modules = append(modules, v.Modules.Owner(file).ID)
	}
	slices.Sort(modules)
	_, absent := fromFiles(v, func(files fs.FS) (fs.FileInfo, error) { return fs.Stat(files, name) })
	if absent == nil || slices.ContainsFunc(modules, func(id string) bool { return strings.HasPrefix(id+"/", name+"/") }) {
		return name, nil
	}
	if meant := yamlfile.Nearest(name, slices.Compact(modules)); meant != "" {
		return "", fmt.Errorf("%s is neither a module nor a path; did you mean %s?", written, meant)
	}
	return "", fmt.Errorf("%s is neither a module nor a path from the project's root", written)
}

func (v *View) moduleOfCode(file string) string {
	if v.Graph.Unit(file) == nil || v.Graph.Role(file) != analysis.Product {
		return ""
	}
	return v.Modules.Owner(file).ID
}

// ProposeDecisions lists, newest first, the chosen commits that read like decisions and are not yet recorded.
func (v *View) ProposeDecisions(ctx context.Context, since string, depth int) ([]records.Decision, error) {
	if v.Repo.Outside != "" {
		return nil, fmt.Errorf("there is no history to read: %s", v.Repo.Outside)
	}
	log, err := v.DecisionLog()
	if err != nil {
		return nil, err
	}
	commits, err := v.Repo.Log(ctx, git.LogOptions{Since: since, Limit: depth, Files: true})
	return log.Propose(commits, v.moduleOfCode), err
}

// DecisionFrom words a commit as a decision.
func (v *View) DecisionFrom(ctx context.Context, ref string) (records.Decision, error) {
	commits, err := v.Repo.Log(ctx, git.LogOptions{From: ref, Limit: 1, Files: true})
	if len(commits) == 0 {
		return records.Decision{}, cmp.Or(err, fmt.Errorf("%q names no commit in this repository", ref))
	}
	return records.FromCommit(commits[0], v.moduleOfCode), nil
}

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
