// Package audit scores a project's documents, project graph and history on fifteen
// dimensions, and lists how ready it is for production. It never writes a file or
// runs the project's commands, and never passes what needs a person's judgement.
package audit

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/config"
	"lintel/internal/git"
	"lintel/internal/yamlfile"
)

// Project is what is audited.
type Project struct {
	Files    fs.FS
	Settings config.Settings // merged
	Designs  *designdocs.Set
	Repo     *git.Repo
	Code     *analysis.Snapshot
	Now      time.Time
}

// Options choose what to audit. The zero value is the docs scope.
type Options struct {
	Docs   string   // the folder of documents, in place of the setting
	Scopes []string // of Scopes
	Gate   bool     // every scope unless some are chosen, with the acceptance list and the self-check
}

// Scopes group the dimensions by what they read.
var Scopes = []string{"docs", "config", "code", "git"}

type dimension struct {
	name, scope string
	inline      bool // needs only a few documents, so it can run as they are typed
	check       func(*checker)
}

// dimensions are in the order of their numbers.
var dimensions = []dimension{
	{"naming", "docs", true, (*checker).naming},
	{"broken_links", "docs", true, (*checker).links},
	{"numbering", "docs", true, (*checker).numbering},
	{"skeleton", "docs", true, (*checker).skeletons},
	{"graph_schema", "docs", true, (*checker).graphSchema},
	{"design_trace", "docs", false, (*checker).designTrace},
	{"coverage", "docs", true, (*checker).indexCoverage},
	{"dogfood", "config", false, (*checker).dogfood},
	{"readme_claims", "code", false, (*checker).claims},
	{"design_coverage", "code", false, (*checker).designCoverage},
	{"branch_policy", "git", false, (*checker).branchPolicy},
	{"commit_size", "git", false, (*checker).commitSize},
	{"terminology", "docs", true, (*checker).terminology},
	{"consistency", "docs", false, (*checker).consistency},
	{"experience", "docs", true, (*checker).experience},
}

// Run audits a project.
func Run(ctx context.Context, project Project, options Options) (*Report, error) {
	scopes, err := options.scopes()
	if err != nil {
		return nil, err
	}
	if options.Docs != "" {
		if project.Settings.Audit.Docs, err = yamlfile.CleanPath(options.Docs); err != nil {
			return nil, err
		}
		// Every project may be asked for the usual folder, even one that has none.
		if info, err := fs.Stat(project.Files, project.Settings.Audit.Docs); options.Docs != "docs" && (err != nil || !info.IsDir()) {
			return nil, fmt.Errorf("%s is not a folder of this project", options.Docs)
		}
	}
	c, err := survey(ctx, project)
	if err != nil {
		return nil, err
	}
	report := c.run(scopes)
	if options.Gate {
		report.Acceptance, report.SelfCheck = c.acceptance(), selfCheck
	}
	return report, c.err
}

func (o Options) scopes() ([]string, error) {
	var scopes []string
	for _, written := range o.Scopes {
		scope := strings.ToLower(strings.TrimSpace(written))
		if !slices.Contains(Scopes, scope) {
			return nil, fmt.Errorf("%q is not a scope; choose from %s", written, strings.Join(Scopes, ", "))
		}
		scopes = append(scopes, scope)
	}
	switch {
	case len(scopes) > 0:
		return scopes, nil
	case o.Gate:
		return Scopes, nil
	}
	return Scopes[:1], nil
}

func (c *checker) run(scopes []string) *Report {
	report := &Report{Summary: map[Status]int{Fail: 0, Warn: 0, Pass: 0, Skip: 0}, Unread: c.unread}
	for i, d := range dimensions {
		if slices.Contains(scopes, d.scope) {
			result := c.score(d)
			result.Number = i + 1
			report.Results = append(report.Results, result)
			report.Summary[result.Status]++
		}
	}
	return report
}

func (c *checker) score(d dimension) Result {
	c.result = Result{Dimension: d.name, Scope: d.scope, Status: Pass, Findings: []Finding{}}
	d.check(c)
	for _, f := range c.result.Findings {
		if c.result.Status != Fail {
			c.result.Status = f.Severity
		}
	}
	return c.result
}
