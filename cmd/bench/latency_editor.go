package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"go.lsp.dev/protocol"
	"golang.org/x/sync/errgroup"

	"lintel/lsp/client"
	"lintel/lsp/wire"
)

// editorSurvey is the part of a survey that goes through `lintel lsp`.
type editorSurvey struct {
	*survey
	*client.Client
	hasRun bool
}

// timeEditor starts the server, in a plain repository with an empty cache, and takes it through each phase.
func (s *survey) timeEditor(ctx context.Context) (err error) {
	s.say("Language server, %s", s.phase)
	e := &editorSurvey{survey: s}
	steps := []func(context.Context) error{e.Settle, e.makeRun, e.atRest, e.inDesigns, e.whileSwitching, e.whileAgentsWork, e.editorCommands}
	if s.phase == plainRepository {
		steps, err = []func(context.Context) error{e.whileIndexing, e.atRest}, os.RemoveAll(s.repo.cache())
	}
	server := s.repo.command(ctx, s.lintel, "lsp")
	server.Stderr = s.progress
	err = errors.Join(err, s.requests.time(timing{Name: "initialize", Phase: s.phase}, func() (_ int, err error) {
		e.Client, err = client.Start(ctx, server, client.Options{Dir: s.repo.Root, Answer: agree, Adjust: pullDiagnostics})
		return 0, err
	}))
	if e.Client == nil {
		return err
	}
	for _, step := range steps {
		if err == nil {
			err = step(ctx)
		}
	}
	if used, unknown := usageOf(server.Process.Pid); unknown == nil {
		s.result.add(row{Name: "server's memory, " + string(s.phase), Value: used.megabytes, Unit: "MB"})
	}
	return errors.Join(err, s.requests.time(timing{Name: "shutdown", Phase: s.phase}, func() (int, error) { return 0, e.Shutdown(ctx) }))
}

// Settle is the client's, once there is one.
func (e *editorSurvey) Settle(ctx context.Context) error { return e.Client.Settle(ctx) }

// pullDiagnostics makes the editor one that asks for its open files' diagnostics, so that this request has work to do.
func pullDiagnostics(params *protocol.InitializeParams) {
	params.Capabilities.TextDocument.Diagnostic = &protocol.DiagnosticClientCapabilities{}
	params.Capabilities.Workspace.Diagnostics = &protocol.DiagnosticWorkspaceClientCapabilities{RefreshSupport: new(true)}
}

// agree confirms whatever is asked, and leaves the scripted agent's question open.
func agree(question string, choices []string) string {
	if len(choices) == 0 || strings.Contains(question, askedAbout) {
		return ""
	}
	return choices[len(choices)-1]
}

// makeRun gives the views of runs something to show.
func (e *editorSurvey) makeRun(ctx context.Context) error {
	e.hasRun = true
	return e.play(ctx, "+generate MADE --yes")
}

// whileOpen calls use with a file open, and closes it unsaved.
func (e *editorSurvey) whileOpen(ctx context.Context, file string, use func() error) error {
	if err := e.Open(ctx, file); err != nil {
		return err
	}
	return errors.Join(use(), e.Close(ctx, file), e.Settle(ctx))
}

// atRest makes each edit of the sample, and then asks for everything once, so that no answer is left from before.
func (e *editorSurvey) atRest(ctx context.Context) error {
	shown := 0
	for i, at := range e.plan.sample {
		err := e.whileOpen(ctx, at.file, func() error {
			if i < 2 { // the most used function gets another signature, and the largest file another body
				e.edits += (e.edits + i + 1) % 2
			}
			err := e.Settle(ctx)
			for _, r := range e.requestsAt(at) {
				if err == nil && (r.kind != page || i < 5) {
					err = e.timeRequest(ctx, e.phase, r)
				}
			}
			err = errors.Join(err, e.Settle(ctx))
			count := 0
			for _, diagnostics := range e.Heard().Diagnostics {
				count += len(diagnostics)
			}
			shown = max(shown, count)
			return err
		})
		if err != nil {
			return err
		}
	}
	e.result.add(count("most diagnostics shown at once, "+string(e.phase), shown))
	return nil
}

