package agents

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"lintel/agents/answers"
	"lintel/agents/gateway"
	"lintel/agents/runs"
	"lintel/internal/git"
	"lintel/internal/proc"
	"lintel/internal/project"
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
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := serve(ctx)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "lintel:", err)
		os.Exit(2)
	}
	os.Exit(0)
}

// detach returns once another process has the run.
func detach(ctx context.Context, root string, workspace *runs.Workspace) error {
	return workspace.HandOff(ctx, func() error {
		if err := Spawn(root, filepath.Join(workspace.Dir, "errors.txt"), workArgument, root, workspace.ID); err != nil {
			return fmt.Errorf("run %s could not be detached: %w", workspace.ID, err)
		}
		return nil
	})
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

func work(ctx context.Context, root, id string) error {
	repo, err := git.Open(ctx, root)
	if err != nil {
		return err
	}
	store, err := runs.Open(ctx, repo)
	if err != nil {
		return err
	}
	workspace, err := store.Reopen(id)
	if err != nil {
		return err
	}
	ready()
	_, err = finish(ctx, root, store, workspace, takeOver(ctx, root, store, workspace))
	return err
}

func takeOver(ctx context.Context, root string, store *runs.Store, workspace *runs.Workspace) error {
	p, err := project.Open(ctx, root, project.Options{})
	if err != nil {
		return err
	}
	p.Close() // its views stay usable
	views := newViews(p.View(), store, workspace.Objects, "")
	if err := readmit(ctx, views, workspace.Record()); err != nil { // the settings were read anew
		return err
	}
	return execute(ctx, views, workspace, Options{Detach: true})
}

// Follow gives a run's progress, from its start, to opts.Progress and its questions to opts.Ask, and
// returns the run once it has ended. Ending ctx leaves the run going; [runs.Store.Cancel] stops it.
func Follow(ctx context.Context, store *runs.Store, id string, opts Options) (run *runs.Run, err error) {
	if run, err = store.Find(ctx, id); err != nil {
		return nil, err
	}
	f := &follower{store: store, opts: opts, offered: map[string]bool{}}
	defer f.withdraw()
	err = runs.Poll(ctx, func() (bool, error) {
		latest, err := store.Get(ctx, run.ID)
		if err != nil {
			return false, err
		}
		run = latest
		f.relayProgress(run.Log)
		f.offerQuestion(ctx, run)
		return run.Status != runs.Running, nil
	})
	return run, err
}

// waitingForCommand starts the line of progress that says how to answer a run that nobody follows.
const waitingForCommand = "Waiting for `lintel runs answer"

type follower struct {
	store   *runs.Store
	opts    Options
	read    int64 // how much of the progress has been relayed
	offered map[string]bool

	open   string // the question that the user is looking at
	cancel context.CancelFunc
	done   chan struct{}
}

func (f *follower) relayProgress(log string) {
	file, err := os.Open(log)
	if err != nil {
		return // nothing has happened yet
	}
	defer func() { _ = file.Close() }()
	for lines := bufio.NewReader(io.NewSectionReader(file, f.read, 1<<40)); f.opts.Progress != nil; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		f.read += int64(len(line))
		_, message, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ") // past the time
		if f.opts.Ask != nil && strings.HasPrefix(message, waitingForCommand) { // the user is asked here, and needs no command
			message = "Waiting for your answer"
		}
		f.opts.Progress(message)
	}
}

func (f *follower) offerQuestion(ctx context.Context, run *runs.Run) {
	waiting := f.store.Questions(run)
	for _, q := range waiting {
		if q.ID == f.open {
			return
		}
	}
	f.withdraw()
	for _, q := range waiting {
		if f.opts.Ask != nil && !f.offered[q.ID] {
			ctx, cancel := context.WithCancel(ctx)
			done := make(chan struct{})
			f.open, f.cancel, f.done, f.offered[q.ID] = q.ID, cancel, done, true
			go func() { defer close(done); _ = relay(ctx, f.store, q, f.opts) }() // unanswered, it waits for someone else
			return
		}
	}
}

func (f *follower) withdraw() {
	if f.open != "" {
		f.cancel()
		<-f.done
		f.open = ""
	}
}

// relay asks the user, and leaves the answer for the run.
func relay(ctx context.Context, store *runs.Store, q runs.Question, opts Options) error {
	answer, err := opts.Ask(ctx, q)
	if err == nil {
		err = store.Answer(q, answer)
	}
	if errors.Is(err, runs.ErrSettled) {
		return nil
	}
	return err
}
