package designdocs

import (
	"fmt"
	"strings"

	"lintel/designdocs/design"
	"lintel/internal/config"
	"lintel/internal/finding"
	"lintel/internal/source"
)

// threePoints stands for all that a design lacks in explore mode.
const threePoints = "title and three points"

// gapsUnder says what keeps a design from being complete in the gate's mode.
func gapsUnder(mode string, document *design.Document) []design.Gap {
	switch {
	case mode != config.Explore || len(document.Gaps) == 0:
		return document.Gaps
	case document.Sketched:
		return nil
	}
	return []design.Gap{{Section: threePoints, At: document.Title}}
}

// judge sets the state once everything that could make the design invalid has been tried.
func (d *Design) judge() {
	switch {
	case len(d.Findings) > 0:
		d.State = Invalid
	case len(d.gaps) > 0:
		d.State = Incomplete
	case len(d.record.Parts) == 0:
		d.State = Draft
	case len(d.changes) > 0:
		d.State, d.Edits = Edited, d.changes
	default:
		d.State = Approved
	}
	switch d.State {
	case Incomplete:
		d.reportGaps()
	case Draft, Edited:
		d.Findings = []finding.Finding{{Code: finding.DesignUnapproved, Severity: finding.Information, At: d.Title, Message: d.Obstacle(), Subject: "design"}}
	}
	for i := range d.Findings {
		d.Findings[i].Module = d.Module
		nameInvalid(&d.Findings[i])
	}
}

func (d *Design) reportGaps() {
	for _, gap := range d.gaps {
		message := "the %s section of %s is empty or still the template; write it"
		switch {
		case gap.Section == threePoints:
			message = "the design of %[2]s is too thin even for exploring; write its %[1]s"
		case gap.Absent:
			message = "the design of %[2]s has no %[1]s section; add one under the heading ## %[1]s"
		}
		d.Findings = append(d.Findings, fault(finding.DesignIncomplete, d.Module, gap.Section, gap.At, message, gap.Section, d.Module))
	}
}

// Obstacle says why the design is not approved and what to do, or "" if it is.
func (d *Design) Obstacle() string {
	switch d.State {
	case Invalid:
		first := d.Findings[0]
		return fmt.Sprintf("the design of %s is invalid: %s:%d: %s", d.Module, first.At.File, first.At.Start.Line+1, first.Message)
	case Incomplete:
		var sections []string
		for _, gap := range d.gaps {
			sections = append(sections, gap.Section)
		}
		return fmt.Sprintf("the design of %s is incomplete; write its %s in %s", d.Module, enumerate(sections), d.File)
	case Draft:
		return fmt.Sprintf("the design of %s has never been approved; review it and run `lintel design approve %[1]s`", d.Module)
	case Edited:
		return fmt.Sprintf("the design of %s was edited after its approval (%s); review it and run `lintel design approve %[1]s`", d.Module, d.EditSummary())
	}
	return ""
}

// EditSummary names the parts of an Edited design that changed since its approval.
func (d *Design) EditSummary() string {
	var edits []string
	for _, edit := range d.Edits {
		edits = append(edits, edit.String())
	}
	return enumerate(edits)
}

// enumerate joins one or more items as a sentence would, and cuts a long list short.
func enumerate(items []string) string {
	if len(items) > 4 {
		items = append(items[:3:3], fmt.Sprintf("%d more", len(items)-3))
	}
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

func fault(code finding.Code, module, subject string, at source.Location, format string, args ...any) finding.Finding {
	return finding.Finding{Code: code, Severity: finding.Error, At: at, Message: fmt.Sprintf(format, args...), Module: module, Subject: subject}
}

// nameInvalid gives a subject to a finding that comes from reading a file.
func nameInvalid(f *finding.Finding) {
	if f.Subject == "" {
		f.Subject = "unreadable"
	}
}
