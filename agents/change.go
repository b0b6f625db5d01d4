package agents

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"lintel/agents/answers"
	"lintel/agents/runs"
	"lintel/designdocs"
	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func init() {
	Register("change", Workflow{Roles: []string{Architect, Analyst}, Admit: admitChange, Run: change})
}

// Change writes a change request, and has the designs that it affects revised. Once
// they are applied and approved, resuming the run regenerates the code that must follow.
func Change(ctx context.Context, view *project.View, request string, opts Options) (*runs.Run, error) {
	return Start(ctx, view, runs.Job{Workflow: "change", Subject: summarise(request), Request: request}, opts)
}

// KeepEdits is a [Change] that turns the edits made by hand to a generated module into acceptance criteria.
func KeepEdits(ctx context.Context, view *project.View, module string, opts Options) (*runs.Run, error) {
	all, objects, err := seenHoldings(ctx, view, []string{module})
	if err != nil {
		return nil, err
	}
	if len(all) == 0 || all[0].record == nil || len(all[0].byHand) == 0 {
		return nil, fmt.Errorf("%s has no generated code that was edited by hand", module)
	}
	subject := "Keep the edits made by hand to " + module
	request := subject + ". Add acceptance criteria to its design for the behaviour that these edits give it, so that generating it again keeps that.\n\n" +
		abridgePatch([]byte(all[0].handEdits(ctx, objects)))
	return Start(ctx, view, runs.Job{Workflow: "change", Subject: subject, Request: request}, opts)
}

func admitChange(ctx context.Context, view *project.View, job *runs.Job) (Terms, error) {
	switch {
	case strings.TrimSpace(job.Request) == "":
		return Terms{}, errors.New("say what is to change")
	case len(moduleDesigns(view)) == 0:
		return Terms{}, errors.New("a change revises designs, and this project has none; `lintel adopt` writes them from the code, and `lintel plan` from a requirement")
	}
	return admitReading(ctx, view, job)
}

// affected is one row of a change's impact report.
type affected struct {
	Module  string
	FoundBy []string // the graph, the analyst, or the agent of the module's parent
	Reasons []string
	Outcome string
	settled bool
}

// impactTable gathers the modules that a change reaches.
type impactTable map[string]*affected

func (t impactTable) add(module, finder, reason string) {
	if t[module] == nil {
		t[module] = &affected{Module: module}
	}
	row := t[module]
	row.FoundBy, row.Reasons = withOnce(row.FoundBy, finder), withOnce(row.Reasons, reason)
}

// next returns the unsettled module whose design is due: upstream ones first, but a parent before its sub-modules.
func (t impactTable) next(view *project.View) *affected {
	open := slices.DeleteFunc(inOrder(view, slices.Collect(maps.Keys(t))), func(module string) bool { return t[module].settled })
	for _, module := range open {
		if !slices.ContainsFunc(open, func(parent string) bool { return isWithin(module, parent) }) {
			return t[module]
		}
	}
	return nil
}

const byGraph, byAnalyst = "graph", "analyst"

func change(ctx context.Context, e *Engine) error {
	table, err := findAffected(ctx, e)
	if err != nil {
		return err
	}
	if err := e.noteOverlaps(ctx, slices.Sorted(maps.Keys(table))); err != nil {
		return err
	}
	view, revised := e.Base, []string(nil)
	for row := table.next(view); row != nil; row = table.next(view) {
		before := view
		if view, err = revise(ctx, e, view, table, row); err != nil {
			return err
		}
		if view != before {
			revised = append(revised, row.Module)
		}
	}
	if len(revised) == 0 {
		return errors.New("no design needs to change for this request; if it calls for a new module, use `lintel plan`")
	}
	if err := errors.Join(e.noteOverlaps(ctx, revised), writeRequest(ctx, e, table)); err != nil {
		return err
	}
	then := &runs.Job{Workflow: "generate", Modules: slices.Concat(revised, e.Job.Modules), Downstream: true}
	return e.Update(func(run *runs.Run) { run.Then = then })
}

type moduleReason struct {
	Module string `json:"module" jsonschema:"The module's id"`
	Reason string `json:"reason" jsonschema:"What must change in it"`
}

type analysed struct {
	Modules []moduleReason `json:"modules" jsonschema:"Those whose responsibility, contract or acceptance criteria must change"`
}

var (
	analysisTool = answers.For[analysed]("name_modules", "Name the modules that the request affects.")
	word         = lazy.Compile(`[\pL\d_]+(?:[-/.][\pL\d_]+)*`)
)

// findAffected joins what the graph finds from the names in the request with what an analyst finds from its meaning.
func findAffected(ctx context.Context, e *Engine) (impactTable, error) {
	table, words := impactTable{}, word.FindAllString(e.Job.Request, -1)
	for _, d := range moduleDesigns(e.Base) {
		names := []string{d.Module}
		for _, m := range contractMatches(e.Base, d.Module) {
			names = append(names, m.Entry.Name, d.Module+"."+m.Entry.Name)
		}
		if i := slices.IndexFunc(names, func(name string) bool { return slices.Contains(words, name) }); i >= 0 {
			table.add(d.Module, byGraph, "the request names "+names[i])
		}
	}
	prompt := render("analyse", map[string]any{"Request": e.Job.Request, "Designs": moduleDesigns(e.Base)})
	found, err := Consult(ctx, e, Inquiry{"find the affected modules", Analyst, prompt}, analysisTool, func(a analysed) (problems []string, _ error) {
		for _, m := range a.Modules {
			if !slices.Contains(moduleDesigns(e.Base), e.Base.Designs.Design(m.Module)) {
				problems = append(problems, fmt.Sprintf("no module with a design has the id %q", m.Module))
			}
		}
		return problems, nil
	})
	for _, m := range found.Modules {
		table.add(m.Module, byAnalyst, m.Reason)
	}
	return table, err
}

