package projectgraph_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs/projectgraph"
)

func load(text string) *projectgraph.Graph {
	return projectgraph.Load(fstest.MapFS{projectgraph.File: {Data: []byte(text)}})
}

func TestLoadReadsAllThreeParts(t *testing.T) {
	g := load(`evolution:
- {id: COMMIT-1a2b, topic: 为什么, date: 2030-01-31, affected: [shop/]}
relations:
- {from: "shop/a.py::buy", to: '', type: calls, weight: 2}
- from: shop/a.py:Order
  to: GET /orders/{id}
  type: exposes
- {from: shop, to: lib, type: depends_on, by: sync}
structure:
  shop/: {type: package, description: Sells., children: [a.py, {db/: [b.py]}], owner: sales}
  shop: {stability: critical, children: [a.py, c.py]}
`)
	require.Empty(t, g.Problems)
	assert.Equal(t, []string{"a.py", "db/", "db/b.py", "c.py"}, g.Structure["shop"].Children)
	assert.Equal(t, "Sells.", g.Structure["shop"].Description)
	assert.Equal(t, "GET /orders/{id}", g.Relations[1].To)
	assert.Equal(t, []bool{false, false, true}, []bool{g.Relations[0].Synced, g.Relations[1].Synced, g.Relations[2].Synced})
	assert.Equal(t, "2030-01-31", g.Evolution[0].Date)
	assert.Equal(t, []string{"shop/"}, g.Evolution[0].Affected)
}

func TestAppendEvolution(t *testing.T) {
	entry := projectgraph.Evolution{Topic: "Tax: by region", Decision: "Yes", Date: "2030-01-31", Affected: []string{"tax"}}
	text, err := projectgraph.AppendEvolution([]byte("evolution:\n- id: ADR-009 # old\n\n# mine\nextra: 1\n"), entry)
	require.NoError(t, err)
	assert.Equal(t, "evolution:\n- id: ADR-009 # old\n- id: ADR-010\n  topic: 'Tax: by region'\n  decision: \"Yes\"\n  date: 2030-01-31\n  affected: [tax]\n\n# mine\nextra: 1\n", string(text))

	text, err = projectgraph.AppendEvolution(nil, entry, entry)
	require.NoError(t, err)
	assert.Equal(t, "ADR-002", load(string(text)).Evolution[1].ID)

	_, err = projectgraph.AppendEvolution([]byte("a: 1\nevolution: none\n"), entry)
	assert.ErrorContains(t, err, "docs/project-graph.yaml:2: evolution must be a list")
}

// FuzzSync requires that a second sync finds nothing to do, and that the first loses no relation or decision.
func FuzzSync(f *testing.F) {
	f.Add("structure:\n  b: {children: [x]} # c\nrelations:\n- {from: x, to: y}\nevolution:\n- id: ADR-001\n")
	f.Add("\ufeff{\"structure\": {},\r\n \"relations\": [{\"from\": \"x\"}]}")
	f.Fuzz(func(t *testing.T, text string) {
		before := load(text)
		survey := projectgraph.Survey{
			Relations: []projectgraph.Relation{{From: "a", To: "b", Type: "depends_on"}},
			Holds:     func(string) bool { return true }, Exists: func(string) bool { return true },
			Children: func(string) []string { return []string{"new.go"} },
		}
		first, err := projectgraph.Sync([]byte(text), survey, false)
		if err != nil || len(before.Problems) > 0 {
			return
		}
		after := load(string(first.Text))
		assert.Equal(t, before.Handwritten(), after.Handwritten())
		assert.Len(t, after.Evolution, len(before.Evolution))
		second, err := projectgraph.Sync(first.Text, survey, false)
		require.NoError(t, err)
		assert.False(t, second.Changed)
	})
}
