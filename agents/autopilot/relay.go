package autopilot

import (
	"context"
	"errors"
	"slices"
	"sync"

	"lintel/agents"
	"lintel/agents/gateway"
	"lintel/agents/runs"
)

// postQuestions makes the questions on disk those of the state.
func (h *home) postQuestions(s *state) (err error) {
	wanted, posted := s.questions(), h.store.Questions(&runs.Run{ID: runs.Desk})
	has := func(list []runs.Question, id string) bool {
		return slices.ContainsFunc(list, func(q runs.Question) bool { return q.ID == id })
	}
	for _, q := range posted {
		if !has(wanted, q.ID) {
			h.store.Withdraw(q)
		}
	}
	for _, q := range wanted {
		if reply, _ := h.store.Reply(q); reply == "" && !has(posted, q.ID) {
			err = errors.Join(err, h.post(q))
		}
	}
	return err
}

// post is the one way out for a question.
func (h *home) post(q runs.Question) error {
	if err := h.store.Post(q); err != nil {
		return err
	}
	h.send(gateway.Asking(h.repo.Root, owner, q))
	return nil
}

func (h *home) send(message gateway.Message) {
	for _, text := range gateway.Post(message) {
		if h.trouble != nil {
			h.trouble(text)
		}
	}
}

// inBackground returns a function that ends the work's context and waits for it.
func inBackground(ctx context.Context, work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var working sync.WaitGroup
	working.Go(func() { work(ctx) })
	return func() { cancel(); working.Wait() }
}

func (l *loop) anyAnswered(p *position) bool {
	return slices.ContainsFunc(p.questions(), func(q runs.Question) bool {
		reply, _ := l.store.Reply(q) // the next cycle meets any error
		return reply != ""
	})
}

// askUser puts one question at a time to the front end.
func (l *loop) askUser(ctx context.Context, q runs.Question) (string, error) {
	if l.opts.Ask == nil {
		return "", agents.ErrUnattended
	}
	select {
	case l.asking <- struct{}{}:
		defer func() { <-l.asking }()
		return l.opts.Ask(ctx, q)
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

// offer is the question of the loop's own that the user is looking at.
type offer struct {
	id   string
	stop func()
}

// offer shows a question until it is withdrawn. Unanswered there, it waits on disk.
func (l *loop) offer(ctx context.Context, q runs.Question) {
	if l.offered.id == q.ID {
		return
	}
	l.withdrawOffer()
	l.offered = offer{q.ID, inBackground(ctx, func(ctx context.Context) {
		if answer, err := l.askUser(ctx, q); err == nil {
			_ = l.store.Answer(q, answer) // another answer may have come first
		}
	})}
}

func (l *loop) withdrawOffer() {
	if l.offered.stop != nil {
		l.offered.stop()
		l.offered = offer{}
	}
}
