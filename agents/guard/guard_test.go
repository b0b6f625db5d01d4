package guard

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/agenttest"
	"lintel/agents/trust"
	"lintel/internal/git"
	"lintel/internal/git/gittest"
)

// load opens a project on a machine with no bubblewrap.
func load(t *testing.T, archive string, env ...string) *Guard {
	agenttest.Isolate(t)
	for _, variable := range env {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	repo, err := git.Open(t.Context(), gittest.New(t, archive).Dir)
	require.NoError(t, err)
	g, err := Load(t.Context(), repo)
	require.NoError(t, err)
	return g
}

func TestSharedSettingsWaitForTrustAndThePromptSaysThereIsNoSandbox(t *testing.T) {
	g := load(t, "-- .ai/settings.json --\n"+`{"permissions": {"rules": {"allow": ["bash"]}}}`)
	var untrusted *trust.Error
	require.ErrorAs(t, g.Admit(nil), &untrusted)
	assert.Regexp(t, `(?s)\.ai/settings.json: permissions.allow.*There is no sandbox: bubblewrap`, untrusted.Error())
	require.NoError(t, trust.Grant(g.repo.Root, untrusted.Pending))
	assert.NoError(t, g.Admit(nil))
}

func TestRequiredSandboxStopsAJob(t *testing.T) {
	assert.ErrorContains(t, load(t, "-- .lintel/config.yaml --\nsandbox: {mode: required}").Admit(nil), "sandbox.mode is required, and bubblewrap")
}

func TestShellGetsOnlyKeptSecretsAndShowsNone(t *testing.T) {
	g := load(t, "-- .lintel/config.yaml --\nsandbox: {keep_env: [DB_PASSWORD]}", "DB_PASSWORD=a-made-up-password", "NPM_TOKEN=short", "GIT_DIR=/nowhere")
	worktree := filepath.Join(t.TempDir(), "worktree")
	require.NoError(t, os.Mkdir(worktree, 0o700))
	cell, err := g.Enter("run1", worktree)
	require.NoError(t, err)
	defer cell.Close()
	var output strings.Builder
	require.NoError(t, cell.Shell(t.Context(), `printf %s "$DB_PASSWORD,$NPM_TOKEN,$GIT_DIR,$LINTEL_RUN"`, &output))
	assert.Equal(t, "[redacted],,,run1", output.String())
}
