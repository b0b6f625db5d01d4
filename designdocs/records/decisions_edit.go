package records

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"lintel/designdocs"
	"lintel/designdocs/page"
	"lintel/designdocs/projectgraph"
	"lintel/internal/plain"
	"lintel/internal/yamlfile"
)

const (
	newLogFile = Folder + "/" + LogPrefix + "_design-rationale_decisions.md"
	newLogText = "# Decisions\n\nWhy the project is as it is, oldest first. Add to it with `lintel decision add`.\n"
)

var newTable = []string{"| Decision | Source | Evidence |", "|---|---|---|"}

// Add appends decisions to the log, numbering those without an id. It returns the log's file as it
// should now be, and then the project graph if there is one. After an error the log is not to be used.
func (l *Log) Add(files fs.FS, decisions ...Decision) (writes []designdocs.Write, err error) {
	content := []byte(newLogText)
	if l.File == "" {
		l.File = newLogFile
	} else if content, err = page.Read(files, l.File); err != nil {
		return nil, err
	}
	e := &editor{Page: page.Parse(l.File, content), content: content}
	var steps []projectgraph.Evolution
	for _, d := range decisions {
		if d, err = l.admit(d); err != nil {
			return nil, err
		}
		if d.Line, err = e.appendRow(d); err != nil {
			return nil, err
		}
		d.File, d.Row = l.File, e.Lines[d.Line-1]
		l.Decisions = append(l.Decisions, d)
		steps = append(steps, projectgraph.Evolution{
			ID: d.ID, Topic: d.Title, Decision: d.Reason, Date: d.Date, RationaleRef: l.File, Affected: d.Affected,
		})
	}
	log, err := bounded(l.File, e.content)
	if err != nil || l.graph == nil { // starting a graph would switch the gate on
		return []designdocs.Write{log}, err
	}
	if problems := l.graph.Problems; len(problems) > 0 {
		return nil, yamlfile.Failure(problems[0])
	}
	l.graph = new(*l.graph) // the one that was loaded is shared
	l.graph.Text, err = projectgraph.AppendEvolution(l.graph.Text, steps...)
	return []designdocs.Write{log, {File: projectgraph.File, Text: l.graph.Text}}, err
}

func (l *Log) admit(d Decision) (Decision, error) {
	d.Title, d.Reason = plain.Squeeze(d.Title), plain.Squeeze(d.Reason)
	if d.Title == "" {
		return d, errors.New("a decision needs a title")
	}
	if i := slices.IndexFunc(d.Affected, func(name string) bool { return name == "" || strings.Contains(name, "`") }); i >= 0 {
		return d, fmt.Errorf("%q cannot be named in the log", d.Affected[i])
	}
	highest := 0
	for _, earlier := range l.Decisions {
		if d.ID != "" && earlier.ID == d.ID || d.ID == "" && strings.EqualFold(earlier.Title, d.Title) && earlier.Reason == d.Reason {
			return d, fmt.Errorf("%s:%d already records this decision", earlier.File, earlier.Line)
		}
		if number, err := strconv.ParseInt(strings.TrimPrefix(earlier.ID, "ADR-"), 10, 32); err == nil {
			highest = max(highest, int(number))
		}
	}
	if d.ID == "" {
		d.ID = fmt.Sprintf("ADR-%03d", highest+1)
	}
	return d, nil
}

// appendRow adds to the last table of decisions that has the room, and returns the row's line, from 1.
func (e *editor) appendRow(d Decision) (int, error) {
	for _, table := range slices.Backward(e.Tables()) {
		if c, isLog := columnsOf(table); isLog && c.source >= 0 && c.reason >= 0 {
			cells := make([]string, len(table.Header))
			cells[c.title], cells[c.source], cells[c.reason] = d.Title, d.provenance(), d.Reason
			e.replace(table.End, table.End, page.FormatRow(cells...))
			return table.End + 1, nil
		}
	}
	tables := len(e.Tables())
	if e.insertBlock(e.LastText(len(e.Lines)), newTable...); len(e.Tables()) == tables {
		return 0, fmt.Errorf("%s has a code fence or comment that is never closed; close it", e.File)
	}
	return e.appendRow(d)
}

// provenance fills the source column, as the table has none for ids, dates or modules.
func (d Decision) provenance() string {
	text := joinPresent([]string{d.ID, d.Date, strings.ReplaceAll(d.Source, "`", "'")}, ", ")
	if len(d.Affected) > 0 {
		text += "; affects `" + strings.Join(d.Affected, "`, `") + "`"
	}
	return text
}
