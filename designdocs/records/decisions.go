package records

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lintel/designdocs/page"
	"lintel/designdocs/projectgraph"
	"lintel/internal/lazy"
	"lintel/internal/plain"
)

// LogPrefix starts the name of the decision log.
const LogPrefix = "L4_O01"

// Decision is one choice that the project has recorded.
type Decision struct {
	ID       string   `json:"id,omitempty"` // such as ADR-004 or COMMIT-1a2b3c4
	Title    string   `json:"title"`
	Reason   string   `json:"reason,omitempty"`
	Source   string   `json:"source,omitempty"`
	Date     string   `json:"date,omitempty"`
	Affected []string `json:"affected,omitempty"` // modules and paths
	File     string   `json:"file,omitempty"`
	Line     int      `json:"line,omitempty"` // from 1
	Row      string   `json:"row,omitempty"`  // as it stands in the log, if it does
}

// Origin says in one line when a decision was taken, by whom, what it governs and where it is kept.
func (d Decision) Origin() string {
	parts := []string{d.Date, d.Source}
	if strings.Contains(d.Source, d.Date) {
		parts[0] = ""
	}
	if len(d.Affected) > 0 {
		parts = append(parts, "about "+strings.Join(d.Affected, ", "))
	}
	if d.File != "" {
		parts = append(parts, fmt.Sprintf("%s:%d", d.File, d.Line))
	}
	return joinPresent(parts, "; ")
}

