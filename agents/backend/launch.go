package backend

import (
	"maps"
	"slices"
	"strings"

	"lintel/internal/proc"
)

// Purpose says why a backend starts a process.
type Purpose int

// The purposes. Only an agent needs a model's key and the network.
const (
	ForAgent  Purpose = iota // an agent's own program, which starts its commands and servers itself
	ForTool                  // a shell command that the built-in loop runs for the model
	ForServer                // a Server that the built-in loop connects to
)

// Launch is a process that a backend is about to start. Its Dir is the worktree,
// or for some agents the folder above, so that launchers such as npx read no
// settings from the repository.
type Launch struct {
	proc.Command
	Purpose Purpose
	// Login lists the files and folders, relative to HOME and with "/", that hold the
	// agent's login and its own state. It writes to them, and they may not exist yet.
	Login []string
}

// LaunchHook returns the command to start in a launch's place. It must keep the standard streams.
type LaunchHook func(Launch) (proc.Command, error)

// Start passes l through the hook, with the profile's login paths added, and starts the result.
func (o Options) Start(l Launch) (*proc.Process, error) {
	if o.Launch == nil {
		return proc.Start(l.Command)
	}
	if l.Purpose == ForAgent {
		l.Login = slices.Concat(l.Login, o.Profile.Login)
	}
	command, err := o.Launch(l)
	if err != nil {
		return nil, err
	}
	return proc.Start(command)
}

// AgentEnv returns Env with the profile's variables laid over it.
func (o Options) AgentEnv() []string { return WithVariables(o.Env, o.Profile.Env) }

// WithVariables returns a copy of env that ends with the given variables.
func WithVariables(env []string, variables map[string]string) []string {
	env = slices.Clone(env)
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		env = append(env, name+"="+variables[name])
	}
	return env
}

// Lookup returns a variable's value in env, where the last one wins.
func Lookup(env []string, name string) string {
	for _, variable := range slices.Backward(env) {
		if value, found := strings.CutPrefix(variable, name+"="); found {
			return value
		}
	}
	return ""
}
