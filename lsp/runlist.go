package lsp

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"lintel/agents/runs"
	"lintel/designdocs"
	"lintel/internal/plain"
	"lintel/lsp/wire"
)

// standing is a run with what it is waiting to be told.
type standing struct {
	*runs.Run
	questions []runs.Question
}

func standingOf(store *runs.Store, run *runs.Run) standing {
	if run.Status != runs.Running {
		return standing{Run: run}
	}
	return standing{run, store.Questions(run)}
}

// listRuns has none outside git. `lintel runs list` says what else may be wrong.
func (w *workspace) listRuns(ctx context.Context) (all []standing) {
	store, err := w.runStore(ctx)
	if err != nil {
		return nil
	}
	list, _ := store.List(ctx)
	for _, run := range list {
		all = append(all, standingOf(store, run))
	}
	return all
}

// allRuns reads the store once for a state.
func (s *state) allRuns(ctx context.Context) []standing {
	s.listing.Do(func() { s.runs = s.workspace.listRuns(ctx) })
	return s.runs
}

// latestFor returns the newest run that concerns a module, unless that is over and done with.
func (s *state) latestFor(ctx context.Context, module string) *standing {
	for _, run := range s.allRuns(ctx) {
		if slices.Contains(run.Modules, module) || slices.Contains(run.Touches, module) || run.Then != nil && slices.Contains(run.Then.Modules, module) {
			if run.needsUser() {
				return &run
			}
			break
		}
	}
	return nil
}

func (r standing) needsUser() bool {
	return r.Status == runs.Running || r.Ready() || r.Resumable() && r.Owner == ""
}

func (r standing) state() string {
	switch {
	case len(r.questions) > 0:
		return "asking"
	case r.Ready():
		return "ready"
	case r.Status == runs.Succeeded:
		return "done"
	case r.Status == runs.Applied && r.Resumable():
		return "paused"
	case r.Cancelled:
		return "cancelled"
	}
	return string(r.Status)
}

func runTitle(run *runs.Run) string {
	if run.Workflow == "" { // its record cannot be read
		return "Run " + run.ID
	}
	return plain.Line(strings.ToUpper(run.Workflow[:1]) + strings.ReplaceAll(run.Workflow[1:], "-", " ") + " " + run.Subject)
}

func (r standing) description() string {
	parts := []string{cmp.Or(map[string]string{
		"asking": "waiting for your answer", "ready": "ready to apply", "paused": "approve its designs, then resume",
	}[r.state()], r.state())}
	for _, step := range r.Steps {
		if r.state() == "running" && step.Status == runs.Running {
			parts = append(parts, plain.Line(step.Name))
		}
	}
	if r.Ready() {
		parts = append(parts, describeResult(r.Run))
	}
	if r.CostUSD > 0 {
		parts = append(parts, describeCost(r.CostUSD)...)
	} else if tokens := r.InputTokens + r.OutputTokens; tokens > 0 {
		parts = append(parts, plain.Count(tokens, "token"))
	}
	return strings.Join(parts, ", ")
}

func (in *invocation) listRuns(ctx context.Context) (*wire.Runs, error) {
	var answer wire.Runs
	for _, run := range in.allRuns(ctx) {
		answer.Runs = append(answer.Runs, in.describeRun(run))
	}
	return &answer, nil
}

func (s *state) describeRun(run standing) wire.Run {
	described := wire.Run{
		ID: run.ID, Title: runTitle(run.Run), Description: run.description(), State: run.state(), Workflow: run.Workflow, Agent: run.Agent,
		Started: run.Started, Ended: run.Ended, CostUSD: run.CostUSD, Tokens: int64(run.InputTokens + run.OutputTokens),
		Verified: run.Verified, Files: run.Files,
	}
	note := func(prefix string, lines ...string) {
		for _, line := range lines {
			described.Notes = append(described.Notes, prefix+inert(line))
		}
	}
	for _, q := range run.questions {
		first, _, _ := strings.Cut(q.Text, "\n")
		note("Asks: ", first)
	}
	if !run.Cancelled {
		note("Failed: ", run.Problems...)
	}
	note("Breaks: ", run.Warnings...)
	note("", run.Notes...)
	for _, denial := range run.Denied {
		if call, unanswered := strings.CutSuffix(denial, " ("+runs.Unanswered+")"); !unanswered {
			note("Denied: ", denial)
		} else if !run.Cancelled && run.Resumes == 0 { // cancelling withdraws a question, and resuming asks it again
			note("Not answered in time: ", call)
		}
	}

	args := wire.Arguments{URI: s.workspace.uri(), Run: run.ID}
	actions := s.runSteps(run)
	if run.state() == "paused" {
		actions = append(s.approvals(run.Then.Modules), actions...)
	}
	if run.Status == runs.Applied {
		actions = append(actions, newCommand("Show diff of run "+run.ID, wire.ShowRunDiff, args))
	}
	if !slices.ContainsFunc(actions, func(c protocol.Command) bool { return c.Command == wire.ShowRunLog }) {
		actions = append(actions, newCommand("Show log of run "+run.ID, wire.ShowRunLog, args))
	}
	if s.workspace.editor.can.extension { // whose log is the progress alone
		actions = append(actions, newCommand("Show transcript of run "+run.ID, wire.ShowTranscript, args))
	}
	if run.Status != runs.Running && run.Owner == "" && !slices.ContainsFunc(actions, func(c protocol.Command) bool { return c.Command == wire.DiscardRun }) {
		actions = append(actions, newCommand("Discard run "+run.ID, wire.DiscardRun, args))
	}
	described.Actions = s.workspace.editor.allowed(actions...)
	return described
}

