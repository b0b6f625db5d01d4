// Package parallel spreads a loop over the processor's cores. It never outlives its call.
package parallel

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"lintel/internal/proc"
)

var cores = runtime.GOMAXPROCS(0)

// Workers returns how many goroutines For uses at most.
func Workers() int { return cores }

// LeaveRoom lets other goroutines run at once while For keeps every core busy. Go would have
// each wait out a worker's time slice, whereas the system favours a thread that has been asleep.
func LeaveRoom() { runtime.GOMAXPROCS(cores + 1) }

// For calls do for each i below count, in roughly ascending order, until ctx
// ends. Calls with the same worker number never overlap. A panic in do is
// raised again in the caller, where it can be recovered.
func For(ctx context.Context, count int, do func(worker, i int)) error {
	return spread(ctx, count, proc.ThreadGivesWay(), do)
}

// Aside calls do at a low priority, which the loops that it starts have too.
func Aside(do func()) {
	_ = spread(context.Background(), 1, true, func(_, _ int) { do() }) // it fails only when cancelled
}

func spread(ctx context.Context, count int, aside bool, do func(worker, i int)) error {
	var (
		next     atomic.Int64
		panicked atomic.Pointer[string]
		group    sync.WaitGroup
	)
	for worker := range min(Workers(), count) {
		group.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panicked.Store(new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
				}
			}()
			if aside {
				defer proc.GiveWayOnThread()()
			}
			for i := int(next.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				do(worker, i)
			}
		})
	}
	group.Wait()
	if cause := panicked.Load(); cause != nil {
		panic(*cause)
	}
	return ctx.Err()
}
