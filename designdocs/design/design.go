// Package design reads and writes the text of one design, and cuts it into the
// parts that are approved. It never looks at code, an approval or another design.
package design

import (
	"bytes"
	"slices"
	"strings"

	"lintel/internal/finding"
	"lintel/internal/lazy"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// Document is a parsed design. With Problems, it holds what could be read.
type Document struct {
	// LikelyPaths stand in for Paths in a design too broken to give them.
	LikelyPaths []string

	Module    Mention
	Kind      Kind
	Paths     []Mention
	DependsOn []Mention
	Revision  int
	Generated bool
	Verify    string

	Title                                source.Location // the first heading, or else the module's id
	Responsibility, Contract, Acceptance string
	ContractAt                           source.Location // its heading; zero if there is no such section
	Blocks                               []Block         // the contract's fenced code

	Parts    []Part // in the order of the text
	Gaps     []Gap
	Sketched bool // it has a title and three points, which is enough while exploring
	Problems []finding.Finding

	file         string
	text         []byte
	lines        []string        // without line ends and trailing spaces
	revisionAt   source.Location // zero if the front matter has no revision
	dependsOnKey source.Location // likewise
	level        int             // of the sections' headings
	history      *section
	contract     *section
	partLines    map[PartName]lineRange // of the contract's entries
	partNames    map[string]int
}

// Kind says what a design describes.
type Kind string

// The kinds. Only a module's design owns code; the others describe it across modules.
const (
	Module       Kind = "module"
	Architecture Kind = "architecture"
	Data         Kind = "data"
	API          Kind = "api"
)

// Mention is a module or a path, and where the design names it.
type Mention struct {
	Name string
	At   source.Location
}

// Block is the code in one fence.
type Block struct {
	Label string // the fence's language, in lower case
	Line  int    // of its first line of code, from 0
	Lines []string
}

// Gap is a required section that says nothing yet.
type Gap struct {
	Section string
	Absent  bool
	At      source.Location
}

// Parse reads the design stored in file.
func Parse(file string, text []byte) *Document {
	d := &Document{Kind: Module, Revision: 1, Title: source.Location{File: file}, file: file, text: text, lines: plainLines(text), partNames: map[string]int{}, partLines: map[PartName]lineRange{}}
	open, end := frontMatter(d.lines)
	switch {
	case open < 0:
		d.reject(0, "this file is in the designs folder but has no front matter; start it with a --- line, module, paths and another --- line, or move it elsewhere")
	case open != firstText(d.lines):
		d.reject(open, "the front matter must come first; move the text above this line to below it")
	case end < 0:
		d.reject(open, "the front matter is never closed; end it with a --- line")
	default:
		d.readFrontMatter(open, end)
		d.readSections(end + 1)
	}
	if len(d.Problems) > 0 && len(d.Paths) == 0 {
		d.LikelyPaths = d.salvagePaths()
	}
	return d
}

var ownKey = lazy.Compile(`(?i)(^|[{,])\s*["']?(module|paths|depends_on)["']?\s*[:：]`)

// Recognize reports whether text is meant as a design, however broken, rather
// than being some other Markdown.
func Recognize(text []byte) bool {
	// Without these bytes a design saved as UTF-16 shows its keys, and so can be refused by name.
	lines := plainLines(bytes.ToValidUTF8(bytes.ReplaceAll(text, []byte{0}, nil), nil))
	open, end := frontMatter(lines)
	if end < 0 {
		end = len(lines)
	}
	return open >= 0 && slices.ContainsFunc(lines[open+1:end], ownKey.MatchString)
}

// frontMatter finds the lines that open and close the front matter, or -1. One
// that follows text counts only if a key of ours starts it, and is not an example in a fence.
func frontMatter(lines []string) (open, end int) {
	open, first := -1, firstText(lines)
	for i, line := range lines {
		switch {
		case open >= 0 && (line == "---" || line == "..."):
			return open, i
		case open >= 0:
		case isFence(line):
			return -1, -1
		case line == "---" && (i == first || i+1 < len(lines) && ownKey.MatchString(lines[i+1])):
			open = i
		}
	}
	return open, -1
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// plainLines drops all that an approval is blind to, and moves no line or column.
func plainLines(text []byte) []string {
	lines := strings.Split(lineEnds.Replace(string(source.TrimBOM(text))), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	return lines
}

// firstText finds the first line that is not blank, or -1.
func firstText(lines []string) int {
	return slices.IndexFunc(lines, func(line string) bool { return line != "" })
}

func (d *Document) lineAt(line int) source.Location {
	text := []byte(d.lines[line])
	at := source.NewIndex(text).Locate(d.file, source.Span{End: uint32(len(text))})
	at.Start.Line, at.End.Line = line, line
	return at
}

func (d *Document) reject(line int, format string, args ...any) {
	d.Problems = append(d.Problems, yamlfile.Invalid(d.lineAt(line), format, args...))
}
