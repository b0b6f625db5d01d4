package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"lintel/agents"
)

func agentFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("agent", "", "use the profile or installed agent `NAME`")
}

// agentOptions shows a job's progress on standard error, and puts its questions to the terminal if there is one.
func agentOptions(cmd *cobra.Command, agent string) agents.Options {
	opts := agents.Options{Agent: agent, Progress: func(message string) { cmd.PrintErrln(message) }}
	input, isFile := cmd.InOrStdin().(*os.File)
	if !isFile || !term.IsTerminal(int(input.Fd())) {
		return opts
	}
	t := &terminal{cmd: cmd, input: bufio.NewReader(input)}
	opts.Progress = t.progress
	opts.Choose = func(ctx context.Context, names []string) (string, error) {
		return t.ask(ctx, "Which agent? ("+strings.Join(names, ", ")+") ")
	}
	opts.Ask = func(ctx context.Context, question string) (agents.Answer, error) {
		line, err := t.ask(ctx, question+"\nAllow? [y] once, [a] always in this run, [N] no: ")
		switch strings.ToLower(line) {
		case "y", "yes":
			return agents.AllowOnce, err
		case "a", "always":
			return agents.AllowAlways, err
		}
		return agents.Deny, err
	}
	return opts
}

// terminal asks one question at a time, and holds progress back until it is answered.
type terminal struct {
	cmd     *cobra.Command
	input   *bufio.Reader
	pending chan string // the line being read, which outlasts a question that was withdrawn

	mu     sync.Mutex
	asking bool     // guarded by mu
	held   []string // guarded by mu
}

func (t *terminal) progress(message string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.asking {
		t.held = append(t.held, message)
	} else {
		t.cmd.PrintErrln(message)
	}
}

func (t *terminal) setAsking(asking bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, message := range t.held {
		t.cmd.PrintErrln(message)
	}
	t.asking, t.held = asking, nil
}

func (t *terminal) ask(ctx context.Context, question string) (string, error) {
	t.setAsking(true)
	defer t.setAsking(false)
	t.cmd.PrintErr(question)
	if t.pending == nil || len(t.pending) > 0 { // a late answer is not for this question
		t.pending = make(chan string, 1)
		go func(answer chan<- string) {
			line, _ := t.input.ReadString('\n')
			answer <- line
		}(t.pending)
	}
	select {
	case line := <-t.pending:
		if t.pending = nil; line == "" {
			return "", io.ErrUnexpectedEOF
		}
		return strings.TrimSpace(line), nil
	case <-ctx.Done():
		t.cmd.PrintErrln()
		return "", errors.New("cancelled")
	}
}
