//go:build !linux

package proc

// GiveWayOnThread is GiveWay for one goroutine, which must call done and then end. Only Linux has it.
func GiveWayOnThread() (done func()) { return func() {} }

// ThreadGivesWay reports whether this goroutine has called GiveWayOnThread.
func ThreadGivesWay() bool { return false }
