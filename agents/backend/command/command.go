// Package command drives any program that takes a prompt on standard input and
// prints its answer. Such a program cannot ask for permission, so it is never
// started without a sandbox or the user's consent.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"lintel/agents/backend"
	"lintel/internal/proc"
)

// Kind is this backend's name in a profile.
const Kind = "command"

// ModelVariable holds the profile's model.
const ModelVariable = "LINTEL_MODEL"

// longestAnswer bounds the closing message. The log takes all that the program prints.
const longestAnswer = 1 << 20

// ErrUnconfined says why a program was not started.
var ErrUnconfined = errors.New("an agent of kind command cannot ask before it acts, and there is no sandbox here; " +
	"install bubblewrap, or set `unconfined: true` in its profile to let it do whatever you can")

type session struct {
	opts    backend.Options
	earlier string // the conversation so far, since each turn is a new process
	open    context.Context
	close   context.CancelFunc
}

// Start checks that the program may run. Each prompt starts it afresh.
func Start(_ context.Context, opts backend.Options) (backend.Session, error) {
	if !opts.Sandboxed && !opts.Profile.Unconfined {
		return nil, ErrUnconfined
	}
	s := &session{opts: opts}
	s.open, s.close = context.WithCancel(context.Background())
	return s, nil
}

func (s *session) Prompt(ctx context.Context, text string) (string, error) {
	answer, complaints := proc.Tail{Size: longestAnswer}, proc.Tail{}
	process, err := s.opts.Start(backend.Launch{Command: proc.Command{
		Args: s.opts.Profile.Command, Dir: s.opts.Dir,
		Env: backend.WithVariables(s.opts.AgentEnv(), map[string]string{
			backend.ServersVariable: backend.ServersJSON(s.opts.Servers), ModelVariable: s.opts.Profile.Model,
		}),
		Stdin:  strings.NewReader(s.earlier + text),
		Stdout: io.MultiWriter(&answer, s.opts.Log), Stderr: io.MultiWriter(&complaints, s.opts.Log),
	}})
	if err != nil {
		return "", fmt.Errorf("cannot start %s: %w", s.opts.Profile.Command[0], err)
	}
	defer process.Stop()
	defer context.AfterFunc(s.open, process.Stop)()

	switch err := process.Wait(ctx); {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case s.open.Err() != nil:
		return "", errors.New("the session was closed")
	case err != nil:
		return "", backend.Failure(strings.TrimSpace(fmt.Sprintf("%v\n%s\n%s", err, lastLine(answer.String()), lastLine(complaints.String()))))
	}
	s.earlier += text + "\n\n# Your answer to that\n\n" + answer.String() + "\n\n# What comes next\n\nThe files are as you left them.\n\n"
	return answer.String(), nil
}

// lastLine is where a program says why it stopped. The lines above may be about anything, rate limits included.
func lastLine(text string) string { return text[strings.LastIndexByte(text, '\n')+1:] }

func (s *session) Close() { s.close() }
