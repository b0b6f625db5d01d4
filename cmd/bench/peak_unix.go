//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakMegabytes returns the peak resident memory of an ended process, or of its largest child.
func peakMegabytes(state *os.ProcessState) float64 {
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" { // which alone counts bytes
		peak *= 1024
	}
	return peak / 1e6
}
