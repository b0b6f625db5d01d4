package project

import (
	"context"
	"io/fs"

	"lintel/designdocs/loosening"
)

// Loosenings lists what lets more through the gate than at the merge base. It is nil unless a base is set.
func (v *View) Loosenings(ctx context.Context) ([]loosening.Loosening, error) {
	if v.baselines.base == "" {
		return nil, nil
	}
	loaded, err := v.baselines.get(ctx, v.Graph)
	if err != nil {
		return nil, err
	}
	entries, err := v.Repo.Tree(ctx, v.baselines.commits.Fork) // which never changes once loaded
	if err != nil {
		return nil, err
	}
	base := &View{Repo: v.Repo, Graph: loaded.fork.Snapshot}
	if err := base.loadStored(ctx, entries); err != nil {
		return nil, err
	}
	before, err := base.gateState()
	if err != nil {
		return nil, err
	}
	now, err := v.gateState()
	if err != nil {
		return nil, err
	}
	return now.Since(before), nil
}

func (v *View) gateState() (*loosening.State, error) {
	return fromFiles(v, func(files fs.FS) (*loosening.State, error) {
		return loosening.Read(files, v.Config.Merged(), v.Designs, v.Graph), nil
	})
}
