package project

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/records"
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
	paths := sync.OnceValue(func() map[string]bool { return v.pathsOf(module) })
	return log.Governing(module, func(path string) bool { return paths()[path] })
}

// pathsOf returns a module's files, and every folder around them.
func (v *View) pathsOf(module string) map[string]bool {
	paths := map[string]bool{}
	add := func(file string) {
		for end := len(file); end > 0; end = strings.LastIndexByte(file[:end], '/') {
			paths[file[:end]] = true
		}
	}
	for _, u := range v.Graph.Units() {
		if v.Modules.Owner(u.Path).ID == module {
			add(u.Path)
		}
	}
	for file, owner := range v.Modules.Owners {
		if owner == module {
			add(file)
		}
	}
	return paths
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
	modules := v.moduleIDs()
	_, absent := fromFiles(v, func(files fs.FS) (fs.FileInfo, error) { return fs.Stat(files, name) })
	if absent == nil || slices.ContainsFunc(modules, func(id string) bool { return strings.HasPrefix(id+"/", name+"/") }) {
		return name, nil
	}
	if meant := yamlfile.Nearest(name, modules); meant != "" {
		return "", fmt.Errorf("%s is neither a module nor a path; did you mean %s?", written, meant)
	}
	return "", fmt.Errorf("%s is neither a module nor a path from the project's root", written)
}

// ModuleNamed returns the module that has an id, or else the one that owns a path.
func (v *View) ModuleNamed(written string) (string, error) {
	name, err := v.ModuleOrPath(written)
	if err != nil || slices.Contains(v.moduleIDs(), name) {
		return name, err
	}
	if info, err := fromFiles(v, func(files fs.FS) (fs.FileInfo, error) { return fs.Stat(files, name) }); err != nil {
		return name, nil // the parent of some modules
	} else if info.IsDir() {
		name += "/-" // any file in it
	}
	return v.Modules.Owner(name).ID, nil
}

func (v *View) moduleIDs() []string {
	ids := slices.Collect(maps.Values(v.Modules.Owners))
	for _, file := range v.Graph.Sources() {
		ids = append(ids, v.Modules.Owner(file).ID)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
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
	commits, err := v.Repo.Log(ctx, git.LogOptions{From: strings.TrimPrefix(ref, "COMMIT-"), Limit: 1, Files: true})
	if len(commits) == 0 {
		return records.Decision{}, cmp.Or(err, fmt.Errorf("%q names no commit in this repository", ref))
	}
	return records.FromCommit(commits[0], v.moduleOfCode), nil
}
