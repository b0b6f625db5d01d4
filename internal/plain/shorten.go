package plain

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Squeeze puts text on one line, with one space between its words.
func Squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// Clip keeps at most that many characters, of which the last shows that more were left out.
func Clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// Abridge keeps the first items, and adds one that counts the rest.
func Abridge(items []string, most int) []string {
	if extra := len(items) - most; extra > 0 {
		return append(slices.Clip(items[:most]), fmt.Sprintf("and %d more", extra))
	}
	return items
}

// Indentation returns the spaces and tabs with which a line starts.
func Indentation(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// Letters drops what people put around and within a word: case, markup, spaces and emoji.
func Letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
