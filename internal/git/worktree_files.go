package git

import "context"

// Files lists what the worktree held when it was last made, captured or checked out, links included.
func (w *Worktree) Files(ctx context.Context) ([]string, error) {
	out, err := w.objects.run(ctx, nil, "ls-files", "-z", "--cached")
	return records(out), err
}
