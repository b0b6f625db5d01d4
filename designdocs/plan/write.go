package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lintel/designdocs/page"
	"lintel/internal/plain"
)

// code puts a command or a file's name in backticks. Unlike prose, it may not be altered to fit.
func code(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	if !utf8.ValidString(text) || plain.Line(text) != text {
		return "", fmt.Errorf("%s must be one line, without control characters", quote(text))
	}
	if !strings.Contains(text, "`") {
		return "`" + text + "`", nil
	}
	longest := 0
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		longest = max(longest, len(run))
	}
	fence := strings.Repeat("`", longest+1)
	return fence + " " + text + " " + fence, nil
}

func bullet(field Field, value string, chinese bool) string {
	return strings.TrimRightFunc("- **"+fieldWords.write(field, chinese)+"**: "+value, unicode.IsSpace)
}

// writer writes tasks in one dialect, each after a blank line.
type writer struct {
	strings.Builder
	chinese bool
	level   int
}

func (w *writer) line(parts ...string) {
	w.WriteString(strings.TrimRight(strings.Join(parts, ""), " "))
	w.WriteByte('\n')
}

func (w *writer) field(field Field, value string) {
	if value != "" {
		w.line(bullet(field, value, w.chinese))
	}
}

func (w *writer) task(id string, task *Task) error {
	for _, id := range append([]string{id}, task.DependsOn...) {
		if read, length := cutID(id); read == "" || length < len(id) {
			return fmt.Errorf("%s is not an id such as F001", quote(id))
		}
	}
	literals := append([]string{task.Verify}, task.Files...)
	for i, text := range literals {
		var err error
		if literals[i], err = code(text); err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
	}
	w.line()
	w.line(strings.Repeat("#", w.level), " ", id, ": ", page.Escape(task.Title))
	if !w.chinese {
		w.line()
	}
	w.field(Description, page.Escape(task.Description))
	w.field(category, page.Escape(task.Category))
	if task.Core {
		w.field(core, "true")
	}
	w.field(priority, page.Escape(string(task.Priority)))
	w.field(status, page.Escape(string(cmp.Or(task.Status, Pending))))
	w.field(BlockedReason, page.Escape(task.BlockedReason))
	none := "-"
	if w.chinese {
		none = "无"
	}
	w.field(dependencies, cmp.Or(strings.Join(task.DependsOn, ", "), none))
	w.field(complexity, page.Escape(task.Complexity))
	w.field(files, strings.Join(slices.DeleteFunc(literals[1:], func(name string) bool { return name == "" }), ", "))
	w.field(Verify, literals[0])
	w.list(steps, task.Steps, func(i int) string { return fmt.Sprintf("%d. ", i+1) })
	w.tests(task.Tests)
	w.list(criteria, task.Criteria, func(int) string { return "- [ ] " })
	w.list(security, task.Security, func(int) string { return "- " })
	return nil
}

// open starts a list or table, and returns the indent of its lines.
func (w *writer) open(field Field) string {
	if w.chinese {
		w.line(bullet(field, "", true))
		return "  "
	}
	w.line()
	w.line(strings.Repeat("#", w.level+1), " ", string(field))
	w.line()
	return ""
}

func (w *writer) list(field Field, items []string, marker func(int) string) {
	if len(items) == 0 {
		return
	}
	indent := w.open(field)
	for i, item := range items {
		w.line(indent, marker(i), page.Escape(item))
	}
}

func (w *writer) tests(tests []TestCase) {
	if len(tests) == 0 {
		return
	}
	indent, header := w.open(testCases), "| ID | Description | Type | Status |"
	if w.chinese {
		header = "| 编号 | 描述 | 类型 | 状态 |"
	}
	w.line(indent, header)
	w.line(indent, "|---|---|---|---|")
	for _, test := range tests {
		w.line(indent, page.FormatRow(test.ID, test.Description, test.Type, cmp.Or(test.Status, "pending")))
	}
}
