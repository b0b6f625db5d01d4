package setup

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tailscale/hujson"

	"lintel/internal/source"
)

// FuzzSettingsAreOnlyAddedTo holds that every byte of a file is kept, and that a second run adds nothing.
func FuzzSettingsAreOnlyAddedTo(f *testing.F) {
	for _, seed := range []string{
		"", "{}", "\ufeff{\r\n\t\"a\": 1\r\n}\r\n", `{"permissions": {"deny": ["x",],},}`, "{ // none yet\n}",
		"{\"permissions\": {\"deny\": [\"x\" // why\n]} /* end */}", `{"permissions": 1}`, `{"permissions": {}, "permissions": {"deny": [1]}}`, "[]", "{",
	} {
		f.Add([]byte(seed))
	}
	deny := jsonEdit("", DenyRules, func(root node) { root.object("permissions").list("deny").include("Edit(x)") })
	f.Fuzz(func(t *testing.T, before []byte) {
		after, err := deny.apply(before)
		if err != nil {
			return
		}
		again, err := deny.apply(after)
		require.NoError(t, err)
		assert.Equal(t, string(after), string(again))
		assert.True(t, keeps(after, before), "%q lost some of %q", after, before)

		standard, err := hujson.Standardize(source.TrimBOM(again))
		require.NoError(t, err)
		var settings map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(standard, &settings))
		assert.Contains(t, string(settings["permissions"]), `"Edit(x)"`)
		if json.Valid(before) {
			assert.True(t, json.Valid(after), "plain JSON stays plain")
		}
	})
}

// keeps reports whether after has, in order, every byte of before but blanks and a null that was filled in.
func keeps(after, before []byte) bool {
	for _, b := range bytes.Join(bytes.Fields(bytes.ReplaceAll(before, []byte("null"), nil)), nil) {
		i := bytes.IndexByte(after, b)
		if i < 0 {
			return false
		}
		after = after[i+1:]
	}
	return true
}
