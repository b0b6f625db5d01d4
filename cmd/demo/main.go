// Command demo shows the editor loop without an editor: it starts the real server
// on a copy of the sample project, edits it over LSP, and prints what comes back.
// It never changes the sample itself.
//
//	go run ./cmd/demo bin/lintel testdata/sample
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"lintel/lsp/client"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: demo LINTEL SAMPLE")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(lintel, sample string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	scratch, err := os.MkdirTemp("", "lintel-demo-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	// A home of its own keeps the user's git and Lintel settings out, and the demo's cache out of theirs.
	env := []string{"PATH=" + os.Getenv("PATH"), "HOME=" + scratch, "GIT_CONFIG_NOSYSTEM=1"}
	dir := filepath.Join(scratch, "shop")
	if err := copyToRepository(ctx, sample, dir, env); err != nil {
		return err
	}
	server := exec.CommandContext(ctx, lintel, "lsp")
	server.Env, server.Stderr = env, os.Stderr
	editor, err := client.Start(ctx, server, client.Options{Dir: dir})
	if err != nil {
		return err
	}
	fmt.Printf("Started `%s lsp` on a copy of %s. No edit below is saved.\n", lintel, sample)
	return errors.Join(play(ctx, editor), editor.Shutdown(ctx))
}

func copyToRepository(ctx context.Context, sample, dir string, env []string) error {
	if err := os.CopyFS(dir, os.DirFS(sample)); err != nil {
		return err
	}
	for _, args := range [][]string{
		{"init", "--quiet"},
		{"add", "--all"},
		{"-c", "user.name=demo", "-c", "user.email=demo@example.com", "commit", "--quiet", "--message", "Add the sample"},
	} {
		git := exec.CommandContext(ctx, "git", args...)
		git.Dir, git.Env = dir, env
		if out, err := git.CombinedOutput(); err != nil {
			return fmt.Errorf("git: %w\n%s", err, out)
		}
	}
	return nil
}
