package lsp

import (
	"context"
	"errors"
	"log/slog"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"lintel/lsp/wire"
)

// A route takes one message. Routes run one at a time, in the order sent, so
// they leave anything slow to the answer that they return.
type route struct {
	isCall bool
	take   func(params []byte) (result any, err error)
}

// An answer finishes a request while later messages are taken.
type answer func(context.Context) (any, error)

func (s *server) newRoutes() map[string]route {
	return map[string]route{
		"initialize":                          call(s.initialize),
		"initialized":                         notification(s.initialized),
		"shutdown":                            call(s.shutDown),
		"$/cancelRequest":                     notification(s.cancelRequest),
		"window/workDoneProgress/cancel":      notification(s.cancelProgress),
		"workspace/didChangeConfiguration":    notification(s.didChangeConfiguration),
		"workspace/didChangeWorkspaceFolders": notification(s.didChangeFolders),
		"workspace/executeCommand":            call(s.executeCommand),
		"textDocument/didOpen":                notification(s.didOpen),
		"textDocument/didChange":              notification(s.didChange),
		"textDocument/didClose":               notification(s.didClose),
		"textDocument/didSave":                notification(s.didSave),
		"textDocument/definition":             call(s.definition),
		"textDocument/completion":             call(s.completion),
		"textDocument/hover":                  call(s.hover),
		"textDocument/codeLens":               call(s.codeLens),
		"textDocument/codeAction":             call(s.codeAction),
		"textDocument/diagnostic":             call(s.pullDiagnostics),
		wire.MethodStatus:                     call(s.status),
		wire.MethodRipple:                     call(aboutProject(s, (*invocation).ripple)),
		wire.MethodModules:                    call(aboutProject(s, (*invocation).modules)),
		wire.MethodRuns:                       call(aboutProject(s, (*invocation).listRuns)),
		wire.MethodBoard:                      call(aboutProject(s, (*invocation).board)),
		wire.MethodRunLog:                     call(aboutProject(s, (*invocation).runLog)),
		wire.MethodRunFiles:                   call(aboutProject(s, (*invocation).runFiles)),
		wire.MethodMap:                        call(aboutProject(s, (*invocation).projectMap)),
		wire.MethodSettle:                     call(s.settle),
	}
}

func call[P, R any](take func(*P) (R, error)) route {
	return route{isCall: true, take: func(raw []byte) (any, error) {
		var params P
		if len(raw) > 0 {
			if err := protocol.Unmarshal(raw, &params); err != nil {
				return nil, invalidParams("%v", err)
			}
		}
		return take(&params)
	}}
}

func notification[P any](take func(*P) error) route {
	return route{take: call(func(params *P) (any, error) { return nil, take(params) }).take}
}

func invalidParams(format string, args ...any) error {
	return jsonrpc2.Errorf(jsonrpc2.InvalidParams, format, args...)
}

// handle never fails a notification or panics, since either would close the connection.
func (s *server) handle(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
	err = survive(func() (err error) {
		result, err = s.dispatch(ctx, request)
		return err
	})
	_, coded := errors.AsType[*jsonrpc2.Error](err)
	switch {
	case err == nil:
		return result, nil
	case !request.IsCall():
		slog.Warn("dropped a notification", "method", request.Method(), "error", err)
		return nil, nil
	case coded:
		return nil, err
	case errors.Is(err, context.Canceled):
		return nil, protocol.ErrRequestCancelled
	}
	return nil, jsonrpc2.NewError(jsonrpc2.InternalError, err.Error())
}

func (s *server) dispatch(reading context.Context, request *jsonrpc2.Request) (any, error) {
	method := request.Method()
	route, known := s.routes[method]
	switch {
	case method == "exit":
		s.exit()
		return nil, nil
	case !known && !request.IsCall():
		return nil, nil
	case s.editor == nil && method != "initialize":
		return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "initialize must come first")
	case s.isShutDown():
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is shutting down")
	case !known || route.isCall != request.IsCall():
		return nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "unknown method %q", method)
	}
	result, err := s.take(route, request.Params())
	finish, deferred := result.(answer)
	if !deferred || err != nil {
		return result, err
	}
	if finish == nil {
		return nil, nil
	}
	ctx, cancel := context.WithCancel(s.tasks.ctx)
	defer cancel()
	s.requests.add(request.ID(), cancel)
	defer s.requests.remove(request.ID())
	jsonrpc2.Async(reading)
	return finish(ctx)
}

func (s *server) take(r route, params []byte) (any, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return r.take(params)
}

func (s *server) cancelRequest(params *protocol.CancelParams) error {
	switch id := params.ID.(type) {
	case protocol.Integer:
		s.requests.cancel(jsonrpc2.NewNumberID(int64(id)))
	case protocol.String:
		s.requests.cancel(jsonrpc2.NewStringID(string(id)))
	}
	return nil
}

var errContentModified = jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesContentModified), "the document has changed since the request")
