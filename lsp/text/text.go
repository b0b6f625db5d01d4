// Package text translates between a document's bytes and the protocol's
// positions and edits. It never changes a text that it is given.
package text

import (
	"bytes"
	"errors"
	"slices"

	"go.lsp.dev/protocol"

	"lintel/internal/source"
)

// Encoding is the unit in which both sides count columns.
type Encoding struct{ unit source.Unit }

// Negotiate takes the first encoding offered that is known, or else UTF-16, which every client has.
func Negotiate(offered ...protocol.PositionEncodingKind) Encoding {
	for _, kind := range offered {
		switch kind {
		case protocol.PositionEncodingKindUTF8:
			return Encoding{source.UTF8}
		case protocol.PositionEncodingKindUTF16:
			return Encoding{source.UTF16}
		}
	}
	return Encoding{source.UTF16}
}

// Kind returns the protocol's name for e.
func (e Encoding) Kind() protocol.PositionEncodingKind {
	if e.unit == source.UTF8 {
		return protocol.PositionEncodingKindUTF8
	}
	return protocol.PositionEncodingKindUTF16
}

// Position translates a place.
func (e Encoding) Position(at source.Position) protocol.Position {
	return protocol.Position{Line: uint32(at.Line), Character: uint32(at.Column(e.unit))}
}

// Range translates a location.
func (e Encoding) Range(at source.Location) protocol.Range {
	return protocol.Range{Start: e.Position(at.Start), End: e.Position(at.End)}
}

// Locate finds a position in text. One past the end of its line means that end.
func (e Encoding) Locate(text []byte, at protocol.Position) source.Position {
	index := source.NewIndex(text)
	return index.Position(e.offset(index, text, at))
}

func (e Encoding) offset(index source.Index, text []byte, at protocol.Position) uint32 {
	return index.Offset(text, int(at.Line), int(at.Character), e.unit)
}

// Slice returns the part of text in a range, or nothing if that ends before it starts.
func (e Encoding) Slice(text []byte, within protocol.Range) []byte {
	index := source.NewIndex(text)
	start := e.offset(index, text, within.Start)
	return text[start:max(start, e.offset(index, text, within.End))]
}

// Apply returns text after an edit.
func (e Encoding) Apply(text []byte, edit protocol.TextEdit) ([]byte, error) {
	index := source.NewIndex(text)
	start, end := e.offset(index, text, edit.Range.Start), e.offset(index, text, edit.Range.End)
	if start > end {
		return nil, errors.New("the edit's range ends before it starts")
	}
	return slices.Concat(text[:start], []byte(edit.NewText), text[end:]), nil
}

// Diff returns one edit that turns before into after. It replaces whole lines, so it splits no character or line end.
func (e Encoding) Diff(before, after []byte) protocol.TextEdit {
	changed := source.Compare(before, after)
	start, end := bytes.LastIndexByte(before[:changed.Start], '\n')+1, len(before)
	if rest := bytes.IndexByte(before[changed.OldEnd:], '\n'); rest >= 0 {
		end = int(changed.OldEnd) + rest + 1
	}
	return protocol.TextEdit{
		Range:   e.Range(source.NewIndex(before).Locate("", source.Span{Start: uint32(start), End: uint32(end)})),
		NewText: string(after[start : len(after)-(len(before)-end)]),
	}
}
