package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

var agentPrograms = []string{"claude", "claude-agent-acp", "codex", "codex-acp", "gemini", "opencode"}

// hideAgents keeps a script from finding a real agent, which would spend its owner's
// money. A folder on PATH that holds one gives way to links, in scratch, to all else in it.
func hideAgents(env *testscript.Env, scratch string) error {
	folders := filepath.SplitList(env.Getenv("PATH"))
	for i, folder := range folders {
		entries, _ := os.ReadDir(folder) // PATH may name what is not there
		others := slices.DeleteFunc(slices.Clone(entries), func(entry os.DirEntry) bool {
			return slices.Contains(agentPrograms, strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())))
		})
		if len(others) == len(entries) {
			continue
		}
		folders[i] = filepath.Join(scratch, strconv.Itoa(i))
		if err := os.MkdirAll(folders[i], 0o700); err != nil {
			return err
		}
		for _, entry := range others {
			if err := os.Symlink(filepath.Join(folder, entry.Name()), filepath.Join(folders[i], entry.Name())); err != nil {
				return err
			}
		}
	}
	env.Setenv("PATH", strings.Join(folders, string(filepath.ListSeparator)))
	return nil
}
