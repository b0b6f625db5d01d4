package project

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"runtime/debug"
	"sync"

	"lintel/analysis/watch"
)

var errGone = errors.New("the project's folder was deleted or moved; Lintel goes on once it is back")

func (p *Project) isGone() bool {
	_, err := os.Stat(p.repo.Root)
	return errors.Is(err, fs.ErrNotExist)
}

func (p *Project) watch(opening context.Context, opened <-chan struct{}) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(opening))
	watcher, stopped := watch.Start(opening, p.repo), make(chan struct{})
	p.cancelWatch, p.stop = cancel, func() { cancel(); <-stopped }
	go func() {
		defer close(stopped)
		<-opened
		watcher.Run(ctx, func(batch watch.Batch) bool { return p.absorb(ctx, batch) })
	}()
}

// absorb takes in what changed on disk, and reports whether it could.
func (p *Project) absorb(ctx context.Context, batch watch.Batch) (followed bool) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("panic while following the disk", "cause", cause, "stack", string(debug.Stack()))
			p.notice(fmt.Sprintf("Lintel failed to follow a change on disk, so its answers may be out of date: %v", cause))
		}
	}()
	if batch.Notice != "" {
		p.notice(batch.Notice)
	}
	err := p.workspace.Reread(ctx, batch.Paths)
	if err != nil && ctx.Err() == nil && !p.isGone() {
		p.notice("Lintel cannot follow the disk, so its answers may be out of date: " + err.Error())
	}
	var linking sync.WaitGroup
	defer linking.Wait()
	if batch.Git { // while git is asked about the baselines
		linking.Go(func() {
			defer func() { _ = recover() }() // whoever needs the links meets the same fault, and reports it
			_, _ = p.workspace.Snapshot().LinkAll(ctx)
		})
	}
	var moved *baselines
	if view := p.View(); batch.Git && view.baselines.moved(ctx) {
		moved = p.history.at(p.options.Base, view.Config)
		_, _ = moved.get(ctx, p.workspace.Snapshot()) // here, and not on the next keystroke
	}
	if p.publish(batch.Paths, nil, moved) && p.options.Changed != nil {
		p.options.Changed()
	}
	if moved != nil {
		p.workspace.SaveCache() // or what each checkout parsed would stay in memory until the end
	}
	return err == nil
}
