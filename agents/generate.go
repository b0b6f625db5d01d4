package agents

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func init() {
	Register("generate", Workflow{Roles: []string{Developer, Reviewer, Analyst}, Admit: admitGenerate, Run: generate})
}

// Selection says which modules to generate.
type Selection struct {
	Modules []string
	All     bool // every module whose design is approved
	Stale   bool // those generated from an earlier design, and the generated ones that use what changed in their contracts
}

// ErrUpToDate says that no module is stale.
var ErrUpToDate = errors.New("no generated module is stale")

// Generate has agents write modules from their approved designs, each from nothing but its handwritten tests.
func Generate(ctx context.Context, view *project.View, selection Selection, opts Options) (*runs.Run, error) {
	job := runs.Job{Workflow: "generate", Modules: slices.Clone(selection.Modules)}
	if selection.All {
		for _, d := range moduleDesigns(view) {
			if d.State == designdocs.Approved {
				job.Modules = append(job.Modules, d.Module)
			} else if opts.Progress != nil {
				opts.Progress("Left out: " + plain.Text(d.Obstacle()))
			}
		}
	}
	if selection.Stale {
		findings, err := view.Findings(ctx)
		if err != nil {
			return nil, err
		}
		for _, f := range findings {
			if f.Code == finding.DesignStale {
				job.Modules = append(job.Modules, f.Module)
			}
		}
		if job.Downstream = true; len(job.Modules) == 0 {
			return nil, ErrUpToDate
		}
	}
	return Start(ctx, view, job, opts)
}

func admitGenerate(ctx context.Context, view *project.View, job *runs.Job) (terms Terms, err error) {
	if len(job.Modules) == 0 {
		return terms, errors.New("no module has an approved design; `lintel plan` drafts some, and `lintel design approve` approves them")
	}
	if job.Downstream {
		for _, module := range slices.Clone(job.Modules) {
			reached, err := reachedBy(ctx, view, module)
			if err != nil {
				return terms, err
			}
			for _, d := range designsOf(view, slices.Collect(maps.Keys(reached))) {
				if d.Generated {
					job.Modules = append(job.Modules, d.Module)
				}
			}
		}
	}
	job.Modules, job.Downstream = inOrder(view, job.Modules), false
	job.Subject = strings.Join(job.Modules, " ")
	for _, module := range job.Modules {
		if _, err := view.Designs.RecordGeneration(module); err != nil { // it refuses a design that is absent or not approved
			return terms, err
		}
		if prerequisites(view, module)[module] {
			return terms, fmt.Errorf("%s and the modules that it depends on need each other, so none can be built first; break the ring in their depends_on", module)
		}
	}
	terms.Trust = trust.ForWriting(view.Config.Project, designsOf(view, job.Modules)...)
	if !job.Yes {
		terms.Confirm, err = whatWouldBeLost(ctx, view, job.Modules)
	}
	return terms, err
}

// whatWouldBeLost words the question to ask before code that a person wrote is replaced, if there is any.
func whatWouldBeLost(ctx context.Context, view *project.View, modules []string) (string, error) {
	modules = slices.DeleteFunc(slices.Clone(modules), func(module string) bool { return len(filesOf(view, module, analysis.Product)) == 0 })
	if len(modules) == 0 {
		return "", nil
	}
	all, objects, err := seenHoldings(ctx, view, modules)
	if err != nil {
		return "", err
	}
	var question strings.Builder
	for i, h := range all {
		switch {
		case len(h.byHand) == 0:
		case h.record == nil:
			fmt.Fprintf(&question, "%s already has code (%s).\n", modules[i], plain.Text(strings.Join(abridge(h.byHand), ", ")))
		default:
			const mostLines = 60
			lines := strings.SplitAfter(h.handEdits(ctx, objects), "\n")
			if len(lines) > mostLines {
				lines = append(lines[:mostLines], "[and more]\n")
			}
			fmt.Fprintf(&question, "%s was edited by hand since it was generated:\n%sTo keep what the edits do, `lintel change --from-edits %[1]s` turns them into acceptance criteria.\n",
				modules[i], strings.Join(lines, ""))
		}
	}
	if question.Len() == 0 {
		return "", nil
	}
	return question.String() + "Write it again from nothing? Your files stay as they are until you apply the result.", nil
}

