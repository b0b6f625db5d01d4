package agents

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"sync"

	"lintel/agents/answers"
	"lintel/agents/backend"
	"lintel/agents/backend/command"
	"lintel/agents/permissions"
	"lintel/internal/plain"
)

// session is one agent's conversation in a step's worktree. It remembers no earlier one.
type session struct {
	*step
	agent   string
	policy  *permissions.Policy
	tool    *answers.Tool // nil if the agent writes files or prose
	toolDir string        // the one folder outside the worktree that the tool's server writes to
	inProse bool          // the answer may be given in the closing message
	backend backend.Session

	briefing   string // what the memory adds to the first prompt
	stopMemory func()

	open     context.Context // ends with the session, and withdraws its questions
	end      context.CancelFunc
	deciding sync.RWMutex // read-held while a tool call is being decided
	granted  int          // guarded by e.asking; how many of e.always the policy knows

	mu   sync.Mutex
	used backend.Usage // guarded by mu
}

func (s *step) startSession(ctx context.Context, role string, readOnly bool, tool *answers.Tool) (*session, error) {
	name, profile, err := chooseAgent(ctx, s.e.views.user, role, Options{Agent: s.e.Record().Agents[role]})
	if err != nil {
		return nil, err
	}
	c := &session{step: s, agent: name, tool: tool, inProse: profile.Kind == command.Kind}
	if c.policy, err = permissions.New(s.e.guard.Permissions, s.Worktree.Dir, readOnly); err != nil {
		return nil, err
	}
	opts := backend.Options{
		Profile: profile, Dir: s.Worktree.Dir, Log: s.log,
		Permit: c.permit, Unasked: c.unasked, Used: c.use,
		BudgetUSD: max(s.e.Settings.Agents.Limits.CostUSD-s.e.Record().CostUSD, 0.01), // zero would mean no limit
	}
	if opts.Servers, err = c.offerTools(ctx, role, readOnly); err != nil {
		return nil, err
	}
	s.cell.Confine(&opts, readOnly, c.toolDir)
	s.progress("Starting %s as %s", name, role)
	c.open, c.end = context.WithCancel(ctx)
	if c.backend, err = backends[profile.Kind](ctx, opts); err != nil {
		c.end()
		c.withdrawTools()
		return nil, err
	}
	return c, nil
}

// offerTools readies the session's own tool and the memory's, in a folder that no other session can write to.
func (c *session) offerTools(ctx context.Context, role string, readOnly bool) (_ []backend.Server, err error) {
	self, err := os.Executable()
	if err == nil {
		c.toolDir, err = os.MkdirTemp(c.Dir, "tools-")
	}
	if err == nil && c.tool != nil {
		err = c.tool.Offer(c.toolDir)
	}
	if err != nil {
		return nil, err
	}
	reviewing := readOnly && c.memory.Reviewed
	c.briefing = render("memory", c.memory.Brief(role, reviewing))
	c.stopMemory, err = answers.Attend(ctx, c.toolDir, c.memory.Tools(role, reviewing), c.e.guard.Secrets.Redact)
	return []backend.Server{{Name: answers.Server, Command: []string{self, toolsArgument, c.toolDir}}}, err
}

func (c *session) withdrawTools() {
	c.stopMemory()
	_ = os.RemoveAll(c.toolDir) // what resists goes when the run is discarded
}

// close ends the agent, and waits until any call that it left open has been recorded as denied.
func (c *session) close() {
	c.end()
	c.backend.Close()
	c.withdrawTools()
	c.deciding.Lock()
	defer c.deciding.Unlock()
}

func (c *session) use(total backend.Usage) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.e.spend(backend.Usage{
		InputTokens: total.InputTokens - c.used.InputTokens, CachedTokens: total.CachedTokens - c.used.CachedTokens,
		OutputTokens: total.OutputTokens - c.used.OutputTokens, CostUSD: total.CostUSD - c.used.CostUSD,
	})
	c.used = total
}

// turn returns the agent's closing message.
func (c *session) turn(ctx context.Context, prompt string) (string, error) {
	prompt, c.briefing = prompt+c.briefing, ""
	c.transcribe(prompt)
	message, err := c.backend.Prompt(ctx, c.e.guard.Secrets.Redact(prompt))
	return c.shown(message), err
}

// reply is what a read-only agent gave.
type reply struct {
	message string
	answer  json.RawMessage
}

// consult prompts a read-only agent until it gives a reply with which check finds nothing wrong.
func (c *session) consult(ctx context.Context, prompt string, attempt func(int) error, check func(reply) ([]string, error)) (r reply, err error) {
	if c.inProse && c.tool != nil {
		schema, _ := json.Marshal(c.tool.Schema) // it was marshalled for the server
		prompt += "\nIf you have no such tool, end your message with its arguments in a fence marked json. Their schema:\n\n" + fence(string(schema)) + "\n"
	}
	for n := 1; ; n++ {
		if err := attempt(n); err != nil {
			return r, err
		}
		if r.message, err = c.turn(ctx, prompt); err != nil {
			return r, err
		}
		switch touched, err := c.Touched(ctx); {
		case err != nil:
			return r, err
		case len(touched) > 0:
			return r, fmt.Errorf("%s changed %s"+inReadingJob, c.agent, plain.Text(touched[0]))
		}
		problems, err := c.collect(&r)
		if err == nil && len(problems) == 0 {
			problems, err = check(r)
		}
		if err != nil || len(problems) == 0 {
			return r, err
		}
		if err := c.tell(n, problems); err != nil {
			return r, err
		}
		prompt = render("answer-again", problems)
	}
}

// collect fills in the reply's answer, or says what is wrong with its shape.
func (c *session) collect(r *reply) (problems []string, err error) {
	if c.tool == nil {
		return nil, nil
	}
	if r.answer, err = answers.Take(c.toolDir); err != nil {
		return nil, err
	}
	if r.answer == nil && c.inProse {
		r.answer = answers.InMessage(r.message)
	}
	if r.answer == nil {
		return []string{fmt.Sprintf("%s gave no answer through the tool %s", c.agent, c.tool.Name)}, nil
	}
	r.answer = []byte(c.e.guard.Secrets.Redact(string(r.answer)))
	if err := c.tool.Validate(r.answer); err != nil {
		return []string{plain.Text(fmt.Sprintf("the answer does not fit the tool %s: %v", c.tool.Name, err))}, nil
	}
	return nil, nil
}
