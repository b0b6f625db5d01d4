package report

import (
	"fmt"
	"slices"
	"strings"

	"lintel/internal/finding"
	"lintel/internal/plain"
)

// GitHub returns workflow commands that annotate a pull request. GitHub shows
// only the first few of each level, so problems come before remarks and hints are left out.
func (c Check) GitHub() string {
	var out strings.Builder
	annotate := func(level, file, place, title string, lines ...string) {
		for i, line := range lines {
			lines[i] = strings.ReplaceAll(plain.Line(line), "%", "%25")
		}
		fmt.Fprintf(&out, "::%s file=%s%s,title=%s::%s\n", level, property.Replace(file), place, property.Replace(title), strings.Join(lines, "%0A"))
	}
	for _, l := range c.Loosenings {
		annotate("warning", l.File, fmt.Sprint(",line=", l.Line), "Gate loosened ("+string(l.Kind)+")", l.Message)
	}
	for _, f := range slices.Concat(c.Problems(), c.Remarks()) {
		if f.Severity == finding.Hint {
			continue
		}
		lines := []string{f.Message}
		for _, related := range f.Related[:min(len(f.Related), maxRelated)] {
			lines = append(lines, fmt.Sprintf("%s:%d: %s", related.At.File, related.At.Start.Line+1, related.Message))
		}
		start, end := f.At.Start, f.At.End
		place := fmt.Sprint(",line=", start.Line+1)
		if end.Line > start.Line { // GitHub takes columns only within one line
			place += fmt.Sprint(",endLine=", end.Line+1)
		} else {
			place += fmt.Sprint(",col=", start.Char+1, ",endColumn=", max(start.Char, end.Char)+1)
		}
		annotate(level(f, "notice"), f.At.File, place, string(f.Code), lines...)
	}
	for _, skip := range c.Skipped {
		annotate("notice", skip.File, "", "Not analysed in full", skip.File+": "+skip.Reason)
	}
	return out.String()
}

const maxRelated = 5

var property = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
