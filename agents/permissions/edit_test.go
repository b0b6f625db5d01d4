package permissions

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPreview(t *testing.T) {
	worktree, outside := t.TempDir(), filepath.Join(t.TempDir(), "b")
	require.NoError(t, os.WriteFile(filepath.Join(worktree, "a"), []byte("one\ntwo\n"), 0o644))
	require.NoError(t, os.WriteFile(outside, []byte("private\n"), 0o644))
	const changed = "\n--- a\n+++ a\n@@ -1,2 +1,2 @@\n one\n-two\n+2"
	assert.Equal(t, changed, Request{Edits: []Edit{{Path: "a", New: "one\n2\n"}}}.Preview(worktree))
	assert.Equal(t, changed, Request{Edits: []Edit{{filepath.Join(worktree, "a"), "two", "2"}}}.Preview(worktree))
	assert.NotContains(t, Request{Edits: []Edit{{Path: outside, New: "new\n"}}}.Preview(worktree), "private")
	assert.Empty(t, Request{}.Preview(worktree))
}
