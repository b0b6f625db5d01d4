package wire

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"sync"

	"go.lsp.dev/jsonrpc2"
)

const maxMessageSize = 1 << 30

// lengthHeader is not anchored: after a bad header, the next one follows the unread body on its line.
var lengthHeader = regexp.MustCompile(`(?i)content-length:[ \t]*(\d+)\s*$`)

// stream frames messages. The library's own gives up at the first one that is malformed.
type stream struct {
	in    *bufio.Reader
	ended chan struct{}

	mu  sync.Mutex
	out io.Writer // guarded by mu
}

// Read returns the next sound message, and answers those before it with an error.
func (s *stream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for {
		body, err := s.readBody()
		if err != nil && !errors.Is(err, errNoLength) {
			close(s.ended)
			return nil, 0, err
		}
		if err == nil {
			var message jsonrpc2.Message
			if message, err = jsonrpc2.DecodeMessage(body); err == nil {
				return message, int64(len(body)), nil
			}
		}
		refusal, coded := errors.AsType[*jsonrpc2.Error](err)
		if !coded {
			refusal = jsonrpc2.NewError(jsonrpc2.ParseError, err.Error())
		}
		_, _ = s.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, refusal))
	}
}

var errNoLength = errors.New("the header has no usable Content-Length")

func (s *stream) readBody() ([]byte, error) {
	length, begun := int64(-1), false
	for {
		line, err := s.in.ReadBytes('\n')
		if err != nil {
			return nil, err
		}
		blank := len(bytes.TrimSpace(line)) == 0
		if blank && begun {
			break
		}
		begun = !blank
		if match := lengthHeader.FindSubmatch(line); match != nil {
			length, _ = strconv.ParseInt(string(match[1]), 10, 64) // too many digits give the largest value
		}
	}
	if length < 0 || length > maxMessageSize {
		return nil, errNoLength
	}
	var body bytes.Buffer
	_, err := io.CopyN(&body, s.in, length)
	return body.Bytes(), err
}

func (s *stream) Write(_ context.Context, message jsonrpc2.Message) (int64, error) {
	body, err := jsonrpc2.EncodeMessage(message)
	if err != nil {
		return 0, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	n, err := fmt.Fprintf(s.out, "Content-Length: %d\r\n\r\n%s", len(body), body)
	return int64(n), err
}

func (s *stream) Close() error { return nil }
