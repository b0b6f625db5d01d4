package ripple_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"lintel/analysis"
	"lintel/internal/finding"
	"lintel/ripple"
)

// scenario is a file in testdata: a project before and after an edit.
//
// A line or file name that starts with "-" is only in the baseline, and one
// with "+" only in today's code. A line ends in a marker for each diagnostic
// on it, such as `//@ broken now takes 2 @ impact was removed`: a key of
// markerNames and part of the message. Any other diagnostic fails the test.
// The file "report" holds the report, and "stability" a folder and its stability on each line.
type scenario struct {
	before, after map[string][]byte
	markers       []marker
	report        *string
	modules       analysis.Modules
}

type marker struct{ place, name, message string }

var markerNames = map[string]string{
	"ripple-broken warning":     "broken",
	"ripple-review information": "review",
	"ripple-impact information": "impact",
	"ripple-impact warning":     "critical",
	"ripple-impact hint":        "hint",
}

var markerStart = regexp.MustCompile(` *(//|#)@ `)

func readScenario(t *testing.T, path string) *scenario {
	archive, err := txtar.ParseFile(path)
	require.NoError(t, err)
	s := &scenario{before: map[string][]byte{}, after: map[string][]byte{}}
	s.modules.Stabilities = map[string]analysis.Stability{}
	for _, file := range archive.Files {
		switch text := string(file.Data); file.Name {
		case "report":
			s.report = &text
		case "stability":
			for line := range strings.Lines(text) {
				s.modules.Stabilities[strings.Fields(line)[0]] = analysis.Stability(strings.Fields(line)[1])
			}
		default:
			s.addFile(file.Name, text)
		}
	}
	return s
}

func sides(text string) (rest string, before, after bool) {
	if text[0] == '-' || text[0] == '+' {
		return text[1:], text[0] == '-', text[0] == '+'
	}
	return text, true, true
}

func (s *scenario) addFile(name, text string) {
	name, existed, exists := sides(name)
	before, after, number := []byte{}, []byte{}, 0
	for line := range strings.Lines(text) {
		line, was, is := sides(line)
		parts := markerStart.Split(strings.TrimSuffix(line, "\n"), 2)
		if was {
			before = append(before, parts[0]+"\n"...)
		}
		if is {
			after, number = append(after, parts[0]+"\n"...), number+1
		}
		if len(parts) == 2 {
			for text := range strings.SplitSeq(parts[1], " @ ") {
				kind, message, _ := strings.Cut(text, " ")
				s.markers = append(s.markers, marker{fmt.Sprintf("%s:%d", name, number), kind, message})
			}
		}
	}
	s.before[name], s.after[name] = nil, nil
	if existed {
		s.before[name] = before
	}
	if exists {
		s.after[name] = after
	}
}

func compare(t *testing.T, baseline *ripple.Baseline, now *analysis.Snapshot) *ripple.Diff {
	diff, err := baseline.Compare(t.Context(), now)
	require.NoError(t, err)
	return diff
}

// want fails unless the findings and the markers pair off.
func (s *scenario) want(t *testing.T, markers []marker, sinceHead, sinceFork *ripple.Diff) {
	t.Helper()
	findings, err := ripple.Findings(t.Context(), sinceHead, sinceFork, s.modules)
	require.NoError(t, err)
	finding.Sort(findings)
	met := map[int]bool{}
next:
	for _, f := range findings {
		got := marker{fmt.Sprintf("%s:%d", f.At.File, f.At.Start.Line+1), markerNames[string(f.Code)+" "+string(f.Severity)], f.Message}
		for _, related := range f.Related {
			got.message += fmt.Sprintf(" [%s:%d %s]", related.At.File, related.At.Start.Line+1, related.Message)
		}
		for i, m := range markers {
			if !met[i] && m.place == got.place && m.name == got.name && strings.Contains(got.message, m.message) {
				met[i] = true
				continue next
			}
		}
		t.Errorf("unexpected %v", got)
	}
	for i, m := range markers {
		if !met[i] {
			t.Errorf("missing %v", m)
		}
	}
}

func describe(r *ripple.Report) string {
	var out strings.Builder
	for _, c := range r.Changes {
		fmt.Fprintf(&out, "%s:%d %s %s\n", c.File, c.Line, c.Symbol, c.Describe())
		for _, u := range c.Uses {
			fmt.Fprintf(&out, "\t%s\n", strings.TrimSpace(fmt.Sprintf("%s:%d %s", u.File, u.Line, u.Describe())))
		}
	}
	list := func(title string, items any) {
		if text := fmt.Sprint(items); text != "[]" {
			fmt.Fprintln(&out, title, text[1:len(text)-1])
		}
	}
	list("direct", r.Direct)
	for _, file := range r.Indirect {
		fmt.Fprintln(&out, "indirect", file, ripple.DescribePath(r.Paths[file]))
	}
	list("same package", r.SamePackage)
	for _, m := range r.Modules {
		fmt.Fprintln(&out, "module", m.ID, m.Stability)
	}
	list("tests", r.Tests)
	list("skipped", r.Skipped)
	return out.String()
}

func TestScenarios(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			readScenario(t, path).run(t)
		})
	}
}

func (s *scenario) run(t *testing.T) {
	baseline := &ripple.Baseline{Snapshot: analysis.Empty().With(s.before)}
	_, err := baseline.Snapshot.LinkAll(t.Context())
	require.NoError(t, err)
	edits := maps.Clone(s.after)
	maps.DeleteFunc(edits, func(name string, text []byte) bool { return text != nil && string(text) == string(s.before[name]) })
	now := baseline.Snapshot.With(edits)
	diff := compare(t, baseline, now)
	s.want(t, s.markers, diff, diff)
	if s.report != nil {
		report, err := diff.Report(t.Context(), s.modules)
		require.NoError(t, err)
		require.Equal(t, *s.report, describe(report))
	} else {
		require.Empty(t, diff.Skipped(), "a syntax error would hide what the scenario is about")
	}
	if t.Failed() {
		return
	}
	t.Run("indexed afresh with CRLF and a BOM", func(t *testing.T) {
		saved := map[string][]byte{}
		for name, text := range s.after {
			if text != nil {
				saved[name] = []byte("\ufeff" + strings.ReplaceAll(string(text), "\n", "\r\n"))
			}
		}
		diff := compare(t, baseline, analysis.Empty().With(saved))
		s.want(t, s.markers, diff, diff)
	})
	t.Run("committed on a branch", func(t *testing.T) {
		var broken []marker
		for _, m := range s.markers {
			if m.name == "broken" {
				broken = append(broken, m)
			}
		}
		s.want(t, broken, compare(t, &ripple.Baseline{Snapshot: now}, now), diff)
	})
	t.Run("undone", func(t *testing.T) {
		diff := compare(t, baseline, now.With(s.before))
		s.want(t, nil, diff, diff)
		require.Empty(t, diff.Files())
	})
}
