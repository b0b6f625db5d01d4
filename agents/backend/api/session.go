// Package api is Lintel's own agent: a tool loop over any endpoint that speaks
// OpenAI's chat completions. Its file tools never leave the worktree, its
// commands never get a key, and whatever it drops from the conversation is in
// the log already.
package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	openai "github.com/sashabaranov/go-openai"

	"lintel/agents/backend"
	"lintel/agents/secrets"
	"lintel/internal/config"
)

// Kind is this backend's name in a profile.
const Kind = "api"

const (
	defaultWindow = 128_000
	defaultBudget = 5_000_000

	continuations = 3 // of answers cut short, in a row
	squeezes      = 2 // of a conversation that the endpoint finds too long, in a row
)

type session struct {
	opts    backend.Options
	model   *model
	keys    *secrets.Set
	root    *os.Root
	servers []server
	tools   map[string]tool
	offered []openai.Tool // in a fixed order: with the instructions, they are the prefix that a provider can cache
	history history
	outputs []string // every tool output in full; an output's number is its index plus one

	usage backend.Usage
	spent int // tokens, estimated where the endpoint reports none

	open  context.Context
	close context.CancelFunc
}

// Start connects to the session's servers. It sends the endpoint nothing.
func Start(ctx context.Context, opts backend.Options) (backend.Session, error) {
	keys := secrets.Collect(opts.Env, map[string]config.Profile{"": opts.Profile})
	model, err := newModel(opts, keys)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(opts.Dir)
	if err != nil {
		return nil, err
	}
	s := &session{opts: opts, model: model, keys: keys, root: root, tools: map[string]tool{}}
	s.open, s.close = context.WithCancel(context.Background())
	s.offer(s.ownTools())
	for _, spec := range opts.Servers {
		if err := s.connect(ctx, spec); err != nil {
			s.Close()
			return nil, fmt.Errorf("connecting to the MCP server %s: %w", spec.Name, err)
		}
	}
	definitions, _ := json.Marshal(s.offered) // they came from JSON
	s.history = history{window: cmp.Or(opts.Profile.ContextTokens, defaultWindow), prefix: tokens(instructions + string(definitions)), scale: 1}
	return s, nil
}

func (s *session) Prompt(ctx context.Context, text string) (string, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.open, cancel)()
	closing, err := s.converse(ctx, text)
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	return closing, err
}

func (s *session) converse(ctx context.Context, text string) (string, error) {
	s.history.add(entry{message: userMessage(text), task: true})
	said, cuts := "", 0
	for {
		answer, err := s.next(ctx)
		if err != nil {
			return "", err
		}
		if answer.Content != "" {
			s.logf("%s", answer.Content)
		}
		switch {
		case answer.finish == openai.FinishReasonContentFilter:
			return "", errors.New("the endpoint's content filter stopped the model's answer")
		case answer.finish == openai.FinishReasonLength:
			if cuts++; cuts > continuations {
				return "", fmt.Errorf("the model's answer was cut at its length limit %d times in a row", cuts)
			}
			said += answer.Content
			s.resume(answer)
		case len(answer.ToolCalls) == 0:
			s.history.add(entry{message: answer.forHistory()})
			return strings.TrimSpace(said + answer.Content), nil
		default:
			said, cuts = "", 0
			s.history.add(entry{message: answer.forHistory()})
			for _, call := range answer.ToolCalls {
				if ctx.Err() != nil {
					return "", ctx.Err()
				}
				s.history.add(s.perform(ctx, call))
			}
		}
	}
}

// resume asks for the rest of an answer that was cut short. Its calls are not made, since their arguments may be incomplete.
func (s *session) resume(cut answer) {
	request := continueText
	if len(cut.ToolCalls) > 0 {
		cut.ToolCalls, request = nil, continueCalls
	}
	s.logf("[the answer was cut at the model's length limit] %s", request)
	s.history.add(entry{message: cut.forHistory()}, entry{message: userMessage(request)})
}

// next returns the model's next answer, having made the conversation fit its window.
func (s *session) next(ctx context.Context) (answer, error) {
	for squeezed := 0; ; squeezed++ {
		if err := s.compact(ctx); err != nil {
			return answer{}, err
		}
		got, err := s.ask(ctx, s.history.messages(), s.offered, s.history.size())
		if !tooLong(err) || squeezed == squeezes {
			s.history.calibrate(got.usage.InputTokens)
			return got, err
		}
		// The window is smaller than the profile says. Compacting to 80% of this one leaves 60% of what was refused.
		s.history.window = s.history.size() * 3 / 4
		s.logf("[the endpoint found the conversation too long; taking its window to be %d tokens] %v", s.history.window, err)
	}
}

// ask sends a request of about size tokens, within the session's budget.
func (s *session) ask(ctx context.Context, messages []openai.ChatCompletionMessage, tools []openai.Tool, size int) (answer, error) {
	if budget := cmp.Or(s.opts.Profile.TokenBudget, defaultBudget); s.spent+size > budget {
		return answer{}, fmt.Errorf("over budget: %d of %d tokens are spent, and the next request needs %d (the profile's token_budget)", s.spent, budget, size)
	}
	got, err := s.model.complete(ctx, messages, tools)
	if err != nil {
		return answer{}, err
	}
	s.spent += cmp.Or(got.usage.InputTokens, size) + cmp.Or(got.usage.OutputTokens, messageTokens(got.ChatCompletionMessage))
	s.usage = s.usage.Plus(got.usage)
	s.opts.Report(s.usage)
	return got, nil
}

func (s *session) logf(format string, args ...any) {
	_, _ = fmt.Fprintf(s.opts.Log, format+"\n", args...)
}

func (s *session) Close() {
	s.close()
	for _, server := range s.servers {
		server.close()
	}
	_ = s.root.Close()
}

func userMessage(text string) openai.ChatCompletionMessage {
	return openai.ChatCompletionMessage{Role: openai.ChatMessageRoleUser, Content: text}
}
