package project

import (
	"context"
	"reflect"
	"sync"

	"lintel/internal/config"
)

// Current looks at the disk and git again, and returns the project as it is now. Unlike a
// watcher, it cannot lag behind a write. With a base, that view measures from the merge base with it.
func (p *Project) Current(ctx context.Context, base string) (*View, error) {
	var (
		looking sync.WaitGroup
		moved   *baselines
		changed []string
	)
	last := p.View()
	looking.Go(func() {
		if last.baselines.moved(ctx) {
			moved = p.history.at(p.options.Base, last.Config)
		}
		if !last.documentsHold() {
			changed = []string{"."}
		}
	})
	err := p.workspace.Rescan(ctx)
	if looking.Wait(); err != nil {
		return nil, err
	}
	p.publish(changed, nil, moved)
	view := p.View().fresh() // a finding in the baseline may have expired since
	if base != "" {
		view.baselines = p.history.at(base, view.Config)
	}
	return view, nil
}

// documentsHold reports whether loadDocuments would surely read what it last did.
func (v *View) documentsHold() bool {
	user, err := config.LoadUser()
	return err == nil && reflect.DeepEqual(user, v.Config.User) && v.read != nil && v.read.hold()
}
