package gateway

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"golang.org/x/sync/errgroup"

	"lintel/agents/runs"
	"lintel/internal/stored"
)

// replayWindow outlasts the ten minutes in which one timestamp is accepted.
const replayWindow = 15 * time.Minute

// Serve takes answers from the inbox and the listener until ctx ends. It calls
// ready with the listener's address, if there is one, and report from any goroutine.
func (g *Gateway) Serve(ctx context.Context, ready func(address string), report func(Event)) error {
	if err := checkOutsideRun(); err != nil {
		return err
	}
	if g.Inbox == "" && g.Listen.Address == "" {
		return errors.New("no answer can come in: set gateway.inbox or gateway.listen in your own settings")
	}
	group, ctx := errgroup.WithContext(ctx)
	var address string
	if g.Listen.Address != "" {
		hook, err := signer(g.Listen.SecretEnv)
		if err != nil {
			return err
		}
		listener, err := listenOnLoopback(g.Listen.Address)
		if err != nil {
			return err
		}
		routes := http.NewServeMux()
		routes.HandleFunc("POST /answer", func(w http.ResponseWriter, r *http.Request) {
			status, err := g.accept(r, hook, report)
			if err != nil {
				http.Error(w, err.Error(), status)
				return
			}
			w.WriteHeader(status)
		})
		server := &http.Server{Handler: routes, ReadTimeout: time.Minute}
		context.AfterFunc(ctx, func() { _ = server.Close() })
		group.Go(func() error { return server.Serve(listener) })
		address = listener.Addr().String()
	}
	ready(address)
	g.Watch(ctx, report)
	if err := group.Wait(); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// listenOnLoopback does not take it on trust that localhost is this machine.
func listenOnLoopback(address string) (net.Listener, error) {
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, err
	}
	if !resolved.IP.IsLoopback() {
		return nil, fmt.Errorf("%s is not a loopback address", address)
	}
	return net.ListenTCP("tcp", resolved)
}

// accept leaves no trace of a request that is not signed, so that a stranger cannot fill the history.
func (g *Gateway) accept(r *http.Request, hook *webhooks.Webhook, report func(Event)) (status int, err error) {
	body, err := io.ReadAll(io.LimitReader(r.Body, maxReply+1))
	if err != nil || len(body) > maxReply {
		return http.StatusRequestEntityTooLarge, errMalformed
	}
	if err := hook.Verify(body, r.Header); err != nil {
		return http.StatusUnauthorized, err
	}
	switch err := g.markSeen(r.Header.Get(webhooks.HeaderWebhookID)); {
	case errors.Is(err, fs.ErrExist):
		return http.StatusConflict, errors.New("a request with that webhook-id has been received already")
	case err != nil:
		return http.StatusInternalServerError, err
	}
	reply, err := parseReply(body)
	if err != nil {
		return http.StatusBadRequest, err
	}
	event, err := g.answer(context.WithoutCancel(r.Context()), "listener", reply)
	switch report(event); {
	case errors.Is(err, errUnknownToken), errors.Is(err, runs.ErrSettled):
		return http.StatusGone, err
	case err != nil:
		return http.StatusUnprocessableEntity, err
	}
	return http.StatusNoContent, nil
}

// markSeen keeps ids on disk, so that a restart lets no replay in.
func (g *Gateway) markSeen(id string) error {
	stored.Prune(filepath.Join(g.dir, "seen"), replayWindow)
	name := g.hashed("seen", id)
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}
