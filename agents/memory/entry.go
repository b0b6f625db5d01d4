// Package memory reads, edits and merges docs/MEMORY.md, and says which of its entries
// contradict each other. It never writes a file, and an edit keeps every byte that it is not about.
package memory

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"

	"lintel/agents/memory/words"
	"lintel/designdocs/page"
	"lintel/internal/lazy"
	"lintel/internal/plain"
)

// MaxText is the most characters that Lintel writes in an entry, or shows of one in a prompt.
const MaxText = 300

// Kind is the section in which an entry stands.
type Kind string

// The kinds. A bullet under any other heading is a note.
const (
	Preference Kind = "preference"
	Constraint Kind = "constraint"
	Lesson     Kind = "lesson"
	Note       Kind = "note"
)

// Entry is one bullet.
type Entry struct {
	ID      string `json:"id"` // from its text, so that parallel work never takes the same one for different things
	Kind    Kind   `json:"kind"`
	Text    string `json:"text"`
	Role    string `json:"role,omitempty"`
	Module  string `json:"module,omitempty"`
	Symbol  string `json:"symbol,omitempty"` // FILE or FILE:NAME
	Added   string `json:"added,omitempty"`  // a date
	Run     string `json:"run,omitempty"`    // the one that proposed it
	Pinned  bool   `json:"pinned,omitempty"`
	Demoted bool   `json:"demoted,omitempty"`
	Line    int    `json:"line,omitempty"` // from 1

	end int // the line after its last, from 0
}

// New returns an entry whose text is one bounded line, with nothing in it that cannot be seen.
func New(kind Kind, text string) (Entry, error) {
	text = plain.Text(plain.Squeeze(text))
	switch length := utf8.RuneCountInString(text); {
	case len(words.Of(text)) == 0:
		return Entry{}, errors.New("an entry needs some words")
	case length > MaxText:
		return Entry{}, fmt.Errorf("an entry has at most %d characters, and this has %d", MaxText, length)
	}
	text = page.Unescape(page.Escape(text)) // as it will be read back
	return Entry{ID: idOf(text), Kind: kind, Text: text}, nil
}

func idOf(text string) string {
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(strings.ToLower(strings.TrimRight(text, ".。")))))
}

// Tags says whom and what an entry is for, in a few words.
func (e Entry) Tags() string {
	tags := []string{string(e.Kind)}
	for _, tag := range []string{e.Role, e.Module, e.Symbol} {
		if tag != "" {
			tags = append(tags, words.Cut(plain.Line(tag), 100))
		}
	}
	return strings.Join(tags, ", ")
}

// Only a comment that ends the bullet holds tags. Lintel writes one after every text, so no text can supply its own.
var tagComment = lazy.Compile(`\s*<!--\s*(?i:lintel):([^<>]*)-->\s*$`)

var tagEscapes = strings.NewReplacer("%", "%25", " ", "%20", "<", "%3C", ">", "%3E", "--", "-%2D", "`", "%60")

type field struct {
	key   string
	value *string
}

func (e *Entry) values() []field {
	return []field{{"role", &e.Role}, {"module", &e.Module}, {"symbol", &e.Symbol}, {"added", &e.Added}, {"run", &e.Run}}
}

func (e Entry) bullet() string {
	line := "- " + page.Escape(e.Text) + " <!-- lintel:"
	for _, tag := range e.values() {
		if *tag.value != "" {
			line += " " + tag.key + "=" + tagEscapes.Replace(plain.Line(plain.Squeeze(*tag.value)))
		}
	}
	if e.Pinned {
		line += " pinned"
	}
	if e.Demoted {
		line += " demoted"
	}
	return line + " -->"
}

var (
	anyComment = lazy.Compile("`[^`]+`|\\\\.|<!--.*?-->")
	struckOut  = lazy.Compile(`^~~(.+)~~\s*(?:❌.*)?$`)
)

// parseEntry reads what follows a bullet's mark. Its text is empty if it is a placeholder.
func parseEntry(kind Kind, written string) Entry {
	e := Entry{Kind: kind}
	if found := tagComment.FindStringSubmatchIndex(written); found != nil {
		for tag := range strings.FieldsSeq(written[found[2]:found[3]]) {
			e.setTag(tag)
		}
		written = written[:found[0]]
	}
	written = plain.Squeeze(anyComment.ReplaceAllStringFunc(written, func(match string) string {
		if match[0] == '<' {
			return ""
		}
		return match
	}))
	if found := struckOut.FindStringSubmatch(written); found != nil {
		written, e.Demoted = found[1], true
	}
	if !page.IsSample(written) {
		e.Text = page.Unescape(written)
	}
	e.ID = idOf(e.Text)
	return e
}

func (e *Entry) setTag(tag string) {
	key, value, _ := strings.Cut(tag, "=")
	if decoded, err := url.PathUnescape(value); err == nil {
		value = decoded
	}
	key = strings.ToLower(key)
	e.Pinned, e.Demoted = e.Pinned || key == "pinned", e.Demoted || key == "demoted"
	for _, known := range e.values() {
		if known.key == key {
			*known.value = strings.TrimSuffix(value, ",")
		}
	}
}
