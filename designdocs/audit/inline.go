package audit

import (
	"bytes"
	"context"
	"slices"
	"sync"

	"lintel/designdocs/page"
	"lintel/designdocs/projectgraph"
	"lintel/internal/finding"
)

// Cache keeps what was worked out from each document until its text changes. The zero value is empty.
type Cache struct {
	mu    sync.Mutex
	pages map[string]*document
	graph *graph
}

// maxCached is far more than a person has open, with the documents that those link to.
const maxCached = 256

// document is a page and what has been found in it.
type document struct {
	*page.Page
	content   []byte
	reminders func() []page.Mark
	anchors   func() map[string]bool
	glossary  func() *glossary

	mu      sync.Mutex
	against *glossary   // the one that avoided was found with
	avoided []page.Mark // guarded by mu
}

func (c *checker) page(file string) (*document, error) {
	content, err := page.Read(c.Files, file)
	if err != nil {
		return nil, err
	}
	c.cache.mu.Lock()
	defer c.cache.mu.Unlock()
	if d := c.cache.pages[file]; d != nil && bytes.Equal(d.content, content) {
		return d, nil
	}
	if c.cache.pages == nil || len(c.cache.pages) >= maxCached {
		c.cache.pages = map[string]*document{}
	}
	p := page.Parse(file, content)
	c.cache.pages[file] = &document{
		Page: p, content: content,
		reminders: sync.OnceValue(func() []page.Mark { return remindersIn(p) }),
		anchors:   sync.OnceValue(func() map[string]bool { return anchorsOf(p) }),
		glossary:  sync.OnceValue(func() *glossary { return readGlossary(p) }),
	}
	return c.cache.pages[file], nil
}

// MayConcern reports, from its name alone, whether a file could have inline findings.
func MayConcern(file string) bool { return page.IsMarkdown(file) || file == projectgraph.File }

// Inline returns the findings in some open documents. None fails a check, and a project
// without designs or a project graph has none. It reads neither git nor the code.
func Inline(project Project, open []string, cache *Cache) (findings []finding.Finding) {
	c := newChecker(context.Background(), project, cache)
	if !c.adopted {
		return nil
	}
	c.readPages(open)
	if slices.Contains(open, projectgraph.File) {
		c.graph = c.cachedGraph()
	}
	for _, d := range dimensions {
		if !d.inline {
			continue
		}
		for _, f := range c.score(d).Findings {
			if !slices.Contains(open, f.At.File) || c.isInvalid(f) {
				continue
			}
			severity := finding.Information
			if f.Severity == Fail {
				severity = finding.Warning
			}
			findings = append(findings, finding.Finding{Code: finding.Audit, Severity: severity, At: f.At, Message: f.Issue + " (" + d.name + ")"})
		}
	}
	return findings
}

// isInvalid reports whether the gate already shows a finding as design-invalid.
func (c *checker) isInvalid(f Finding) bool {
	return f.At.File == projectgraph.File && c.graph != nil && len(c.graph.Problems) > 0
}

func (c *checker) cachedGraph() *graph {
	content, _ := page.Read(c.Files, projectgraph.File)
	c.cache.mu.Lock()
	defer c.cache.mu.Unlock()
	if c.cache.graph == nil || !bytes.Equal(c.cache.graph.Text, content) {
		c.cache.graph = loadGraph(c.Files)
	}
	return c.cache.graph
}
