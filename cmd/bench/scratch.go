package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"lintel/internal/finding"
	"lintel/internal/git"
)

// scratch is a repository to work in, with Lintel's own folders beside it.
type scratch struct {
	*git.Repo
	home, lintel string
	environment  []string // nil for this program's own
}

func (b *bench) newScratch() (*scratch, error) {
	home, err := os.MkdirTemp("", "lintel-bench-")
	if err != nil {
		return nil, err
	}
	if home, err = filepath.EvalSymlinks(home); err != nil {
		return nil, err
	}
	s := &scratch{&git.Repo{Root: filepath.Join(home, "repo")}, home, b.lintel, nil}
	return s, os.Mkdir(s.Root, 0o700)
}

func (s *scratch) remove() { _ = os.RemoveAll(s.home) }

// onCopy calls use with DIR's files, less the ignored ones, as the only commit of a new repository.
func (b *bench) onCopy(ctx context.Context, use func(*scratch) error) error {
	s, err := b.newScratch()
	if err != nil {
		return err
	}
	defer s.remove()
	source, err := git.Open(ctx, b.dir)
	if err != nil {
		return err
	}
	source.Root = b.dir // which may be a folder within its repository
	files, err := source.Files(ctx)
	if err != nil {
		return err
	}
	for _, file := range files {
		from := filepath.Join(b.dir, file)
		if info, err := os.Lstat(from); err != nil || !info.Mode().IsRegular() {
			continue
		}
		text, err := os.ReadFile(from)
		if err = errors.Join(err, s.write(file, text)); err != nil {
			return err
		}
	}
	if err := errors.Join(s.git(ctx, "init", "--initial-branch=main"), s.commit(ctx)); err != nil {
		return err
	}
	return use(s)
}

func (s *scratch) git(ctx context.Context, args ...string) error {
	_, err := s.Run(ctx, args...)
	return err
}

func (s *scratch) commit(ctx context.Context) error {
	return errors.Join(s.git(ctx, "add", "--all", "--force"),
		s.git(ctx, "-c", "user.name=bench", "-c", "user.email=bench@example.com", "commit", "--quiet", "--no-gpg-sign", "--allow-empty", "--message=bench"))
}

func (s *scratch) read(file string) ([]byte, error) { return os.ReadFile(filepath.Join(s.Root, file)) }

func (s *scratch) write(file string, text []byte) error {
	name := filepath.Join(s.Root, file)
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, text, 0o600))
}

func (s *scratch) cache() string { return filepath.Join(s.home, "cache") }

// command prepares a program that runs in the repository and finds none of the user's settings or caches.
func (s *scratch) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = s.Root, s.environment
	cmd.Env = append(cmd.Environ(), "XDG_CACHE_HOME="+s.cache(),
		"XDG_CONFIG_HOME="+filepath.Join(s.home, "config"), "XDG_STATE_HOME="+filepath.Join(s.home, "state"))
	return cmd
}

// output runs cmd, and takes exit codes up to worst as success.
func output(cmd *exec.Cmd, worst int) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if code := cmd.ProcessState.ExitCode(); code < 0 || code > worst {
		return nil, fmt.Errorf("%s: %w: %s", cmd, err, strings.TrimSpace(stderr.String()))
	}
	return out, nil
}

// diagnostic is a finding of Lintel's, or a type checker's error.
type diagnostic struct {
	Code         finding.Code
	File         string
	Line, Offset int
	Message      string
}

// checked is what `lintel check` printed.
type checked struct {
	Findings []diagnostic
	Skipped  []struct{ File string }
}

func (s *scratch) check(ctx context.Context, flags ...string) (c checked, err error) {
	out, err := output(s.command(ctx, s.lintel, append([]string{"check", "--format=json"}, flags...)...), 1)
	if err != nil {
		return c, err
	}
	return c, json.Unmarshal(out, &c)
}

func (c checked) with(code finding.Code) (found []diagnostic) {
	for _, f := range c.Findings {
		if f.Code == code {
			found = append(found, f)
		}
	}
	return found
}
