package agents

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"lintel/agents/backend/acp"
	"lintel/agents/permissions"
	"lintel/agents/runs"
	"lintel/analysis"
	"lintel/analysis/facts"
	featurelist "lintel/designdocs/plan"
	"lintel/internal/finding"
	"lintel/internal/git"
	"lintel/internal/plain"
	"lintel/internal/project"
)

// maxProblems keeps a thousand stray files from drowning the prompt and the user.
const maxProblems = 20

// examine returns what is wrong with the last checkpoint. The cheapest evidence comes first, and code that fails it is never run.
func (s *step) examine(ctx context.Context, task Task, changes []git.Change) ([]string, error) {
	evidence := Evidence{Changes: changes}
	problems, err := s.inspect(ctx, task, &evidence)
	if err != nil || len(problems) > 0 {
		return abridge(problems), err
	}
	verifying := task.Verify != "" && (task.Premature == nil || !task.Premature(evidence))
	if !verifying { // where verify runs, the language's own tools have the last word on syntax
		if problems = newSyntaxErrors(evidence); len(problems) > 0 {
			return abridge(problems), nil
		}
	} else {
		failure := s.shell(ctx, "verify", task.Verify)
		s.commandsEnded = time.Now()
		if err := errors.Join(context.Cause(ctx), s.Rewind(ctx)); err != nil {
			return nil, err
		}
		s.nested = s.Worktree.Nested
		if failure != nil {
			return []string{failure.Error()}, nil
		}
	}
	if problems, err = s.review(ctx, task, verifying); err != nil || len(problems) > 0 {
		return problems, err
	}
	return nil, s.Update(func(step *runs.Step) { step.Verified, step.Reviewed = verifying, step.Git.Result })
}

// inspect completes the evidence, and judges all of it that needs no command and no agent.
func (s *step) inspect(ctx context.Context, task Task, evidence *Evidence) (problems []string, err error) {
	if problems, err = s.ignoredCode(ctx, task); err != nil {
		return nil, err
	}
	for _, folder := range s.Worktree.Nested {
		if !slices.Contains(s.nested, folder) {
			problems = append(problems, plain.Text(fmt.Sprintf("%s is a git repository of its own, so its files cannot be part of the result; remove %[1]s/.git", folder)))
		}
	}
	if len(evidence.Changes) == 0 && len(problems) == 0 {
		return []string{"no code was written: every file is as you received it"}, nil
	}
	for _, change := range evidence.Changes {
		if objection := s.e.objection(task, change); objection != "" {
			problems = append(problems, plain.Text(change.Path)+" "+objection)
		}
	}
	if len(problems) == 0 {
		problems, err = s.writtenKeys(ctx)
	}
	if err != nil || len(problems) > 0 {
		return problems, err
	}
	if evidence.Before, err = s.e.views.at(ctx, s.Step.Git.From); err != nil {
		return nil, err
	}
	if evidence.After, err = s.e.views.at(ctx, s.Step.Git.Result); err != nil {
		return nil, err
	}
	if problems, err = s.e.weakenedTests(ctx, evidence.Changes); err != nil {
		return nil, err
	}
	failures, err := newFailures(ctx, evidence.Before, evidence.After, task.Own)
	for _, f := range failures {
		if task.Scope == nil || task.Scope(f.At.File) {
			problems = append(problems, describeFinding(f))
		} else {
			evidence.Elsewhere = append(evidence.Elsewhere, describeFinding(f))
		}
	}
	if err != nil || len(problems) > 0 || task.Check == nil {
		return problems, err
	}
	return task.Check(ctx, *evidence)
}

// newSyntaxErrors passes over C and C++, where a macro can look like one.
func newSyntaxErrors(evidence Evidence) (problems []string) {
	for _, change := range evidence.Changes {
		after := evidence.After.Graph.Unit(change.Path)
		if after == nil || after.Lang.Includes {
			continue
		}
		var known []facts.SyntaxError
		if before := evidence.Before.Graph.Unit(change.Path); before != nil {
			known = before.Errors
		}
		if len(after.Errors) > len(known) {
			line := after.Line(facts.NewErrors(after.Errors, known)[0].Span.Start) + 1
			problems = append(problems, fmt.Sprintf("%s:%d: this is a syntax error, and there is no verify command to say otherwise; mend it", plain.Text(change.Path), line))
		}
	}
	return problems
}

// ignoredCode objects to code with which verify could pass, and which the result would then lack.
func (s *step) ignoredCode(ctx context.Context, task Task) (problems []string, err error) {
	if task.Scope == nil { // the whole project includes wherever its builds go
		return nil, nil
	}
	files, err := s.Worktree.IgnoredSince(ctx, s.commandsEnded)
	for _, file := range files {
		if language, _ := analysis.DialectOf(file); language != nil && task.Scope(file) {
			problems = append(problems, plain.Text(file)+" is ignored by git, so it cannot be part of the result; remove it, or give it a path that is not ignored")
		}
	}
	return problems, err
}

