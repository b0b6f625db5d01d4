package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lintel/designdocs"
	"lintel/internal/config"
	"lintel/internal/confined"
	"lintel/internal/git"
	"lintel/internal/plain"
)

// addCompletions lets the shell complete what each command's usage line calls MODULE or ID|last, and every format.
func (a *app) addCompletions(cmd *cobra.Command) {
	_, operands, _ := strings.Cut(cmd.Use, " ")
	switch {
	case cmd.ValidArgsFunction != nil, cmd.ValidArgs != nil:
	case strings.HasPrefix(operands, "ID|last"):
		cmd.ValidArgsFunction = completeFrom(a.runIDs, false)
	case strings.HasPrefix(strings.TrimPrefix(operands, "["), "MODULE"):
		cmd.ValidArgsFunction = completeFrom(a.moduleIDs, strings.Contains(operands, "MODULE..."))
	case operands == "":
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		// Registering fails only for a flag that has a completion of its own.
		switch value, _ := pflag.UnquoteUsage(flag); value {
		case "DIR":
			_ = cobra.MarkFlagDirname(cmd.LocalFlags(), flag.Name)
		case "MODULE":
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
				return completeFrom(a.moduleIDs, false)(cmd, nil, typed)
			})
		}
		if output, isFormat := flag.Value.(*format); isFormat {
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(output.allowed, cobra.ShellCompDirectiveNoFileComp))
		}
	})
	for _, sub := range cmd.Commands() {
		a.addCompletions(sub)
	}
}

// completeFrom offers what list returns for the first argument or, with several, for each. An error offers nothing.
func completeFrom(list func(*cobra.Command) ([]string, error), several bool) cobra.CompletionFunc {
	return func(cmd *cobra.Command, given []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(given) > 0 && !several {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		choices, _ := list(cmd)
		return slices.DeleteFunc(choices, func(choice string) bool {
			return !strings.HasPrefix(choice, typed) || slices.Contains(given, choice)
		}), cobra.ShellCompDirectiveNoFileComp
	}
}

// moduleIDs reads the designs and the project graph but no code, so that a key press does not wait for an index.
func (a *app) moduleIDs(cmd *cobra.Command) ([]string, error) {
	repo, err := git.Open(cmd.Context(), a.dir)
	if err != nil {
		return nil, err
	}
	settings, _, err := config.Load(confined.FS(repo.Root))
	if err != nil {
		return nil, err
	}
	return designdocs.Load(confined.FS(repo.Root), settings.Merged()).ModuleIDs(), nil
}

func (a *app) runIDs(cmd *cobra.Command) ([]string, error) {
	store, err := a.runStore(cmd)
	if err != nil {
		return nil, err
	}
	list, err := store.List(cmd.Context())
	if len(list) == 0 {
		return nil, err
	}
	ids := []string{"last"}
	for _, run := range list {
		ids = append(ids, cobra.CompletionWithDesc(run.ID, plain.Line(run.Workflow+" "+run.Subject+": "+run.Outcome())))
	}
	return ids, nil
}
