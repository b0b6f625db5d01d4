package ripple

import (
	"cmp"
	"context"
	"maps"
	"math"
	"path"
	"slices"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/parallel"
)

// Report is the whole impact of some changes. docs/commands.md describes its JSON.
type Report struct {
	Changes     []Change          `json:"changes"`
	Direct      []string          `json:"direct"`
	Indirect    []string          `json:"indirect"`
	SamePackage []string          `json:"same_package"`
	Paths       map[string][]Hop  `json:"paths"` // for each indirect file, from a changed symbol to its use there
	Modules     []analysis.Module `json:"modules"`
	Tests       []Test            `json:"tests"`
	Skipped     []analysis.Skip   `json:"skipped"`
	Farther     bool              `json:"-"` // the changes reach farther than ReportNearest followed them
}

// Change is one changed symbol.
type Change struct {
	Symbol  string `json:"symbol"`
	File    string `json:"file"`
	Line    int    `json:"line"`
	Kind    Kind   `json:"change"`
	OldName string `json:"old_name,omitempty"`
	Uses    []Use  `json:"uses"`
}

// Use is one use of a changed symbol.
type Use struct {
	File       string `json:"file"`
	Line       int    `json:"line"`
	Confidence string `json:"confidence"`
	In         string `json:"in,omitempty"`
	Through    string `json:"through,omitempty"`
}

// Hop is one symbol on the way to an indirect file. Each but the first stands at its use of the one before.
type Hop struct {
	Symbol string `json:"symbol"`
	File   string `json:"file"`
	Line   int    `json:"line"`
}

// Test is an affected test. With no name, it is the whole file.
type Test struct {
	File string `json:"file"`
	Name string `json:"name"`
	Line int    `json:"line"`
}

// Empty reports whether nothing changed.
func (r *Report) Empty() bool { return len(r.Changes) == 0 }

// Assume returns a diff in which the given declarations have changed.
func Assume(ctx context.Context, s *analysis.Snapshot, decls []resolve.Decl) (*Diff, error) {
	d := &Diff{before: s, after: s, bySymbol: map[resolve.Symbol]*change{}}
	for _, decl := range decls {
		if d.bySymbol[decl.Symbol()] == nil {
			d.bySymbol[decl.Symbol()] = &change{kind: Assumed, new: []resolve.Decl{decl}}
			d.changes = append(d.changes, d.bySymbol[decl.Symbol()])
		}
	}
	_, err := s.LinkAll(ctx)
	return d, err
}

// Symbols returns the declarations of a file that ripple follows.
func Symbols(u *resolve.Unit) []resolve.Decl { return tracked(u) }

// reporter gathers a report.
type reporter struct {
	*Diff
	Report
	changed, direct, reached, used map[string]bool // files
	tests                          map[resolve.Decl]bool
	trails                         map[*step]*trail
	stepsLeft                      int // how many more indirect uses may be followed
}

// Report follows the changes as far as they reach.
func (d *Diff) Report(ctx context.Context, modules analysis.Modules) (*Report, error) {
	return d.ReportNearest(ctx, modules, math.MaxInt)
}

// ReportNearest has every direct use, and follows at most that many indirect ones, the nearest first.
func (d *Diff) ReportNearest(ctx context.Context, modules analysis.Modules, steps int) (*Report, error) {
	r := &reporter{
		Diff: d, stepsLeft: steps, tests: map[resolve.Decl]bool{}, trails: map[*step]*trail{},
		changed: map[string]bool{}, direct: map[string]bool{}, reached: map[string]bool{}, used: map[string]bool{},
	}
	r.Report = Report{Changes: []Change{}, Paths: map[string][]Hop{}, Skipped: d.Skipped()}
	var queue []*step
	seen := map[resolve.Symbol]bool{}
	for _, c := range d.changes {
		queue = append(append(queue, r.addChange(c)...), d.handlersCarrying(c)...)
		seen[c.decl().Symbol()] = !c.gone()
	}
	for _, lost := range d.lost {
		if d.bySymbol[lost.former.Symbol()] == nil && lost.former.Unit.Path != lost.Unit.Path { // an export or a module is gone
			r.direct[lost.Unit.Path] = true
			queue = append(queue, &step{use: use{Use: lost.Use}, of: lost.former})
		}
	}
	queue = append(queue, r.addRouteChanges()...)
	r.walk(ctx, nil, queue, seen)
	r.followRelations(ctx, modules.Relations, seen)
	r.listFiles()
	r.listModules(modules)
	r.listTests()
	return &r.Report, ctx.Err()
}

// walk follows steps through the code, as far as the bound allows. Those that a way leads to are indirect from the first.
func (r *reporter) walk(ctx context.Context, way *trail, queue []*step, seen map[resolve.Symbol]bool) {
	spread(r.after, queue, seen, walker{isNews: r.isNews, visit: func(at *step) bool {
		if at.after != nil || way != nil {
			if r.stepsLeft--; r.stepsLeft < 0 {
				r.Farther = true
				return false
			}
		}
		r.visit(way, at)
		return ctx.Err() == nil
	}})
}

