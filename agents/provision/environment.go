package provision

import (
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed sitecustomize.py
var pythonHook []byte

// searchPaths are the variables by which toolchains find code.
var searchPaths = []string{"PATH", "PYTHONPATH", "MYPYPATH", "NODE_PATH", "VIRTUAL_ENV", "CONDA_PREFIX", "UV_PROJECT_ENVIRONMENT", "GOWORK"}

// Environment returns env for commands in the worktree. It keeps a hook for Python in the folder hooks.
func (d *Dependencies) Environment(env []string, worktree, hooks string) ([]string, error) {
	if err := os.MkdirAll(hooks, 0o700); err != nil {
		return nil, err
	}
	if hook := filepath.Join(hooks, "sitecustomize.py"); !exists(hook) {
		if err := os.WriteFile(hook, pythonHook, 0o600); err != nil {
			return nil, err
		}
	}
	lists := map[string][]string{}
	env = slices.DeleteFunc(slices.Clone(env), func(variable string) bool {
		name, value, _ := strings.Cut(variable, "=")
		if slices.Contains(searchPaths, name) {
			lists[name] = d.moved(filepath.SplitList(value), worktree, name == "PATH")
		}
		return slices.Contains(searchPaths, name)
	})
	// An editor is rarely started from a shell in which the project's environment is active.
	for _, name := range d.Paths {
		if dir := filepath.Join(worktree, name); lists["VIRTUAL_ENV"] == nil && !strings.Contains(name, "/") && exists(filepath.Join(dir, "pyvenv.cfg")) {
			lists["VIRTUAL_ENV"], lists["PATH"] = []string{dir}, slices.Insert(lists["PATH"], 0, filepath.Join(dir, "bin"))
		}
	}
	if programs := filepath.Join(worktree, "node_modules", ".bin"); exists(programs) {
		lists["PATH"] = append(lists["PATH"], programs)
	}
	lists["PYTHONPATH"] = slices.Insert(lists["PYTHONPATH"], 0, hooks)
	for _, name := range searchPaths {
		if lists[name] != nil {
			env = append(env, name+"="+strings.Join(lists[name], string(filepath.ListSeparator)))
		}
	}
	return append(env, "LINTEL_CHECKOUT="+d.checkout, "LINTEL_WORKTREE="+worktree), nil
}

// moved aims paths at the worktree. An ignored folder of programs that the worktree lacks stays where it is.
func (d *Dependencies) moved(paths []string, worktree string, programs bool) (moved []string) {
	for _, path := range paths {
		resolved, err := filepath.EvalSymlinks(path)
		if err != nil {
			resolved = path
		}
		for _, spelling := range []string{path, resolved} {
			if to, inside := (move{d.checkout, worktree}).path(spelling); inside && (!programs || exists(to)) {
				path = to
				break
			}
		}
		moved = append(moved, path)
	}
	return moved
}