// meanwhile repeats every request, each at its own pace and whatever the others wait for, until work ends.
func (e *editorSurvey) meanwhile(ctx context.Context, during phase, at site, work func(context.Context) error) error {
	return e.whileOpen(ctx, at.file, func() error {
		if during != indexing { // as at rest, opening the file is no part of the first keystroke
			if err := e.Settle(ctx); err != nil {
				return err
			}
		}
		group, ctx := errgroup.WithContext(ctx)
		done := make(chan struct{})
		for _, r := range slices.DeleteFunc(e.requestsAt(at), func(r request) bool { return r.kind == page }) {
			group.Go(func() error {
				for {
					if err := e.timeRequest(ctx, during, r); err != nil {
						return err
					}
					select {
					case <-done:
						return nil
					case <-time.After(r.kind.pace()):
					}
				}
			})
		}
		group.Go(func() error {
			defer close(done)
			return work(ctx)
		})
		return group.Wait()
	})
}

// usual returns one of the sample's functions, other than the two extremes if there is any.
func (e *editorSurvey) usual(i int) site {
	others := e.plan.sample[min(2, len(e.plan.sample)-1):]
	return others[i%len(others)]
}

func (e *editorSurvey) whileIndexing(ctx context.Context) error {
	return e.meanwhile(ctx, indexing, e.usual(0), e.Settle)
}

func (e *editorSurvey) whileSwitching(ctx context.Context) error {
	e.say("Language server, %s", switching)
	for i := range 2 * e.runs {
		branch := []string{"other", "main"}[i%2]
		err := e.meanwhile(ctx, switching, e.usual(i), func(ctx context.Context) error {
			_, err := timeUntil(ctx, e.Client, "switching to "+branch, func() error { return e.repo.git(ctx, "switch", branch) }, isOn(branch))
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// whileAgentsWork starts one run after another. Their agent takes no time, so Lintel's own part of a run never lets up.
func (e *editorSurvey) whileAgentsWork(ctx context.Context) error {
	e.say("Language server, %s", agentsAtWork)
	for i := range e.runs {
		if err := e.meanwhile(ctx, agentsAtWork, e.usual(i), e.makeRun); err != nil {
			return err
		}
	}
	return nil
}

// editorCommands executes the commands that start no agent.
func (e *editorSurvey) editorCommands(ctx context.Context) error {
	execute := func(args wire.Arguments, commands ...string) (err error) {
		args.URI = e.URI(".")
		for _, command := range commands {
			if err == nil {
				err = e.timeRequest(ctx, e.phase, e.command(command, args))
			}
		}
		return err
	}
	made, last := wire.Arguments{Module: madeModule}, wire.Arguments{Run: "last"}
	return e.repeat(e.each, func(at site) error {
		for _, step := range []func() error{
			func() error {
				return execute(wire.Arguments{Target: at.file + ":" + at.name}, wire.ShowImpact, wire.ShowMap)
			},
			func() error { return e.play(ctx, "+generate MADE --yes --detach --agent asking", "!question") },
			func() error { return execute(last, wire.AnswerRun, wire.CancelRun, wire.DiscardRun) },
			func() error { return e.makeRun(ctx) },
			func() error {
				return execute(last, wire.ShowRunLog, wire.ShowTranscript, wire.ShowRunDiff, wire.ApplyRun)
			},
			func() error { return execute(wire.Arguments{Module: "zzzz-new"}, wire.CreateDesign) },
			func() error {
				return execute(wire.Arguments{Module: madeModule, Dependency: "zzzz-new"}, wire.AmendDesign)
			},
			func() error { return execute(made, wire.OpenDesign, wire.ApproveDesign) },
			func() error {
				return execute(wire.Arguments{}, wire.ShowAutopilot, wire.OpenPlan, wire.AnswerAutopilot, wire.PauseAutopilot)
			},
			func() error { return e.undo(ctx) },
		} {
			if err := step(); err != nil {
				return err
			}
		}
		return nil
	})
}

// undo restores the checkout, and returns once the server has seen that.
func (e *editorSurvey) undo(ctx context.Context) error {
	const created = "docs/designs/zzzz-new.md"
	_, err := timeUntil(ctx, e.Client, "restoring the checkout", func() error { return e.restore(ctx) },
		func(h client.Heard) bool { return h.Diagnostics[created] == nil })
	return err
}
