// Package words compares texts by the words that carry their meaning, in English
// and Chinese. It goes by spelling alone, and never asks a model.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"lintel/internal/lazy"
	"lintel/internal/plain"
)

// Set holds stems. Each is the start of a word, in lower case.
type Set map[string]bool

var (
	token  = lazy.Compile(`\p{Han}+|(?:[^\P{L}\p{Han}]\p{M}*)+\p{N}*|\p{N}+`)
	filler = strings.Fields("a all always an and any are as at be been by can do does every for from has have how if in into is it its " +
		"must of on only or our please prefer s should so t than that the their them then there these they this to use used uses using " +
		"was we were what when where which why will with you your")
	isFiller = func() Set {
		set := Set{}
		for _, word := range filler {
			set[word] = true
		}
		return set
	}()
	chineseFiller = strings.NewReplacer("使用", " ", "必须", " ", "应该", " ", "总是", " ", "的", " ", "了", " ")
)

// Of returns a text's words. Chinese, which has no spaces, counts by pairs of characters.
func Of(text string) Set {
	set := Set{}
	for _, word := range token.FindAllString(chineseFiller.Replace(strings.ToLower(text)), -1) {
		switch runes := []rune(word); {
		case unicode.Is(unicode.Han, runes[0]) && len(runes) > 1:
			for i := range len(runes) - 1 {
				set[string(runes[i:i+2])] = true
			}
		case !isFiller[word]:
			set[stem(word)] = true
		}
	}
	return set
}

func stem(word string) string {
	for _, ending := range []string{"ing", "ies", "ed", "es", "s", "e", "y"} {
		if rest, ends := strings.CutSuffix(word, ending); ends && len(rest) >= 3 && !strings.HasSuffix(word, "ss") {
			return rest
		}
	}
	return word
}

// Numbers splits a set into its numbers and the rest.
func (s Set) Numbers() (numbers, rest Set) {
	numbers, rest = Set{}, Set{}
	for word := range s {
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsNumber(first) {
			numbers[word] = true
		} else {
			rest[word] = true
		}
	}
	return numbers, rest
}

// Shared counts the words in both sets.
func (s Set) Shared(other Set) (n int) {
	for word := range s {
		if other[word] {
			n++
		}
	}
	return n
}

// Within returns the part of s, from 0 to 1, that other holds.
func (s Set) Within(other Set) float64 { return float64(s.Shared(other)) / float64(max(len(s), 1)) }

// Likeness returns the part of all their words, from 0 to 1, that two sets share.
func (s Set) Likeness(other Set) float64 {
	shared := s.Shared(other)
	return float64(shared) / float64(max(len(s)+len(other)-shared, 1))
}

// Cut puts text on one line of at most n characters.
func Cut(text string, n int) string { return plain.Clip(plain.Squeeze(text), n) }
