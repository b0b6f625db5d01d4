package projectgraph

import (
	"fmt"
	"strconv"
	"strings"

	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// Evolution is one decision in the project's history.
type Evolution struct {
	ID           string          `json:"id" yaml:"id"` // ADR-001 or COMMIT-<sha>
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

// AppendEvolution returns the text of a graph with entries added at the end of
// its evolution, and every other byte kept. Empty text starts a new graph. An
// entry without an ID takes the next ADR number.
func AppendEvolution(text []byte, entries ...Evolution) ([]byte, error) {
	root, editor := edit(text)
	var earlier []Evolution
	for _, item := range root.Get("evolution").List() {
		earlier = append(earlier, readEvolution(item))
	}
	var items []any
	for _, entry := range entries {
		if entry.ID == "" {
			entry.ID = NextID(earlier)
		}
		earlier = append(earlier, entry)
		items = append(items, struct {
			Evolution    `yaml:",inline"`
			Date         yamlfile.Day `yaml:"date,omitempty"`
			RationaleRef string       `yaml:"rationale_ref,omitempty"`
			Affected     []string     `yaml:"affected,omitempty,flow"`
		}{entry, yamlfile.Day(entry.Date), entry.RationaleRef, entry.Affected})
	}
	editor.Append(root, "evolution", items...)
	return editor.Text()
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
