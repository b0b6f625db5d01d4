package lsp

import (
	"fmt"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/internal/finding"
	"lintel/internal/plain"
)

// An editor slows to a crawl under many more diagnostics than these.
const (
	maxPerFile = 100
	maxOverall = 1000 // open files are limited only by maxPerFile
	maxRelated = 50
)

var severities = map[finding.Severity]protocol.DiagnosticSeverity{
	finding.Error: protocol.DiagnosticSeverityError, finding.Warning: protocol.DiagnosticSeverityWarning,
	finding.Information: protocol.DiagnosticSeverityInformation, finding.Hint: protocol.DiagnosticSeverityHint,
}

// urgency ranks a changed signature with the errors, so that a thousand broken uses never hide their cause.
func urgency(f *finding.Finding) protocol.DiagnosticSeverity {
	if f.Code == finding.RippleImpact && f.Severity != finding.Hint {
		return protocol.DiagnosticSeverityError
	}
	return severities[f.Severity]
}

// diagnostics translates the most urgent findings, and says how many are left out.
func (s *state) diagnostics(findings []finding.Finding) map[uri.URI][]protocol.Diagnostic {
	var byUrgency [protocol.DiagnosticSeverityHint + 1][]*finding.Finding
	for i := range findings {
		rank := urgency(&findings[i])
		byUrgency[rank] = append(byUrgency[rank], &findings[i])
	}
	byFile := map[string][]protocol.Diagnostic{}
	moreIn, moreElsewhere := map[string]int{}, 0
	inClosed, lastClosed := 0, ""
	for _, f := range slices.Concat(byUrgency[:]...) {
		file := f.At.File
		closed := s.documents[file] == nil
		switch full := closed && inClosed == maxOverall; {
		case full && byFile[file] == nil:
			moreElsewhere++
		case full || len(byFile[file]) == maxPerFile:
			moreIn[file]++
		default:
			if byFile[file] = append(byFile[file], s.diagnostic(*f)); closed {
				inClosed, lastClosed = inClosed+1, file
			}
		}
	}
	for file, more := range moreIn {
		byFile[file] = withRemainder(byFile[file], more, "this file")
	}
	if moreElsewhere > 0 {
		byFile[lastClosed] = withRemainder(byFile[lastClosed], moreElsewhere, "other files")
	}
	byURI := make(map[uri.URI][]protocol.Diagnostic, len(byFile))
	for file, diagnostics := range byFile {
		byURI[s.uri(file)] = diagnostics
	}
	return byURI
}

func withRemainder(diagnostics []protocol.Diagnostic, more int, where string) []protocol.Diagnostic {
	return append(diagnostics, protocol.Diagnostic{
		Range: diagnostics[len(diagnostics)-1].Range, Severity: protocol.DiagnosticSeverityInformation,
		Source: protocol.NewOptional("lintel"), Code: protocol.String("more-findings"),
		Message: protocol.String(fmt.Sprintf("Not shown: %s in %s; `lintel check` lists them all", plain.Count(more, "more finding"), where)),
	})
}

func (s *state) diagnostic(f finding.Finding) protocol.Diagnostic {
	encoding := s.workspace.editor.encoding
	d := protocol.Diagnostic{
		Range: encoding.Range(f.At), Severity: severities[f.Severity],
		Source: protocol.NewOptional("lintel"), Code: protocol.String(f.Code), Message: protocol.String(plain.Line(f.Message)),
	}
	for i, related := range f.Related[:min(len(f.Related), maxRelated)] {
		if more := len(f.Related) - maxRelated; i == maxRelated-1 && more > 0 {
			related.Message += fmt.Sprintf(", and %d more", more)
		}
		d.RelatedInformation = append(d.RelatedInformation, protocol.DiagnosticRelatedInformation{
			Location: protocol.Location{URI: s.uri(related.At.File), Range: encoding.Range(related.At)},
			Message:  plain.Line(related.Message),
		})
	}
	return d
}
