package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"lintel/lsp/client"
)

const (
	branchFiles = 500
	patience    = time.Minute // for diagnostics that should follow a change on disk
	idleTime    = 2 * time.Second

	// The probe is a use that the other branch breaks. Git writes it last.
	probeCallee = "zzzz_bench/callee.py"
	probeCaller = "zzzz_bench/caller.py"
)

// session drives `lintel lsp`.
type session struct {
	*bench
	*client.Client
	repo   *scratch
	plan   *editPlan
	pid    int
	result *section
}

func (b *bench) serve(ctx context.Context, s *scratch, plan *editPlan, result *section) error {
	if err := makeBranch(ctx, s, plan); err != nil {
		return err
	}
	server := s.command(ctx, s.lintel, "lsp")
	server.Stderr = b.progress
	editor, err := client.Start(ctx, server, client.Options{Dir: s.Root})
	if err != nil {
		return err
	}
	e := &session{b, editor, s, plan, server.Process.Pid, result}
	for _, step := range []func(context.Context) error{e.Settle, e.keystrokes, e.saves, e.switches, e.endurance, e.idle} {
		if err == nil {
			err = step(ctx)
		}
	}
	return errors.Join(err, editor.Shutdown(ctx))
}

func makeBranch(ctx context.Context, s *scratch, plan *editPlan) error {
	err := errors.Join(s.write(probeCallee, []byte("def probe(): pass\n")), s.write(probeCaller, []byte("from .callee import probe\nprobe()\n")),
		s.commit(ctx), s.git(ctx, "switch", "--create", "other"), s.write(probeCallee, []byte("def probe(added): pass\n")))
	for _, site := range plan.sites[:min(len(plan.sites), branchFiles)] {
		err = errors.Join(err, s.write(site.file, site.edited(1, "branch")))
	}
	return errors.Join(err, s.commit(ctx), s.git(ctx, "switch", "main"))
}

func milliseconds(since time.Time) float64 { return time.Since(since).Seconds() * 1000 }

// typeIn opens a site, makes the numbered edits, and returns how long each took to be diagnosed.
func (e *session) typeIn(ctx context.Context, s site, edits ...int) (times []float64, err error) {
	if err := errors.Join(e.Open(ctx, s.file), e.SettleTyping(ctx)); err != nil {
		return nil, err
	}
	for _, i := range edits {
		text, start := string(s.edited(i, "typed")), time.Now()
		if err := errors.Join(e.SetText(ctx, s.file, text), e.SettleTyping(ctx)); err != nil {
			return nil, err
		}
		times = append(times, milliseconds(start))
		if i%2 == 0 && s.uses > 0 && e.Heard().Diagnostics[s.file] == nil {
			e.result.detail("No diagnostic followed a change of signature in %s.", s.file)
		}
	}
	return times, errors.Join(e.Close(ctx, s.file), e.SettleTyping(ctx))
}

func (e *session) keystrokes(ctx context.Context) error {
	e.say("Keystrokes")
	var all []float64
	for i, s := range e.plan.sample {
		times, err := e.typeIn(ctx, s, i)
		if err != nil {
			return err
		}
		all = append(all, times...)
	}
	limit, mostUsed := e.plan.limit(20, 50), e.plan.sample[0]
	e.result.add(row{Name: "keystroke, median", Value: median(all), Unit: "ms"},
		row{Name: "keystroke, p95", Value: quantile(all, 0.95), Unit: "ms"}.atMost(limit),
		row{Name: "keystroke, slowest", Value: quantile(all, 1), Unit: "ms"})
	signature, errSignature := e.typeIn(ctx, mostUsed, 2, 4, 6, 8, 10)
	body, errBody := e.typeIn(ctx, e.plan.sample[1], 3, 5, 7, 9, 11)
	if err := errors.Join(errSignature, errBody); err != nil {
		return err
	}
	e.result.add(row{Name: fmt.Sprintf("keystroke in a signature with %d uses, median", mostUsed.uses), Value: median(signature), Unit: "ms"},
		row{Name: "keystroke in the largest file, median", Value: median(body), Unit: "ms"})
	return nil
}

