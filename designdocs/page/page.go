// Package page reads a Markdown document into the parts that the records and the
// audit look at. It never renders or writes one, and knows what no heading means.
package page

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// MaxSize is the largest document that is read.
const MaxSize = 1 << 20

// Page is a parsed document. Lines count from 0, and offsets from after the byte order mark.
type Page struct {
	File  string
	Text  []byte
	Lines []string // without their ends
	// Prose is Text with everything but running text blanked: code, HTML, markup and link targets.
	Prose      []byte
	Headings   []Heading
	Links      []Mark // each with its target; images too
	Code       []Mark // what stands between backticks within a line
	BareFences []int  // the lines that open a fence without naming a language

	index   source.Index
	literal []bool // by line: is it code, HTML or front matter?
	hasBOM  bool
}

// Heading is a title and what stands under it, sub-sections included.
type Heading struct {
	Title           string
	Level           int
	Line, Body, End int
}

// Mark is a piece of text and where it stands.
type Mark struct {
	Text string
	Span source.Span
}

// IsMarkdown reports whether a file is named as Markdown.
func IsMarkdown(file string) bool { return strings.EqualFold(path.Ext(file), ".md") }

// Read returns a file's text, or an error that says why it is not a document that can be parsed.
func Read(files fs.FS, file string) ([]byte, error) {
	content, found, problems := yamlfile.Read(files, file, MaxSize)
	switch {
	case !found:
		return nil, fmt.Errorf("%s: %w", file, fs.ErrNotExist)
	case len(problems) > 0 && strings.HasPrefix(problems[0].Message, file):
		return nil, errors.New(problems[0].Message)
	case len(problems) > 0:
		return nil, yamlfile.Failure(problems[0])
	}
	return content, nil
}

// Load reads and parses a file.
func Load(files fs.FS, file string) (*Page, error) {
	content, err := Read(files, file)
	if err != nil {
		return nil, err
	}
	return Parse(file, content), nil
}

var markdown = parser.NewParser(
	parser.WithBlockParsers(parser.DefaultBlockParsers()...),
	parser.WithInlineParsers(parser.DefaultInlineParsers()...),
	parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
)

