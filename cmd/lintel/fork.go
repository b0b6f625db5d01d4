package main

import (
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/project"
	"lintel/internal/yamlfile"
)

func (a *app) forkCommand() *cobra.Command {
	one := &cobra.Command{Use: `run "TASK"`, Short: "Have an agent do one task", Args: oneText}
	several := &cobra.Command{Use: `parallel ["TASK" ...]`, Short: "Have several tasks done at once, and merge their work and reports"}
	file := several.Flags().StringP("file", "f", "", "also take the tasks that `FILE` lists, in YAML or JSON")
	return commandGroup("fork", "Give one-off tasks to agents, each in its own worktree", a.asFork(one, new("")), a.asFork(several, file))
}

func (a *app) asFork(cmd *cobra.Command, file *string) *cobra.Command {
	scope := cmd.Flags().StringArray("scope", nil, "let only this file or folder change; repeat it for another `PATH`")
	readOnly := cmd.Flags().Bool("read-only", false, "change nothing, and report the agent's answer")
	return a.asJob(cmd, "go ahead without asking", func(view *project.View, prompts []string, opts agents.Options) (_ *runs.Run, err error) {
		var tasks []agents.ForkTask
		if name := *file; name != "" {
			if !filepath.IsAbs(name) {
				name = filepath.Join(a.dir, name)
			}
			if tasks, err = agents.ReadForks(name); err != nil {
				return nil, err
			}
		}
		for _, prompt := range prompts {
			tasks = append(tasks, agents.ForkTask{Prompt: prompt})
		}
		paths := a.fromRoot(view, *scope)
		for i := range paths {
			var outside error
			paths[i], outside = yamlfile.CleanPath(paths[i])
			err = errors.Join(err, outside)
		}
		if err != nil {
			return nil, err
		}
		for i := range tasks {
			if tasks[i].ReadOnly = tasks[i].ReadOnly || *readOnly; len(tasks[i].Scope) == 0 {
				tasks[i].Scope = paths
			}
		}
		return agents.Fork(cmd.Context(), view, tasks, opts)
	})
}
