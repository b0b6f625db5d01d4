package doctor

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"lintel/agents/setup"
	"lintel/designdocs/loosening"
	"lintel/internal/confined"
	"lintel/internal/project/hooks"
	"lintel/internal/source"
)

func (e *exam) hook(ctx context.Context) {
	switch status, err := hooks.Inspect(ctx, e.view.Repo); {
	case err != nil:
		e.add("hook", Fail, "the pre-commit hook cannot be read", err.Error())
	case status.Installed && status.Problem != "":
		e.add("hook", Fail, status.File+" does not run", status.Problem)
	case status.Problem != "":
		e.add("hook", Warn, "commits are not checked", status.Problem)
	case !status.Installed:
		e.add("hook", Warn, "commits are not checked", "run `lintel hooks install`")
	default:
		e.add("hook", OK, status.File, "")
	}
}

func (e *exam) ci() {
	if files := slices.Sorted(maps.Keys(loosening.Pipelines(confined.FS(e.view.Repo.Root)))); len(files) > 0 {
		e.add("ci", OK, strings.Join(files, ", "), "")
	} else {
		e.add("ci", Warn, "no workflow names `lintel check`, and a hook alone can be skipped", "run `lintel init --ci`")
	}
}

func (e *exam) codeOwners() {
	for _, file := range loosening.CodeOwnersFiles {
		text, err := fs.ReadFile(confined.FS(e.view.Repo.Root), file)
		if err != nil {
			continue
		}
		for _, guarded := range []string{".lintel/approvals/module.yaml", ".lintel/baseline.yaml", ".lintel/config.yaml"} {
			if !hasOwner(string(source.TrimBOM(text)), guarded) {
				e.add("owners", Warn, file+" leaves part of .lintel/ without an owner, so anyone can merge a change to it", "end "+file+" with `/.lintel/ @your-team`")
				return
			}
		}
		e.add("owners", OK, file+" covers .lintel/; whether the forge requires that review cannot be seen from here", "")
		return
	}
	e.add("owners", Warn, "there is no CODEOWNERS, so nothing stops a forged approval from being merged",
		"put `/.lintel/ @your-team` in .github/CODEOWNERS, and require code owners' review on the default branch")
}

// hasOwner follows GitHub's rules: patterns are like those of .gitignore, and the last that matches decides.
func hasOwner(codeOwners, file string) (owned bool) {
	for line := range strings.Lines(codeOwners) {
		line, _, _ = strings.Cut(line, "#")
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		pattern := strings.TrimSuffix(fields[0], "/")
		if !strings.Contains(pattern, "/") {
			pattern = "**/" + pattern
		}
		if pattern = strings.TrimPrefix(pattern, "/"); !strings.HasSuffix(fields[0], "/*") { // which stops at one level
			pattern += "/**"
		}
		if matches, _ := doublestar.Match(pattern, file); matches {
			owned = len(fields) > 1
		}
	}
	return owned
}

// agents reports whether any is set to start lintel.
func (e *exam) agents() (registered bool) {
	used := setup.InProject(e.view.Repo.Root)
	if len(used) == 0 {
		e.add("agents", Warn, "no coding agent is set up in this project", "run `lintel setup` with one of "+strings.Join(setup.Names(), ", "))
	}
	for _, agent := range used {
		changes, err := setup.Plan(e.view.Repo.Root, []setup.Agent{agent}, setup.Options{})
		if err != nil {
			e.add(agent.Name, Fail, "its settings cannot be used", err.Error())
			continue
		}
		var missing []string
		for _, change := range changes {
			for _, part := range change.Parts {
				missing = append(missing, string(part))
			}
		}
		registered = registered || !slices.Contains(missing, string(setup.Server))
		if len(missing) > 0 {
			e.add(agent.Name, Warn, agent.Title+" lacks: "+strings.Join(slices.Compact(missing), ", "), "run `lintel setup "+agent.Name+"`")
		} else {
			e.add(agent.Name, OK, agent.Title+" has the MCP server, deny rules and skills", "")
		}
	}
	return registered
}

func (e *exam) path(needed bool) {
	self, _ := os.Executable()
	found, err := exec.LookPath("lintel")
	switch {
	case err != nil && needed:
		e.add("path", Fail, "lintel is not on PATH, so agents cannot start the MCP server", "put "+self+" on PATH")
	case err != nil:
		e.add("path", Warn, "lintel is not on PATH, where editors and agents look for it", "put "+self+" on PATH")
	case !sameFile(self, found):
		e.add("path", Warn, "hooks and agents run "+found+", which is not this program", "replace it with "+self+" if it is older")
	default:
		e.add("path", OK, found, "")
	}
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
