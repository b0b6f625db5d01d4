// Package plain words text for people, and keeps a project's own names from being
// read as markup or as terminal commands. It never changes how ordinary text reads.
package plain

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Line replaces control characters, line ends included, with a visible mark.
func Line(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Text spells out control and invisible characters, but for line feeds and tabs, so that a command or a diff is seen as it is.
func Text(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// Markdown makes text safe within a line of Markdown.
func Markdown(text string) string {
	var escaped strings.Builder
	runes := []rune(Line(text))
	inWord := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
	}
	for i, r := range runes {
		if strings.ContainsRune("\\`*[]<>&|~#!$", r) || r == '_' && (!inWord(i-1) || !inWord(i+1)) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// Count puts a number before a regular noun: "no files", "1 file", "2 files".
func Count(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
