//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const discountCode = `// Package discount works out the discount on a large order.
package discount

import "shop/money"

// For returns what is taken off an order.
func For(order money.Amount) money.Amount {
	if order < 10_000 {
		return 0
	}
	return order.Percent(10)
}
`

func TestNeovimPlaysTheEditorLoop(t *testing.T) {
	for name, profile := range map[string]func(*testing.T, *Model) Agent{"claude": Claude, "opencode": OpenCode} {
		t.Run(name, func(t *testing.T) {
			p := NewProject(t, "")
			require.NoError(t, os.CopyFS(p.Dir, os.DirFS(filepath.Join(Repo(), "testdata", "sample"))))
			p.Commit()
			p.Must("lintel", "check")
			model := NewModel(t, Write("discount/discount.go", discountCode), Say("Done."))
			p.UseAgent(profile(t, model), "permissions: {ask: [write]}")

			p.Must(Tool(t, "nvim"), "--clean", "--headless", "-l", filepath.Join(Repo(), "e2e", "nvim", "story.lua"), filepath.Join(Repo(), "editors", "nvim"))

			assert.Equal(t, discountCode, p.Read("discount/discount.go"))
			assert.Contains(t, lastRequest(t, model), "gets a tenth off", "the model heard the design")
			assert.Contains(t, p.Must("lintel", "runs", "list"), "applied")
			p.Must("lintel", "check")
		})
	}
}
