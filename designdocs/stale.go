package designdocs

import (
	"slices"
	"strings"

	"lintel/designdocs/approval"
	"lintel/designdocs/contract"
	"lintel/internal/finding"
	"lintel/internal/lazy"
)

// stale objects to generated code whose design has been approved in another form since.
func (c *contractCheck) stale(d *Design, code *moduleCode) {
	if !d.Generated {
		return
	}
	var reasons []string
	for _, change := range d.record.SinceGeneration() {
		if !code.satisfies(d, change) {
			reasons = append(reasons, change.String())
		}
	}
	if len(reasons) == 0 {
		return
	}
	f := fault(finding.DesignStale, d.Module, "generated code", d.Title,
		"%s was generated from an earlier design (%s); run `lintel generate %[1]s`", d.Module, enumerate(reasons))
	f.Severity = finding.Warning
	inDesign := f
	for _, u := range code.product {
		f.At, f.Related = c.graph.Anchor(u.Path), []finding.Related{d.related()}
		inDesign.Related = append(inDesign.Related, finding.Related{At: f.At, Message: "generated from the earlier design"})
		c.findings = append(c.findings, f)
	}
	c.findings = append(c.findings, inDesign)
}

// entryPart matches the name of a part that is a declaration, and gives the declared name.
var entryPart = lazy.Compile(`^contract (?:func\s*\(.*?\)\s*|(?:\S+ )+)([\pL\w$]+)(?: \(\d+\))?$`)

// satisfies reports whether a change is to a contract entry, and the code needs none to follow it.
func (code *moduleCode) satisfies(d *Design, change approval.Change) bool {
	if change.How == "removed" {
		name := entryPart.FindStringSubmatch(string(change.Part))
		return name != nil && !strings.Contains(string(change.Part), "func (") && !code.declares(name[1])
	}
	start, end, isEntry := d.document.EntryLines(change.Part)
	return isEntry && !slices.ContainsFunc(code.verdict.Matches, func(m contract.Match) bool {
		return start <= m.Entry.At.Start.Line && m.Entry.At.Start.Line < end && !m.Holds()
	})
}
