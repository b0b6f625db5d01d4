package lsp

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"lintel/designdocs"
	"lintel/designdocs/design"
	"lintel/designdocs/plan"
	"lintel/internal/source"
)

// place is a cursor in a design.
type place struct {
	*state
	design *designdocs.Design
	at     source.Position
}

// inDesign answers a request about a place in a design. In any other file, and
// while indexing, it answers nothing at once, so that no other server's answer waits.
func (s *server) inDesign(params protocol.TextDocumentPositionParams, reply func(context.Context, place) any) answer {
	doc, encoding := s.inProject(params.TextDocument.URI), s.editor.encoding
	if doc == nil || !strings.EqualFold(path.Ext(doc.file), ".md") || doc.workspace.isIndexing() {
		return nil
	}
	return func(ctx context.Context) (any, error) {
		now, err := doc.workspace.showing(ctx, doc)
		if now == nil || now.Designs.DesignAt(doc.file) == nil {
			return nil, err
		}
		return reply(ctx, place{now, now.Designs.DesignAt(doc.file), encoding.Locate(doc.text, params.Position)}), ctx.Err()
	}
}

func (p place) mention() *designdocs.Mention {
	return p.Designs.MentionAt(p.Graph, p.design, p.at.Line, p.at.Byte)
}

func (s *server) definition(params *protocol.DefinitionParams) (answer, error) {
	if doc := s.inProject(params.TextDocument.URI); doc != nil && slices.Contains(plan.Files, doc.file) {
		return s.dependencyAt(doc, params.Position), nil
	}
	return s.inDesign(params.TextDocumentPositionParams, func(_ context.Context, p place) any {
		m := p.mention()
		if m == nil || m.Target.File == "" {
			return nil
		}
		return []protocol.Location{{URI: p.uri(m.Target.File), Range: s.editor.encoding.Range(m.Target)}}
	}), nil
}

func (s *server) hoverInDesign(params *protocol.HoverParams) answer {
	return s.inDesign(params.TextDocumentPositionParams, func(ctx context.Context, p place) any {
		m := &markup{markdown: s.editor.can.markdown}
		mention := p.mention()
		if mention == nil {
			cursor, _ := design.CursorAt(p.design.Text, p.at.Line, p.at.Byte)
			if key, known := keyNamed(cursor.Word); known && cursor.HasColon && cursor.Key == "" {
				m.paragraph(key.Meaning)
				return protocol.Hover{Contents: m.content()}
			}
			return nil
		}
		if mention.Module != "" {
			p.describeModule(m, mention)
		} else {
			p.describeEntry(ctx, m, mention)
		}
		return protocol.Hover{Contents: m.content(), Range: new(s.editor.encoding.Range(mention.At))}
	})
}

func keyNamed(name string) (design.Key, bool) {
	if i := slices.IndexFunc(design.Keys, func(key design.Key) bool { return key.Name == name }); i >= 0 {
		return design.Keys[i], true
	}
	return design.Key{}, false
}

func (p place) describeModule(m *markup, mention *designdocs.Mention) {
	if mention.Symbol != "" {
		m.paragraph(fmt.Sprintf("%s is in the contract of %s.", mention.Symbol, mention.Module))
	}
	if d := p.Designs.Design(mention.Module); d == nil {
		m.paragraph(mention.Module + " has no design.")
	} else {
		m.paragraph(fmt.Sprintf("%s: design %s.", d.Module, designStatus(d)))
		if purpose := design.FirstParagraph(d.Responsibility); purpose != "" {
			m.paragraph(purpose)
		}
	}
	p.listDecisions(m, mention.Module)
}

func (p place) describeEntry(ctx context.Context, m *markup, mention *designdocs.Mention) {
	if mention.Match == nil {
		m.paragraph(fmt.Sprintf("%s is not in the code of %s yet.", mention.Symbol, p.design.Module))
		return
	}
	verdict := "satisfies this entry"
	if !mention.Match.Holds() {
		verdict = mention.Match.Differs
	}
	at := mention.Target
	m.paragraph(fmt.Sprintf("The code at %s:%d %s.", at.File, at.Start.Line+1, verdict))
	if symbol, _, _ := p.SymbolAt(ctx, at.File, at.Start.Line, at.Start.Byte); symbol != nil { // it fails only when cancelled
		p.describe(m, symbol)
	}
}

func (s *server) completion(params *protocol.CompletionParams) (answer, error) {
	return s.inDesign(params.TextDocumentPositionParams, func(_ context.Context, p place) any {
		cursor, inFrontMatter := design.CursorAt(p.design.Text, p.at.Line, p.at.Byte)
		if !inFrontMatter {
			return nil
		}
		// The word is replaced whole, since editors would break an id at its / and -.
		index := source.NewIndex(source.TrimBOM(p.design.Text))
		line := index.Lines[p.at.Line]
		word := s.editor.encoding.Range(index.Locate("", source.Span{Start: line + uint32(cursor.Start), End: line + uint32(cursor.End)}))
		items := []protocol.CompletionItem{}
		for _, c := range p.choices(cursor) {
			if !slices.Contains(cursor.Written, c.label) {
				items = append(items, protocol.CompletionItem{
					Label: c.label, Kind: c.kind, Detail: protocol.NewOptional(inert(c.detail)), TextEdit: &protocol.TextEdit{Range: word, NewText: c.label + c.suffix},
				})
			}
		}
		return items
	}), nil
}

type choice struct {
	label, suffix, detail string
	kind                  protocol.CompletionItemKind
}

func (p place) choices(cursor design.Cursor) (choices []choice) {
	switch key, _ := keyNamed(cursor.Key); cursor.Key {
	case "":
		suffix := ": "
		if cursor.HasColon {
			suffix = ""
		}
		for _, key := range design.Keys {
			choices = append(choices, choice{key.Name, suffix, key.Meaning, protocol.CompletionItemKindProperty})
		}
	case "depends_on":
		for _, id := range p.Designs.ModuleIDs() {
			detail := "no design"
			if d := p.Designs.Design(id); d != nil {
				detail = design.FirstParagraph(d.Responsibility)
			}
			if id != p.design.Module {
				choices = append(choices, choice{id, "", detail, protocol.CompletionItemKindModule})
			}
		}
	default:
		for _, value := range key.Values {
			choices = append(choices, choice{value, "", key.Meaning, protocol.CompletionItemKindValue})
		}
	}
	return choices
}
