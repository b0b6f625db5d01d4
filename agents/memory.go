package agents

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"lintel/agents/memory"
	"lintel/agents/recall"
	"lintel/internal/git"
	"lintel/internal/plain"
	"lintel/internal/project"
)

// remember gives the step the project's memory, as of the commit that it starts from. The caller must End it.
func (s *step) remember(ctx context.Context, task Task, reviewed bool) error {
	view, err := s.e.View(ctx)
	if err != nil {
		return err
	}
	s.memory = recall.Begin(view, s.e.memoryTask(view, task, reviewed))
	s.Finishing = s.addLessons
	return nil
}

func (e *Engine) memoryTask(view *project.View, task Task, reviewed bool) recall.Task {
	modules := recall.ModulesOf(view, task.Scope, slices.Concat(e.Job.Modules, e.Job.Targets), task.Prompt)
	return recall.Task{
		Run: e.ID, Name: task.Name, Work: recall.Work{Role: task.Role, Modules: modules, Text: task.Prompt},
		Reviewed: reviewed, RunDir: e.Dir, Warn: e.warnOfMemory,
	}
}

func (e *Engine) warnOfMemory(err error) {
	_ = e.Note("The project's memory is not in full use: %v", err) // the next checkpoint saves it, or fails the run
}

// editsOfMemory objects to an agent writing entries by itself, whatever its scope.
func editsOfMemory(changes []git.Change) []string {
	if !slices.ContainsFunc(changes, func(change git.Change) bool { return change.Path == memory.File }) {
		return nil
	}
	return []string{memory.File + " is the project's memory" + PersonsOwn + ", and use the tool memory_propose"}
}

// addLessons returns the tree of accepted work with what was learned from it, so that both are one commit.
func (s *step) addLessons(ctx context.Context, tree string) (string, error) {
	outcome := s.memory.Accept(s.Step.Report, func(file string) ([]byte, error) { return s.e.plainText(ctx, tree, file) })
	if len(outcome.Files) == 0 {
		return tree, nil
	}
	for _, note := range outcome.Notes {
		if err := s.e.Note("%s", note); err != nil {
			return "", err
		}
	}
	return s.e.Objects.Put(ctx, tree, outcome.Files)
}

// plainText returns a file of a tree, or nil. It refuses one that is a link or lies behind one.
func (e *Engine) plainText(ctx context.Context, tree, file string) ([]byte, error) {
	top, _, _ := strings.Cut(file, "/")
	versions, err := e.Objects.Versions(ctx, tree, top)
	if err != nil {
		return nil, err
	}
	for name := range versions {
		if strings.HasPrefix(file, name+"/") || name == file && !versions[name].Plain() {
			return nil, fmt.Errorf("%s is a link, or not what its name suggests, so nothing is written to %s", name, file)
		}
	}
	if version, present := versions[file]; present {
		return e.Objects.Text(ctx, file, version)
	}
	return nil, nil
}

// recallFailure has the memory learn from a refusal, and keeps what it knew of such a failure for the next attempt.
func (s *step) recallFailure(problems []string, last bool) {
	if s.reminders = s.memory.Refused(problems, last); len(s.reminders) > 0 {
		s.progress("This failure is a repeat: %s", strings.Join(s.reminders, "\n"))
	}
	if last && len(s.Step.Files) > 0 { // an agent that did nothing teaches nothing
		s.memory.Failed(problems[0])
	}
}

// learnFromObjection ties a reviewer's objection to the declaration at its line.
func (s *step) learnFromObjection(ctx context.Context, file string, line int, problem string) {
	symbol := ""
	if work, err := s.e.views.at(ctx, s.Step.Git.Result); err == nil && line > 0 {
		for _, column := range []int{0, 1 << 20} {
			if found := work.Enclosing(file, line-1, column); found != nil {
				symbol = found.Target()
			}
		}
	}
	s.memory.Objected(symbol, file, problem)
}

// withoutLessons returns a draft's last commit, less what Lintel added to the memory, which would pass for the agent's own edit.
func (e *Engine) withoutLessons(ctx context.Context, draft Draft) (string, error) {
	changes, err := e.Objects.Changes(ctx, draft.From, draft.To)
	if err != nil || editsOfMemory(changes) == nil {
		return draft.To, err
	}
	tree, err := e.Objects.Amend(ctx, draft.From, slices.DeleteFunc(changes, func(change git.Change) bool { return change.Path == memory.File }))
	if err != nil {
		return "", err
	}
	return e.Objects.Commit(ctx, tree, draft.To, "Draft")
}

// Learn has the memory learn from what a workflow's own checks found wrong with finished work. [Engine.Do] needs no such call.
func (e *Engine) Learn(problems []string) {
	if len(problems) > 0 {
		step := recall.Begin(e.Base, e.memoryTask(e.Base, Task{Name: "checks", Role: Developer}, false))
		step.Refused(problems, true)
		step.Failed(problems[0])
	}
}

// settleMemory ends the memory's part in a run that is about to end with failure, or nil.
func (e *Engine) settleMemory(failure error, stopped bool) {
	if steps := e.Record().Steps; failure != nil && !stopped && len(steps) > 0 && steps[len(steps)-1].Agent == "" {
		e.Learn(steps[len(steps)-1].Problems) // of the run's tests
	}
	switch waiting, err := recall.EndRun(e.views.user.Repo.Root, e.ID, failure == nil && e.Job.Owner == ""); {
	case err != nil:
		e.warnOfMemory(err)
	case waiting > 0 && e.Job.Owner == "":
		_ = e.Note("It proposes %s, for the next accepted task to bring in; see `lintel memory status`.", plain.Count(waiting, "lesson")) // Finish saves it
	}
}