// timeUntil makes a change on disk, and returns how long the diagnostics took to meet a condition.
func timeUntil(ctx context.Context, e *client.Client, what string, change func() error, condition func(client.Heard) bool) (float64, error) {
	if err := e.Settle(ctx); err != nil {
		return 0, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errors.New("the diagnostics did not follow"))
	defer cancel()
	start := time.Now()
	if err := change(); err != nil {
		return 0, err
	}
	if err := errors.Join(e.Await(ctx, condition), context.Cause(ctx)); err != nil {
		return 0, fmt.Errorf("%s: %w", what, err)
	}
	return milliseconds(start), nil
}

func (e *session) saves(ctx context.Context) error {
	e.say("Saves")
	var times []float64
	for _, s := range e.plan.sample {
		if s.uses == 0 || len(times) == 20 {
			continue
		}
		took, err := timeUntil(ctx, e.Client, "saving "+s.file, func() error { return e.repo.write(s.file, s.edited(0, "saved")) },
			func(h client.Heard) bool { return h.Diagnostics[s.file] != nil })
		if err != nil {
			return err
		}
		times = append(times, took)
		_, err = timeUntil(ctx, e.Client, "restoring "+s.file, func() error { return e.repo.write(s.file, s.text) },
			func(h client.Heard) bool { return h.Diagnostics[s.file] == nil })
		if err != nil {
			return err
		}
	}
	e.result.add(row{Name: "save by another program, median", Value: median(times), Unit: "ms"}.atMost(100),
		row{Name: "save by another program, slowest", Value: quantile(times, 1), Unit: "ms"})
	return nil
}

// isOn tells from the probe's diagnostics that the server has followed a switch. While HEAD is behind the files, the callee has ripple-impact.
func isOn(branch string) func(client.Heard) bool {
	return func(h client.Heard) bool {
		return h.Diagnostics[probeCallee] == nil && (h.Diagnostics[probeCaller] != nil) == (branch == "other")
	}
}

func (e *session) switches(ctx context.Context) error {
	e.say("Branch switch")
	var took []float64
	for _, branch := range []string{"other", "main"} {
		ms, err := timeUntil(ctx, e.Client, "switching to "+branch, func() error { return e.repo.git(ctx, "switch", branch) }, isOn(branch))
		if err != nil {
			return err
		}
		took = append(took, ms/1000)
	}
	name := fmt.Sprintf("switch to a branch that differs in %d files", min(len(e.plan.sites), branchFiles)+1)
	e.result.add(row{Name: name, Value: took[0], Unit: "s"}.atMost(1))
	return nil
}

// endurance compares memory in the second tenth and the last tenth of a long run
// of edits, by medians, since the collector makes single readings swing.
func (e *session) endurance(ctx context.Context) error {
	const perFile = 10
	var resident []float64
	for i := 0; i < e.edits; i += perFile {
		e.tick("Edits", i, e.edits)
		edits := make([]int, perFile)
		for at := range edits {
			edits[at] = 2*(i+at) + 1
		}
		edits[0]--
		if _, err := e.typeIn(ctx, e.plan.sites[i/perFile%len(e.plan.sites)], edits...); err != nil {
			return err
		}
		now, err := usageOf(e.pid)
		if err != nil {
			e.result.detail("Memory over edits was not measured: %v", err)
			return nil
		}
		resident = append(resident, now.megabytes)
	}
	tenth := max(len(resident)/10, 1)
	early, late := median(resident[min(tenth, len(resident)-tenth):][:tenth]), median(resident[len(resident)-tenth:])
	e.result.add(row{Name: "server's memory, early", Value: early, Unit: "MB"},
		row{Name: fmt.Sprintf("server's memory after %d edits", e.edits), Value: late, Unit: "MB"},
		row{Name: "late / early", Value: late / early}.atMost(1.2))
	return nil
}

func (e *session) idle(ctx context.Context) error {
	e.say("Idle")
	if err := e.Settle(ctx); err != nil {
		return err
	}
	time.Sleep(idleTime / 2) // the collector may still be at work
	before, errBefore := usageOf(e.pid)
	time.Sleep(idleTime)
	after, errAfter := usageOf(e.pid)
	if err := errors.Join(errBefore, errAfter); err != nil {
		e.result.detail("Idle CPU was not measured: %v", err)
		return nil
	}
	e.result.add(row{Name: "idle CPU", Value: 100 * (after.cpu - before.cpu) / idleTime.Seconds(), Unit: "%"}.atMost(1))
	return nil
}
