//go:build e2e

package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

var everyStep = flag.Bool("every-step", false, "have mishaps strike a run at every step, and not at a sample of them")

func TestAKillAtEachStepOfAWriteLosesNothing(t *testing.T) {
	for name, w := range writings {
		t.Run(name, func(t *testing.T) {
			r := rehearse(t, t.TempDir(), w)
			step, stride := 1, 1
			if name == "run" && !*everyStep {
				stride = 7
			}
			for ; ; step += stride {
				r.rewind()
				if !killAt(t, r.Command("lintel", r.arguments()...), step) {
					break
				}
				now := r.files()
				for file, text := range r.after {
					assert.Contains(t, []string{r.before[file], text}, now[file], "%s is torn at step %d", file, step)
				}
				r.requireMended(fmt.Sprint("a kill at step ", step))
			}
			t.Log("killed at", (step-1)/stride, "steps")
			assert.Greater(t, step, 2)
		})
	}
}

// killAt traces a command, and kills it as it is about to write to a file, or to rename one, for the
// given time. It reports whether it got so far. The programs that the command starts are left alone.
func killAt(t *testing.T, cmd *exec.Cmd, step int) (killed bool) {
	runtime.LockOSThread() // only the thread that started it may trace it
	defer runtime.UnlockOSThread()
	cmd.SysProcAttr = &syscall.SysProcAttr{Ptrace: true}
	require.NoError(t, cmd.Start())
	defer func() { _ = cmd.Wait() }() // only to let go of it, since its end is seen below
	pid := cmd.Process.Pid
	for first := true; ; first = false {
		var status unix.WaitStatus
		thread, err := unix.Wait4(-1, &status, unix.WALL|unix.WNOTHREAD, nil)
		if err == unix.EINTR {
			continue
		}
		require.NoError(t, err)
		if !status.Stopped() {
			if thread == pid {
				return killed
			}
			continue
		}
		if first {
			require.NoError(t, unix.PtraceSetOptions(pid, unix.PTRACE_O_TRACECLONE|unix.PTRACE_O_TRACESYSGOOD|unix.PTRACE_O_EXITKILL))
		}
		signal := status.StopSignal()
		if signal == unix.SIGTRAP|0x80 && isAboutToWrite(thread) {
			if step--; step == 0 {
				killed = true
				require.NoError(t, unix.Kill(pid, unix.SIGKILL))
			}
		}
		if signal&^0x80 == unix.SIGTRAP || signal == unix.SIGSTOP { // the tracing's own
			signal = 0
		}
		_ = unix.PtraceSyscall(thread, int(signal)) // it may have been killed meanwhile
	}
}

func isAboutToWrite(thread int) bool {
	var call struct { // the kernel's ptrace_syscall_info
		op        uint8
		_         [23]byte
		number    uint64
		arguments [6]uint64
	}
	_, _, failure := unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_GET_SYSCALL_INFO, uintptr(thread), unsafe.Sizeof(call), uintptr(unsafe.Pointer(&call)), 0, 0)
	if failure != 0 || call.op != unix.PTRACE_SYSCALL_INFO_ENTRY {
		return false
	}
	if call.number == unix.SYS_WRITE {
		file, _ := os.Readlink(fmt.Sprintf("/proc/%d/fd/%d", thread, call.arguments[0]))
		return strings.HasPrefix(file, os.TempDir()) && !strings.HasSuffix(file, ".txt") // which are logs
	}
	return slices.Contains([]uint64{unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2}, call.number)
}
