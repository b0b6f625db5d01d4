package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

//go:embed tschecker.cjs
var tsScript []byte

// tsChecker asks TypeScript's language service, through tschecker.cjs.
type tsChecker struct {
	node    *exec.Cmd
	in      io.WriteCloser
	answers *json.Decoder
}

func (b *bench) startTypeScript(ctx context.Context, s *scratch) (checker, error) {
	script := filepath.Join(s.home, "tschecker.cjs")
	if err := os.WriteFile(script, tsScript, 0o600); err != nil {
		return nil, err
	}
	// Above the copy, the checker finds DIR's packages and Lintel does not.
	if err := os.Symlink(filepath.Join(b.dir, "node_modules"), filepath.Join(s.home, "node_modules")); err != nil {
		return nil, err
	}
	node := exec.CommandContext(ctx, "node", "--max-old-space-size=8192", script, s.Root, b.tsconfig)
	node.Stderr = b.progress
	in, errIn := node.StdinPipe()
	out, errOut := node.StdoutPipe()
	if err := errors.Join(errIn, errOut); err != nil {
		return nil, err
	}
	return &tsChecker{node, in, json.NewDecoder(out)}, node.Start()
}

func (c *tsChecker) survey() ([]symbol, []string, error) {
	var answer struct {
		Symbols []symbol
		Files   []string
	}
	if err := c.answers.Decode(&answer); err != nil {
		return nil, nil, fmt.Errorf("the TypeScript checker did not start; is the package typescript in DIR or on NODE_PATH? (%w)", err)
	}
	return answer.Symbols, answer.Files, nil
}

func (c *tsChecker) errorsIn(files []string, changed string, text []byte) (found []diagnostic, err error) {
	if err := json.NewEncoder(c.in).Encode(map[string]any{"files": files, "changed": changed, "text": string(text)}); err != nil {
		return nil, err
	}
	return found, c.answers.Decode(&found)
}

func (c *tsChecker) close() {
	_ = c.in.Close()
	_ = c.node.Wait()
}
