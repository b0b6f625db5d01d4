package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"time"

	"lintel/analysis"
	"lintel/analysis/syntax"
)

// ratioLines is the size below which starting a process outweighs the work, so that ratios are not judged.
const ratioLines = 50_000

func (b *bench) speed(ctx context.Context) ([]section, error) {
	result := section{Title: "Speed"}
	err := b.onCopy(ctx, func(s *scratch) error {
		own, peer, err := b.coldRuns(ctx, s)
		if err != nil {
			return err
		}
		plan, err := planEdits(ctx, s, b.count, b.seed)
		if err != nil {
			return err
		}
		paired, err := b.besideTheFloor(ctx, s, plan.files)
		if err != nil {
			return err
		}
		result.add(count("cores", runtime.NumCPU()), count("files", len(plan.files)), count("lines", plan.lines))
		result.add(coldRows(own, peer, paired, plan.lines)...)
		if err := b.warmRuns(ctx, s, plan, &result); err != nil {
			return err
		}
		return b.serve(ctx, s, plan, &result)
	})
	return []section{result}, err
}

// costs are those of several runs of a process.
type costs struct{ seconds, cpu, megabytes []float64 }

func (c *costs) measure(cmd *exec.Cmd, worst int) error {
	start := time.Now()
	if _, err := output(cmd, worst); err != nil {
		return err
	}
	c.seconds = append(c.seconds, time.Since(start).Seconds())
	c.cpu = append(c.cpu, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds())
	c.megabytes = append(c.megabytes, peakMegabytes(cmd.ProcessState))
	return nil
}

func median(samples []float64) float64 { return quantile(samples, 0.5) }

// coldRuns takes Lintel and the peer in turn, so that both meet the same load.
func (b *bench) coldRuns(ctx context.Context, s *scratch) (own, peer costs, err error) {
	for run := range b.runs {
		b.say("Cold index: %d of %d", run+1, b.runs)
		if b.peer != "" {
			err = errors.Join(os.RemoveAll(s.cache()), peer.measure(s.command(ctx, "sh", "-c", b.peer), 0),
				s.git(ctx, "reset", "--hard"), s.git(ctx, "clean", "-dffx"))
		}
		if err = errors.Join(err, s.indexCold(ctx, &own)); err != nil {
			break
		}
	}
	return own, peer, err
}

// pairs are cold indexes, each with the seconds of the bare parse that followed it.
type pairs struct {
	index         costs
	floor, ratios []float64
}

// besideTheFloor takes the two in turn, since a machine's speed drifts. It cannot give peak
// memory, because finding the files has by now raised this process's own.
func (b *bench) besideTheFloor(ctx context.Context, s *scratch, files []string) (paired pairs, err error) {
	for run := range b.runs {
		b.say("Parse floor: %d of %d", run+1, b.runs)
		if err := s.indexCold(ctx, &paired.index); err != nil {
			return paired, err
		}
		floor, err := parseFloor(s, files)
		if err != nil {
			return paired, err
		}
		paired.floor, paired.ratios = append(paired.floor, floor), append(paired.ratios, paired.index.seconds[run]/floor)
	}
	return paired, nil
}

func (s *scratch) indexCold(ctx context.Context, into *costs) error {
	return errors.Join(os.RemoveAll(s.cache()), into.measure(s.command(ctx, s.lintel, "graph", "--stats"), 0))
}

// parseFloor returns the seconds that one core takes to parse the files and do nothing else, divided among the cores.
func parseFloor(s *scratch, files []string) (seconds float64, err error) {
	parser := syntax.NewParser()
	defer parser.Close()
	for _, file := range files {
		text, err := s.read(file)
		if err != nil {
			return 0, err
		}
		_, dialect := analysis.DialectOf(file)
		start := time.Now()
		parser.Discard(dialect.Grammar, text)
		seconds += time.Since(start).Seconds()
	}
	return seconds / float64(runtime.NumCPU()), nil
}

func coldRows(own, peer costs, paired pairs, lines int) []row {
	seconds, megabytes := median(paired.index.seconds), median(own.megabytes)
	rows := []row{
		{Name: "parse floor", Value: median(paired.floor), Unit: "s"},
		{Name: "cold index", Value: seconds, Unit: "s"},
		{Name: "cold index, CPU", Value: median(paired.index.cpu), Unit: "s"},
		{Name: "cold index, peak memory", Value: megabytes, Unit: "MB"},
		{Name: "cold index per 100,000 lines", Value: seconds * 1e5 / float64(lines), Unit: "s"},
		{Name: "peak memory per 100,000 lines", Value: megabytes * 1e5 / float64(lines), Unit: "MB"},
	}
	ratios := []row{row{Name: "cold index / parse floor", Value: median(paired.ratios)}.atMost(2)}
	if peer.seconds != nil {
		rows = append(rows, row{Name: "peer's cold index", Value: median(peer.seconds), Unit: "s"},
			row{Name: "peer's peak memory", Value: median(peer.megabytes), Unit: "MB"})
		ratios = append(ratios, row{Name: "peer's time / Lintel's", Value: median(peer.seconds) / median(own.seconds)}.atLeast(5))
		if megabytes > 0 {
			ratios = append(ratios, row{Name: "peer's memory / Lintel's", Value: median(peer.megabytes) / megabytes}.atLeast(3))
		}
	}
	for _, ratio := range ratios {
		if lines < ratioLines {
			ratio.Target, ratio.Missed = "", false
		}
		rows = append(rows, ratio)
	}
	return rows
}

// warmRuns times whole processes, each the first to see one changed file.
func (b *bench) warmRuns(ctx context.Context, s *scratch, plan *editPlan, result *section) error {
	for _, command := range []string{"ripple", "check"} {
		b.say("Warm %s", command)
		var warm costs
		for i, site := range plan.sample[:min(len(plan.sample), 20)] {
			err := errors.Join(s.write(site.file, site.edited(i, command)), warm.measure(s.command(ctx, s.lintel, command), 1), s.write(site.file, site.text))
			if err != nil {
				return err
			}
		}
		result.add(row{Name: "warm " + command + ", median", Value: median(warm.seconds), Unit: "s"}.atMost(plan.limit(0.2, 1.5)),
			row{Name: "warm " + command + ", median CPU", Value: median(warm.cpu), Unit: "s"},
			row{Name: "warm " + command + ", slowest", Value: quantile(warm.seconds, 1), Unit: "s"})
	}
	return nil
}
