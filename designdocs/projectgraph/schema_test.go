package projectgraph_test

import (
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs/projectgraph"
)

const graphWithEveryKey = `{
"structure": {"src/": {"type": "package", "stability": "critical", "description": "Sources", "children": ["a.go", {"b/": ["c.go"]}],
	"design_docs": ["L2"], "locked_by": "someone", "locked_until": "2030-01-31", "by": "sync"}},
"relations": [{"from": "src", "to": "lib", "type": "calls", "by": "sync"}],
"evolution": [{"id": "ADR-001", "topic": "Money", "decision": "Cents", "date": "2030-01-31", "rationale_ref": "docs/a.md", "affected": ["src"]}]}`

// The example has exactly the schema's keys, and must fill every field that the loader has.
func TestTheEditorSchemaAgreesWithTheLoader(t *testing.T) {
	text, err := os.ReadFile("../../editors/vscode/schemas/project-graph.schema.json")
	require.NoError(t, err)
	var schema jsonschema.Schema
	require.NoError(t, json.Unmarshal(text, &schema))
	resolved, err := schema.Resolve(nil)
	require.NoError(t, err)
	read := func(text string) (map[string]any, *projectgraph.Graph) {
		var file map[string]any
		require.NoError(t, json.Unmarshal([]byte(text), &file))
		return file, projectgraph.Load(fstest.MapFS{projectgraph.File: {Data: []byte(text)}})
	}

	file, graph := read(graphWithEveryKey)
	require.NoError(t, resolved.Validate(file))
	require.Empty(t, graph.Problems)
	entry := schema.Properties["structure"].AdditionalProperties
	for _, part := range []struct {
		schema          *jsonschema.Schema
		written, loaded any
	}{
		{&schema, file, *graph},
		{entry, file["structure"].(map[string]any)["src/"], *graph.Structure["src"]},
		{schema.Properties["relations"].Items, file["relations"].([]any)[0], graph.Relations[0]},
		{schema.Properties["evolution"].Items, file["evolution"].([]any)[0], graph.Evolution[0]},
	} {
		assert.ElementsMatch(t, slices.Collect(maps.Keys(part.written.(map[string]any))), slices.Collect(maps.Keys(part.schema.Properties)))
		for field, value := range reflect.ValueOf(part.loaded).Fields() {
			assert.False(t, value.IsZero() && field.IsExported() && field.Name != "Problems", "no key of the schema fills %T.%s", part.loaded, field.Name)
		}
	}

	file, graph = read(`{"structure": {"src": {"stability": "wobbly"}}}`)
	assert.Error(t, resolved.Validate(file))
	require.Len(t, graph.Problems, 1)
	_, stabilities, _ := strings.Cut(graph.Problems[0].Message, "use one of ")
	assert.ElementsMatch(t, strings.Split(stabilities, ", "), entry.Properties["stability"].Enum)

	file, graph = read(`{"owner": "us", "structure": {"src": {"team": "core"}, "lib": null}, "relations": null}`)
	assert.NoError(t, resolved.Validate(file), "keys of one's own, and empty parts")
	assert.Empty(t, graph.Problems)
}
