package stored

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type tally struct{ Version, Count int }

func TestALaterFormatIsNotDamage(t *testing.T) {
	file := filepath.Join(t.TempDir(), "new", "tally.json")
	require.ErrorIs(t, Read(file, 1, new(tally)), fs.ErrNotExist)
	for text, want := range map[string]string{
		`{"version": 2, "count": "many"}`: ": this file has format version 2 and this Lintel reads version 1; upgrade Lintel",
		`{"version": 1, "count": "many"}`: " is damaged; delete it",
		`{"version": 1, "cou`:             " is damaged; delete it",
		`{"count": 1}`:                    " is damaged; delete it",
	} {
		require.NoError(t, WriteText(file, []byte(text)))
		assert.EqualError(t, Advise(Read(file, 1, new(tally)), "delete it"), file+want)
	}
}

func TestHalfALineCostsNoOther(t *testing.T) {
	file := filepath.Join(t.TempDir(), "log.jsonl")
	require.NoError(t, WriteText(file, []byte("{\"version\": 1, \"count\": 1}\n{\"version\": 1, \"cou")))
	require.NoError(t, Append(file, tally{1, 3}))
	lines, err := Lines[tally](1, file+".absent", file)
	require.NoError(t, err)
	assert.Equal(t, []tally{{1, 1}, {1, 3}}, lines)
}

func TestLockedChangesAreNotLost(t *testing.T) {
	file := filepath.Join(t.TempDir(), "tally.json")
	require.NoError(t, Write(file, tally{Version: 1}))
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			assert.NoError(t, Locked(file, func() error {
				var before tally
				return errors.Join(Read(file, 1, &before), Write(file, tally{1, before.Count + 1}))
			}))
		})
	}
	writers.Wait()
	var after tally
	require.NoError(t, Read(file, 1, &after))
	assert.Equal(t, 8, after.Count)
}

func TestPruneRemovesOnlyWhatIsOld(t *testing.T) {
	old := filepath.Join(t.TempDir(), "old")
	fresh := old + "-no-more"
	require.NoError(t, errors.Join(WriteText(old, nil), WriteText(fresh, nil), os.Chtimes(old, time.Time{}, time.Now().Add(-2*time.Hour))))
	Prune(filepath.Dir(old), time.Hour)
	assert.NoFileExists(t, old)
	assert.FileExists(t, fresh)
}
