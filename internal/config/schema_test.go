package config_test

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/config"
)

const schemaFile = "../../editors/vscode/schemas/config.schema.json"

// exampleOf returns a value that fits a schema. Of an object's keys it has the required ones.
func exampleOf(s *jsonschema.Schema) any {
	if offered := slices.Concat(s.Enum, s.Examples); len(offered) > 0 {
		return offered[0]
	}
	object := map[string]any{}
	for _, key := range s.Required {
		object[key] = exampleOf(s.Properties[key])
	}
	return map[string]any{"object": object, "array": []any{}, "string": "word", "": "word", "boolean": true, "integer": 2, "number": 0.5}[s.Type]
}

// gatewayComplaints reads what only the user's file may hold. How a channel's keys go together is tested apart.
func gatewayComplaints(file []byte) (complaints string) {
	for _, problem := range config.UserProblems(file) {
		if !strings.Contains(problem.Message, "exactly one of") && !strings.Contains(problem.Message, "go together") {
			complaints += problem.Message
		}
	}
	return complaints
}

// The loader is the judge: it must take what the schema allows, and its complaints list what it knows.
func TestTheEditorSchemaAgreesWithTheLoader(t *testing.T) {
	text, err := os.ReadFile(schemaFile)
	require.NoError(t, err)
	var root jsonschema.Schema
	require.NoError(t, json.Unmarshal(text, &root))

	var visit func(name string, s *jsonschema.Schema, inFile func(any) any)
	visit = func(name string, s *jsonschema.Schema, inFile func(any) any) {
		complaints := func(value any) string {
			file, err := json.Marshal(inFile(value))
			require.NoError(t, err)
			if strings.HasPrefix(name, ".gateway") {
				return gatewayComplaints(file)
			}
			_, problems, err := load(t, "", string(file))
			require.NoError(t, err)
			return strings.Join(problems, "\n")
		}
		with := func(key string, value any) any {
			object := exampleOf(s).(map[string]any)
			object[key] = value
			return object
		}
		listed := func(complaint, after string) []string {
			_, list, _ := strings.Cut(complaint, after)
			return strings.Split(list, ", ")
		}
		hint := "settings" + name + ": bring " + schemaFile + " up to date"
		assert.Empty(t, complaints(exampleOf(s)), hint)
		switch {
		case s.Properties != nil:
			assert.ElementsMatch(t, listed(complaints(with("zzzzzzzz", 1)), "the keys here are "), slices.Collect(maps.Keys(s.Properties)), hint)
			for key, property := range s.Properties {
				assert.NotEmpty(t, property.Description, "%s.%s", name, key)
				visit(name+"."+key, property, func(value any) any { return inFile(with(key, value)) })
			}
		case s.AdditionalProperties != nil:
			visit(name+".NAME", s.AdditionalProperties, func(value any) any { return inFile(with("name", value)) })
		case s.Items != nil:
			visit(name+"[]", s.Items, func(value any) any { return inFile([]any{value}) })
		case s.Enum != nil:
			assert.ElementsMatch(t, listed(complaints("zzzzzzzz"), "use one of "), s.Enum, hint)
		case s.Type == "integer" || s.Type == "number" || s.Type == "boolean":
			assert.NotEmpty(t, complaints("word"), hint)
			assert.Equal(t, s.Type == "number", complaints(0.5) == "", hint)
		}
	}
	visit("", &root, func(value any) any { return value })
}
