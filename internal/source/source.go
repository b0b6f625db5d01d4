// Package source turns byte offsets into lines and columns, and back. It is
// the only place that counts columns. It never reads a file.
package source

import (
	"bytes"
	"sort"
	"unicode/utf8"
)

// Span is a half-open range of bytes.
type Span struct{ Start, End uint32 }

// Contains reports whether offset lies in s or at its end, where a cursor may stand.
func (s Span) Contains(offset uint32) bool { return s.Start <= offset && offset <= s.End }

// Position is a place in a file, with its column in each unit that a client
// may ask for. All four count from 0.
type Position struct{ Line, Byte, UTF16, Char int }

// Location is a range in a project file.
type Location struct {
	File       string // relative to the project root, with "/"
	Start, End Position
}

// Wide records one character that takes more than a byte.
type Wide struct {
	End        uint32 // the offset just after the character
	SavedChars uint32 // bytes less characters, from the start of the text to End
	SavedUnits uint32 // bytes less UTF-16 units, likewise
}

// Index locates offsets in one text without holding on to that text.
type Index struct {
	Lines []uint32 // where each line starts
	Wides []Wide
}

// TrimBOM drops a leading byte order mark, as editors do before they count columns.
func TrimBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\xef\xbb\xbf")) }

// NewIndex indexes text. A line ends at LF, CRLF or a lone CR, as in LSP; an
// invalid byte counts as one character.
func NewIndex(text []byte) Index {
	index := Index{Lines: make([]uint32, 1, bytes.Count(text, []byte{'\n'})+1)}
	var last Wide
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c > '\r' && c < utf8.RuneSelf:
		case c == '\n', c == '\r' && (i+1 == len(text) || text[i+1] != '\n'):
			index.Lines = append(index.Lines, uint32(i+1))
		case c >= utf8.RuneSelf:
			if _, size := utf8.DecodeRune(text[i:]); size > 1 {
				units := 1 + size/utf8.UTFMax
				last = Wide{uint32(i + size), last.SavedChars + uint32(size-1), last.SavedUnits + uint32(size-units)}
				index.Wides = append(index.Wides, last)
				i += size - 1
			}
		}
	}
	return index
}

// Line returns the line that holds offset, counted from 0.
func (x Index) Line(offset uint32) int {
	return sort.Search(len(x.Lines), func(i int) bool { return x.Lines[i] > offset }) - 1
}

// Position locates offset.
func (x Index) Position(offset uint32) Position {
	line := x.Line(offset)
	start := x.Lines[line]
	from, to := x.wideBefore(start), x.wideBefore(offset)
	column := int(offset - start)
	return Position{
		Line:  line,
		Byte:  column,
		UTF16: column - int(to.SavedUnits-from.SavedUnits),
		Char:  column - int(to.SavedChars-from.SavedChars),
	}
}

// Locate places span in the named file.
func (x Index) Locate(file string, span Span) Location {
	return Location{file, x.Position(span.Start), x.Position(span.End)}
}

func (x Index) wideBefore(offset uint32) Wide {
	if i := sort.Search(len(x.Wides), func(i int) bool { return x.Wides[i].End > offset }); i > 0 {
		return x.Wides[i-1]
	}
	return Wide{}
}

// Unit is what a client counts columns in.
type Unit int

// The units of LSP's position encodings.
const (
	UTF16 Unit = iota
	UTF8
)

// Column returns p's column in unit.
func (p Position) Column(unit Unit) int {
	if unit == UTF8 {
		return p.Byte
	}
	return p.UTF16
}

// Offset finds a line and column, both from 0, in the text that x indexes. A
// place past the end of its line or of the text means that end, as in LSP.
func (x Index) Offset(text []byte, line, column int, unit Unit) uint32 {
	if line >= len(x.Lines) {
		return uint32(len(text))
	}
	offset := int(x.Lines[line])
	for offset < len(text) && text[offset] != '\n' && text[offset] != '\r' {
		_, size := utf8.DecodeRune(text[offset:])
		width := size
		if unit == UTF16 {
			width = 1 + size/utf8.UTFMax
		}
		if column -= width; column < 0 {
			break
		}
		offset += size
	}
	return uint32(offset)
}

// LineSpan returns the span of a line, counted from 0, without its line end.
func (x Index) LineSpan(text []byte, line int) Span {
	return Span{x.Offset(text, line, 0, UTF8), x.Offset(text, line, len(text), UTF8)}
}

// Edit says that the bytes from Start to OldEnd became those from Start to NewEnd.
type Edit struct{ Start, OldEnd, NewEnd uint32 }

// Compare returns the smallest single edit that turns before into after.
func Compare(before, after []byte) Edit {
	shorter := min(len(before), len(after))
	prefix := 0
	for prefix < shorter && before[prefix] == after[prefix] {
		prefix++
	}
	suffix := 0
	for suffix < shorter-prefix && before[len(before)-1-suffix] == after[len(after)-1-suffix] {
		suffix++
	}
	return Edit{uint32(prefix), uint32(len(before) - suffix), uint32(len(after) - suffix)}
}

// Forward moves an offset in the old text to the new one. Offsets in the
// replaced bytes stay within the replacement.
func (e Edit) Forward(offset uint32) uint32 {
	if offset >= e.OldEnd {
		return offset - e.OldEnd + e.NewEnd
	}
	return min(offset, e.NewEnd)
}

// Backward moves an offset in the new text to the old one.
func (e Edit) Backward(offset uint32) uint32 {
	return Edit{e.Start, e.NewEnd, e.OldEnd}.Forward(offset)
}
