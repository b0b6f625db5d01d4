// Package agenttest turns a test binary into a scripted ACP agent. It never talks to a model.
//
// A script has one step to a line, and a line of three dashes ends a turn:
//
//	write PATH TEXT   ask, then write the file; \n in TEXT is a line break
//	bash COMMAND      ask, then run the command
//	sh COMMAND        run the command without asking
//	answer JSON       call the tool of Lintel's server with these arguments
//	call TOOL JSON    call another of its tools, such as memory_search
//	say TEXT          send a message
//	cost USD          report the cost so far
//	error TEXT        fail the request
//	hang              never answer
//	crash             exit with status 3
//
// A line "@ TEXT" begins a part for any session whose first prompt holds TEXT, and the first such part is
// played. With none, a reviewer approves, and any other session plays what comes before the parts.
// A part for a reviewer is marked "@review TEXT", since its prompt quotes the author's.
package agenttest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lintel/internal/git/gittest"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// ScriptVariable holds the script, in the env of a profile whose command is the test binary.
const ScriptVariable = "LINTEL_FAKE_AGENT"

type object = map[string]any

type agent struct {
	conn    *sdk.Connection
	ready   chan struct{} // closed once conn is set
	dir     string
	script  string
	turns   []string // nil until the first prompt
	servers []server
}

// ServeIfAsked plays the script and exits, if this process was started as an agent. Call it in TestMain, after agents.ServeIfAsked.
func ServeIfAsked() {
	script, asked := os.LookupEnv(ScriptVariable)
	if !asked {
		return
	}
	_ = os.Unsetenv(ScriptVariable)
	a := &agent{script: script, ready: make(chan struct{})}
	a.conn = sdk.NewConnection(a.handle, os.Stdout, os.Stdin)
	close(a.ready)
	<-a.conn.Done()
	os.Exit(0)
}

// Isolate gives the test a fresh home, and a PATH with no agent on it. It returns the one folder on that PATH.
func Isolate(t testing.TB) (bin string) {
	t.Helper()
	bin = t.TempDir()
	for _, name := range []string{"git", "sh", "env", "grep", "ln", "mkdir", "rm", "sleep"} {
		program, err := exec.LookPath(name)
		if err == nil {
			err = os.Symlink(program, filepath.Join(bin, name))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); !slices.Contains([]string{"", "TMPDIR", "GOCOVERDIR", "GORACE"}, name) {
			t.Setenv(name, "") // so that it is restored
			_ = os.Unsetenv(name)
		}
	}
	gittest.Isolate(t)
	t.Setenv("PATH", bin)
	return bin
}

func (a *agent) handle(ctx context.Context, method string, params json.RawMessage) (any, *sdk.RequestError) {
	<-a.ready
	switch method {
	case sdk.AgentMethodInitialize:
		return object{"protocolVersion": 1}, nil
	case sdk.AgentMethodSessionNew:
		var request struct {
			Cwd        string
			McpServers []server
		}
		_ = json.Unmarshal(params, &request)
		a.dir, a.servers = request.Cwd, request.McpServers
		return object{"sessionId": "only"}, nil
	case sdk.AgentMethodSessionSetMode:
		return object{}, nil
	case sdk.AgentMethodSessionPrompt:
		if a.turns == nil {
			var request struct{ Prompt []struct{ Text string } }
			_ = json.Unmarshal(params, &request)
			a.turns = strings.Split(partFor(a.script, request.Prompt[0].Text), "\n---\n")
		}
		if len(a.turns) > 0 {
			turn := a.turns[0]
			a.turns = a.turns[1:]
			for line := range strings.Lines(turn) {
				if err := a.step(ctx, strings.TrimSpace(line)); err != nil {
					return nil, sdk.NewInternalError(err.Error())
				}
			}
		}
		return object{"stopReason": "end_turn"}, nil
	}
	return nil, sdk.NewMethodNotFound(method)
}

