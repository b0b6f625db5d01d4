package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	openai "github.com/sashabaranov/go-openai"

	"lintel/agents/backend"
	"lintel/agents/permissions"
	"lintel/internal/lazy"
)

// longestOutput bounds, in bytes, what the model is shown of one output in even the largest window.
const longestOutput = 40_000

// troubleWords mark an error in the output of a command that did not fail.
var troubleWords = lazy.Compile(`(?i)\b(errors?|exception|traceback|fail(s|ed|ure)?|panic|critical|warning|not found|permission denied|segfault)\b`)

type tool struct {
	definition openai.FunctionDefinition
	run        func(ctx context.Context, arguments []byte) (string, error)
	quotes     bool // its output is the text of files, where words such as "error" mean nothing
}

// define makes a tool whose arguments are checked against the schema of A.
func define[A any](name, description string, run func(context.Context, A) (string, error)) tool {
	schema, err := jsonschema.For[A](nil)
	if err != nil {
		panic(err) // A is one of this package's own structs
	}
	schema.AdditionalProperties = nil // models add arguments that other agents' tools have
	resolved, err := schema.Resolve(nil)
	if err != nil {
		panic(err)
	}
	return tool{
		definition: openai.FunctionDefinition{Name: name, Description: description, Parameters: schema},
		run: func(ctx context.Context, text []byte) (string, error) {
			var (
				loose     map[string]any
				arguments A
			)
			if err := cmp.Or(json.Unmarshal(text, &loose), resolved.Validate(loose), json.Unmarshal(text, &arguments)); err != nil {
				return "", fmt.Errorf("the arguments do not fit: %w", err)
			}
			return run(ctx, arguments)
		},
	}
}

func quoting(t tool) tool {
	t.quotes = true
	return t
}

func (s *session) ownTools() []tool {
	return []tool{
		quoting(define("read", "Read a text file.", s.read)),
		quoting(define("list", "List the files in a folder and below it.", s.list)),
		quoting(define("search", "Find the lines that match a regular expression, in a file or below a folder.", s.search)),
		define("write", "Create or replace a file, with any folders that it needs.", s.write),
		define("edit", "Replace a piece of text in a file.", s.edit),
		define("bash", "Run a shell command in the project's root. Nothing that it starts outlives it.", s.bash),
		quoting(define("recall", "Read an earlier tool output that was shortened.", s.recall)),
	}
}

func (s *session) offer(tools []tool) {
	for _, t := range tools {
		s.tools[t.definition.Name] = t
		s.offered = append(s.offered, openai.Tool{Type: openai.ToolTypeFunction, Function: &t.definition})
	}
}

// perform makes a call and logs it in full. A failure is an output like any other, for the model to deal with.
func (s *session) perform(ctx context.Context, call openai.ToolCall) entry {
	s.logf("[call] %s %s", call.Function.Name, call.Function.Arguments)
	text, err := "", fmt.Errorf("there is no tool named %q", call.Function.Name)
	t, known := s.tools[call.Function.Name]
	if known {
		text, err = t.run(ctx, []byte(cmp.Or(strings.TrimSpace(call.Function.Arguments), "{}")))
	}
	if err != nil {
		text = strings.TrimSpace(text + "\nError: " + err.Error())
	}
	text = cmp.Or(s.keys.Redact(strings.ToValidUTF8(text, "\uFFFD")), "(no output)")
	s.outputs = append(s.outputs, text)
	number := len(s.outputs)
	s.logf("[output %d]\n%s", number, text)
	return entry{
		message: openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: call.ID, Content: clip(text, s.outputRoom(), recallNote(number))},
		output:  number,
		trouble: err != nil || !t.quotes && troubleWords.MatchString(text),
	}
}

func (s *session) outputRoom() int {
	return min(longestOutput, s.history.share(outputShare)*bytesPerToken)
}

func (s *session) permit(ctx context.Context, kind permissions.Tool, target string, edits ...permissions.Edit) error {
	if !s.opts.Permit(ctx, permissions.Request{Tool: kind, Targets: []string{target}, Edits: edits}) {
		return errors.New(strings.TrimSuffix(backend.Refusal, "."))
	}
	return ctx.Err()
}

// lines chooses a part of a text.
type lines struct {
	From  int `json:"from,omitempty" jsonschema:"the first line, counted from 1"`
	Count int `json:"count,omitempty" jsonschema:"how many lines; as many as fit if left out"`
}

// of returns the chosen lines that fit in about room bytes, and says where the rest begins.
func (l lines) of(text string, room int) (string, error) {
	const noteSize = 60
	var part strings.Builder
	number, from := 0, max(1, l.From)
	for line := range strings.Lines(text) {
		if number++; number < from {
			continue
		}
		if l.Count > 0 && number-from >= l.Count || part.Len() > 0 && part.Len()+len(line) > room-noteSize {
			return part.String() + fmt.Sprintf("[more follows, from line %d]", number), nil
		}
		part.WriteString(line)
	}
	if from > max(1, number) {
		return "", fmt.Errorf("there are only %d lines", number)
	}
	return part.String(), nil
}

type recallArguments struct {
	Output int `json:"output" jsonschema:"the output's number"`
	lines
}

func (s *session) recall(_ context.Context, a recallArguments) (string, error) {
	if a.Output < 1 || a.Output > len(s.outputs) {
		return "", fmt.Errorf("the outputs are numbered from 1 to %d", len(s.outputs))
	}
	return a.of(s.outputs[a.Output-1], s.outputRoom())
}
