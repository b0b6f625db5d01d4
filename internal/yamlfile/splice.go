package yamlfile

import (
	"bytes"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// splice replaces some bytes of the file.
type splice struct {
	start, end int
	text       string
	wholeLines bool // it must start on a line of its own
}

// splices turns the changes in and below node into text, innermost first.
func (e *Editor) splices(node *yaml.Node) (all []splice) {
	c := e.changes[node]
	for i, child := range node.Content {
		if c != nil && len(c.ahead[child]) > 0 {
			all = append(all, e.file.precede(node, child, &yaml.Node{Kind: node.Kind, Content: c.ahead[child]}))
		}
		switch {
		case c != nil && c.removed[child]:
			lines := e.file.block(node, child)
			gone := splice{start: lines.start, end: lines.end}
			if node.Kind == yaml.SequenceNode {
				gone.text = e.file.commentsIn(lines, child)
			}
			all = append(all, gone)
		case c != nil && c.replaced[child] != nil:
			all = append(all, e.file.replace(node, node.Content[i-1], child, c.replaced[child])...)
		default:
			all = append(all, e.splices(child)...)
		}
	}
	if c != nil && len(c.added) > 0 {
		all = append(all, e.file.add(node, &yaml.Node{Kind: node.Kind, Content: c.added}))
	}
	return all
}

func (f *File) add(to, more *yaml.Node) splice {
	if to.Style&yaml.FlowStyle != 0 {
		more.Style = yaml.FlowStyle
		items := strings.TrimSpace(render(more, 0))
		items = items[1 : len(items)-1]
		at, _ := f.flowEnd(f.offset(to))
		if !strings.ContainsRune("[{,", rune(f.text[at-1])) {
			items = ", " + items
		}
		return splice{start: at, end: at, text: items}
	}
	if len(to.Content) == 0 {
		return splice{len(f.text), len(f.text), render(more, 0), true}
	}
	last := to.Content[len(to.Content)-1]
	if to.Kind == yaml.MappingNode {
		last = to.Content[len(to.Content)-2]
	}
	lines := f.block(to, last)
	return splice{lines.end, lines.end, render(more, lines.indent), true}
}

// precede stays above the comments that lead up to a member.
func (f *File) precede(in, member, more *yaml.Node) splice {
	lines := f.block(in, member)
	first := f.index.Position(uint32(lines.start)).Line
	for ; first > 0; first-- {
		if indent, text := f.line(first - 1); !strings.HasPrefix(text, "#") || indent > lines.indent {
			break
		}
	}
	at := int(f.index.Lines[first])
	return splice{at, at, render(more, lines.indent), true}
}

// replace handles any old value but a scalar of several lines.
func (f *File) replace(mapping, key, old, value *yaml.Node) []splice {
	if (old.Kind == yaml.SequenceNode || old.Kind == yaml.MappingNode) && old.Style&yaml.FlowStyle == 0 {
		return f.replaceIndented(mapping, key, old, value)
	}
	start := f.offset(old)
	end := min(start+len(old.Value), len(f.text))
	if old.Kind != yaml.ScalarNode || old.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		_, end = f.flowEnd(start)
	}
	for start > 0 && f.text[start-1] == ' ' {
		start--
	}
	if value.Kind == yaml.ScalarNode || (mapping.Style|value.Style)&yaml.FlowStyle != 0 {
		return []splice{{start: start, end: end, text: " " + Line(value)}}
	}
	lines := f.block(mapping, key)
	return []splice{{start: start, end: end}, {lines.end, lines.end, render(value, lines.indent+2), true}}
}

// replaceIndented leaves the comments of the old list or mapping below the key.
func (f *File) replaceIndented(mapping, key, old, value *yaml.Node) []splice {
	below := f.block(mapping, key)
	below.start = int(f.index.Lines[min(f.lineOf(key)+1, len(f.index.Lines)-1)])
	gone := splice{start: below.start, end: below.end, text: f.commentsIn(below, old)}
	if value.Kind != yaml.ScalarNode && value.Style&yaml.FlowStyle == 0 && len(value.Content) > 0 {
		gone.text += render(value, below.indent+2)
		return []splice{gone}
	}
	afterKey := min(f.offset(key)+len(key.Value), len(f.text))
	afterColon := afterKey + bytes.IndexByte(f.text[afterKey:], ':') + 1
	return []splice{{start: afterColon, end: afterColon, text: " " + Line(value)}, gone}
}

