package project_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"lintel/internal/finding"
	"lintel/internal/git/gittest"
	"lintel/internal/project"
)

const commitAll = "git init -q && git add . && git -c user.name=Test -c user.email=test@example.com commit -qm start"

// openFiles writes a project, runs a shell script in it, and opens it.
func openFiles(t *testing.T, files map[string]string, script string, options project.Options) *project.Project {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "project")
	gittest.Isolate(t)
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	gittest.Shell(t, dir, script)
	p, err := project.Open(t.Context(), dir, options)
	require.NoError(t, err)
	t.Cleanup(p.Close)
	return p
}

func brokenUses(t *testing.T, view *project.View) (places []string) {
	t.Helper()
	findings, err := view.Findings(t.Context())
	require.NoError(t, err)
	for _, f := range findings {
		if f.Code == finding.RippleBroken {
			places = append(places, fmt.Sprintf("%s:%d", f.At.File, f.At.Start.Line+1))
		}
	}
	return places
}

var owedInPython = map[string]string{"tax.py": "def owed(a): pass\n", "cart.py": "from tax import owed\nowed(1)\n"}

func TestAnUnsavedEditRipplesWithAnyHistory(t *testing.T) {
	for name, script := range map[string]string{"committed": commitAll, "no commit": "git init -q", "outside git": ""} {
		t.Run(name, func(t *testing.T) {
			p := openFiles(t, owedInPython, script, project.Options{Watch: true})
			require.Empty(t, brokenUses(t, p.View()))
			require.NoError(t, p.SetBuffer(t.Context(), "tax.py", []byte("def owed(a, b): pass\n")))
			edited := p.View()
			require.NoError(t, p.SetBuffer(t.Context(), "cart.py", []byte("from tax import owed\nowed(1, 2)\n")))
			require.Empty(t, brokenUses(t, p.View()), "mended")
			require.Equal(t, []string{"cart.py:2"}, brokenUses(t, edited), "a view keeps its answers")
			p.CloseBuffer("cart.py")
			require.Equal(t, []string{"cart.py:2"}, brokenUses(t, p.View()))
			p.CloseBuffer("tax.py")
			require.Empty(t, brokenUses(t, p.View()), "undone")
		})
	}
}

func TestTypingANewFunctionBreaksNothing(t *testing.T) {
	for _, c := range []struct{ file, text, typed, user, use string }{
		{"a.go", "package a\n\n|\n\nfunc Owed(a int) {}\n", "func Rate(a []int) string {\n\t/* no */\n\treturn `b` + \"c\"\n}", "b.go", "package a\n\nfunc _() { Owed(1) }\n"},
		{"a.py", "|\n\ndef owed(a): pass\n", "class Rate:\n    \"\"\"No.\"\"\"\n    def of(self, a=[1]): return 'b'", "b.py", "from a import owed\nowed(1)\n"},
		{"a.ts", "|\n\nexport function owed(a: number) {}\n", "export function rate<T>(a: T[]) {\n  /* no */\n  return `${a}` + 'b'\n}", "b.ts", "import { owed } from './a'\nowed(1)\n"},
	} {
		t.Run(c.file, func(t *testing.T) {
			with := func(typed string) string { return strings.Replace(c.text, "|", typed, 1) }
			p := openFiles(t, map[string]string{c.file: with(""), c.user: c.use}, commitAll, project.Options{})
			for length := range len(c.typed) + 1 {
				require.NoError(t, p.SetBuffer(t.Context(), c.file, []byte(with(c.typed[:length]))))
				require.Empty(t, brokenUses(t, p.View()), "after typing %q", c.typed[:length])
			}
			require.NoError(t, p.SetBuffer(t.Context(), c.file, []byte(strings.Replace(c.text[:strings.Index(c.text, "|")+1], "|", c.typed, 1))))
			require.NotEmpty(t, brokenUses(t, p.View()), "a real removal still shows")
		})
	}
}

func TestWithFilesLeavesTheProjectAlone(t *testing.T) {
	p := openFiles(t, owedInPython, commitAll, project.Options{})
	imagined := p.View().WithFiles(map[string][]byte{"tax.py": []byte("rate = 1\n"), "docs/project-graph.yaml": []byte("structure:\n  cart.py:\n    stability: critical\n")})
	require.Equal(t, []string{"cart.py:1"}, brokenUses(t, imagined))
	require.EqualValues(t, "critical", imagined.Modules.Owner("cart.py").Stability)
	require.Empty(t, brokenUses(t, p.View()))
	require.EqualValues(t, "stable", p.View().Modules.Owner("cart.py").Stability)
}

func TestAStagedViewReadsStagedDocuments(t *testing.T) {
	files := map[string]string{"cart.py": "a = 1\n", "docs/project-graph.yaml": "structure:\n  cart.py:\n    stability: critical\n"}
	p := openFiles(t, files, "git init -q; git add .; rm -r docs", project.Options{Staged: true})
	require.EqualValues(t, "critical", p.View().Modules.Owner("cart.py").Stability)
}

func TestAnUnreadableFolderHasNotLostItsSymbols(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("this user can read any folder")
	}
	files := map[string]string{"lib/tax.py": "def owed(a): pass\n", "cart.py": "from lib.tax import owed\nowed(1)\n"}
	view := openFiles(t, files, commitAll+" && chmod 0 lib", project.Options{}).View()
	t.Cleanup(func() { require.NoError(t, os.Chmod(filepath.Join(view.Repo.Root, "lib"), 0o700)) })
	require.Empty(t, brokenUses(t, view))
	skipped, err := view.Skipped(t.Context())
	require.NoError(t, err)
	require.Len(t, skipped, 1)
	require.Equal(t, "lib/tax.py", skipped[0].File)
}
