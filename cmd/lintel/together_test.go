package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/agenttest"
	"lintel/designdocs/plan"
	"lintel/internal/git/gittest"
	"lintel/lsp/client"
	"lintel/lsp/wire"
)

// withAutopilot commits the sample with a plan of some notes, and gives the user an agent that writes them.
func withAutopilot(t *testing.T, notes ...string) *gittest.Repo {
	repo := gittest.New(t, "")
	require.NoError(t, os.CopyFS(repo.Dir, os.DirFS("../../testdata/sample")))
	script := "@ You are the tester\nanswer {\"passes\": true}\n"
	var tasks []plan.Task
	for i, note := range notes {
		id := fmt.Sprintf("F%03d", i+1)
		tasks = append(tasks, plan.Task{ID: id, Title: note, Files: []string{note}, Criteria: []string{"It is there"}, Verify: "grep -q . " + note})
		script += fmt.Sprintf("@ doing task %s\nwrite %s x = 1\n", id, note)
	}
	written, err := plan.New(plan.File, "Notes", "Keep notes.", tasks...)
	require.NoError(t, err)
	repo.Write(map[string][]byte{plan.File: written.Text})
	repo.Commit()

	profile, err := json.Marshal(map[string]any{"command": []string{"fake-agent"}, "env": map[string]string{agenttest.ScriptVariable: script}})
	require.NoError(t, err)
	settings := filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "lintel")
	require.NoError(t, os.MkdirAll(settings, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(settings, "config.yaml"), []byte("agents: {profiles: {fake: "+string(profile)+"}}\n"), 0o600))
	return repo
}

func TestTwoEditorsTheCommandLineAndAutopilotShareARepository(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	notes, modules := []string{"notes/one.py", "notes/two.py"}, []string{"cart", "money", "tax"}
	repo := withAutopilot(t, notes...)
	lintel := func(args ...string) string {
		out, err := lintelIn(ctx, repo.Dir, args...).CombinedOutput()
		assert.NoError(t, err, "%q: %s", args, out)
		return string(out)
	}
	read := func(file string) string {
		text, err := os.ReadFile(filepath.Join(repo.Dir, file))
		require.NoError(t, err)
		return string(text)
	}
	lintel("trust", "--yes")
	for _, module := range modules {
		design := "docs/designs/" + module + ".md"
		repo.Write(map[string][]byte{design: []byte(read(design) + "- It is quick.\n")})
	}

	// Each editor breaks something else in a buffer that it never saves, and mends it, for as long as the others work.
	typists := []struct {
		file, sound, broken, victim string
		*client.Client
	}{
		{file: "tax/tax.go", sound: "func Owed(", broken: "func Owed(region string, ", victim: "cart/cart.go"},
		{file: "reports/sales.py", sound: "def revenue(", broken: "def turnover(", victim: "reports/daily.py"},
	}
	var typing, working sync.WaitGroup
	worked := make(chan struct{})
	for i := range typists {
		e := &typists[i]
		var err error
		e.Client, err = client.Start(ctx, lintelIn(ctx, repo.Dir, "lsp"), client.Options{Dir: repo.Dir})
		require.NoError(t, err)
		require.NoError(t, e.Open(ctx, e.file))
		typing.Go(func() {
			for from, to := e.sound, e.broken; ; from, to = to, from {
				var status wire.Status
				if !assert.NoError(t, errors.Join(e.Replace(ctx, e.file, from, to), e.Settle(ctx), e.Call(ctx, wire.MethodStatus, nil, &status))) {
					return
				}
				assert.Equal(t, to == e.broken, status.Projects[0].Broken > 0)
				select {
				case <-worked:
					if to == e.broken {
						return
					}
				case <-time.After(50 * time.Millisecond): // as fast as people type
				}
			}
		})
	}
	working.Go(func() { assert.Contains(t, lintel("autopilot", "start", "--format", "json"), `"reason": "completed"`) })
	working.Go(func() { lintel("sync") })
	for _, module := range modules {
		working.Go(func() { lintel("design", "approve", module, "--yes") })
		working.Go(func() { lintel("decision", "add", "Keep "+module+" small", "--why", "It is read often") })
	}
	working.Wait()
	repo.Commit()
	lintel("autopilot", "start") // which takes that commit in, whenever it last copied the project graph
	repo.Git("merge", "--quiet", "--no-edit", "lintel/autopilot")
	close(worked)
	typing.Wait()

	graph := read("docs/project-graph.yaml")
	for _, module := range modules {
		assert.Equal(t, 1, strings.Count(graph, "Design of "+module), graph)
		assert.Equal(t, 1, strings.Count(graph, "Keep "+module+" small"), graph)
	}
	for _, note := range notes {
		assert.Equal(t, "x = 1\n", read(note))
	}
	assert.Empty(t, repo.Git("status", "--porcelain"))
	repo.Git("fsck", "--strict")
	lintel("check")
	for _, e := range typists {
		saved := read(e.file)
		repo.Write(map[string][]byte{e.file: []byte(e.Text(e.file))})
		report, _ := lintelIn(ctx, repo.Dir, "check", "--format", "json").Output() // it has findings
		repo.Write(map[string][]byte{e.file: []byte(saved)})
		want := verdictOf(t, report).findings
		assert.Contains(t, strings.Join(want, " "), e.victim)
		assert.NoError(t, e.Await(ctx, func(h client.Heard) bool { return slices.Equal(shownIn(h), want) }), "want %q", want)
		assert.NotRegexp(t, "cannot|failed|out of date", e.Heard().Messages)
		assert.NoError(t, e.Shutdown(ctx))
	}
}
