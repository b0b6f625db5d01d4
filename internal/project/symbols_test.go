package project_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"lintel/internal/project"
)

func TestSymbolsAreFoundByPlaceAndByName(t *testing.T) {
	view := openFiles(t, map[string]string{
		"cart.py": "class Cart:\n    def total(self):\n        return 1\n\nclass Box:\n    def total(self): pass\n",
		"use.py":  "from cart import Cart\nCart().total()\n",
	}, commitAll, project.Options{}).View()

	used, at, err := view.SymbolAt(t.Context(), "use.py", 1, 8)
	require.NoError(t, err)
	require.Equal(t, "cart.py:Cart.total", used.Target())
	require.Equal(t, []int{1, 7}, []int{at.Start.Line, at.Start.Char})
	require.Len(t, used.Uses, 1)
	require.Equal(t, "Cart.total", view.Enclosing("cart.py", 2, 10).Name)

	nothing, _, err := view.SymbolAt(t.Context(), "cart.py", 2, 10)
	require.NoError(t, err)
	require.Nil(t, nothing)

	for target, want := range map[string][]string{
		used.Target():   {"Cart.total"},
		"cart.py:total": {"Cart.total", "Box.total"},
		"./cart.py:Box": {"Box"},
	} {
		report, err := view.Ripple(t.Context(), target)
		require.NoError(t, err)
		var got []string
		for _, change := range report.Changes {
			got = append(got, change.Symbol)
		}
		require.Equal(t, want, got, target)
	}
}
