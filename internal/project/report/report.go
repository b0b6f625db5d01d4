// Package report gathers what `lintel check` has to say, and writes it for other
// programs: as JSON, SARIF, GitHub annotations and a pull request's summary. It
// never decides what is a finding.
package report

import (
	"context"
	"slices"

	"lintel/analysis"
	"lintel/designdocs/loosening"
	"lintel/internal/finding"
	"lintel/internal/project"
)

// Check is the outcome of a check.
type Check struct {
	Loosenings []loosening.Loosening `json:"loosenings,omitzero"` // nil without a base
	Findings   []finding.Finding     `json:"findings"`
	Skipped    []analysis.Skip       `json:"skipped"`
}

// Of checks a view.
func Of(ctx context.Context, view *project.View) (c Check, err error) {
	if c.Findings, err = view.Findings(ctx); err != nil {
		return c, err
	}
	if c.Skipped, err = view.Skipped(ctx); err != nil {
		return c, err
	}
	c.Loosenings, err = view.Loosenings(ctx)
	return c, err
}

// Problems returns the findings that fail the check.
func (c Check) Problems() []finding.Finding {
	return slices.DeleteFunc(slices.Clone(c.Findings), func(f finding.Finding) bool { return !f.Fails() })
}

// Remarks returns the other findings.
func (c Check) Remarks() []finding.Finding {
	return slices.DeleteFunc(slices.Clone(c.Findings), finding.Finding.Fails)
}

// level names a finding's weight. What fails the check is an error, though an editor shows some of it as a warning.
func level(f finding.Finding, lowest string) string {
	switch {
	case f.Fails():
		return "error"
	case f.Severity == finding.Warning:
		return "warning"
	}
	return lowest
}
