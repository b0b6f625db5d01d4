package lsp

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/lsp/wire"
)

// job names an agent's work, of which only one of a kind runs at a time.
type job struct{ root, command, subject string }

// work is one try at a job.
type work func(context.Context, agents.Options) error

func (in *invocation) impact(ctx context.Context) (*agents.ImpactReport, error) {
	return agents.Impact(ctx, in.View, in.targets()...)
}

func (in *invocation) targets() []string {
	if in.Target == "" {
		return nil
	}
	return []string{in.Target}
}

func (in *invocation) showImpact(ctx context.Context) error {
	report, err := in.impact(ctx)
	if err == nil {
		in.editor.show(ctx, "The impact report", uri.File(report.File))
	}
	return err
}

func (in *invocation) analyseImpact(ctx context.Context) error {
	report, err := in.impact(ctx)
	if err != nil {
		return err
	}
	return in.startJob(job{in.Repo.Root, wire.AnalyseImpact, in.Target}, "Analysing impact",
		strings.TrimSpace("lintel impact "+in.Target), report.Assess,
		func(ctx context.Context) error {
			in.editor.show(ctx, "The impact report", uri.File(report.File))
			return nil
		})
}

func (in *invocation) generateModule(context.Context) error {
	var run *runs.Run
	return in.startJob(job{in.Repo.Root, wire.GenerateModule, in.Module}, "Generating "+in.Module, "lintel generate "+in.Module,
		func(ctx context.Context, opts agents.Options) (err error) {
			run, err = agents.Generate(ctx, in.View, agents.Selection{Modules: []string{in.Module}}, opts)
			return err
		},
		func(ctx context.Context) error { return in.offerResult(ctx, run) })
}

func (in *invocation) cancelGenerate(context.Context) error {
	in.jobs.cancel(job{in.Repo.Root, wire.GenerateModule, in.Module})
	return nil
}

// startJob does work in the background, with progress, and then concludes it. commandLine does the same in a terminal.
func (in *invocation) startJob(j job, title, commandLine string, do work, conclude func(context.Context) error) error {
	ctx, cancel := context.WithCancel(in.editor.tasks.ctx)
	if !in.jobs.add(j, cancel) {
		cancel()
		return errors.New(title + " is already under way")
	}
	in.editor.refreshLenses()
	in.editor.tasks.start(func(serving context.Context) {
		shown := in.editor.beginProgress(title, cancel)
		err := survive(func() error { return in.withTrust(ctx, do, in.agentOptions(shown, commandLine)) })
		stopped := ctx.Err() != nil
		in.jobs.remove(j)
		cancel()
		shown.end()
		in.editor.refreshLenses()
		switch {
		case stopped:
			in.editor.tell(protocol.MessageTypeInfo, title+" was stopped.")
		case err != nil:
			in.report(orInTerminal(err, commandLine))
		default:
			in.report(conclude(serving))
		}
	})
	return nil
}

// withTrust asks for the consent that work says it lacks, and tries again.
func (in *invocation) withTrust(ctx context.Context, do work, opts agents.Options) error {
	err := do(ctx, opts)
	untrusted, lacking := errors.AsType[*trust.Error](err)
	if !lacking {
		return err
	}
	question := fmt.Sprintf("Trust these settings of %s?\n%s\n%s", in.Repo.Root, trust.Describe(untrusted.Pending), trust.Warning)
	switch refusal := in.editor.confirm(ctx, question, "Trust"); {
	case errors.Is(refusal, errCannotAsk):
		return err // which names the command to run
	case refusal != nil:
		return refusal
	}
	if err := trust.Grant(in.Repo.Root, untrusted.Pending); err != nil {
		return err
	}
	return do(ctx, opts)
}

func (in *invocation) agentOptions(shown *progress, commandLine string) agents.Options {
	const once, always, deny = "Allow once", "Allow for this run", "Deny"
	explained := false
	return agents.Options{
		Agent:    in.agent,
		Progress: func(message string) { shown.report(message, nil) },
		Choose: func(ctx context.Context, names []string) (string, error) {
			name, err := in.editor.ask(ctx, "Which agent should do this?", names...)
			if err == nil && name == "" {
				err = context.Canceled
			}
			return name, err
		},
		Confirm: func(ctx context.Context, question string) error { return in.editor.confirm(ctx, question, "Go ahead") },
		Ask: func(ctx context.Context, question runs.Question) (string, error) {
			choice, err := in.editor.ask(ctx, question.Text, once, always, deny)
			if errors.Is(err, errCannotAsk) && !explained {
				explained = true
				in.editor.tell(protocol.MessageTypeWarning,
					fmt.Sprintf("%s. That is denied, since %v; add a rule to permissions.allow, or run `%s` in a terminal.", question.Text, err, commandLine))
			}
			return map[string]string{once: runs.Once, always: runs.Always, deny: runs.Deny}[choice], err
		},
	}
}
