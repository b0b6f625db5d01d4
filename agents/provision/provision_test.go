package provision

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/git"
	"lintel/internal/git/gittest"
)

func TestWorktreeGetsItsOwnDependenciesAimedAtItself(t *testing.T) {
	gittest.Isolate(t)
	root, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	checkout, worktree := root+"/shop", root+"/worktree"
	create := func(path, text string) {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		if target, isLink := strings.CutPrefix(text, "-> "); isLink {
			require.NoError(t, os.Symlink(target, path))
		} else {
			require.NoError(t, os.WriteFile(path, []byte(text), 0o755))
		}
	}
	read := func(path string) string {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(text)
	}
	for name, text := range map[string]string{
		".gitignore": ".env\ndist/\ntools/\n", ".env": "secret", "dist/old.js": "", "tools/lint": "", "packages/tax/index.js": "old",
		"../sibling/index.js": "sibling", "node_modules/pad/index.js": "pad", "node_modules/.cache/a": "",
		"node_modules/@shop/tax": "-> ../../packages/tax", "node_modules/absolute": "-> ROOT/packages/tax",
		"node_modules/sibling": "-> ../../sibling", "packages/tax/node_modules/b/index.js": "b",
		"env/.gitignore": "*", "env/pyvenv.cfg": "", "env/bin/pytest": "#!ROOT/env/bin/python\n",
		"env/lib/site-packages/shop.pth": "ROOT/src\nROOT-other/src\nROOT",
	} {
		create(filepath.Join(checkout, name), strings.ReplaceAll(text, "ROOT", checkout))
	}
	create(worktree+"/packages/tax/index.js", "new")
	require.NoError(t, exec.Command("git", "init", "--quiet", checkout).Run())
	repo, err := git.Open(t.Context(), checkout)
	require.NoError(t, err)

	d, err := Find(t.Context(), repo)
	require.NoError(t, err)
	assert.Equal(t, []string{"env", "node_modules", "packages/tax/node_modules"}, d.Paths)
	require.NoError(t, d.Provide(t.Context(), worktree, root+"/scratch"))
	assert.Empty(t, d.Missing(worktree))
	for name, want := range map[string]string{
		"node_modules/@shop/tax/index.js": "new", "node_modules/absolute/index.js": "new", "node_modules/sibling/index.js": "sibling",
		"packages/tax/node_modules/b/index.js": "b", "env/bin/pytest": "#!" + worktree + "/env/bin/python\n",
		"env/lib/site-packages/shop.pth": worktree + "/src\n" + checkout + "-other/src\n" + worktree,
	} {
		assert.Equal(t, want, read(filepath.Join(worktree, name)), name)
	}
	assert.NoDirExists(t, worktree+"/node_modules/.cache")
	create(worktree+"/node_modules/pad/index.js", "changed")
	assert.Equal(t, "pad", read(checkout+"/node_modules/pad/index.js"))

	env, err := d.Environment([]string{"A=1", "PATH=" + checkout + "/tools:/bin", "PYTHONPATH=" + checkout + "/src"}, worktree, root+"/hooks")
	require.NoError(t, err)
	assert.Subset(t, env, []string{
		"A=1", "PATH=" + worktree + "/env/bin:" + checkout + "/tools:/bin", "VIRTUAL_ENV=" + worktree + "/env",
		"PYTHONPATH=" + root + "/hooks:" + worktree + "/src",
	})
}
