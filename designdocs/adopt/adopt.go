// Package adopt writes designs of code as it is built, so that the gate can be
// switched on in an old project. It never changes a design that is there
// already, approves one, or writes a file.
package adopt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/designdocs"
	"lintel/designdocs/layout"
	"lintel/designdocs/projectgraph"
	"lintel/internal/config"
	"lintel/internal/parallel"
	"lintel/internal/yamlfile"
)

// Project is what is adopted.
type Project struct {
	Files     fs.FS
	Code      *analysis.Snapshot
	Designs   *designdocs.Set
	Settings  config.Settings
	Structure map[string]*projectgraph.Entry // of the project graph, if there is one
}

// Module is a proposed design.
type Module struct {
	ID        string             `json:"module"`
	File      string             `json:"file"`
	Paths     []string           `json:"paths"`
	DependsOn []string           `json:"depends_on"`
	UsedBy    []string           `json:"used_by"`
	Names     int                `json:"names_used"` // by other modules
	Stability analysis.Stability `json:"stability"`
	// Source is the design in a .mdd workspace that it was converted from.
	Source string `json:"converted_from,omitempty"`
	// Planned marks a module of such a workspace that has neither a design nor code, and so is not to be approved.
	Planned bool `json:"planned,omitempty"`
	// Generated marks one whose code an agent has built from its design.
	Generated bool   `json:"generated,omitempty"`
	Text      []byte `json:"-"`
}

// draft is a module while its design is written.
type draft struct {
	Module
	files      []string
	dependsOn  map[string]bool
	usedBy     map[string]bool
	needed     map[resolve.Decl]int  // how often other modules use each
	testedFrom map[*resolve.Unit]int // how often each test file refers to it
	row        *row                  // in a .mdd manifest
}

type adoption struct {
	Project
	reliances []reliance
	drafts    []*draft
	byID      map[string]*draft
	owners    map[string]string // the id of the design, old or new, at each path
}

// Propose returns a design for each module that has none, and the folders in which new modules will need one.
func Propose(ctx context.Context, p Project) (modules []Module, containers []string, err error) {
	a := &adoption{Project: p, byID: map[string]*draft{}, owners: map[string]string{}}
	for _, d := range p.Designs.Designs() {
		for _, path := range d.Paths {
			a.owners[path] = d.Module
		}
	}
	if err := a.addWorkspace(); err != nil {
		return nil, nil, err
	}
	if err := a.gather(ctx); err != nil {
		return nil, nil, err
	}
	proposed := a.divide()
	for _, m := range proposed.Modules {
		a.add(layout.FreeID(m.ID, a.isTaken), m.Paths)
	}
	a.trace()
	slices.SortFunc(a.drafts, func(x, y *draft) int { return cmp.Compare(x.ID, y.ID) })
	modules, failures := make([]Module, len(a.drafts)), make([]error, len(a.drafts))
	err = parallel.For(ctx, len(a.drafts), func(_, i int) {
		d := a.drafts[i]
		d.DependsOn, d.UsedBy, d.Names = sorted(d.dependsOn), sorted(d.usedBy), len(d.needed)
		d.Text, failures[i] = a.write(d)
		modules[i] = d.Module
	})
	return modules, proposed.Containers, cmp.Or(err, errors.Join(failures...))
}

func sorted(set map[string]bool) []string {
	return append([]string{}, slices.Sorted(maps.Keys(set))...)
}

func (a *adoption) fileOf(id string) string { return fmt.Sprintf("%s/%s.md", a.Settings.Designs, id) }

func (a *adoption) isTaken(id string) bool {
	_, err := fs.Lstat(a.Files, a.fileOf(id))
	return err == nil || a.byID[id] != nil || a.Designs.Design(id) != nil
}

func (a *adoption) add(id string, paths []string) *draft {
	d := &draft{
		Module:    Module{ID: id, File: a.fileOf(id), Paths: paths},
		dependsOn: map[string]bool{}, usedBy: map[string]bool{}, needed: map[resolve.Decl]int{}, testedFrom: map[*resolve.Unit]int{},
	}
	a.drafts, a.byID[id] = append(a.drafts, d), d
	for _, path := range paths {
		a.owners[path] = id
	}
	return d
}

func (a *adoption) owner(file string) string {
	_, id := analysis.Nearest(a.owners, file)
	return id
}

func (a *adoption) write(d *draft) ([]byte, error) {
	if d.row != nil {
		return a.convert(d)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s# %s\n", d.frontMatter("handwritten", 1), d.ID)
	for _, title := range []string{"Responsibility", "Contract", "Acceptance"} {
		body, err := a.section(d, title)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&text, "\n## %s\n%s\n", title, body)
	}
	return []byte(text.String() + "\n## History\n- r1: as built.\n"), nil
}

// frontMatter keeps revision away from the lists, so that two branches which each change one of them merge.
func (d *draft) frontMatter(code string, revision int) string {
	return fmt.Sprintf("---\nmodule: %s\npaths: %s\ndepends_on: %s\ncode: %s\nrevision: %d\n---\n",
		yamlfile.Line(d.ID), yamlfile.Line(d.Paths), yamlfile.Line(d.DependsOn), code, revision)
}
