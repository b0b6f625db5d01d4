// Package finding defines the diagnostics that every front end shows. It never
// decides when one is raised.
package finding

import (
	"cmp"
	"encoding/json"
	"slices"

	"lintel/internal/source"
)

// Code names a rule. Rules describes each.
type Code string

// The rules.
const (
	RippleImpact     Code = "ripple-impact"
	RippleBroken     Code = "ripple-broken"
	RippleReview     Code = "ripple-review"
	DesignMissing    Code = "design-missing"
	DesignIncomplete Code = "design-incomplete"
	DesignUnapproved Code = "design-unapproved"
	DesignStale      Code = "design-stale"
	DesignContract   Code = "design-contract"
	DesignCycle      Code = "design-cycle"
	Audit            Code = "audit"
	DesignDependency Code = "design-dependency"
	DesignInvalid    Code = "design-invalid"
	PlanInvalid      Code = "plan-invalid"
)

// Severity is how an editor shows a finding.
type Severity string

// The severities, most urgent first.
const (
	Error       Severity = "error"
	Warning     Severity = "warning"
	Information Severity = "information"
	Hint        Severity = "hint"
)

// Finding is one diagnostic.
type Finding struct {
	Code     Code
	Severity Severity
	At       source.Location
	Message  string
	Related  []Related
	Module   string // the module whose design a gate finding is about
	// Subject says what a gate finding is about within its module, without any file or line, so that a baseline can name it.
	Subject string
}

// Related points at another place that explains a finding.
type Related struct {
	At      source.Location
	Message string
}

// Fails reports whether f makes `lintel check` fail.
func (f Finding) Fails() bool {
	return f.Severity == Error || f.Code == RippleBroken || f.Code == DesignStale
}

// Sort orders findings by place, then by rule.
func Sort(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(
			cmp.Compare(a.At.File, b.At.File),
			cmp.Compare(a.At.Start.Line, b.At.Start.Line),
			cmp.Compare(a.At.Start.Byte, b.At.Start.Byte),
			cmp.Compare(a.Code, b.Code),
			cmp.Compare(a.Message, b.Message),
		)
	})
}

type placedMessage struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

func place(at source.Location, message string) placedMessage {
	return placedMessage{at.File, at.Start.Line + 1, at.Start.Char + 1, message}
}

// MarshalJSON writes the documented form, with lines and columns from 1.
func (f Finding) MarshalJSON() ([]byte, error) {
	related := make([]placedMessage, len(f.Related))
	for i, r := range f.Related {
		related[i] = place(r.At, r.Message)
	}
	return json.Marshal(struct {
		Code     Code     `json:"code"`
		Severity Severity `json:"severity"`
		placedMessage
		Related []placedMessage `json:"related"`
	}{f.Code, f.Severity, place(f.At, f.Message), related})
}
