package lsp

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"go.lsp.dev/protocol"

	"lintel/lsp/wire"
)

type command struct {
	run         func(*invocation, context.Context) error
	needsModule bool
	needsRun    bool
	needsTask   bool
}

var commands = map[string]command{
	wire.ShowImpact:     {run: (*invocation).showImpact},
	wire.AnalyseImpact:  {run: (*invocation).analyseImpact},
	wire.ShowMap:        {run: (*invocation).showMap},
	wire.CreateDesign:   {run: (*invocation).createDesign, needsModule: true},
	wire.OpenDesign:     {run: (*invocation).openDesign, needsModule: true},
	wire.ApproveDesign:  {run: (*invocation).approveDesign, needsModule: true},
	wire.AmendDesign:    {run: (*invocation).amendDesign, needsModule: true},
	wire.GenerateModule: {run: (*invocation).generateModule, needsModule: true},
	wire.GenerateAll:    {run: (*invocation).generateAll},
	wire.GenerateStale:  {run: (*invocation).generateStale},
	wire.Plan:           {run: (*invocation).plan},
	wire.RequestChange:  {run: (*invocation).requestChange},
	wire.Fix:            {run: (*invocation).fix},
	wire.AnswerRun:      {run: (*invocation).answerRun, needsRun: true},
	wire.CancelRun:      {run: (*invocation).cancelRun, needsRun: true},
	wire.ResumeRun:      {run: (*invocation).resumeRun, needsRun: true},
	wire.ShowRunLog:     {run: (*invocation).showRunLog, needsRun: true},
	wire.ShowTranscript: {run: (*invocation).showTranscript, needsRun: true},
	wire.ShowRunDiff:    {run: (*invocation).showRunDiff, needsRun: true},
	wire.ApplyRun:       {run: (*invocation).applyRun, needsRun: true},
	wire.DiscardRun:     {run: (*invocation).discardRun, needsRun: true},

	wire.SetUpAutopilot:  {run: (*invocation).setUpAutopilot},
	wire.AdoptAutopilot:  {run: (*invocation).adoptAutopilot},
	wire.StartAutopilot:  {run: (*invocation).startAutopilot},
	wire.PauseAutopilot:  {run: (*invocation).pauseAutopilot},
	wire.AnswerAutopilot: {run: (*invocation).answerAutopilot},
	wire.ShowAutopilot:   {run: (*invocation).showAutopilot},
	wire.RunTask:         {run: (*invocation).startAutopilot, needsTask: true},
	wire.OpenPlan:        {run: (*invocation).openPlan},
}

// harmless are the commands that restricted mode allows: they start no program, and take in nothing that one wrote.
var harmless = []string{
	wire.ShowImpact, wire.ShowMap, wire.CreateDesign, wire.OpenDesign, wire.ApproveDesign, wire.AmendDesign,
	wire.CancelRun, wire.ShowRunLog, wire.ShowTranscript, wire.ShowRunDiff, wire.PauseAutopilot, wire.ShowAutopilot, wire.OpenPlan,
}

// invocation is one use of a command.
type invocation struct {
	wire.Arguments
	*state
	editor *editor
	agent  string // the editor's choice, if it has one
}

// executeCommand fails the request only for bad arguments. Other failures are messages, which every editor shows.
func (s *server) executeCommand(params *protocol.ExecuteCommandParams) (answer, error) {
	c, known := commands[params.Command]
	if !known {
		return nil, invalidParams("unknown command %q", params.Command)
	}
	var args wire.Arguments
	switch {
	case len(params.Arguments) != 1 || protocol.Unmarshal(params.Arguments[0], &args) != nil:
		return nil, invalidParams("%s takes one object, with a file's uri", params.Command)
	case c.needsModule && args.Module == "":
		return nil, invalidParams("%s needs a module", params.Command)
	case params.Command == wire.AmendDesign && !args.All && (args.Dependency == "") == (args.Symbol == ""):
		return nil, invalidParams("%s needs a dependency, a symbol or all", params.Command)
	case c.needsRun && args.Run == "":
		return nil, invalidParams("%s needs a run", params.Command)
	case c.needsTask && args.Task == "":
		return nil, invalidParams("%s needs a task", params.Command)
	}
	in, w, err := s.invoke(args)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context) (_ any, err error) {
		if in.editor.refuses(protocol.Command{Command: params.Command}) {
			err = errRestricted
		} else if in.state, err = w.current(ctx); err == nil {
			err = c.run(in, ctx)
		}
		in.report(err)
		return nil, ctx.Err()
	}, nil
}

var errRestricted = errors.New("this workspace is in restricted mode, so Lintel runs nothing; trust it in the editor first")

// invoke finds the project that some arguments are about. The invocation has no state yet.
func (s *server) invoke(args wire.Arguments) (*invocation, *workspace, error) {
	if !args.URI.IsFile() {
		return nil, nil, invalidParams("uri must name a file or folder of the project")
	}
	w := s.innermost(resolveLinks(args.URI.FsPath()))
	if w == nil {
		return nil, nil, invalidParams("%s is in no open project", args.URI)
	}
	return &invocation{Arguments: args, editor: s.editor, agent: s.settings.Agent}, w, nil
}

// aboutProject makes a route of a request that is answered from a project as it is now.
func aboutProject[R any](s *server, reply func(*invocation, context.Context) (R, error)) func(*wire.Arguments) (answer, error) {
	return func(args *wire.Arguments) (answer, error) {
		in, w, err := s.invoke(*args)
		if err != nil {
			return nil, err
		}
		return func(ctx context.Context) (_ any, err error) {
			if in.state, err = w.current(ctx); err != nil {
				return nil, err
			}
			return reply(in, ctx)
		}, nil
	}
}

// allowed leaves out the commands that the server would refuse.
func (e *editor) allowed(offered ...protocol.Command) []protocol.Command {
	return slices.DeleteFunc(append([]protocol.Command{}, offered...), e.refuses)
}

func (e *editor) refuses(c protocol.Command) bool {
	return e.restricted && !slices.Contains(harmless, c.Command)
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
