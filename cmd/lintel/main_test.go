package main

import (
	"os"
	"path/filepath"
	"testing"

	"lintel/internal/git/gittest"

	"github.com/rogpeppe/go-internal/testscript"
)

// programs are what scripts can exec. Other test files add to it from init.
var programs = map[string]func(){"lintel": main}

func TestMain(m *testing.M) { testscript.Main(m, programs) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Setup:               isolate,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exit-code": exitCode},
	})
}

// isolate gives a script a home of its own beside its folder, and a git identity.
func isolate(env *testscript.Env) error {
	home := env.WorkDir + "-home"
	env.Defer(func() { _ = os.RemoveAll(home) })
	env.Setenv("HOME", home)
	env.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	env.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(env.WorkDir))
	if err := os.MkdirAll(home, 0o700); err != nil {
		return err
	}
	if err := hideAgents(env, filepath.Join(home, ".path")); err != nil {
		return err
	}
	const gitConfig = "[user]\n\tname = Test\n\temail = test@example.com\n[init]\n\tdefaultBranch = main\n" + gittest.Settings
	return os.WriteFile(filepath.Join(home, ".gitconfig"), []byte(gitConfig), 0o600)
}
