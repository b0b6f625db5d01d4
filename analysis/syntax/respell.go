package syntax

import "regexp"

// Respelling hides from a grammar some valid code that it does not know, by
// overwriting the pattern's first group, where that matched, with a filler.
type Respelling struct {
	Pattern *regexp.Regexp // starts with a literal, so that it is quick to search for
	Filler  byte
}

// Apply respells text in place. Line ends stay, so every position does.
func (r Respelling) Apply(text []byte) {
	for _, match := range r.Pattern.FindAllSubmatchIndex(text, -1) {
		for i := match[2]; i < match[3]; i++ {
			if text[i] != '\n' && text[i] != '\r' {
				text[i] = r.Filler
			}
		}
	}
}
