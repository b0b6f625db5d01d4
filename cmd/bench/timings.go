package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"
)

// phase is a state of the project in which things are timed. Each is a column of the table.
type phase string

const (
	plainRepository phase = "before adopt"
	adopted         phase = "adopted"
	indexing        phase = "indexing"
	switching       phase = "switching"
	agentsAtWork    phase = "agent runs"
)

var phases = []phase{plainRepository, adopted, indexing, switching, agentsAtWork}

// timing is how long one thing took in one phase, in milliseconds.
type timing struct {
	Name    string  `json:"name"`
	Phase   phase   `json:"phase"`
	Count   int     `json:"count"`
	Median  float64 `json:"p50"`
	P95     float64 `json:"p95"`
	Slowest float64 `json:"slowest"`
	Bytes   int     `json:"bytes"`            // of the largest answer
	Target  float64 `json:"target,omitempty"` // for P95
	Missed  bool    `json:"missed,omitempty"`

	samples []float64
}

// stopwatch gathers the timings of one front end, from any number of goroutines.
type stopwatch struct {
	mu      sync.Mutex
	timings []*timing
}

// time records one use of what, which returns the size of its answer.
func (w *stopwatch) time(what timing, do func() (int, error)) error {
	start := time.Now()
	size, err := do()
	took := milliseconds(start)
	if err != nil {
		return fmt.Errorf("%s (%s): %w", what.Name, what.Phase, err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	at := slices.IndexFunc(w.timings, func(t *timing) bool { return t.Name == what.Name && t.Phase == what.Phase })
	if at < 0 {
		at, w.timings = len(w.timings), append(w.timings, &what)
	}
	t := w.timings[at]
	t.samples, t.Bytes = append(t.samples, took), max(t.Bytes, size)
	return nil
}

// section sums up, and counts as a miss whatever is offered and was neither timed nor excused.
// A timing covers what its name starts with, in whole words.
func (w *stopwatch) section(title string, offered []string, excused map[string]string) section {
	s := section{Title: title}
	for _, t := range w.timings {
		t.Count, t.Median, t.P95, t.Slowest = len(t.samples), median(t.samples), quantile(t.samples, 0.95), quantile(t.samples, 1)
		t.Missed = t.Target > 0 && t.P95 > t.Target
		s.Timings = append(s.Timings, *t)
	}
	var reasons []string
	untimed, left := 0, map[string][]string{}
	for _, name := range offered {
		switch reason := excused[name]; {
		case slices.ContainsFunc(w.timings, func(t *timing) bool { return strings.HasPrefix(t.Name+" ", name+" ") }):
		case reason == "":
			untimed++
			s.detail("%s is not timed; add it to cmd/bench.", name)
		default:
			if left[reason] = append(left[reason], name); len(left[reason]) == 1 {
				reasons = append(reasons, reason)
			}
		}
	}
	for _, reason := range reasons {
		s.detail("Left out, since each %s: %s.", reason, strings.Join(left[reason], ", "))
	}
	s.add(count("not timed", untimed).atMost(0))
	return s
}

// printTimings writes a row for each name and a column for each phase, with tabs between.
func printTimings(table io.Writer, timings []timing) {
	var names []string
	for _, t := range timings {
		if !slices.Contains(names, t.Name) {
			names = append(names, t.Name)
		}
	}
	columns := slices.DeleteFunc(slices.Clone(phases), func(p phase) bool {
		return !slices.ContainsFunc(timings, func(t timing) bool { return t.Phase == p })
	})
	if len(columns) == 0 {
		return
	}
	heading := "  p50 / p95 in ms (times)"
	for _, p := range columns {
		heading += "\t" + string(p)
	}
	_, _ = fmt.Fprintln(table, heading+"\tlargest answer")
	for _, name := range names {
		line, largest := "  "+name, 0
		for _, p := range columns {
			line += "\t"
			if at := slices.IndexFunc(timings, func(t timing) bool { return t.Name == name && t.Phase == p }); at >= 0 {
				line, largest = line+timings[at].cell(), max(largest, timings[at].Bytes)
			}
		}
		_, _ = fmt.Fprintf(table, "%s\t%d kB\n", line, (largest+999)/1000)
	}
	_, _ = fmt.Fprintln(table)
}

func (t timing) cell() string {
	cell := fmt.Sprintf("%.0f / %.0f (%d)", t.Median, t.P95, t.Count)
	if t.Missed {
		cell += fmt.Sprintf(" MISSED %.0f", t.Target)
	}
	return cell
}
