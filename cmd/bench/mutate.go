package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"lintel/internal/finding"
)

// checker is a language's own type checker. It knows nothing of Lintel's graph.
type checker interface {
	// survey returns the project's symbols, in a fixed order, and the files that are checked.
	survey() ([]symbol, []string, error)
	// errorsIn checks some files while one has the given text.
	errorsIn(files []string, changed string, text []byte) ([]diagnostic, error)
	close()
}

// symbol is a declaration that can be mutated. Offsets count bytes.
type symbol struct {
	Name, File string
	Line       int
	NameEnd    int
	Remove     *edit // the whole declaration, if it can go alone
	Parameter  *edit // adds a required one, if it is a function
	Uses       []use
}

type use struct {
	File         string
	Line, Offset int
	Around       []int // where else a complaint about its parameters may start
}

type edit struct {
	Start, End int
	Text       string
}

func (e edit) apply(text []byte) []byte {
	return slices.Concat(text[:e.Start], []byte(e.Text), text[e.End:])
}

// back returns where an offset in the edited text was before.
func (e edit) back(offset int) int {
	if offset < e.Start+len(e.Text) {
		return min(offset, e.Start)
	}
	return offset - len(e.Text) + e.End - e.Start
}

type mutation struct {
	symbol
	kind string
	edit edit
}

const (
	removal   = "remove"
	renaming  = "rename"
	parameter = "add a parameter to"
)

func (m mutation) String() string {
	return fmt.Sprintf("%s %s (%s:%d)", m.kind, m.Name, m.File, m.Line)
}

// choose takes the kinds of mutation in turn, each time of a random symbol that something else uses.
func choose(symbols []symbol, n int, seed uint64) (chosen []mutation) {
	pools := make([][]mutation, 3)
	for _, s := range symbols {
		outside := func(u use) bool {
			return u.File != s.File || s.Remove == nil || u.Offset < s.Remove.Start || u.Offset >= s.Remove.End
		}
		if !slices.ContainsFunc(s.Uses, outside) {
			continue
		}
		if s.Remove != nil {
			pools[0] = append(pools[0], mutation{s, removal, *s.Remove})
		}
		pools[1] = append(pools[1], mutation{s, renaming, edit{s.NameEnd, s.NameEnd, "Renamed"}})
		if s.Parameter != nil {
			pools[2] = append(pools[2], mutation{s, parameter, *s.Parameter})
		}
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for _, pool := range pools {
		random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	}
	for i := range pools[1] {
		for _, pool := range pools {
			if i < len(pool) && len(chosen) < n {
				chosen = append(chosen, pool[i])
			}
		}
	}
	return chosen
}

func (b *bench) mutate(ctx context.Context) (sections []section, err error) {
	err = b.onCopy(ctx, func(s *scratch) error {
		for _, language := range []struct {
			name, manifest string
			start          func(context.Context, *scratch) (checker, error)
		}{{"Go", "go.mod", startGo}, {"TypeScript", b.tsconfig, b.startTypeScript}} {
			result := section{Title: "Mutations, " + language.name}
			if _, err := os.Stat(filepath.Join(s.Root, language.manifest)); err != nil {
				result.detail("Not measured: there is no %s.", language.manifest)
			} else if c, err := language.start(ctx, s); err != nil {
				return err
			} else if err := b.mutateWith(ctx, s, c, &result); err != nil {
				return err
			}
			sections = append(sections, result)
		}
		return nil
	})
	return sections, err
}

func (b *bench) mutateWith(ctx context.Context, s *scratch, c checker, result *section) error {
	defer c.close()
	symbols, files, err := c.survey()
	if err != nil {
		return err
	}
	mutations := choose(symbols, b.count, b.seed)
	g := newGrader(c, files, result)
	for i, m := range mutations {
		b.tick(result.Title, i, len(mutations))
		original, err := s.read(m.File)
		if err != nil {
			return err
		}
		if m.kind == removal { // every line keeps its number
			m.edit.Text = string(slices.DeleteFunc(slices.Clone(original[m.edit.Start:m.edit.End]), func(c byte) bool { return c != '\n' }))
		}
		if err := s.write(m.File, m.edit.apply(original)); err != nil {
			return err
		}
		said, err := s.check(ctx)
		if err = errors.Join(err, s.write(m.File, original)); err != nil {
			return err
		}
		if err := g.grade(m, original, said.with(finding.RippleBroken), said.with(finding.RippleReview)); err != nil {
			return fmt.Errorf("%s: %w", m, err)
		}
	}
	return g.conclude(len(mutations))
}
