package plan

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"lintel/designdocs/page"
	"lintel/internal/formats"
	"lintel/internal/plain"
	"lintel/internal/source"
)

// Parse reads any text as a plan. What it cannot make sense of is in Faults.
func Parse(file string, text []byte) *Plan {
	body := source.TrimBOM(text)
	p := &Plan{File: file, Text: text, byID: map[string]int{}, groups: map[string][]int{}}
	p.index = sync.OnceValue(func() source.Index { return source.NewIndex([]byte(p.body)) })
	escape := bytes.Index(body, []byte("\x1b["))
	switch _, newer := formats.CheckMark(text); {
	case newer != nil:
		p.fault(source.Span{}, "%v", newer)
	case len(text) > MaxSize:
		p.fault(source.Span{}, "the plan is larger than %d MB; move completed tasks to another file", MaxSize>>20)
	case !utf8.Valid(body) || slices.Contains(body, 0):
		p.fault(source.Span{}, "the plan is not UTF-8 text; save it as UTF-8")
	case escape >= 0:
		p.body = string(body)
		p.fault(source.Span{Start: uint32(escape), End: uint32(escape + 2)}, "the plan holds terminal colour codes; remove them, or save it again without colour")
	default:
		p.body = string(body)
		p.Tasks = make([]Task, 0, min(strings.Count(p.body, "\n## "), MaxTasks))
		(&parser{Plan: p}).read()
		p.link()
	}
	slices.SortStableFunc(p.Faults, func(a, b Fault) int { return a.At.Start.Line - b.At.Start.Line })
	return p
}

// section is the heading of a task, or of a group of tasks.
type section struct {
	level int
	id    string
}

type parser struct {
	*Plan
	open    []section // the headings above the current line
	current *Task     // what the last of them holds; not yet known to be a task
	task    Task      // the room for current
	inner   int       // the level of the task's sub-heading that is open, or 0
	list    Field     // what the items under that sub-heading are
	nested  Field     // what indented items are, after a bullet such as "验收标准"
	margin  int       // the indent of that bullet
	listing bool      // the items at the margin are a list, such as of steps, rather than fields
	prose   []string  // the task's description
	columns []string  // of the table of tests
	goal    []string
	begun   bool // a heading below the title has been read
}

func (r *parser) read() {
	for next := range r.lines() {
		if level, title := next.heading(); level > 0 {
			r.readHeading(next, level, title)
		} else if r.current != nil {
			r.readLine(next)
		} else if !r.begun && !next.literal && !isRule(next.text) {
			r.goal = append(r.goal, page.Unescape(strings.TrimPrefix(next.text, "> ")))
		}
		if len(r.Tasks) > MaxTasks {
			break
		}
	}
	r.finish()
	r.Goal = strings.Join(r.goal, "\n")
	if len(r.Tasks) > MaxTasks {
		r.fault(r.Tasks[MaxTasks].Heading, "the plan has more than %d tasks; move completed ones to another file", MaxTasks)
	}
	if len(r.Tasks) == 0 && len(r.Faults) == 0 {
		r.fault(source.Span{End: uint32(lineLength(r.body))}, "the plan has no tasks; start one with a heading such as `## F001: Title`")
	}
}

func isRule(text string) bool {
	return len(text) >= 3 && strings.IndexByte("-*_", text[0]) >= 0 &&
		!strings.ContainsFunc(text, func(r rune) bool { return r != rune(text[0]) && r != ' ' })
}

func (r *parser) readHeading(next line, level int, title piece) {
	id, name := splitTitle(title.text)
	if task := r.current; task != nil && level > task.level && isTask(task) && !isUsualID(id) {
		if r.inner == 0 || level <= r.inner {
			r.inner, r.list, r.columns = level, fieldWords.read(title.text), nil
		}
		task.end, r.nested = next.whole.End, ""
		return
	}
	r.finish()
	if level == 1 && !r.begun && r.Title == "" && !isUsualID(id) {
		r.Title = page.Unescape(title.text)
		return
	}
	r.begun = true
	r.open = append(slices.DeleteFunc(r.open, func(s section) bool { return s.level >= level }), section{level, id})
	r.task = Task{ID: id, Title: page.Unescape(name), Heading: next.span(), level: level, end: next.whole.End, entries: r.task.entries[:0]}
	r.current, r.inner, r.list, r.nested, r.listing, r.prose = &r.task, 0, "", "", false, r.prose[:0]
}

// isTask tells a task from a heading that only groups them, such as "P0: Core".
func isTask(task *Task) bool {
	return isUsualID(task.ID) || task.ID != "" && task.entry(status) != nil
}

func (r *parser) finish() {
	task := r.current
	if r.current = nil; task == nil {
		return
	}
	written := task.entry(status)
	if !isTask(task) {
		if written != nil && task.Status != "" {
			r.fault(task.Heading, "this heading has a status but no id; write it as `## F001: Title`")
		}
		return
	}
	task.Description = strings.TrimSpace(strings.Join(r.prose, " "))
	r.checkEntries(task)
	if first, taken := r.byID[idKey(task.ID)]; taken {
		r.fault(task.Heading, "%s is already the id of the task on line %d", task.ID, r.Locate(r.Tasks[first].Heading).Start.Line+1)
	} else {
		r.byID[idKey(task.ID)] = len(r.Tasks)
	}
	for _, group := range r.open[:len(r.open)-1] {
		if key := idKey(group.id); key != "" {
			r.groups[key] = append(r.groups[key], len(r.Tasks))
		}
	}
	kept := *task
	kept.entries = slices.Clone(slices.DeleteFunc(task.entries, isSpent)) // the next task takes over their room
	r.Tasks = append(r.Tasks, kept)
}

// isSpent reports whether neither linking nor an edit needs to know where a field stands.
func isSpent(written entry) bool {
	switch written.field {
	case status, dependencies, Description, Verify, BlockedReason:
		return false
	default:
		return true
	}
}

func (r *parser) checkEntries(task *Task) {
	if written := task.entry(status); written == nil {
		r.fault(task.Heading, "%s has no status; add `- **%s**: pending`", task.ID, fieldWords.write(status, isChinese(task.ID)))
	} else if task.Status == "" {
		r.fault(written.place(), "%s is not a status; use pending, in_progress, testing, bug, completed, blocked or regression", quote(written.value.text))
	}
	if written := task.entry(priority); written != nil && task.Priority == "" && !meansNone(written.value.text) {
		r.fault(written.place(), "%s is not a priority; use high, medium or low", quote(written.value.text))
	}
	if written := task.entry(Verify); written != nil && written.continued {
		r.fault(written.line, `the command of %s must stand on one line, as in "- **Verify**: make test"`, task.ID)
	}
	seen := make([]Field, 0, 4)
	for _, written := range task.entries {
		if field := written.field; slices.Contains(seen, field) {
			r.fault(written.line, "%s has a second %s; keep one", task.ID, field)
		} else if field == status || field == priority || field == Verify {
			seen = append(seen, field)
		}
	}
}

// quote cites the plan's own text in a message.
func quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return `"` + plain.Line(text) + `"`
}
