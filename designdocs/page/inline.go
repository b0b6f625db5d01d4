package page

import (
	"strings"

	"github.com/yuin/goldmark/util"

	"lintel/internal/lazy"
	"lintel/internal/plain"
)

// inCode matches a name in backticks, or an escaped character, which cannot open one.
var inCode = lazy.Compile("\\\\.|`[^`]+`")

// mapProse rewrites all of a line but its names in backticks.
func mapProse(line string, rewrite func(string) string) string {
	var result strings.Builder
	done := 0
	for _, match := range inCode.FindAllStringIndex(line, -1) {
		if line[match[0]] == '`' {
			result.WriteString(rewrite(line[done:match[0]]) + line[match[0]:match[1]])
			done = match[1]
		}
	}
	return result.String() + rewrite(line[done:])
}

// Escape makes text into one line of Markdown in which only names in backticks are markup.
func Escape(text string) string {
	return mapProse(plain.Line(plain.Squeeze(text)), plain.Markdown)
}

// Unescape undoes Escape.
func Unescape(line string) string {
	if !strings.Contains(line, `\`) {
		return line
	}
	return mapProse(line, func(prose string) string { return string(util.UnescapePunctuations([]byte(prose))) })
}

// CodeIn lists the names in backticks within a line.
func CodeIn(line string) (names []string) {
	for _, match := range inCode.FindAllString(line, -1) {
		if match[0] == '`' {
			names = append(names, strings.Trim(match, "` "))
		}
	}
	return names
}

// IsSample reports whether text is wholly in italics, as templates mark what is to be replaced.
func IsSample(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) > 2 && (text[0] == '_' || text[0] == '*') && text[1] != text[0] && text[1] != ' ' &&
		text[len(text)-1] == text[0] && !strings.Contains(text[1:len(text)-1], text[:1]+" ")
}
