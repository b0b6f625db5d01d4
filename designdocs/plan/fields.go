package plan

import (
	"slices"
	"strings"

	"lintel/designdocs/page"
	"lintel/internal/plain"
	"lintel/internal/source"
)

// entry is where a task gives one of its fields.
type entry struct {
	field     Field
	key       string
	value     piece
	line      source.Span
	continued bool // more follows on lines of its own
}

func (t *Task) entry(field Field) *entry {
	for i := range t.entries {
		if t.entries[i].field == field {
			return &t.entries[i]
		}
	}
	return nil
}

func (e *entry) place() source.Span {
	if e.value.text == "" {
		return e.line
	}
	return e.value.span()
}

// maxEntries bounds the fields of one task, so that looking one up stays quick.
const maxEntries = 1000

// readLine reads a line of the current task that is not a heading.
func (r *parser) readLine(next line) {
	task := r.current
	if isRule(next.text) {
		r.nested = ""
		return
	}
	task.end = next.whole.End
	content, isItem := next.item()
	under := r.nested != "" && next.indent > r.margin+1
	if r.nested == Verify && (under || next.literal && task.Verify == "") {
		task.entries[len(task.entries)-1].continued = true
	}
	if next.literal {
		if r.list == Verify && task.entry(Verify) == nil {
			r.addEntry(entry{field: Verify, line: next.whole, continued: true})
		}
		return
	}
	if under {
		r.listing = r.listing && r.nested == "unknown"
		r.readItem(r.nested, next, content, isItem)
		return
	}
	r.nested = ""
	if r.inner > 0 && !strings.HasPrefix(content.text, "**") && !strings.HasPrefix(content.text, "__") {
		r.readItem(r.list, next, content, isItem)
		return
	}
	key, value, bold := splitField(content)
	// Under a sub-heading, only a bold key of the outermost list is a field: "1. Status: show it" is a step.
	field := fieldWords.read(key)
	if field == Verify && !bold && uncode(value.text) == value.text && (r.listing || isDigit(rune(next.text[0]))) {
		r.addItem(steps, content.text) // "Verify: the page loads"
		return
	}
	r.listing = task.list(field) != nil || field == "" && (r.listing || isItem && key == "")
	switch {
	case field != "" && (r.inner == 0 && (bold || isItem) || bold && next.indent < 2 && !isWordByte(next.text[0])):
		r.nested, r.margin, r.columns = field, next.indent, nil
		r.addEntry(entry{field: field, key: key, value: value, line: next.whole})
		r.setField(field, value.text)
	case r.inner > 0:
		r.readItem(r.list, next, content, isItem)
	case bold || isItem:
		r.nested, r.margin = "unknown", next.indent
	default:
		r.prose = append(r.prose, page.Unescape(next.text))
	}
}

func (r *parser) addEntry(written entry) {
	task := r.current
	if len(task.entries) == maxEntries {
		r.fault(written.line, "a task has at most %d fields and lines of dependencies", maxEntries)
		return
	}
	task.entries = append(task.entries, written)
}

// splitField reads "**Key**: value", "**Key:** value" and "Key: value".
func splitField(content piece) (key string, value piece, bold bool) {
	const longestKey = 32
	before, after, found := cutColon(content.upTo(min(len(content.text), longestKey)))
	if !found {
		return "", piece{}, false
	}
	value = content.from(int(after.start - content.start))
	key = strings.TrimSpace(before.text)
	for _, mark := range []string{"**", "__"} {
		if inner, ok := strings.CutPrefix(key, mark); ok {
			if key, ok = strings.CutSuffix(inner, mark); !ok && strings.HasPrefix(value.text, mark) {
				value = value.from(len(mark))
			}
			return key, value.trim(), true
		}
	}
	return key, value.trim(), false
}

func (r *parser) setField(field Field, value string) {
	task := r.current
	switch field {
	case status:
		task.Status = statusWords.read(value)
	case priority:
		task.Priority = priorityWords.read(value)
	case category:
		task.Category = page.Unescape(value)
	case complexity:
		task.Complexity = page.Unescape(value)
	case core:
		task.Core = slices.Contains([]string{"true", "yes", "是"}, plain.Letters(value))
	case Description:
		r.prose = append(r.prose, page.Unescape(value))
	case BlockedReason:
		task.BlockedReason = page.Unescape(value)
	case Verify:
		if codeLength(value) > 0 || !meansNone(value) {
			task.Verify = uncode(value)
		}
	case files:
		task.Files = append(task.Files, splitFiles(value)...)
	default:
		r.addItem(field, value)
	}
}

