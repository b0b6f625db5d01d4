package lsp

import (
	"context"
	"maps"
	"slices"

	"lintel/lsp/wire"
)

func (s *server) settle(params *wire.SettleParams) (answer, error) {
	workspaces, saved := slices.Collect(maps.Values(s.workspaces)), s.saved
	return func(ctx context.Context) (any, error) {
		awaitSave(ctx, saved)
		for _, w := range workspaces {
			w.settle(ctx, params.Typing)
		}
		return nil, ctx.Err()
	}, nil
}

func (w *workspace) settle(ctx context.Context, stillTyping bool) {
	if _, err := w.current(ctx); err != nil {
		return
	}
	settled := make(chan struct{})
	w.mu.Lock()
	if w.settling = append(w.settling, settled); !stillTyping {
		w.typing = typing{}
	}
	w.rouse()
	w.mu.Unlock()
	select {
	case <-settled:
	case <-ctx.Done():
	case <-w.ctx.Done():
	}
}
