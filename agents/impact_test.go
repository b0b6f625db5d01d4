package agents_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/runs"
)

func TestAssessmentIsAddedAndTheGraphsReportAlwaysStands(t *testing.T) {
	for script, want := range map[string]string{
		"write notes.txt denied\nsay Totals will double.": "Totals will double.",
		"crash":                        "scripted crash",
		"sh echo >notes.txt\nsay Safe": "changed notes.txt in a job that may only read",
		"":                             "no assessment was given",
	} {
		t.Run(want, func(t *testing.T) {
			f := newFixture(t)
			f.useAgent(script, allowWrites)
			f.shell("echo PASSWORD=private >.env; echo 'verify: untrusted' >.lintel/config.yaml")
			view := f.viewWithBuffer("money/old.go", "package money\n\nfunc Round(cents int) int { return cents * 2 }\n\nfunc Legacy() int { return 0 }\n")
			report, err := agents.Impact(t.Context(), view)
			require.NoError(t, err)
			require.NoError(t, report.Assess(t.Context(), agents.Options{}))

			text, err := os.ReadFile(report.File)
			require.NoError(t, err)
			assert.Contains(t, string(text), "cart/cart.go")
			assert.Contains(t, string(text), want)
			assert.Equal(t, want == "Totals will double.", report.Run.Status == runs.Succeeded)
			assert.Contains(t, f.log(report.Run), "+func Round(cents int) int { return cents * 2 }")
			assert.NotContains(t, f.log(report.Run), "PASSWORD")
		})
	}
}

func TestImpactNeedsNoAgent(t *testing.T) {
	view := newFixture(t).view()
	assert.False(t, agents.Configured(view))
	report, err := agents.Impact(t.Context(), view, "money/old.go:Round")
	require.NoError(t, err)
	assert.ErrorIs(t, report.Assess(t.Context(), agents.Options{}), agents.ErrNoAgent)
	assert.Contains(t, report.Markdown, "cart/cart.go")
	assert.FileExists(t, report.File)

	unchanged, err := agents.Impact(t.Context(), view)
	require.NoError(t, err)
	assert.NoError(t, unchanged.Assess(t.Context(), agents.Options{}))
	assert.Nil(t, unchanged.Run)
}
