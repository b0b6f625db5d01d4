package design

import (
	"strings"
	"unicode"

	"lintel/internal/lazy"
	"lintel/internal/plain"
)

var (
	htmlComment = lazy.Compile(`(?s)<!--.*?(-->|$)`)
	// A reminder may stand in a list, a checkbox, brackets or a code comment.
	reminder = lazy.Compile(`^[^\pL]*((TODO|TBD|FIXME)\s*[:：].*|(?i:todo|tbd|fixme|placeholder|待撰写|待定)[^\pL]*)$`)
)

// SaysSomething reports whether Markdown holds more than headings, comments,
// empty fences and bullets, and reminders such as TODO.
func SaysSomething(markdown string) bool {
	for line := range strings.Lines(htmlComment.ReplaceAllString(markdown, "")) {
		line = strings.TrimSpace(line)
		if strings.ContainsFunc(line, unicode.IsLetter) && !isFence(line) && !hashHeading.MatchString(line) && !reminder.MatchString(line) {
			return true
		}
	}
	return false
}

func isFence(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
}

// FirstParagraph returns the first of some Markdown, on one line and without comments.
func FirstParagraph(markdown string) string {
	paragraph, _, _ := strings.Cut(strings.TrimSpace(htmlComment.ReplaceAllString(markdown, "")), "\n\n")
	return plain.Squeeze(paragraph)
}
