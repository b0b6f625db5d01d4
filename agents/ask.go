package agents

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"

	"lintel/agents/gateway"
	"lintel/agents/runs"
	"lintel/internal/config"
	"lintel/internal/plain"
)

// ErrUnattended says that a question found nobody to answer it.
var ErrUnattended = errors.New("nobody could be asked")

// Ask returns the user's answer to a question of the workflow's own. One that was answered under that name is not asked again.
func (e *Engine) Ask(ctx context.Context, name string, q runs.Question) (answer string, err error) {
	if answer, known := e.Record().Replies[name]; known {
		return answer, nil
	}
	e.asking.Lock()
	defer e.asking.Unlock()
	if answer, err = e.ask(ctx, q); err != nil {
		return "", err
	}
	return answer, e.Update(func(run *runs.Run) {
		replies := map[string]string{name: answer}
		maps.Copy(replies, run.Replies)
		run.Replies = replies
	})
}

// ask waits for the first answer from this run's own front end or any other. It needs e.asking.
func (e *Engine) ask(ctx context.Context, q runs.Question) (string, error) {
	if !e.opts.attended(e.views.user.Config) {
		return "", ErrUnattended
	}
	q.Text = plain.Text(q.Text)
	q, err := e.Pose(q)
	if err != nil {
		return "", err
	}
	var relaying sync.WaitGroup
	defer relaying.Wait()
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	relaying.Go(func() { e.relayToGateway(ctx, q) })
	if e.opts.Ask == nil {
		e.Progress("%s %s`: %s", waitingForCommand, e.ID, q.Text)
	} else {
		relaying.Go(func() {
			if err := relay(ctx, e.views.store, q, e.opts); err != nil {
				giveUp(fmt.Errorf("the question was not answered: %w", err))
			}
		})
	}
	return e.Await(ctx, q)
}

// relay asks the user, and leaves the answer for the run.
func relay(ctx context.Context, store *runs.Store, q runs.Question, opts Options) error {
	answer, err := opts.Ask(ctx, q)
	if err == nil {
		err = store.Answer(q, answer)
	}
	if errors.Is(err, runs.ErrSettled) {
		return nil
	}
	return err
}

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
