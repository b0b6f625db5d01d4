package agents

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"lintel/agents/answers"
	"lintel/agents/gateway"
	"lintel/internal/proc"
)

// The first arguments with which a run starts this program again.
const (
	workArgument  = "internal-work"   // ROOT RUN
	toolsArgument = "internal-answer" // FOLDER
)

const tookOver = "running"

var daemons = map[string]func(context.Context, []string, func()) error{}

// Daemon names a part that [Spawn] can have this program play. Call it from init. Once serve has
// called ready, its starter goes on; an error before that is the starter's.
func Daemon(name string, serve func(ctx context.Context, args []string, ready func()) error) {
	daemons[name] = serve
}

func ready() {
	signal.Ignore(syscall.SIGPIPE) // the starter may be gone already
	fmt.Println(tookOver)
}

// ServeIfAsked does this process's part and exits, if a run started it: as the owner of
// a detached run, or as the server of an agent's tools. Otherwise it returns at once.
func ServeIfAsked() {
	var serve func(context.Context) error
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == workArgument:
		serve = func(ctx context.Context) error { return work(ctx, args[1], args[2]) }
	case len(args) == 2 && args[0] == toolsArgument:
		serve = func(ctx context.Context) error { return answers.Serve(ctx, args[1]) }
	case len(args) == 2 && args[0] == gateway.CourierArgument:
		serve = func(ctx context.Context) error { return gateway.Courier(ctx, args[1]) }
	case len(args) > 0 && daemons[args[0]] != nil:
		serve = func(ctx context.Context) error { return daemons[args[0]](ctx, args[1:], ready) }
	default:
		return
	}
	proc.GiveWay()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := serve(ctx)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "lintel:", err)
		os.Exit(2)
	}
	os.Exit(0)
}

// Spawn starts this program in dir as the [Daemon] that args name first, so that it outlives
// this process, and returns once it is ready. Its error output replaces errorFile.
func Spawn(dir, errorFile string, args ...string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	stderr, err := os.Create(errorFile)
	if err != nil {
		return err
	}
	defer func() { _ = stderr.Close() }()
	reply, stdout, err := os.Pipe()
	if err != nil {
		return err
	}
	defer func() { _ = reply.Close() }()
	if err := errors.Join(proc.Detach(append([]string{self}, args...), dir, stdout, stderr), stdout.Close()); err != nil {
		return err
	}
	if line, _ := bufio.NewReader(reply).ReadString('\n'); strings.TrimSpace(line) != tookOver {
		said, _ := os.ReadFile(errorFile)
		return errors.New(strings.TrimPrefix(strings.TrimSpace(string(said)), "lintel: "))
	}
	return nil
}
