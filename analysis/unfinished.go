package analysis

import (
	"bytes"
	"slices"
	"strings"

	"lintel/analysis/lang"
	"lintel/analysis/syntax"
	"lintel/internal/lazy"
	"lintel/internal/source"
)

const blanks = " \t\r\n"

var blankLine = lazy.Compile(`^[ \t\r]*\n[ \t\r]*\n`)

// cursor is where an edit left off.
type cursor struct {
	text   []byte
	edit   source.Edit
	erased []byte        // what the edit replaced
	end    uint32        // of the token before it
	around []syntax.Node // from the root to that token; none if there was no edit
}

func cursorAfter(tree *syntax.Tree, before []byte) cursor {
	c := cursor{text: tree.Text}
	if before == nil || bytes.Equal(before, tree.Text) {
		return c
	}
	c.edit = source.Compare(before, tree.Text)
	c.erased, c.end = before[c.edit.Start:c.edit.OldEnd], uint32(len(bytes.TrimRight(c.text[:c.edit.NewEnd], blanks)))
	for inner := tree.Root(); inner.Exists(); {
		outer := inner
		c.around, inner = append(c.around, outer), tree.None()
		for child := range outer.All() {
			if span := child.Span(); span.Start < c.end && c.end <= span.End {
				inner = child
				break
			}
		}
	}
	return c
}

// isUnfinished reports whether the edit leaves code that parses only by chance, and that nobody means to keep.
func (c cursor) isUnfinished(dialect *lang.Dialect) bool {
	return c.around != nil && (c.dangles() || awaitsItem(c.text, c.edit) || c.awaitsWord() || dialect.Unfinished != nil && dialect.Unfinished(c.around))
}

func (c cursor) endsDecorator() bool {
	return slices.ContainsFunc(c.around, func(n syntax.Node) bool { return n.Kind() == "decorator" && n.Span().End == c.end })
}

// dangles reports whether a line stops at the cursor in an operator or keyword, and so runs on into the code below:
// "total = models." takes the next line's name for its own.
func (c cursor) dangles() bool {
	if c.endsDecorator() { // it has yet to get a declaration of its own
		return blankLine.Match(c.text[c.end:])
	}
	if rest := bytes.TrimLeft(c.text[c.edit.NewEnd:], " \t"); len(c.around) < 2 || len(rest) > 0 && rest[0] != '\n' && rest[0] != '\r' {
		return false
	}
	parent, token, end := c.around[len(c.around)-2], c.around[len(c.around)-1], c.end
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

var word = lazy.Compile(`^[\pL\w$]+$`)

// awaitsWord reports whether a word was erased to make room for another, as in "func (order int)" or "owed(order, )".
func (c cursor) awaitsWord() bool {
	at := int(c.edit.Start)
	return c.edit.NewEnd == c.edit.Start && 0 < at && at < len(c.text) &&
		c.text[at-1] == ' ' && bytes.ContainsAny(c.text[at:at+1], "(),") && word.Match(c.erased)
}
