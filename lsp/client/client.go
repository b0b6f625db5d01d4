// Package client is a small editor, for the demo, tests and benchmarks. It edits
// buffers over LSP and records what comes back. It never writes a file, and never sleeps.
//
// Files are named from Options.Dir, with "/".
package client

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/lsp/text"
	"lintel/lsp/wire"
)

// Options describe the editor.
type Options struct {
	Dir string // absolute; the one workspace folder
	// Adjust may change what is sent in initialize, which starts out with every capability that Lintel uses.
	Adjust func(*protocol.InitializeParams)
	// Answer picks a choice, or "" to dismiss the question. Without it the editor cannot ask.
	Answer func(question string, choices []string) string
}

// Client is a connection to a server.
type Client struct {
	options  Options
	conn     wire.Conn
	encoding text.Encoding
	wait     func() error // for the server's process

	editing sync.Mutex
	buffers map[uri.URI]buffer // guarded by editing, which also keeps edits in order

	mu      sync.Mutex
	heard   Heard         // guarded by mu
	changed chan struct{} // guarded by mu; closed and replaced when heard changes
}

// Start runs a server, such as exec.Command("lintel", "lsp"), and connects to it.
func Start(ctx context.Context, server *exec.Cmd, options Options) (*Client, error) {
	in, errIn := server.StdoutPipe()
	out, errOut := server.StdinPipe()
	if err := errors.Join(errIn, errOut); err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, err
	}
	wait := func() error {
		_ = out.Close()
		return server.Wait()
	}
	c, err := Connect(ctx, in, out, options)
	if err != nil {
		return nil, errors.Join(err, wait())
	}
	c.wait = wait
	return c, nil
}

// Connect initializes the server at the other end of two pipes. It does not wait for the index; Settle does.
func Connect(ctx context.Context, in io.Reader, out io.Writer, options Options) (*Client, error) {
	c := &Client{
		options: options, conn: wire.NewConn(in, out), wait: func() error { return nil },
		buffers: map[uri.URI]buffer{}, changed: make(chan struct{}),
		heard: Heard{Diagnostics: map[string][]protocol.Diagnostic{}},
	}
	c.conn.Go(context.WithoutCancel(ctx), c.handle)
	params := &protocol.InitializeParams{ProcessID: new(int32(os.Getpid()))}
	params.WorkspaceFolders = protocol.NewNullable([]protocol.WorkspaceFolder{{URI: c.URI("."), Name: filepath.Base(options.Dir)}})
	if err := protocol.Unmarshal([]byte(capabilities), &params.Capabilities); err != nil {
		return nil, err
	}
	if options.Adjust != nil {
		options.Adjust(params)
	}
	var result protocol.InitializeResult
	if err := c.Call(ctx, "initialize", params, &result); err != nil {
		return nil, err
	}
	c.encoding = text.Negotiate(result.Capabilities.PositionEncoding)
	return c, c.Notify(ctx, "initialized", protocol.InitializedParams{})
}

const capabilities = `{
	"textDocument": {
		"hover": {"contentFormat": ["markdown", "plaintext"]},
		"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix", "source"]}}}
	},
	"window": {"workDoneProgress": true, "showDocument": {"support": true}},
	"workspace": {"applyEdit": true, "workspaceEdit": {"documentChanges": true}, "codeLens": {"refreshSupport": true}}
}`

// Shutdown asks the server to exit, and waits for its process if Start began one.
func (c *Client) Shutdown(ctx context.Context) error {
	return errors.Join(c.Call(ctx, "shutdown", nil, nil), c.Notify(ctx, "exit", nil), c.wait())
}

// Call sends any request.
func (c *Client) Call(ctx context.Context, method string, params, result any) error {
	_, err := c.conn.Call(ctx, method, params, result)
	return err
}

// Notify sends any notification.
func (c *Client) Notify(ctx context.Context, method string, params any) error {
	return c.conn.Notify(ctx, method, params)
}

// URI returns a file's URI.
func (c *Client) URI(file string) uri.URI { return uri.File(filepath.Join(c.options.Dir, file)) }

// File is the inverse of URI.
func (c *Client) File(name uri.URI) string {
	file, _ := filepath.Rel(c.options.Dir, name.FsPath())
	return filepath.ToSlash(file)
}
