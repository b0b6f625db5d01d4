package api

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	openai "github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/backend"
	"lintel/internal/proc"
)

const serverVariable = "LINTEL_TEST_SERVER"

func TestMain(m *testing.M) {
	if greeting := os.Getenv(serverVariable); greeting != "" {
		server := mcp.NewServer(&mcp.Implementation{Name: "test"}, nil)
		mcp.AddTool(server, &mcp.Tool{Name: "greet"}, func(_ context.Context, _ *mcp.CallToolRequest, in struct {
			Name string `json:"name"`
		}) (*mcp.CallToolResult, any, error) {
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: greeting + in.Name + os.Getenv("THE_KEY")}}}, nil, nil
		})
		_ = server.Run(context.Background(), &mcp.StdioTransport{})
		return
	}
	m.Run()
}

func use(t *testing.T, s *session, tool, arguments string) string {
	return s.perform(t.Context(), openai.ToolCall{Function: openai.FunctionCall{Name: tool, Arguments: arguments}}).message.Content
}

func TestTools(t *testing.T) {
	f := newFixture(t)
	outside := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(outside, "private"), []byte("two"), 0o600))
	require.NoError(t, os.Symlink(outside, filepath.Join(f.Dir, "link")))
	f.write("src/a.txt", "one\ntwo\nthree\n")
	f.write("src/crlf.md", "\uFEFFuno\r\ndos\r\n")
	f.write("node_modules/b.txt", "two\n")
	f.write("image", "two\x00")
	f.Env, f.KeepEnv = append(f.Env, "OTHER_API_KEY=other", "TEST_PASSWORD=kept"), []string{"TEST_PASSWORD"}
	f.write("copied", testKey)
	s := f.start()
	for _, c := range []struct{ tool, arguments, want string }{
		{"read", `{"path": "src/a.txt", "from": 2, "count": 1}`, `^two\n\[more follows, from line 3\]$`},
		{"read", encode(object{"path": filepath.Join(f.Dir, "src/a.txt"), "unknown": 1}), `^one\n`},
		{"read", `{"path": "src/a.txt", "from": 9}`, `only 3 lines`},
		{"read", `{"path": "src"}`, `not a plain file`},
		{"read", `{"path": "image"}`, `not UTF-8`},
		{"read", `{"path": "copied"}`, `^\[redacted\]$`},
		{"read", `{"path": "link/private"}`, `escapes`},
		{"read", `{"path": "../private"}`, `only the project's own`},
		{"read", encode(object{"path": outside}), `only the project's own`},
		{"list", ``, `^copied\nimage\nsrc/a.txt\nsrc/crlf.md$`},
		{"list", `{"glob": "*.md"}`, `^src/crlf.md$`},
		{"list", `{"path": "gone"}`, `no such file`},
		{"search", `{"pattern": "^tw|dos$"}`, `^src/a.txt:2: two\nsrc/crlf.md:2: dos$`},
		{"search", `{"pattern": "two", "path": "node_modules"}`, `^node_modules/b.txt:1: two$`},
		{"search", `{"pattern": "two", "path": "link"}`, `escapes`},
		{"search", `{"pattern": "("}`, `missing closing`},
		{"write", `{"path": "link/made", "content": ""}`, `^Error`},
		{"write", `{"path": "forbidden", "content": ""}`, `not permitted`},
		{"write", `{"path": "src/a.txt"}`, `do not fit.*content`},
		{"write", `{"path": "src/a.txt", "content": "x`, `do not fit`},
		{"edit", `{"path": "src/a.txt", "old": "t", "new": "T"}`, `2 times`},
		{"edit", `{"path": "src/a.txt", "old": "", "new": "T", "all": true}`, `is not in`},
		{"edit", `{"path": "src/a.txt", "old": "t", "new": "T", "all": true}`, `Saved`},
		{"edit", `{"path": "src/crlf.md", "old": "uno\ndos", "new": "1\n2"}`, `Saved`},
		{"bash", `{"command": "echo \"[$THE_KEY$OTHER_API_KEY$TEST_PASSWORD]\" >&2; exit 3"}`, `^\[kept\]\nError: exit status 3$`},
		{"bash", `{"command": "echo begun; sleep 60", "seconds": 1}`, `stopped after 1 seconds`},
		{"bash", `{"command": "mkdir forbidden"}`, `not permitted`},
		{"bash", `{"command": "true"}`, `^\(no output\)$`},
		{"recall", `{"output": 0}`, `numbered from 1`},
		{"deploy", `{}`, `no tool named "deploy"`},
	} {
		assert.Regexp(t, c.want, use(t, s, c.tool, c.arguments), "%s %s", c.tool, c.arguments)
	}
	assert.Equal(t, "one\nTwo\nThree\n", f.read("src/a.txt"))
	assert.Equal(t, "\uFEFF1\r\n2\r\n", f.read("src/crlf.md"))
	for _, path := range []string{filepath.Join(outside, "made"), filepath.Join(f.Dir, "forbidden")} {
		_, err := os.Lstat(path)
		assert.ErrorIs(t, err, os.ErrNotExist)
	}
}

func TestServersAndCommandsStartThroughTheHookWithoutTheKey(t *testing.T) {
	self, err := os.Executable()
	require.NoError(t, err)
	f := newFixture(t)
	f.Servers = []backend.Server{{Name: "own", Command: []string{self}, Env: map[string]string{serverVariable: "Hello, "}}}
	var purposes []backend.Purpose
	f.Launch = func(l backend.Launch) (proc.Command, error) {
		if purposes = append(purposes, l.Purpose); l.Purpose == backend.ForTool {
			return l.Command, errors.New("no sandbox")
		}
		return l.Command, nil
	}
	s := f.start()
	assert.Equal(t, "Hello, Ada", use(t, s, "mcp__own__greet", `{"name": "Ada"}`))
	assert.Regexp(t, `^Error: .*name`, use(t, s, "mcp__own__greet", `{}`))
	assert.Equal(t, "Error: no sandbox", use(t, s, "bash", `{"command": "true"}`))
	assert.Equal(t, []backend.Purpose{backend.ForServer, backend.ForTool}, purposes)

	f.Servers[0].Command = []string{"sh", "-c", "exit 1"}
	_, err = Start(t.Context(), f.Options)
	assert.ErrorContains(t, err, "MCP server own")
}
