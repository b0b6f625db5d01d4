package lsp

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs/plan"
	"lintel/lsp/client"
)

const twoTasks = `# Shop

## F001: Größe
- **Status**: pending
- **Files**: notes/first.txt

## F002: Second
- **Status**: pending
- **Files**: notes/second.txt
- **Dependencies**: F001
`

func TestAPlanIsCheckedAsItIsTypedAndOnDisk(t *testing.T) {
	f := newFixture(t)
	f.must(os.RemoveAll(filepath.Join(f.dir, "docs")))
	f.must(os.RemoveAll(filepath.Join(f.dir, ".lintel")))
	f.commit(f.dir)
	f.start(client.Options{}).open()
	f.write(plan.FeatureList, "## F001: First\n- **Status**: started\n")
	f.awaitDiagnostics(".ai/feature_list.md:2 plan-invalid")

	f.write(plan.File, twoTasks)
	f.open(plan.File)
	assert.Empty(t, f.settled())
	targets, err := f.Definition(f.ctx, plan.File, "001\n")
	f.must(err)
	require.Len(t, targets, 1)
	assert.EqualValues(t, 2, targets[0].Range.Start.Line)
	assert.EqualValues(t, 14, targets[0].Range.End.Character)

	f.replace(plan.File, "first.txt\n", "first.txt\n- **Dependencies**: F002, F003\n")
	assert.Equal(t, []string{".lintel/plan.md:6 plan-invalid", ".lintel/plan.md:11 plan-invalid"}, f.settled())
	f.await("the faults in the status", func(client.Heard) bool { return f.status().Text == "2 plan faults" })
	f.replace(plan.File, "F002, F003", "none")
	assert.Empty(t, f.settled())
}
