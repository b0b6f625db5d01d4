package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lintel/agents/agenttest"
	"lintel/lsp"
)

const needsModel = "needs a model"

// survey times everything that a user or an agent can ask for, on one repository.
type survey struct {
	*bench
	repo   *scratch
	plan   *editPlan
	phase  phase
	edits  int // made so far, so that no two give the same text
	result section

	commands, requests, tools stopwatch
	toolNames                 []string
}

func (b *bench) latency(ctx context.Context) (sections []section, err error) {
	err = b.onCopy(ctx, func(repo *scratch) error {
		s := &survey{bench: b, repo: repo, phase: plainRepository, result: section{Title: "Project"}}
		for _, step := range []func(context.Context) error{
			s.prepare, s.timeEditor, s.timeCommands, s.timeTools,
			s.adopt, s.timeEditor, s.timeCommands, s.timeTools,
		} {
			if err := step(ctx); err != nil {
				return err
			}
		}
		commands, err := s.commandsUnder(ctx)
		sections = []section{
			s.result,
			s.commands.section("Commands", commands, excusedCommands),
			s.requests.section("Language server", lsp.Offered(), excusedRequests),
			s.tools.section("MCP tools", s.toolNames, nil),
		}
		return err
	})
	return sections, err
}

func (s *survey) prepare(ctx context.Context) (err error) {
	s.say("Choosing edits")
	if s.plan, err = planEdits(ctx, s.repo, s.rounds, s.seed); err != nil {
		return err
	}
	s.result.add(count("files", len(s.plan.files)), count("lines", s.plan.lines), count("uses of the most used function", s.plan.sample[0].uses))
	return errors.Join(s.repo.isolate(), s.configure(""), makeBranch(ctx, s.repo, s.plan))
}

// isolate gives programs an environment of their own, whose PATH has no real agent on it.
func (s *scratch) isolate() error {
	bin := filepath.Join(s.home, "bin")
	err := errors.Join(os.Mkdir(bin, 0o700), os.Symlink(s.lintel, filepath.Join(bin, "lintel")))
	for _, name := range []string{"git", "sh", "env", "uname"} {
		program, missing := exec.LookPath(name)
		err = errors.Join(err, missing, os.Symlink(program, filepath.Join(bin, name)))
	}
	s.environment = []string{"HOME=" + s.home, "PATH=" + bin, "GIT_CONFIG_NOSYSTEM=1"}
	return errors.Join(err, os.WriteFile(filepath.Join(s.home, ".gitconfig"), []byte("[user]\nname = bench\nemail = bench@example.com\n"), 0o600))
}

// The module that agents are asked for, and the command that one of them stops to ask about.
const (
	madeModule = "zzzz-made"
	madeFile   = "zzzz_made/made.py"
	madeDesign = "docs/designs/" + madeModule + ".md"
	askedAbout = "zzzz-command"
)

const madeDesignText = "---\nmodule: " + madeModule + "\npaths: [zzzz_made]\ndepends_on: []\ncode: generated\n---\n# Made\n\n" +
	"## Responsibility\nGives agents something to write.\n\n## Contract\n```python\ndef made(): ...\n```\n\n## Acceptance\n- It returns one.\n"

// configure writes some settings, and makes this program two agents: one answers at once, and one asks and then never ends.
func (s *survey) configure(settings string) error {
	self, err := os.Executable()
	settings += "permissions: {ask: [bash]}\nagents:\n  default: quick\n  profiles:\n"
	for name, script := range map[string]string{"quick": "write " + madeFile + ` def made(): return 1\n`, "asking": "bash " + askedAbout + "\nhang"} {
		settings += fmt.Sprintf("    %s: {command: [%q], env: {%s: %q}}\n", name, self, agenttest.ScriptVariable, script)
	}
	folder := filepath.Join(s.repo.home, "config", "lintel")
	return errors.Join(err, os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, "config.yaml"), []byte(settings), 0o600))
}

// planText is a chain of fifty tasks.
func planText() []byte {
	text, after := []byte("# Timing\n"), "-"
	for i := 1; i <= 50; i++ {
		text = fmt.Appendf(text, "\n## F%03d: Task %[1]d\n\n- **Priority**: high\n- **Status**: pending\n- **Dependencies**: %s\n- **Files**: `%s`\n\n"+
			"### Acceptance Criteria\n\n- [ ] It returns one\n", i, after, madeFile)
		after = fmt.Sprintf("F%03d", i)
	}
	return text
}

// adopt commits, on both branches, the designs of the code as it is, one of a module that has no code yet, and a plan.
func (s *survey) adopt(ctx context.Context) error {
	s.say("Adopting")
	if err := errors.Join(s.play(ctx, "adopt --yes"), s.repo.write(madeDesign, []byte(madeDesignText)), s.repo.write(".lintel/plan.md", planText())); err != nil {
		return err
	}
	s.phase = adopted
	return errors.Join(s.play(ctx, "+design approve MADE --yes"), s.repo.commit(ctx),
		s.repo.git(ctx, "-c", "user.name=bench", "-c", "user.email=bench@example.com", "rebase", "--quiet", "main", "other"), s.repo.git(ctx, "switch", "main"))
}

// repeat calls round until the time allowed is spent: at least once, and at most as often as there are edits.
func (s *survey) repeat(allowed time.Duration, round func(site) error) error {
	start := time.Now()
	for i := range s.rounds {
		// The two extremes come last, so that a few rounds show the usual case.
		if err := round(s.plan.sample[(i+2)%len(s.plan.sample)]); err != nil || time.Since(start) > allowed {
			return err
		}
	}
	return nil
}

// edited returns a text that has not been seen before, with another signature or another body.
func (s *survey) edited(at site) []byte {
	s.edits++
	return at.edited(s.edits, "timed")
}

// whileEdited calls use with an edit saved.
func (s *survey) whileEdited(at site, use func() error) error {
	if err := s.repo.write(at.file, s.edited(at)); err != nil {
		return err
	}
	return errors.Join(use(), s.repo.write(at.file, at.text))
}

// restore undoes whatever has been done to the checkout.
func (s *survey) restore(ctx context.Context) error {
	return errors.Join(s.repo.git(ctx, "reset", "--hard", "--quiet"), s.repo.git(ctx, "clean", "-dffxq"))
}

// commandsUnder asks the binary for the commands below one, at any depth.
func (s *survey) commandsUnder(ctx context.Context, path ...string) (all []string, err error) {
	out, err := output(s.repo.command(ctx, s.lintel, slices.Concat([]string{"__complete", "help"}, path, []string{""})...), 0)
	for line := range strings.Lines(string(out)) {
		if name, _, isCommand := strings.Cut(line, "\t"); isCommand && err == nil {
			command := slices.Concat(path, []string{name})
			var below []string
			if below, err = s.commandsUnder(ctx, command...); len(below) == 0 {
				below = []string{strings.Join(command, " ")}
			}
			all = append(all, below...)
		}
	}
	return all, err
}
