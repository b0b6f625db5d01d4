package report

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs/loosening"
	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/ripple"
)

const (
	maxOpen   = 15  // items of a list that are shown before the rest is folded
	maxListed = 100 // items of any list but the loosenings, which are never cut
)

// Markdown returns the summary for a pull request. blobURL, if not "", is the
// address under which the forge shows the project's files at this commit.
func (c Check) Markdown(impact *ripple.Report, blobURL string) string {
	m := &markdown{blobURL: blobURL}
	problems := c.Problems()
	m.line("## Lintel: %s", plain.Count(len(problems), "problem"))
	if c.Loosenings != nil {
		m.loosenings(c.Loosenings)
	}
	m.findings("Problems", problems)
	// The impact section says all that ripple-impact does.
	m.findings("To review", slices.DeleteFunc(c.Remarks(), func(f finding.Finding) bool { return f.Code == finding.RippleImpact }))
	m.impact(impact)
	section(m, "### Not analysed in full, so this summary may be incomplete", c.Skipped, maxListed, func(s analysis.Skip) string {
		return m.link(s.File, 1) + ": " + text(s.Reason)
	})
	return m.String()
}

type markdown struct {
	strings.Builder
	blobURL string
}

func (m *markdown) line(format string, args ...any) {
	m.WriteString(fmt.Sprintf(format, args...) + "\n")
}

// text also keeps a name such as @scope/package from notifying anyone.
func text(s string) string { return strings.ReplaceAll(plain.Markdown(s), "@", "@&#8203;") }

func (m *markdown) link(file string, line int) string {
	place := text(fmt.Sprintf("%s:%d", file, line))
	if m.blobURL == "" {
		return place
	}
	return fmt.Sprintf("[%s](<%s%s#L%d>)", place, m.blobURL, (&url.URL{Path: "/" + file}).EscapedPath(), line)
}

func (m *markdown) loosenings(all []loosening.Loosening) {
	if len(all) == 0 {
		m.line("\nThis branch does not loosen the gate.")
	}
	for len(all) > 0 { // a list for each kind, so that a hundred of one cannot fold away another
		same := slices.IndexFunc(all, func(l loosening.Loosening) bool { return l.Kind != all[0].Kind })
		if same < 0 {
			same = len(all)
		}
		section(m, "### Gate loosened: "+string(all[0].Kind), all[:same], same, func(l loosening.Loosening) string {
			return m.link(l.File, l.Line) + ": " + text(l.Message)
		})
		all = all[same:]
	}
}

func (m *markdown) findings(title string, findings []finding.Finding) {
	section(m, "### "+title, findings, maxListed, func(f finding.Finding) string {
		return fmt.Sprintf("%s: %s (`%s`)", m.link(f.At.File, f.At.Start.Line+1), text(f.Message), f.Code)
	})
}

func (m *markdown) impact(r *ripple.Report) {
	m.line("\n### Impact\n")
	if r.Empty() {
		m.line("No symbol has changed.")
		return
	}
	m.line("%s. This reaches %s directly and %s indirectly.", r.Summary(), plain.Count(len(r.Direct), "file"), plain.Count(len(r.Indirect), "file"))
	used := slices.DeleteFunc(slices.Clone(r.Changes), func(c ripple.Change) bool { return len(c.Uses) == 0 || c.Kind == ripple.Added })
	slices.SortStableFunc(used, func(a, b ripple.Change) int { return len(b.Uses) - len(a.Uses) })
	section(m, "#### Changed symbols in use", used, maxListed, func(c ripple.Change) string {
		return fmt.Sprintf("%s: %s, %s; %s", m.link(c.File, c.Line), text(c.Symbol), text(c.Describe()), plain.Count(len(c.Uses), "use"))
	})
	section(m, "#### Modules reached", r.Modules, maxListed, func(module analysis.Module) string {
		if module.Stability == analysis.Critical {
			return text(module.ID) + " (**critical**)"
		}
		return text(module.ID)
	})
	section(m, "#### Tests to run", r.Tests, maxListed, func(t ripple.Test) string {
		return strings.TrimSpace(m.link(t.File, t.Line) + " " + text(t.Name))
	})
}

func section[T any](m *markdown, heading string, items []T, limit int, describe func(T) string) {
	if len(items) == 0 {
		return
	}
	m.line("\n%s (%d)\n", heading, len(items))
	for i, item := range items[:min(len(items), limit)] {
		if i == maxOpen {
			m.line("\n<details><summary>%d more</summary>\n", len(items)-i)
		}
		m.line("- %s", describe(item))
	}
	if len(items) > limit {
		m.line("- and %d that are not listed here", len(items)-limit)
	}
	if len(items) > maxOpen {
		m.line("\n</details>")
	}
}
