//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"os"
	"slices"
	"testing"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/stretchr/testify/require"

	"lintel/internal/proc"
)

// openSessionDirectly prompts an agent in the checkout as a plain ACP client would, with the agent's own defaults.
func openSessionDirectly(t *testing.T, p *Project, agent Agent) {
	agentIn, toAgent, err := os.Pipe()
	require.NoError(t, err)
	fromAgent, agentOut, err := os.Pipe()
	require.NoError(t, err)
	env := slices.Clone(p.Env)
	for name, value := range agent.Env {
		env = append(env, name+"="+value)
	}
	process, err := proc.Start(proc.Command{Args: agent.Command, Dir: p.Dir, Env: env, Stdin: agentIn, Stdout: agentOut})
	require.NoError(t, err)
	t.Cleanup(process.Stop)

	ignore := func(context.Context, string, json.RawMessage) (any, *sdk.RequestError) { return nil, nil }
	conn := sdk.NewConnection(ignore, toAgent, fromAgent)
	require.NoError(t, conn.SendRequestNoResult(t.Context(), sdk.AgentMethodInitialize, sdk.InitializeRequest{ProtocolVersion: 1}))
	session, err := sdk.SendRequest[sdk.NewSessionResponse](conn, t.Context(), sdk.AgentMethodSessionNew,
		sdk.NewSessionRequest{Cwd: p.Dir, McpServers: []sdk.McpServer{}})
	require.NoError(t, err)
	// Only what the agent starts matters here, and with those settings OpenCode sometimes fails the turn.
	err = conn.SendRequestNoResult(t.Context(), sdk.AgentMethodSessionPrompt,
		sdk.PromptRequest{SessionId: session.SessionId, Prompt: []sdk.ContentBlock{sdk.TextBlock("Begin.")}})
	t.Log("the turn ended with:", err)
}