// runSteps lists what would move a run on, for lenses, code actions and an extension's list alike.
func (s *state) runSteps(run standing) (steps []protocol.Command) {
	args, name := wire.Arguments{URI: s.workspace.uri(), Run: run.ID}, "run "+run.ID
	add := func(title, command string) { steps = append(steps, newCommand(title, command, args)) }
	switch {
	case run.Status == runs.Running:
		steps = s.answerSteps(run)
		if run.Owner == "" { // autopilot would only resume it
			add(fmt.Sprintf("Stop %s (%s)", name, runTitle(run.Run)), wire.CancelRun)
		}
		add("Show log of "+name, wire.ShowRunLog)
	case run.Owner != "": // autopilot merges or resumes it
	case run.Ready():
		add("Show diff of "+name, wire.ShowRunDiff)
		add(fmt.Sprintf("Apply %s (%s: %s)", name, runTitle(run.Run), describeResult(run.Run)), wire.ApplyRun)
		add("Discard "+name, wire.DiscardRun)
	case run.state() == "paused":
		add(fmt.Sprintf("Resume %s: generate %s", name, strings.Join(run.Then.Modules, ", ")), wire.ResumeRun)
	case run.Resumable():
		name = run.state() + " " + name
		add(fmt.Sprintf("Resume %s (%s)", name, runTitle(run.Run)), wire.ResumeRun)
		if len(run.Files) > 0 {
			add("Show diff of "+name, wire.ShowRunDiff)
		}
		add("Show log of "+name, wire.ShowRunLog)
		add("Discard "+name, wire.DiscardRun)
	}
	return steps
}

func (s *state) answerSteps(run standing) []protocol.Command {
	if len(run.questions) == 0 {
		return nil
	}
	if s.workspace.editor.can.extension {
		return []protocol.Command{newCommand("Answer run "+run.ID, wire.AnswerRun, wire.Arguments{URI: s.workspace.uri(), Run: run.ID})}
	}
	return s.choiceSteps(run.questions[0], wire.AnswerRun)
}

// choiceSteps gives a plain client each answer as an action of its own, since it may have no other way to ask.
func (s *state) choiceSteps(q runs.Question, command string) (steps []protocol.Command) {
	args := wire.Arguments{URI: s.workspace.uri(), Run: q.Run}
	subject, detail, language := layOut(q)
	if language != "diff" {
		subject += " " + detail
	}
	for _, choice := range q.Choices {
		args.Question, args.Text = q.ID, choice
		steps = append(steps, newCommand(labelOf(q, choice)+": "+plain.Squeeze(subject), command, args))
	}
	return steps
}

func (s *state) approvals(modules []string) (steps []protocol.Command) {
	for _, module := range modules {
		if d := s.Designs.Design(module); d != nil && awaitsApproval(d) {
			steps = append(steps, newCommand("Approve design of "+module, wire.ApproveDesign, wire.Arguments{URI: s.workspace.uri(), Module: module}))
		}
	}
	return steps
}

func awaitsApproval(d *designdocs.Design) bool {
	return d.State == designdocs.Draft || d.State == designdocs.Edited
}

func (w *workspace) countRuns(ctx context.Context, p *wire.ProjectStatus) {
	p.Autopilot, _ = w.autopilotState.Load().(string)
	if store, err := w.runStore(ctx); err == nil {
		p.Questions = len(ownQuestions(store))
	}
	for _, run := range w.listRuns(ctx) {
		if p.Questions += len(run.questions); run.Status == runs.Running {
			p.Running++
		} else if run.Ready() {
			p.Ready++
		}
	}
}
