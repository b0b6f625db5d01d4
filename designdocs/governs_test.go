package designdocs_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"lintel/designdocs"
	"lintel/internal/config"
)

func TestOnlyTheDocumentsThatTheGraphNamesAreGoverned(t *testing.T) {
	graph := fstest.MapFS{"docs/project-graph.yaml": {Data: []byte("structure:\n  tax/:\n    design_docs: [L2_D01]\n")}}
	set := designdocs.Load(graph, config.Config{}.Merged())
	for file, want := range map[string]bool{
		"docs/L2_D01-tax.md": true, "docs/designs/tax.md": true, "docs/project-graph.yaml": true, ".lintel/approvals/tax.yaml": true,
		"docs/guide.md": false, "docs/HANDOFF.md": false, "tax/tax.go": false,
	} {
		assert.Equal(t, want, set.Governs(file), file)
	}
}
