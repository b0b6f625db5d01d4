package schedule

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"lintel/agents/executor"
	"lintel/agents/gateway"
	"lintel/agents/secrets"
	"lintel/agents/trust"
	"lintel/internal/config"
	"lintel/internal/git"
	"lintel/internal/proc"
)

// Outcome is the status, with the reason for a failure.
func (a Attempt) Outcome() string { return strings.TrimSuffix(a.Status+": "+a.Error, ": ") }

func (a Attempt) summary(e *Entry) string {
	return strings.TrimSpace(e.What() + "\n" + a.Outcome() + "\n\n" + a.Output)
}

// perform runs the entry once, and completes the attempt.
func (e *Entry) perform(ctx context.Context, a *Attempt, output io.Writer) {
	limited := ctx
	if e.Timeout.Duration > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeoutCause(ctx, e.Timeout.Duration, fmt.Errorf("out of time after %s", e.Timeout))
		defer cancel()
	}
	var tail proc.Tail
	err := e.start(limited, io.MultiWriter(&tail, output))
	a.Ended, a.Output = time.Now(), tail.String()
	var exit interface{ ExitCode() int }
	switch {
	case err == nil:
		a.Status, a.ExitCode = Succeeded, 0
	case ctx.Err() != nil:
		a.Status = Interrupted
	case errors.As(err, &exit):
		a.ExitCode = exit.ExitCode()
		fallthrough
	default:
		a.Status, a.Error = Failed, err.Error()
	}
}

func (e *Entry) start(ctx context.Context, output io.Writer) error {
	if _, err := os.Stat(e.Project); err != nil {
		return fmt.Errorf("the project is gone: %w", err)
	}
	user, err := config.LoadUser()
	if err != nil {
		return err
	}
	keys := secrets.Of(user)
	masked := keys.Writer(output)
	defer func() { _ = masked.Close() }() // losing the end of a log changes no result
	command := proc.Command{Args: []string{"sh", "-c", e.Command}, Dir: e.Project, Env: gateway.WithoutSecrets(os.Environ(), user.Gateway), Stdout: masked, Stderr: masked}
	switch {
	case len(e.Job) > 0: // which checks trust for itself
		self, err := os.Executable()
		if err != nil {
			return err
		}
		command.Args, command.Env = append([]string{self}, e.Job...), os.Environ()
	case e.isRemote():
		return keys.RedactError(e.send(ctx, keys, masked))
	}
	return proc.Run(ctx, command)
}

func (e *Entry) isRemote() bool { return e.Executor != "" && e.Executor != config.Local }

// send runs the command on a copy of the checkout's files.
func (e *Entry) send(ctx context.Context, keys *secrets.Set, output io.Writer) error {
	place, settings, err := e.place()
	if err != nil {
		return err
	}
	repo, err := git.Open(ctx, e.Project)
	if err != nil {
		return err
	}
	files, err := repo.Files(ctx)
	if err != nil {
		return err
	}
	return place.Run(ctx, executor.Work{
		Dir: e.Project, Files: files, Commands: executor.After(settings.Prepare, e.Command),
		Env: keys.Scrub(os.Environ(), settings.Sandbox.KeepEnv), Output: output,
	})
}

// place finds the entry's executor. What the repository says of it must be trusted as it reads now.
func (e *Entry) place() (place executor.Executor, settings config.Settings, err error) {
	both, err := config.LoadSound(e.Project)
	if err == nil {
		err = trust.Require(e.Project, append(trust.ForExecutor(both.Project, e.Executor), trust.ForPrepare(both.Project)...))
	}
	if err != nil {
		return place, settings, err
	}
	place, err = executor.Find(both.Merged(), e.Executor)
	return place, both.Merged(), err
}
