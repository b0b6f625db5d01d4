package projectgraph

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// Evolution is one decision in the project's history.
type Evolution struct {
	ID           string          `json:"id" yaml:"id"` // ADR-001, COMMIT-<sha> or DESIGN-<module>-r<revision>
	Topic        string          `json:"topic" yaml:"topic"`
	Decision     string          `json:"decision,omitempty" yaml:"decision,omitempty"`
	Date         string          `json:"date" yaml:"-"` // such as 2030-01-31
	RationaleRef string          `json:"rationale_ref,omitempty" yaml:"-"`
	Affected     []string        `json:"affected,omitempty" yaml:"-"` // paths or module ids
	At           source.Location `json:"-" yaml:"-"`
}

func readEvolution(item yamlfile.Value) Evolution {
	e := Evolution{At: item.At()}
	fields := item.Entries()
	readTexts(fields, map[string]*string{"id": &e.ID, "topic": &e.Topic, "decision": &e.Decision, "date": &e.Date, "rationale_ref": &e.RationaleRef})
	for _, field := range fields {
		if field.Name == "affected" {
			e.Affected = readChildren(field.Value, "")
		}
	}
	return e
}

// ApprovalID starts the id of an entry that records the approval of a design.
const ApprovalID = "DESIGN-"

func (e Evolution) isApproval() bool { return strings.HasPrefix(e.ID, ApprovalID) }

// AppendEvolution returns the text of a graph with entries added to its evolution, and every other
// byte kept. Empty text starts a new graph. An entry without an ID takes the next ADR number.
// A decision goes last. Approvals are kept by topic, so that branches which approve different designs merge.
func AppendEvolution(text []byte, entries ...Evolution) ([]byte, error) {
	root, editor := edit(text)
	list := root.Get("evolution")
	items := list.List()
	var known []Evolution
	for _, item := range items {
		known = append(known, readEvolution(item))
	}
	var last []any
	for _, entry := range entries {
		if slices.ContainsFunc(known, entry.repeats) {
			continue
		}
		if entry.ID == "" {
			entry.ID = NextID(known)
		}
		known = append(known, entry)
		if next := placeOf(entry, known[:len(items)]); next == len(items) || !editor.Precede(list, items[next], entry.written()) {
			last = append(last, entry.written())
		}
	}
	editor.Append(root, "evolution", last...)
	return editor.Text()
}

// placeOf returns the index of the entry that a new one goes before.
func placeOf(entry Evolution, earlier []Evolution) int {
	place := len(earlier)
	for i, other := range earlier {
		if entry.isApproval() && other.isApproval() {
			if other.Topic > entry.Topic {
				return i
			}
			place = i + 1
		}
	}
	return place
}

func (e Evolution) written() any {
	fields := struct {
		Evolution    `yaml:",inline"`
		Date         yamlfile.Day `yaml:"date,omitempty"`
		RationaleRef string       `yaml:"rationale_ref,omitempty"`
		Affected     []string     `yaml:"affected,omitempty,flow"`
	}{e, yamlfile.Day(e.Date), e.RationaleRef, e.Affected}
	if e.isApproval() {
		return yamlfile.Inline(fields)
	}
	return fields
}

// repeats spots an approval that is there already, as when one that a crash cut short is given again.
func (e Evolution) repeats(earlier Evolution) bool {
	return strings.HasPrefix(e.ID, ApprovalID) && e.ID == earlier.ID
}

// NextID returns the ADR number after the highest in use.
func NextID(evolution []Evolution) string {
	highest := 0
	for _, entry := range evolution {
		if digits, numbered := strings.CutPrefix(strings.ToUpper(entry.ID), "ADR-"); numbered {
			number, _ := strconv.Atoi(digits)
			highest = max(highest, number)
		}
	}
	return fmt.Sprintf("ADR-%03d", highest+1)
}

// Empty is the text of a new graph.
const Empty = `# The project's modules, how they relate, and the decisions behind them.
# "lintel sync" maintains what is marked "by: sync", and keeps all that you write.
structure: {}
relations: []
evolution: []
`

func edit(text []byte) (yamlfile.Value, *yamlfile.Editor) {
	if len(text) == 0 {
		text = []byte(Empty)
	}
	return yamlfile.Edit(File, text)
}
