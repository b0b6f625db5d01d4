package lsp

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/lsp/client"
	"lintel/lsp/wire"
)

func TestALargeRippleTreeIsCutAndSaysSo(t *testing.T) {
	f := newFixture(t)
	tests := "from a import f\n"
	for i := range maxRows + 3 {
		tests += fmt.Sprintf("def test_%d(): f(1)\n", i)
	}
	f.write("a.py", "def f(x=0): pass\n")
	f.write("test_a.py", tests+"def z(): f()\n")
	f.commit(f.dir)
	f.start(client.Options{}).open("a.py")
	f.replace("a.py", "x=0", "x")

	tree := query[wire.Ripple](f, wire.MethodRipple, wire.Arguments{})
	require.Len(t, tree.Changes, 1)
	require.Len(t, tree.Changes[0].Uses, maxRows)
	assert.Equal(t, "broken", tree.Changes[0].Uses[0].State, "it is the last in the file")
	assert.True(t, strings.HasSuffix(tree.Changes[0].Description, "(not shown: 5 more uses)"), tree.Changes[0].Description)
	assert.Len(t, tree.Tests, maxRows)
	assert.Contains(t, tree.Summary, "not shown: 3 more tests;")
}

func TestARippleTreeFollowsOnlyTheNearestUsesAndSaysSo(t *testing.T) {
	f := newFixture(t)
	var chain strings.Builder
	for i := range maxSteps + 2 {
		fmt.Fprintf(&chain, "def f%d(): f%d()\n", i+1, i)
	}
	f.write("a.py", "def f0(): pass\n"+chain.String())
	f.write("test_a.py", fmt.Sprintf("import a\ndef test_near(): a.f1()\ndef test_far(): a.f%d()\n", maxSteps+2))
	f.commit(f.dir)
	f.start(client.Options{}).open("a.py")
	f.replace("a.py", "pass", "return 1")

	tree := query[wire.Ripple](f, wire.MethodRipple, wire.Arguments{})
	require.Len(t, tree.Tests, 1)
	assert.Equal(t, "test_near", tree.Tests[0].Name)
	assert.Contains(t, tree.Summary, "not shown: whatever lies beyond the nearest 5000 indirect uses")
}

func TestLensesDoNotWaitForTheIndexIfTheClientCanAskAgain(t *testing.T) {
	f := newFixture(t)
	release := f.stallIndexing()
	f.start(client.Options{})
	f.must(f.Open(f.ctx, taxFile))
	lenses, err := f.Lenses(f.ctx, taxFile)
	f.must(err)
	assert.Empty(t, lenses)

	release()
	f.await("the invitation", func(h client.Heard) bool { return h.LensRefreshes > 0 })
	lenses, err = f.Lenses(f.ctx, taxFile)
	f.must(err)
	assert.NotEmpty(t, lenses)
}
