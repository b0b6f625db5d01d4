package agents

import (
	"context"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"lintel/agents/trust"
	"lintel/internal/proc"
)

var (
	// redirectsGit matches the variables that would aim git, in the worktree, at the user's checkout.
	redirectsGit = regexp.MustCompile(`^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX)=`)
	// agentKey matches the variables by which agents reach their models.
	agentKey = regexp.MustCompile(`^((ANTHROPIC|CLAUDE|OPENAI|CODEX|GEMINI|OPENCODE)_\w*|\w*API_KEY|\w*_AUTH_TOKEN|` +
		`AWS_(ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|BEARER_TOKEN_BEDROCK)|GOOGLE_APPLICATION_CREDENTIALS)=`)
)

// environment is the user's, marked as being inside this run.
func (e *engine) environment() []string {
	return append(slices.DeleteFunc(os.Environ(), redirectsGit.MatchString), trust.RunVariable+"="+e.Run.ID)
}

func (e *engine) isAgentKey(variable string) bool {
	for _, profile := range e.settings.Agents.Profiles {
		if profile.APIKeyEnv != "" && strings.HasPrefix(variable, profile.APIKeyEnv+"=") {
			return true
		}
	}
	return agentKey.MatchString(variable)
}

// shell runs a configured command in the worktree. It may run the agent's code, so it gets no agent's keys.
func (e *engine) shell(ctx context.Context, setting, command string) error {
	e.progress("Running %s: %s", setting, command)
	var tail proc.Tail
	output := io.MultiWriter(&tail, e.log)
	err := proc.Run(ctx, proc.Command{
		Args: []string{"sh", "-c", command}, Dir: e.Worktree.Dir,
		Env: slices.DeleteFunc(e.environment(), e.isAgentKey), Stdout: output, Stderr: output,
	})
	if err != nil {
		return fmt.Errorf("%s failed (%w): %s", setting, err, printable(strings.TrimSpace(command+"\n"+tail.String())))
	}
	return nil
}

// prepare runs the command that gives a fresh worktree the ignored dependencies it lacks.
func (e *engine) prepare(ctx context.Context) error {
	if e.settings.Prepare == "" {
		return nil
	}
	if _, err := e.Worktree.Baseline(ctx); err != nil { // installers often expect a repository
		return err
	}
	return e.shell(ctx, "prepare", e.settings.Prepare)
}
