// Package answers takes an agent's structured answer through an MCP tool, and relays its calls to the run's other
// tools. All are served by a process that the agent starts, which shares only one folder with the run.
// It checks an answer's shape; it never judges whether the answer is any good.
package answers

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/natefinch/atomic"

	"lintel/internal/lazy"
)

// Server is the name under which agents know the server.
const Server = "lintel"

const (
	toolFile       = "tool.json"
	answerFile     = "answer.json"
	maxAnswerBytes = 1 << 20
)

// Tool is the one way in which a task is answered.
type Tool struct {
	Name        string             `json:"name"`
	Description string             `json:"description"`
	Schema      *jsonschema.Schema `json:"schema"`
}

// For returns a tool whose arguments are the fields of T. Those without omitempty are required.
func For[T any](name, description string) *Tool {
	schema, err := jsonschema.For[T](nil)
	if err != nil {
		panic(err) // T is one of Lintel's own types
	}
	withoutNulls(schema)
	return &Tool{name, description, schema}
}

// withoutNulls gives each list a single type, since some models' APIs refuse a schema that offers two.
func withoutNulls(s *jsonschema.Schema) {
	if len(s.Types) == 2 && s.Types[0] == "null" {
		s.Type, s.Types = s.Types[1], nil
	}
	if s.Items != nil {
		withoutNulls(s.Items)
	}
	for _, property := range s.Properties {
		withoutNulls(property)
	}
}

// Validate says how an answer departs from the tool's schema.
func (t *Tool) Validate(answer []byte) error {
	if len(answer) > maxAnswerBytes {
		return fmt.Errorf("the answer is longer than %d bytes", maxAnswerBytes)
	}
	var value any
	if err := json.Unmarshal(answer, &value); err != nil {
		return err
	}
	resolved, err := t.Schema.Resolve(nil)
	if err != nil {
		return err
	}
	return resolved.Validate(value)
}

// Offer readies dir for [Serve], with no answer in it.
func (t *Tool) Offer(dir string) error {
	text, err := json.Marshal(t)
	if err = errors.Join(err, os.RemoveAll(dir), os.MkdirAll(dir, 0o700)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, toolFile), text, 0o600)
}

// Take removes and returns the latest answer, or nil. The agent can write to dir, so the answer is still to be validated.
func Take(dir string) ([]byte, error) {
	name := filepath.Join(dir, answerFile)
	info, err := os.Lstat(name)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return nil, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	answer, err := io.ReadAll(io.LimitReader(file, maxAnswerBytes+1))
	return answer, errors.Join(err, file.Close(), os.Remove(name))
}

var jsonFence = lazy.Compile("(?ms)^```json[ \t\r]*\n(.*?)^```")

// InMessage returns the last fenced JSON in a message, or nil. It is how a program that knows nothing of MCP answers.
func InMessage(message string) []byte {
	if found := jsonFence.FindAllStringSubmatch(message, -1); found != nil {
		return []byte(found[len(found)-1][1])
	}
	return nil
}

// Serve offers the tool and the services in dir on standard input and output, until the agent leaves.
func Serve(ctx context.Context, dir string) error {
	folder, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = folder.Close() }()
	server := sdk.NewServer(&sdk.Implementation{Name: Server, Version: "1"}, nil)
	var tool *Tool
	if err := errors.Join(readOffer(folder, toolFile, &tool), relayServices(server, folder)); err != nil {
		return err
	}
	if tool != nil {
		server.AddTool(tool.described(), func(_ context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			err := tool.Validate(call.Params.Arguments)
			if err == nil {
				err = atomic.WriteFile(filepath.Join(dir, answerFile), bytes.NewReader(call.Params.Arguments))
			}
			if err != nil {
				return result("Not recorded: "+err.Error(), true), nil
			}
			return result("Recorded. End your turn now; Lintel will say if anything is wrong with it.", false), nil
		})
	}
	return server.Run(ctx, &sdk.StdioTransport{})
}

// readOffer leaves into as it is if nothing of that kind is offered.
func readOffer(folder *os.Root, file string, into any) error {
	text, err := folder.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

func (t *Tool) described() *sdk.Tool {
	// It changes nothing of the project or the world, and agents in a read-only mode hide a tool that might.
	harmless := &sdk.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)}
	return &sdk.Tool{Name: t.Name, Description: t.Description, InputSchema: t.Schema, Annotations: harmless}
}

func result(text string, failed bool) *sdk.CallToolResult {
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text}}, IsError: failed}
}
