package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/internal/source"
	"lintel/ripple"
)

const maxHoverUses = 6

func (s *server) hover(params *protocol.HoverParams) (answer, error) {
	doc, e := s.inProject(params.TextDocument.URI), s.editor
	if doc == nil || !isCode(doc.file) {
		return s.hoverInDesign(params), nil
	}
	return func(ctx context.Context) (any, error) {
		m := &markup{markdown: e.can.markdown}
		if doc.workspace.isIndexing() {
			m.paragraph("Lintel is still indexing, so it cannot yet say what depends on this.")
			return protocol.Hover{Contents: m.content()}, nil
		}
		now, err := doc.workspace.showing(ctx, doc)
		if now == nil {
			return nil, err
		}
		at := e.encoding.Locate(doc.text, params.Position)
		symbol, name, err := now.SymbolAt(ctx, doc.file, at.Line, at.Byte)
		if err != nil {
			return nil, err
		}
		if symbol == nil {
			return now.hoverOnPath(m, e, doc.file, at), nil
		}
		now.describe(m, symbol)
		return protocol.Hover{Contents: m.content(), Range: new(e.encoding.Range(name))}, nil
	}, nil
}

// hoverOnPath describes a route, a request or a page.
func (s *state) hoverOnPath(m *markup, e *editor, file string, at source.Position) any {
	notes, path := s.ServicesAt(file, at.Line, at.Byte)
	if len(notes) == 0 {
		return nil
	}
	for _, note := range notes {
		m.paragraph("Lintel: " + note.Text)
		note.Places = plain.Abridge(note.Places, maxHoverUses)
		m.list(note.Places)
	}
	return protocol.Hover{Contents: m.content(), Range: new(e.encoding.Range(path))}
}

func isCode(file string) bool {
	language, _ := analysis.DialectOf(file)
	return language != nil
}

func (s *state) describe(m *markup, symbol *project.Symbol) {
	m.paragraph(fmt.Sprintf("Lintel: %s has %s.", symbol.Name, countUses(symbol.Usage)))
	var items []string
	for _, use := range symbol.Uses[:min(len(symbol.Uses), maxHoverUses)] {
		items = append(items, strings.TrimSpace(fmt.Sprintf("%s:%d %s", use.File, use.Line, use.Describe())))
	}
	if more := len(symbol.Uses) - maxHoverUses; more > 0 {
		items = append(items, fmt.Sprintf("and %d more", more))
	}
	m.list(items)
	if roles := s.RolesOf(symbol); len(roles) > 0 {
		m.paragraph(strings.Join(roles, " "))
	}

	module := fmt.Sprintf("Module %s (%s)", symbol.Module.ID, symbol.Module.Stability)
	if design := s.Designs.Covering(symbol.At.File); design != nil {
		module += ", design " + designStatus(design)
	} else if len(s.Designs.Designs()) > 0 {
		module += ", no design"
	}
	m.paragraph(module + ".")
	if reached := s.otherModules(symbol); len(reached) > 0 {
		m.paragraph("Used by " + strings.Join(reached, ", ") + ".")
	}
	s.listDecisions(m, symbol.Module.ID)
	if skipped := len(s.Graph.Skipped()); skipped > 0 {
		m.paragraph("This may be incomplete: Lintel skipped " + plain.Count(skipped, "file") + ".")
	}
}

// listDecisions shows the newest of those that govern a module.
func (s *state) listDecisions(m *markup, module string) {
	const maxShown = 3
	decisions := s.Decisions(module)
	if len(decisions) == 0 {
		return
	}
	var items []string
	for _, d := range decisions[:min(len(decisions), maxShown)] {
		item := strings.TrimSpace(d.ID + " " + d.Title)
		if d.Reason != "" {
			item += ": " + d.Reason
		}
		items = append(items, item)
	}
	if more := len(decisions) - maxShown; more > 0 {
		items = append(items, fmt.Sprintf("and %d more", more))
	}
	m.paragraph("Decisions that govern " + module + ":")
	m.list(items)
}

// otherModules names the modules that use a symbol, the critical ones first.
func (s *state) otherModules(symbol *project.Symbol) []string {
	var critical, others []string
	seen := map[string]bool{symbol.Module.ID: true}
	for _, use := range symbol.Uses {
		module := s.Modules.Owner(use.File)
		switch {
		case seen[module.ID]:
		case module.Stability == analysis.Critical:
			critical = append(critical, module.ID+" (critical)")
		default:
			others = append(others, module.ID)
		}
		seen[module.ID] = true
	}
	names := slices.Concat(critical, others)
	if more := len(names) - maxHoverUses; more > 0 {
		return append(names[:maxHoverUses], "and "+plain.Count(more, "more module"))
	}
	return names
}

// countUses never passes a possible use off as a certain one.
func countUses(usage ripple.Usage) string {
	count := plain.Count(usage.Uses, "use")
	if usage.Uses > 0 {
		count += " in " + plain.Count(usage.Files, "file")
	}
	if usage.Possible > 0 {
		count += fmt.Sprintf(" (%d only possible)", usage.Possible)
	}
	return count
}

func designStatus(d *designdocs.Design) string {
	switch d.State {
	case designdocs.Approved:
		return fmt.Sprintf("approved at revision %d", d.Revision)
	case designdocs.Edited:
		return "edited since its approval"
	case designdocs.Draft:
		return "not yet approved"
	default:
		return d.State.String()
	}
}

// markup is text in the client's format, in which no name becomes formatting.
type markup struct {
	markdown bool
	blocks   []string
}

func (m *markup) escape(text string) string {
	if m.markdown {
		return plain.Markdown(text)
	}
	return plain.Line(text)
}

func (m *markup) paragraph(text string) { m.blocks = append(m.blocks, m.escape(text)) }

func (m *markup) list(items []string) {
	for i, item := range items {
		items[i] = "- " + m.escape(item)
	}
	if len(items) > 0 {
		m.blocks = append(m.blocks, strings.Join(items, "\n"))
	}
}

func (m *markup) content() *protocol.MarkupContent {
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(m.blocks, "\n\n")}
	if m.markdown {
		content.Kind = protocol.MarkupKindMarkdown
	}
	return content
}
