package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"lintel/internal/git"
	"lintel/internal/plain"
	"lintel/internal/project"
)

// withView opens the project, with progress and notices on standard error, and calls use.
func (a *app) withView(cmd *cobra.Command, options project.Options, use func(*project.View) error) error {
	meter := &meter{out: cmd.ErrOrStderr(), next: time.Now().Add(meterDelay)}
	if isTerminal(cmd.ErrOrStderr()) {
		options.Progress = meter.show
	}
	options.Notice = func(message string) { cmd.PrintErrln("lintel:", plain.Line(message)) }
	p, err := project.Open(cmd.Context(), a.dir, options)
	if meter.clear(); err != nil {
		return err
	}
	defer p.Close()
	return use(p.View())
}

const meterDelay = 300 * time.Millisecond

// meter shows indexing on one line of a terminal, if it takes long enough to notice.
type meter struct {
	out   io.Writer
	mu    sync.Mutex
	next  time.Time
	shown bool
}

func (m *meter) show(done, total int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if now := time.Now(); now.After(m.next) {
		m.next, m.shown = now.Add(meterDelay/3), true
		_, _ = fmt.Fprintf(m.out, "\rIndexing %d of %d files", done, total)
	}
}

func (m *meter) clear() {
	if m.shown {
		_, _ = fmt.Fprint(m.out, "\r\x1b[K")
	}
}

// baselineFlags gives cmd --base and --staged.
func baselineFlags(cmd *cobra.Command) *project.Options {
	options := &project.Options{}
	cmd.Flags().StringVar(&options.Base, "base", "", "measure from the merge base with `REF`")
	cmd.Flags().BoolVar(&options.Staged, "staged", false, "look at what is staged, not at the working tree")
	return options
}

// fromRoot respells targets that are given from the working folder. One that is not there is taken to be from the root.
func (a *app) fromRoot(view *project.View, targets []string) []string {
	dir, _ := filepath.Abs(a.dir)
	dir, _ = filepath.EvalSymlinks(dir)
	spelled := make([]string, len(targets))
	for i, target := range targets {
		spelled[i] = target
		file, _, _ := strings.Cut(target, ":")
		absolute := file
		if !filepath.IsAbs(file) {
			absolute = filepath.Join(dir, file)
		}
		if resolved, err := filepath.EvalSymlinks(absolute); err == nil {
			if relative, err := filepath.Rel(view.Repo.Root, resolved); err == nil {
				spelled[i] = filepath.ToSlash(relative) + target[len(file):]
			}
		}
	}
	return spelled
}

// withRepo gives cmd a --format flag, and has it act on the project's repository, which is not indexed.
func (a *app) withRepo(cmd *cobra.Command, act func(repo *git.Repo, format *format, args []string) error) *cobra.Command {
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		repo, err := git.Open(cmd.Context(), a.dir)
		if err != nil {
			return err
		}
		return act(repo, format, args)
	}
	return cmd
}

func (a *app) root(cmd *cobra.Command) (string, error) {
	repo, err := git.Open(cmd.Context(), a.dir)
	if err != nil {
		return "", err
	}
	return repo.Root, nil
}
