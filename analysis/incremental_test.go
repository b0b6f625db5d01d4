package analysis_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
)

// describe lists all that a snapshot knows: its edges from both ends, the references that found nothing, and its skipped files.
func describe(t testing.TB, s *analysis.Snapshot) (lines []string) {
	edges, err := s.Edges(t.Context())
	require.NoError(t, err)
	for edge := range edges {
		lines = append(lines, fmt.Sprint(edge))
	}
	for _, u := range s.Units() {
		for id := range u.Decls {
			for _, use := range s.Uses(resolve.Decl{Unit: u, ID: facts.DeclID(id)}) {
				lines = append(lines, fmt.Sprint(u.Path, id, use.Unit.Path, use.Index, use.Manner))
			}
		}
	}
	for u, links := range s.Incomplete() {
		lines = append(lines, fmt.Sprint(u.Path, links.Missing))
	}
	return append(lines, fmt.Sprint(s.Sources(), s.Skipped()))
}

// editor makes random changes to a project, most of which leave code that parses.
type editor struct {
	*rand.Rand
	original, files map[string][]byte
}

var identifier = regexp.MustCompile(`[A-Za-z_]\w*`)

func (e editor) pick(files map[string][]byte) string {
	return slices.Sorted(maps.Keys(files))[e.IntN(len(files))]
}

// change returns new contents, where nil deletes a file, and notes them in e.files.
func (e editor) change() map[string][]byte {
	name, other := e.pick(e.original), e.pick(e.original)
	changes := map[string][]byte{name: e.original[name]}
	if len(e.files) > 0 && e.IntN(4) > 0 {
		name = e.pick(e.files)
		switch text := e.files[name]; e.IntN(8) {
		case 0:
			changes = map[string][]byte{name: nil}
		case 1:
			changes = map[string][]byte{name: nil}
			changes[path.Join(path.Dir(other), path.Base(name))] = text
		default:
			changes = map[string][]byte{name: e.edit(text)}
		}
	}
	maps.Copy(e.files, changes)
	maps.DeleteFunc(e.files, func(_ string, text []byte) bool { return text == nil })
	return changes
}

func (e editor) edit(text []byte) []byte {
	lines, names := bytes.SplitAfter(text, []byte("\n")), identifier.FindAllIndex(text, -1)
	at, from := e.IntN(len(lines)), e.IntN(len(lines))
	switch choice := e.IntN(5); {
	case choice == 0 || len(names) == 0:
		lines[at] = nil
	case choice == 1:
		lines[at], lines[from] = lines[from], lines[at]
	default:
		old, replacement := names[e.IntN(len(names))], names[e.IntN(len(names))]
		lines = [][]byte{text[:old[0]], text[replacement[0]:replacement[1]], text[old[1]:]}
	}
	return append(bytes.Join(lines, nil), '\n')
}

func TestAnyEditsGiveTheGraphOfAFreshIndex(t *testing.T) {
	for name, original := range graphCases(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(6) {
				e := editor{rand.New(rand.NewPCG(seed, 0)), original, maps.Clone(original)}
				s := analysis.Empty().With(original)
				before := describe(t, s)
				for step := range 15 {
					next := s.With(e.change())
					after := describe(t, next)
					require.Equal(t, describe(t, analysis.Empty().With(e.files)), after, "seed %d, step %d", seed, step)
					require.Equal(t, before, describe(t, s), "an older snapshot changed")
					s, before = next, after
				}
			}
		})
	}
}

func TestAnEditRelinksOnlyWhatLookedItUp(t *testing.T) {
	s := snapshotOf(`
-- lib.ts --
export class A { a() {} }
export class B { b() {} }
export function make() { return new A() }
-- user.ts --
import { make } from './lib'
make().a()
-- hopeful.ts --
import { later } from './lib'
-- bystander.ts --
import { B } from './lib'
`)
	describe(t, s)
	const classes = "export class A { a() {} }\nexport class B { b() {} }\n"
	for why, c := range map[string]struct {
		lib      string
		relinked int
	}{
		"a body":                  {classes + "export function make() { console.log(1); return new A() }", 1},
		"an inferred result":      {classes + "export function make() { return new B() }", 2},
		"a name that was missing": {classes + "export function make() { return new A() }\nexport const later = 1", 2},
	} {
		relinked, err := s.With(map[string][]byte{"lib.ts": []byte(c.lib)}).LinkAll(t.Context())
		require.NoError(t, err)
		assert.Equal(t, c.relinked, relinked, why)
	}
}
