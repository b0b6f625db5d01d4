package project

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"lintel/internal/source"
	"lintel/ripple"
)

// TestCommand runs one test, with no shell.
type TestCommand struct {
	Argv []string
	Dir  string // from the root
}

// TestCommands returns the command for each test, or nil for one whose runner is not known. It runs nothing.
func (v *View) TestCommands(tests []ripple.Test) []*TestCommand {
	commands := make([]*TestCommand, len(tests))
	_ = v.files.read(func(files fs.FS) { // an unreadable project has no known runner
		runners := map[string]scriptRunner{}
		for i, test := range tests {
			if u := v.Graph.Unit(test.File); u != nil && u.Lang.Includes {
				continue // only the build knows which program holds a C or C++ test
			}
			switch folder := path.Dir(test.File); path.Ext(test.File) {
			case ".go":
				commands[i] = &TestCommand{goTest(test.Name), folder}
			case ".java":
				commands[i] = v.javaTest(files, test)
			case ".py":
				commands[i] = v.pytest(files, test)
			case ".rs":
				commands[i] = cargoTest(files, test)
			default:
				if _, known := runners[folder]; !known {
					runners[folder] = scriptRunnerOf(files, folder)
				}
				commands[i] = runners[folder].command(test)
			}
		}
	})
	return commands
}

// goTest runs the whole package for a suite's method, which has no name that go test knows.
func goTest(name string) []string {
	switch exactly := "^" + name + "$"; {
	case name == "" || name == "TestMain" || strings.Contains(name, "."):
		return []string{"go", "test", "."}
	case strings.HasPrefix(name, "Benchmark"):
		return []string{"go", "test", "-run", "^$", "-bench", exactly, "."}
	default:
		return []string{"go", "test", "-run", exactly, "."}
	}
}

func (v *View) pytest(files fs.FS, test ripple.Test) *TestCommand {
	dir, _ := nearestHolding(files, path.Dir(test.File), "pyproject.toml", "pytest.ini", "setup.cfg", "setup.py", "tox.ini")
	python := "python3"
	for _, inEnvironment := range []string{".venv/bin/python", "venv/bin/python", ".venv/Scripts/python.exe", "venv/Scripts/python.exe"} {
		candidate := filepath.Join(v.Repo.Root, dir, inEnvironment)
		if _, err := os.Lstat(candidate); err == nil {
			python = candidate
			break
		}
	}
	node := relativeTo(dir, test.File)
	if test.Name != "" {
		node += "::" + strings.ReplaceAll(test.Name, ".", "::")
	}
	return &TestCommand{[]string{python, "-m", "pytest", node}, dir}
}

// cargoTest selects by the end of a test's path, so it may also run namesakes in other modules.
func cargoTest(files fs.FS, test ripple.Test) *TestCommand {
	dir, found := nearestHolding(files, path.Dir(test.File), "Cargo.toml")
	if !found {
		return nil
	}
	argv := []string{"cargo", "test"}
	if test.Name != "" {
		argv = append(argv, "--", strings.ReplaceAll(test.Name, ".", "::"))
	}
	return &TestCommand{argv, dir}
}

// scriptRunner runs JavaScript and TypeScript tests. The zero value is an unknown one.
type scriptRunner struct {
	dir, name string
}

// scriptRunners are in the order in which a package that has several most likely uses them.
var scriptRunners = []struct {
	name     string
	argv     []string
	nameFlag string
}{
	{"vitest", []string{"npx", "--no", "--", "vitest", "run"}, "--testNamePattern="},
	{"jest", []string{"npx", "--no", "--", "jest", "--runTestsByPath"}, "--testNamePattern="},
	{"mocha", []string{"npx", "--no", "--", "mocha"}, "--grep="},
	{"bun test", []string{"bun", "test"}, "--test-name-pattern="},
	{"--test", []string{"node", "--test"}, "--test-name-pattern="},
}

// scriptRunnerOf takes the nearest package's word, and otherwise that of a workspace around it.
func scriptRunnerOf(files fs.FS, folder string) scriptRunner {
	for dir, found := nearestHolding(files, folder, "package.json"); found; dir, found = nearestHolding(files, path.Dir(dir), "package.json") {
		var manifest struct{ Scripts, Dependencies, DevDependencies map[string]string }
		text, _ := fs.ReadFile(files, path.Join(dir, "package.json"))
		_ = json.Unmarshal(source.TrimBOM(text), &manifest) // a broken manifest names no runner
		for _, runner := range scriptRunners {
			if strings.Contains(manifest.Scripts["test"], runner.name) {
				return scriptRunner{dir, runner.name}
			}
		}
		for _, runner := range scriptRunners {
			if manifest.DevDependencies[runner.name]+manifest.Dependencies[runner.name] != "" {
				return scriptRunner{dir, runner.name}
			}
		}
		if dir == "." {
			break
		}
	}
	return scriptRunner{}
}

func (r scriptRunner) command(test ripple.Test) *TestCommand {
	for _, runner := range scriptRunners {
		if runner.name != r.name {
			continue
		}
		argv := append([]string{}, runner.argv...)
		titles := strings.Split(test.Name, " > ")
		// A title with a placeholder or an escape reads differently once it runs.
		if title := titles[len(titles)-1]; title != "" && !strings.ContainsAny(title, `%$\`) {
			argv = append(argv, runner.nameFlag+regexp.QuoteMeta(title))
		}
		return &TestCommand{append(argv, relativeTo(r.dir, test.File)), r.dir}
	}
	return nil
}

// nearestHolding returns folder, or the nearest one around it, that has one of some files; failing that, the root.
func nearestHolding(files fs.FS, folder string, names ...string) (dir string, found bool) {
	for dir = folder; ; dir = path.Dir(dir) {
		for _, name := range names {
			if _, err := fs.Stat(files, path.Join(dir, name)); err == nil {
				return dir, true
			}
		}
		if dir == "." {
			return dir, false
		}
	}
}

// relativeTo starts with a dot, so that no file's name is taken for a flag.
func relativeTo(dir, file string) string { return "./" + strings.TrimPrefix(file, dir+"/") }
