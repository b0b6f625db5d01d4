package mcp

import (
	"context"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// maxDrain bounds how long a server outlives its input.
const maxDrain = 30 * time.Second

// transport is the SDK's, but answers what was asked before the input ended, as a script that pipes requests in expects.
type transport struct {
	in  io.Reader
	out io.Writer
}

func (t transport) Connect(ctx context.Context) (sdk.Connection, error) {
	inner, err := (&sdk.IOTransport{Reader: io.NopCloser(t.in), Writer: keptOpen{t.out}}).Connect(ctx)
	return &connection{Connection: inner, closed: make(chan struct{})}, err
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }

type connection struct {
	sdk.Connection
	pending sync.Map // from a request's id to a channel that its answer closes
	closed  chan struct{}
	closing sync.Once
}

func (c *connection) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := c.Connection.Read(ctx)
	if request, is := message.(*jsonrpc.Request); is && request.IsCall() && (request.Method == "initialize" || strings.HasPrefix(request.Method, "tools/")) {
		c.pending.LoadOrStore(request.ID, make(chan struct{}))
	}
	if err != nil {
		ctx, cancel := context.WithTimeout(ctx, maxDrain)
		defer cancel()
		for _, answered := range c.pending.Range {
			select {
			case <-answered.(chan struct{}):
			case <-c.closed:
			case <-ctx.Done():
			}
		}
	}
	return message, err
}

func (c *connection) Write(ctx context.Context, message jsonrpc.Message) error {
	if response, is := message.(*jsonrpc.Response); is {
		if answered, asked := c.pending.Load(response.ID); asked {
			defer func() {
				if c.pending.CompareAndDelete(response.ID, answered) {
					close(answered.(chan struct{}))
				}
			}()
		}
	}
	return c.Connection.Write(ctx, message)
}

func (c *connection) Close() error {
	c.closing.Do(func() { close(c.closed) })
	return c.Connection.Close()
}
