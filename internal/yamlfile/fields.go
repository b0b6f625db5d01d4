package yamlfile

import (
	"maps"
	"slices"
	"strings"
)

// Readers maps each known key of a mapping to the function that reads its value.
type Readers map[string]func(Value)

// Fields reads a mapping that may hold known keys only.
func (v Value) Fields(readers Readers) {
	for _, entry := range v.Entries() {
		if read, found := readers[entry.Name]; found {
			read(entry.Value)
			continue
		}
		known := slices.Sorted(maps.Keys(readers))
		if meant := Nearest(entry.Name, known); meant != "" {
			entry.Key.Errorf("unknown key %q; did you mean %s?", entry.Name, meant)
		} else {
			entry.Key.Errorf("unknown key %q; the keys here are %s", entry.Name, strings.Join(known, ", "))
		}
	}
}

// OpenFields reads a mapping that may also hold keys of its author's own, and
// returns all its entries. A key that nearly spells an absent known one is a problem.
func (v Value) OpenFields(readers Readers) []Entry {
	entries := v.Entries()
	absent := slices.DeleteFunc(slices.Sorted(maps.Keys(readers)), func(key string) bool {
		return slices.ContainsFunc(entries, func(entry Entry) bool { return entry.Name == key })
	})
	for _, entry := range entries {
		if read, found := readers[entry.Name]; found {
			read(entry.Value)
		} else if meant := Nearest(entry.Name, absent); meant != "" {
			entry.Key.Errorf("unknown key %q; did you mean %s?", entry.Name, meant)
		}
	}
	return entries
}

var separators = strings.NewReplacer("_", "", "-", "", " ", "")

// Nearest returns the known name that word seems to misspell, or "".
func Nearest(word string, known []string) string {
	word = separators.Replace(strings.ToLower(word))
	for _, name := range known {
		plain := separators.Replace(name)
		// The first letter is rarely the slip: mode is not code.
		if word == "" || plain == "" || word[0] != plain[0] {
			continue
		}
		if withinEdits(word, plain, 1+min(len(plain)/8, 1)) {
			return name
		}
	}
	return ""
}

// withinEdits reports whether so many insertions, deletions, replacements or swaps turn a into b.
func withinEdits(a, b string, edits int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || edits == 0 {
		return len(a)+len(b) <= edits
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return withinEdits(a[1:], b, edits-1) || withinEdits(a, b[1:], edits-1) || withinEdits(a[1:], b[1:], edits-1) ||
		swapped && withinEdits(a[2:], b[2:], edits-1)
}
