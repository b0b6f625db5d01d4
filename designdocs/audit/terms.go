package audit

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lintel/designdocs/page"
	"lintel/internal/lazy"
)

// glossary is the terms that a project has settled on.
type glossary struct {
	terms     int
	repeated  []page.Row
	preferred map[string]string // by alias, in lower case
	aliases   *regexp.Regexp    // nil if there are none
}

var (
	aliasColumn    = lazy.Compile(`(?i)^\W*(avoid|alias(es)?|not|do not use|instead of|别名|禁用|避免|勿用)`)
	aliasSeparator = lazy.Compile(`[,;，、；]`)
)

func bare(cell string) string { return strings.Trim(cell, " \t`*_\"“”") }

func readGlossary(p *page.Page) *glossary {
	g := &glossary{preferred: map[string]string{}}
	defined := map[string]bool{}
	for _, table := range p.Tables() {
		column := slices.IndexFunc(table.Header, func(name string) bool {
			return aliasColumn.MatchString(name) && !strings.Contains(strings.ToLower(name), "note")
		})
		inTable := map[string]bool{}
		for _, row := range table.Rows {
			term := bare(row.Cell(0))
			if term == "" || page.IsSample(row.Cells[0]) {
				continue
			}
			if inTable[term] {
				g.repeated = append(g.repeated, row)
			}
			g.terms++
			inTable[term], defined[strings.ToLower(term)] = true, true
			for _, alias := range aliasSeparator.Split(row.Cell(column), -1) {
				if alias = strings.ToLower(bare(alias)); column > 0 && strings.ContainsFunc(alias, unicode.IsLetter) && alias != "n/a" && alias != "none" && alias != "无" {
					g.preferred[alias] = term
				}
			}
		}
	}
	if len(g.preferred) == 0 {
		return g
	}
	// Terms are matched too, and the longest first, so that an alias within a term is let be.
	var words []string
	for alias := range g.preferred {
		words = append(words, regexp.QuoteMeta(alias))
	}
	for term := range defined {
		delete(g.preferred, term)
		words = append(words, regexp.QuoteMeta(term))
	}
	slices.SortFunc(words, func(a, b string) int { return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a, b)) })
	g.aliases, _ = regexp.Compile("(?i)" + strings.Join(words, "|"))
	return g
}

func (c *checker) terminology() {
	file := c.find("L1_B01", "glossary", "terminology")
	if file == "" && c.exists("GLOSSARY.md") {
		file = "GLOSSARY.md"
	}
	if file == "" {
		if c.numbered {
			c.report(Fail, whole(""), "there is no glossary; write %s/L1_B01_glossary_<title>.md", c.docs)
		} else {
			c.skip("there is no glossary")
		}
		return
	}
	p, err := c.page(file)
	if err != nil {
		c.report(Fail, whole(""), "%v", err)
		return
	}
	g := p.glossary()
	if len(p.reminders()) > 0 || g.terms == 0 && c.numbered {
		c.report(Warn, whole(file), "the glossary is unfinished")
	}
	for _, row := range g.repeated {
		c.report(Warn, p.LocateLine(row.Line), "%s is defined twice", bare(row.Cell(0)))
	}
	if g.aliases == nil {
		c.result.Note = "no terms were compared, as the glossary has no column of words to avoid"
		return
	}
	for _, other := range c.pages {
		if other.File == file || isHistory(other.File) {
			continue
		}
		for _, use := range other.aliasesOf(g) {
			c.report(Warn, other.Locate(use.Span), "the glossary says %s, not %s", g.preferred[strings.ToLower(use.Text)], use.Text)
		}
	}
}

func (d *document) aliasesOf(g *glossary) []page.Mark {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.against == g {
		return d.avoided
	}
	d.against, d.avoided = g, nil
	for _, match := range g.aliases.FindAllIndex(d.Prose, -1) {
		word := string(d.Prose[match[0]:match[1]])
		if g.preferred[strings.ToLower(word)] != "" && !splitsWord(d.Prose, match[0]) && !splitsWord(d.Prose, match[1]) {
			d.avoided = append(d.avoided, page.Mark{Text: word, Span: span(match[0], match[1])})
		}
	}
	return d.avoided
}

// splitsWord reports whether an offset lies within a word, in a script that marks where words end.
func splitsWord(text []byte, offset int) bool {
	inWord := func(r rune, _ int) bool {
		return (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_') && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
	}
	return inWord(utf8.DecodeLastRune(text[:offset])) && inWord(utf8.DecodeRune(text[offset:]))
}
