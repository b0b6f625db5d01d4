package agents

import (
	"maps"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
)

func shortcutFiles(t *testing.T) map[string][]byte {
	archive, err := txtar.ParseFile("testdata/shortcuts.txtar")
	require.NoError(t, err)
	files := map[string][]byte{}
	for _, file := range archive.Files {
		files[file.Name] = file.Data
	}
	return files
}

func TestStubsAreToldFromShortFunctions(t *testing.T) {
	files := shortcutFiles(t)
	graph := analysis.Empty().With(files)
	var stubs []string
	for _, unit := range graph.Units() {
		for id := range unit.Decls {
			if decl := (resolve.Decl{Unit: unit, ID: facts.DeclID(id)}); isStub(graph, decl, files[unit.Path]) {
				stubs = append(stubs, decl.Name())
			}
		}
	}
	assert.ElementsMatch(t, []string{"Empty", "Panics", "Later", "passes", "dots", "raises", "hollow", "unwritten", "blank", "never_defined", "asserts", "Throws", "unsupplied", "throws"}, stubs)
}

func TestTestsAndSkipsAreFoundInEachLanguage(t *testing.T) {
	files := shortcutFiles(t)
	assert.Subset(t, slices.Collect(maps.Keys(testsIn(files))), []string{"TestOne", "test_two", "sums", "adds three", "Cart.Adds", "totals"})
	for file, want := range map[string]int{"a_test.go": 1, "d_test.cc": 2, "test_b.py": 2, "d.rs": 1, "ETest.java": 1, "c.test.ts": 2} {
		assert.Len(t, skipsTests.FindAll(files[file], -1), want, file)
	}
}
