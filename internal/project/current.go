package project

import "context"

// Current looks at the disk and git again, and returns the project as it is now. Unlike a
// watcher, it cannot lag behind a write. With a base, that view measures from the merge base with it.
func (p *Project) Current(ctx context.Context, base string) (*View, error) {
	if err := p.workspace.Rescan(ctx); err != nil {
		return nil, err
	}
	var moved *baselines
	if view := p.View(); view.baselines.moved(ctx) {
		moved = p.history.at(p.options.Base, view.Config)
	}
	p.publish([]string{"."}, nil, moved)
	view := p.View()
	if base != "" {
		view = view.fresh()
		view.baselines = p.history.at(base, view.Config)
	}
	return view, nil
}
