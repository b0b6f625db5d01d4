// Package acp drives any agent that speaks the Agent Client Protocol. It offers
// the agent no file or terminal service, and never lets it remember a permission.
package acp

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"lintel/agents/backend"
	"lintel/internal/proc"
)

// Kind is this backend's name in a profile.
const Kind = "acp"

// startLimit catches a program that waits for a person, because it was not started in its ACP mode.
const startLimit = 2 * time.Minute

// resumptions bounds how often an agent that stops at a refusal is told to go on.
const resumptions = 20

type session struct {
	id     sdk.SessionId
	client *client
	conn   *sdk.Connection
	peer   *backend.Peer
}

// Start launches the profile's agent and opens a session in the worktree.
func Start(ctx context.Context, opts backend.Options) (backend.Session, error) {
	preset, known := recognise(opts.Profile.Command)
	env, err := preset.environment(opts.AgentEnv())
	if err != nil {
		return nil, err
	}
	command := proc.Command{Args: opts.Profile.Command, Dir: opts.Dir, Env: env}
	if known {
		// Runtimes and launchers read settings from where they start (npx: .npmrc and node_modules).
		command.Dir = filepath.Dir(opts.Dir)
	}
	s := &session{client: &client{opts: opts, preset: preset, calls: map[sdk.ToolCallId]*toolCall{}}}
	if s.peer, err = opts.Connect(backend.Launch{Command: command, Login: preset.login}); err != nil {
		return nil, err
	}
	s.conn = sdk.NewConnection(s.client.handle, s.peer.In, s.peer.Out)
	s.conn.SetLogger(slog.New(slog.NewTextHandler(opts.Log, &slog.HandlerOptions{Level: slog.LevelWarn})))

	ctx, cancel := context.WithTimeoutCause(ctx, startLimit, errors.New("the agent did not answer; check that its command starts it in ACP mode"))
	defer cancel()
	if err := s.open(ctx, preset, opts); err != nil {
		err = s.explain(ctx, err)
		s.Close()
		return nil, err
	}
	return s, nil
}

// call sends a request. It ends the agent with ctx, since a write to an agent that has stopped reading blocks.
func call[Response any](ctx context.Context, s *session, method string, params any) (Response, error) {
	defer context.AfterFunc(ctx, s.Close)()
	return sdk.SendRequest[Response](s.conn, ctx, method, params)
}

func (s *session) open(ctx context.Context, preset preset, opts backend.Options) error {
	self := &sdk.Implementation{Name: "lintel"}
	if build, known := debug.ReadBuildInfo(); known {
		self.Version = build.Main.Version
	}
	hello, err := call[sdk.InitializeResponse](ctx, s, sdk.AgentMethodInitialize, sdk.InitializeRequest{ProtocolVersion: 1, ClientInfo: self})
	if err != nil {
		return err
	}
	if hello.ProtocolVersion != 1 {
		return fmt.Errorf("it speaks ACP version %d, and Lintel speaks 1", hello.ProtocolVersion)
	}
	if preset.opening != nil {
		undo, err := preset.opening(opts.Dir)
		if err != nil {
			return err
		}
		defer undo()
	}
	request := object{"cwd": opts.Dir, "mcpServers": servers(opts.Servers)}
	if preset.meta != nil {
		request["_meta"] = preset.meta(opts)
	}
	opened, err := call[sdk.NewSessionResponse](ctx, s, sdk.AgentMethodSessionNew, request)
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
		if err := s.enterMode(ctx, opened, string(preset.mode)); err != nil {
			return fmt.Errorf("entering the mode %q, in which it asks for permission: %w", preset.mode, err)
		}
	}
	return nil
}

func servers(given []backend.Server) []sdk.McpServer {
	servers := []sdk.McpServer{} // the protocol wants lists, even empty ones
	for _, s := range given {
		server := sdk.McpServerStdio{Name: s.Name, Command: s.Command[0], Args: s.Command[1:], Env: []sdk.EnvVariable{}}
		for name, value := range s.Env {
			server.Env = append(server.Env, sdk.EnvVariable{Name: name, Value: value})
		}
		servers = append(servers, sdk.McpServer{Stdio: &server})
	}
	return servers
}

