//go:build unix

package proc

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func shell(t *testing.T, script string, out io.Writer) Command {
	return Command{Args: []string{"sh", "-c", script}, Dir: t.TempDir(), Env: []string{"PATH=" + os.Getenv("PATH")}, Stdout: out}
}

// outlivedBy starts script, calls end once it has printed a line, and returns an
// error if any process still holds its output open.
func outlivedBy(t *testing.T, script string, end func(*Process)) error {
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	p, err := Start(shell(t, script, writer))
	require.NoError(t, err)
	defer p.Stop()
	require.NoError(t, writer.Close())
	_, err = bufio.NewReader(reader).ReadString('\n')
	require.NoError(t, err)
	end(p)
	require.NoError(t, reader.SetReadDeadline(time.Now().Add(time.Minute)))
	_, err = io.ReadAll(reader)
	return err
}

func TestStopEndsChildrenThatIgnoreTheRequest(t *testing.T) {
	require.NoError(t, outlivedBy(t, `trap "" TERM; sleep 600 & echo up; wait`, (*Process).Stop))
}

func TestStopEndsWhatAnExitedProgramLeftBehind(t *testing.T) {
	require.NoError(t, outlivedBy(t, `sleep 600 & echo up`, func(p *Process) {
		require.NoError(t, p.Wait(t.Context()))
		p.Stop()
	}))
}

func TestStopEndsAChildInItsOwnSession(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux lists a process's children")
	}
	require.NoError(t, outlivedBy(t, `setsid sh -c 'echo up; exec sleep 600' & wait`, (*Process).Stop))
}

func TestGroupEndsWhenLintelDies(t *testing.T) {
	require.NoError(t, outlivedBy(t, `sleep 600 & echo up; wait`, func(p *Process) {
		require.NoError(t, p.group.lifeline.Close()) // as the kernel does for a killed process
	}))
}

func TestRunReportsHowTheProgramEnded(t *testing.T) {
	var out strings.Builder
	var exit *exec.ExitError
	require.ErrorAs(t, Run(t.Context(), shell(t, `echo "[$HOME]"; exit 3`, &out)), &exit)
	require.Equal(t, 3, exit.ExitCode())
	require.Equal(t, "[]\n", out.String(), "nothing is inherited")

	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	require.ErrorIs(t, Run(ctx, shell(t, `sleep 600`, nil)), context.DeadlineExceeded)
	require.ErrorIs(t, Run(t.Context(), Command{Args: []string{"no-such-program"}}), exec.ErrNotFound)
}
