package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// toolCalls are each tool's name, words that tell its uses apart, and its arguments.
func toolCalls(at site) []toolCall {
	type with = map[string]any
	return []toolCall{
		{"ripple", nil}, {"ripple with a target", with{"targets": []string{at.file + ":" + at.name}}}, {"check", nil},
		{"module_brief", with{"module": at.file}}, {"design_gate", with{"module": at.file}}, {"project_graph_query", with{"query_type": "all"}},
		{"sync_diff", nil}, {"audit_run", nil}, {"decision_search", with{"query": "design"}}, {"handoff_read", nil},
		{"memory_search", with{"query": at.file}}, {"skill_view", nil},
	}
}

type toolCall struct {
	name      string
	arguments map[string]any
}

// timeTools calls each tool as an agent does, just after saving an edit.
func (s *survey) timeTools(ctx context.Context) error {
	s.say("MCP tools, %s", s.phase)
	var session *sdk.ClientSession
	err := s.tools.time(timing{Name: "start and first call", Phase: s.phase}, func() (_ int, err error) {
		transport := &sdk.CommandTransport{Command: s.repo.command(ctx, s.lintel, "mcp")}
		if session, err = sdk.NewClient(&sdk.Implementation{Name: "bench", Version: "1"}, nil).Connect(ctx, transport, nil); err != nil {
			return 0, err
		}
		return s.callTool(ctx, session, toolCall{name: "check"})
	})
	if session == nil {
		return err
	}
	s.toolNames = nil
	for tool, unlisted := range session.Tools(ctx, nil) {
		if err = errors.Join(err, unlisted); err != nil {
			break
		}
		s.toolNames = append(s.toolNames, tool.Name)
	}
	for i := 0; i < len(toolCalls(site{})) && err == nil; i++ {
		err = s.repeat(s.each/2, func(at site) error {
			call := toolCalls(at)[i]
			if s.phase != adopted && slices.Contains(toolsOfAdopted, call.name) {
				return nil
			}
			return s.whileEdited(at, func() error {
				return s.tools.time(timing{Name: call.name, Phase: s.phase}, func() (int, error) { return s.callTool(ctx, session, call) })
			})
		})
	}
	return errors.Join(err, session.Close())
}

// toolsOfAdopted have nothing to read in a plain repository.
var toolsOfAdopted = []string{"project_graph_query", "handoff_read"}

func (s *survey) callTool(ctx context.Context, session *sdk.ClientSession, call toolCall) (int, error) {
	name, _, _ := strings.Cut(call.name, " ")
	params := &sdk.CallToolParams{Name: name}
	if call.arguments != nil {
		params.Arguments = call.arguments
	}
	result, err := session.CallTool(ctx, params)
	if err != nil {
		return 0, err
	}
	answer, err := json.Marshal(result.StructuredContent)
	if result.IsError {
		return 0, fmt.Errorf("the tool failed: %s", answer)
	}
	return len(answer), err
}