func generate(ctx context.Context, e *Engine) (err error) {
	if err := e.noteOverlaps(ctx, e.Job.Modules); err != nil {
		return err
	}
	before := map[string]holdings{}
	for _, d := range designsOf(e.Base, e.Job.Modules) {
		if before[d.Module], err = holdingsOf(ctx, e.Objects, e.Base, e.Record().Git.Base, d); err != nil {
			return err
		}
	}
	if err := inDependencyOrder(e.Base, e.Job.Modules, func(module string) error { return e.generateModule(ctx, module, before[module]) }); err != nil {
		return err
	}
	verified, err := e.integrate(ctx)
	if err != nil {
		return err
	}
	if err := e.recordGenerations(ctx, before); err != nil {
		return err
	}
	return e.Conclude(ctx, verified)
}

// inDependencyOrder builds each module once its prerequisites are built. A failure holds back only what depends on it.
func inDependencyOrder(view *project.View, modules []string, build func(module string) error) error {
	builds, failures := map[string]func() error{}, make([]error, len(modules))
	for _, module := range modules {
		builds[module] = sync.OnceValue(func() error {
			for _, needed := range slices.Sorted(maps.Keys(prerequisites(view, module))) {
				if builds[needed] != nil && builds[needed]() != nil {
					return fmt.Errorf("%s was not begun, because it needs %s", module, needed)
				}
			}
			return build(module)
		})
	}
	var group sync.WaitGroup
	for i, module := range modules {
		group.Go(func() { failures[i] = builds[module]() })
	}
	group.Wait()
	return errors.Join(failures...)
}

func generateStep(module string) string { return "generate " + module }

func (e *Engine) generateModule(ctx context.Context, module string, old holdings) error {
	record, err := e.Base.Designs.RecordGeneration(module)
	if err != nil {
		return err
	}
	if e.Record().Step(generateStep(module)) == nil {
		if err := e.archive(ctx, module, old); err != nil {
			return err
		}
	}
	brief := e.briefFor(module)
	task := e.moduleTask(generateStep(module), module)
	task.Own = map[string][]byte{record.File: record.Text}
	for _, file := range old.replaced {
		task.Own[file] = nil
	}
	// The project's command cannot pass while other modules are still to be written, or to follow this one.
	if brief.Tests = old.tests; brief.Verify == "" && len(e.Job.Modules) == 1 {
		brief.Verify, task.Premature = e.Settings.Verify, func(evidence Evidence) bool { return len(evidence.Elsewhere) > 0 }
	}
	task.Prompt, task.Verify = render("generate", brief), brief.Verify
	task.Check = func(ctx context.Context, evidence Evidence) ([]string, error) {
		if len(filesOf(evidence.After, module, analysis.Product)) == 0 {
			return []string{"no code was written for the module " + module}, nil
		}
		return e.unmetContract(ctx, module, evidence)
	}
	_, err = e.Do(ctx, task)
	return err
}

// moduleTask begins a task whose scope is a module's own files.
func (e *Engine) moduleTask(name, module string) Task {
	designed := e.Base.Designs.Design(module) != nil
	scope := func(file string) bool { // a folder elsewhere may go by a designed module's id
		owner := e.Base.Modules.Owner(file)
		return owner.ID == module && (owner.Declared || !designed)
	}
	return Task{Name: name, Scope: scope, ScopeName: "the module " + module, Shared: true}
}

// moduleBrief is all that an agent needs to know to work on a module.
type moduleBrief struct {
	Module               string
	Design               *designdocs.Design // nil if it has none
	Upstream, SubModules []*designdocs.Design
	Tests, SharedFiles   []string
	Verify               string
}

func (e *Engine) briefFor(module string) moduleBrief {
	d := e.Base.Designs.Design(module)
	return moduleBrief{
		Module: module, Design: d, SharedFiles: e.Settings.Agents.SharedFiles, Verify: cmp.Or(d, &designdocs.Design{}).Verify,
		Upstream: designsOf(e.Base, e.Base.Designs.Allowed(module)), SubModules: designsOf(e.Base, subModules(e.Base, module)),
	}
}

// noteOverlaps warns, before any work is done, of other runs whose unapplied work is on the same modules.
func (e *Engine) noteOverlaps(ctx context.Context, modules []string) error {
	if err := e.Update(func(run *runs.Run) { run.Touches = modules }); err != nil {
		return err
	}
	others, err := e.views.store.List(ctx)
	var overlaps []string
	for _, other := range others {
		both := slices.DeleteFunc(slices.Clone(other.Touches), func(module string) bool { return !slices.Contains(modules, module) })
		if other.ID != e.ID && len(both) > 0 && (other.Status == runs.Running || other.Ready()) {
			overlaps = append(overlaps, fmt.Sprintf("run %s (%s) also works on %s", other.ID, other.Workflow, strings.Join(both, ", ")))
		}
	}
	if err != nil || len(overlaps) == 0 {
		return err
	}
	return e.Note("This may conflict with work that is not applied yet: %s.", strings.Join(abridge(overlaps), "; "))
}
