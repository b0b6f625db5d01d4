package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"testing/synctest"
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
	w := Start(t.Context(), repo.Open())
	repo.Git("checkout", "--quiet", "old")
	require.Eventually(t, func() bool { // git moves HEAD last
		w.mu.Lock()
		defer w.mu.Unlock()
		return w.events[filepath.Join(w.repo.GitDir, "HEAD")] != 0
	}, time.Minute, time.Millisecond)
	assert.Len(t, run(t, w)(func(b Batch) bool { return len(b.Paths) > 0 }).Paths, 100)
}

func TestABatchStaysOpenWhileGitWrites(t *testing.T) {
	repo := gittest.New(t, "").Open()
	lock := filepath.Join(repo.GitDir, "index.lock")
	synctest.Test(t, func(t *testing.T) {
		require.NoError(t, errors.Join(os.WriteFile(lock, nil, 0o600), os.Chtimes(lock, time.Now(), time.Now())))
		w := &Watcher{repo: repo, wake: make(chan struct{}, 1)}
		w.wake <- struct{}{}
		began, writing := time.Now(), longest/2
		time.AfterFunc(writing+quiet/2, func() { assert.NoError(t, os.Remove(lock)) })
		require.True(t, w.awaitBatch(t.Context()))
		assert.Equal(t, writing+quiet, time.Since(began))
	})
}

func TestPollingIsAnnouncedWhenWatchesRunOut(t *testing.T) {
	w := Start(t.Context(), gittest.New(t, "").Open())
	w.failed = syscall.ENOSPC
	assert.Contains(t, run(t, w)(naming(".")).Notice, "max_user_watches")
}
