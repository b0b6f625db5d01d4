package lsp

import (
	"context"
	"errors"
	"fmt"

	"go.lsp.dev/protocol"

	"lintel/lsp/wire"
)

type command struct {
	run         func(*invocation, context.Context) error
	needsModule bool
	needsRun    bool
}

var commands = map[string]command{
	wire.ShowImpact:     {run: (*invocation).showImpact},
	wire.AnalyseImpact:  {run: (*invocation).analyseImpact},
	wire.CreateDesign:   {run: (*invocation).createDesign, needsModule: true},
	wire.OpenDesign:     {run: (*invocation).openDesign, needsModule: true},
	wire.ApproveDesign:  {run: (*invocation).approveDesign, needsModule: true},
	wire.AmendDesign:    {run: (*invocation).amendDesign, needsModule: true},
	wire.GenerateModule: {run: (*invocation).generateModule, needsModule: true},
	wire.CancelGenerate: {run: (*invocation).cancelGenerate, needsModule: true},
	wire.ShowRunDiff:    {run: (*invocation).showRunDiff, needsRun: true},
	wire.ApplyRun:       {run: (*invocation).applyRun, needsRun: true},
	wire.DiscardRun:     {run: (*invocation).discardRun, needsRun: true},
}

// invocation is one use of a command.
type invocation struct {
	wire.Arguments
	*state
	editor *editor
	jobs   *cancellers[job]
}

// executeCommand fails the request only for bad arguments. Other failures are messages, which every editor shows.
func (s *server) executeCommand(params *protocol.ExecuteCommandParams) (answer, error) {
	c, known := commands[params.Command]
	if !known {
		return nil, invalidParams("unknown command %q", params.Command)
	}
	in := &invocation{editor: s.editor, jobs: &s.jobs}
	switch {
	case len(params.Arguments) != 1 || protocol.Unmarshal(params.Arguments[0], &in.Arguments) != nil || !in.URI.IsFile():
		return nil, invalidParams("%s takes one object, with a file's uri", params.Command)
	case c.needsModule && in.Module == "":
		return nil, invalidParams("%s needs a module", params.Command)
	case params.Command == wire.AmendDesign && (in.Dependency == "") == (in.Symbol == ""):
		return nil, invalidParams("%s needs either a dependency or a symbol", params.Command)
	case c.needsRun && in.Run == "":
		return nil, invalidParams("%s needs a run", params.Command)
	}
	w := s.innermost(resolveLinks(in.URI.FsPath()))
	if w == nil {
		return nil, invalidParams("%s is in no open project", in.URI)
	}
	return func(ctx context.Context) (_ any, err error) {
		if in.state, err = w.current(ctx); err == nil {
			err = c.run(in, ctx)
		}
		in.report(err)
		return nil, ctx.Err()
	}, nil
}

// report shows a failure, unless it is the user's own cancelling.
func (in *invocation) report(err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		in.editor.tell(protocol.MessageTypeError, err.Error())
	}
}

// catchUp takes in what changed while the user was asked, or an agent worked.
func (in *invocation) catchUp(ctx context.Context) error {
	now, err := in.workspace.current(ctx)
	if err == nil {
		in.state = now
	}
	return err
}

// orInTerminal adds the way out for an editor that cannot ask.
func orInTerminal(err error, commandLine string) error {
	if errors.Is(err, errCannotAsk) {
		return fmt.Errorf("%w; run `%s` in a terminal", err, commandLine)
	}
	return err
}
