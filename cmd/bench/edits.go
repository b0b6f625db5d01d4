package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/git"
	"lintel/internal/source"
)

// site is a function to edit.
type site struct {
	file, language, name       string
	text                       []byte
	nameAt, parameters, ending int // offsets
	uses                       int // by other declarations
}

// edited changes the signature for an even i and the body for an odd one. No two tags give the same text.
func (s site) edited(i int, tag string) []byte {
	if i%2 == 1 {
		return edit{s.ending, s.ending, fmt.Sprintf(";print(%s%d)", tag, i)}.apply(s.text)
	}
	added := fmt.Sprintf("%s%d, ", tag, i)
	if s.language == "go" {
		added = fmt.Sprintf("%s%d int, ", tag, i)
	}
	return edit{s.parameters, s.parameters, added}.apply(s.text)
}

// editPlan is a seeded choice of edits.
type editPlan struct {
	files  []string
	lines  int
	sites  []site // one in each file that has a function, in random order
	sample []site // the most used function, one in the largest file, and then others
}

// limit picks between the targets for a large repository and a huge one.
func (p *editPlan) limit(large, huge float64) float64 {
	if p.lines > 1_000_000 {
		return huge
	}
	return large
}

func planEdits(ctx context.Context, s *scratch, n int, seed uint64) (*editPlan, error) {
	repo, err := git.Open(ctx, s.Root)
	if err != nil {
		return nil, err
	}
	workspace, err := analysis.Open(ctx, repo, nil) // never closed, which would write to the user's cache
	if err != nil {
		return nil, err
	}
	graph, random := workspace.Snapshot(), rand.New(rand.NewPCG(seed, 0))
	if _, err := graph.LinkAll(ctx); err != nil {
		return nil, err
	}
	plan := &editPlan{files: graph.Sources()}
	var mostUsed site
	for _, u := range graph.Units() {
		text, err := s.read(u.Path)
		if err != nil {
			return nil, err
		}
		plan.lines += bytes.Count(text, []byte("\n"))
		if sites := sitesIn(graph, u, source.TrimBOM(text)); len(sites) > 0 {
			plan.sites = append(plan.sites, sites[random.IntN(len(sites))])
			mostUsed = slices.MaxFunc(append(sites, mostUsed), func(a, b site) int { return a.uses - b.uses })
		}
	}
	if mostUsed.uses == 0 {
		return nil, errors.New("there is no function with a use to edit")
	}
	random.Shuffle(len(plan.sites), func(i, j int) { plan.sites[i], plan.sites[j] = plan.sites[j], plan.sites[i] })
	plan.sample = []site{mostUsed, slices.MaxFunc(plan.sites, func(a, b site) int { return cmp.Compare(len(a.text), len(b.text)) })}
	for i := 0; len(plan.sample) < n; i++ {
		plan.sample = append(plan.sample, plan.sites[i%len(plan.sites)])
	}
	return plan, nil
}

// sitesIn returns the functions with a body whose parameters directly follow their name.
func sitesIn(graph *analysis.Snapshot, u *resolve.Unit, text []byte) (sites []site) {
	for id := range u.Decls {
		decl, f := resolve.Decl{Unit: u, ID: facts.DeclID(id)}, &u.Decls[id]
		if f.Kind != facts.Function && f.Kind != facts.Method || f.Has(facts.Local|facts.Abstract|facts.Implicit) {
			continue
		}
		s := site{file: u.Path, language: u.Lang.Name, name: decl.Name(), text: text, nameAt: int(f.NameSpan.Start), ending: int(f.Span.End)}
		for _, opening := range []string{"(", " = (", " = async ("} {
			if bytes.HasPrefix(text[f.NameSpan.End:], []byte(opening)) {
				s.parameters = int(f.NameSpan.End) + len(opening)
			}
		}
		if s.language != "python" {
			s.ending--
		}
		if s.parameters > 0 && (s.language == "python" || text[s.ending] == '}') {
			s.uses = len(slices.DeleteFunc(graph.Uses(decl), func(at resolve.Use) bool { return at.From() == decl }))
			sites = append(sites, s)
		}
	}
	return sites
}
