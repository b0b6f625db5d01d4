// Package yamlfile reads the YAML that people edit, turns every mistake into a
// design-invalid finding at its line, and changes such text in place. It never
// writes a file, and knows the meaning of no key.
package yamlfile

import (
	"bytes"
	"errors"
	"io"
	"sort"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"lintel/internal/finding"
	"lintel/internal/lazy"
	"lintel/internal/source"
)

// maxProblems keeps a file of the wrong kind from flooding the editor.
const maxProblems = 50

// File is a parsed YAML file. Problems grows as its values are read.
type File struct {
	Root     Value // empty if the file is, or if it does not parse
	Problems []finding.Finding

	name  string
	text  []byte
	index source.Index
}

// Parse reads text, which starts at the first line of the named file.
func Parse(name string, text []byte) *File {
	text = source.TrimBOM(text)
	f := &File{name: name, text: text, index: source.NewIndex(text)}
	f.Root = Value{file: f, name: "this file"}
	documents, err := decode(text)
	switch {
	case err != nil:
		f.reportSyntax(err)
	case len(documents) > 1:
		f.value(documents[1], "").Errorf("a second YAML document starts here; remove the --- line")
	case len(documents) == 1:
		budget := 10_000 + 2*len(text)
		if alias := overspends(documents[0], &budget, map[*yaml.Node]bool{}); alias != nil {
			f.value(alias, "").Errorf("this alias refers to itself or expands to too much; write the values out")
		} else {
			f.Root = f.value(documents[0], "this file")
		}
	}
	return f
}

// decode returns the documents that are not empty. It puts a line before the
// text because yaml.v3 words an error on the first line differently.
func decode(text []byte) (documents []*yaml.Node, err error) {
	decoder := yaml.NewDecoder(io.MultiReader(strings.NewReader("\n"), bytes.NewReader(text)))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !isNull(document.Content[0]) {
			documents = append(documents, document.Content[0])
		}
	}
}

// lineOf undoes decode's extra line, and counts from 0.
func (f *File) lineOf(node *yaml.Node) int { return max(0, min(node.Line-2, len(f.index.Lines)-1)) }

// restOfLine spans a line from a column in characters. It searches rather than
// scans, because a file written as JSON may be all one line.
func (f *File) restOfLine(line, column int) source.Span {
	start, end := int(f.index.Lines[line]), len(f.text)
	if line+1 < len(f.index.Lines) {
		end = int(f.index.Lines[line+1])
	}
	length := len(bytes.TrimRight(f.text[start:end], "\r\n"))
	skipped := sort.Search(length, func(i int) bool {
		at := start + i
		for at > start && !utf8.RuneStart(f.text[at]) {
			at--
		}
		return f.index.Position(uint32(at)).Char >= column
	})
	return source.Span{Start: uint32(start + skipped), End: uint32(start + length)}
}

var (
	errorPrefix    = lazy.Compile(`^yaml: (line \d+: )?`)
	unspacedKey    = lazy.Compile(`(?m)^[ -]*[\w./-]+(:[\x{a0}\x{3000}]|：)`)
	conflictMarker = lazy.Compile(`(^|[\r\n])<{7} `)
)

// reportSyntax blames the first line by which the text fails in the same way.
// yaml.v3 itself names the start of the enclosing block, or no line at all.
func (f *File) reportSyntax(failure error) {
	line := sort.Search(len(f.index.Lines)-1, func(line int) bool {
		_, err := decode(f.text[:f.index.Lines[line+1]])
		return err != nil && err.Error() == failure.Error()
	})
	if key := unspacedKey.FindIndex(f.text[:f.index.Lines[line]]); key != nil { // it reads as text, and a later line takes the blame
		line = f.index.Line(uint32(key[0]))
	}
	span := f.restOfLine(line, 0)
	text := string(f.text[span.Start:span.End])
	cause := errorPrefix.ReplaceAllString(failure.Error(), "") + "; check the indentation, brackets and quotes"
	switch {
	case strings.HasPrefix(strings.TrimLeft(text, " "), "\t"):
		cause = "it is indented with a tab; use spaces"
	case strings.HasPrefix(text, "```"):
		cause = "it is a Markdown code fence; remove both fence lines"
	case strings.ContainsAny(text, "\u00a0\u3000："):
		cause = "it holds a no-break space, a wide space or a wide colon; type a plain one"
	case conflictMarker.Match(f.text):
		cause = "the file holds a merge conflict; resolve it"
	}
	f.report(f.index.Locate(f.name, span), "this line is not valid YAML: %s", cause)
}

func (f *File) report(at source.Location, format string, args ...any) {
	if len(f.Problems) < maxProblems {
		f.Problems = append(f.Problems, Invalid(at, format, args...))
	}
}

// overspends walks node as a reader would, aliases expanded, and returns the
// alias at which it ran out of budget or met itself.
func overspends(node *yaml.Node, budget *int, open map[*yaml.Node]bool) *yaml.Node {
	*budget--
	if node.Kind == yaml.AliasNode {
		if *budget < 0 || open[node] {
			return node
		}
		open[node] = true
		defer delete(open, node)
		if overspends(node.Alias, budget, open) != nil {
			return node
		}
	}
	for _, child := range node.Content {
		if alias := overspends(child, budget, open); alias != nil {
			return alias
		}
	}
	return nil
}
