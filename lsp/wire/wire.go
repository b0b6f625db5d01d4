// Package wire carries LSP messages between two programs, and names what Lintel
// adds to the protocol. It never acts on a message, and never lets a malformed
// one end the connection.
package wire

import (
	"bufio"
	"io"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// Conn is a connection to the other side.
type Conn struct {
	jsonrpc2.Conn
	// Ended is closed when the input ends, even while handlers still run.
	Ended <-chan struct{}
}

// NewConn returns a connection that starts reading on Go. It closes neither in nor out.
func NewConn(in io.Reader, out io.Writer) Conn {
	s := &stream{in: bufio.NewReader(in), out: out, ended: make(chan struct{})}
	return Conn{jsonrpc2.NewConn(s, jsonrpc2.WithCodec(codec{})), s.ended}
}

// codec knows the protocol's union types.
type codec struct{}

func (codec) Marshal(value any) ([]byte, error)      { return protocol.Marshal(value) }
func (codec) Unmarshal(data []byte, value any) error { return protocol.Unmarshal(data, value) }
