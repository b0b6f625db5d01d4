package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// A server's heap may grow by spareBytes between collections, but by no less than leastGrowth and no more than the usual 100 per cent.
const (
	spareBytes  = 64 << 20
	leastGrowth = 30
)

// keepHeapTight is for servers. A large heap is mostly facts, which hold no pointers, so collecting it more often costs little.
func keepHeapTight() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(max(leastGrowth, 100*spareBytes/max(live[0].Value.Uint64(), spareBytes))))
	runtime.AddCleanup(new([64]byte), func(struct{}) { keepHeapTight() }, struct{}{}) // after the next collection
}
