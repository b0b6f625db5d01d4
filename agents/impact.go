package agents

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/internal/lazy"
	"lintel/internal/project"
	"lintel/internal/stored"
)

func init() {
	Register("impact", Workflow{Roles: []string{Analyst}, Admit: admitReading, Run: assess})
}

// maxPatchFiles bounds the files whose edits go into a prompt.
const maxPatchFiles = 200

// ImpactReport is a Markdown document about what a change reaches.
type ImpactReport struct {
	File     string    `json:"file"` // where an editor can open it
	Markdown string    `json:"markdown"`
	Run      *runs.Run `json:"run,omitempty"` // the assessment's, if there was one

	view    *project.View
	targets []string
	empty   bool
}

// Impact writes the report on the current changes, or on the given FILE and
// FILE:SYMBOL targets, from the graph alone. It replaces the project's last such report.
func Impact(ctx context.Context, view *project.View, targets ...string) (*ImpactReport, error) {
	ripple, err := view.Ripple(ctx, targets...)
	if err != nil {
		return nil, err
	}
	store, err := runs.Open(ctx, view.Repo)
	if err != nil {
		return nil, err
	}
	r := &ImpactReport{Markdown: ripple.Markdown(view.Repo.Root), view: view, targets: targets, empty: ripple.Empty()}
	return r, r.saveIn(store.Dir)
}

// Assess adds the opinion of an agent that may only read, and moves the report into that run's
// folder. Whatever goes wrong, the graph's report stands. With nothing changed, no agent is
// started and Run stays nil. If the run is detached, File gains the opinion when that ends.
func (r *ImpactReport) Assess(ctx context.Context, opts Options) error {
	if r.empty {
		return nil
	}
	job := runs.Job{Workflow: "impact", Subject: cmp.Or(strings.Join(r.targets, " "), "current changes"), Targets: r.targets, Request: r.Markdown}
	run, err := Start(ctx, r.view, job, opts)
	if err != nil {
		return err
	}
	r.Run, r.File = run, AssessmentFile(run)
	if text, err := os.ReadFile(r.File); err == nil {
		r.Markdown = string(text)
	}
	return nil
}

// AssessmentFile is where a run of the impact workflow leaves its report.
func AssessmentFile(run *runs.Run) string { return filepath.Join(filepath.Dir(run.Log), reportName) }

const reportName = "impact.md"

func admitReading(_ context.Context, view *project.View, _ *runs.Job) (Terms, error) {
	return Terms{Trust: trust.ForReading(view.Config.Project)}, nil
}

func assess(ctx context.Context, e *Engine) error {
	report := &ImpactReport{Markdown: strings.TrimSpace(e.Job.Request) + "\n\n## Assessment by " + e.Record().Agent + "\n\n"}
	opinion, err := opine(ctx, e)
	if err != nil {
		report.Markdown += fmt.Sprintf("There is none, because run %s failed:\n\n%s\n", e.ID, fence(err.Error()))
	} else {
		report.Markdown += "This is the agent's opinion; Lintel has not checked it.\n\n" + linkPlaces(opinion, e.Base) + "\n"
	}
	return errors.Join(err, report.saveIn(e.Dir), e.Update(func(run *runs.Run) { run.Report = opinion }))
}

func opine(ctx context.Context, e *Engine) (string, error) {
	patch, err := editsUnderWay(ctx, e)
	if err != nil {
		return "", err
	}
	// The report's links lead to the user's checkout, which the agent has no business reading.
	graph := reportLink.ReplaceAllString(e.Job.Request, "$1")
	prompt := render("impact", map[string]any{"Targets": e.Job.Targets, "Report": graph, "Patch": patch})
	done, err := e.inquire(ctx, Inquiry{"assess", Analyst, prompt}, nil, func(r reply) ([]string, error) {
		if strings.TrimSpace(r.message) == "" {
			return []string{"no assessment was given; end your turn with it"}, nil
		}
		return nil, nil
	})
	if err != nil {
		return "", err
	}
	return done.Report, nil
}

var (
	reportLink = lazy.Compile(`\[((?:\\.|[^\]\\])*)\]\((?:<[^>]*>|[^)\s]*)\)`)
	place      = lazy.Compile("`?([\\pL\\d_./-]+):(\\d+)`?")
)

// linkPlaces turns each FILE:LINE of the project, outside fences and links, into a link to that line.
func linkPlaces(markdown string, view *project.View) string {
	var linked strings.Builder
	fenced := false
	for line := range strings.Lines(markdown) {
		if strings.HasPrefix(strings.TrimSpace(line), "```") {
			fenced = !fenced
		}
		if !fenced && !reportLink.MatchString(line) {
			line = place.ReplaceAllStringFunc(line, func(written string) string {
				parts := place.FindStringSubmatch(written)
				if view.Graph.Unit(parts[1]) == nil || strings.Count(written, "`") == 1 {
					return written
				}
				target := url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(view.Repo.Root), parts[1]), Fragment: "L" + parts[2]}
				return "[" + written + "](<" + target.String() + ">)"
			})
		}
		linked.WriteString(line)
	}
	return linked.String()
}

// editsUnderWay returns the edits that the report is about, if it is about edits and there is a commit to compare with.
func editsUnderWay(ctx context.Context, e *Engine) (string, error) {
	if len(e.Job.Targets) > 0 {
		return "", nil
	}
	baselines, err := e.Base.Repo.Baselines(ctx, e.Settings.Base)
	if err != nil || baselines.Head == "" {
		return "", err
	}
	diff, err := e.Base.Changes(ctx)
	if err != nil {
		return "", err
	}
	files := diff.Files() // source files only: an untracked file of another kind may hold a secret
	if len(files) == 0 {
		return "", nil
	}
	patch, err := e.Objects.Patch(ctx, baselines.Head, e.Head(), files[:min(len(files), maxPatchFiles)]...)
	if len(files) > maxPatchFiles {
		patch = append(patch, "\n[the other files are left out]"...)
	}
	return abridgePatch(patch), err
}

func (r *ImpactReport) saveIn(dir string) error {
	r.File = filepath.Join(dir, reportName)
	return stored.WriteText(r.File, []byte(r.Markdown))
}
