package ripple_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/ripple"
)

// chainOfCalls has a file for each of f1 to fN, which each call the one before.
func chainOfCalls(t *testing.T, length int, changed string) *ripple.Diff {
	files := map[string][]byte{"m0.py": []byte("def f0(): pass\n"), "apart.py": []byte("def start(): pass\n")}
	for i := range length {
		files[fmt.Sprintf("m%d.py", i+1)] = fmt.Appendf(nil, "import m%[2]d\ndef f%[1]d(): m%[2]d.f%[2]d()\n", i+1, i)
	}
	s := analysis.Empty().With(files)
	symbols := ripple.Symbols(s.Unit(changed))
	diff, err := ripple.Assume(t.Context(), s, symbols[len(symbols)-1:])
	require.NoError(t, err)
	return diff
}

func TestALongPathKeepsItsEnds(t *testing.T) {
	report, err := chainOfCalls(t, 300, "m0.py").Report(t.Context(), analysis.Modules{})
	require.NoError(t, err)
	assert.NotContains(t, ripple.DescribePath(report.Paths["m99.py"]), "…")
	var symbols []string
	for _, hop := range report.Paths["m300.py"] {
		symbols = append(symbols, hop.Symbol)
	}
	require.Len(t, symbols, 100)
	assert.Equal(t, "f0 … f203 f204", strings.Join(symbols[:4], " "))
	assert.Equal(t, "f300", symbols[99])
}

func TestTheBoundOnIndirectUsesHoldsBeyondARelation(t *testing.T) {
	diff := chainOfCalls(t, 20, "apart.py")
	modules := analysis.Modules{Relations: []analysis.Relation{{From: "m0.py:f0", To: "apart.py:start", Type: "calls"}}}
	near, err := diff.ReportNearest(t.Context(), modules, 3)
	require.NoError(t, err)
	assert.True(t, near.Farther)
	assert.Equal(t, []string{"m0.py"}, near.Direct)
	assert.Equal(t, []string{"m1.py", "m2.py", "m3.py"}, near.Indirect)
	assert.Equal(t, "start → f0 → f1", ripple.DescribePath(near.Paths["m1.py"]))

	all, err := diff.Report(t.Context(), modules)
	require.NoError(t, err)
	assert.False(t, all.Farther)
	assert.Len(t, all.Indirect, 20)
}
