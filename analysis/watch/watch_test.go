package watch

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/git/gittest"
)

// run returns a function that waits for the first batch that it wants.
func run(t *testing.T, w *Watcher) func(wanted func(Batch) bool) Batch {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	batches := make(chan Batch, 1000)
	go func() {
		defer close(batches)
		w.Run(ctx, func(b Batch) bool { batches <- b; return true })
	}()
	t.Cleanup(func() {
		cancel()
		for range batches {
			continue
		}
	})
	return func(wanted func(Batch) bool) Batch {
		for b := range batches {
			if wanted(b) {
				return b
			}
		}
		t.Fatal("the change was never reported")
		return Batch{}
	}
}

func naming(path string) func(Batch) bool {
	return func(b Batch) bool { return slices.Contains(b.Paths, path) }
}

func TestIgnoredFoldersAndOtherWorktreesAreNotWatched(t *testing.T) {
	repo := gittest.New(t, "-- .gitignore --\nbuild/\n-- build/deep/a.go --\n-- node_modules/x/a.js --\n-- src/a.go --\n")
	repo.Commit()
	repo.Git("worktree", "add", "--quiet", "nested")
	w := Start(t.Context(), repo.Open())
	watched := slices.DeleteFunc(w.notify.WatchList(), w.isGits)
	run(t, w)
	assert.ElementsMatch(t, []string{repo.Dir, filepath.Join(repo.Dir, "src")}, watched)
}

func TestNewFoldersRenamedSavesAndCommitsAreSeen(t *testing.T) {
	repo := gittest.New(t, "-- a.go --\n")
	await := run(t, Start(t.Context(), repo.Open()))

	repo.Write(map[string][]byte{"new/deep/b.go": {}})
	await(naming("new"))
	repo.Write(map[string][]byte{"new/deep/c.go": {}})
	await(naming("new/deep/c.go"))

	repo.Write(map[string][]byte{"a.go.tmp": {}})
	require.NoError(t, os.Rename(filepath.Join(repo.Dir, "a.go.tmp"), filepath.Join(repo.Dir, "a.go")))
	await(naming("a.go"))

	repo.Commit()
	await(func(b Batch) bool { return b.Git })
}

func TestABranchSwitchIsOneBatch(t *testing.T) {
	repo := gittest.New(t, "")
	for _, tag := range []string{"old", "new"} {
		for i := range 100 {
			repo.Write(map[string][]byte{strconv.Itoa(i) + ".go": []byte(tag)})
		}
		repo.Commit()
		repo.Git("tag", tag)
	}
	await := run(t, Start(t.Context(), repo.Open()))
	repo.Git("checkout", "--quiet", "old")
	assert.Len(t, await(func(b Batch) bool { return len(b.Paths) > 0 }).Paths, 100)
}

func TestPollingIsAnnouncedWhenWatchesRunOut(t *testing.T) {
	w := Start(t.Context(), gittest.New(t, "").Open())
	w.failed = syscall.ENOSPC
	assert.Contains(t, run(t, w)(naming(".")).Notice, "max_user_watches")
}
