package ripple

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"lintel/analysis"
	"lintel/internal/plain"
)

// maxListed bounds each list in the Markdown report.
const maxListed = 100

// Markdown writes the report as a document, with links to the lines of the project at root.
func (r *Report) Markdown(root string) string {
	m := &markdown{root: root}
	m.line("# Impact\n")
	if r.Empty() {
		m.line("Nothing has changed.")
	} else {
		m.line("%s. %s directly, %d more indirectly.", capitalise(r.Summary()), capitalise(plain.Count(len(r.Direct), "file")+" affected"), len(r.Indirect))
	}
	section(m, "Changes", r.Changes, func(c Change) {
		m.line("- %s: %s, %s", plain.Markdown(c.Symbol), plain.Markdown(c.Describe()), m.link(c.File, c.Line))
		list(m, "  ", c.Uses, func(u Use) { m.line("  - %s %s", m.link(u.File, u.Line), plain.Markdown(u.Describe())) })
	})
	section(m, "Reached indirectly", r.Indirect, func(file string) {
		hops := r.Paths[file]
		m.line("- %s: %s", m.link(file, hops[len(hops)-1].Line), plain.Markdown(DescribePath(hops)))
	})
	section(m, "Modules", r.Modules, func(module analysis.Module) { m.line("- %s (%s)", plain.Markdown(module.ID), module.Stability) })
	section(m, "Tests to run", r.Tests, func(t Test) { m.line("- %s %s", m.link(t.File, t.Line), plain.Markdown(t.Name)) })
	section(m, "Same package", r.SamePackage, func(file string) { m.line("- %s", m.link(file, 0)) })
	section(m, "Not analysed, so this report may be incomplete", r.Skipped, func(s analysis.Skip) { m.line("- %s: %s", plain.Markdown(s.File), plain.Markdown(s.Reason)) })
	return m.String()
}

// Summary counts the changes by kind, as in "2 added, 1 signature changed".
func (r *Report) Summary() string {
	var parts []string
	for _, kind := range []Kind{Added, Removed, Renamed, Signature, Body, Assumed} {
		n := 0
		for _, c := range r.Changes {
			if c.Kind == kind {
				n++
			}
		}
		if n > 0 {
			parts = append(parts, plain.Count(n, "symbol")+" "+map[Kind]string{
				Added: "added", Removed: "removed", Renamed: "renamed",
				Signature: "with a new signature", Body: "with a new body", Assumed: "assumed to change",
			}[kind])
		}
	}
	return strings.Join(parts, ", ")
}

// Describe says in a few words what happened to the symbol.
func (c Change) Describe() string {
	switch c.Kind {
	case Renamed:
		return "renamed from " + c.OldName
	case Signature, Body:
		return string(c.Kind) + " changed"
	case Assumed:
		return "if it changes"
	}
	return string(c.Kind)
}

// Describe says what is known of the use besides its place.
func (u Use) Describe() string {
	var parts []string
	if u.In != "" {
		parts = append(parts, "in "+u.In)
	}
	if u.Through != "" {
		parts = append(parts, "through "+u.Through)
	}
	if u.Confidence != "certain" {
		parts = append(parts, u.Confidence)
	}
	return strings.Join(parts, ", ")
}

// DescribePath joins the symbols that lead to an indirect file.
func DescribePath(hops []Hop) string {
	names := make([]string, len(hops))
	for i, hop := range hops {
		names[i] = hop.Symbol
	}
	return strings.Join(names, " → ")
}

type markdown struct {
	strings.Builder
	root string
}

func (m *markdown) line(format string, args ...any) {
	m.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

func (m *markdown) link(file string, line int) string {
	target := url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(m.root, file))}
	if line > 0 {
		file, target.Fragment = fmt.Sprintf("%s:%d", file, line), fmt.Sprintf("L%d", line)
	}
	return fmt.Sprintf("[%s](<%s>)", plain.Markdown(file), target.String())
}

func section[T any](m *markdown, title string, items []T, write func(T)) {
	if len(items) > 0 {
		m.line("\n## %s\n", title)
		list(m, "", items, write)
	}
}

func list[T any](m *markdown, indent string, items []T, write func(T)) {
	for _, item := range items[:min(len(items), maxListed)] {
		write(item)
	}
	if len(items) > maxListed {
		m.line("%s- and %d more", indent, len(items)-maxListed)
	}
}

func capitalise(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
