//go:build unix && !linux

package proc

import "golang.org/x/sys/unix"

func lowerPriority() { _ = unix.Setpriority(unix.PRIO_PROCESS, 0, niceness) }
