package lsp

import (
	"context"
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"lintel/internal/userdirs"
	"lintel/lsp/client"
)

var (
	soakSteps = flag.Int("soak.steps", 300, "how many random steps the soak takes")
	soakSeed  = flag.Uint64("soak.seed", 1, "the seed of those steps")
)

func TestRandomWorkEndsWhereAFreshServerBegins(t *testing.T) {
	f := newFixture(t)
	f.ctx = t.Context() // a long soak is bound by go test's -timeout
	person := newPerson(f, rand.New(rand.NewPCG(*soakSeed, 0)))
	live := f.connect()
	defer live.end()
	f.Client = live.Client

	stretch := min(*soakSteps/3, 100)
	var footprints []footprint
	for done := stretch; done <= *soakSteps; done += stretch {
		for range stretch {
			person.step()
		}
		person.saveAll()
		f.requireFresh(live, slices.Sorted(maps.Keys(person.open)))
		live.Forget()
		footprints = append(footprints, measureFootprint())
		t.Logf("%d steps: %+v", done, footprints[len(footprints)-1])
	}
	t.Log(person.taken)

	third := len(footprints) / 3
	early, late := leastOf(footprints[third:2*third]), leastOf(footprints[2*third:])
	assert.LessOrEqual(t, late.heap, early.heap*5/4+1<<20, "the heap grows")
	assert.LessOrEqual(t, late.goroutines, early.goroutines+20, "goroutines pile up")
	assert.LessOrEqual(t, late.files, early.files+20, "files stay open")
}

// session is a server with its client, where a test needs several.
type session struct {
	*client.Client
	server *server
	end    func()
}

// connect keeps nothing alive once the session has ended.
func (f *fixture) connect() session {
	serverIn, toServer := io.Pipe()
	fromServer, serverOut := io.Pipe()
	s, ended := newServer(serverIn, serverOut, "test"), make(chan struct{})
	go func() { _ = s.serve(f.ctx); close(ended) }()
	c, err := client.Connect(f.ctx, fromServer, toServer, client.Options{Dir: f.dir})
	f.must(err)
	f.must(c.Settle(f.ctx))
	return session{c, s, func() {
		_, _ = toServer.Close(), serverOut.Close()
		<-ended
	}}
}

// knowledge returns every file and edge of the server's graph, and the diagnostics that its client shows.
func (s session) knowledge(ctx context.Context, root string) (lines []string, err error) {
	if err := s.Settle(ctx); err != nil {
		return nil, err
	}
	s.server.mu.Lock()
	w := s.server.workspaces[root]
	s.server.mu.Unlock()
	now, err := w.current(ctx)
	if err != nil {
		return nil, err
	}
	edges, err := now.Graph.Edges(ctx)
	if err != nil {
		return nil, err
	}
	lines = append(now.Graph.Sources(), fmt.Sprint(now.Graph.Skipped()))
	for edge := range edges {
		lines = append(lines, fmt.Sprint(edge))
	}
	shown := s.Heard().Diagnostics
	for _, file := range slices.Sorted(maps.Keys(shown)) {
		for _, d := range shown[file] {
			text, err := protocol.Marshal(d)
			if err != nil {
				return nil, err
			}
			lines = append(lines, file+" "+string(text))
		}
	}
	return lines, nil
}

// requireFresh waits until a server knows what a new one does, which has no cache and opens the same files.
func (f *fixture) requireFresh(live session, open []string) {
	f.t.Helper()
	cache, err := userdirs.Cache()
	f.must(err)
	f.must(os.RemoveAll(cache))
	fresh := f.connect()
	defer fresh.end()
	for _, file := range open {
		f.must(fresh.Open(f.ctx, file))
	}
	want, err := fresh.knowledge(f.ctx, f.dir)
	f.must(err)
	require.EventuallyWithT(f.t, func(t *assert.CollectT) {
		got, err := live.knowledge(f.ctx, f.dir)
		require.NoError(t, err)
		assert.Empty(t, without(got, want), "only the live server has these")
		assert.Empty(t, without(want, got), "only the fresh server has these")
		assert.Equal(t, len(want), len(got))
	}, time.Minute, 20*time.Millisecond, "with %q open, after these changes:\n%s", open, f.git("diff", "HEAD"))
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

type footprint struct{ heap, goroutines, files int }

func measureFootprint() footprint {
	runtime.GC()
	runtime.GC() // pools let go in two rounds
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	files, _ := os.ReadDir("/dev/fd")
	return footprint{int(memory.HeapAlloc), runtime.NumGoroutine(), len(files)}
}

// leastOf gives the floor, which a leak raises and a busy moment does not.
func leastOf(footprints []footprint) footprint {
	least := footprints[0]
	for _, f := range footprints {
		least = footprint{min(least.heap, f.heap), min(least.goroutines, f.goroutines), min(least.files, f.files)}
	}
	return least
}
