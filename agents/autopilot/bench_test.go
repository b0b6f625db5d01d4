//go:build unix

package autopilot

import (
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"lintel/designdocs/plan"
)

// BenchmarkCycle works a plan of 1,000 tasks, half of them completed, with the scripted agent. It times all of
// each cycle but the waiting for runs. An operation is one task, which takes four cycles.
func BenchmarkCycle(b *testing.B) {
	project, script := files{"go.mod": "module shop\n"}, ""
	var tasks []plan.Task
	for i := range 1000 {
		name := fmt.Sprint("p", i)
		task := plan.Task{
			ID: fmt.Sprint("F", i+1000), Title: "Write " + name, Description: "It gives the number of its package.", Status: plan.Completed,
			Files: []string{name + "/p.go", name + "/p_test.go"}, Criteria: []string{"It gives a number.", "It never fails."}, Verify: "test -f " + name + "/p.go",
		}
		if i > 0 {
			task.DependsOn = []string{tasks[i/2].ID}
		}
		if project[name+"/p.go"] = "package p\n\nfunc N() int { return 0 }\n"; i >= 500 {
			task.Status = plan.Pending
			script += fmt.Sprintf("@ doing task %s\nwrite %s/p.go package p\\n\\nfunc N() int { return 1 }\n", task.ID, name)
		}
		tasks = append(tasks, task)
	}
	project[plan.File] = planOf(tasks...)
	f := newFixture(b, project)
	f.useAgent(script, "  parallel: 1\n")
	f.trust()
	l, err := openLoop(b.Context(), order{Root: f.dir}, f.options().Options)
	require.NoError(b, err)
	defer l.close()
	require.NoError(b, l.begin(b.Context()))
	took := map[string][]time.Duration{}
	for b.Loop() {
		for _, name := range []string{"develop", "settle", "test", "merge"} {
			began, used := time.Now(), cpuTime()
			p, step, err := l.decide(b.Context())
			require.NoError(b, err)
			job, err := l.take(b.Context(), p, step)
			require.NoError(b, err)
			took["ms/"+name] = append(took["ms/"+name], time.Since(began))
			took["cpu-ms/"+name] = append(took["cpu-ms/"+name], cpuTime()-used)
			if job != nil {
				b.StopTimer()
				l.launch(b.Context(), p, job)
				l.reap(<-l.ended)
				b.StartTimer()
			}
		}
	}
	require.Equal(b, 500+b.N, f.board().Done(), f.said.String())
	for unit, each := range took {
		slices.Sort(each)
		b.ReportMetric(float64(each[len(each)/2].Microseconds())/1000, unit)
	}
}

// cpuTime counts git's too.
func cpuTime() (used time.Duration) {
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		_ = syscall.Getrusage(who, &usage)
		used += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return used
}
