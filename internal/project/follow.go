package project

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"runtime/debug"

	"lintel/analysis"
	"lintel/analysis/watch"
	"lintel/internal/parallel"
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
	var (
		moved *baselines
		keep  = func() {}
		err   error
	)
	if batch.Git || len(batch.Paths) > analysis.ManyFiles {
		parallel.Aside(func() {
			err = p.workspace.RereadAside(ctx, batch.Paths, func(coming *analysis.Snapshot) { moved, keep = p.rehearse(ctx, coming) })
		})
	} else {
		err = p.workspace.Reread(ctx, batch.Paths)
	}
	if err != nil && ctx.Err() == nil && !p.isGone() {
		p.notice("Lintel cannot follow the disk, so its answers may be out of date: " + err.Error())
	}
	keep()
	if p.publish(batch.Paths, nil, moved) && p.options.Changed != nil {
		p.options.Changed()
	}
	if moved != nil {
		p.workspace.SaveCache() // or what each checkout parsed would stay in memory until the end
	}
	return err == nil
}

// rehearse works out the findings of a graph that is about to be published, so that no keystroke has to.
// It returns the baselines if they have moved, and a function that lets later views share the gate's work.
func (p *Project) rehearse(ctx context.Context, graph *analysis.Snapshot) (moved *baselines, keep func()) {
	defer func() { _ = recover() }() // whoever asks for findings meets the same fault or error, and reports it
	view := p.View().fresh()
	view.Graph = graph
	view.Designs, keep = view.Designs.Apart()
	steps := []func(){
		func() { _, _ = graph.LinkAll(ctx) },
		func() {
			if view.baselines.moved(ctx) {
				moved = p.history.at(p.options.Base, view.Config)
				view.baselines = moved
				_, _ = moved.get(ctx, graph)
			}
		},
	}
	parallel.Each(len(steps), func(i int) { steps[i]() })
	if moved == nil && graph == p.View().Graph {
		return nil, func() {}
	}
	if _, err := view.Findings(ctx); err == nil {
		graph.Services() // which findings need only once something is typed
	}
	return moved, keep
}
