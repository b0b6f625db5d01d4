//go:build !unix

package main

import "os"

// peakMegabytes returns 0, since the system does not keep it for an ended process.
func peakMegabytes(*os.ProcessState) float64 { return 0 }
