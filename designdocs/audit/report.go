package audit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"lintel/analysis"
	"lintel/internal/plain"
	"lintel/internal/source"
)

// Status is how a dimension scored, or how grave a finding is.
type Status string

// The statuses.
const (
	Pass Status = "PASS"
	Warn Status = "WARN"
	Fail Status = "FAIL"
	Skip Status = "SKIP" // the project has nothing that the dimension looks at
)

// Report is the outcome of an audit. docs/audit.md describes its JSON.
type Report struct {
	Results    []Result        `json:"results"`
	Summary    map[Status]int  `json:"summary"` // counts dimensions
	Acceptance []Item          `json:"acceptance,omitempty"`
	SelfCheck  []Prompt        `json:"self_check,omitempty"`
	Unread     []analysis.Skip `json:"skipped"`
}

// Result is one dimension's score.
type Result struct {
	Number    int       `json:"number"`
	Dimension string    `json:"dimension"`
	Scope     string    `json:"scope"`
	Status    Status    `json:"status"`
	Note      string    `json:"note,omitempty"` // what was left out, and why
	Findings  []Finding `json:"findings"`
}

// Finding is one fault. Its place is the zero Location if it is about the whole project.
type Finding struct {
	At       source.Location
	Severity Status
	Issue    string
}

// line counts from 1, and is 0 for a finding about a whole file.
func (f Finding) line() int {
	if f.At.End == (source.Position{}) {
		return 0
	}
	return f.At.Start.Line + 1
}

func (f Finding) String() string {
	switch {
	case f.line() > 0:
		return fmt.Sprintf("%s:%d: %s", f.At.File, f.line(), f.Issue)
	case f.At.File != "":
		return f.At.File + ": " + f.Issue
	}
	return f.Issue
}

// MarshalJSON writes the documented form.
func (f Finding) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		File     string `json:"file"`
		Line     int    `json:"line,omitempty"`
		Issue    string `json:"issue"`
		Severity Status `json:"severity"`
	}{cmp.Or(f.At.File, "."), f.line(), f.Issue, f.Severity})
}

// Verdict says whether a point of a checklist holds.
type Verdict string

// The verdicts.
const (
	Met    Verdict = "met"
	Unmet  Verdict = "unmet"
	Manual Verdict = "manual" // needs judgement, or running the project
)

// Item is one point of a checklist.
type Item struct {
	Text    string  `json:"item"`
	Verdict Verdict `json:"verdict"`
	Detail  string  `json:"detail,omitempty"`
}

func (i Item) String() string {
	return strings.TrimSuffix(i.Text+": "+i.Detail, ": ")
}

func measured(text string, holds bool, detail string) Item {
	if holds {
		return Item{text, Met, detail}
	}
	return Item{text, Unmet, detail}
}

// noneOf is met if nothing goes against it.
func noneOf(text string, against []string) Item {
	return measured(text, len(against) == 0, some(against))
}

func manual(text string) Item { return Item{Text: text, Verdict: Manual} }

// some lists the first few names.
func some(names []string) string {
	const shown = 5
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}

// Prompt is a question that only a person can answer.
type Prompt struct {
	Topic    string `json:"topic"`
	Question string `json:"question"`
}

var selfCheck = []Prompt{
	{"User journey", "Starting from the README on a clean machine, where does a newcomer first get stuck?"},
	{"Positioning", "Does the first paragraph say who this is for, and when something else would suit them better?"},
	{"Reuse", "What would have to change for this to work in another project, system or team?"},
	{"Community", "Could a stranger find the licence, report a fault and get a change merged without asking how?"},
}

// Tally counts the dimensions of each status in one line.
func (r *Report) Tally() string {
	return fmt.Sprintf("FAIL %d  WARN %d  PASS %d  SKIP %d", r.Summary[Fail], r.Summary[Warn], r.Summary[Pass], r.Summary[Skip])
}

// Markdown writes the whole report as a page.
func (r *Report) Markdown() string {
	var out strings.Builder
	section := func(title string, items []string) {
		if fmt.Fprintf(&out, "\n## %s\n", title); len(items) > 0 {
			out.WriteString("\n")
		}
		for _, item := range items {
			out.WriteString("- " + plain.Markdown(item) + "\n")
		}
	}
	out.WriteString("# Audit report\n\n" + r.Tally() + "\n")
	for _, result := range r.Results {
		items := mapped(result.Findings, func(f Finding) string { return string(f.Severity) + " " + f.String() })
		if result.Note != "" {
			items = append(items, result.Note)
		}
		section(fmt.Sprintf("[%s] %s", result.Status, result.Dimension), items)
	}
	if len(r.Acceptance) > 0 {
		section("Acceptance", mapped(r.Acceptance, func(i Item) string { return fmt.Sprintf("(%s) %s", i.Verdict, i) }))
		section("Self-check", mapped(r.SelfCheck, func(p Prompt) string { return p.Topic + ": " + p.Question }))
	}
	if len(r.Unread) > 0 {
		section("Not read", mapped(r.Unread, func(s analysis.Skip) string { return s.File + ": " + s.Reason }))
	}
	return out.String()
}

func mapped[T any](items []T, word func(T) string) (words []string) {
	for _, item := range items {
		words = append(words, word(item))
	}
	return words
}
