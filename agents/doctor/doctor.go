// Package doctor looks over how Lintel is set up for a project, and names each
// fault with its fix. It never mends one, and never runs an agent or a project's command.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"lintel/agents/permissions"
	"lintel/agents/trust"
	"lintel/designdocs"
	"lintel/internal/confined"
	"lintel/internal/finding"
	"lintel/internal/git"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/internal/userdirs"
)

// Status is how one thing stands.
type Status string

// The statuses.
const (
	OK   Status = "ok"
	Warn Status = "warn" // something that Lintel offers is not in use
	Fail Status = "fail" // something that is set up does not work
)

// Check is one thing that was looked at.
type Check struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitempty"`
}

type exam struct {
	view   *project.View
	checks []Check
}

func (e *exam) add(name string, status Status, detail, fix string) {
	e.checks = append(e.checks, Check{name, status, detail, fix})
}

// Examine looks over the project that holds dir.
func Examine(ctx context.Context, dir string) ([]Check, error) {
	e := &exam{}
	e.cache()
	repo, err := git.Open(ctx, dir)
	switch {
	case errors.Is(err, exec.ErrNotFound):
		e.add("git", Fail, "git is not on PATH", "install git 2.31 or later")
		return e.checks, nil
	case err != nil:
		return nil, err
	case repo.Outside != "":
		e.add("git", Warn, "changes cannot be measured here: "+repo.Outside, "run `git init` and commit, or mend what git names")
	default:
		e.add("git", OK, repo.Root, "")
	}
	p, err := project.Open(ctx, dir, project.Options{})
	if err != nil {
		e.add("project", Fail, "it cannot be opened", err.Error())
		return e.checks, ctx.Err()
	}
	defer p.Close()
	e.view = p.View()
	e.code()
	e.findings(ctx)
	e.designs()
	e.records()
	if repo.Outside == "" {
		e.hook(ctx)
	}
	if e.hasGate() {
		e.ci()
		e.codeOwners()
	}
	e.path(e.agents())
	e.trust()
	return e.checks, ctx.Err()
}

func (e *exam) cache() {
	folder, err := userdirs.Cache()
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	var probe string
	if err == nil {
		probe, err = os.MkdirTemp(folder, "doctor-")
	}
	if err != nil {
		e.add("cache", Warn, "every command must parse all files again: "+err.Error(), "set XDG_CACHE_HOME to a folder that you can write to")
		return
	}
	_ = os.Remove(probe)
	e.add("cache", OK, folder, "")
}

func (e *exam) code() {
	read, skipped := len(e.view.Graph.Units()), e.view.Graph.Skipped()
	switch {
	case len(skipped) > 0:
		e.add("code", Warn, fmt.Sprintf("%s read and %d left out, such as %s (%s)", plain.Count(read, "file"), len(skipped), skipped[0].File, skipped[0].Reason),
			"`lintel check` lists them; uses in them are not seen")
	case read == 0:
		e.add("code", Warn, "no file is in a language that Lintel reads", "make sure that this is the project's folder, and that .gitignore does not hide its code")
	default:
		e.add("code", OK, plain.Count(read, "file")+" read", "")
	}
}

func (e *exam) findings(ctx context.Context) {
	findings, err := e.view.Findings(ctx)
	if err != nil {
		e.add("check", Fail, err.Error(), "fetch the ref that the setting base names, or change the setting")
		return
	}
	problems := 0
	for _, f := range findings {
		if f.Code == finding.DesignInvalid {
			e.add("files", Fail, fmt.Sprintf("%s:%d cannot be used", f.At.File, f.At.Start.Line+1), f.Message)
		} else if f.Fails() {
			problems++
		}
	}
	if problems > 0 {
		e.add("check", Warn, plain.Count(problems, "problem")+" in the code or designs", "run `lintel check`")
	}
}

func (e *exam) hasGate() bool {
	graph, _ := e.view.ProjectGraph() // the project has just been read
	return graph != nil || len(e.view.Designs.Designs()) > 0
}

func (e *exam) designs() {
	designs := e.view.Designs.Designs()
	var waiting []string
	for _, d := range designs {
		if d.State != designdocs.Approved && d.State != designdocs.Invalid {
			waiting = append(waiting, d.Module)
		}
	}
	switch {
	case !e.hasGate():
		e.add("designs", Warn, "there is no design and no project graph, so the gate is off", "run `lintel adopt` for existing code, or `lintel init` for a new project")
	case len(waiting) > 0:
		e.add("designs", Warn, plain.Count(len(waiting), "design")+" not approved, such as "+waiting[0], "`lintel design list` says what each needs")
	case !slices.ContainsFunc(designs, func(d *designdocs.Design) bool { return d.State == designdocs.Invalid }):
		e.add("designs", OK, plain.Count(len(designs), "design")+", none waiting for approval", "")
	}
}

func (e *exam) records() {
	if !e.hasGate() {
		return
	}
	var missing []string
	graph, _ := e.view.ProjectGraph()
	handoff, handoffErr := e.view.Handoff()
	_, logErr := e.view.DecisionLog()
	if err := errors.Join(handoffErr, logErr); err != nil {
		e.add("records", Fail, "the handoff or the decision log cannot be read", err.Error())
		return
	}
	_, noGuide := os.Stat(e.view.Repo.Root + "/AGENTS.md")
	for name, present := range map[string]bool{"AGENTS.md": noGuide == nil, "the project graph": graph != nil, "the handoff": handoff.Exists} {
		if !present {
			missing = append(missing, name)
		}
	}
	if slices.Sort(missing); len(missing) > 0 {
		e.add("records", Warn, "missing: "+strings.Join(missing, ", "), "run `lintel init`, which overwrites nothing")
	} else {
		e.add("records", OK, "AGENTS.md, the project graph and the handoff are there", "")
	}
}

func (e *exam) trust() {
	sources, err := permissions.Sources(e.view.Config, confined.FS(e.view.Repo.Root))
	if err != nil {
		e.add("permissions", Fail, "the rules cannot be read", err.Error())
	}
	items := append(trust.ForWriting(e.view.Config.Project, e.view.Designs.Designs()...), trust.ForPermissions(sources)...)
	switch pending, err := trust.Pending(e.view.Repo.Root, items); {
	case err != nil:
		e.add("trust", Fail, "your trust record cannot be read", err.Error())
	case len(pending) > 0:
		e.add("trust", Warn, "agent jobs wait for you to allow "+plain.Count(len(pending), "setting")+" of this repository's", "run `lintel trust`")
	}
}