// Parse reads any text as Markdown.
func Parse(file string, content []byte) *Page {
	p := &Page{File: file, Text: source.TrimBOM(content)}
	p.hasBOM, p.index = len(p.Text) < len(content), source.NewIndex(p.Text)
	for line := range p.index.Lines {
		span := p.index.LineSpan(p.Text, line)
		p.Lines = append(p.Lines, string(p.Text[span.Start:span.End]))
	}
	p.literal, p.Prose = make([]bool, len(p.Lines)), bytes.Repeat([]byte{' '}, len(p.Text))
	for _, start := range p.index.Lines[1:] {
		p.Prose[start-1] = '\n'
	}
	parsed := p.parsable()
	// The callback never fails, so neither does the walk.
	_ = ast.Walk(markdown.Parse(text.NewReader(parsed)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering && !p.visit(node, parsed) {
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	})
	p.closeSections()
	return p
}

var frontMatter = lazy.Compile(`\A(?s:---[ \t\r]*\n(?:[#\w].*?\n)??---|\+\+\+[ \t\r]*\n.*?\n\+\+\+)[ \t\r]*(?:\n|\z)`)

// A line with more than these would cost the parser quadratic time.
const (
	maxIndent = 128
	maxLine   = 8 << 10
)

// parsable returns the text, at the same offsets, without what the parser would misread or stall on.
func (p *Page) parsable() []byte {
	parsed := bytes.Clone(p.Text)
	for _, start := range p.index.Lines[1:] {
		parsed[start-1] = '\n' // for a lone CR
	}
	body := uint32(len(frontMatter.Find(parsed)))
	for line, written := range p.Lines {
		start := p.index.Lines[line]
		p.literal[line] = start < body
		if start < body || len(written) > maxLine || len(written)-len(strings.TrimLeft(written, " \t>-*+.)0123456789")) > maxIndent {
			copy(parsed[start:], strings.Repeat(" ", len(written)))
		}
	}
	return parsed
}

// visit notes a node, and reports whether its children matter.
func (p *Page) visit(node ast.Node, parsed []byte) bool {
	switch node := node.(type) {
	case *ast.Text:
		copy(p.Prose[node.Segment.Start:], parsed[node.Segment.Start:node.Segment.Stop])
	case *ast.Heading:
		p.addHeading(node, parsed)
	case *ast.Link:
		p.addLink(node, node.Destination)
	case *ast.Image:
		p.addLink(node, node.Destination)
	case *ast.CodeSpan:
		if code, isText := node.FirstChild().(*ast.Text); isText {
			p.Code = append(p.Code, Mark{string(code.Value(parsed)), span(code.Segment.Start, code.Segment.Stop)})
		}
		return false
	case *ast.FencedCodeBlock, *ast.CodeBlock, *ast.HTMLBlock:
		if fence, isFence := node.(*ast.FencedCodeBlock); isFence && fence.Info == nil {
			p.BareFences = append(p.BareFences, p.lineOf(node.Pos()))
		}
		for i := range node.Lines().Len() {
			p.literal[p.lineOf(node.Lines().At(i).Start)] = true
		}
	}
	return true
}

func span(start, end int) source.Span { return source.Span{Start: uint32(start), End: uint32(end)} }

func (p *Page) lineOf(offset int) int { return p.index.Line(uint32(max(offset, 0))) }

func (p *Page) addHeading(node *ast.Heading, parsed []byte) {
	lines := node.Lines()
	if lines.Len() == 0 || node.Parent().Kind() != ast.KindDocument {
		return
	}
	first := p.lineOf(lines.At(0).Start)
	body := first + lines.Len()
	if !strings.HasPrefix(strings.TrimSpace(p.Lines[first]), "#") {
		body++ // the underline
	}
	title := plain.Squeeze(string(lines.Value(parsed)))
	p.Headings = append(p.Headings, Heading{title, node.Level, first, min(body, len(p.Lines)), len(p.Lines)})
}

func (p *Page) closeSections() {
	var open []*Heading
	for i := range p.Headings {
		next := &p.Headings[i]
		for ; len(open) > 0 && open[len(open)-1].Level >= next.Level; open = open[:len(open)-1] {
			open[len(open)-1].End = next.Line
		}
		open = append(open, next)
	}
}

// addLink places a link at its target or, if that is written elsewhere, at its opening bracket.
func (p *Page) addLink(node ast.Node, target []byte) {
	start := min(max(node.Pos(), 0), len(p.Text)-1)
	at := span(start, start+1)
	rest := p.Text[start:p.index.LineSpan(p.Text, p.lineOf(start)).End]
	if i := bytes.Index(rest, append([]byte("]("), target...)); i >= 0 {
		at = span(start+i+2, start+i+2+len(target))
	}
	p.Links = append(p.Links, Mark{Unescape(string(target)), at})
}

// IsLiteral reports whether a line is inside code, HTML or front matter.
func (p *Page) IsLiteral(line int) bool { return p.literal[line] }

// Locate places a span of the text.
func (p *Page) Locate(at source.Span) source.Location { return p.index.Locate(p.File, at) }

// LocateLine places a whole line.
func (p *Page) LocateLine(line int) source.Location { return p.Locate(p.index.LineSpan(p.Text, line)) }

// Replace returns the file's content with lines in place of those from start up to end.
// They end as the first line does, and every other byte stays.
func (p *Page) Replace(start, end int, lines ...string) []byte {
	lineEnd := "\n"
	if len(p.Lines) > 1 {
		lineEnd = string(p.Text[len(p.Lines[0]):p.index.Lines[1]])
	}
	offset := func(line int) int {
		if line < len(p.Lines) {
			return int(p.index.Lines[line])
		}
		return len(p.Text)
	}
	var content []byte
	if p.hasBOM {
		content = []byte("\uFEFF")
	}
	content = append(content, p.Text[:offset(start)]...)
	if start >= len(p.Lines) && p.Lines[len(p.Lines)-1] != "" {
		content = append(content, lineEnd...)
	}
	for _, line := range lines {
		content = append(content, line+lineEnd...)
	}
	return append(content, p.Text[offset(end):]...)
}

// LastText returns the line after the last one before end that is not blank.
func (p *Page) LastText(end int) int {
	for end > 0 && strings.TrimSpace(p.Lines[end-1]) == "" {
		end--
	}
	return end
}
