package baseline_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs/baseline"
	"lintel/internal/finding"
)

const waiver = "waivers:\n- {module: a, rule: design-cycle, subject: b, reason: soon, expires: 2030-01-31}\n"

func TestAWaiverHoldsThroughItsLastDay(t *testing.T) {
	b, found := baseline.Parse([]byte(waiver)), []finding.Finding{{Module: "a", Code: finding.DesignCycle, Subject: "b"}}
	lastMinute := time.Date(2030, 1, 31, 23, 59, 0, 0, time.UTC)
	assert.Empty(t, b.Apply(found, lastMinute))
	assert.Len(t, b.Apply(found, lastMinute.Add(time.Minute)), 1)
}

func TestSinceListsWhatIsNewOrLastsLonger(t *testing.T) {
	short, lasting := baseline.Parse([]byte(waiver)), baseline.Parse([]byte("accepted:\n- {module: a, rule: design-cycle, subject: b}\n"))
	assert.Len(t, short.Since(baseline.Baseline{}), 1)
	assert.Len(t, lasting.Since(short), 1)
	assert.Empty(t, short.Since(lasting))
	assert.Empty(t, short.Since(short))
}

func TestMistakesAreNamedAtTheirLine(t *testing.T) {
	for text, message := range map[string]string{
		"accepted:\n- {module: a, rule: design-invalid}\n":                          `rule cannot be "design-invalid"`,
		"accepted:\n- {rule: design-cycle}\n":                                       "needs a module and a rule",
		"waivers:\n- {module: a, rule: design-cycle, reason: x, expires: 1/2/30}\n": "expires must be a date",
		"\nversion: 2\n": "upgrade Lintel",
	} {
		problems := baseline.Parse([]byte(text)).Problems
		require.Len(t, problems, 1, text)
		assert.Contains(t, problems[0].Message, message)
		assert.Equal(t, 1, problems[0].At.Start.Line)
	}
}

func FuzzAccept(f *testing.F) {
	f.Add(waiver, "Cart.Total used by a: {b}")
	f.Fuzz(func(t *testing.T, text, subject string) {
		key := baseline.Key{Module: "a", Code: finding.DesignContract, Subject: string([]rune(subject))}
		if written, err := baseline.Parse([]byte(text)).Accept([]baseline.Key{key}); err == nil {
			accepted := baseline.Parse(written).Accepted
			assert.Equal(t, key, accepted[len(accepted)-1].Key)
		}
	})
}
