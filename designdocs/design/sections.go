package design

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/source"
)

// The sections that mean something to Lintel.
const (
	responsibility = "Responsibility"
	contract       = "Contract"
	acceptance     = "Acceptance"
	history        = "History"
)

var required = []string{responsibility, contract, acceptance}

var headings = map[string]string{
	"responsibility": responsibility, "responsibilities": responsibility, "职责": responsibility,
	"contract": contract, "对外契约": contract, "契约": contract,
	"acceptance": acceptance, "acceptance criteria": acceptance, "验收标准": acceptance,
	"history": history, "revision history": history, "修订历史": history, "历史": history,
}

// lineRange is half-open, and counts from 0.
type lineRange struct{ start, end int }

type section struct {
	lineRange
	body   int // the first line after the heading
	level  int
	title  string
	kind   string      // one of the known sections, or ""
	fences []lineRange // the code inside each fence
}

// deepNesting matches what would cost goldmark quadratic time.
var deepNesting = lazy.Compile(`^(\s*(>|[-*+]\s|\d+[.)]\s)){64}`)

func (d *Document) readSections(start int) {
	if line := slices.IndexFunc(d.lines[start:], deepNesting.MatchString); line >= 0 {
		d.reject(start+line, "this line nests lists or quotes 64 deep; flatten it")
		return
	}
	all := d.outline(start)
	if len(all) > 0 {
		d.Title = d.lineAt(all[0].start)
	}
	d.level = sectionLevel(all)
	sections := group(all, d.level, len(d.lines))
	titleEnd := len(d.lines)
	if len(sections) > 0 {
		titleEnd = sections[0].start
	}
	d.addPart("title", d.lines[start:titleEnd])
	known := map[string]*section{}
	for _, s := range sections {
		if first := known[s.kind]; first != nil && s.kind != "" {
			d.reject(s.start, "there is already a %s section on line %d; join the two", s.kind, first.start+1)
			break
		}
		known[s.kind] = s
		d.addSectionParts(s)
	}
	d.history = known[history]
	d.Sketched = len(all) > 0 && all[0].kind == "" && d.points(start) >= pointsInASketch
	if d.contract = known[contract]; d.contract != nil {
		d.ContractAt = d.lineAt(d.contract.start)
		for _, fence := range d.contract.fences {
			label := strings.ToLower(fenceLabel.FindString(strings.TrimLeft(d.lines[fence.start-1], " `~{.")))
			d.Blocks = append(d.Blocks, Block{label, fence.start, d.lines[fence.start:fence.end]})
		}
	}
	d.Responsibility = d.require(responsibility, known)
	d.Contract = d.require(contract, known)
	d.Acceptance = d.require(acceptance, known)
}

var fenceLabel = lazy.Compile(`^[\w+#-]*`)

const pointsInASketch = 3

var point = lazy.Compile(`^\s*([-*+]|\d+[.)])\s`)

// points counts the list items that say something, outside History.
func (d *Document) points(start int) (count int) {
	lines := d.lines[start:]
	if d.history != nil {
		lines = slices.Concat(d.lines[start:d.history.start], d.lines[d.history.end:])
	}
	for line := range strings.Lines(htmlComment.ReplaceAllString(strings.Join(lines, "\n"), "")) {
		if point.MatchString(line) && SaysSomething(line) {
			count++
		}
	}
	return count
}

// blockParser skips inline markup, which no rule depends on.
var blockParser = parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...))

// outline lists every heading from line start on, with the fenced code that follows it.
func (d *Document) outline(start int) (all []*section) {
	body := []byte(strings.TrimRight(strings.Join(d.lines[start:], "\n"), "\n") + "\n")
	index := source.NewIndex(body)
	for node := blockParser.Parse(text.NewReader(body)).FirstChild(); node != nil; node = node.NextSibling() {
		segments := node.Lines()
		if segments.Len() == 0 {
			continue
		}
		first := start + index.Line(uint32(segments.At(0).Start))
		lines := lineRange{first, first + segments.Len()}
		switch node := node.(type) {
		case *ast.Heading:
			all = append(all, d.heading(node, lines, string(segments.Value(body))))
		case *ast.FencedCodeBlock:
			if segments.At(segments.Len()-1).Stop == len(body) {
				d.reject(first-1, "this code fence is never closed, so it swallows the rest of the design; close it")
			} else if len(all) > 0 {
				all[len(all)-1].fences = append(all[len(all)-1].fences, lines)
			}
		}
	}
	return all
}

var hashHeading = lazy.Compile(`^ {0,3}#{1,6}[ \t]`)

func (d *Document) heading(node *ast.Heading, lines lineRange, title string) *section {
	s := &section{lineRange: lines, body: lines.end, level: node.Level, title: plain.Squeeze(title)}
	if !hashHeading.MatchString(d.lines[lines.start]) {
		s.body++ // the underline
	}
	s.kind = headings[strings.ToLower(strings.Trim(s.title, "0123456789.、)*_`:： "))]
	return s
}

// sectionLevel is 2, unless the design puts its required sections at another level.
func sectionLevel(all []*section) int {
	level := 0
	for _, s := range all {
		if slices.Contains(required, s.kind) && level != 2 {
			level = s.level
		}
	}
	if level == 0 {
		return 2
	}
	return level
}

// group folds deeper headings into the section around them. What comes before the first section is the title's.
func group(all []*section, level, end int) (sections []*section) {
	var open *section
	for _, s := range all {
		switch {
		case s.level == level, s.level < level && open != nil:
			if open != nil {
				open.end = s.start
			}
			if s.level != level && s.kind != history {
				s.kind = ""
			}
			open, s.end = s, end
			sections = append(sections, s)
		case open != nil:
			open.fences = append(open.fences, s.fences...)
		}
	}
	return sections
}

// require returns the body of a required section, and notes a gap if it says nothing.
func (d *Document) require(kind string, known map[string]*section) string {
	s := known[kind]
	if s == nil {
		d.Gaps = append(d.Gaps, Gap{kind, true, d.Title})
		return ""
	}
	body := strings.Trim(strings.Join(d.lines[s.body:s.end], "\n"), "\n")
	if !SaysSomething(body) {
		d.Gaps = append(d.Gaps, Gap{kind, false, d.lineAt(s.start)})
	}
	return body
}
