package permissions

import (
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/config"
)

func TestADeeplyNestedScriptIsNeverAllowedAndCostsLittle(t *testing.T) {
	p, err := New(config.Permissions{Allow: []string{"bash(echo *)"}}, t.TempDir(), false)
	require.NoError(t, err)
	for open, end := range map[string]string{"( ": ")", "{ ": ";}", "a $(": ")", "a <(": ")", "a|": "", `a "$(`: `)"`, "a ${b:-": "}", "env ": "", "$((": "))"} {
		for _, levels := range []int{1_000, 10_000} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			got := verdict(p, Bash, strings.Repeat(open, levels)+"sudo true"+strings.Repeat(end, levels))
			runtime.ReadMemStats(&after)
			assert.NotEqual(t, Allow, got, "%d of %q", levels, open)
			assert.Less(t, int(after.TotalAlloc-before.TotalAlloc), levels*(16<<10), "bytes for %d of %q", levels, open)
		}
	}
}
