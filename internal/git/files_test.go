package git_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"lintel/internal/git"
	"lintel/internal/git/gittest"
)

func TestFilesHonourIgnoreRules(t *testing.T) {
	const files = `mkdir -p build logs node_modules/x nested 'é *'; printf 'build/\n*.log\n' > .gitignore
		touch a.go build/b.go logs/c.log node_modules/x/d.js 'é */e.go' nested/f.go; git init -q nested; `
	for name, script := range map[string]string{"in git": files + "git init -q", "outside git": files} {
		t.Run(name, func(t *testing.T) {
			repo := repoFrom(t, script)
			require.Equal(t, name == "outside git", repo.Outside != "")
			all, err := repo.Files(t.Context())
			require.NoError(t, err)
			require.Equal(t, []string{".gitignore", "a.go", "é */e.go"}, all)
			some, err := repo.Files(t.Context(), "é *")
			require.NoError(t, err)
			require.Equal(t, []string{"é */e.go"}, some)
			ignored, err := repo.IgnoredFolders(t.Context())
			require.NoError(t, err)
			require.Equal(t, []string{"build", "node_modules"}, ignored)
		})
	}
}

func TestTreesAndTheIndexHoldOnlyRegularFiles(t *testing.T) {
	repo := repoFrom(t, "git init -q; printf 'one\n\n' > a; : > empty; ln -s a link; c first; printf two > a; git add a; printf three > a")
	texts := func(entries []git.Entry, err error) map[string]string {
		require.NoError(t, err)
		byPath := map[string]string{}
		for _, entry := range entries {
			blobs, err := repo.Blobs(t.Context(), []string{strings.Repeat("1", 40), entry.Blob})
			require.NoError(t, err)
			require.Len(t, blobs, 1, "a missing object is left out")
			byPath[entry.Path] = string(blobs[entry.Blob])
		}
		return byPath
	}
	require.Equal(t, map[string]string{"a": "one\n\n", "empty": ""}, texts(repo.Tree(t.Context(), "HEAD")))
	require.Equal(t, map[string]string{"a": "two", "empty": ""}, texts(repo.Staged(t.Context())))
}

func TestSparseListsWhatIsLeftOffTheDisk(t *testing.T) {
	left, err := repoFrom(t, "git init -q; mkdir in out; touch in/a out/b; c first; git sparse-checkout set in").Sparse(t.Context())
	require.NoError(t, err)
	require.Equal(t, []string{"out/b"}, left)
}

func TestReadingRunsNoConfiguredCommand(t *testing.T) {
	repo := repoFrom(t, `git init -q; echo a > a; echo '* filter=mark diff=mark' > .gitattributes; c first; echo b > a
		for key in core.fsmonitor filter.mark.clean filter.mark.smudge diff.mark.textconv; do git config $key 'touch ran; :'; done`)
	_, err := repo.Files(t.Context())
	require.NoError(t, err)
	_, err = repo.Baselines(t.Context(), "")
	require.NoError(t, err)
	entries, err := repo.Staged(t.Context())
	require.NoError(t, err)
	_, err = repo.Blobs(t.Context(), []string{entries[0].Blob})
	require.NoError(t, err)
	require.NoFileExists(t, filepath.Join(repo.Root, "ran"))
}

func TestASnapshotOutlastsAFileThatGoesWhileItIsRead(t *testing.T) {
	repo, bin := repoFrom(t, "git init -q; touch kept saving.tmp"), t.TempDir()
	program, err := exec.LookPath("git")
	require.NoError(t, err)
	script := "#!/bin/sh\ncase \"$*\" in *update-index*) rm saving.tmp 2>/dev/null && exit 128;; esac\nexec '" + program + "' \"$@\"\n"
	require.NoError(t, os.WriteFile(filepath.Join(bin, "git"), []byte(script), 0o700))
	t.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH"))

	objects, err := repo.Objects(t.Context())
	require.NoError(t, err)
	tree, err := objects.Snapshot(t.Context())
	require.NoError(t, err)
	require.Equal(t, "kept\n", gittest.Shell(t, repo.Root, "git ls-tree --name-only "+tree))
}
