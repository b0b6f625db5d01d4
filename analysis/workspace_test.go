package analysis_test

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/internal/git/gittest"
)

func open(t *testing.T, repo *gittest.Repo) *analysis.Workspace {
	t.Helper()
	w, err := analysis.Open(t.Context(), repo.Open(), nil)
	require.NoError(t, err)
	t.Cleanup(w.Close)
	return w
}

func TestChangesOnDiskAndCheckoutsGiveTheGraphOfAFreshIndex(t *testing.T) {
	original := map[string][]byte{}
	for name, files := range graphCases(t) {
		for path, text := range files {
			original[name+"/"+path] = text
		}
	}
	repo := gittest.New(t, "")
	repo.Write(original)
	e := editor{rand.New(rand.NewPCG(7, 0)), original, maps.Clone(original)}
	w, commits := open(t, repo), []map[string][]byte{}
	for step := range 60 {
		var hints []string
		switch step % 10 {
		case 0:
			repo.Commit()
			repo.Git("tag", "t"+strconv.Itoa(len(commits)))
			commits = append(commits, maps.Clone(e.files))
		case 1:
			at := e.IntN(len(commits))
			repo.Git("checkout", "--quiet", "t"+strconv.Itoa(at))
			e.files, hints = maps.Clone(commits[at]), []string{"."}
		default:
			changes := e.change()
			hints = slices.Sorted(maps.Keys(changes))
			if text := changes[hints[0]]; text != nil && step%2 == 0 { // typed, and then saved
				require.NoError(t, w.SetBuffer(t.Context(), hints[0], text))
				describe(t, w.Snapshot())
			}
			repo.Write(changes)
		}
		require.NoError(t, w.Reread(t.Context(), hints))
		require.Equal(t, describe(t, analysis.Empty().With(e.files)), describe(t, w.Snapshot()), "step %d", step)
		for _, name := range hints {
			w.CloseBuffer(name)
		}
	}
}

func TestEditsGoOnOverThePresentGraphWhileAChangeIsPrepared(t *testing.T) {
	repo := gittest.New(t, pair+"-- old.py --\n-- open.py --\n")
	w := open(t, repo)
	require.NoError(t, w.SetBuffer(t.Context(), "open.py", []byte("closed = 1\n")))
	files := map[string][]byte{"lib.py": []byte("def other(): ...\n"), "app.py": []byte("saved = 1\n"), "open.py": []byte("saved = 2\n"), "new.py": {}, "old.py": nil}
	repo.Write(files)
	typed := []byte("from lib import other\nother()\n")

	require.NoError(t, w.RereadAside(t.Context(), []string{"."}, func(coming *analysis.Snapshot) {
		assert.Equal(t, []string{"app.py", "lib.py", "new.py", "open.py"}, coming.Sources())
		require.NoError(t, w.SetBuffer(t.Context(), "app.py", typed))
		require.NoError(t, w.SetBuffer(t.Context(), "unsaved.py", typed))
		w.CloseBuffer("open.py")
		assert.Equal(t, []string{"app.py", "lib.py", "old.py", "open.py", "unsaved.py"}, w.Snapshot().Sources())
	}))
	files["app.py"], files["unsaved.py"] = typed, typed
	assert.Equal(t, describe(t, analysis.Empty().With(files)), describe(t, w.Snapshot()))
}

const pair = `
-- lib.py --
def helper(): ...
-- app.py --
from lib import helper
helper()
`

func TestAHalfTypedBufferKeepsItsSymbols(t *testing.T) {
	w := open(t, gittest.New(t, pair))
	before := describe(t, w.Snapshot())
	require.NoError(t, w.SetBuffer(t.Context(), "lib.py", []byte("def (\n")))
	assert.Equal(t, before, describe(t, w.Snapshot()))
	require.NoError(t, w.SetBuffer(t.Context(), "lib.py", []byte("def other(): ...\n")))
	assert.NotEqual(t, before, describe(t, w.Snapshot()))
	w.CloseBuffer("lib.py")
	assert.Equal(t, before, describe(t, w.Snapshot()))
}

func TestAMalformedManifestIsHeldWhileTypedAndListedOnceSaved(t *testing.T) {
	repo := gittest.New(t, `
-- tsconfig.json --
{"compilerOptions": {"paths": {"@/*": ["./*"]}}}
-- lib.ts --
export const a = 1
-- app.ts --
import { a } from "@/lib"
`)
	w, halfTyped := open(t, repo), []byte("{\n  \"compilerOptions\": {,")
	before := describe(t, w.Snapshot())
	require.NoError(t, w.SetBuffer(t.Context(), "tsconfig.json", halfTyped))
	assert.Equal(t, before, describe(t, w.Snapshot()))

	repo.Write(map[string][]byte{"tsconfig.json": halfTyped})
	require.NoError(t, w.Rescan(t.Context()))
	require.Len(t, w.Snapshot().Skipped(), 1)
	assert.Contains(t, w.Snapshot().Skipped()[0].Reason, "line 2")
}

