package executor

import (
	"bufio"
	"context"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"lintel/internal/config"
)

func TestTheCommandsThatAreBuilt(t *testing.T) {
	box := Executor{"box", config.Executor{Kind: config.Docker, Image: "golang:1.26", Network: "none", Memory: "2g", CPUs: 1.5}}
	assert.Equal(t, []string{
		"docker", "run", "--rm", "--interactive", "--init", "--name=lintel-1", "--cap-drop=ALL", "--security-opt=no-new-privileges",
		"--network=none", "--memory=2g", "--cpus=1.5", "--entrypoint=sh", "golang:1.26", "-c", bootstrap(512),
	}, box.command("lintel-1", 512))

	host := Executor{"big", config.Executor{Kind: config.SSH, Host: "ci@big", SSHConfig: "/a b/config"}}.command("lintel-1", 512)
	assert.Equal(t, []string{"ssh", "-F", "/a b/config", "-o", "StrictHostKeyChecking=yes"}, host[:5])
	assert.Equal(t, []string{"--", "ci@big", "sh -c '" + bootstrap(512) + "'"}, host[len(host)-3:])
	assert.False(t, strings.ContainsAny(bootstrap(512), "'\\\n!"), "some login shell would change it")
}

func TestAnIncompleteExecutorIsRefused(t *testing.T) {
	settings := config.Settings{Executors: map[string]config.Executor{
		"hostless": {Kind: config.SSH}, "kindless": {Host: "a"}, "mixed": {Kind: config.SSH, Host: "a", Network: "none"},
	}}
	for name := range settings.Executors {
		_, err := Find(settings, name)
		assert.ErrorContains(t, err, "needs `kind: ssh` and a host", name)
	}
	_, err := Find(settings, "absent")
	assert.ErrorContains(t, err, `no executor "absent"`)
}

// standIn is an executor whose client is a script: it runs the far side's shell here, with far as its TMPDIR.
func standIn(t *testing.T, first string) (e Executor, work Work, far string) {
	program, far := filepath.Join(t.TempDir(), "engine"), t.TempDir()
	script := "#!/bin/sh\n" + first + "\necho \"$*\" >>\"$0.calls\"\n[ \"$1\" = run ] || exit 0\nfor last; do :; done\nexec sh -c \"$last\"\n"
	require.NoError(t, os.WriteFile(program, []byte(script), 0o700))
	e = Executor{"box", config.Executor{Kind: config.Docker, Program: program, Image: "none"}}
	return e, Work{Dir: t.TempDir(), Run: "r1", Env: []string{"PATH=" + os.Getenv("PATH"), "TMPDIR=" + far}}, far
}

func TestFilesAndCommandsArriveAsTheyAre(t *testing.T) {
	e, work, far := standIn(t, "")
	odd := "-it's a $(näme) " + strings.Repeat("x", 120)
	outside := filepath.Join(t.TempDir(), "outside")
	require.NoError(t, os.Mkdir(filepath.Join(work.Dir, "sub"), 0o700))
	for name, text := range map[string]string{"sub/" + odd: "odd\n", "tool": "#!/bin/sh\necho tool\n", "unlisted": ""} {
		require.NoError(t, os.WriteFile(filepath.Join(work.Dir, name), []byte(text), 0o700))
	}
	require.NoError(t, os.Symlink(outside, filepath.Join(work.Dir, "link")))
	var output strings.Builder
	work.Files, work.Output = []string{"sub/" + odd, "tool", "link", "deleted"}, &output
	work.Commands = []string{"echo prepared >made", `cat made sub/* -; ./tool; ls; test -L link && printf '%s|' "$LINTEL_RUN" 'a  "b" $c \n' >&2; exit 255`, "echo never"}

	assert.Equal(t, ExitError(255), e.Run(t.Context(), work))
	assert.Equal(t, "prepared\nodd\ntool\nlink\nmade\nsub\ntool\nr1|a  \"b\" $c \\n|", output.String())
	assert.NoFileExists(t, filepath.Join(work.Dir, "made"))
	left, err := os.ReadDir(far)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestAClientThatFailsOrRunsNothingIsNoVerdict(t *testing.T) {
	for first, want := range map[string]string{"echo no daemon >&2; exit 1": "no daemon", "exit 0": "no exit status", `echo "${5#--name=} exit 0"; exit 3`: "exit status 3"} {
		e, work, _ := standIn(t, first)
		work.Commands, work.Output = []string{"true"}, io.Discard
		err := e.Run(t.Context(), work)
		assert.ErrorIs(t, err, ErrUnavailable)
		assert.ErrorContains(t, err, want)
	}
}

func TestCancellingRemovesTheContainer(t *testing.T) {
	e, work, _ := standIn(t, "")
	ctx, cancel := context.WithCancel(t.Context())
	said, output := io.Pipe()
	go func() {
		_, _ = bufio.NewReader(said).ReadString('\n')
		cancel()
		_, _ = io.Copy(io.Discard, said)
	}()
	work.Commands, work.Output = []string{"echo begun; sleep 600"}, output
	assert.ErrorIs(t, e.Run(ctx, work), context.Canceled)
	require.NoError(t, output.Close())
	calls, err := os.ReadFile(e.Program + ".calls")
	require.NoError(t, err)
	_, name, _ := strings.Cut(string(calls), "--name=")
	assert.Contains(t, string(calls), "\nrm --force "+strings.Fields(name)[0]+"\n")
}

func TestTheVerdictIsFoundHoweverOutputIsSplit(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		var passed strings.Builder
		w := &verdictWriter{out: &passed, mark: []byte("abac exit ")}
		output := rapid.StringOf(rapid.RuneFrom([]rune("abc \n"))).Draw(t, "output")
		finished := rapid.Bool().Draw(t, "finished")
		stream := output
		if finished {
			stream += "abac exit 137\n"
		}
		for stream != "" {
			n := rapid.IntRange(1, len(stream)).Draw(t, "n")
			_, _ = io.WriteString(w, stream[:n])
			stream = stream[n:]
		}
		status, ended := w.verdict()
		require.Equal(t, finished, ended && status == 137)
		require.Equal(t, output, passed.String())
	})
}
