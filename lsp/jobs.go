package lsp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/agents/trust"
)

// starter is one try at beginning a run. It returns nil if there is nothing to do.
type starter func(agents.Options) (*runs.Run, error)

func (in *invocation) targets() []string {
	if in.Target == "" {
		return nil
	}
	return []string{in.Target}
}

func (in *invocation) showImpact(ctx context.Context) error {
	report, err := agents.Impact(ctx, in.View, in.targets()...)
	if err == nil {
		in.editor.show(ctx, "The impact report", uri.File(report.File))
	}
	return err
}

func (in *invocation) analyseImpact(ctx context.Context) error {
	report, err := agents.Impact(ctx, in.View, in.targets()...)
	if err != nil {
		return err
	}
	return in.start(ctx, "lintel impact "+in.Target, func(opts agents.Options) (*runs.Run, error) {
		err := report.Assess(ctx, opts)
		if err == nil && report.Run == nil {
			in.editor.show(ctx, "The impact report", uri.File(report.File))
		}
		return report.Run, err
	})
}

func (in *invocation) plan(ctx context.Context) error {
	return in.start(ctx, "lintel plan REQUIREMENT", func(opts agents.Options) (*runs.Run, error) { return agents.Plan(ctx, in.View, in.Text, opts) })
}

func (in *invocation) requestChange(ctx context.Context) error {
	return in.start(ctx, "lintel change REQUEST", func(opts agents.Options) (*runs.Run, error) { return agents.Change(ctx, in.View, in.Text, opts) })
}

func (in *invocation) fix(ctx context.Context) error {
	return in.start(ctx, "lintel fix "+in.Target, func(opts agents.Options) (*runs.Run, error) { return agents.Fix(ctx, in.View, in.targets(), opts) })
}

func (in *invocation) generateModule(ctx context.Context) error {
	if run := in.latestFor(ctx, in.Module); run != nil && run.Status == runs.Running {
		return fmt.Errorf("run %s is already working on %s", run.ID, in.Module)
	}
	return in.generate(ctx, in.Module, agents.Selection{Modules: []string{in.Module}})
}

func (in *invocation) generateAll(ctx context.Context) error {
	return in.generate(ctx, "--all", agents.Selection{All: true})
}

func (in *invocation) generateStale(ctx context.Context) error {
	return in.generate(ctx, "--stale", agents.Selection{Stale: true})
}

func (in *invocation) generate(ctx context.Context, argument string, selection agents.Selection) error {
	return in.start(ctx, "lintel generate "+argument, func(opts agents.Options) (*runs.Run, error) { return agents.Generate(ctx, in.View, selection, opts) })
}

func (in *invocation) resumeRun(ctx context.Context) error {
	return in.start(ctx, "lintel runs resume "+in.Run, func(opts agents.Options) (*runs.Run, error) { return agents.Resume(ctx, in.View, in.Run, opts) })
}

// start begins a run in a process of its own, which outlives the editor, and follows it. commandLine does the same in a terminal.
func (in *invocation) start(ctx context.Context, commandLine string, begin starter) error {
	commandLine = strings.TrimSpace(commandLine)
	w := in.workspace
	if _, taken := w.starting.LoadOrStore(commandLine, true); taken {
		return errors.New("that job is already starting, and may be waiting for your answer")
	}
	defer w.starting.Delete(commandLine)
	opts := agents.Options{
		Agent: in.agent, Detach: true, Choose: in.chooseAgent,
		Confirm:  func(ctx context.Context, question string) error { return in.editor.confirm(ctx, question, "Go ahead") },
		Progress: func(message string) { in.editor.tell(protocol.MessageTypeInfo, message) },
	}
	run, err := begin(opts)
	if untrusted, lacking := errors.AsType[*trust.Error](err); lacking {
		if err = in.askForTrust(ctx, untrusted); err == nil {
			run, err = begin(opts)
		}
	}
	if slices.ContainsFunc([]error{agents.ErrUpToDate, agents.ErrNothingToFix}, func(quiet error) bool { return errors.Is(err, quiet) }) {
		in.editor.tell(protocol.MessageTypeInfo, "There is nothing to do: "+err.Error()+".")
		return nil
	}
	if err != nil || run == nil {
		return orInTerminal(err, commandLine)
	}
	if in.Repo.Outside != "" { // planning has just made it a repository
		w = w.reopen()
	}
	w.follow(run.ID)
	return nil
}

func (in *invocation) askForTrust(ctx context.Context, untrusted *trust.Error) error {
	question := fmt.Sprintf("Trust these settings of %s?\n%s\n%s", in.Repo.Root, trust.Describe(untrusted.Pending), untrusted.Warning)
	switch refusal := in.editor.confirm(ctx, question, "Trust"); {
	case errors.Is(refusal, errCannotAsk):
		return errors.New("run `lintel trust` in a terminal first: this repository's settings name commands, and this editor cannot ask about them")
	case refusal != nil:
		return refusal
	}
	return trust.Grant(in.Repo.Root, untrusted.Pending)
}

func (in *invocation) chooseAgent(ctx context.Context, names []string) (string, error) {
	name, err := in.editor.ask(ctx, "Which agent should do this?", names...)
	if err == nil && name == "" {
		err = context.Canceled
	}
	return name, err
}
