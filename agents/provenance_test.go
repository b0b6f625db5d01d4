package agents

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheRecordOfAGenerationIsReadHoweverItIsSaved(t *testing.T) {
	want := &generation{1, 2, map[string]string{"tax/名.go": "0123"}}
	assert.Equal(t, want, parseGeneration("a.yaml", []byte("\ufeffversion: 1\r\n\r\nrevision: 2\r\nfiles:\r\n  tax/名.go: 0123\r\n")))

	bomb := "version: 1\na0: &a0 {x: y}\n"
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%[1]d {<<: [*a%[2]d, *a%[2]d]}\n", i+1, i)
	}
	for _, text := range []string{"", "version: 2", "version: 1\nfiles: [", bomb + "files: *a40"} {
		assert.Nil(t, parseGeneration("a.yaml", []byte(text)))
	}
}
