// Package claude drives Claude Code through its own stream-json interface, with
// no adapter. It never lets the agent remember a permission or load a
// repository's settings.
package claude

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"lintel/agents/backend"
	"lintel/internal/proc"
)

// Kind is this backend's name in a profile, and Program is what it starts unless the profile has a command.
const (
	Kind    = "claude"
	Program = "claude"
)

// longestEvent bounds one line of the agent's output.
const longestEvent = 64 << 20

type object = map[string]any

type session struct {
	opts   backend.Options
	peer   *backend.Peer
	events *bufio.Scanner

	sending sync.Mutex

	usage   backend.Usage
	counted string // the id of the last model answer in usage; each of its parts is an event

	unasked map[string]toolCall // by id, the calls that have neither been asked about nor ended
}

// Start launches Claude Code in the worktree.
func Start(_ context.Context, opts backend.Options) (backend.Session, error) {
	command := proc.Command{Args: arguments(opts), Dir: opts.Dir, Env: slices.Concat(opts.AgentEnv(), Env)}
	peer, err := opts.Connect(backend.Launch{Command: command, Login: Login})
	if err != nil {
		return nil, err
	}
	s := &session{opts: opts, peer: peer, events: bufio.NewScanner(peer.Out), unasked: map[string]toolCall{}}
	s.events.Buffer(nil, longestEvent)
	return s, nil
}

func arguments(opts backend.Options) []string {
	args := slices.Clone(opts.Profile.Command)
	if len(args) == 0 {
		args = []string{Program}
	}
	args = append(args, "--print", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json",
		"--permission-mode", "default", "--permission-prompt-tool", "stdio", "--settings", Settings,
		"--setting-sources", "user", "--tools", strings.Join(Tools, ","), "--no-session-persistence",
		"--strict-mcp-config", "--mcp-config", backend.ServersJSON(opts.Servers))
	if opts.Profile.Model != "" {
		args = append(args, "--model="+opts.Profile.Model)
	}
	if opts.BudgetUSD > 0 {
		args = append(args, "--max-budget-usd", strconv.FormatFloat(opts.BudgetUSD, 'f', -1, 64))
	}
	return args
}

func (s *session) Prompt(ctx context.Context, text string) (string, error) {
	defer context.AfterFunc(ctx, s.Close)()
	// Questions are answered apart from the reading, so that an open one cannot hide the agent's end.
	var questions sync.WaitGroup
	defer questions.Wait()
	turn, endTurn := context.WithCancel(ctx)
	defer endTurn()

	go s.send(object{"type": "user", "message": object{"role": "user", "content": text}})
	for s.events.Scan() {
		var e event
		_ = json.Unmarshal(s.events.Bytes(), &e) // a field of an unforeseen shape stays empty
		switch e.Type {
		case "":
			s.logf("%s", s.events.Text())
		case "control_request":
			delete(s.unasked, e.Request.ToolUseID)
			questions.Go(func() { s.answer(turn, e) })
		case "result":
			return s.conclude(e)
		default:
			s.observe(e)
		}
	}
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	return "", s.peer.Crash()
}

// send ignores a failure, which means that the agent has ended: reading finds that out.
func (s *session) send(message object) {
	s.sending.Lock()
	defer s.sending.Unlock()
	_ = json.NewEncoder(s.peer.In).Encode(message)
}

func (s *session) answer(ctx context.Context, e event) {
	response := object{"request_id": e.RequestID, "subtype": "success"}
	switch call := (toolCall{e.Request.ToolName, e.Request.Input}); {
	case e.Request.Subtype != "can_use_tool":
		response["subtype"], response["error"] = "error", "Lintel does not handle "+e.Request.Subtype
	case s.opts.Serves(call.name) || s.opts.Permit(ctx, call.request()):
		response["response"] = object{"behavior": "allow", "updatedInput": call.input}
	default:
		response["response"] = object{"behavior": "deny", "message": backend.Refusal}
	}
	s.send(object{"type": "control_response", "response": response})
}

func (s *session) logf(format string, args ...any) {
	_, _ = fmt.Fprintf(s.opts.Log, format+"\n", args...)
}

func (s *session) Close() { s.peer.Close() }
