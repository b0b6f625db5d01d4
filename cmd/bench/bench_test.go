package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/agenttest"
	"lintel/internal/git/gittest"
)

// history makes three commits, of which the second breaks a caller.
const history = `git() { command git -c user.name=Test -c user.email=test@example.com "$@"; }
mkdir tax cart; printf 'module shop\n' > go.mod
printf 'package tax\n\nfunc Owed(a int) int { return a }\n' > tax/tax.go
printf 'package cart\n\nimport "shop/tax"\n\nfunc Total() int {\n\treturn tax.Owed(\n\t\t1,\n\t)\n}\n' > cart/cart.go
git init -q; git add .; git commit -qm start
printf 'package tax\n\nfunc Owed() int { return 1 }\n' > tax/tax.go; git commit -qam break
git revert --no-edit HEAD`

func TestMain(m *testing.M) {
	agents.ServeIfAsked()
	agenttest.ServeIfAsked()
	os.Exit(m.Run())
}

// reportOf runs a benchmark and returns what it printed, and whether a target was missed.
func reportOf(t *testing.T, args ...string) (sections report, missed bool) {
	t.Helper()
	var out bytes.Buffer
	err := run(t.Context(), append([]string{args[0], "-format=json"}, args[1:]...), &out, io.Discard)
	if missed = errors.Is(err, errMissed); !missed {
		require.NoError(t, err)
	}
	require.NoError(t, json.Unmarshal(out.Bytes(), &sections))
	return sections, missed
}

// figures is reportOf, with the rows by name.
func figures(t *testing.T, args ...string) (values map[string]float64, missed bool) {
	t.Helper()
	sections, missed := reportOf(t, args...)
	values = map[string]float64{}
	for _, s := range sections {
		for _, r := range s.Rows {
			values[r.Name] = r.Value
		}
	}
	return values, missed
}

func TestBenchmarks(t *testing.T) {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	dir, lintel := t.TempDir(), filepath.Join(t.TempDir(), "lintel")
	gittest.Shell(t, ".", "go build -o '"+lintel+"' ../lintel")
	gittest.Shell(t, dir, history)
	const fingerprint = "find . -type f | sort | xargs cksum"
	before := gittest.Shell(t, dir, fingerprint)

	t.Run("mutate", func(t *testing.T) {
		got, missed := figures(t, "mutate", "-lintel", lintel, dir)
		require.False(t, missed)
		require.Subset(t, got, map[string]float64{"mutations": 3, "uses with a new error": 3, "precision": 1, "recall": 1})
	})
	t.Run("mutate fails a wrong answer", func(t *testing.T) {
		wrong := filepath.Join(t.TempDir(), "wrong")
		answer := `{"findings": [{"code": "ripple-broken", "file": "cart/cart.go", "line": 1}]}`
		require.NoError(t, os.WriteFile(wrong, []byte("#!/bin/sh\necho '"+answer+"'\n"), 0o700))
		got, missed := figures(t, "mutate", "-lintel", wrong, dir)
		require.True(t, missed)
		require.Subset(t, got, map[string]float64{"wrong": 3, "missed": 3, "precision": 0, "recall": 0})
	})
	t.Run("replay", func(t *testing.T) {
		got, missed := figures(t, "replay", "-lintel", lintel, dir)
		require.True(t, missed)
		require.Subset(t, got, map[string]float64{"commits": 2, "other commits with ripple-broken": 1})
		got, missed = figures(t, "replay", "-lintel", lintel, "-build", "go vet ./...", dir)
		require.False(t, missed)
		require.Subset(t, got, map[string]float64{"commits with ripple-broken that did not build": 1})
	})
	t.Run("speed", func(t *testing.T) {
		got, _ := figures(t, "speed", "-lintel", lintel, "-peer", "test ! -e index && touch index", "-runs=2", "-n=2", "-edits=10", dir)
		for _, name := range []string{
			"cold index / parse floor", "peer's time / Lintel's", "warm check, median", "keystroke, p95",
			"save by another program, median", "switch to a branch that differs in 3 files",
		} {
			require.Positive(t, got[name], name)
		}
	})
	t.Run("latency", func(t *testing.T) {
		sections, _ := reportOf(t, "latency", "-lintel", lintel, "-runs=1", "-rounds=1", "-each=0", dir)
		var timed []string
		for _, s := range sections {
			for _, timing := range s.Timings {
				require.Positive(t, timing.P95, timing.Name)
				timed = append(timed, timing.Name+", "+string(timing.Phase))
			}
		}
		require.Subset(t, timed, []string{
			"check, before adopt", "check, adopted", "runs apply last, adopted", "lintel.applyRun, adopted", "design_gate, adopted",
			"textDocument/hover, indexing", "textDocument/hover, switching", "textDocument/hover, agent runs",
		})
	})
	require.Equal(t, before, gittest.Shell(t, dir, fingerprint), "the repository must not change")
}

func TestWhatIsNeitherTimedNorExcusedIsAMiss(t *testing.T) {
	var w stopwatch
	require.NoError(t, w.time(timing{Name: "runs list --all", Phase: adopted}, func() (int, error) { return 0, nil }))
	excused := map[string]string{"plan": needsModel}
	require.False(t, report{w.section("", []string{"runs list", "plan"}, excused)}.missed())

	lacking := w.section("", []string{"runs list", "plan", "runs li", "fork"}, excused)
	require.True(t, report{lacking}.missed())
	require.Subset(t, lacking.Details, []string{"runs li is not timed; add it to cmd/bench.", "fork is not timed; add it to cmd/bench."})
}

func TestATimingOverItsTargetIsAMiss(t *testing.T) {
	for slowest, missed := range map[float64]bool{interactive: false, interactive + 1: true} {
		w := stopwatch{timings: []*timing{{Name: "hover", Target: interactive, samples: []float64{1, 2, slowest}}}}
		require.Equal(t, missed, report{w.section("", nil, nil)}.missed())
	}
}
