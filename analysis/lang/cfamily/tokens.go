package cfamily

import (
	"strings"

	"lintel/internal/source"
)

// token is a word, a literal or a mark of punctuation.
type token struct {
	text       string
	start      uint32
	isWord     bool
	startsLine bool // of a line that no backslash joins to the one before
	hidden     bool // from the grammar
}

func (t token) end() uint32       { return t.start + uint32(len(t.text)) }
func (t token) span() source.Span { return source.Span{Start: t.start, End: t.end()} }

func isWordByte(b byte) bool {
	return b == '_' || b == '$' || b >= 0x80 || b|0x20 >= 'a' && b|0x20 <= 'z' || isDigit(b)
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// tokenize leaves out comments and white space.
func tokenize(raw []byte) []token {
	text, tokens, startsLine := string(raw), make([]token, 0, len(raw)/5), true
	for at := 0; at < len(text); {
		size, isWord := 1, false
		switch rest := text[at:]; {
		case rest[0] <= ' ':
			startsLine = startsLine || rest[0] == '\n'
			at++
			continue
		case isWordByte(rest[0]):
			size, isWord = wordSize(rest)
		case rest[0] == '"' || rest[0] == '\'':
			size = quotedSize(rest)
		case strings.HasPrefix(rest, "::"), strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "##"):
			size = 2
		case rest[0] == '/' || rest[0] == '\\':
			if skipped := gapSize(rest); skipped > 0 {
				at += skipped
				continue
			}
		}
		tokens = append(tokens, token{text: text[at : at+size], start: uint32(at), isWord: isWord, startsLine: startsLine})
		at, startsLine = at+size, false
	}
	return tokens
}

// gapSize measures the comment or line continuation that text starts with.
func gapSize(text string) int {
	switch {
	case strings.HasPrefix(text, "//"):
		line, _, _ := strings.Cut(text, "\n")
		return len(line)
	case strings.HasPrefix(text, "/*"):
		return sizeThrough(text, 2, "*/")
	case strings.HasPrefix(text, "\\\n"), strings.HasPrefix(text, "\\\r\n"):
		return sizeThrough(text, 1, "\n")
	}
	return 0
}

func sizeThrough(text string, from int, closer string) int {
	if at := strings.Index(text[from:], closer); at >= 0 {
		return from + at + len(closer)
	}
	return len(text)
}

// wordSize measures an identifier, a number or a raw string.
func wordSize(text string) (size int, isWord bool) {
	isNumber := isDigit(text[0])
	for size < len(text) && (isWordByte(text[size]) || isNumber && (text[size] == '\'' || text[size] == '.')) {
		size++
	}
	if size <= 3 && text[size-1] == 'R' && strings.HasPrefix(text[size:], `"`) {
		const longestDelimiter = 16
		if delimiter, _, found := strings.Cut(text[size+1:min(len(text), size+2+longestDelimiter)], "("); found {
			return sizeThrough(text, size+1, ")"+delimiter+`"`), false
		}
	}
	return size, !isNumber
}

// quotedSize stops at the end of the line, since an apostrophe in an #error message closes nothing.
func quotedSize(text string) int {
	for at := 1; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at += max(gapSize(text[at:])-1, 1)
		case '\n':
			return at
		case text[0]:
			return at + 1
		}
	}
	return len(text)
}

// blank overwrites a span with spaces. Line ends stay, so every position does.
func blank(text []byte, span source.Span) {
	for i, b := range text[span.Start:span.End] {
		if b != '\n' && b != '\r' {
			text[int(span.Start)+i] = ' '
		}
	}
}

func spanOf(tokens []token) source.Span {
	return source.Span{Start: tokens[0].start, End: tokens[len(tokens)-1].end()}
}

// looksLikeMacro reports whether a name is in capitals, and too long for a type parameter or a class like DB.
func looksLikeMacro(name string) bool {
	capitals := 0
	for i := range len(name) {
		switch b := name[i]; {
		case b >= 'A' && b <= 'Z':
			capitals++
		case b != '_' && !isDigit(b):
			return false
		}
	}
	return capitals >= 3
}