func TestOnlyTheProjectsOwnFilesAreIndexed(t *testing.T) {
	repo := gittest.New(t, pair+`
-- .gitignore --
build/
-- build/out.py --
-- node_modules/x/index.js --
-- vendor/modules.txt --
-- vendor/x/x.go --
package x
-- ünï 名.py --
`)
	repo.Commit()
	repo.Git("worktree", "add", "--quiet", "nested")
	require.NoError(t, os.Symlink("nowhere.py", filepath.Join(repo.Dir, "broken.py")))
	require.NoError(t, os.Symlink(".", filepath.Join(repo.Dir, "ring")))
	assert.Equal(t, []string{"app.py", "lib.py", "ünï 名.py"}, open(t, repo).Snapshot().Sources())

	nested := repo.In("nested")
	nested.Write(map[string][]byte{"lib.py": nil})
	assert.Equal(t, []string{"app.py", "ünï 名.py"}, open(t, nested).Snapshot().Sources(), "a worktree has its own view")
}

func TestFilesPastALimitAreSkippedAndListed(t *testing.T) {
	repo := gittest.New(t, pair)
	repo.Write(map[string][]byte{
		"big.js":    []byte(strings.Repeat("// x\n", analysis.MaxFileSize/5+1)),
		"binary.go": []byte("package a\x00"),
		"Nul.java":  []byte("class Nul {\n  String s = \"\x00\";\n}\n"),
		"cr.c":      []byte("// old\rint a;\r"),
		"deep.js":   []byte(strings.Repeat("[", 11_000) + strings.Repeat("]", 11_000)),
		"utf16.py":  []byte("\xff\xfex\x00"),
		"latin1.py": []byte("# caf\xe9\nfrom lib import helper\n"),
		"broken.ts": []byte("export function ( {"),
	})
	s := open(t, repo).Snapshot()
	assert.Equal(t, []analysis.Skip{
		{File: "big.js", Reason: "larger than 4 MB"},
		{File: "binary.go", Reason: "binary"},
		{File: "cr.c", Reason: "its lines end in CR alone; save it with LF or CRLF"},
		{File: "deep.js", Reason: "nested more than 10000 levels deep"},
		{File: "utf16.py", Reason: "encoded as UTF-16; save it as UTF-8"},
	}, s.Skipped())
	assert.NotEmpty(t, s.References(s.Unit("latin1.py")))
}

func TestTheHomeFolderIsRefused(t *testing.T) {
	repo := gittest.New(t, pair)
	t.Setenv("HOME", repo.Dir)
	_, err := analysis.Open(t.Context(), repo.Open(), nil)
	assert.ErrorContains(t, err, "is not a project")
}

func TestADamagedCacheChangesNoAnswer(t *testing.T) {
	damages := map[string]func(pack string, data []byte) error{
		"none":      func(string, []byte) error { return nil },
		"truncated": func(pack string, data []byte) error { return os.WriteFile(pack, data[:len(data)/2], 0o600) },
		"empty":     func(pack string, _ []byte) error { return os.WriteFile(pack, nil, 0o600) },
		"flipped": func(pack string, data []byte) error {
			for i := 0; i < len(data)/2; i += 7 {
				data[i] ^= 0x55
			}
			return os.WriteFile(pack, data, 0o600)
		},
		"unwritable": func(pack string, _ []byte) error {
			_ = os.RemoveAll(filepath.Dir(pack))
			return os.WriteFile(filepath.Dir(pack), nil, 0o600)
		},
	}
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			repo := gittest.New(t, pair)
			w := open(t, repo)
			w.SaveCache()
			packs, _ := filepath.Glob(filepath.Join(os.Getenv("XDG_CACHE_HOME"), "lintel", "facts", "*", "*.pack"))
			require.Len(t, packs, 1)
			data, err := os.ReadFile(packs[0])
			require.NoError(t, err)
			require.NoError(t, damage(packs[0], data))
			for range 2 {
				again := open(t, repo)
				assert.Equal(t, describe(t, w.Snapshot()), describe(t, again.Snapshot()))
				again.SaveCache()
			}
		})
	}
}