// configure sets the agent's option of a category, if it has one.
func (s *session) configure(ctx context.Context, opened sdk.NewSessionResponse, category, value string) (offered bool, err error) {
	for _, option := range opened.ConfigOptions {
		if o := option.Select; o != nil && (string(o.Id) == category || o.Category != nil && string(*o.Category) == category) {
			_, err := call[any](ctx, s, sdk.AgentMethodSessionSetConfigOption,
				sdk.SetSessionConfigOptionValueId{SessionId: s.id, ConfigId: o.Id, Value: sdk.SessionConfigValueId(value)})
			if err != nil && o.Options.Ungrouped != nil {
				var choices []string
				for _, choice := range *o.Options.Ungrouped {
					choices = append(choices, string(choice.Value))
				}
				return true, fmt.Errorf("%w; it offers: %s", err, strings.Join(choices[:min(len(choices), 40)], ", "))
			}
			return true, err
		}
	}
	return false, nil
}

// enterMode prefers a config option, which the protocol means to replace modes.
func (s *session) enterMode(ctx context.Context, opened sdk.NewSessionResponse, mode string) error {
	offered, err := s.configure(ctx, opened, "mode", mode)
	if !offered {
		_, err = call[any](ctx, s, sdk.AgentMethodSessionSetMode, sdk.SetSessionModeRequest{SessionId: s.id, ModeId: sdk.SessionModeId(mode)})
	}
	return err
}

func (s *session) chooseModel(ctx context.Context, opened sdk.NewSessionResponse, model string) error {
	if offered, err := s.configure(ctx, opened, "model", model); offered {
		return err
	}
	// Gemini still has only the protocol's earlier way.
	_, err := call[any](ctx, s, "session/set_model", object{"sessionId": s.id, "modelId": model})
	if refusal, is := errors.AsType[*sdk.RequestError](err); is && refusal.Code == sdk.NewMethodNotFound("").Code {
		return errors.New("it offers no choice; name the model in the profile's command instead")
	}
	return err
}

// turnResult is the part of the answer to a prompt that Lintel reads.
type turnResult struct {
	StopReason sdk.StopReason
	Usage      struct{ InputTokens, CachedReadTokens, OutputTokens, TotalTokens int } // of this turn alone
}

func (s *session) Prompt(ctx context.Context, text string) (string, error) {
	for resumed := 0; ; resumed++ {
		request := sdk.PromptRequest{SessionId: s.id, Prompt: []sdk.ContentBlock{sdk.TextBlock(text)}}
		result, err := call[turnResult](ctx, s, sdk.AgentMethodSessionPrompt, request)
		if err != nil {
			return "", s.explain(ctx, err)
		}
		if u := result.Usage; !s.client.preset.lastRequestOnly {
			// Agents differ in whether inputTokens includes the cached ones.
			used := backend.Usage{InputTokens: max(u.InputTokens, u.TotalTokens-u.OutputTokens), CachedTokens: u.CachedReadTokens, OutputTokens: u.OutputTokens}
			s.client.count(func(total *backend.Usage) { *total = total.Plus(used) })
		}
		turn := s.client.endTurn()
		message := strings.TrimSpace(string(turn.message))
		switch {
		case turn.broken:
			return "", backend.Failure(message)
		case result.StopReason == sdk.StopReasonEndTurn:
			return message, nil
		case result.StopReason != sdk.StopReasonCancelled || !turn.refused:
			return "", fmt.Errorf("the agent stopped before it had finished (%s)", strings.TrimSpace(string(result.StopReason)+" "+message))
		case resumed == resumptions:
			return "", fmt.Errorf("the agent was refused %d times in one turn", resumed+1)
		}
		text = backend.Refusal // Codex takes a refusal for an order to stop
	}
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
		return s.peer.Crash()
	case <-brief.Done():
	}
	var refusal *sdk.RequestError
	if errors.As(err, &refusal) && refusal.Code == sdk.NewAuthRequired(nil).Code {
		return fmt.Errorf("the agent is not signed in; start it once by itself and sign in (%s)", refusal.Message)
	}
	return backend.Failure(err.Error())
}

func (s *session) Close() { s.peer.Close() }
