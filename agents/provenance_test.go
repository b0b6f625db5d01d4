package agents

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheRecordOfAGenerationIsReadHoweverItIsSaved(t *testing.T) {
	want := &generation{1, 2, map[string]string{"tax/名.go": "0123"}}
	got, err := parseGeneration("a.yaml", []byte("\ufeffversion: 1\r\n\r\nrevision: 2\r\nfiles:\r\n  tax/名.go: 0123\r\n"))
	require.NoError(t, err)
	assert.Equal(t, want, got)

	bomb := "version: 1\na0: &a0 {x: y}\n"
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%[1]d {<<: [*a%[2]d, *a%[2]d]}\n", i+1, i)
	}
	for _, text := range []string{"", "version: 2", "version: 1\nfiles: [", bomb + "files: *a40"} {
		_, err := parseGeneration("a.yaml", []byte(text))
		assert.ErrorContains(t, err, "a.yaml")
	}
}
