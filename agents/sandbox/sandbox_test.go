package sandbox

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/proc"
)

// machine makes empty files, and links written as "NAME -> TARGET".
func machine(t *testing.T, entries ...string) string {
	root, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	for _, entry := range entries {
		name, target, isLink := strings.Cut(entry, " -> ")
		path := filepath.Join(root, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		if isLink {
			require.NoError(t, os.Symlink(target, path))
		} else {
			require.NoError(t, os.WriteFile(path, []byte("#!/bin/sh\necho no namespaces >&2; exit 1\n"), 0o755))
		}
	}
	return root
}

func TestBubblewrapThatCannotRunCountsAsAbsent(t *testing.T) {
	t.Setenv("PATH", machine(t, "bwrap"))
	found, err := Find(t.Context())
	assert.Nil(t, found)
	if runtime.GOOS == "linux" {
		assert.ErrorContains(t, err, "cannot run (exit status 1): no namespaces")
	}
}

func TestOnlyToolchainsAndTheLoginAreShownOfHome(t *testing.T) {
	root := machine(t,
		"home/.ssh/id", "home/.cargo/bin/cargo", "home/.cargo/credentials.toml", "home/.local/share/keyrings/a", "home/lib/notes",
		"home/bin/tool -> ../opt/tool/bin/tool", "home/opt/tool/bin/tool", "home/opt/tool/lib/a", "home/opt/tool/token",
		"home/.claude -> dotfiles/claude", "home/dotfiles/claude/.credentials.json", "home/dotfiles/claude/settings.json",
		"home/dotfiles/claude/projects/a", "home/.codex/auth.json", "home/shop/.env", "home/shop/.git/objects/a",
		"home/run/worktree/planted -> ../../.ssh")
	home := root + "/home"
	s := &Sandbox{"bwrap", func() goSettings { return goSettings{} }}
	for readOnly, mount := range map[bool]string{false: "--bind", true: "--ro-bind"} {
		wrapped, err := s.Wrap(proc.Command{
			Args: []string{"/bin/sh", "-c", home + "/.ssh/id"}, Dir: home + "/run/worktree",
			Env: []string{"HOME=" + home, "PATH=" + home + ":" + home + "/bin:" + home + "/.cargo/bin:" + home + "/run/worktree/planted"},
		}, Spec{
			Worktree: home + "/run/worktree", ReadOnly: readOnly, Scratch: home + "/run/scratch", Cache: home + "/cache",
			Hidden: []string{home + "/shop"}, Readable: []string{home + "/shop/.git/objects"}, Login: []string{".claude"},
		})
		require.NoError(t, err)
		var mounts []string
		for i, word := range wrapped.Args[:len(wrapped.Args)-3] {
			if strings.HasPrefix(word, "--") && strings.HasPrefix(wrapped.Args[i+1], home) {
				mounts = append(mounts, word+" ~"+strings.TrimPrefix(wrapped.Args[i+1], home))
			}
		}
		assert.Equal(t, []string{
			"--tmpfs ~", "--ro-bind ~/.cargo/bin", "--ro-bind ~/bin", "--bind ~/cache",
			"--bind ~/dotfiles/claude/.credentials.json", "--ro-bind ~/dotfiles/claude/settings.json",
			"--ro-bind ~/opt/tool/bin", "--ro-bind ~/opt/tool/lib", mount + " ~/run/worktree",
			"--tmpfs ~/shop", "--ro-bind ~/shop/.git/objects", "--remount-ro ~/shop",
			"--bind ~/run/scratch", "--dir ~/run/worktree", "--chdir ~/run/worktree",
		}, mounts)
		assert.Contains(t, strings.Join(wrapped.Args, " "), "--symlink dotfiles/claude "+home+"/.claude")
	}
}
