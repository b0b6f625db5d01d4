// Package lsp is Lintel's language server. It keeps the editor's buffers, and
// turns the project's answers into diagnostics, hovers, lenses and actions. It
// never computes an answer itself, and runs or writes nothing until a command or the setting sync.on_save asks.
package lsp

import (
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"

	"lintel/lsp/wire"
)

// ErrNoShutdown is Serve's result when the client left without asking for a shutdown.
var ErrNoShutdown = errors.New("the client left without a shutdown request")

// exitGrace is how long runs get to save their work once the client has left.
const exitGrace = 10 * time.Second

type server struct {
	version  string
	conn     wire.Conn
	routes   map[string]route
	tasks    *tasks
	exit     func()
	requests cancellers[jsonrpc2.ID]

	mu         sync.Mutex // guards the rest, and is held while a message is taken
	editor     *editor    // nil until initialize
	settings   wire.Settings
	folders    []uri.URI
	documents  map[uri.URI]*document
	workspaces map[string]*workspace // by root
	saved      <-chan struct{}       // closed once the latest save has been dealt with

	shutdown chan struct{}
}

// Serve speaks LSP until the client exits, dies or closes in, or until ctx ends.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string) error {
	return newServer(in, out, version).serve(ctx)
}

func newServer(in io.Reader, out io.Writer, version string) *server {
	s := &server{
		version: version, conn: wire.NewConn(in, out), shutdown: make(chan struct{}),
		documents: map[uri.URI]*document{}, workspaces: map[string]*workspace{},
	}
	s.routes = s.newRoutes()
	return s
}

func (s *server) serve(ctx context.Context) error {
	ctx, s.exit = context.WithCancel(ctx)
	defer s.exit()
	s.tasks = newTasks(ctx)
	s.conn.Go(context.WithoutCancel(ctx), s.handle)
	select {
	case <-ctx.Done():
	case <-s.conn.Ended:
	}
	s.tasks.stop()
	s.tasks.wait(exitGrace)
	if !s.isShutDown() {
		return ErrNoShutdown
	}
	return nil
}

func (s *server) isShutDown() bool { return isClosed(s.shutdown) }

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
