package projectmap

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lintel/analysis"
	"lintel/internal/plain"
	"lintel/ripple"
)

// A diagram cannot follow a theme, so its boxes have the page's light colours and dark text.
var fills = map[analysis.Stability]string{analysis.Critical: "#e6d3ff", analysis.Stable: "#dbe7f5", analysis.Volatile: "#d3f3e4"}

const (
	ink     = "#1f2328"
	fault   = "#c81e2b"
	changed = "#ffb224"
)

// box is a module as both diagrams show it. Its name is a number, since ids may be keywords.
type box struct{ name, title, note, fill, border string }

func (m *Map) boxes() (boxes []box, names map[string]string) {
	names = map[string]string{}
	for i, module := range m.Modules {
		b := box{fmt.Sprint("m", i), plain.Line(module.ID), string(module.Stability) + ", " + module.State, fills[module.Stability], "#9a6700"}
		switch module.State {
		case NoDesign:
			b.note, b.border = string(module.Stability), "#9ba5b0"
		case "approved":
			b.border = "#1a7f37"
		case "stale", "invalid":
			b.border = fault
		}
		holds := func(path string) bool {
			return slices.ContainsFunc(module.Files, func(f File) bool { return f.Path == path })
		}
		switch {
		case slices.ContainsFunc(m.Ripple.Changes, func(c ripple.Change) bool { return holds(c.File) }):
			b.note, b.fill = b.note+", changed", changed
		case slices.ContainsFunc(m.Ripple.Direct, holds), slices.ContainsFunc(m.Ripple.Indirect, holds):
			b.note += ", reached"
		}
		boxes, names[module.ID] = append(boxes, b), b.name
	}
	return boxes, names
}

func (d Dependency) fails() bool { return d.Verdict == Forbidden || d.Verdict == InRing }

// note is what a diagram writes beside the dependency, if anything.
func (d Dependency) note() string {
	switch {
	case d.Verdict != Allowed:
		return string(d.Verdict)
	case d.Files == 0 && d.Requests > 0:
		return "calls"
	case d.Files == 0:
		return "planned"
	}
	return ""
}

// MermaidEdgeLimit is the default of Mermaid's setting maxEdges.
const MermaidEdgeLimit = 500

// Mermaid draws the modules and dependencies as a flowchart.
func (m *Map) Mermaid() string {
	lines := []string{"flowchart TD"}
	add := func(format string, args ...any) { lines = append(lines, "  "+fmt.Sprintf(format, args...)) }
	boxes, names := m.boxes()
	for _, b := range boxes {
		add(`%s["%s<br>%s"]`, b.name, mermaidText(b.title), b.note)
		add("style %s fill:%s,stroke:%s,color:%s", b.name, b.fill, b.border, ink)
	}
	for i, d := range m.Dependencies {
		switch note := d.note(); {
		case d.fails():
			add("%s ==>|%s| %s", names[d.From], note, names[d.To])
			add("linkStyle %d stroke:%s", i, fault)
		case note != "":
			add("%s -.->|%s| %s", names[d.From], note, names[d.To])
		default:
			add("%s --> %s", names[d.From], names[d.To])
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// mermaidText writes as a numbered entity all that Mermaid could read as syntax, HTML or Markdown.
func mermaidText(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if r > unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsDigit(r) || r == '/' || r == '-' {
			safe.WriteRune(r)
		} else {
			fmt.Fprintf(&safe, "#%d;", r)
		}
	}
	return safe.String()
}

var dotText = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

// Dot draws the modules and dependencies for Graphviz.
func (m *Map) Dot() string {
	lines := []string{"digraph modules {", `  node [shape=box, style="rounded,filled", fontname="sans-serif"]`, `  edge [fontname="sans-serif"]`}
	add := func(format string, args ...any) { lines = append(lines, "  "+fmt.Sprintf(format, args...)) }
	boxes, names := m.boxes()
	for _, b := range boxes {
		add(`%s [label="%s\n%s", fillcolor=%q, color=%q]`, b.name, dotText.Replace(b.title), b.note, b.fill, b.border)
	}
	for _, d := range m.Dependencies {
		switch note := d.note(); {
		case d.fails():
			add("%s -> %s [label=%q, color=%q, fontcolor=%[4]q, penwidth=3]", names[d.From], names[d.To], note, fault)
		case note != "":
			add("%s -> %s [label=%q, style=dashed]", names[d.From], names[d.To], note)
		default:
			add("%s -> %s", names[d.From], names[d.To])
		}
	}
	return strings.Join(lines, "\n") + "\n}\n"
}