func (a *agent) step(ctx context.Context, line string) error {
	switch verb, rest, _ := strings.Cut(line, " "); verb {
	case "":
	case "write":
		name, text, _ := strings.Cut(rest, " ")
		if path := filepath.Join(a.dir, name); a.permitted(ctx, "edit", object{"file_path": path}) {
			_ = os.MkdirAll(filepath.Dir(path), 0o755)
			return os.WriteFile(path, []byte(strings.ReplaceAll(text, `\n`, "\n")+"\n"), 0o644)
		}
	case "bash", "sh":
		if verb == "sh" || a.permitted(ctx, "execute", object{"command": rest}) {
			cmd := exec.Command("sh", "-c", rest)
			cmd.Dir, cmd.Stdout, cmd.Stderr = a.dir, os.Stderr, os.Stderr
			return cmd.Run()
		}
	case "answer":
		return a.call(ctx, "", rest)
	case "call":
		tool, arguments, _ := strings.Cut(rest, " ")
		return a.call(ctx, tool, arguments)
	case "say":
		return a.update(ctx, object{"sessionUpdate": "agent_message_chunk", "content": object{"type": "text", "text": rest}})
	case "cost":
		return a.update(ctx, object{"sessionUpdate": "usage_update", "cost": object{"amount": json.Number(rest), "currency": "USD"}})
	case "error":
		return fmt.Errorf("%s", rest)
	case "hang":
		<-ctx.Done()
	case "crash":
		fmt.Fprintln(os.Stderr, "scripted crash")
		os.Exit(3)
	default:
		return fmt.Errorf("unknown step %q", line)
	}
	return nil
}

func partFor(script, prompt string) string {
	parts := strings.Split("\n"+script, "\n@")
	prompt, _, _ = strings.Cut(prompt, "\n# The project's memory\n") // which quotes other tasks
	reviewing := strings.HasPrefix(prompt, "You are a reviewer")
	for _, part := range parts[1:] {
		heading, steps, _ := strings.Cut(part, "\n")
		if cue, forReviewer := strings.CutPrefix(heading, "review"); forReviewer == reviewing && strings.Contains(prompt, strings.TrimSpace(cue)) {
			return steps
		}
	}
	if reviewing {
		return `answer {"approve": true}`
	}
	return parts[0]
}

type server struct {
	Command string
	Args    []string
}

// call starts the server as a real agent would, and logs what the tool replies. With no name it calls the one that takes the task's answer.
func (a *agent) call(ctx context.Context, name, arguments string) error {
	if len(a.servers) == 0 {
		return errors.New("this session has no tool")
	}
	transport := &mcp.CommandTransport{Command: exec.Command(a.servers[0].Command, a.servers[0].Args...)}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "fake"}, nil).Connect(ctx, transport, nil)
	if err != nil {
		return err
	}
	defer func() { _ = session.Close() }()
	tools, err := session.ListTools(ctx, nil)
	if err != nil {
		return err
	}
	for _, tool := range tools.Tools {
		if name == "" && !strings.HasPrefix(tool.Name, "memory_") && !strings.HasPrefix(tool.Name, "skill_") {
			name = tool.Name
		}
	}
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: name, Arguments: json.RawMessage(arguments)})
	if err == nil {
		fmt.Fprintln(os.Stderr, result.Content[0].(*mcp.TextContent).Text)
	}
	return err
}

func (a *agent) update(ctx context.Context, update object) error {
	return a.conn.SendNotification(ctx, sdk.ClientMethodSessionUpdate, object{"sessionId": "only", "update": update})
}

// permitted gives the details in an update and only the id in the request, as some real agents do.
func (a *agent) permitted(ctx context.Context, kind string, input object) bool {
	_ = a.update(ctx, object{"sessionUpdate": "tool_call", "toolCallId": "call", "title": kind, "kind": kind, "rawInput": input})
	var options []object
	for _, kind := range []string{"allow_always", "reject_once", "allow_once"} {
		options = append(options, object{"optionId": kind, "name": kind, "kind": kind})
	}
	answer, err := sdk.SendRequest[sdk.RequestPermissionResponse](a.conn, ctx, sdk.ClientMethodSessionRequestPermission,
		object{"sessionId": "only", "toolCall": object{"toolCallId": "call"}, "options": options})
	return err == nil && answer.Outcome.Selected != nil && answer.Outcome.Selected.OptionId == "allow_once"
}
