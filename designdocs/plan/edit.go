package plan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lintel/designdocs/page"
	"lintel/internal/source"
)

// Move gives a task its next status. The error is a *TransitionError if the task cannot take it.
func (p *Plan) Move(id string, to Status) (*Plan, error) {
	if task := p.Task(id); task != nil && !task.Status.CanBecome(to) {
		return nil, &TransitionError{ID: task.ID, From: task.Status, To: to}
	}
	return p.SetStatus(id, to)
}

// SetStatus gives a task any status, as a person may. It changes that one line, and keeps its language.
func (p *Plan) SetStatus(id string, to Status) (*Plan, error) {
	return p.SetStatuses(map[string]Status{id: to})
}

// SetStatuses is SetStatus for many tasks, by id, in one pass.
func (p *Plan) SetStatuses(statuses map[string]Status) (*Plan, error) {
	var changes []change
	seen := map[*Task]bool{}
	for id, to := range statuses {
		task, err := p.find(id)
		switch {
		case err != nil:
			return nil, err
		case !slices.Contains(Statuses, to):
			return nil, fmt.Errorf("%s is not a status", quote(string(to)))
		case seen[task]:
			return nil, fmt.Errorf("%s is given two statuses", task.ID)
		case task.Status != to:
			written := task.entry(status)
			changes = append(changes, p.put(task, status, statusWords.write(to, written != nil && isChinese(written.value.text))))
		}
		seen[task] = true
	}
	return p.apply(changes...)
}

// Set gives a task's field a text, which stays text whatever it holds. An empty one removes the field.
func (p *Plan) Set(id string, field Field, text string) (*Plan, error) {
	task, err := p.find(id)
	if err != nil {
		return nil, err
	}
	switch field {
	case Description, BlockedReason:
		return p.apply(p.put(task, field, page.Escape(text)))
	case Verify:
		if text, err = code(text); err != nil {
			return nil, err
		}
		return p.apply(p.put(task, field, text))
	default:
		return nil, fmt.Errorf("%s is not a field that can be set", quote(string(field)))
	}
}

func (p *Plan) find(id string) (*Task, error) {
	if task := p.Task(id); task != nil {
		return task, nil
	}
	return nil, fmt.Errorf("%s has no task %s", p.File, quote(id))
}

// change puts text in place of a span.
type change struct {
	at   source.Span
	text string
}

// put writes a field's Markdown where it stands, or on a new line after the status.
func (p *Plan) put(task *Task, field Field, value string) change {
	written := task.entry(field)
	switch {
	case written == nil && value == "":
		return change{}
	case written == nil:
		after, margin := p.lineEnd(task.Heading.End), ""
		if above := task.entry(status); above != nil {
			line := p.body[above.line.Start:above.line.End]
			after, margin = above.line.End, line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		}
		return change{source.Span{Start: after, End: after}, p.newline() + margin + bullet(field, value, task.chinese())}
	case value == "":
		above := strings.TrimSuffix(strings.TrimSuffix(p.body[:written.line.Start], "\n"), "\r")
		return change{at: source.Span{Start: uint32(len(above)), End: written.line.End}}
	case written.value.text == "":
		value = " " + value
	}
	return change{written.value.span(), value}
}

func (p *Plan) lineEnd(offset uint32) uint32 { return offset + uint32(lineLength(p.body[offset:])) }

// newline returns the end of the first line.
func (p *Plan) newline() string {
	switch rest := p.body[p.lineEnd(0):]; {
	case strings.HasPrefix(rest, "\r\n"):
		return "\r\n"
	case strings.HasPrefix(rest, "\r"):
		return "\r"
	default:
		return "\n"
	}
}

// apply makes changes that do not overlap, and reads the result.
func (p *Plan) apply(changes ...change) (*Plan, error) {
	if len(changes) == 0 {
		return p, nil
	}
	slices.SortFunc(changes, func(a, b change) int { return cmp.Compare(a.at.Start, b.at.Start) })
	edited := append(make([]byte, 0, len(p.Text)+len(changes[0].text)), p.Text[:len(p.Text)-len(p.body)]...)
	copied := uint32(0)
	for _, next := range changes {
		edited = append(append(edited, p.body[copied:next.at.Start]...), next.text...)
		copied = next.at.End
	}
	edited = append(edited, p.body[copied:]...)
	if len(edited) > MaxSize {
		return nil, fmt.Errorf("%s would be larger than %d MB", p.File, MaxSize>>20)
	}
	return Parse(p.File, edited), nil
}

// New writes a plan that holds the given tasks.
func New(file, title, goal string, tasks ...Task) (*Plan, error) {
	title = page.Escape(title)
	if id, _ := splitTitle(title); title == "" || isUsualID(id) {
		title = strings.TrimSuffix("Plan: "+title, ": ")
	}
	text := "# " + title + "\n"
	for paragraph := range strings.Lines(goal) {
		if paragraph = page.Escape(paragraph); paragraph != "" {
			text += "\n> " + paragraph + "\n"
		}
	}
	return Parse(file, []byte(text)).Append(tasks...)
}

// Append adds tasks after the last one, in its dialect. A task without an id gets the next, and one
// without a status is pending. It fails, naming them, if the result has faults.
func (p *Plan) Append(tasks ...Task) (*Plan, error) {
	if len(tasks) == 0 {
		return nil, errors.New("there are no tasks to add")
	}
	if len(p.body) == 0 && len(source.TrimBOM(p.Text)) > 0 {
		return nil, p.Err()
	}
	after, level := uint32(len(strings.TrimRight(p.body, "\r\n"))), 2
	if len(p.Tasks) > 0 {
		last := &p.Tasks[len(p.Tasks)-1]
		after, level = last.end, last.level
	}
	added := writer{chinese: p.chinese(), level: min(level, 5)}
	for i, id := range p.assignIDs(tasks) {
		if err := added.task(id, &tasks[i]); err != nil {
			return nil, err
		}
	}
	text := strings.TrimSuffix(added.String(), "\n")
	if after > 0 {
		text = "\n" + text
	}
	edited, err := p.apply(change{source.Span{Start: after, End: after}, strings.ReplaceAll(text, "\n", p.newline())})
	if err != nil {
		return nil, err
	}
	if err := edited.Err(); err != nil {
		return nil, err
	}
	return edited, nil
}

func (p *Plan) assignIDs(tasks []Task) []string {
	ids, given := make([]string, len(tasks)), map[string]bool{}
	for i := range tasks {
		ids[i] = tasks[i].ID
		given[idKey(ids[i])] = true
	}
	free := slices.DeleteFunc(p.NextIDs(2*len(tasks)), func(id string) bool { return given[idKey(id)] })
	for i := range ids {
		if ids[i] == "" {
			ids[i], free = free[0], free[1:]
		}
	}
	return ids
}
