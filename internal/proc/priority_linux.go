package proc

import (
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

// lowerPriority goes through the threads, since Linux keeps a priority for each.
func lowerPriority() {
	for range 2 { // one may start another before its own turn
		threads, _ := os.ReadDir("/proc/self/task")
		for _, thread := range threads {
			id, _ := strconv.Atoi(thread.Name())
			if inverse, _ := unix.Getpriority(unix.PRIO_PROCESS, id); 20-inverse < niceness {
				_ = unix.Setpriority(unix.PRIO_PROCESS, id, niceness)
			}
		}
	}
	// Linux may share the processor among sessions first, and only then heed priorities.
	if session, _ := unix.Getsid(0); session == os.Getpid() {
		_ = os.WriteFile("/proc/self/autogroup", []byte(strconv.Itoa(niceness)), 0o600)
	}
}
