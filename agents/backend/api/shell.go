package api

import (
	"context"
	"fmt"
	"os/exec"
	"time"

	"lintel/agents/backend"
	"lintel/agents/permissions"
	"lintel/internal/proc"
)

const (
	defaultSeconds = 120
	mostSeconds    = 1800
	keptOutput     = 1 << 20 // bytes, from the end
)

type bashArguments struct {
	Command string `json:"command"`
	Seconds int    `json:"seconds,omitempty" jsonschema:"how long it may take; 120 if left out"`
}

func (s *session) bash(ctx context.Context, a bashArguments) (string, error) {
	if err := s.permit(ctx, permissions.Bash, a.Command); err != nil {
		return "", err
	}
	shell, err := exec.LookPath("bash")
	if err != nil {
		shell = "sh"
	}
	output := proc.Tail{Size: keptOutput}
	process, err := s.opts.Start(backend.Launch{Purpose: backend.ForTool, Command: proc.Command{
		Args: []string{shell, "-c", a.Command}, Dir: s.opts.Dir, Env: s.keylessEnv(), Stdout: &output, Stderr: &output,
	}})
	if err != nil {
		return "", err
	}
	if a.Seconds = min(a.Seconds, mostSeconds); a.Seconds <= 0 {
		a.Seconds = defaultSeconds
	}
	ctx, cancel := context.WithTimeoutCause(ctx, time.Duration(a.Seconds)*time.Second, fmt.Errorf("stopped after %d seconds", a.Seconds))
	defer cancel()
	err = process.Wait(ctx)
	process.Stop()
	return output.String(), err
}

// keylessEnv is the environment for what the loop starts, which may run the model's code.
func (s *session) keylessEnv() []string { return s.keys.Scrub(s.opts.AgentEnv(), s.opts.KeepEnv) }
