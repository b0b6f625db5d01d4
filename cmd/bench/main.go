// Command bench measures a lintel binary on a repository: its speed, and its
// ripple against type checkers and against history. It works on copies, and
// never changes the repository. docs/benchmarks.md describes the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"lintel/agents"
	"lintel/agents/agenttest"
)

const usage = "usage: bench all|speed|latency|mutate|replay [FLAGS] DIR"

// errMissed ends the program with exit code 1, after the report.
var errMissed = errors.New("a target was missed")

func main() {
	agents.ServeIfAsked()
	agenttest.ServeIfAsked()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "bench:", err)
	if errors.Is(err, errMissed) {
		os.Exit(1)
	}
	os.Exit(2)
}

// bench holds the flags.
type bench struct {
	dir, lintel, peer, tsconfig, build, format string
	count, runs, edits, rounds                 int
	each                                       time.Duration

	seed     uint64
	progress io.Writer
}

type benchmark func(*bench, context.Context) ([]section, error)

// Speed goes first: on Linux a child's peak memory starts out as its parent's.
var commands = map[string][]benchmark{
	"all":     {(*bench).speed, (*bench).latency, (*bench).mutate, (*bench).replay},
	"speed":   {(*bench).speed},
	"latency": {(*bench).latency},
	"mutate":  {(*bench).mutate},
	"replay":  {(*bench).replay},
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	if len(args) == 0 || commands[args[0]] == nil {
		return errors.New(usage)
	}
	b := &bench{progress: stderr}
	if err := b.parse(args[1:]); err != nil {
		return err
	}
	var all report
	var failure error
	for _, measure := range commands[args[0]] {
		sections, err := measure(b, ctx)
		all, failure = append(all, sections...), errors.Join(failure, err)
	}
	if err := errors.Join(failure, all.print(stdout, b.format)); err != nil || !all.missed() {
		return err
	}
	return errMissed
}

func (b *bench) parse(args []string) (err error) {
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.SetOutput(b.progress)
	flags.StringVar(&b.lintel, "lintel", "lintel", "the `binary` to measure")
	flags.StringVar(&b.peer, "peer", "", "speed: a shell `command` that indexes its working folder from nothing")
	flags.IntVar(&b.runs, "runs", 3, "speed: how many cold runs to take the median of; latency: how many agent runs, and switches each way")
	flags.IntVar(&b.rounds, "rounds", 40, "latency: how many edits to time each request after")
	flags.DurationVar(&b.each, "each", time.Second, "latency: how long to go on repeating each command")
	flags.IntVar(&b.edits, "edits", 10_000, "speed: how many edits to watch memory over")
	flags.StringVar(&b.tsconfig, "tsconfig", "tsconfig.json", "mutate: the TypeScript project's `file`, from DIR")
	flags.StringVar(&b.build, "build", "", "replay: a shell `command` that fails where a commit did not build")
	flags.IntVar(&b.count, "n", 200, "how many mutations, commits or timed edits")
	flags.Uint64Var(&b.seed, "seed", 1, "chooses the mutations and edits")
	flags.StringVar(&b.format, "format", "text", "text or json")
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() != 1:
		return errors.New(usage)
	case b.format != "text" && b.format != "json":
		return errors.New("-format must be text or json")
	case b.count < 1 || b.runs < 1 || b.edits < 1 || b.rounds < 1:
		return errors.New("-n, -runs, -rounds and -edits must be at least 1")
	}
	if b.lintel, err = exec.LookPath(b.lintel); err != nil {
		return err
	}
	if b.lintel, err = filepath.Abs(b.lintel); err != nil {
		return err
	}
	if b.dir, err = filepath.Abs(flags.Arg(0)); err != nil {
		return err
	}
	b.dir, err = filepath.EvalSymlinks(b.dir)
	return err
}

func (b *bench) say(format string, args ...any) { _, _ = fmt.Fprintf(b.progress, format+"\n", args...) }

// tick says how far a long loop has come, ten times in all.
func (b *bench) tick(what string, done, total int) {
	if done%max(total/10, 1) == 0 {
		b.say("%s: %d of %d", what, done, total)
	}
}
