package main

import (
	"errors"
	"slices"
)

// grader compares ripple-broken with a checker's new errors, line by line.
type grader struct {
	checker  checker
	result   *section
	covered  []string
	surveyed map[string]bool // the files whose old errors are known
	old      map[place]bool  // by offset

	right, wrong, ungraded  int // Lintel's findings
	found, missed, reviewed int // the uses with a new error
	agreed                  int // mutations
}

// place is a line or an offset in a file.
type place struct {
	file string
	at   int
}

func newGrader(c checker, covered []string, result *section) *grader {
	return &grader{checker: c, result: result, covered: covered, surveyed: map[string]bool{}, old: map[place]bool{}}
}

func (g *grader) grade(m mutation, original []byte, broken, review []diagnostic) error {
	var files []string
	for _, u := range m.Uses {
		files = append(files, u.File)
	}
	all := len(broken)
	broken = slices.DeleteFunc(broken, func(f diagnostic) bool { return !slices.Contains(g.covered, f.File) })
	g.ungraded += all - len(broken)
	for _, f := range broken {
		files = append(files, f.File)
	}
	slices.Sort(files)
	fresh, err := g.newErrors(m, original, slices.Compact(files))
	if err != nil {
		return err
	}
	disagreements := g.wrong + g.missed
	failing := failingUses(m, fresh)
	for _, truth := range failing {
		switch {
		case hasLine(broken, truth):
			g.found++
			continue
		case hasLine(review, truth):
			g.reviewed++
		}
		g.missed++
		g.result.detail("missed: %s: %s:%d: %s", m, truth.File, truth.Line, truth.Message)
	}
	for i, f := range broken {
		switch {
		case hasLine(broken[:i], f):
		case hasLine(failing, f) || hasLine(fresh, f):
			g.right++
		default:
			g.wrong++
			g.result.detail("wrong: %s: %s:%d: %s", m, f.File, f.Line, f.Message)
		}
	}
	if g.wrong+g.missed == disagreements {
		g.agreed++
	}
	return nil
}

func hasLine(all []diagnostic, d diagnostic) bool {
	return slices.ContainsFunc(all, func(other diagnostic) bool { return other.File == d.File && other.Line == d.Line })
}

// newErrors returns those that the mutation causes in files, at offsets in the original text.
func (g *grader) newErrors(m mutation, original []byte, files []string) (fresh []diagnostic, err error) {
	if unseen := slices.DeleteFunc(slices.Clone(files), func(file string) bool { return g.surveyed[file] }); len(unseen) > 0 {
		old, err := g.checker.errorsIn(unseen, m.File, original)
		if err != nil {
			return nil, err
		}
		for _, e := range old {
			g.old[place{e.File, e.Offset}] = true
		}
		for _, file := range unseen {
			g.surveyed[file] = true
		}
	}
	now, err := g.checker.errorsIn(files, m.File, m.edit.apply(original))
	for _, e := range now {
		if e.File == m.File {
			e.Offset = m.edit.back(e.Offset)
		}
		if !g.old[place{e.File, e.Offset}] {
			fresh = append(fresh, e)
		}
	}
	return fresh, err
}

// failingUses returns one error for each line on which a use of the symbol has one.
func failingUses(m mutation, fresh []diagnostic) (failing []diagnostic) {
	for _, u := range m.Uses {
		i := slices.IndexFunc(fresh, func(e diagnostic) bool {
			return e.File == u.File && (e.Offset == u.Offset || m.kind == parameter && slices.Contains(u.Around, e.Offset))
		})
		if at := (diagnostic{File: u.File, Line: u.Line}); i >= 0 && !hasLine(failing, at) {
			at.Message = fresh[i].Message
			failing = append(failing, at)
		}
	}
	return failing
}

func (g *grader) conclude(mutations int) error {
	if g.found+g.missed == 0 {
		return errors.New(g.result.Title + ": no mutation broke a use, so there is nothing to grade")
	}
	g.result.add(
		count("mutations", mutations),
		count("mutations with no disagreement", g.agreed),
		count("uses with a new error", g.found+g.missed),
		count("missed", g.missed),
		count("missed, but given ripple-review", g.reviewed),
		count("lines with ripple-broken", g.right+g.wrong),
		count("wrong", g.wrong),
		count("ungraded, in files outside the build", g.ungraded),
		row{Name: "precision", Value: float64(g.right) / float64(max(g.right+g.wrong, 1))}.atLeast(0.99),
		row{Name: "recall", Value: float64(g.found) / float64(g.found+g.missed)}.atLeast(0.95),
	)
	return nil
}
