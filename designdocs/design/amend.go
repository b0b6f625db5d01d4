package design

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/source"
)

// PlainText returns the design without what an approval is blind to.
func (d *Document) PlainText() string { return strings.Join(d.lines, "\n") }

// Line returns a line, counted from 0, without its end and trailing spaces.
func (d *Document) Line(line int) string { return d.lines[line] }

// Splice replaces the bytes between two columns of a line. Text may hold line breaks.
type Splice struct {
	Line, Start, End int
	Text             string
}

const (
	lineEnd   = math.MaxInt32 - 1 // a column past the end of any line
	wholeLine = math.MaxInt32     // one past its line break too
)

// After adds lines below a line.
func (d *Document) After(line int, text string) Splice {
	return Splice{line, lineEnd, lineEnd, "\n" + text}
}

// Amend returns the design's text with the splices made, in its own line ends. Every other byte stays.
func (d *Document) Amend(splices ...Splice) []byte {
	text := source.TrimBOM(d.text)
	bom := d.text[:len(d.text)-len(text)]
	index := source.NewIndex(text)
	newline := string(text[index.LineSpan(text, 0).End:index.Lines[1]])
	splices = slices.Clone(splices)
	slices.SortStableFunc(splices, func(a, b Splice) int { return cmp.Compare(a.Line, b.Line) })
	amended, done := slices.Clone(bom), uint32(0)
	for _, s := range splices {
		line := index.LineSpan(text, s.Line)
		offset := func(column int) uint32 { return max(done, min(line.Start+uint32(column), line.End)) }
		amended = append(amended, text[done:offset(s.Start)]...)
		amended, done = append(amended, strings.ReplaceAll(s.Text, "\n", newline)...), offset(s.End)
		if s.End == wholeLine && s.Line+1 < len(index.Lines) {
			done = index.Lines[s.Line+1]
		}
	}
	return append(amended, text[done:]...)
}

// AddDependency returns the text of a valid design with one more module in depends_on, written as the others are.
func (d *Document) AddDependency(module string) ([]byte, error) {
	text := d.Amend(d.dependencySplice(yamlList(module)))
	amended := Parse(d.file, text)
	if len(amended.Problems) > 0 || len(amended.DependsOn) != len(d.DependsOn)+1 {
		return nil, fmt.Errorf("%s is laid out so that Lintel cannot add to depends_on; add %s yourself", d.file, module)
	}
	return text, nil
}

func (d *Document) dependencySplice(item string) Splice {
	if len(d.DependsOn) > 0 {
		last := d.DependsOn[len(d.DependsOn)-1]
		at, line := last.At.Start, d.lines[last.At.Start.Line]
		before, rest := line[:at.Byte], line[at.Byte:]
		end := strings.Index(rest, last.Name) + len(last.Name)
		if strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "'") {
			end++
		}
		switch end = min(end, len(rest)); {
		case strings.TrimSpace(before) == "-":
			return d.After(at.Line, before+item)
		case strings.HasSuffix(strings.TrimSpace(before), ":"):
			return Splice{at.Line, at.Byte, at.Byte + end, "[" + rest[:end] + ", " + item + "]"}
		}
		return Splice{at.Line, at.Byte + end, at.Byte + end, ", " + item}
	}
	if key := d.dependsOnKey; key != (source.Location{}) {
		empty, _, _ := strings.Cut(d.lines[key.Start.Line], " #")
		return Splice{key.Start.Line, key.Start.Byte, len(empty), "depends_on: [" + item + "]"}
	}
	line := d.Module.At.Start.Line
	return d.After(line, plain.Indentation(d.lines[line])+"depends_on: ["+item+"]")
}

// Nothing is a contract that offers nothing. Prose offers each name that it mentions, so it says no more.
const Nothing = "Nothing."

// NewFence adds a fence of code at the end of the contract.
func (d *Document) NewFence(label, code string) Splice {
	last := d.contract.end - 1
	for d.lines[last] == "" {
		last--
	}
	fence := "```" + label + "\n" + code + "\n```"
	if d.lines[last] == Nothing {
		return Splice{last, 0, lineEnd, fence}
	}
	return d.After(last, "\n"+fence)
}

// Replace puts text in the place of whole lines.
func (d *Document) Replace(first, last int, text string) []Splice {
	return append([]Splice{{first, 0, lineEnd, text}}, d.drop(first+1, last)...)
}

// Remove takes lines out of a fence, with the comment above them and a blank line that would be left over.
func (d *Document) Remove(first, last int) []Splice {
	for comment.MatchString(d.lines[first-1]) {
		first--
	}
	switch above, below := d.lines[first-1], d.lines[min(last+1, len(d.lines)-1)]; {
	case above == "" && (below == "" || isFence(below)):
		first--
	case isFence(above) && below == "":
		last++
	}
	return d.drop(first, last)
}

var comment = lazy.Compile(`^\s*(//|# |/\*|\*[ /]|\*$)`)

func (d *Document) drop(first, last int) (splices []Splice) {
	for line := first; line <= last; line++ {
		splices = append(splices, Splice{Line: line, End: wholeLine})
	}
	return splices
}

// Emptied puts Nothing in the place of a contract's only fence, since an empty one would look unwritten.
func (d *Document) Emptied() []Splice {
	return d.Replace(d.Blocks[0].Line-1, d.Blocks[0].Line+len(d.Blocks[0].Lines), Nothing)
}