func joinPresent(parts []string, separator string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// Log is all of a project's decisions.
type Log struct {
	File      string     // the decision log; "" if there is none
	Decisions []Decision // in the order written: the log's rows, then record files, then the graph's evolution

	graph *projectgraph.Graph // nil if the project has none
}

// recordFolders are where projects keep one architecture decision record per file.
var recordFolders = []string{"adr", "adrs", "decisions", "architecture/decisions"}

var (
	decisionID = lazy.Compile(`\b(ADR-\d+|COMMIT-[0-9a-f]{7,64})\b`)
	isoDate    = lazy.Compile(`\b\d{4}-\d\d-\d\d\b`)
	provenance = lazy.Compile("^(?:ADR|COMMIT)-\\w+, [\\d-]{10}(?:, (.*?))?(; affects `.*)?$") // as Add writes a source
	recordName = lazy.Compile(`(?i)^(?:adr[-_]?)?(\d{1,5})[-_]\D.*\.md$`)
)

// ReadLog reads the decisions kept in a folder, and joins the project graph's evolution to them.
func ReadLog(files fs.FS, folder string) (*Log, error) {
	log := &Log{File: Find(files, folder, LogPrefix), graph: projectgraph.Load(files)}
	if log.File != "" {
		p, err := page.Load(files, log.File)
		if err != nil {
			return nil, err
		}
		log.Decisions = readRows(p)
	}
	for _, name := range recordFolders {
		if err := log.readRecords(files, path.Join(folder, name)); err != nil {
			return nil, err
		}
	}
	if log.graph != nil {
		log.join(log.graph.Evolution)
	}
	return log, nil
}

// columns says where a table keeps each part of a decision; -1 is nowhere.
type columns struct{ title, source, reason int }

var (
	titleColumn  = names{"decision", "why", "topic", "决策", "为什么"}
	sourceColumn = names{"source", "category", "来源", "分类"}
	reasonColumn = names{"evidence", "reason", "rationale", "decision source evidence", "证据", "理由", "决策 来源 证据"}
)

// columnsOf reports whether a table is one of decisions, and how it is laid out.
func columnsOf(table page.Table) (columns, bool) {
	c := columns{
		slices.IndexFunc(table.Header, titleColumn.include),
		slices.IndexFunc(table.Header, sourceColumn.include),
		slices.IndexFunc(table.Header, reasonColumn.include),
	}
	if c.title >= 0 && c.source < 0 && c.reason < 0 && len(table.Header) == 3 {
		c.source, c.reason = (c.title+1)%3, (c.title+2)%3
	}
	return c, c.title >= 0
}

func readRows(p *page.Page) (decisions []Decision) {
	for _, table := range p.Tables() {
		c, isLog := columnsOf(table)
		for _, row := range table.Rows {
			if title := row.Cell(c.title); !isLog || title == "" || page.IsSample(row.Cells[c.title]) {
				continue
			}
			d := Decision{
				Title: row.Cell(c.title), Source: row.Cell(c.source), Reason: row.Cell(c.reason),
				File: p.File, Line: row.Line + 1, Row: strings.TrimSpace(p.Lines[row.Line]),
			}
			for column, cell := range row.Cells {
				// An id or a date in the reason is more likely another decision's.
				if column != c.reason && column != c.title {
					d.ID, d.Date = cmp.Or(d.ID, decisionID.FindString(cell)), cmp.Or(d.Date, isoDate.FindString(cell))
				}
				d.Affected = union(d.Affected, page.CodeIn(cell))
			}
			if ours := provenance.FindStringSubmatch(d.Source); ours != nil {
				if d.Source = ours[1]; ours[2] != "" {
					d.Affected = page.CodeIn(ours[2])
				}
			}
			decisions = append(decisions, d)
		}
	}
	return decisions
}

func (l *Log) readRecords(files fs.FS, folder string) error {
	entries, _ := fs.ReadDir(files, folder)
	for _, entry := range entries {
		match := recordName.FindStringSubmatch(entry.Name())
		if match == nil || entry.IsDir() || strings.Contains(strings.ToLower(entry.Name()), "template") {
			continue
		}
		p, err := page.Load(files, path.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		d := Decision{ID: "ADR-" + match[1], Title: entry.Name(), Date: string(isoDate.Find(p.Text)), File: p.File, Line: 1}
		for i, heading := range p.Headings {
			if i == 0 {
				d.Title = heading.Title
			} else if (names{"decision", "decision outcome", "决策"}).include(heading.Title) {
				d.Reason = plain.Squeeze(strings.Join(p.Lines[heading.Body:heading.End], " "))
			}
		}
		for _, code := range p.Code {
			d.Affected = union(d.Affected, []string{code.Text})
		}
		l.Decisions = append(l.Decisions, d)
	}
	return nil
}

// join adds each entry of the evolution to the decision that has its id or title, or else to the log.
func (l *Log) join(evolution []projectgraph.Evolution) {
	written := map[string]int{}
	for i, d := range l.Decisions {
		written["both "+d.ID+" "+d.Title], written["id "+d.ID], written["title "+d.Title] = i, i, i
	}
	delete(written, "id ")
	for _, step := range evolution {
		entry := Decision{
			ID: step.ID, Title: cmp.Or(step.Topic, step.Decision), Reason: step.Decision, Date: step.Date, Affected: step.Affected,
			File: projectgraph.File, Line: step.At.Start.Line + 1,
		}
		i, found := written["both "+entry.ID+" "+entry.Title] // two branches may each have taken the number
		if !found {
			i, found = written["id "+entry.ID]
		}
		if !found {
			i, found = written["title "+entry.Title]
		}
		if !found {
			l.Decisions = append(l.Decisions, entry)
			continue
		}
		d := &l.Decisions[i]
		d.ID, d.Date, d.Reason = cmp.Or(d.ID, entry.ID), cmp.Or(d.Date, entry.Date), cmp.Or(d.Reason, entry.Reason)
		d.Affected = union(d.Affected, entry.Affected)
	}
}

func union(all, more []string) []string {
	for _, item := range more {
		if !slices.Contains(all, item) {
			all = append(all, item)
		}
	}
	return all
}

// Search returns the decisions that hold every word of a query, in any letter case. An empty one leaves approvals out.
func (l *Log) Search(query string) []Decision {
	words := strings.Fields(strings.ToLower(query))
	found := []Decision{}
	for _, d := range l.Decisions {
		text := strings.ToLower(strings.Join(append([]string{d.ID, d.Title, d.Reason, d.Source, d.Date}, d.Affected...), "\n"))
		if (len(words) > 0 || !d.isApproval()) && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			found = append(found, d)
		}
	}
	return found
}

// isApproval spots what approving a design adds to the graph's evolution, which the design itself tells better.
func (d Decision) isApproval() bool {
	return d.File == projectgraph.File && strings.HasPrefix(d.Reason, "Approved at revision ")
}

// Governing returns, newest first, the decisions that name a module, a parent of it, or a
// path that covers reports to be part of it.
func (l *Log) Governing(module string, covers func(path string) bool) []Decision {
	governs := func(name string) bool {
		name, _, _ = strings.Cut(name, ":")
		name = path.Clean(name)
		return strings.HasPrefix(module+"/", name+"/") || covers(name)
	}
	found := []Decision{}
	for _, d := range slices.Backward(l.Decisions) {
		if !d.isApproval() && slices.ContainsFunc(d.Affected, governs) {
			found = append(found, d)
		}
	}
	slices.SortStableFunc(found, func(a, b Decision) int { return cmp.Compare(b.Date, a.Date) })
	return found
}
