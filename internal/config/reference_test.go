package config_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"lintel/internal/config"
	"lintel/internal/reference"
)

// described is a part of the schema, which another test holds to the loader. It is read as YAML to keep the keys' order.
type described struct {
	Description string
	Default     any
	Enum        []string
	Properties  yaml.Node
	Named       yaml.Node `yaml:"additionalProperties"`
	Items       *described
}

func (d described) eachKey(t *testing.T, visit func(key string, below described)) {
	for i := 0; i < len(d.Properties.Content); i += 2 {
		var below described
		require.NoError(t, d.Properties.Content[i+1].Decode(&below))
		visit(d.Properties.Content[i].Value, below)
	}
}

// rows describes a setting and those below it. value is what applies when no file sets it, if the settings hold that.
func (d described) rows(t *testing.T, name string, value reflect.Value) (rows string) {
	inner, prefix := d, name+"."
	switch {
	case d.Named.Kind == yaml.MappingNode:
		inner, prefix = described{}, name+".NAME."
		require.NoError(t, d.Named.Decode(&inner))
	case d.Items != nil:
		inner, prefix = *d.Items, name+"[]."
	}
	if len(d.Properties.Content) == 0 {
		meaning, fallback := d.Description, d.Default
		if len(d.Enum) > 0 {
			meaning += " One of `" + strings.Join(d.Enum, "`, `") + "`."
		}
		if value.IsValid() && !value.IsZero() && (value.Kind() != reflect.Map || value.Len() > 0) {
			if fallback = value.Interface(); value.Kind() != reflect.Slice {
				assert.Equal(t, fmt.Sprint(fallback), fmt.Sprint(d.Default), "the schema's default for %s", name)
			}
		}
		rows = reference.Row("`"+name+"`", meaning, spell(fallback))
	}
	inner.eachKey(t, func(key string, below described) { rows += below.rows(t, prefix+key, field(value, key)) })
	return rows
}

func field(settings reflect.Value, key string) reflect.Value {
	if settings.Kind() != reflect.Struct {
		return reflect.Value{}
	}
	return settings.FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, strings.ReplaceAll(key, "_", "")) })
}

func spell(value any) string {
	if value == nil {
		return ""
	}
	text, _ := json.Marshal(value) // a word, a number or a list of words
	return "`" + strings.NewReplacer(`","`, "`, `", `"`, "", "[", "", "]", "").Replace(string(text)) + "`"
}

func TestTheSettingsReferenceIsCurrent(t *testing.T) {
	text, err := os.ReadFile(schemaFile)
	require.NoError(t, err)
	var root described
	require.NoError(t, yaml.Unmarshal(text, &root))

	defaults := reflect.ValueOf(config.Config{}.Merged())
	single, groups := reference.Heading("## Single keys", "Key", "Meaning", "Default"), ""
	root.eachKey(t, func(key string, d described) {
		if rows := d.rows(t, key, field(defaults, key)); strings.Count(rows, "\n") == 1 && len(d.Properties.Content) == 0 {
			single += rows
		} else {
			groups += reference.Heading("## `"+key+"`\n\n"+d.Description, "Key", "Meaning", "Default") + rows
		}
	})
	reference.Check(t, "../../docs/settings.md", single+groups)
}
