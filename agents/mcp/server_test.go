package mcp_test

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/mcp"
	"lintel/internal/git/gittest"
)

// connect serves a committed copy of the sample project.
func connect(t *testing.T) (session *sdk.ClientSession, root string) {
	gittest.Isolate(t)
	root = t.TempDir()
	require.NoError(t, os.CopyFS(root, os.DirFS("../../testdata/sample")))
	git(t, root, "init -q -b main")
	git(t, root, "add -A")
	git(t, root, "commit -qm start")

	serverIn, toServer := io.Pipe()
	fromServer, serverOut := io.Pipe()
	served := make(chan error)
	go func() { served <- mcp.Serve(t.Context(), root, serverIn, serverOut, "test") }()
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), &sdk.IOTransport{Reader: fromServer, Writer: toServer}, nil)
	require.NoError(t, err)
	t.Cleanup(func() {
		_ = session.Close()
		assert.NoError(t, <-served)
	})
	return session, root
}

func git(t *testing.T, root, command string) string {
	out, err := exec.Command("git", append([]string{"-C", root, "-c", "user.name=Test", "-c", "user.email=test@example.com"}, strings.Fields(command)...)...).CombinedOutput()
	require.NoError(t, err, string(out))
	return string(out)
}

// TestConversations plays each archive's sections in order against one server: "write FILE", "remove FILE",
// "git ARGUMENTS", and "call TOOL ARGUMENTS" with the JSON that its answer must hold.
func TestConversations(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			archive, err := txtar.ParseFile(file)
			require.NoError(t, err)
			session, root := connect(t)
			for _, step := range archive.Files {
				switch verb, rest, _ := strings.Cut(step.Name, " "); verb {
				case "write":
					require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(root, rest)), 0o755))
					require.NoError(t, os.WriteFile(filepath.Join(root, rest), step.Data, 0o644))
				case "remove":
					require.NoError(t, os.RemoveAll(filepath.Join(root, rest)))
				case "git":
					git(t, root, rest)
				default:
					before := git(t, root, "status --porcelain")
					call(t, session, strings.ReplaceAll(rest, "$ROOT", filepath.ToSlash(root)), step.Data)
					assert.Equal(t, before, git(t, root, "status --porcelain"), "a tool writes nothing")
				}
			}
		})
	}
}

func call(t *testing.T, session *sdk.ClientSession, request string, expected []byte) {
	tool, arguments, _ := strings.Cut(request, " ")
	result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	require.NoError(t, err)
	var want map[string]any
	require.NoError(t, json.Unmarshal(expected, &want), request)
	text := result.Content[0].(*sdk.TextContent).Text
	assert.True(t, holds(result.StructuredContent, want), "%s\n got %s\nwant %s", request, text, expected)
	assert.Equal(t, want["error"] != nil, result.IsError, request)
}

// holds lets an object have more keys than wanted, and a text go on after a final "…". A list has no more items.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, is := got.(map[string]any)
		for key := range want {
			is = is && holds(object[key], want[key])
		}
		return is
	case []any:
		list, is := got.([]any)
		is = is && len(list) == len(want)
		for i := range want {
			is = is && holds(list[i], want[i])
		}
		return is
	case string:
		text, is := got.(string)
		start, open := strings.CutSuffix(want, "…")
		return is && (text == want || open && strings.HasPrefix(text, start))
	}
	return got == want
}

func TestToolsAreTheNineAndOnlyRead(t *testing.T) {
	session, _ := connect(t)
	list, err := session.ListTools(t.Context(), nil)
	require.NoError(t, err)
	var names []string
	for _, tool := range list.Tools {
		names = append(names, tool.Name)
		assert.True(t, tool.Annotations.ReadOnlyHint, tool.Name)
	}
	assert.ElementsMatch(t, strings.Fields(
		"project_graph_query audit_run sync_diff decision_search handoff_read design_gate ripple check module_brief memory_search skill_view"), names)
}

func TestParallelCallsAgree(t *testing.T) {
	session, _ := connect(t)
	var calls sync.WaitGroup
	for range 4 {
		calls.Go(func() { call(t, session, `check {"base": "main"}`, []byte(`{"passed": true, "loosenings": []}`)) })
		calls.Go(func() {
			call(t, session, `module_brief {"module": "tax"}`, []byte(`{"dependents": [{"module": "cart"}]}`))
		})
	}
	calls.Wait()
}