type revision struct {
	Design     string         `json:"design,omitempty" jsonschema:"The whole revised file, front matter included; leave it out if the design stays as it is"`
	Reason     string         `json:"reason" jsonschema:"What you changed, or why nothing needs to"`
	SubModules []moduleReason `json:"sub_modules,omitempty" jsonschema:"This module's sub-modules whose own designs the change reaches"`
}

var revisionTool = answers.For[revision]("revise_design", "Give this module's revised design, and say whether the change goes down to its sub-modules.")

// revise has one module's agent decide on its design, and adds to the table whatever that reaches. It returns view if the design stays.
func revise(ctx context.Context, e *Engine, view *project.View, table impactTable, row *affected) (*project.View, error) {
	old, subs := view.Designs.Design(row.Module), subModules(view, row.Module)
	with := func(r revision) *project.View {
		if text := inFormOf(old.Text, r.Design); r.Design != "" && !bytes.Equal(bytes.TrimSpace(text), bytes.TrimSpace(old.Text)) {
			return view.WithFiles(map[string][]byte{old.File: text})
		}
		return view
	}
	prompt := render("revise", map[string]any{
		"Request": e.Job.Request, "Reasons": row.Reasons, "Design": old, "Next": old.Revision + 1,
		"Upstream": designsOf(view, view.Designs.Allowed(row.Module)), "SubModules": designsOf(view, subs),
	})
	r, err := Consult(ctx, e, Inquiry{"revise " + row.Module, Architect, prompt}, revisionTool, func(r revision) ([]string, error) {
		return revisionDefects(ctx, view, with(r), old, r)
	})
	if err != nil {
		return nil, err
	}
	for _, sub := range r.SubModules {
		table.add(sub.Module, "agent of "+row.Module, sub.Reason)
	}
	next := with(r)
	if row.settled, row.Outcome = true, "design unchanged: "+r.Reason; next == view {
		return view, nil
	}
	row.Outcome = "design revised: " + r.Reason
	reached, err := reachedBy(ctx, next, row.Module)
	for _, d := range designsOf(next, slices.Collect(maps.Keys(reached))) {
		table.add(d.Module, byGraph, reached[d.Module])
	}
	return next, errors.Join(err, e.Put(ctx, "Revise the design of "+row.Module, map[string][]byte{old.File: next.Designs.Design(row.Module).Text}))
}

func revisionDefects(ctx context.Context, before, after *project.View, old *designdocs.Design, r revision) (defects []string, err error) {
	for _, sub := range r.SubModules {
		if !slices.Contains(subModules(before, old.Module), sub.Module) {
			defects = append(defects, fmt.Sprintf("%q is not a sub-module of %s", sub.Module, old.Module))
		}
	}
	if after == before {
		return defects, nil
	}
	if d := after.Designs.Design(old.Module); d != nil && (!slices.Equal(d.Paths, old.Paths) || d.Revision != old.Revision || d.Generated != old.Generated) {
		defects = append(defects, "leave paths, code and revision as they are; approval raises the revision")
	}
	more, err := designDefects(ctx, before, after, []string{old.Module})
	return append(defects, more...), err
}

// inFormOf gives a new text the line ends and byte order mark of the old.
func inFormOf(old []byte, text string) []byte {
	const bom = "\ufeff"
	text = strings.TrimSpace(strings.TrimPrefix(strings.ReplaceAll(text, "\r\n", "\n"), bom)) + "\n"
	if bytes.Contains(old, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if bytes.HasPrefix(old, []byte(bom)) {
		text = bom + text
	}
	return []byte(text)
}

var slugWord = lazy.Compile(`[\pL\d]+`)

// writeRequest adds the change request, with its impact report, under a name that the project does not have yet.
func writeRequest(ctx context.Context, e *Engine, table impactTable) error {
	const folder, mostWords = "docs/changes", 6
	run := e.Record()
	existing, err := e.Objects.Versions(ctx, run.Git.Base, folder)
	if err != nil {
		return err
	}
	date := run.Started.Format(time.DateOnly)
	stem := folder + "/" + strings.Join(append([]string{date}, slugWord.FindAllString(strings.ToLower(run.Subject), mostWords)...), "-")
	file := stem + ".md"
	for n := 2; existing[file].Blob != ""; n++ {
		file = fmt.Sprintf("%s-%d.md", stem, n)
	}
	var rows []*affected
	var summary []string
	for _, module := range inOrder(e.Base, slices.Collect(maps.Keys(table))) {
		row := table[module]
		rows, summary = append(rows, row), append(summary, fmt.Sprintf("%s (found by %s): %s", module, strings.Join(row.FoundBy, " and "), row.Outcome))
	}
	text := render("change-request", map[string]any{"Title": run.Subject, "Date": date, "Request": run.Request, "Rows": rows})
	return errors.Join(
		e.Put(ctx, "Write the change request", map[string][]byte{file: []byte(text)}),
		e.Update(func(run *runs.Run) { run.Report = plain.Text(strings.Join(summary, "\n")) }))
}
