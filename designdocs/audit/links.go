package audit

import (
	"bytes"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"lintel/designdocs/page"
	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/yamlfile"
)

const noDocuments = "there are no Markdown documents"

func (c *checker) links() {
	if len(c.pages) == 0 {
		c.skip(noDocuments)
	} else if c.website {
		c.result.Note = c.docs + " is the source of a website, so its sub-folders are left to the site's generator"
	}
	for _, p := range c.pages {
		for _, link := range p.Links {
			c.link(p, link)
		}
	}
}

func (c *checker) link(from *document, link page.Mark) {
	address, err := url.Parse(link.Text)
	if err != nil || address.Scheme != "" || address.Host != "" || strings.ContainsAny(link.Text, "{}<>$*") {
		return
	}
	onSite := c.website && strings.HasPrefix(from.File, c.docs+"/") && !strings.HasPrefix(from.File, c.Settings.Designs+"/")
	target := from.File
	if strings.HasPrefix(address.Path, "/") {
		target = path.Clean("." + address.Path)
	} else if address.Path != "" {
		target = path.Join(path.Dir(from.File), address.Path)
	}
	// Code hosts give paths above the root a meaning, and a generator makes pages that have no file.
	if !fs.ValidPath(target) || c.ignores(target) || onSite && (!page.IsMarkdown(target) || strings.HasPrefix(address.Path, "/")) {
		return
	}
	_, err = fs.Stat(c.Files, target)
	switch at := from.Locate(link.Span); {
	case err == nil && !onSite && page.IsMarkdown(target) && c.lacksAnchor(target, address.Fragment):
		c.report(Warn, at, "%s has no heading for #%s", target, address.Fragment)
	case !yamlfile.Absent(err) || path.Ext(target) == ".html" || c.inSubmodule(target):
	case page.IsMarkdown(target) && !onSite && !isHistory(from.File):
		c.report(Fail, at, "the link leads to %s, which does not exist", target)
	default:
		c.report(Warn, at, "the link leads to %s, which does not exist", target)
	}
}

// inSubmodule reports whether a missing file lies under an empty folder, as a submodule is until fetched.
func (c *checker) inSubmodule(file string) bool {
	folder := path.Dir(file)
	for folder != "." && !c.exists(folder) {
		folder = path.Dir(folder)
	}
	entries, err := fs.ReadDir(c.Files, folder)
	return err == nil && len(entries) == 0 && c.exists(".gitmodules")
}

var (
	hostAnchor = lazy.Compile(`^(|top|readme|L\d+(-L\d+)?|user-content-.*)$`)
	repeated   = lazy.Compile(`-\d+$`)
	linkTarget = lazy.Compile(`\]\([^)]*\)|\]\[[^]]*\]|</?\w[^>]*>|&\w+;`)
)

func (c *checker) lacksAnchor(file, fragment string) bool {
	if hostAnchor.MatchString(fragment) {
		return false
	}
	p, err := c.page(file)
	if err != nil || p.anchors()[plain.Letters(fragment)] || p.anchors()[plain.Letters(repeated.ReplaceAllString(fragment, ""))] {
		return false
	}
	for _, explicit := range []string{`"` + fragment + `"`, `'` + fragment + `'`, "=" + fragment, "{#" + fragment} {
		if bytes.Contains(p.Text, []byte(explicit)) {
			return false
		}
	}
	return true
}

func anchorsOf(p *page.Page) map[string]bool {
	anchors := map[string]bool{}
	add := func(title string) {
		anchors[plain.Letters(title)], anchors[plain.Letters(linkTarget.ReplaceAllString(title, ""))] = true, true
	}
	for _, heading := range p.Headings {
		add(heading.Title)
	}
	for line, written := range p.Lines { // headings in lists, quotes and HTML
		if rest := strings.TrimLeft(written, " \t>-*"); strings.HasPrefix(rest, "#") && !p.IsLiteral(line) || strings.HasPrefix(rest, "<h") {
			add(rest)
		}
	}
	return anchors
}
