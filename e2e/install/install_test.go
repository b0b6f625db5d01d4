//go:build e2e

// Package install checks that the last commit installs, with no Node, and works
// away from its source. It starts no agent, and so needs no network namespace.
package install

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/e2e"
	"lintel/lsp/client"
)

// buildPrograms are all that building and packing may run.
var buildPrograms = strings.Fields("go gcc as ld make git sh cat cp dirname gzip mkdir mktemp rm sed sort tar tr")

func TestAnInstalledLintelWorksWithoutItsSource(t *testing.T) {
	repo := filepath.Dir(goOutput(t, "env", "GOMOD"))
	goOutput(t, "list", "-deps", "lintel/cmd/lintel") // fills the module cache, as the build below is offline

	builder := user(t, buildPrograms...)
	builder.Env = append(builder.Env, "GOMODCACHE="+goOutput(t, "env", "GOMODCACHE"), "GOCACHE="+goOutput(t, "env", "GOCACHE"), "GOROOT="+goOutput(t, "env", "GOROOT"))
	clone, installed, unpacked := t.TempDir(), t.TempDir(), t.TempDir()
	builder.Must("git", "clone", "--quiet", "file://"+repo, clone)
	builder.Env = append(builder.Env, "GOBIN="+installed)
	builder.Must("make", "-C", clone, "install", "archive", "VERSION=v9.8.7")
	name := "lintel-v9.8.7-" + runtime.GOOS + "-" + runtime.GOARCH
	builder.Must("tar", "-xzf", filepath.Join(clone, "dist", name+".tar.gz"), "-C", unpacked)
	require.NoError(t, os.RemoveAll(clone))

	t.Run("from a clone", func(t *testing.T) { findsABrokenCall(t, filepath.Join(installed, "lintel")) })
	t.Run("from the archive", func(t *testing.T) {
		findsABrokenCall(t, filepath.Join(unpacked, name, "lintel"))
		for file, part := range map[string]string{
			"completions/lintel.bash": "__start_lintel",
			"completions/_lintel":     "#compdef lintel",
			"docs/install.md":         "# Install",
			"ThirdPartyNotices.txt":   "The Cytoscape Consortium",
		} {
			text, err := os.ReadFile(filepath.Join(unpacked, name, file))
			require.NoError(t, err)
			assert.Contains(t, string(text), part, file)
		}
	})
}

func goOutput(t *testing.T, args ...string) string {
	out, err := exec.CommandContext(t.Context(), "go", args...).Output()
	require.NoError(t, err)
	return strings.TrimSpace(string(out))
}

// user returns an empty project whose PATH holds only the named programs.
func user(t *testing.T, programs ...string) *e2e.Project {
	bin := t.TempDir()
	for _, name := range programs {
		path, err := exec.LookPath(name)
		require.NoError(t, err)
		require.NoError(t, os.Symlink(path, filepath.Join(bin, name)))
	}
	p := e2e.NewProject(t, "")
	p.Env = append(p.Env, "PATH="+bin)
	return p
}

func findsABrokenCall(t *testing.T, lintel string) {
	p := user(t, "git")
	p.Add(`
-- go.mod --
module shop
-- tax/tax.go --
package tax

func Owed(cents int) int { return cents }
-- cart/cart.go --
package cart

import "shop/tax"

func Total() int { return tax.Owed(1) }
`)
	p.Commit()
	assert.Contains(t, p.Must(lintel, "version"), "lintel v9.8.7 ")
	p.Must(lintel, "check")

	editor, err := client.Start(t.Context(), p.Command(lintel, "lsp"), client.Options{Dir: p.Dir})
	require.NoError(t, err)
	require.NoError(t, editor.Open(t.Context(), "tax/tax.go"))
	require.NoError(t, editor.Replace(t.Context(), "tax/tax.go", "cents int", "cents, rate int"))
	require.NoError(t, editor.Settle(t.Context()))
	assert.Len(t, editor.Heard().Diagnostics["cart/cart.go"], 1, "the unsaved edit breaks the call")
	p.Add("-- tax/tax.go --\n" + editor.Text("tax/tax.go"))
	require.NoError(t, editor.Shutdown(t.Context()))

	check := p.Run(lintel, "check")
	assert.Equal(t, 1, check.Code)
	assert.Regexp(t, `cart/cart.go:5.*Owed now takes 2 arguments`, check.Stdout)
	page, err := p.Command(lintel, "graph", "--format", "html").Output()
	require.NoError(t, err)
	assert.True(t, strings.Contains(string(page), `"direct":["cart/cart.go"]`), "the map holds the ripple")
}
