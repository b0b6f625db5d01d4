package schedule

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/agenttest"
	"lintel/agents/runs"
)

func TestCronExpressions(t *testing.T) {
	friday := time.Date(2027, 1, 1, 12, 0, 30, 0, time.UTC)
	for expression, want := range map[string]string{
		"30 2 * * MON-fri":             "2027-01-04 02:30",
		" */15  *\t* * * ":             "2027-01-01 12:15",
		"0 0 * * 7":                    "2027-01-03 00:00",
		"0 0 * * 6-7":                  "2027-01-02 00:00",
		"0 0 13 * 1":                   "2027-01-04 00:00", // either day will do
		"@minutely":                    "2027-01-01 12:01",
		"@every 90m":                   "2027-01-01 13:30",
		"CRON_TZ=Asia/Tokyo 0 9 * * *": "2027-01-02 00:00",
	} {
		next, err := NextAfter(expression, friday)
		require.NoError(t, err, expression)
		assert.Equal(t, want, next.UTC().Format("2006-01-02 15:04"), expression)
	}
	for _, expression := range []string{"", "* * * *", "0 0 0 * * *", "61 * * * *", "0 0 30 2 *", "TZ=UTC", "TZ=Nowhere @daily", "@every -5m", "@often"} {
		_, err := NextAfter(expression, friday)
		assert.Error(t, err, expression)
	}
}

func FuzzCron(f *testing.F) {
	f.Add("TZ=UTC 1-5/2 * ? jan 5-7")
	now := time.Date(2027, 1, 1, 12, 0, 30, 0, time.UTC)
	f.Fuzz(func(t *testing.T, expression string) {
		if next, err := NextAfter(expression, now); err == nil {
			require.True(t, next.After(now))
		}
	})
}

func TestBackoffDoublesUpToAnHour(t *testing.T) {
	e := Entry{Backoff: Duration{10 * time.Minute}}
	assert.Equal(t, []time.Duration{10 * time.Minute, 40 * time.Minute, time.Hour}, []time.Duration{e.backoff(1), e.backoff(3), e.backoff(10)})
}

type fixture struct {
	*Store
	t       *testing.T
	project string
}

func newFixture(t *testing.T) fixture {
	agenttest.Isolate(t)
	store, err := Open()
	require.NoError(t, err)
	return fixture{store, t, t.TempDir()}
}

// addDue adds an entry that is due now, and after that not within the test.
func (f fixture) addDue(e Entry) {
	e.Project, e.Cron, e.Notify = f.project, "@every 24h", Never
	require.NoError(f.t, f.Add(&e))
	f.makeDue(e.Name)
}

func (f fixture) makeDue(name string) {
	_, err := update(f.file(f.project, name), func(e *Entry) error { e.Next = time.Now().Add(-72 * time.Hour); return nil })
	require.NoError(f.t, err)
}

// state is the statuses of an entry's attempts, and "held" while a process has it.
func (f fixture) state(name string) string {
	e, err := f.Get(f.project, name)
	require.NoError(f.t, err)
	var words []string
	for _, attempt := range e.History {
		words = append(words, attempt.Status)
	}
	if e.Running {
		words = append(words, "held")
	}
	return strings.Join(words, " ")
}

func (f fixture) await(name, state string) {
	ctx, cancel := context.WithTimeout(f.t.Context(), 2*time.Minute)
	defer cancel()
	require.NoError(f.t, runs.Poll(ctx, func() (bool, error) { return f.state(name) == state, nil }), "%s is not %q", name, state)
}

func (f fixture) daemons(n int) (stop func()) {
	ctx, cancel := context.WithCancel(f.t.Context())
	var running sync.WaitGroup
	for range n {
		running.Go(func() { assert.NoError(f.t, f.Daemon(ctx, func(string) {})) })
	}
	f.t.Cleanup(running.Wait)
	return func() { cancel(); running.Wait() }
}

func TestASlowOrRetryingEntryDelaysNoOther(t *testing.T) {
	f := newFixture(t)
	f.addDue(Entry{Name: "slow", Command: "sleep 600"})
	f.addDue(Entry{Name: "retrying", Command: "exit 1", Retries: 3, Backoff: Duration{time.Hour}})
	require.NoError(t, os.WriteFile(f.file(f.project, "damaged"), []byte("{"), 0o600))
	stop := f.daemons(2)
	f.await("slow", "running held")
	f.await("retrying", "failed held")

	f.makeDue("slow") // which must not start beside itself
	f.addDue(Entry{Name: "quick", Command: "echo ran >>log"})
	f.await("quick", "succeeded")
	assert.Equal(t, "running held", f.state("slow"))
	_, err := f.Run(t.Context(), f.project, "slow", io.Discard, nil)
	assert.ErrorIs(t, err, errBusy)

	_, err = f.SetPaused(f.project, "retrying", true)
	require.NoError(t, err)
	f.await("retrying", "failed")
	stop()
	assert.Equal(t, "interrupted", f.state("slow"))
	log, err := os.ReadFile(filepath.Join(f.project, "log"))
	require.NoError(t, err)
	assert.Equal(t, "ran\n", string(log), "three missed days are made up for once")
	entries, damaged := f.List(f.project)
	assert.Len(t, entries, 3)
	assert.ErrorContains(t, damaged, "damaged.json is damaged")
}

// Each claim is given up at once, so that only the saved time can keep the others from it.
func TestOfManyDaemonsOneClaimsADueTime(t *testing.T) {
	f := newFixture(t)
	f.addDue(Entry{Name: "a", Command: "true"})
	for range 20 {
		var claims atomic.Int32
		var claiming sync.WaitGroup
		for range 8 {
			claiming.Go(func() {
				turns, troubles := f.claimDue(time.Now())
				assert.Empty(t, troubles)
				for _, turn := range turns {
					claims.Add(1)
					assert.NoError(t, turn.hold.Close())
				}
			})
		}
		claiming.Wait()
		require.EqualValues(t, 1, claims.Load())
		f.makeDue("a")
	}
	_, err := f.SetPaused(f.project, "a", true)
	require.NoError(t, err)
	turns, _ := f.claimDue(time.Now())
	assert.Empty(t, turns)
}

func TestHistoryIsBoundedAndShowsADeadProcess(t *testing.T) {
	f := newFixture(t)
	f.addDue(Entry{Name: "a", Command: "sleep 600", Timeout: Duration{time.Millisecond}})
	_, err := update(f.file(f.project, "a"), func(e *Entry) error {
		e.History = append(make([]Attempt, maxHistory-1), Attempt{Status: Running})
		return nil
	})
	require.NoError(t, err)
	assert.Equal(t, "interrupted", strings.TrimSpace(f.state("a")))
	last, err := f.Run(t.Context(), f.project, "a", io.Discard, func(string) {})
	require.NoError(t, err)
	assert.Equal(t, "failed: out of time after 1ms", last.Outcome())
	assert.Equal(t, strings.Repeat(" ", maxHistory-2)+"interrupted failed", f.state("a"))
}
