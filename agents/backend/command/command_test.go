package command

import (
	"bufio"
	"context"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/backend"
	"lintel/internal/config"
	"lintel/internal/proc"
)

func options(t *testing.T, script string) backend.Options {
	return backend.Options{
		Profile: config.Profile{Command: []string{"sh", "-c", script}, Unconfined: true},
		Dir:     t.TempDir(), Env: []string{"PATH=" + os.Getenv("PATH")}, Log: io.Discard,
	}
}

func start(t *testing.T, opts backend.Options) backend.Session {
	s, err := Start(t.Context(), opts)
	require.NoError(t, err)
	t.Cleanup(s.Close)
	return s
}

func TestNeedsASandboxOrConsent(t *testing.T) {
	opts := options(t, `echo "$WRAPPED"`)
	opts.Profile.Unconfined, opts.Profile.Login = false, []string{".mine"}
	_, err := Start(t.Context(), opts)
	require.ErrorIs(t, err, ErrUnconfined)

	opts.Sandboxed = true
	opts.Launch = func(l backend.Launch) (proc.Command, error) {
		l.Env = append(l.Env, "WRAPPED="+l.Login[0])
		return l.Command, nil
	}
	closing, err := start(t, opts).Prompt(t.Context(), "")
	require.NoError(t, err)
	assert.Equal(t, ".mine", closing)
}

func TestEachTurnGetsTheConversationSoFar(t *testing.T) {
	s := start(t, options(t, `if [ -e begun ]; then cat; else : >begun; echo First answer.; fi`))
	_, err := s.Prompt(t.Context(), "The task, with $(exit 1).")
	require.NoError(t, err)
	closing, err := s.Prompt(t.Context(), "The verdict.")
	require.NoError(t, err)
	assert.Regexp(t, `(?s)^The task, with \$\(exit 1\)\..*First answer\..*The verdict\.$`, closing)
}

func TestServersAndModelAreInTheEnvironment(t *testing.T) {
	opts := options(t, `echo "[\"$LINTEL_MODEL\", $LINTEL_MCP_CONFIG]"`)
	opts.Profile.Model, opts.Servers = "small", []backend.Server{{Name: "own", Command: []string{"/bin/own"}}}
	closing, err := start(t, opts).Prompt(t.Context(), "")
	require.NoError(t, err)
	assert.JSONEq(t, `["small", {"mcpServers": {"own": {"command": "/bin/own", "args": []}}}]`, closing)
}

func TestFailureIsAnError(t *testing.T) {
	for script, limited := range map[string]bool{
		`echo All done.; exit 3`:                         false,
		`echo Disk quota exceeded >&2; exit 1`:           false,
		`echo All done.; kill -9 $$`:                     false,
		`echo Wrote a rate limiter; echo Broke.; exit 1`: false,
		`echo "HTTP 429: Too Many Requests" >&2; exit 1`: true,
	} {
		_, err := start(t, options(t, script)).Prompt(t.Context(), "")
		require.Error(t, err, script)
		assert.Equal(t, limited, backend.RateLimited(err), script)
	}
}

func TestCancelEndsTheProgramsChildren(t *testing.T) {
	held, holder, err := os.Pipe()
	require.NoError(t, err)
	opts := options(t, `sleep 600 & echo up; wait`)
	opts.Launch = func(l backend.Launch) (proc.Command, error) {
		l.Stdout = holder
		return l.Command, nil
	}
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = bufio.NewReader(held).ReadString('\n')
		cancel()
	}()
	_, err = start(t, opts).Prompt(ctx, "")
	require.ErrorIs(t, err, context.Canceled)
	require.NoError(t, holder.Close())
	_, err = held.Read(make([]byte, 1))
	assert.ErrorIs(t, err, io.EOF)
}
