package wire

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"testing"

	"github.com/stretchr/testify/require"
	"go.lsp.dev/jsonrpc2"
)

// FuzzStream checks that a sound message is read, whatever the body before it held, and that no input fails the reader.
func FuzzStream(f *testing.F) {
	for _, seed := range []string{"", "{", "[]", `{"jsonrpc":"2.0","id":1,"method":"a"}`, "Content-Length: 99999999999999999999\r\n\r\n", "content-length:2\n\n{}"} {
		f.Add([]byte(seed))
	}
	lastMethod := func(t *testing.T, input []byte) (method string) {
		s := &stream{in: bufio.NewReader(bytes.NewReader(input)), out: io.Discard, ended: make(chan struct{})}
		for {
			message, _, err := s.Read(t.Context())
			if err != nil {
				require.ErrorIs(t, err, io.EOF)
				return method
			}
			if notification, is := message.(*jsonrpc2.Notification); is {
				method = notification.Method()
			}
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		lastMethod(t, text)
		const frame, sound = "Content-Length: %d\r\n\r\n%s", `{"jsonrpc":"2.0","method":"sound"}`
		require.Equal(t, "sound", lastMethod(t, fmt.Appendf(nil, frame+frame, len(text), text, len(sound), sound)))
	})
}
