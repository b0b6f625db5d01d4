package agents

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"lintel/agents/executor"
	"lintel/agents/guard"
	"lintel/agents/runs"
	"lintel/internal/config"
	"lintel/internal/finding"
	"lintel/internal/project"
)

// admit refuses a job that has nowhere to work, or whose settings are unreadable or not trusted. Settings are the user's; all else is base's.
func admit(ctx context.Context, user, base *project.View, job *runs.Job) (terms Terms, err error) {
	workflow, known := workflows[job.Workflow]
	if !known {
		return terms, fmt.Errorf("this version of Lintel has no workflow %q", job.Workflow)
	}
	if user.Repo.Outside != "" {
		return terms, fmt.Errorf("agents work on a copy that git makes, and %s is not in a usable repository (%s); run `git init` there, which is enough without a commit",
			user.Repo.Root, user.Repo.Outside)
	}
	findings, err := user.Findings(ctx)
	if err != nil {
		return terms, err
	}
	// A misspelt verify or deny would otherwise be dropped in silence.
	if i := slices.IndexFunc(findings, func(f finding.Finding) bool { return f.At.File == config.ProjectFile }); i >= 0 {
		return terms, fmt.Errorf("mend the settings first: %s", describeFinding(findings[i]))
	}
	settings := user.Config.Merged()
	if _, err := executor.Find(settings, settings.Executor); err != nil {
		return terms, err
	}
	settled := *base
	settled.Config = user.Config
	if terms, err = workflow.Admit(ctx, &settled, job); err != nil {
		return terms, err
	}
	g, err := guard.Open(ctx, user.Repo, user.Config)
	if err != nil {
		return terms, err
	}
	return terms, g.Admit(terms.Trust)
}

// readmit checks that a run which has begun is still allowed under the user's present settings.
func readmit(ctx context.Context, views *views, run *runs.Run) error {
	base, err := views.at(ctx, run.Git.Base)
	if err == nil {
		job := run.Job
		job.Yes = true // what needed confirming was confirmed when it began
		_, err = admit(ctx, views.user, base, &job)
	}
	return err
}

// Cast names the agent that would play each role, the main one first, or says why there is none. It asks the user at most once.
func Cast(ctx context.Context, view *project.View, roles []string, opts Options) (map[string]string, error) {
	settings, cast := view.Config.Merged().Agents, map[string]string{}
	for _, role := range roles {
		choice := opts
		if role != roles[0] {
			choice.Agent = cmp.Or(settings.Roles[role], opts.Agent, settings.Default, cast[roles[0]])
		}
		name, _, err := chooseAgent(ctx, view, role, choice)
		if err != nil {
			return nil, err
		}
		cast[role] = name
	}
	return cast, nil
}
