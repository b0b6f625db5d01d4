package agents

import (
	"context"
	"errors"
	"io"
	"slices"

	"lintel/agents/executor"
	"lintel/agents/gateway"
	"lintel/agents/runs"
	"lintel/internal/config"
)

// attended reports whether a question could reach anybody.
func (o Options) attended(settings config.Config) bool {
	return o.Ask != nil || o.Detach || gateway.TakesAnswers(settings.User.Gateway)
}

// relayToGateway sends a question out, and takes answers from the inbox until ctx ends.
func (e *Engine) relayToGateway(ctx context.Context, q runs.Question) {
	gateway.Relay(ctx, gateway.Asking(e.views.user.Repo.Root, e.Job.Workflow, q), func(trouble string) {
		_ = e.Note("%s", trouble) // the next checkpoint saves it, or fails the run
	})
}

// finish ends a run, and then sends its result out, unless it has an owner to speak for it.
func finish(ctx context.Context, root string, store *runs.Store, workspace *runs.Workspace, failure error) (*runs.Run, error) {
	err := workspace.Finish(ctx, failure)
	run := workspace.Record()
	if run.Owner != "" {
		return run, err
	}
	if troubles := gateway.Post(gateway.Ended(root, run)); len(troubles) > 0 {
		note := func(run *runs.Run) { run.Notes = slices.Concat(run.Notes, troubles) }
		if store.Amend(run, note) != nil { // it has been resumed or discarded already
			note(run)
		}
	}
	return run, err
}

// runWhereConfigured runs a command that judges the worktree, on the executor that the settings name.
// An executor that fails ends the run, since no agent could mend that.
func (s *step) runWhereConfigured(ctx context.Context, command string, output io.Writer) error {
	place, err := executor.Find(s.e.Settings, s.e.Settings.Executor)
	if err != nil {
		return err
	}
	if place.IsLocal() {
		return s.cell.Shell(ctx, command, output)
	}
	s.progress("On executor %s: %s", place.Name, place.Target())
	files, err := s.Worktree.Files(ctx)
	if err != nil {
		s.e.abort(err)
		return err
	}
	if err = s.cell.Send(ctx, place, files, executor.After(s.e.Settings.Prepare, command), output); errors.Is(err, executor.ErrUnavailable) {
		s.e.abort(s.e.guard.Secrets.RedactError(err))
	}
	return err
}
