package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"text/tabwriter"

	"lintel/internal/plain"
)

type report []section

// section is the result of one benchmark.
type section struct {
	Title   string   `json:"title"`
	Timings []timing `json:"timings,omitempty"`
	Rows    []row    `json:"rows"`
	Details []string `json:"details,omitempty"` // each disagreement, or why nothing was measured
}

type row struct {
	Name   string  `json:"name"`
	Value  float64 `json:"value"`
	Unit   string  `json:"unit,omitempty"`
	Target string  `json:"target,omitempty"`
	Missed bool    `json:"missed,omitempty"`
}

func count(name string, n int) row { return row{Name: name, Value: float64(n)} }

func (r row) atLeast(target float64) row {
	r.Target, r.Missed = fmt.Sprint("at least ", target), r.Value < target
	return r
}

func (r row) atMost(target float64) row {
	r.Target, r.Missed = fmt.Sprint("at most ", target), r.Value > target
	return r
}

func (s *section) add(rows ...row) { s.Rows = append(s.Rows, rows...) }

func (s *section) detail(format string, args ...any) {
	s.Details = append(s.Details, plain.Line(fmt.Sprintf(format, args...)))
}

func (r report) missed() bool {
	return slices.ContainsFunc(r, func(s section) bool {
		return slices.ContainsFunc(s.Rows, func(r row) bool { return r.Missed }) || slices.ContainsFunc(s.Timings, func(t timing) bool { return t.Missed })
	})
}

func (r report) print(out io.Writer, format string) error {
	if format == "json" {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(r)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, s := range r {
		_, _ = fmt.Fprintln(table, s.Title)
		printTimings(table, s.Timings)
		for _, row := range s.Rows {
			if row.Missed {
				row.Target += ": MISSED"
			}
			value := strconv.FormatFloat(math.Round(row.Value*1e4)/1e4, 'f', -1, 64)
			_, _ = fmt.Fprintf(table, "  %s\t%s %s\t%s\n", row.Name, value, row.Unit, row.Target)
		}
		for _, detail := range s.Details {
			_, _ = fmt.Fprintln(table, " ", detail)
		}
		_, _ = fmt.Fprintln(table)
	}
	return table.Flush()
}

// quantile returns the least sample that the given share of them do not exceed.
func quantile(samples []float64, share float64) float64 {
	return slices.Sorted(slices.Values(samples))[int(math.Ceil(share*float64(len(samples))))-1]
}
