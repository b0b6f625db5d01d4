package page

import (
	"strings"

	"lintel/internal/lazy"
	"lintel/internal/plain"
)

// Table is a header and its rows.
type Table struct {
	Header []string
	Rows   []Row
	End    int // the line after its last row
}

// Row is one line of a table. Its cells are Markdown.
type Row struct {
	Cells []string
	Line  int
}

// Cell returns a cell as plain text, or "" if the row has none in that column.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return plain.Squeeze(Unescape(r.Cells[column]))
}

var tableRule = lazy.Compile(`^\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?)?\s*$`)

// Tables lists the page's tables. Unlike a renderer, it lets a table go on after
// blank lines, since people append rows that way.
func (p *Page) Tables() (tables []Table) {
	open := false
	for line := 0; line < len(p.Lines); line++ {
		written := strings.TrimSpace(p.Lines[line])
		switch {
		case written == "":
		case p.literal[line] || !strings.Contains(written, "|"):
			open = false
		case line+1 < len(p.Lines) && tableRule.MatchString(p.Lines[line+1]):
			line++
			tables, open = append(tables, Table{Header: cells(written), End: line + 1}), true
		case open && (written[0] == '|' || tables[len(tables)-1].End == line):
			table := &tables[len(tables)-1]
			table.Rows, table.End = append(table.Rows, Row{cells(written), line}), line+1
		default:
			open = false
		}
	}
	return tables
}

func cells(row string) (all []string) {
	// No document holds a NUL, so one can stand for an escaped bar.
	row = strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(row, `\|`, "\x00"), "|"), "|")
	for cell := range strings.SplitSeq(row, "|") {
		all = append(all, strings.ReplaceAll(strings.TrimSpace(cell), "\x00", "|"))
	}
	return all
}

// FormatRow writes plain texts as a row of a table.
func FormatRow(texts ...string) string {
	row := "|"
	for _, text := range texts {
		// A bar needs its backslash inside backticks too, and only one.
		cell := mapProse(Escape(text), func(prose string) string { return strings.ReplaceAll(prose, `\|`, "|") })
		row += " " + strings.ReplaceAll(cell, "|", `\|`) + " |"
	}
	return row
}
