package design

import (
	"slices"
	"strings"

	"lintel/internal/lazy"
)

// Key is a key of the front matter.
type Key struct {
	Name, Meaning string
	Values        []string // if there are only these
}

// Keys lists those that Lintel reads.
var Keys = []Key{
	{Name: "module", Meaning: "The id: lower-case words joined by -, with / before a sub-module."},
	{Name: "paths", Meaning: "The folders and files that this design covers, from the project's root."},
	{Name: "depends_on", Meaning: "The modules that this one may use, besides its own sub-modules."},
	{"code", "Whether people write the code, or an agent generates it from this design.", []string{"handwritten", "generated"}},
	{Name: "verify", Meaning: "The command that tests an agent's work on this module."},
	{Name: "revision", Meaning: "Rises when a changed contract, acceptance or dependency list is approved."},
	{"kind", "What this design describes. Only a module's design owns code.", []string{string(Module), string(Architecture), string(Data), string(API)}},
}

// Cursor is a place in the front matter.
type Cursor struct {
	Key        string   // the key whose value it is in, or "" where a key is being written
	Start, End int      // the byte columns of the word there
	Word       string   // which may be empty
	HasColon   bool     // one follows the word
	Written    []string // the other keys, or the other words in the value
}

var (
	keyLine  = lazy.Compile(`^\s*["']?([\w-]+)["']?\s*:`)
	idLetter = lazy.Compile(`[\pL\pN_./-]+`)
)

// CursorAt reads the lines alone, so that it works on front matter that is half typed.
func CursorAt(text []byte, line, column int) (c Cursor, inFrontMatter bool) {
	lines := plainLines(text)
	open, end := frontMatter(lines)
	if end < 0 {
		end = len(lines)
	}
	if open < 0 || line <= open || line >= end {
		return c, false
	}
	before := lines[line][:min(column, len(lines[line]))]
	if strings.Contains(before, "#") {
		return c, false
	}
	c.Start, c.End = column, column
	for _, span := range idLetter.FindAllStringIndex(lines[line], -1) {
		if word := lines[line][span[0]:span[1]]; span[0] <= column && column <= span[1] && word != "-" {
			c.Start, c.End, c.Word, c.HasColon = span[0], span[1], word, strings.HasPrefix(lines[line][span[1]:], ":")
		}
	}
	if c.Start == 0 && !strings.HasPrefix(lines[line], "-") {
		for i := open + 1; i < end; i++ {
			if key := keyLine.FindStringSubmatch(lines[i]); key != nil && i != line {
				c.Written = append(c.Written, key[1])
			}
		}
		return c, true
	}
	first := line
	for first > open && !keyLine.MatchString(lines[first]) {
		first--
	}
	if first == open {
		return c, false
	}
	c.Key = keyLine.FindStringSubmatch(lines[first])[1]
	for i := first; i < end && (i == first || !keyLine.MatchString(lines[i])); i++ {
		value, _, _ := strings.Cut(keyLine.ReplaceAllString(lines[i], ""), "#")
		c.Written = append(c.Written, idLetter.FindAllString(value, -1)...)
	}
	c.Written = slices.DeleteFunc(c.Written, func(word string) bool { return word == c.Word })
	return c, true
}
