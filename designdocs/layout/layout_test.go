package layout_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"lintel/analysis"
	"lintel/designdocs/layout"
)

// propose lays out Python files, where a name that ends in ! is a long one, and lists each module as id=paths.
func propose(names ...string) (modules []string) {
	files := map[string][]byte{}
	for _, name := range names {
		lines := 10
		if strings.HasSuffix(name, "!") {
			lines = 1500
		}
		files[strings.TrimSuffix(name, "!")] = []byte(strings.Repeat("x = 1\n", lines))
	}
	for _, m := range layout.Propose(analysis.Empty().With(files), nil).Modules {
		if m.Aside {
			m.ID = "aside"
		}
		modules = append(modules, m.ID+"="+strings.Join(m.Paths, ","))
	}
	return modules
}

func TestPropose(t *testing.T) {
	for files, want := range map[string]string{
		"a/a.py a/small/s.py a/large/l.py! b/b.py":          "a=a a/large=a/large b=b",
		"setup.py src/p/a.py src/p/x/b.py tests/test_a.py":  "p=src/p p/x=src/p/x aside=tests",
		"packages/a/src/a.py! packages/b/src/b.py":          "packages/a=packages/a packages/b=packages/b",
		"main.py a/a.py examples/e.py vendor/v/v.py":        "a=a aside=examples root=main.py",
		"a.py b.py c.py d.py examples/e.py tests/test_a.py": "root=. examples=examples aside=tests",
		"scripts/a.py":                   "scripts=scripts",
		"foo_bar/a.py fooBar/a.py":       "foo-bar=fooBar foo-bar-2=foo_bar",
		"a/a.py a/testdata/t.py! b/b.py": "a=a b=b",
	} {
		assert.Equal(t, want, strings.Join(propose(strings.Fields(files)...), " "), files)
	}
}

func TestSmallFoldersOfACrowdStayTogether(t *testing.T) {
	files := []string{"src/large/a.py!"}
	for i := range 40 {
		files = append(files, fmt.Sprintf("src/p%d/a.py", i))
	}
	assert.Equal(t, []string{"src=src", "large=src/large"}, propose(files...))
}

func TestDocumented(t *testing.T) {
	for _, c := range [][3]string{
		{"m/b.go", "// Copyright A.\n\n// Package m does\n// things.\npackage m\n", "Package m does things."},
		{"m/b.go", "// This file sorts.\npackage m\n", ""},
		{"m/__init__.py", "\ufeff#!/bin/python\r\n'''\r\nm\r\n~~~\r\n\r\n做事情。\r\n'''\r\n", "做事情。"},
		{"m/index.ts", "/**\n * @module\n * Routes requests.\n */\nexport const a = 1\n", "Routes requests."},
		{"m/index.ts", "/** Adds. */\nexport function add() {}\n", ""},
		{"m/package.json", `{"description": "A router"}`, "A router"},
		{"m/README.md", "# M\n[![x](y)](z)\n\nUses [Go](https://go.dev).\n", "Uses Go."},
		{"m/README.md", "One. " + strings.Repeat("long ", 100), "One."},
	} {
		m := layout.Module{Paths: []string{"m"}, Files: []string{"m/a.go"}}
		if language, _ := analysis.DialectOf(c[0]); language != nil {
			m.Files = append(m.Files, c[0])
		}
		assert.Equal(t, c[2], layout.Documented(fstest.MapFS{c[0]: {Data: []byte(c[1])}}, analysis.Empty(), m), c[1])
	}
}

func FuzzSummary(f *testing.F) {
	f.Add("# Title\n\nSome [words](x). More.")
	f.Fuzz(func(t *testing.T, text string) {
		summary := layout.Summary(text)
		assert.NotContains(t, summary, "\n")
		assert.LessOrEqual(t, len([]rune(summary)), 301)
	})
}
