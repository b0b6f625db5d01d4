package project

import (
	"errors"
	"io/fs"
	"slices"

	"lintel/designdocs/plan"
	"lintel/internal/finding"
	"lintel/internal/paths"
	"lintel/internal/source"
)

func concernsPlan(changed string) bool {
	return slices.ContainsFunc(plan.Files, func(file string) bool { return changed == file || paths.Within(file, changed) })
}

// loadPlan returns nil if the project has no plan. One that cannot be read has that as its fault.
func loadPlan(files fs.FS) *plan.Plan {
	loaded, err := plan.Load(files)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return loaded
	}
	file, found := plan.Find(files)
	if !found {
		return nil
	}
	loaded = plan.Parse(file, nil)
	loaded.Faults = []plan.Fault{{At: source.Location{File: file}, Message: "the plan cannot be read: " + err.Error()}}
	return loaded
}

// planFindings fail a check only if they keep tasks from being worked: a plan that is still empty stops no commit.
func (v *View) planFindings() (findings []finding.Finding) {
	if v.Plan == nil {
		return nil
	}
	for _, fault := range v.Plan.Faults {
		severity := finding.Error
		if fault.Harmless || len(v.Plan.Tasks) == 0 {
			severity = finding.Warning
		}
		findings = append(findings, finding.Finding{Code: finding.PlanInvalid, Severity: severity, At: fault.At, Message: fault.Message})
	}
	return findings
}
