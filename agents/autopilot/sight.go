package autopilot

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"lintel/agents"
	"lintel/analysis"
	"lintel/designdocs/plan"
	"lintel/internal/confined"
	"lintel/internal/project"
	"lintel/internal/yamlfile"
	"lintel/ripple"
)

// sight shows the code at any commit, by laying it over one view of the checkout.
type sight struct {
	project   *project.Project
	view      *project.View
	seen      string // the tree that view shows
	approvals string // their fingerprint, from no later than the view
	at        func(ctx context.Context, commit string) (*project.View, error)

	code       string // the commit for which the rest is known
	codeView   *project.View
	footprints map[string]map[string]bool // by a task's files
}

func newSight(ctx context.Context, h *home, p *project.Project) (*sight, error) {
	s := &sight{project: p, approvals: fingerprint(confined.FS(h.repo.Root), approvalsFolder)}
	// The view and the tree must agree, whatever the user saves meanwhile.
	for range 5 {
		before, err := h.store.Seen(ctx, nil)
		if err != nil || before == s.seen {
			return s, err
		}
		if s.view, err = p.Current(ctx, ""); err != nil {
			return nil, err
		}
		s.seen, s.at = before, agents.Viewer(s.view, h.objects, before)
	}
	return s, nil
}

// branch shows the code on the branch.
func (s *sight) branch(ctx context.Context, p *position) (_ *project.View, err error) {
	if s.code != p.Code || s.codeView == nil {
		s.code, s.footprints = p.Code, map[string]map[string]bool{}
		s.codeView, err = s.at(ctx, p.Code)
	}
	return s.codeView, err
}

// filesOf lists the files and folders that a task names, and the files that its work has changed.
func (s *state) filesOf(task *plan.Task) (files []string) {
	r := s.peek(task.ID)
	for _, written := range slices.Concat(task.Files, r.Files, r.Work.Files) {
		if file, err := yamlfile.CleanPath(written); err == nil {
			files = append(files, file)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// overlap reports whether two tasks' ripples share a file. A task that names no file may reach anything.
func (s *sight) overlap(ctx context.Context, p *position, a, b *plan.Task) (bool, error) {
	filesA, filesB := p.filesOf(a), p.filesOf(b)
	if len(filesA) == 0 || len(filesB) == 0 {
		return true, nil
	}
	reachA, err := s.footprint(ctx, p, filesA)
	if err != nil {
		return true, err
	}
	reachB, err := s.footprint(ctx, p, filesB)
	return anyWithin(reachA, reachB) || anyWithin(reachB, reachA), err
}

// footprint returns the files, and all that changing them would reach.
func (s *sight) footprint(ctx context.Context, p *position, files []string) (map[string]bool, error) {
	view, err := s.branch(ctx, p)
	key := strings.Join(files, "\x00")
	if err != nil || s.footprints[key] != nil {
		return s.footprints[key], err
	}
	report, err := rippleOf(ctx, view, setOf(files))
	if err != nil {
		return nil, err
	}
	s.footprints[key] = setOf(files, report.Direct, report.Indirect)
	return s.footprints[key], nil
}

// rippleOf reports what changing the code in some files and folders would reach. They need not exist.
func rippleOf(ctx context.Context, view *project.View, named map[string]bool) (*ripple.Report, error) {
	existing := slices.DeleteFunc(view.Graph.Sources(), func(file string) bool { return !within(file, named) })
	if len(existing) == 0 {
		return &ripple.Report{}, nil
	}
	return view.Ripple(ctx, existing...)
}

func setOf(lists ...[]string) map[string]bool {
	set := map[string]bool{}
	for _, item := range slices.Concat(lists...) {
		set[item] = true
	}
	return set
}

// within reports whether a set has a file, or a folder around it.
func within(file string, set map[string]bool) bool {
	for ; !set[file]; file = path.Dir(file) {
		if file == "." || file == "/" {
			return false
		}
	}
	return true
}

func anyWithin(files, set map[string]bool) bool {
	for file := range files {
		if within(file, set) {
			return true
		}
	}
	return false
}

// gate holds a task back if its files need a design that a person has not approved.
func (c *change) gate(ctx context.Context, s *sight, task *plan.Task) (held bool, err error) {
	view, err := s.branch(ctx, c.position)
	if err != nil {
		return false, err
	}
	var faults []string
	for _, file := range c.filesOf(task) {
		if language, _ := analysis.DialectOf(file); language == nil && path.Ext(file) != "" {
			continue
		}
		obstacles, err := view.Obstacles(ctx, file)
		if err != nil {
			return false, err
		}
		for _, f := range obstacles {
			if fault := fmt.Sprintf("%s: %s (%s)", f.At.File, f.Message, f.Code); !slices.Contains(faults, fault) {
				faults = append(faults, fault)
			}
		}
	}
	if len(faults) > 0 {
		c.awaitDesign(task.ID, faults)
	}
	return len(faults) > 0, nil
}
