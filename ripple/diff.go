// Package ripple works out what changed between two snapshots of a project,
// and whom that reaches. It never reads a file, and never calls a use broken
// unless it is sure.
package ripple

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/source"
)

// Kind says how a symbol changed.
type Kind string

// The kinds of change.
const (
	Added     Kind = "added"
	Removed   Kind = "removed"
	Renamed   Kind = "renamed"
	Signature Kind = "signature"
	Body      Kind = "body"
	Assumed   Kind = "assumed" // named by the user, who asks what changing it would reach
)

// change is one symbol that differs.
type change struct {
	kind     Kind
	old, new []resolve.Decl // overloads and twins, either of which may be empty
	movedTo  resolve.Decl   // where a removed symbol is now declared, under the same name
	inner    bool           // it came or went together with its owner

	usesOnce sync.Once
	uses     []use
}

// decl returns the declaration that stands for the change: today's, if there is one.
func (c *change) decl() resolve.Decl {
	if len(c.new) > 0 {
		return c.new[0]
	}
	return c.old[0]
}

func (c *change) gone() bool { return c.kind == Removed || c.kind == Renamed }

// Baseline is a snapshot that later ones are compared with.
type Baseline struct {
	Snapshot *analysis.Snapshot

	mu      sync.Mutex
	formers map[*resolve.Links][]resolve.Decl // what each missing reference found here, from the last comparison
	edits   atomic.Pointer[fileEdits]         // likewise, since a branch may differ in thousands of files and a keystroke in one

	// What the baseline's types owed to its interfaces, which takes long to work out and never changes.
	dutiesByContract, dutiesByMember sync.Map // resolve.Decl → []duty
}

// fileEdits has, for two versions of a file, the declarations in each from the first that differs to the last.
type fileEdits map[[2]*resolve.Unit][2][]resolve.Decl

// Diff is the difference between a baseline and a later snapshot.
type Diff struct {
	baseline      *Baseline
	before, after *analysis.Snapshot
	changes       []*change // by file and position
	bySymbol      map[resolve.Symbol]*change
	files         []string                       // whose code differs
	damaged       map[string][]facts.SyntaxError // new syntax errors, by file
	lost          []lostUse
	lostBy        map[resolve.Symbol][]resolve.Use

	routesOnce sync.Once
	routes     []*routeChange

	oldUses sync.Map // path → map[uint64]bool, the references that the file used to make
}

// Compare finds what differs in a later snapshot.
func (b *Baseline) Compare(ctx context.Context, after *analysis.Snapshot) (*Diff, error) {
	d := &Diff{baseline: b, before: b.Snapshot, after: after, bySymbol: map[resolve.Symbol]*change{}, damaged: map[string][]facts.SyntaxError{}}
	if d.before == after {
		return d, nil
	}
	if _, err := after.LinkAll(ctx); err != nil {
		return nil, err
	}
	d.compareFiles()
	d.classify()
	if slices.ContainsFunc(d.changes, func(c *change) bool { return c.kind != Body }) {
		if _, err := d.before.LinkAll(ctx); err != nil {
			return nil, err
		}
	}
	b.findLost(d)
	return d, nil
}

func (d *Diff) compareFiles() {
	old, current := d.before.Units(), d.after.Units()
	edits := fileEdits{}
	defer d.baseline.edits.Store(&edits)
	for len(old) > 0 || len(current) > 0 {
		var before, after *resolve.Unit
		switch {
		case len(old) > 0 && len(current) > 0 && old[0] == current[0]:
			old, current = old[1:], current[1:]
			continue
		case len(current) == 0 || len(old) > 0 && old[0].Path < current[0].Path:
			before, old = old[0], old[1:]
		case len(old) == 0 || old[0].Path != current[0].Path:
			after, current = current[0], current[1:]
		default:
			before, after, old, current = old[0], current[0], old[1:], current[1:]
		}
		d.compareFile(before, after, edits)
	}
}

