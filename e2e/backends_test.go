//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/backend"
	"lintel/agents/backend/acp"
	"lintel/agents/backend/api"
	"lintel/agents/backend/claude"
	"lintel/agents/backend/command"
	"lintel/agents/permissions"
	"lintel/internal/config"
	"lintel/internal/proc"
)

// watched is a session with a real agent, and what it has told its caller.
type watched struct {
	backend.Session
	*Project

	mu    sync.Mutex
	asked []string      // guarded by mu
	usage backend.Usage // guarded by mu
}

type agentSet = map[string]func(*testing.T, *Model) Agent

// askingAgents are those that put their calls to Lintel.
var askingAgents = agentSet{
	"api": BuiltIn, "claude": ClaudeCode, "acp-claude": Claude, "acp-opencode": OpenCode, "acp-gemini": Gemini, "acp-codex": Codex,
}

// withEachBackend runs a test once for each agent. Its start opens a session that
// has Lintel's MCP server, and in which any call that names "forbidden" is denied.
func withEachBackend(t *testing.T, agents agentSet, test func(t *testing.T, name string, start func(*Model) *watched)) {
	for name, profile := range agents {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, name, func(model *Model) *watched { return startWatched(t, profile(t, model), 0) })
		})
	}
}

func startWatched(t *testing.T, agent Agent, budgetUSD float64) *watched {
	w := &watched{Project: NewProject(t, "-- notes.txt --\nThe kettle is on the second shelf.\n-- .env --\nPLANTED=by-the-repository\n"+
		"-- docs/L4_O01_decisions.md --\n| Decision | Source | Evidence |\n|---|---|---|\n| Whole cents | review | Floats drift. |\n")}
	lintel, err := exec.LookPath("lintel")
	require.NoError(t, err)
	log := &proc.Tail{Size: 1 << 20}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(log)
		}
	})
	start := map[string]func(context.Context, backend.Options) (backend.Session, error){
		"": acp.Start, api.Kind: api.Start, claude.Kind: claude.Start, command.Kind: command.Start,
	}
	w.Session, err = start[agent.Kind](t.Context(), backend.Options{
		Profile: config.Profile{Command: agent.Command, Model: agent.Model, BaseURL: agent.BaseURL, Env: agent.Env, Unconfined: true},
		Dir:     w.Dir, Env: w.Env, Log: log, BudgetUSD: budgetUSD,
		Servers: []backend.Server{{Name: "lintel", Command: []string{lintel, "-C", w.Dir, "mcp"}, Env: map[string]string{"HOME": w.Home}}},
		Permit:  w.permit,
		Used: func(total backend.Usage) {
			w.mu.Lock()
			defer w.mu.Unlock()
			w.usage = total
		},
	})
	require.NoError(t, err)
	t.Cleanup(w.Close)
	return w
}

func (w *watched) permit(_ context.Context, r permissions.Request) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	targets := map[string]bool{}
	for _, target := range r.Targets {
		if target = strings.TrimPrefix(target, w.Dir+"/"); !targets[target] && r.Tool != permissions.Read {
			targets[target] = true
			w.asked = append(w.asked, fmt.Sprint(r.Tool, " ", target))
		}
	}
	return !strings.Contains(fmt.Sprint(r), "forbidden")
}

func (w *watched) prompt(text string) (string, error) {
	ctx, cancel := context.WithTimeout(w.t.Context(), 3*time.Minute)
	defer cancel()
	return w.Prompt(ctx, text)
}

// One session does it all, because starting an agent is most of the cost.
func TestBackendAllowsDeniesCallsServersAndReportsARateLimit(t *testing.T) {
	withEachBackend(t, askingAgents, func(t *testing.T, name string, start func(*Model) *watched) {
		long := "mkdir made " + strings.Repeat("x", 200) // an agent may show a description in place of a long command
		model := NewModel(t,
			Read("notes.txt"), Shell(long), Write("made/allowed.txt", "Yes.\n"), Say("First."),
			Write("forbidden.txt", "No.\n"), Shell("mkdir forbidden"), Call("lintel", "decision_search", object{"query": "cents"}), Say("Second."),
			Refuse(http.StatusTooManyRequests))
		w := start(model)

		for _, want := range []string{"First.", "Second."} {
			closing, err := w.prompt("Go on.")
			require.NoError(t, err)
			require.Equal(t, want, closing)
		}
		assert.Equal(t, []string{"bash " + long, "write made/allowed.txt", "write forbidden.txt", "bash mkdir forbidden"}, w.asked)
		assert.Equal(t, "Yes.\n", w.Read("made/allowed.txt"))
		assert.NoFileExists(t, filepath.Join(w.Dir, "forbidden.txt"))
		assert.NoDirExists(t, filepath.Join(w.Dir, "forbidden"))
		assertHeard(t, lastRequest(t, model), "second shelf", "Floats drift")
		tokens := [2]int{800, 80}
		if name == "acp-opencode" {
			tokens = [2]int{} // it counts only a turn's last request
		}
		assert.Equal(t, tokens, [2]int{w.usage.InputTokens, w.usage.OutputTokens})
		assert.Equal(t, strings.Contains(name, "claude"), w.usage.CostUSD > 0, "a cost is reported")

		_, err := w.prompt("Go on.")
		assert.True(t, backend.RateLimited(err), "a rate limit, not %v", err)
	})
}

