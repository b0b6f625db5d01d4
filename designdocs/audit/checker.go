package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"lintel/analysis"
	"lintel/designdocs/page"
	"lintel/designdocs/projectgraph"
	"lintel/designdocs/records"
	"lintel/internal/lazy"
	"lintel/internal/source"
)

// checker is one audit under way.
type checker struct {
	Project
	ctx   context.Context
	cache *Cache
	docs  string

	topLevel []string // the Markdown files directly in docs
	// numbered says that the project names its documents by level and category, and so owes
	// that method's fixed documents. adopted says that it has designs or a project graph.
	numbered, adopted bool
	website           bool // docs is the source of a site, whose generator has rules of its own

	pages  []*document // those being audited
	unread []analysis.Skip
	graph  *graph   // nil if there is none
	files  []string // of the whole project, less the ignored

	result Result // of the dimension being scored
	err    error  // the first failure to reach git
}

var siteConfigs = lazy.Compile(`^((hugo|config|_config|book|mkdocs)\.(toml|ya?ml)|conf\.py|(docusaurus|astro|next)\.config\.\w+|\.vitepress|\.vuepress|_sidebar\.md)$`)

// newChecker lists the docs folder, and reads nothing.
func newChecker(ctx context.Context, project Project, cache *Cache) *checker {
	c := &checker{Project: project, ctx: ctx, cache: cache, docs: project.Settings.Audit.Docs, unread: []analysis.Skip{}}
	c.adopted = len(c.Designs.Designs()) > 0 || c.exists(projectgraph.File)
	c.website = c.exists("mkdocs.yml")
	entries, _ := fs.ReadDir(c.Files, c.docs)
	for _, entry := range entries {
		file := path.Join(c.docs, entry.Name())
		c.website = c.website || siteConfigs.MatchString(entry.Name())
		if !entry.IsDir() && page.IsMarkdown(file) && !c.ignores(file) {
			c.topLevel = append(c.topLevel, file)
			// Lintel names a new decision log that way in any project.
			c.numbered = c.numbered || documentID.MatchString(entry.Name()) && !strings.HasPrefix(entry.Name(), records.LogPrefix)
		}
	}
	return c
}

// survey reads all that a whole audit needs.
func survey(ctx context.Context, project Project) (*checker, error) {
	c := newChecker(ctx, project, &Cache{})
	files, err := c.Repo.Files(ctx)
	if err != nil {
		return nil, err
	}
	c.files = slices.DeleteFunc(files, func(file string) bool { return c.ignores(file) || !c.exists(file) })
	c.graph = loadGraph(c.Files)
	c.readPages(c.files)
	return c, ctx.Err()
}

func (c *checker) readPages(files []string) {
	for _, file := range files {
		if !c.audits(file) {
			continue
		}
		if p, err := c.page(file); err == nil {
			c.pages = append(c.pages, p)
		} else if !errors.Is(err, fs.ErrNotExist) {
			reason := strings.NewReplacer(file+":", "line ", file+" ", "it ").Replace(err.Error())
			c.unread = append(c.unread, analysis.Skip{File: file, Reason: reason})
		}
	}
}

var foreignFolder = lazy.Compile(`(^|/)(\.[^/]+|_?vendor|node_modules|third_party|testdata|fixtures|templates?|archived?)/`)

// audits reports whether a file is one of the project's own documents.
func (c *checker) audits(file string) bool {
	if !page.IsMarkdown(file) || c.ignores(file) || strings.HasPrefix(path.Base(file), ".") || path.Base(file) == reportName {
		return false
	}
	below, inDocs := strings.CutPrefix(file, strings.TrimPrefix(c.docs+"/", "./"))
	folder := path.Dir(file)
	return folder == "." || folder == c.docs || strings.HasPrefix(file, c.Settings.Designs+"/") ||
		inDocs && !c.website && !foreignFolder.MatchString(below)
}

// reportName is where a report is kept. It quotes the faults that it lists, so it is not audited.
const reportName = "AUDIT_REPORT.md"

func (c *checker) ignores(file string) bool {
	return slices.ContainsFunc(c.Settings.Audit.Ignore, func(pattern string) bool {
		pattern = strings.TrimSuffix(pattern, "/")
		return doublestar.MatchUnvalidated(pattern, file) || doublestar.MatchUnvalidated(pattern+"/**", file)
	})
}

func (c *checker) exists(file string) bool {
	_, err := fs.Stat(c.Files, file)
	return err == nil
}

// find returns the first top-level document whose name starts with one of the prefixes, or "".
func (c *checker) find(prefixes ...string) string {
	for _, prefix := range prefixes {
		for _, file := range c.topLevel {
			if strings.HasPrefix(strings.ToLower(path.Base(file)), strings.ToLower(prefix)) {
				return file
			}
		}
	}
	return ""
}

// matching lists the project's files whose path matches.
func (c *checker) matching(pattern *lazy.Regexp) []string {
	return slices.DeleteFunc(slices.Clone(c.files), func(file string) bool { return !pattern.MatchString(file) })
}

// recordsFolder prefers the audited folder if a record of that name is there.
func (c *checker) recordsFolder(prefix string) string {
	if c.find(prefix) != "" {
		return c.docs
	}
	return records.Folder
}

func (c *checker) decisionLog() (*records.Log, error) {
	return records.ReadLog(c.Files, c.recordsFolder(records.LogPrefix))
}

func (c *checker) handoff() (records.Handoff, error) {
	return records.ReadHandoff(c.Files, c.recordsFolder("HANDOFF.md"))
}

// productCode lists the source files that are the project's own, tests aside.
func (c *checker) productCode() []string {
	return slices.DeleteFunc(slices.Clone(c.Code.Sources()), func(file string) bool {
		return c.Code.Role(file) != analysis.Product || c.ignores(file)
	})
}

func (c *checker) report(severity Status, at source.Location, format string, args ...any) {
	c.result.Findings = append(c.result.Findings, Finding{at, severity, fmt.Sprintf(format, args...)})
}

func (c *checker) skip(why string) { c.result.Status, c.result.Note = Skip, why }

// strictness is how grave it is to lack something that the numbered method requires.
func (c *checker) strictness() Status {
	if c.numbered {
		return Fail
	}
	return Warn
}

// lacks reports a missing record, unless the project never took up keeping them.
func (c *checker) lacks(what, remedy string) {
	if c.numbered || c.adopted {
		c.report(c.strictness(), source.Location{}, "there is no %s; %s", what, remedy)
	} else {
		c.skip("there is no " + what)
	}
}

func (c *checker) note(err error) { c.err = cmp.Or(c.err, err) }

func whole(file string) source.Location { return source.Location{File: file} }

func span(start, end int) source.Span { return source.Span{Start: uint32(start), End: uint32(end)} }
