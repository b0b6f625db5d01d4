package lsp

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"
)

// tasks is the work that outlives a request, and ends with the server.
type tasks struct {
	ctx    context.Context
	cancel func()

	mu      sync.Mutex // keeps a task from starting once stop has returned
	running sync.WaitGroup
}

func newTasks(ctx context.Context) *tasks {
	ctx, cancel := context.WithCancel(ctx)
	return &tasks{ctx: ctx, cancel: cancel}
}

func (t *tasks) start(task func(context.Context)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ctx.Err() == nil {
		t.running.Go(func() { _ = survive(func() error { task(t.ctx); return nil }) })
	}
}

func (t *tasks) stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.cancel()
}

func (t *tasks) wait(limit time.Duration) {
	done := make(chan struct{})
	go func() { t.running.Wait(); close(done) }()
	select {
	case <-done:
	case <-time.After(limit):
	}
}

// survive logs a panic and turns it into an error.
func survive(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("panic", "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("internal error, with details in the server's log: %v", cause)
		}
	}()
	return work()
}

// cancellers finds work in progress by a key, to cancel it. The zero value is ready.
type cancellers[K comparable] struct{ byKey sync.Map }

func (c *cancellers[K]) add(key K, cancel func()) { c.byKey.Store(key, cancel) }

func (c *cancellers[K]) remove(key K) { c.byKey.Delete(key) }

func (c *cancellers[K]) cancel(key K) {
	if cancel, found := c.byKey.Load(key); found {
		cancel.(func())()
	}
}

func nudge(watcher chan<- struct{}) {
	select {
	case watcher <- struct{}{}:
	default:
	}
}
