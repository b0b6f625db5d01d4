package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/lsp/client"
	"lintel/lsp/wire"
)

// verdict is what each front end must say alike: findings as "file:line code", and skipped files.
type verdict struct {
	findings []string
	skipped  []analysis.Skip
}

// lintelIn runs with the test's home folder, and sees no other variable and no real agent.
func lintelIn(ctx context.Context, dir string, args ...string) *exec.Cmd {
	home := os.Getenv("HOME")
	bin := filepath.Join(home, "bin")
	_ = os.Mkdir(bin, 0o700) // an earlier command may have made it, and the links
	for _, name := range []string{"git", "sh", "grep", "fake-agent"} {
		program, _ := exec.LookPath(name)
		_ = os.Symlink(program, filepath.Join(bin, name))
	}
	cmd := exec.CommandContext(ctx, "lintel", args...)
	cmd.Dir, cmd.Env = dir, []string{"HOME=" + home, "PATH=" + bin, "GIT_CONFIG_NOSYSTEM=1", "XDG_CONFIG_HOME=" + os.Getenv("XDG_CONFIG_HOME"), "GORACE=" + os.Getenv("GORACE")}
	return cmd
}

func verdictOf(t *testing.T, report []byte) (v verdict) {
	t.Helper()
	var check struct {
		Findings []struct {
			Code, File string
			Line       int
		}
		Skipped []analysis.Skip
	}
	require.NoError(t, json.Unmarshal(report, &check), "%s", report)
	for _, f := range check.Findings {
		v.findings = append(v.findings, fmt.Sprintf("%s:%d %s", f.File, f.Line, f.Code))
	}
	slices.Sort(v.findings)
	v.skipped = append(v.skipped, check.Skipped...)
	return v
}

// askEveryFrontEnd checks a project on the command line, over MCP and over LSP, and requires one answer.
// inEditor, if not nil, may ask more of the editor.
func askEveryFrontEnd(t *testing.T, dir string, inEditor func(context.Context, *client.Client)) verdict {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()

	report, err := lintelIn(ctx, dir, "check", "--format", "json").Output()
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		require.Equal(t, 1, exit.ExitCode(), "%.500s", exit.Stderr)
	}
	want := verdictOf(t, report)

	agent, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(ctx, &sdk.CommandTransport{Command: lintelIn(ctx, dir, "mcp"), TerminateDuration: time.Minute}, nil)
	require.NoError(t, err)
	result, err := agent.CallTool(ctx, &sdk.CallToolParams{Name: "check", Arguments: map[string]any{"max_tokens": 20000}})
	require.NoError(t, err)
	assert.Equal(t, want, verdictOf(t, []byte(result.Content[0].(*sdk.TextContent).Text)), "over MCP")
	require.NoError(t, agent.Close())

	editor, err := client.Start(ctx, lintelIn(ctx, dir, "lsp"), client.Options{Dir: dir})
	require.NoError(t, err)
	require.NoError(t, editor.Settle(ctx))
	assert.Equal(t, want.findings, shownIn(editor.Heard()), "over LSP")
	var status wire.Status
	require.NoError(t, editor.Call(ctx, wire.MethodStatus, nil, &status))
	assert.Equal(t, len(want.skipped), status.Projects[0].Skipped, "over LSP")
	if inEditor != nil {
		inEditor(ctx, editor)
	}
	require.NoError(t, editor.Shutdown(ctx))
	return want
}

func shownIn(heard client.Heard) (findings []string) {
	for file, diagnostics := range heard.Diagnostics {
		for _, d := range diagnostics {
			findings = append(findings, fmt.Sprintf("%s:%d %s", file, d.Range.Start.Line+1, d.Code))
		}
	}
	slices.Sort(findings)
	return findings
}
