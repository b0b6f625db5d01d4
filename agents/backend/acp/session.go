// Package acp drives any agent that speaks the Agent Client Protocol. It offers
// the agent no file or terminal service, and never lets it remember a permission.
package acp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"lintel/agents/backend"
	"lintel/internal/proc"
)

// Kind is this backend's name in a profile.
const Kind = "acp"

// startLimit catches a program that waits for a person, because it was not started in its ACP mode.
const startLimit = 2 * time.Minute

type session struct {
	id      sdk.SessionId
	client  *client
	conn    *sdk.Connection
	process *proc.Process
	pipes   []*os.File
	stderr  *proc.Tail
}

// Start launches the profile's agent and opens a session in the worktree.
func Start(ctx context.Context, opts backend.Options) (backend.Session, error) {
	preset, known := recognise(opts.Profile.Command)
	command := proc.Command{Args: opts.Profile.Command, Dir: opts.Dir, Env: slices.Clone(opts.Env)}
	if known {
		// Runtimes and launchers read settings from where they start (npx: .npmrc and node_modules).
		command.Dir = filepath.Dir(opts.Dir)
	}
	for name, value := range opts.Profile.Env {
		command.Env = append(command.Env, name+"="+value)
	}
	var err error
	if command.Env, err = preset.environment(command.Env); err != nil {
		return nil, err
	}

	s := &session{client: &client{opts: opts, calls: map[sdk.ToolCallId]*toolCall{}}, stderr: &proc.Tail{}}
	if err := s.launch(command, opts.Log); err != nil {
		return nil, fmt.Errorf("cannot start the agent: %w", err)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, startLimit, errors.New("the agent did not answer; check that its command starts it in ACP mode"))
	defer cancel()
	if err := s.open(ctx, preset, opts); err != nil {
		err = s.explain(ctx, err)
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *session) launch(command proc.Command, log io.Writer) error {
	agentIn, toAgent, errIn := os.Pipe()
	fromAgent, agentOut, errOut := os.Pipe()
	defer closeAll(agentIn, agentOut)
	s.pipes = []*os.File{toAgent, fromAgent}
	err := errors.Join(errIn, errOut)
	if err == nil {
		command.Stdin, command.Stdout, command.Stderr = agentIn, agentOut, io.MultiWriter(s.stderr, log)
		s.process, err = proc.Start(command)
	}
	if err != nil {
		closeAll(s.pipes...)
		return err
	}
	s.conn = sdk.NewConnection(s.client.handle, toAgent, fromAgent)
	s.conn.SetLogger(slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelWarn})))
	go func() {
		// A child of a crashed agent could otherwise hold the connection open until the deadline.
		_ = s.process.Wait(context.Background())
		s.process.Stop()
	}()
	return nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}

// call sends a request. It ends the agent with ctx, since a write to an agent that has stopped reading blocks.
func call[Response any](ctx context.Context, s *session, method string, params any) (Response, error) {
	defer context.AfterFunc(ctx, s.Close)()
	return sdk.SendRequest[Response](s.conn, ctx, method, params)
}

func (s *session) open(ctx context.Context, preset preset, opts backend.Options) error {
	hello, err := call[sdk.InitializeResponse](ctx, s, sdk.AgentMethodInitialize, sdk.InitializeRequest{ProtocolVersion: 1})
	if err != nil {
		return err
	}
	if hello.ProtocolVersion != 1 {
		return fmt.Errorf("it speaks ACP version %d, and Lintel speaks 1", hello.ProtocolVersion)
	}
	opened, err := call[sdk.NewSessionResponse](ctx, s, sdk.AgentMethodSessionNew,
		sdk.NewSessionRequest{Cwd: opts.Dir, McpServers: []sdk.McpServer{}, Meta: preset.meta})
	if err != nil {
		return err
	}
	s.id = opened.SessionId
	if opts.Profile.Model != "" {
		if err := s.chooseModel(ctx, opened, opts.Profile.Model); err != nil {
			return fmt.Errorf("choosing the model %q: %w", opts.Profile.Model, err)
		}
	}
	if preset.mode != "" {
		request := sdk.SetSessionModeRequest{SessionId: s.id, ModeId: preset.mode}
		if _, err := call[any](ctx, s, sdk.AgentMethodSessionSetMode, request); err != nil {
			return fmt.Errorf("entering the mode %q, in which it asks for permission: %w", preset.mode, err)
		}
	}
	return nil
}

func (s *session) chooseModel(ctx context.Context, opened sdk.NewSessionResponse, model string) error {
	for _, option := range opened.ConfigOptions {
		if o := option.Select; o != nil && (o.Id == "model" || o.Category != nil && *o.Category == "model") {
			_, err := call[any](ctx, s, sdk.AgentMethodSessionSetConfigOption,
				sdk.SetSessionConfigOptionValueId{SessionId: s.id, ConfigId: o.Id, Value: sdk.SessionConfigValueId(model)})
			return err
		}
	}
	return errors.New("it offers no choice; name the model in the profile's command instead")
}

func (s *session) Prompt(ctx context.Context, text string) (string, error) {
	request := sdk.PromptRequest{SessionId: s.id, Prompt: []sdk.ContentBlock{sdk.TextBlock(text)}}
	if _, err := call[sdk.PromptResponse](ctx, s, sdk.AgentMethodSessionPrompt, request); err != nil {
		return "", s.explain(ctx, err)
	}
	return s.client.takeMessage(), nil
}

// explain turns a failed request into something a user can act on.
func (s *session) explain(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	brief, cancel := context.WithTimeout(ctx, 200*time.Millisecond)
	defer cancel()
	select {
	case <-s.conn.Done():
		s.process.Stop()
		if exit := s.process.Wait(ctx); exit != nil {
			return fmt.Errorf("the agent ended before it had finished (%w)\n%s", exit, s.stderr)
		}
		return fmt.Errorf("the agent ended before it had finished\n%s", s.stderr)
	case <-brief.Done():
	}
	var refusal *sdk.RequestError
	if errors.As(err, &refusal) && refusal.Code == sdk.NewAuthRequired(nil).Code {
		return fmt.Errorf("the agent is not signed in; start it once by itself and sign in (%s)", refusal.Message)
	}
	return fmt.Errorf("the agent failed: %w", err)
}

func (s *session) Close() {
	s.process.Stop()
	closeAll(s.pipes...)
}