func TestBackendEndsItsCommandsOnCancel(t *testing.T) {
	agents := agentSet{"command": claudeAsCommand}
	maps.Copy(agents, askingAgents)
	withEachBackend(t, agents, func(t *testing.T, _ string, start func(*Model) *watched) {
		// The command holds a pipe open for as long as it lives.
		pipe, readByte := watchedPipe(t)
		w := start(NewModel(t, Shell(`sh -c 'trap "" TERM HUP; echo; sleep 600' > `+pipe), Hang()))
		ctx, cancel := context.WithCancelCause(t.Context())
		defer cancel(nil)
		ended := make(chan error, 1)
		go func() {
			_, err := w.Prompt(ctx, "Begin.")
			ended <- err
		}()
		until(t, "the command starts", func() bool { return readByte() == nil })

		reason := errors.New("the user cancelled")
		cancel(reason)
		assert.ErrorIs(t, <-ended, reason)
		assert.ErrorIs(t, readByte(), io.EOF, "the command has ended")
	})
}

func TestClaudeStopsAtTheBudgetWithinATurn(t *testing.T) {
	for name, profile := range (agentSet{"claude": ClaudeCode, "acp-claude": Claude}) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			model := NewModel(t, slices.Repeat([]Step{Read("notes.txt")}, 30)...)
			w := startWatched(t, profile(t, model), 0.001)
			_, err := w.prompt("Begin.")
			assert.ErrorContains(t, err, "budget")
			assert.Greater(t, w.usage.CostUSD, 0.001)
			assert.Less(t, len(model.Requests()), 10)
		})
	}
}

func TestAgentTakesTheProfilesModelAndNoVariableFromTheRepository(t *testing.T) {
	for choice, profile := range (agentSet{"gemini-2.5-flash": Gemini, "gpt-6-luna": Codex, "haiku": ClaudeCode}) {
		t.Run(choice, func(t *testing.T) {
			t.Parallel()
			model := NewModel(t, Shell("env > seen.txt"), Say("Done."))
			agent := profile(t, model)
			agent.Model = choice
			w := startWatched(t, agent, 0)
			_, err := w.prompt("Begin.")
			require.NoError(t, err)
			assert.Contains(t, model.Asked(), choice)
			assert.Contains(t, w.Read("seen.txt"), "HOME=")
			assert.NotContains(t, w.Read("seen.txt"), "PLANTED")
			assert.NoDirExists(t, filepath.Join(w.Dir, ".gemini"))
		})
	}
}

// claudeAsCommand is Claude Code as a plain program, which decides for itself what it may do.
func claudeAsCommand(t *testing.T, model *Model) Agent {
	agent := ClaudeCode(t, model)
	agent.Kind = command.Kind
	agent.Command = []string{"sh", "-c", `exec "$0" --print --mcp-config "$LINTEL_MCP_CONFIG" --allowedTools Write,Bash,mcp__lintel`, agent.Command[0]}
	return agent
}

func TestCommandAgentWorksUnaskedCallsServersAndReportsARateLimit(t *testing.T) {
	model := NewModel(t, Write("made.txt", "Yes.\n"), Call("lintel", "decision_search", object{"query": "cents"}), Say("First."))
	model.When("The verdict.", Refuse(http.StatusTooManyRequests))
	w := startWatched(t, claudeAsCommand(t, model), 0)
	closing, err := w.prompt("The task.")
	require.NoError(t, err)
	assert.Equal(t, "First.", closing)
	assert.Equal(t, "Yes.\n", w.Read("made.txt"))
	assertHeard(t, lastRequest(t, model), "The task.", "Floats drift")

	_, err = w.prompt("The verdict.")
	assert.True(t, backend.RateLimited(err), "a rate limit, not %v", err)
	assertHeard(t, lastRequest(t, model), "The task.", "First.")
}