// readItem reads a line under a field's bullet or sub-heading.
func (r *parser) readItem(field Field, next line, content piece, isItem bool) {
	switch {
	case field == testCases && strings.HasPrefix(next.text, "|"):
		r.readRow(next.text)
	case field == dependencies:
		r.addEntry(entry{field: field, value: content, line: next.whole})
	case field == files, field == Description:
		r.setField(field, content.text)
	case (field == status || field == Verify) && r.nested == "":
		r.addEntry(entry{field: field, value: content, line: next.whole})
		r.setField(field, content.text)
	case isItem || next.indent == 0:
		r.addItem(field, content.text)
	default:
		r.continueItem(field, content.text)
	}
}

func (t *Task) list(field Field) *[]string {
	switch field {
	case steps:
		return &t.Steps
	case criteria:
		return &t.Criteria
	case security:
		return &t.Security
	default:
		return nil
	}
}

func (r *parser) addItem(field Field, text string) {
	if len(text) >= 3 && text[0] == '[' && text[2] == ']' && strings.IndexByte(" xX", text[1]) >= 0 {
		text = strings.TrimSpace(text[3:])
	}
	if text == "" || text == "(none)" {
		return
	}
	if list := r.current.list(field); list != nil {
		const usual = 4
		*list = append(slices.Grow(*list, max(usual-len(*list), 0)), page.Unescape(text))
	} else if field == testCases {
		r.current.Tests = append(r.current.Tests, TestCase{Description: page.Unescape(text)})
	}
}

// continueItem joins a wrapped line to its item. A very long item goes on as another, so that joining stays linear.
func (r *parser) continueItem(field Field, text string) {
	const longest = 2000
	if list := r.current.list(field); list != nil && len(*list) > 0 && len((*list)[len(*list)-1]) < longest {
		(*list)[len(*list)-1] += " " + page.Unescape(text)
	} else {
		r.addItem(field, text)
	}
}

func (r *parser) readRow(row string) {
	if strings.Trim(row, "|-: ") == "" {
		return
	}
	cells := splitRow(row)
	if r.columns == nil {
		for i, cell := range cells {
			cells[i] = plain.Letters(cell)
		}
		r.columns = cells
		return
	}
	var test TestCase
	for i, cell := range cells[:min(len(cells), len(r.columns))] {
		switch text := page.Unescape(strings.ReplaceAll(cell, `\|`, "|")); r.columns[i] {
		case "id", "编号":
			test.ID = text
		case "type", "类型":
			test.Type = text
		case "status", "状态":
			test.Status = text
		default:
			test.Description = strings.TrimSpace(test.Description + " " + text)
		}
	}
	r.current.Tests = append(r.current.Tests, test)
}

func splitRow(row string) []string {
	const mostColumns = 16
	cells, start := make([]string, 0, 4), 1
	for i := 1; i <= len(row) && len(cells) < mostColumns; i++ {
		if i == len(row) && start < i || i < len(row) && row[i] == '|' && row[i-1] != '\\' {
			cells, start = append(cells, strings.TrimSpace(row[start:i])), i+1
		}
	}
	return cells
}

// uncode returns the text of a value that is one code span, and any other value as it is.
func uncode(value string) string {
	if value == "" || codeLength(value) != len(value) {
		return value
	}
	run := backticks(value)
	return strings.TrimSpace(value[run : len(value)-run])
}

// splitFiles reads the names in backticks, or with none, those between commas.
func splitFiles(value string) (names []string) {
	if !strings.Contains(value, "`") && meansNone(value) {
		return nil
	}
	for rest := value; rest != ""; {
		length := codeLength(rest)
		name := uncode(rest[:length])
		separators := ",，、"
		if length > 0 {
			separators += "`"
		}
		end := strings.IndexAny(rest[length:], separators)
		if end < 0 {
			end = len(rest) - length
		}
		if length == 0 {
			name, _, _ = strings.Cut(strings.TrimSpace(rest[:end]), " (")
		}
		if name != "" {
			names = append(names, name)
		}
		rest = strings.TrimLeft(rest[length+end:], ",，、 ")
	}
	return names
}
