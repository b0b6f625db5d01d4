package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// rawClient writes bytes as they are given.
type rawClient struct {
	*fixture
	in     *bufio.Reader
	out    io.WriteCloser
	result <-chan error
}

func (f *fixture) raw(prepare func(*server)) *rawClient {
	in, out, result := f.serve(prepare)
	return &rawClient{f, bufio.NewReader(in), out, result}
}

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func request(method, params string) string {
	return frame(fmt.Sprintf(`{"jsonrpc": "2.0", "id": 1, "method": %q, "params": %s}`, method, params))
}

func notice(method, params string) string {
	return frame(fmt.Sprintf(`{"jsonrpc": "2.0", "method": %q, "params": %s}`, method, params))
}

var initialize = request("initialize", `{"capabilities": {}}`)

// exchange sends text and returns the error codes of the next replies, with 0 for success.
func (c *rawClient) exchange(text string, replies int) (codes []int) {
	c.t.Helper()
	go func() { _, _ = io.WriteString(c.out, text) }()
	for range replies {
		var length int
		_, err := fmt.Fscanf(c.in, "Content-Length: %d\r\n\r\n", &length)
		c.must(err)
		body := make([]byte, length)
		_, err = io.ReadFull(c.in, body)
		c.must(err)
		var reply struct {
			Result json.RawMessage
			Error  struct{ Code int }
		}
		c.must(json.Unmarshal(body, &reply))
		require.True(c.t, reply.Result != nil || reply.Error.Code != 0, "%s is no reply", body)
		codes = append(codes, reply.Error.Code)
	}
	return codes
}

func TestABadMessageCostsOnlyItself(t *testing.T) {
	c := newFixture(t).raw(func(s *server) {
		s.routes["panic/call"] = call(func(*protocol.LSPAny) (any, error) { panic("planted") })
		s.routes["panic/notice"] = notification(func(*protocol.LSPAny) error { panic("planted") })
	})
	require.Equal(t, []int{0}, c.exchange(initialize, 1))
	for name, bad := range map[string]struct {
		text string
		want []int
	}{
		"bad JSON":              {frame(`{"id": 1, "method": `), []int{-32700}},
		"an empty body":         {frame(""), []int{-32700}},
		"no method":             {frame(`{"jsonrpc": "2.0"}`), []int{-32600}},
		"no length":             {"Content-Type: x\r\n\r\n{}", []int{-32700}},
		"a length of words":     {"Content-Length: many\r\n\r\n{}", []int{-32700}},
		"a huge length":         {"Content-Length: 99999999999999999999\r\n\r\n{}", []int{-32700}},
		"stray output":          {"hello\n", nil},
		"bad params":            {request("textDocument/hover", `{"position": "here"}`), []int{-32602}},
		"an unknown method":     {request("textDocument/rename", `{}`), []int{-32601}},
		"a second initialize":   {initialize, []int{-32600}},
		"an unknown command":    {request("workspace/executeCommand", `{"command": "x"}`), []int{-32602}},
		"no arguments":          {request("workspace/executeCommand", `{"command": "lintel.applyRun"}`), []int{-32602}},
		"no module":             {request("workspace/executeCommand", `{"command": "lintel.generateModule", "arguments": [{"uri": "file:///a"}]}`), []int{-32602}},
		"no project":            {request("workspace/executeCommand", `{"command": "lintel.showImpact", "arguments": [{"uri": "file:///a"}]}`), []int{-32602}},
		"a panic in a request":  {request("panic/call", `{}`), []int{-32603}},
		"a panic in a notice":   {notice("panic/notice", `{}`), nil},
		"a null cancel":         {notice("$/cancelRequest", `{"id": null}`), nil},
		"an unknown notice":     {notice("$/weather", `{}`), nil},
		"a bad notice":          {notice("textDocument/didOpen", `[7]`), nil},
		"a file that is closed": {notice("textDocument/didChange", `{"textDocument": {"uri": "file:///a.go", "version": 2}, "contentChanges": []}`), nil},
	} {
		want := append(slices.Clone(bad.want), 0)
		assert.Equal(t, want, c.exchange(bad.text+request("lintel/settle", `{}`), len(want)), name)
	}
}

func TestRequestsOutsideTheLifecycleAreRefused(t *testing.T) {
	c := newFixture(t).raw(nil)
	hover := request("textDocument/hover", `{}`)
	assert.Equal(t, []int{-32002, 0, 0, -32600}, c.exchange(hover+initialize+request("shutdown", "null")+hover, 4))
	c.exchange(notice("exit", "null"), 0)
	assert.NoError(t, <-c.result)
}

func TestServerLeavesWithItsClient(t *testing.T) {
	for name, leave := range map[string]func(*rawClient, *exec.Cmd){
		"exit without shutdown": func(c *rawClient, _ *exec.Cmd) { c.exchange(notice("exit", "null"), 0) },
		"the end of input":      func(c *rawClient, _ *exec.Cmd) { c.must(c.out.Close()) },
		"the process dies":      func(_ *rawClient, process *exec.Cmd) { _, _ = process.Process.Kill(), process.Wait() },
	} {
		t.Run(name, func(t *testing.T) {
			c := newFixture(t).raw(nil)
			process := exec.CommandContext(t.Context(), "sleep", "60")
			c.must(process.Start())
			c.exchange(request("initialize", fmt.Sprintf(`{"capabilities": {}, "processId": %d}`, process.Process.Pid)), 1)
			leave(c, process)
			assert.ErrorIs(t, <-c.result, ErrNoShutdown)
			assert.NoError(t, c.ctx.Err(), "it left before the test's deadline")
		})
	}
}

func TestCancellingARequest(t *testing.T) {
	f := newFixture(t)
	release := f.stallIndexing()
	defer release()
	c := f.raw(nil)
	c.exchange(request("initialize", fmt.Sprintf(`{"capabilities": {}, "rootUri": %q}`, uri.File(f.dir))), 1)
	assert.Equal(t, []int{-32800}, c.exchange(notice("initialized", `{}`)+request("lintel/settle", `{}`)+notice("$/cancelRequest", `{"id": 1}`), 1))
}