func (r *reporter) addChange(c *change) []*step {
	decl := c.decl()
	r.changed[decl.Unit.Path] = true
	entry := Change{Symbol: r.nameOf(decl), File: decl.Unit.Path, Line: r.lineOf(decl), Kind: c.kind, Uses: []Use{}}
	if c.kind == Renamed {
		entry.OldName = r.nameOf(c.old[0])
	}
	if c.kind != Removed && c.kind != Assumed {
		r.noteTest(decl)
	}
	var steps []*step
	for _, at := range r.usesOf(c) {
		entry.Uses = append(entry.Uses, reportUse(r.after, at))
		steps = append(steps, &step{use: at, of: decl})
		if at.Unit.Path != decl.Unit.Path {
			r.direct[at.Unit.Path] = true
		}
	}
	if len(entry.Uses) > 0 || !c.inner && (decl.ID != 0 || c.kind == Body) {
		r.Changes = append(r.Changes, entry)
	}
	return steps
}

func reportUse(s *analysis.Snapshot, at use) Use {
	u := Use{File: at.Unit.Path, Line: s.Locate(at.Unit, at.Span()).Start.Line + 1, Confidence: at.Confidence()}
	if from := at.From(); from.ID != 0 {
		u.In = s.QualifiedName(from)
	}
	if u.Through = at.route; at.through.Unit != nil {
		u.Through = throughWhat(s, at.through)
	}
	return u
}

func (d *Diff) isToday(decl resolve.Decl) bool { return d.after.Unit(decl.Unit.Path) == decl.Unit }

func (d *Diff) nameOf(decl resolve.Decl) string {
	if d.isToday(decl) {
		return d.after.QualifiedName(decl)
	}
	return d.before.QualifiedName(decl)
}

func (d *Diff) lineOf(decl resolve.Decl) int {
	if d.isToday(decl) {
		return d.placeOf(decl).Start.Line + 1
	}
	return decl.Unit.Line(decl.NameSpan().Start) + 1
}

func (r *reporter) isNews(at use) bool {
	return !r.used[at.Unit.Path] || isTest(at.From()) && !r.tests[at.From()]
}

func (r *reporter) visit(way *trail, at *step) {
	file := at.Unit.Path
	if at.Ref().Kind != facts.Imported {
		r.noteTest(at.From())
	}
	// A path that ends at an import says little, so the first real use replaces it.
	isImport := at.Ref().Kind == facts.Imported
	if r.reached[file] && (isImport || r.used[file]) {
		return
	}
	if r.reached[file], r.used[file] = true, !isImport; r.direct[file] || r.changed[file] {
		return
	}
	r.Paths[file] = r.trailTo(way, at).hops()
}

// trailTo returns the path from a changed symbol to a step. Most begin alike, so each hop is worked out once.
func (r *reporter) trailTo(way *trail, at *step) *trail {
	if r.trails[at] == nil {
		if at.after == nil {
			way = way.then(Hop{r.nameOf(at.of), at.of.Unit.Path, r.lineOf(at.of)})
		} else {
			way = r.trailTo(way, at.after)
		}
		r.trails[at] = way.then(Hop{r.nameOf(at.From()), at.Unit.Path, r.place(at.Use).Start.Line + 1})
	}
	return r.trails[at]
}

func isTest(decl resolve.Decl) bool {
	return decl.Facts().Has(facts.IsTest) && (decl.Unit.IsTest || decl.Unit.Lang.InlineTests) || decl.Unit.IsTest && decl.ID == 0
}

func (r *reporter) noteTest(decl resolve.Decl) {
	if isTest(decl) {
		r.tests[decl] = true
	}
}

func (r *reporter) listFiles() {
	r.Direct = slices.AppendSeq([]string{}, maps.Keys(r.direct))
	r.Indirect = slices.AppendSeq([]string{}, maps.Keys(r.Paths))
	slices.Sort(r.Direct)
	slices.Sort(r.Indirect)
	folders := map[string]bool{}
	for file := range r.changed {
		folders[path.Dir(file)] = true
	}
	r.SamePackage = []string{}
	for _, u := range r.after.Units() {
		if !r.changed[u.Path] && !r.reached[u.Path] && folders[path.Dir(u.Path)] {
			r.SamePackage = append(r.SamePackage, u.Path)
		}
	}
}

func (r *reporter) listModules(modules analysis.Modules) {
	byID := map[string]analysis.Module{}
	for file := range r.reached {
		if module := modules.Owner(file); rank(module) < rank(byID[module.ID]) {
			byID[module.ID] = module
		}
	}
	r.Modules = slices.AppendSeq([]analysis.Module{}, maps.Values(byID))
	slices.SortFunc(r.Modules, func(a, b analysis.Module) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.ID, b.ID)) })
}

// rank puts the modules that need the most care first.
func rank(m analysis.Module) int {
	return slices.Index([]analysis.Stability{analysis.Critical, analysis.Stable, analysis.Volatile, ""}, m.Stability)
}

func (r *reporter) listTests() {
	decls := slices.Collect(maps.Keys(r.tests))
	r.Tests = make([]Test, len(decls))
	parallel.Each(len(decls), func(i int) {
		if r.Tests[i] = (Test{File: decls[i].Unit.Path, Line: r.lineOf(decls[i])}); decls[i].ID != 0 {
			r.Tests[i].Name = r.after.QualifiedName(decls[i])
		}
	})
	slices.SortFunc(r.Tests, func(a, b Test) int {
		if a.File != b.File {
			return cmp.Compare(a.File, b.File)
		}
		return cmp.Or(a.Line-b.Line, cmp.Compare(a.Name, b.Name))
	})
}
