package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers lists the packages from the top down. The first that matches counts.
var layers = []string{"cmd", "lsp", "agents", "internal/project", "designdocs", "ripple", "analysis", "internal"}

func TestImportsPointDown(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "lintel/...").Output()
	require.NoError(t, err)
	layer := func(path string) int {
		return slices.IndexFunc(layers, func(name string) bool { return strings.HasPrefix(path+"/", "lintel/"+name+"/") })
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		assert.NotEqual(t, -1, layer(paths[0]), "%s is in no layer", paths[0])
		for _, imported := range paths[1:] {
			assert.False(t, layer(imported) >= 0 && layer(imported) < layer(paths[0]), "%s imports %s", paths[0], imported)
		}
	}
}