// commentsIn returns the comments in the lines that hold node, each on a line of its own.
func (f *File) commentsIn(in lines, node *yaml.Node) string {
	var trailing []string
	for nodes := []*yaml.Node{node}; len(nodes) > 0; nodes = slices.Concat(nodes[1:], nodes[0].Content) {
		if nodes[0].LineComment != "" {
			trailing = append(trailing, strings.TrimSpace(nodes[0].LineComment))
		}
	}
	var kept strings.Builder
	for line := range strings.Lines(string(f.text[in.start:in.end])) {
		text := strings.TrimSpace(line)
		indent := strings.TrimSuffix(line, strings.TrimLeft(line, " \t"))
		if i := slices.IndexFunc(trailing, func(comment string) bool { return strings.HasSuffix(text, comment) }); i >= 0 {
			kept.WriteString(indent + trailing[i] + "\n")
		} else if strings.HasPrefix(text, "#") && f.hasComment(in, []*yaml.Node{node}) {
			kept.WriteString(indent + text + "\n")
		}
	}
	return kept.String()
}

// Line writes a value on one line, quoted only where it must be.
func Line(value any) string {
	line := strings.TrimSpace(render(&yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: []*yaml.Node{encode(value)}}, 0))
	return line[1 : len(line)-1]
}

func render(node *yaml.Node, indent int) string {
	var plain, indented strings.Builder
	encoder := yaml.NewEncoder(&plain)
	encoder.SetIndent(2)
	_ = encoder.Encode(node) // a failure shows when the result is read back
	for line := range strings.Lines(plain.String()) {
		indented.WriteString(strings.Repeat(" ", indent) + line)
	}
	return indented.String()
}

func (f *File) offset(node *yaml.Node) int {
	return int(f.restOfLine(f.lineOf(node), node.Column-1).Start)
}

func (f *File) lineEnd() string {
	if len(f.index.Lines) > 1 && bytes.HasSuffix(f.text[:f.index.Lines[1]], []byte("\r\n")) {
		return "\r\n"
	}
	return "\n"
}

// line returns a line's indentation and the rest of it.
func (f *File) line(number int) (int, string) {
	span := f.index.LineSpan(f.text, number)
	whole := string(f.text[span.Start:span.End])
	rest := strings.TrimLeft(whole, " \t")
	return len(whole) - len(rest), rest
}

// lines are whole lines of the file, as offsets.
type lines struct{ start, end, indent int }

// block finds the lines of an item of an indented list, or of a key of an indented mapping with its value.
func (f *File) block(parent, member *yaml.Node) lines {
	first, indent := f.lineOf(member), member.Column-1
	if parent.Kind == yaml.SequenceNode {
		var text string
		for indent, text = f.line(first); first > 0 && !strings.HasPrefix(text, "-"); indent, text = f.line(first) {
			first--
		}
	}
	last := first
	for next := first + 1; next < len(f.index.Lines); next++ {
		depth, text := f.line(next)
		ownList := parent.Kind == yaml.MappingNode && (text == "-" || strings.HasPrefix(text, "- "))
		closes := strings.HasPrefix(text, "]") || strings.HasPrefix(text, "}")
		if text != "" && (depth > indent || depth == indent && (ownList || closes)) {
			last = next
		} else if text != "" && text[0] != '#' {
			break
		}
	}
	end := len(f.text)
	if last+1 < len(f.index.Lines) {
		end = int(f.index.Lines[last+1])
	}
	return lines{int(f.index.Lines[first]), end, indent}
}

// hasComment reports whether the lines hold a # that none of their values accounts for.
func (f *File) hasComment(in lines, nodes []*yaml.Node) bool {
	marks := bytes.Count(f.text[in.start:in.end], []byte("#"))
	for len(nodes) > 0 {
		marks -= strings.Count(nodes[0].Value, "#")
		nodes = slices.Concat(nodes[1:], nodes[0].Content)
	}
	return marks > 0
}

// flowEnd scans the bracketed or quoted value at start. It returns the
// offsets just after its last content and just after the whole value.
func (f *File) flowEnd(start int) (content, end int) {
	depth := 0
	for at := start; at < len(f.text); at++ {
		switch c := f.text[at]; {
		case c == ' ' || c == '\t' || c == '\r' || c == '\n':
			continue
		case c == '#' && at > 0 && f.text[at-1] <= ' ':
			for at+1 < len(f.text) && f.text[at+1] != '\n' {
				at++
			}
			continue
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			if depth--; depth == 0 {
				return content, at + 1
			}
		case (c == '"' || c == '\'') && (at == start || content > 0 && strings.ContainsRune("[{,:", rune(f.text[content-1]))):
			if at = f.closingQuote(at); depth == 0 {
				return at, at + 1
			}
		}
		content = at + 1
	}
	return len(f.text), len(f.text)
}

func (f *File) closingQuote(open int) int {
	quote := f.text[open]
	for at := open + 1; at < len(f.text); at++ {
		switch {
		case quote == '"' && f.text[at] == '\\', quote == '\'' && bytes.HasPrefix(f.text[at:], []byte("''")):
			at++
		case f.text[at] == quote:
			return at
		}
	}
	return len(f.text) - 1
}
