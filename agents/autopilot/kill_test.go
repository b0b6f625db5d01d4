package autopilot

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/designdocs/plan"
)

var (
	kills    = flag.Int("kills", 3, "how many times TestKilledLoopResumes kills the loop")
	killSeed = flag.Uint64("kill-seed", 1, "where it does so")
)

const loopVariable = "LINTEL_TEST_LOOP"

func loopIfAsked() {
	if os.Getenv(loopVariable) == "" || len(os.Args) > 1 {
		return
	}
	_ = os.Unsetenv(loopVariable)
	b, err := Resume(context.Background(), ".", Options{Options: agents.Options{Progress: func(line string) { fmt.Println(line) }}})
	if err != nil || b.Stop.Reason != Completed {
		fmt.Println("FAILED", err, b)
		os.Exit(1)
	}
	os.Exit(0)
}

// Each point is a number of lines of progress and a delay after the last, so kills land inside git's work and the state's.
func TestKilledLoopResumes(t *testing.T) {
	random := rand.New(rand.NewPCG(*killSeed, 0))
	for left := *kills; left > 0 && !t.Failed(); {
		t.Run("", func(t *testing.T) {
			tasks := []plan.Task{noteTask("F001", "one"), noteTask("F002", "two"), noteTask("F003", "three", "F001")}
			f := newFixture(t, files{plan.File: planOf(tasks...)})
			f.useAgent(writesNote("F001", "one")+writesNote("F002", "two")+writesNote("F003", "three")+
				"write one.txt lost\n@ regression of task F001\nwrite one.txt one again\n", "")
			f.trust()
			var completed []string
			for done := false; !done; {
				lines, delay := random.IntN(24), time.Duration(random.IntN(120_000))*time.Microsecond
				if left == 0 {
					lines = -1
				}
				if done = f.runUntilKilled(lines, delay); !done {
					left--
				}
				completed = f.checkCompleted(tasks, completed)
			}
			assert.ElementsMatch(t, []string{"F001: one", "F002: two", "F003: three", "Mend F001: one"}, f.merged(), "each task's work is merged once")
			assert.Equal(t, "completed completed completed", statuses(f.board()))
			for i, entry := range f.analysis().Cycles {
				require.Equal(t, i+1, entry.Cycle, "each cycle is logged once")
			}
			all, err := f.store().List(t.Context())
			require.NoError(t, err)
			written := 0
			for _, run := range all {
				if run.Workflow == developWorkflow {
					written++
				}
			}
			assert.Equal(t, 4, written, "no task was begun twice")
		})
	}
}

func (f *fixture) runUntilKilled(lines int, delay time.Duration) (done bool) {
	self, err := os.Executable()
	require.NoError(f.t, err)
	cmd := exec.Command(self)
	cmd.Dir, cmd.Env = f.dir, append(os.Environ(), loopVariable+"=1")
	out, err := cmd.StdoutPipe()
	require.NoError(f.t, err)
	cmd.Stderr = cmd.Stdout
	// All that the loop starts inherits this pipe, which so tells when nothing is left to write in the test's folders.
	survivors, held, err := os.Pipe()
	require.NoError(f.t, err)
	cmd.ExtraFiles = []*os.File{held}
	require.NoError(f.t, errors.Join(cmd.Start(), held.Close()))
	defer func() { _, _ = io.Copy(io.Discard, survivors); _ = survivors.Close() }()
	for scanner := bufio.NewScanner(out); ; lines-- {
		if lines == 0 {
			time.Sleep(delay)
			_ = cmd.Process.Kill()
			f.t.Logf("killed %v after %q", delay, scanner.Text())
		}
		if !scanner.Scan() {
			break
		}
		f.said.WriteString(scanner.Text() + "\n")
	}
	_ = cmd.Wait()
	f.said.WriteString("ENDED\n")
	require.LessOrEqual(f.t, cmd.ProcessState.ExitCode(), 0, f.said.String())
	return cmd.ProcessState.Success()
}

// checkCompleted holds the branch to its plan: what it calls completed passes there, and nothing that was merged has gone.
func (f *fixture) checkCompleted(tasks []plan.Task, before []string) (merged []string) {
	tip := strings.TrimSpace(f.shell("git for-each-ref --format='%(objectname)' " + branchRef))
	if tip == "" {
		return nil
	}
	live := plan.Parse(plan.File, []byte(f.shell("git show "+tip+":"+plan.File)))
	require.Len(f.t, live.Tasks, len(tasks))
	for i, task := range live.Tasks {
		if task.Status == plan.Completed {
			require.Contains(f.t, f.shell("git show "+tip+":"+task.Files[0]), tasks[i].Title, f.said.String())
		}
	}
	merged = f.merged()
	require.True(f.t, len(merged) >= len(before) && slices.Equal(merged[:len(before)], before), "%q, then %q", before, merged)
	return merged
}