func (d *Diff) compareFile(before, after *resolve.Unit, edits fileEdits) {
	path := cmp.Or(before, after).Path
	if before != nil && after != nil && before.Facts == after.Facts || d.before.IsSkipped(path) || d.after.IsSkipped(path) {
		return
	}
	if before == nil || after == nil {
		d.files = append(d.files, path)
	}
	var known []facts.SyntaxError
	if before != nil {
		known = before.Errors
	}
	if after != nil {
		if fresh := facts.NewErrors(after.Errors, known); len(fresh) > 0 {
			d.damaged[path], d.files = fresh, append(d.files, path)
		}
	}
	edit := d.baseline.editOf(before, after)
	edits[[2]*resolve.Unit{before, after}] = edit
	for _, decl := range edit[0] {
		c := d.changeOf(decl.Symbol())
		c.old = append(c.old, decl)
	}
	for _, decl := range edit[1] {
		c := d.changeOf(decl.Symbol())
		c.new = append(c.new, decl)
	}
}

func (b *Baseline) editOf(before, after *resolve.Unit) [2][]resolve.Decl {
	if last := b.edits.Load(); last != nil {
		if edit, known := (*last)[[2]*resolve.Unit{before, after}]; known {
			return edit
		}
	}
	old, current := withoutCommonEnds(tracked(before), tracked(after))
	return [2][]resolve.Decl{slices.Clone(old), slices.Clone(current)} // without the rest behind them
}

func tracked(u *resolve.Unit) []resolve.Decl {
	if u == nil {
		return nil
	}
	decls := make([]resolve.Decl, 0, len(u.Decls))
	for id := range u.Decls {
		if d := &u.Decls[id]; !d.Has(facts.Local) && d.Kind != facts.Alias && d.Kind != facts.Object && (id > 0 || d.Body != 0) {
			decls = append(decls, resolve.Decl{Unit: u, ID: facts.DeclID(id)})
		}
	}
	return decls
}

// withoutCommonEnds drops the declarations before and after an edit, which in a large file are nearly all.
func withoutCommonEnds(old, current []resolve.Decl) (_, _ []resolve.Decl) {
	same := func(a, b resolve.Decl) bool {
		return a.Symbol() == b.Symbol() && a.Facts().Signature == b.Facts().Signature && a.Facts().Body == b.Facts().Body
	}
	for len(old) > 0 && len(current) > 0 && same(old[0], current[0]) {
		old, current = old[1:], current[1:]
	}
	for len(old) > 0 && len(current) > 0 && same(old[len(old)-1], current[len(current)-1]) {
		old, current = old[:len(old)-1], current[:len(current)-1]
	}
	return old, current
}

func (d *Diff) changeOf(symbol resolve.Symbol) *change {
	if d.bySymbol[symbol] == nil {
		d.bySymbol[symbol] = &change{}
	}
	return d.bySymbol[symbol]
}

// isDamaged reports whether a new syntax error lies in a declaration, so that what it says is not to be trusted.
func (d *Diff) isDamaged(decl resolve.Decl) bool {
	span := decl.Facts().Span
	return slices.ContainsFunc(d.damaged[decl.Unit.Path], func(e facts.SyntaxError) bool {
		return e.Span == source.Span{} || e.Span.Start <= span.End && span.Start <= e.Span.End
	})
}

// Files lists the files whose code differs, not counting comments and layout.
func (d *Diff) Files() []string {
	files := slices.Clone(d.files)
	for _, c := range d.changes {
		files = append(files, c.decl().Unit.Path)
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// Skipped lists the files that the comparison could not cover in full.
func (d *Diff) Skipped() []analysis.Skip {
	skips := d.after.Skipped()
	for path, errors := range d.damaged {
		line := d.after.Unit(path).Line(errors[0].Span.Start) + 1
		skips = append(skips, analysis.Skip{File: path, Reason: fmt.Sprintf("syntax error at line %d; changes around it and removals are not followed", line)})
	}
	for _, skip := range d.before.Skipped() {
		if !d.after.IsSkipped(skip.File) && d.after.Unit(skip.File) != nil {
			skips = append(skips, analysis.Skip{File: skip.File, Reason: "its earlier version is " + skip.Reason})
		}
	}
	slices.SortFunc(skips, func(a, b analysis.Skip) int { return cmp.Compare(a.File, b.File) })
	return skips
}
