//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"lintel/lsp/client"
)

const smallDiskSize = 4 << 20

// smallDisk mounts a file system that only this test, and what it starts, can see.
func smallDisk(t *testing.T) string {
	runtime.LockOSThread() // for good, so that the namespace ends with the test
	disk := t.TempDir()
	require.NoError(t, unix.Unshare(unix.CLONE_NEWNS))
	require.NoError(t, unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""))
	require.NoError(t, unix.Mount("tmpfs", disk, "tmpfs", 0, fmt.Sprint("size=", smallDiskSize)))
	t.Cleanup(func() { assert.NoError(t, unix.Unmount(disk, unix.MNT_DETACH)) })
	return disk
}

func TestAFullDiskChangesAllOrNothing(t *testing.T) {
	for name, w := range writings {
		t.Run(name, func(t *testing.T) {
			disk := smallDisk(t)
			r, ballast := rehearse(t, disk, w), filepath.Join(disk, "ballast")
			stride := 1
			if name == "run" && !*everyStep {
				stride = 23
			}
			for pages := 0; ; pages += stride {
				r.rewind()
				require.ErrorIs(t, os.WriteFile(ballast, make([]byte, smallDiskSize), 0o600), unix.ENOSPC)
				full, err := os.Stat(ballast)
				require.NoError(t, err)
				require.NoError(t, os.Truncate(ballast, full.Size()-int64(pages*os.Getpagesize())))

				result := r.Run("lintel", r.arguments()...)
				require.NoError(t, os.Remove(ballast))
				if result.Code == 0 {
					assert.Equal(t, r.after, r.files())
					r.Must("sh", "-c", r.proof)
					assert.Equal(t, name == "cache", pages == 0, "only the cache may go unwritten")
					return
				}
				assert.Regexp(t, "(?i)no space left|out of diskspace", result.Stderr+result.Stdout, "%d pages free", pages)
				assert.Contains(t, []map[string]string{r.before, r.after}, r.files(), "%d pages free", pages)
				r.requireMended(fmt.Sprint(pages, " pages free"))
			}
		})
	}
}

func TestWithoutWatchesChangesAreStillSeen(t *testing.T) {
	for name, limit := range map[string]string{
		"no instance": "0 > /proc/sys/user/max_inotify_instances", "too few": "2 > /proc/sys/user/max_inotify_watches",
		"run out later": "30 > /proc/sys/user/max_inotify_watches",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
			defer cancel()
			p := NewProject(t, "-- tax.py --\ndef owed(order): ...\n")
			p.Commit()
			server, root := p.Command("sh", "-ec", "echo "+limit+"; exec lintel lsp"), []syscall.SysProcIDMap{{Size: 1}}
			server.SysProcAttr = &syscall.SysProcAttr{Cloneflags: unix.CLONE_NEWUSER, UidMappings: root, GidMappings: root} // which has limits of its own
			editor, err := client.Start(ctx, server, client.Options{Dir: p.Dir})
			require.NoError(t, err)
			require.NoError(t, editor.Settle(ctx))

			deep := strings.Repeat("a/", 40) + "till.py"
			p.Add("-- " + deep + " --\n")
			require.NoError(t, editor.Await(ctx, func(h client.Heard) bool { return strings.Contains(fmt.Sprint(h.Messages), "every 2 seconds") }))
			p.Add("-- " + deep + " --\nfrom tax import owed\nowed(1)\n-- tax.py --\ndef owed(order, region): ...\n")
			require.NoError(t, editor.Await(ctx, func(h client.Heard) bool { return len(h.Diagnostics[deep]) == 1 }))
			p.Commit()
			require.NoError(t, editor.Await(ctx, func(h client.Heard) bool { return len(h.Diagnostics) == 0 }))
			assert.Len(t, editor.Heard().Messages, 1, "it is said once")
			require.NoError(t, editor.Shutdown(ctx))
		})
	}
}
