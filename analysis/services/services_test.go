package services_test

import (
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"
	"pgregory.net/rapid"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/internal/source"
)

// A line of a file in testdata ends in a marker for each edge on it, such as
// `//@ GET /users list @ POST /users add`. Any other edge fails the test.
var markerStart = regexp.MustCompile(` *(//|#)@ `)

func read(t *testing.T, path string) (files map[string][]byte, wanted []string) {
	archive, err := txtar.ParseFile(path)
	require.NoError(t, err)
	files = map[string][]byte{}
	for _, file := range archive.Files {
		for i, line := range strings.Split(string(file.Data), "\n") {
			parts := markerStart.Split(line, 2)
			if files[file.Name] = append(files[file.Name], parts[0]+"\n"...); len(parts) == 2 {
				for marker := range strings.SplitSeq(parts[1], " @ ") {
					wanted = append(wanted, fmt.Sprintf("%s:%d %s", file.Name, i+1, marker))
				}
			}
		}
	}
	slices.Sort(wanted)
	return files, wanted
}

func describe(s *analysis.Snapshot) (found []string) {
	add := func(u *resolve.Unit, span source.Span, words ...string) {
		found = append(found, fmt.Sprintf("%s:%d %s", u.Path, u.Line(span.Start)+1, strings.Join(strings.Fields(strings.Join(words, " ")), " ")))
	}
	name := func(d resolve.Decl) string {
		if d.Unit == nil {
			return ""
		}
		return s.QualifiedName(d)
	}
	edges := s.Services()
	for _, r := range edges.Routes {
		add(r.Unit, r.Span, r.String(), name(r.Handler), map[bool]string{true: "(loose)"}[r.Loose])
	}
	for _, c := range edges.Calls {
		if len(c.Routes) == 0 {
			add(c.Unit, c.Span, "sends", c.String())
		}
		for _, r := range c.Routes {
			add(c.Unit, c.Span, map[bool]string{true: "calls", false: "may call"}[c.Certain], r.String())
		}
	}
	for _, p := range edges.Pages {
		add(p.Unit, p.Span, "page", p.Path, name(p.Component))
	}
	for _, m := range edges.Models {
		add(m.Class.Unit, m.Class.NameSpan(), append([]string{"table", m.Table}, m.References...)...)
	}
	slices.Sort(found)
	return found
}

func eachCase(t *testing.T, run func(t *testing.T, files map[string][]byte, wanted []string)) {
	paths, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			files, wanted := read(t, path)
			run(t, files, wanted)
		})
	}
}

func TestEdges(t *testing.T) {
	eachCase(t, func(t *testing.T, files map[string][]byte, wanted []string) {
		s := analysis.Empty().With(files)
		require.Empty(t, s.Skipped())
		require.Equal(t, strings.Join(wanted, "\n"), strings.Join(describe(s), "\n"))
		for name, text := range files {
			files[name] = []byte("\ufeff" + strings.ReplaceAll(string(text), "\n", "\r\n"))
		}
		require.Equal(t, wanted, describe(analysis.Empty().With(files)), "with CRLF and a BOM")
	})
}

func TestEditsGiveTheEdgesOfAFreshIndex(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	require.NoError(t, flag.Set("rapid.checks", "25"))
	eachCase(t, func(t *testing.T, original map[string][]byte, _ []string) {
		start, names := analysis.Empty().With(original), slices.Sorted(maps.Keys(original))
		start.Services()
		rapid.Check(t, func(t *rapid.T) {
			s, files := start, maps.Clone(original)
			for range 3 {
				name := rapid.SampledFrom(names).Draw(t, "file")
				lines := strings.SplitAfter(string(original[name]), "\n")
				if files[name] = nil; rapid.IntRange(0, 5).Draw(t, "kept") > 0 {
					cut := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
					files[name] = []byte(strings.Join(slices.Delete(lines, cut, cut+1), ""))
				}
				s = s.With(map[string][]byte{name: files[name]})
				s.Services()
			}
			require.Equal(t, describe(analysis.Empty().With(files)), describe(s))
		})
	})
}

func TestAnUnrelatedEditKeepsTheEdges(t *testing.T) {
	files, _ := read(t, "testdata/python.txtar")
	files["other.py"] = []byte("x = 1\n")
	before := analysis.Empty().With(files)
	edges := before.Services()
	require.Same(t, edges, before.With(map[string][]byte{"other.py": []byte("def f(): pass\n")}).Services())
}

func TestANameThatGainsAValueIsReadAgain(t *testing.T) {
	before := analysis.Empty().With(map[string][]byte{
		"base.ts": []byte("export const BASE: string = [][0]\n"),
		"call.ts": []byte("import { BASE } from './base'\nfetch(`${BASE}/users`)\n"),
	})
	require.Equal(t, []string{"call.ts:2 sends GET /users"}, describe(before))
	after := before.With(map[string][]byte{"base.ts": []byte("export const BASE: string = '/api'\n")})
	require.Equal(t, []string{"call.ts:2 sends GET /api/users"}, describe(after))
}

func FuzzPaths(f *testing.F) {
	f.Add("/users/:id?/*", "http://a.example:80/users/1?x#y")
	f.Add("{a", "://")
	f.Fuzz(func(t *testing.T, route, url string) {
		text := fmt.Sprintf("import express from 'express'\nexpress().get(%q, () => {})\nfetch(%q)\n", route, url)
		for _, call := range analysis.Empty().With(map[string][]byte{"a.js": []byte(text)}).Services().Calls {
			require.True(t, strings.HasPrefix(call.Path, "/"))
		}
	})
}