// writtenKeys objects to a key of the user's in the work. The reviewer could not, since it is shown a mask.
func (s *step) writtenKeys(ctx context.Context) (problems []string, err error) {
	keys := s.e.guard.Secrets
	if keys.Empty() {
		return nil, nil
	}
	patch, err := s.e.Objects.Patch(ctx, s.Step.Git.From, s.Step.Git.Result)
	if err != nil || !keys.In(patch) {
		return nil, err
	}
	changes, err := s.e.Objects.Changes(ctx, s.Step.Git.From, s.Step.Git.Result)
	if err != nil {
		return nil, err
	}
	for _, change := range changes {
		before, errBefore := s.e.Objects.Text(ctx, change.Path, change.From)
		after, errAfter := s.e.Objects.Text(ctx, change.Path, change.To)
		if err := errors.Join(errBefore, errAfter); err != nil {
			return nil, err
		}
		if keys.In(after) && !keys.In(before) {
			problems = append(problems, plain.Text(change.Path)+" holds the value of a secret environment variable; take it out, and read the variable when the code runs")
		}
	}
	return problems, nil
}

// objection says why a task's agent may not make a change, or nothing if it may.
func (e *Engine) objection(task Task, change git.Change) string {
	file := change.Path
	shared := task.Shared && e.isShared(file)
	switch {
	case e.isProtected(file):
		return "is a design, an approval or a setting" + PersonsOwn
	case !shared && task.Scope != nil && !task.Scope(file):
		return "is outside " + task.ScopeName + "; put it back as it was"
	case change.To.Mode == git.ModeAbsent && e.Base.Graph.Role(file) == analysis.Test:
		return "is a test, and was removed; put it back"
	case !change.From.Plain() || !change.To.Plain():
		return "is a link or a submodule; only plain files may change"
	}
	return ""
}

func (e *Engine) isShared(file string) bool {
	return slices.ContainsFunc(e.Settings.Agents.SharedFiles, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, file) })
}

func (e *Engine) isProtected(file string) bool {
	top, _, _ := strings.Cut(strings.ToLower(file), "/")
	return top == ".lintel" || strings.EqualFold(file, permissions.SharedFile) || strings.EqualFold(file, featurelist.FeatureList) ||
		e.Base.Designs.Governs(file) || slices.Contains(acp.ProjectSettings, top)
}

// findingKey identifies a finding in different versions of its file, in which lines move.
type findingKey struct {
	code          finding.Code
	file, message string
}

func keyOf(f finding.Finding) findingKey { return findingKey{f.Code, f.At.File, f.Message} }

// newFailures returns the failing findings that after has and before had not. The faults of replaced files excuse nothing.
func newFailures(ctx context.Context, before, after *project.View, replaced map[string][]byte) ([]finding.Finding, error) {
	old, err := before.Findings(ctx)
	if err != nil {
		return nil, err
	}
	current, err := after.Findings(ctx)
	if err != nil {
		return nil, err
	}
	known := map[findingKey]int{}
	for _, f := range old {
		if _, gone := replaced[f.At.File]; f.Fails() && !gone {
			known[keyOf(f)]++
		}
	}
	var fresh []finding.Finding
	for _, f := range current {
		if f.Fails() {
			if known[keyOf(f)]--; known[keyOf(f)] < 0 {
				fresh = append(fresh, f)
			}
		}
	}
	return fresh, nil
}

func describeFinding(f finding.Finding) string {
	return plain.Text(fmt.Sprintf("%s:%d: %s (%s)", f.At.File, f.At.Start.Line+1, f.Message, f.Code))
}

func describeFindings(findings []finding.Finding) (lines []string) {
	for _, f := range findings {
		lines = append(lines, describeFinding(f))
	}
	return lines
}

func abridge(problems []string) []string { return plain.Abridge(problems, maxProblems) }

// Conclude records what the run's result newly breaks, and what the agents that wrote it said.
func (e *Engine) Conclude(ctx context.Context, verified bool) error {
	after, err := e.View(ctx)
	if err != nil {
		return err
	}
	failures, err := newFailures(ctx, e.Base, after, nil)
	if err != nil {
		return err
	}
	return e.Update(func(run *runs.Run) {
		var reports []string
		for _, step := range run.Steps {
			if step.Reviewed != "" && step.Report != "" {
				if run.Report = step.Report; len(run.Steps) > 1 {
					reports = append(reports, "["+step.Name+"] "+step.Report)
					run.Report = strings.Join(reports, "\n")
				}
			}
		}
		run.Verified, run.Warnings = verified, abridge(describeFindings(failures))
	})
}
