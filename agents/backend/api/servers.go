package api

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	openai "github.com/sashabaranov/go-openai"

	"lintel/agents/backend"
	"lintel/internal/proc"
)

// startLimit catches a program that is no MCP server and never answers.
const startLimit = time.Minute

// server is a running MCP server.
type server struct {
	peer   *backend.Peer
	client *mcp.ClientSession
}

func (s server) close() {
	s.peer.Close()
	_ = s.client.Close()
}

// connect starts a server and offers its tools to the model.
func (s *session) connect(ctx context.Context, spec backend.Server) error {
	command := proc.Command{Args: spec.Command, Dir: s.opts.Dir, Env: backend.WithVariables(s.keylessEnv(), spec.Env)}
	peer, err := s.opts.Connect(backend.Launch{Command: command, Purpose: backend.ForServer})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	client, err := mcp.NewClient(&mcp.Implementation{Name: "lintel", Version: "1"}, nil).Connect(ctx, &mcp.IOTransport{Reader: peer.Out, Writer: peer.In}, nil)
	if err != nil {
		peer.Close()
		return err
	}
	s.servers = append(s.servers, server{peer, client})

	var tools []tool
	for offered, err := range client.Tools(ctx, nil) {
		if err != nil {
			return err
		}
		tools = append(tools, tool{
			definition: openai.FunctionDefinition{Name: backend.ToolName(spec.Name, offered.Name), Description: offered.Description, Parameters: offered.InputSchema},
			run: func(ctx context.Context, arguments []byte) (string, error) {
				return callTool(ctx, client, offered.Name, arguments)
			},
		})
	}
	slices.SortFunc(tools, func(a, b tool) int { return strings.Compare(a.definition.Name, b.definition.Name) })
	s.offer(tools)
	return nil
}

func callTool(ctx context.Context, client *mcp.ClientSession, name string, arguments []byte) (string, error) {
	if !json.Valid(arguments) {
		return "", errors.New("the arguments are not JSON")
	}
	result, err := client.CallTool(ctx, &mcp.CallToolParams{Name: name, Arguments: json.RawMessage(arguments)})
	if err != nil {
		return "", err
	}
	var parts []string
	for _, content := range result.Content {
		if text, is := content.(*mcp.TextContent); is {
			parts = append(parts, text.Text)
		}
	}
	if len(parts) == 0 && result.StructuredContent != nil {
		structured, _ := json.Marshal(result.StructuredContent) // it came from JSON
		parts = []string{string(structured)}
	}
	if result.IsError {
		return "", errors.New(strings.Join(parts, "\n"))
	}
	return strings.Join(parts, "\n"), nil
}
