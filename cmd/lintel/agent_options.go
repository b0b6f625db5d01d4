package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/proc"
	"lintel/internal/project"
)

func agentFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("agent", "", "use the profile or installed agent `NAME`")
}

func oneText(_ *cobra.Command, args []string) error {
	if len(args) != 1 {
		return errors.New("give the text as one argument, in quotes")
	}
	return nil
}

// asJob makes cmd start a run, and print how it went.
func (a *app) asJob(cmd *cobra.Command, yesMeans string, start func(*project.View, []string, agents.Options) (*runs.Run, error)) *cobra.Command {
	format, agent, detach := formatFlag(cmd, "text", "json"), agentFlag(cmd), detachFlag(cmd)
	yes := cmd.Flags().BoolP("yes", "y", false, yesMeans+"; tool calls are still asked")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		proc.GiveWay()
		return a.withView(cmd, project.Options{}, func(view *project.View) error {
			opts := agentOptions(cmd, *agent)
			opts.Yes, opts.Detach = *yes, *detach
			opts.Confirm = func(_ context.Context, question string) error {
				cmd.PrintErrln(question)
				return confirm(cmd, "Go ahead?", false)
			}
			switch run, err := start(view, args, opts); {
			case errors.Is(err, agents.ErrUpToDate), errors.Is(err, agents.ErrNothingToFix):
				if cmd.PrintErrf("Nothing to do: %v.\n", err); format.chosen == "json" {
					return printJSON(cmd, map[string]any{"status": "nothing to do"})
				}
				return nil
			case err != nil:
				return err
			default:
				return reportRun(cmd, format, run)
			}
		})
	}
	return cmd
}

func detachFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("detach", false, "return at once, and leave the run going")
}

// reportRun is printRun, with exit code 1 for a run that failed.
func reportRun(cmd *cobra.Command, format *format, run *runs.Run) error {
	if err := printRun(cmd, format, run); err != nil || run.Status != runs.Failed {
		return err
	}
	return errFindings
}

// agentOptions shows a job's progress on standard error, and puts its questions to the terminal if there is one.
func agentOptions(cmd *cobra.Command, agent string) agents.Options {
	opts := agents.Options{Agent: agent, Progress: func(message string) { cmd.PrintErrln(message) }}
	if !isTerminal(cmd.InOrStdin()) {
		return opts
	}
	t := &terminal{cmd: cmd, input: bufio.NewReader(cmd.InOrStdin())}
	opts.Progress = t.progress
	opts.Choose = func(ctx context.Context, names []string) (string, error) {
		return t.ask(ctx, "Which agent? ("+strings.Join(names, ", ")+") ")
	}
	opts.Ask = t.answer
	return opts
}

func (t *terminal) answer(ctx context.Context, q runs.Question) (string, error) {
	if q.Kind == runs.Permission {
		line, err := t.ask(ctx, q.Text+"\nAllow? [y] once, [a] always in this run, [d] never in this run, [N] no: ")
		switch strings.ToLower(line) {
		case "y", "yes", runs.Once:
			return runs.Once, err
		case "a", runs.Always:
			return runs.Always, err
		case "d", runs.Never:
			return runs.Never, err
		}
		return runs.Deny, err
	}
	question := q.Text + "\n\nType yes to accept, or say what to change: "
	if q.Kind == runs.Inquiry {
		question = q.Text + "\n"
		for i, choice := range q.Choices {
			question += fmt.Sprintf("  %d. %s\n", i+1, choice)
		}
		question += "> "
	}
	for {
		line, err := t.ask(ctx, question)
		if n, notANumber := strconv.Atoi(line); notANumber == nil && q.Kind == runs.Inquiry && 1 <= n && n <= len(q.Choices) {
			line = q.Choices[n-1]
		}
		if line != "" || err != nil {
			return line, err
		}
	}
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
