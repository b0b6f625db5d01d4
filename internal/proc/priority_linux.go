package proc

import (
	"os"
	"runtime"
	"strconv"
	"sync"

	"golang.org/x/sys/unix"
)

// lowerPriority goes through the threads, since Linux keeps a priority for each.
func lowerPriority() {
	for range 2 { // one may start another before its own turn
		threads, _ := os.ReadDir("/proc/self/task")
		for _, thread := range threads {
			id, _ := strconv.Atoi(thread.Name())
			lowerThread(id)
		}
	}
	// Linux may share the processor among sessions first, and only then heed priorities.
	if session, _ := unix.Getsid(0); session == os.Getpid() {
		_ = os.WriteFile("/proc/self/autogroup", []byte(strconv.Itoa(niceness)), 0o600)
	}
}

func lowerThread(id int) {
	if inverse, _ := unix.Getpriority(unix.PRIO_PROCESS, id); 20-inverse < niceness {
		_ = unix.Setpriority(unix.PRIO_PROCESS, id, niceness)
	}
}

var loweredThreads sync.Map

// GiveWayOnThread is GiveWay for one goroutine, which must call done and then end. Only Linux has it.
func GiveWayOnThread() (done func()) {
	runtime.LockOSThread() // for good: a priority cannot be raised again, so the thread ends with the goroutine
	id := unix.Gettid()
	lowerThread(id)
	loweredThreads.Store(id, true)
	return func() { loweredThreads.Delete(id) }
}

// ThreadGivesWay reports whether this goroutine has called GiveWayOnThread.
func ThreadGivesWay() bool {
	_, lowered := loweredThreads.Load(unix.Gettid())
	return lowered
}
