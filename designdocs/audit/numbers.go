package audit

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"lintel/designdocs/page"
	"lintel/internal/config"
	"lintel/internal/lazy"
	"lintel/internal/source"
)

var readmeName = lazy.Compile(`(?i)^(\.github/|docs/)?readme(\.\w+)?$`)

// readme prefers the one in the root.
func (c *checker) readme() (file string) {
	for _, candidate := range c.matching(readmeName) {
		if file == "" || strings.Contains(file, "/") {
			file = candidate
		}
	}
	return file
}

func (c *checker) claims() {
	file := c.readme()
	if file == "" {
		c.report(Fail, whole(""), "there is no README")
		return
	}
	if len(c.Settings.Audit.Claims) == 0 {
		c.result.Note = "there is a README; no numbers were checked, as audit.claims is not set"
		return
	}
	readme, err := c.page(file)
	if err != nil {
		c.report(Fail, whole(""), "%v", err)
		return
	}
	for _, claim := range c.Settings.Audit.Claims {
		c.claim(readme, claim)
	}
}

func (c *checker) claim(readme *document, claim config.Claim) {
	statements := statedIn(readme, claim.Pattern)
	if len(statements) == 0 {
		c.report(Warn, whole(readme.File), "nothing matches the claim %s; mend or remove it in audit.claims", claim.Pattern)
		return
	}
	actual, err := c.count(claim)
	if err != nil {
		c.report(Fail, whole(""), "%v", err)
		return
	}
	for _, s := range statements {
		switch claimed, err := strconv.Atoi(s.value); {
		case err != nil:
			c.report(Warn, s.at, "%q is not a whole number, so it cannot be counted", s.value)
		case claimed > actual:
			c.report(Fail, s.at, "%q claims %d, but %s has only %d", s.text, claimed, claim.Count, actual)
		case claimed < actual:
			c.report(Warn, s.at, "%q claims %d, but %s has %d", s.text, claimed, claim.Count, actual)
		}
	}
}

func (c *checker) count(claim config.Claim) (count int, err error) {
	wanted := regexp.MustCompile(claim.Lines) // the settings refuse a bad one
	for _, file := range c.files {
		if !doublestar.MatchUnvalidated(claim.Count, file) {
			continue
		}
		if claim.Lines == "" {
			count++
			continue
		}
		content, err := page.Read(c.Files, file)
		if err != nil {
			return 0, fmt.Errorf("the lines of %s cannot be counted: %w", claim.Count, err)
		}
		for line := range strings.Lines(string(source.TrimBOM(content))) {
			if wanted.MatchString(strings.TrimRight(line, "\r\n")) {
				count++
			}
		}
	}
	return count, nil
}

// statement is a number as a document states it.
type statement struct {
	text, value string
	at          source.Location
}

var grouped = lazy.Compile(`^\d{1,3}(,\d{3})+$`)

func statedIn(p *document, expression string) (all []statement) {
	for _, match := range regexp.MustCompile(expression).FindAllSubmatchIndex(p.Text, -1) {
		if match[2] < 0 {
			continue
		}
		// (\d+) takes only the last group of 1,200.
		start := match[2]
		for from := start - 1; from >= 0 && strings.IndexByte("0123456789,", p.Text[from]) >= 0; from-- {
			if grouped.Match(p.Text[from:match[3]]) {
				start = from
			}
		}
		value := string(p.Text[start:match[3]])
		if grouped.MatchString(value) {
			value = strings.ReplaceAll(value, ",", "")
		}
		all = append(all, statement{string(p.Text[min(start, match[0]):match[1]]), value, p.Locate(span(start, match[3]))})
	}
	return all
}

func (c *checker) consistency() {
	if len(c.Settings.Audit.Consistent) == 0 {
		c.skip("audit.consistent names no numbers to compare")
	}
	for _, expression := range c.Settings.Audit.Consistent {
		var first *statement
		for _, p := range c.pages {
			stated := statedIn(p, expression)
			switch {
			case len(stated) == 0 || isHistory(p.File):
			case first == nil:
				first = &stated[0]
			case stated[0].value != first.value:
				c.report(Fail, stated[0].at, "%q disagrees with %q at %s:%d", stated[0].text, first.text, first.at.File, first.at.Start.Line+1)
			}
		}
		if first == nil {
			c.report(Warn, whole(config.ProjectFile), "no document matches %s; mend or remove it in audit.consistent", expression)
		}
	}
}
