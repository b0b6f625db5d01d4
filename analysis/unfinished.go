package analysis

import (
	"bytes"
	"regexp"
	"strings"

	"lintel/analysis/syntax"
	"lintel/internal/source"
)

const blanks = " \t\r\n"

var blankLine = regexp.MustCompile(`^[ \t\r]*\n[ \t\r]*\n`)

// isUnfinished reports whether the last edit leaves code that parses only by chance, and that nobody means to keep.
func isUnfinished(tree *syntax.Tree, edit source.Edit) bool {
	return edit != source.Edit{} && (dangles(tree, edit.NewEnd) || awaitsItem(tree.Text, edit))
}

// dangles reports whether a line stops at the cursor in an operator or keyword, and so runs on into the code below:
// "total = models." takes the next line's name for its own.
func dangles(tree *syntax.Tree, cursor uint32) bool {
	if rest := bytes.TrimLeft(tree.Text[cursor:], " \t"); len(rest) > 0 && rest[0] != '\n' && rest[0] != '\r' {
		return false
	}
	end := uint32(len(bytes.TrimRight(tree.Text[:cursor], blanks)))
	parent, token := tree.None(), tree.Root()
	for deeper := true; deeper; {
		deeper = false
		for child := range token.All() {
			if span := child.Span(); span.Start < end && end <= span.End {
				if child.Kind() == "decorator" && span.End == end { // it has yet to get a declaration of its own
					return blankLine.Match(tree.Text[end:])
				}
				parent, token, deeper = token, child, true
				break
			}
		}
	}
	switch text := token.Text(); {
	case text != token.Kind() || token.Span().End != end || parent.Span().End == end:
		return false
	case text == ":": // which elsewhere ends a complete heading
		return parent.Kind() == "assignment"
	default:
		return !strings.Contains(punctuation, text) && text != `"""`
	}
}

const punctuation = "()[]{},;\"'`"

// awaitsItem reports whether the cursor has just come between brackets that the editor closed, or after a comma in them.
func awaitsItem(text []byte, edit source.Edit) bool {
	typed, cursor := string(bytes.Trim(text[edit.Start:edit.NewEnd], blanks)), edit.NewEnd
	switch {
	case edit.OldEnd != edit.Start || edit.NewEnd == edit.Start:
		return false
	case typed == "()" || typed == "[]" || typed == "{}":
		return true
	case typed != "" && typed != ",":
		return false
	}
	before, after := bytes.TrimRight(text[:cursor], blanks), bytes.TrimLeft(text[cursor:], blanks)
	if len(before) == 0 || len(after) == 0 || !bytes.ContainsAny(after[:1], ")]}") {
		return false
	}
	if last := string(before[len(before)-1:]); last != "," {
		return strings.ContainsAny(last, "([{")
	}
	return !bytes.ContainsAny(text[len(before):len(text)-len(after)], "\r\n") // a comma that ends a line may be the last word
}
