package agents

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/designdocs"
	"lintel/internal/finding"
	"lintel/internal/paths"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/internal/source"
)

func init() {
	Register("fix", Workflow{Roles: []string{Developer, Reviewer}, Admit: admitFix, Run: fix})
}

// ErrNothingToFix says that no diagnostic calls for a fix.
var ErrNothingToFix = errors.New("nothing there is reported as ripple-broken or design-contract")

// Fix has an agent mend what is reported as ripple-broken or design-contract, in the files where it is reported
// and those that use a declaration which must change.
// Targets narrow that: each is a FOLDER, FILE or FILE:LINE, of a use or of the declaration that it no longer fits.
func Fix(ctx context.Context, view *project.View, targets []string, opts Options) (*runs.Run, error) {
	return Start(ctx, view, runs.Job{Workflow: "fix", Subject: cmp.Or(strings.Join(targets, " "), "broken uses"), Targets: targets}, opts)
}

// breakages returns the findings in code that a fix can mend: those that the targets name, and the rest.
func breakages(ctx context.Context, view *project.View, targets []string) (named, others []finding.Finding, err error) {
	isNamed := func(at source.Location) bool {
		return len(targets) == 0 || slices.ContainsFunc(targets, func(target string) bool {
			return paths.Within(at.File, target) || target == fmt.Sprintf("%s:%d", at.File, at.Start.Line+1)
		})
	}
	findings, err := view.Findings(ctx)
	for _, f := range findings {
		switch {
		case f.Code != finding.RippleBroken && f.Code != finding.DesignContract, view.Designs.DesignAt(f.At.File) != nil:
		case isNamed(f.At) || slices.ContainsFunc(f.Related, func(r finding.Related) bool { return isNamed(r.At) }):
			named = append(named, f)
		default:
			others = append(others, f)
		}
	}
	return named, others, err
}

func admitFix(ctx context.Context, view *project.View, job *runs.Job) (Terms, error) {
	named, _, err := breakages(ctx, view, job.Targets)
	if err == nil && len(named) == 0 {
		err = ErrNothingToFix
	}
	return Terms{Trust: trust.ForWriting(view.Config.Project)}, err
}

func fix(ctx context.Context, e *Engine) error {
	named, others, err := breakages(ctx, e.Base, e.Job.Targets)
	if err != nil {
		return err
	}
	var files, modules, faults []string
	for _, f := range named {
		files, modules = withOnce(files, f.At.File), withOnce(modules, f.Module)
		fault := describeFinding(f)
		for _, related := range f.Related {
			fault += plain.Text(fmt.Sprintf("\n    see %s:%d: %s", related.At.File, related.At.Start.Line+1, related.Message))
		}
		if f.Code == finding.DesignContract { // mending the declaration breaks its uses
			eachUnsettledUse(e.Base, f.Module, func(file, entry string) {
				if entry == f.Subject && e.Base.Designs.DesignAt(file) == nil {
					files = withOnce(files, file)
				}
			})
		}
		faults = append(faults, fault)
	}
	task := Task{Name: "fix", Scope: func(file string) bool { return slices.Contains(files, file) }, ScopeName: "the files that were named"}
	if len(others) == 0 { // or else it could not pass
		task.Verify = e.Settings.Verify
	}
	task.Prompt = render("fix", struct {
		Faults, Files []string
		Designs       []*designdocs.Design
		Verify        string
	}{faults, files, designsOf(e.Base, modules), task.Verify})
	task.Check = func(ctx context.Context, evidence Evidence) ([]string, error) {
		remaining, _, err := breakages(ctx, evidence.After, nil)
		excused := map[findingKey]int{}
		for _, f := range others {
			excused[keyOf(f)]++
		}
		return describeFindings(slices.DeleteFunc(remaining, func(f finding.Finding) bool {
			excused[keyOf(f)]--
			return excused[keyOf(f)] >= 0
		})), err
	}
	done, err := e.Do(ctx, task)
	if err != nil {
		return err
	}
	return e.Conclude(ctx, done.Verified)
}
